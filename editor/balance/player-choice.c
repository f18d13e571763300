#include "editor/balance/player-choice.h"

#include "shared/base/i18n.h"
#include "shared/rules/player.h"

struct _OddPlayerChoice {
    GtkBox parent_instance;
    GtkDropDown *list; /* of the AIs, and then the bot */
    GtkWidget *command;
    GPtrArray *names; /* of the AIs */
};

G_DEFINE_FINAL_TYPE(OddPlayerChoice, odd_player_choice, GTK_TYPE_BOX)

static bool is_bot(OddPlayerChoice *self)
{
    return gtk_drop_down_get_selected(self->list) == self->names->len;
}

const char *odd_player_choice_get(OddPlayerChoice *self)
{
    if (!is_bot(self))
        return self->names->pdata[gtk_drop_down_get_selected(self->list)];
    g_autofree char *name =
        g_strconcat("bot:", gtk_editable_get_text(GTK_EDITABLE(self->command)), NULL);
    return g_intern_string(name);
}

static void offer_ai(OddPlayerChoice *self, GtkStringList *labels, OddPlayerKind kind,
                     char **personas)
{
    const OddPlayerType *type = &odd_player_types[kind];
    guint n_personas = type->has_persona ? g_strv_length(personas) : 1;
    for (int level = 0; level < (type->has_level ? ODD_N_LEVELS : 1); level++)
        for (guint i = 0; i < n_personas; i++) {
            OddPlayer player = {kind, level, type->has_persona ? personas[i] : NULL};
            g_ptr_array_add(self->names, (char *)odd_player_name(&player));
            gtk_string_list_take(labels, odd_player_title(&player));
        }
}

void odd_player_choice_offer(OddPlayerChoice *self, OddMapKind kind, const OddRulebook *rulebook)
{
    bool was_bot = is_bot(self);
    const char *old = self->names->len > 0 ? odd_player_choice_get(self) : NULL;
    g_auto(GStrv) personas = odd_personas(rulebook->set, kind);
    g_autoptr(GtkStringList) labels = gtk_string_list_new(NULL);
    g_ptr_array_set_size(self->names, 0);
    for (OddPlayerKind ai = 0; ai < ODD_N_AIS; ai++)
        if (odd_player_types[ai].plays[kind])
            offer_ai(self, labels, ai, personas);
    gtk_string_list_append(labels, _("Your own bot"));
    gtk_drop_down_set_model(self->list, G_LIST_MODEL(labels));

    OddPlayer usual = odd_player_default(kind);
    guint index = was_bot ? self->names->len : 0;
    if (!was_bot && !g_ptr_array_find(self->names, old, &index))
        g_ptr_array_find(self->names, odd_player_name(&usual), &index);
    gtk_drop_down_set_selected(self->list, index);
}

static void show_command(OddPlayerChoice *self)
{
    gtk_widget_set_visible(self->command, is_bot(self));
}

static void odd_player_choice_finalize(GObject *object)
{
    g_ptr_array_unref(ODD_PLAYER_CHOICE(object)->names);
    G_OBJECT_CLASS(odd_player_choice_parent_class)->finalize(object);
}

static void odd_player_choice_class_init(OddPlayerChoiceClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_player_choice_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/balance/player-choice.ui");
    gtk_widget_class_bind_template_child(widget_class, OddPlayerChoice, list);
    gtk_widget_class_bind_template_child(widget_class, OddPlayerChoice, command);
    gtk_widget_class_bind_template_callback(widget_class, show_command);
}

static void odd_player_choice_init(OddPlayerChoice *self)
{
    self->names = g_ptr_array_new();
    gtk_widget_init_template(GTK_WIDGET(self));
}
