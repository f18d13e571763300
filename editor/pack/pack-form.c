#include "editor/pack/pack-form.h"

#include "editor/document/pack/opponent.h"
#include "editor/document/pack/pack-document.h"
#include "editor/frame/entry.h"
#include "shared/base/i18n.h"
#include "shared/base/parse.h"
#include "shared/rules/agent.h"
#include "shared/rules/level.h"

#define ODD_TYPE_PACK_FORM (odd_pack_form_get_type())
G_DECLARE_FINAL_TYPE(OddPackForm, odd_pack_form, ODD, PACK_FORM, AdwBin)

struct _OddPackForm {
    AdwBin parent_instance;
    GtkEditable *name, *title;
    GtkTextBuffer *description;
    GtkDropDown *ai, *level, *persona;
    GtkWidget *map;
    GtkLabel *heading;

    OddPage *page;
    OddDocument *document;
    OddMapSource *shown; /* the map that the form is about, or NULL */
    bool typed;          /* since the texts were last shown or taken */
    bool showing;        /* it is itself changing the controls */
};

G_DEFINE_FINAL_TYPE(OddPackForm, odd_pack_form, ADW_TYPE_BIN)

static char *description_of(OddPackForm *self)
{
    char *text = NULL;
    g_object_get(self->description, "text", &text, NULL);
    return text;
}

static void on_typed(OddPackForm *self)
{
    self->typed |= !self->showing;
}

/* In a tab that has never shown, the text would wrap to no width, and GTK 4.8 would then leave the
 * whole tab blank. */
static void start_wrapping(GtkTextView *view)
{
    gtk_text_view_set_wrap_mode(view, GTK_WRAP_WORD_CHAR);
}

static void take_text(OddPackDraft *draft, int index, OddPackText which, const char *old,
                      const char *text)
{
    if (!g_str_equal(old ? old : "", text))
        odd_pack_command_describe(draft, index, which, text);
}

static void take_texts(OddPackForm *self)
{
    if (!self->typed)
        return;
    self->typed = false;
    OddPackDraft *draft = odd_document_draft(self->document);
    const char *name = gtk_editable_get_text(self->name);
    g_autoptr(GError) error = NULL;
    if (!g_str_equal(name, draft->manifest->name) && !odd_pack_command_rename(draft, name, &error))
        odd_page_notify(self->page, error->message);
    int index = odd_pack_draft_find(draft, self->shown);
    if (index != ODD_NO_MAP) {
        const OddPackMap *map = odd_pack_draft_map(draft, index);
        g_autofree char *description = description_of(self);
        take_text(draft, index, ODD_PACK_TITLE, map->title, gtk_editable_get_text(self->title));
        take_text(draft, index, ODD_PACK_DESCRIPTION, map->description, description);
    }
    odd_document_commit(self->document, draft);
}

static void on_entered(OddPackForm *self)
{
    odd_page_settle(self->page);
}

/* Lists the AIs for that kind of map, and returns how many there are. */
static guint list_ais(OddMapKind map, OddPlayerKind ais[ODD_N_AIS])
{
    guint count = 0;
    for (OddPlayerKind kind = 0; kind < ODD_N_AIS; kind++)
        if (odd_player_types[kind].plays[map])
            ais[count++] = kind;
    return count;
}

static void take_opponent(OddPackForm *self)
{
    if (self->showing)
        return;
    OddPackDraft *draft = odd_document_draft(self->document);
    guint place = gtk_drop_down_get_selected(self->ai);
    OddMapKind kind = odd_pack_draft_map(draft, draft->selection->map)->kind;
    g_auto(GStrv) personas = odd_personas(odd_document_rulebook(self->document)->set, kind);
    OddPlayerKind ais[ODD_N_AIS];
    const char *text = NULL;
    if (place > 0 && place <= list_ais(kind, ais))
        text = odd_player_name(&(OddPlayer){
            ais[place - 1], (OddLevel)gtk_drop_down_get_selected(self->level),
            *personas ? personas[gtk_drop_down_get_selected(self->persona)] : ODD_DEFAULT_PERSONA});
    odd_pack_command_describe(draft, draft->selection->map, ODD_PACK_OPPONENT, text);
    odd_document_commit(self->document, draft);
}

/* The list is left alone if it has these texts already, since this may be its own signal. */
static void offer(GtkDropDown *choice, char **texts, int chosen)
{
    GListModel *list = gtk_drop_down_get_model(choice);
    guint count = g_list_model_get_n_items(list);
    bool same = count == g_strv_length(texts);
    for (guint i = 0; same && i < count; i++)
        same = g_str_equal(gtk_string_list_get_string(GTK_STRING_LIST(list), i), texts[i]);
    if (!same)
        gtk_string_list_splice(GTK_STRING_LIST(list), 0, count, (const char *const *)texts);
    gtk_drop_down_set_selected(choice, MAX(chosen, 0));
}

static void show_opponent(OddPackForm *self, const OddPackMap *map)
{
    OddPlayer opponent;
    if (!odd_opponent_of(map, &opponent))
        opponent = odd_player(ODD_PLAYER_HUMAN);
    OddPlayerKind kinds[ODD_N_AIS];
    guint count = list_ais(map->kind, kinds);
    int chosen = 0;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, _("The player’s choice"));
    for (guint i = 0; i < count; i++) {
        g_strv_builder_add(builder, _(odd_player_types[kinds[i]].title));
        chosen = kinds[i] == opponent.kind ? (int)i + 1 : chosen;
    }
    g_auto(GStrv) ais = g_strv_builder_end(builder);
    g_auto(GStrv) personas = odd_personas(odd_document_rulebook(self->document)->set, map->kind);
    for (char **name = personas; *name; name++)
        g_strv_builder_add(builder, odd_persona_title(*name));
    g_auto(GStrv) titles = g_strv_builder_end(builder);

    const OddPlayerType *type = &odd_player_types[opponent.kind];
    offer(self->ai, ais, chosen);
    offer(self->persona, titles, odd_choice_index((const char *const *)personas, opponent.persona));
    gtk_drop_down_set_selected(self->level, opponent.level);
    gtk_widget_set_visible(GTK_WIDGET(self->level), type->has_level);
    gtk_widget_set_visible(GTK_WIDGET(self->persona),
                           type->has_persona && g_strv_length(personas) > 1);
}

static void show(OddPackForm *self)
{
    const OddPackDraft *draft = odd_pack_document_content(self->document);
    OddMapSource *source =
        draft->selection->map == ODD_NO_MAP ? NULL : draft->sources->pdata[draft->selection->map];
    /* What is being typed outlasts a change from elsewhere, such as of a rule file. */
    if (self->typed && source == self->shown)
        return;
    self->showing = true;
    self->typed = false;
    g_clear_pointer(&self->shown, odd_map_source_unref);
    self->shown = source ? odd_map_source_ref(source) : NULL;
    odd_entry_show(self->name, draft->manifest->name);
    gtk_widget_set_visible(self->map, source != NULL);
    if (source) {
        const OddPackMap *map = odd_pack_draft_map(draft, draft->selection->map);
        const char *description = map->description ? map->description : "";
        g_autofree char *typed = description_of(self);
        gtk_label_set_text(self->heading, map->name);
        odd_entry_show(self->title, map->title ? map->title : "");
        if (!g_str_equal(typed, description))
            gtk_text_buffer_set_text(self->description, description, -1);
        show_opponent(self, map);
    }
    self->showing = false;
}

static void edit_text(const OddActionContext *context)
{
    OddPackForm *self = context->data;
    gtk_widget_grab_focus(GTK_WIDGET(context->action->value ? self->title : self->name));
}

static bool has_map(const OddActionContext *context)
{
    return odd_pack_document_content(context->document)->selection->map != ODD_NO_MAP;
}

static void odd_pack_form_dispose(GObject *object)
{
    OddPackForm *self = ODD_PACK_FORM(object);
    self->showing = true;
    self->typed = false;
    g_clear_pointer(&self->shown, odd_map_source_unref);
    G_OBJECT_CLASS(odd_pack_form_parent_class)->dispose(object);
}

static void odd_pack_form_class_init(OddPackFormClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_pack_form_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/pack/pack-form.ui");
    gtk_widget_class_bind_template_child(widget_class, OddPackForm, name);
    gtk_widget_class_bind_template_child(widget_class, OddPackForm, title);
    gtk_widget_class_bind_template_child(widget_class, OddPackForm, description);
    gtk_widget_class_bind_template_child(widget_class, OddPackForm, ai);
    gtk_widget_class_bind_template_child(widget_class, OddPackForm, level);
    gtk_widget_class_bind_template_child(widget_class, OddPackForm, persona);
    gtk_widget_class_bind_template_child(widget_class, OddPackForm, map);
    gtk_widget_class_bind_template_child(widget_class, OddPackForm, heading);
    gtk_widget_class_bind_template_callback(widget_class, on_entered);
    gtk_widget_class_bind_template_callback(widget_class, on_typed);
    gtk_widget_class_bind_template_callback(widget_class, start_wrapping);
    gtk_widget_class_bind_template_callback(widget_class, take_opponent);
    gtk_widget_class_bind_template_callback(widget_class, take_texts);
}

static void odd_pack_form_init(OddPackForm *self)
{
    self->showing = true;
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *odd_pack_form_new(OddPage *page)
{
    static const OddAction actions[] = {
        {"rename-pack", N_("Rename the Pack"), "<Shift>F2", edit_text},
        {"retitle-map", N_("Change the Map’s Title"), "F2", edit_text, has_map, .value = true},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Pack"), actions);
    OddPackForm *self = g_object_new(ODD_TYPE_PACK_FORM, NULL);
    self->page = page;
    self->document = odd_page_document(page);
    odd_page_add_actions(page, &table, self);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(show), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "selection-changed", G_CALLBACK(take_texts), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "selection-changed", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
    show(self);
    return GTK_WIDGET(self);
}
