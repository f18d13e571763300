#include "editor/pack/rule-list.h"

#include "editor/document/pack/pack-document.h"
#include "editor/document/pack/rule-commands.h"
#include "editor/files/files.h"
#include "editor/frame/chooser.h"
#include "editor/frame/report-dialog.h"
#include "editor/frame/work.h"
#include "shared/base/i18n.h"

#define LIST_KEY "odd-rule-list"
#define STATE_KEY "odd-state"
#define EDIT_KEY "odd-edit"
#define RESET_KEY "odd-reset"

#define ODD_TYPE_RULE_LIST (odd_rule_list_get_type())
G_DECLARE_FINAL_TYPE(OddRuleList, odd_rule_list, ODD, RULE_LIST, AdwBin)

struct _OddRuleList {
    AdwBin parent_instance;
    GtkListBox *rows;
    GtkLabel *mistake; /* in the page's banner */

    OddPage *page;
    OddDocument *document;
    char **names; /* of the rows */
    char *wanted; /* the file to open once the project is saved, or NULL */
};

G_DEFINE_FINAL_TYPE(OddRuleList, odd_rule_list, ADW_TYPE_BIN)

static const char *open_name(OddDocument *document)
{
    return odd_form_selected_file(odd_document_selection(document));
}

/* The file whose form is open, else that of the selected row, else NULL. */
static const char *selected_name(OddRuleList *self)
{
    if (open_name(self->document))
        return open_name(self->document);
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->rows);
    return row ? self->names[gtk_list_box_row_get_index(row)] : NULL;
}

/* Rows */

static void on_clicked(GtkWidget *button, const char *action)
{
    GtkWidget *row = gtk_widget_get_ancestor(button, GTK_TYPE_LIST_BOX_ROW);
    gtk_list_box_select_row(GTK_LIST_BOX(gtk_widget_get_parent(row)), GTK_LIST_BOX_ROW(row));
    gtk_widget_activate_action(row, action, NULL);
}

static void add_part(GtkWidget *row, const char *key, GtkWidget *part)
{
    gtk_widget_set_valign(part, GTK_ALIGN_CENTER);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), part);
    g_object_set_data(G_OBJECT(row), key, part);
}

static void add_button(GtkWidget *row, const char *key, const char *label, const char *action)
{
    GtkWidget *button = gtk_button_new_with_label(label);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), (void *)action);
    add_part(row, key, button);
}

static GtkWidget *new_row(const char *name)
{
    GtkWidget *row = adw_action_row_new();
    adw_preferences_row_set_use_markup(ADW_PREFERENCES_ROW(row), FALSE);
    const OddRuleFormat *format = odd_rule_format_find(name);
    g_autofree char *title = odd_rule_file_title(name);
    g_autofree char *purpose = format ? g_strconcat(name, " · ", _(format->record->help), NULL)
                                      : g_strdup(_("A file that the rules may name"));
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), purpose);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), format != NULL);
    add_part(row, STATE_KEY, gtk_label_new(NULL));
    add_button(row, RESET_KEY, _("Reset"), "page.reset-rule");
    if (format)
        add_button(row, EDIT_KEY, _("Edit"), "page.edit-rule");
    return row;
}

static void show_row(GObject *row, OddRuleState state, bool blamed)
{
    static const struct {
        const char *label, *look;
    } states[] = {
        [ODD_RULE_DEFAULT] = {N_("Built in"), "dim-label"},
        [ODD_RULE_COPIED] = {N_("Copied, unchanged"), "dim-label"},
        [ODD_RULE_CHANGED] = {N_("Changed"), "accent"},
        [ODD_RULE_ADDED] = {N_("Added"), "accent"},
    };
    GtkWidget *label = g_object_get_data(row, STATE_KEY);
    gtk_label_set_text(GTK_LABEL(label), blamed ? _("Has a mistake") : _(states[state].label));
    gtk_widget_set_css_classes(label,
                               (const char *[]){blamed ? "error" : states[state].look, NULL});
    gtk_widget_set_visible(g_object_get_data(row, RESET_KEY), state != ODD_RULE_DEFAULT);
    gtk_button_set_label(g_object_get_data(row, RESET_KEY),
                         state == ODD_RULE_ADDED ? _("Remove") : _("Reset"));
}

/* Takes the names. */
static void set_names(OddRuleList *self, char **names)
{
    g_auto(GStrv) old = self->names;
    bool same = old && g_strv_equal((const char *const *)old, (const char *const *)names);
    if (!same)
        gtk_list_box_unselect_all(self->rows);
    self->names = names;
    for (GtkListBoxRow *row; !same && (row = gtk_list_box_get_row_at_index(self->rows, 0));)
        gtk_list_box_remove(self->rows, GTK_WIDGET(row));
    for (char **name = names; !same && *name; name++)
        gtk_list_box_append(self->rows, new_row(*name));
}

static bool is_blamed(const char *mistake, const char *name)
{
    g_autofree char *source = g_strconcat(ODD_RULES_ENTRY "/", name, ":", NULL);
    return g_str_has_prefix(mistake, source);
}

static void show(OddRuleList *self)
{
    GTree *files = odd_pack_document_content(self->document)->rules;
    const char *mistake = odd_pack_document_mistake(self->document);
    set_names(self, odd_rule_files_list(files));
    for (int i = 0; self->names[i]; i++) {
        show_row(G_OBJECT(gtk_list_box_get_row_at_index(self->rows, i)),
                 odd_rule_files_state(files, self->names[i]),
                 mistake && is_blamed(mistake, self->names[i]));
    }
    bool is_persona = g_strcmp0(mistake, odd_document_rulebook(self->document)->persona_fault) == 0;
    g_autofree char *text = g_strdup_printf(
        is_persona
            ? _("%s\nUntil this is mended, that persona cannot play.")
            : _("%s\nUntil this is mended, the maps keep the last rules that had no mistake."),
        mistake ? mistake : "");
    gtk_label_set_text(self->mistake, text);
    /* An open form points at its mistakes itself. */
    gtk_widget_set_visible(
        GTK_WIDGET(self->mistake),
        mistake && !(open_name(self->document) && is_blamed(mistake, open_name(self->document))));
}

static void on_row_selected(OddRuleList *self)
{
    if (gtk_widget_get_root(GTK_WIDGET(self)))
        odd_page_update_actions(self->page);
}

static void on_row_activated(OddRuleList *self, GtkListBoxRow *row)
{
    odd_document_select(self->document,
                        odd_form_selection_new(self->names[gtk_list_box_row_get_index(row)], ""));
}

/* Actions */

static bool has_selected(const OddActionContext *context)
{
    return selected_name(context->data);
}

static bool owns_selected(const OddActionContext *context)
{
    return has_selected(context) &&
           g_tree_lookup(odd_pack_document_content(context->document)->rules,
                         selected_name(context->data));
}

static bool can_edit(const OddActionContext *context)
{
    return !open_name(context->document) && has_selected(context) &&
           odd_is_rule_file(selected_name(context->data));
}

static bool shows_form(const OddActionContext *context)
{
    return open_name(context->document);
}

static bool has_any(const OddActionContext *context)
{
    return g_tree_nnodes(odd_pack_document_content(context->document)->rules) > 0;
}

static void edit_rule(const OddActionContext *context)
{
    odd_document_select(context->document,
                        odd_form_selection_new(selected_name(context->data), ""));
}

static void close_rule(const OddActionContext *context)
{
    odd_page_settle(context->page);
    bool has_maps = odd_pack_draft_count(odd_pack_document_content(context->document)) > 0;
    odd_document_select(context->document, odd_selection_new(has_maps ? 0 : ODD_NO_MAP));
    gtk_widget_grab_focus(GTK_WIDGET(context->page));
}

static void new_persona(const OddActionContext *context)
{
    odd_page_settle(context->page);
    OddPackDraft *draft = odd_document_draft(context->document);
    odd_pack_command_add_persona(draft);
    odd_document_commit(context->document, draft);
}

static void reset_rules(const OddActionContext *context)
{
    OddPackDraft *draft = odd_document_draft(context->document);
    odd_pack_command_reset_rule(draft,
                                context->action->value ? selected_name(context->data) : NULL);
    odd_document_commit(context->document, draft);
}

static void open_wanted(OddWindow *window, OddPage *page, bool saved)
{
    OddRuleList *self = g_object_get_data(G_OBJECT(page), LIST_KEY);
    g_autofree char *name = g_steal_pointer(&self->wanted);
    if (!saved || !name)
        return;
    g_autofree char *folder = g_path_get_dirname(odd_document_path(self->document));
    g_autoptr(GFile) file = g_file_new_build_filename(folder, ODD_RULES_ENTRY, name, NULL);
    g_autofree char *uri = g_file_get_uri(file);
    gtk_show_uri(GTK_WINDOW(window), uri, GDK_CURRENT_TIME);
}

static void open_as_text(const OddActionContext *context)
{
    OddRuleList *self = context->data;
    g_free(self->wanted);
    self->wanted = g_strdup(selected_name(self));
    if (!owns_selected(context)) {
        OddPackDraft *draft = odd_document_draft(context->document);
        odd_pack_command_copy_rule(draft, self->wanted);
        odd_document_commit(context->document, draft);
    }
    if (odd_document_path(self->document) && !odd_document_is_modified(self->document))
        open_wanted(context->window, context->page, true);
    else
        odd_files_save(context->window, context->page, open_wanted);
}

typedef struct {
    char **paths; /* of files, or of one folder */
    GTree *files;
} Taking;

static void taking_free(void *data)
{
    Taking *taking = data;
    g_strfreev(taking->paths);
    g_clear_pointer(&taking->files, g_tree_unref);
    g_free(taking);
}

static bool gather(void *data, OddWork *work, GError **error)
{
    Taking *taking = data;
    taking->files = g_file_test(taking->paths[0], G_FILE_TEST_IS_DIR)
                        ? odd_rule_files_gather(taking->paths[0], error)
                        : odd_rule_files_pick((const char *const *)taking->paths, error);
    return taking->files;
}

static void on_gathered(void *page, void *taking, const GError *error)
{
    if (error) {
        odd_report_dialog_show(GTK_WINDOW(gtk_widget_get_root(page)), _("Could Not Take the Rules"),
                               error->message);
        return;
    }
    OddPackDraft *draft = odd_document_draft(odd_page_document(page));
    odd_pack_command_take_rules(draft, ((Taking *)taking)->files);
    odd_document_commit(odd_page_document(page), draft);
}

static void take_chosen(void *page, const char *const *paths)
{
    static const OddWorkType type = {gather, on_gathered, taking_free};
    if (paths)
        odd_work_start(page, _("Reading the rules"), &type,
                       g_memdup2(&(Taking){g_strdupv((char **)paths)}, sizeof(Taking)));
}

static void take_rules(const OddActionContext *context)
{
    odd_choose_folder(
        GTK_WINDOW(context->window),
        &(OddChoice){_("Take Rules"), NULL, context->page, take_chosen, context->page});
}

static void take_files(const OddActionContext *context)
{
    odd_page_settle(context->page);
    odd_choose_inputs(GTK_WINDOW(context->window),
                      &(OddChoice){_("Add Pictures, Models or Sounds"), NULL, context->page,
                                   take_chosen, context->page},
                      true);
}

static const OddAction actions[] = {
    {"take-files", N_("Add Pictures, Models or Sounds…"), NULL, take_files},
    {"take-rules", N_("Take Rules from a Folder…"), NULL, take_rules},
    {"edit-rule", N_("Edit the Rule File"), NULL, edit_rule, can_edit},
    {"close-rule", N_("Back to the Pack"), "<Alt>Left", close_rule, shows_form},
    {"open-as-text", N_("Open in a Text Editor"), NULL, open_as_text, has_selected},
    {"new-persona", N_("New Persona"), NULL, new_persona},
    {"reset-rule", N_("Reset the Rule File"), NULL, reset_rules, owns_selected, .value = true},
    {"reset-rules", N_("Reset All Rules"), NULL, reset_rules, has_any},
};

static void odd_rule_list_finalize(GObject *object)
{
    g_strfreev(ODD_RULE_LIST(object)->names);
    g_free(ODD_RULE_LIST(object)->wanted);
    G_OBJECT_CLASS(odd_rule_list_parent_class)->finalize(object);
}

static void odd_rule_list_class_init(OddRuleListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_rule_list_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/pack/rule-list.ui");
    gtk_widget_class_bind_template_child(widget_class, OddRuleList, rows);
    gtk_widget_class_bind_template_callback(widget_class, on_row_selected);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
}

static void odd_rule_list_init(OddRuleList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *odd_rule_list_new(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Pack"), actions);
    OddRuleList *self = g_object_new(ODD_TYPE_RULE_LIST, NULL);
    self->page = page;
    self->document = odd_page_document(page);
    self->mistake =
        g_object_new(GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                     "css-classes", (const char *[]){"banner", NULL}, NULL);
    odd_page_add(page, ODD_SLOT_BANNER, GTK_WIDGET(self->mistake));
    g_object_set_data(G_OBJECT(page), LIST_KEY, self);
    show(self);
    odd_page_add_actions(page, &table, self);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(show), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "selection-changed", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "maps-changed", G_CALLBACK(show), self,
                            G_CONNECT_SWAPPED);
    return GTK_WIDGET(self);
}
