#include "editor/prefabs/prefabs.h"

#include "editor/frame/editing-actions.h"
#include "editor/prefabs/place-tool.h"
#include "editor/prefabs/prefab-list.h"
#include "shared/base/i18n.h"

/* Its texts are untranslated. */
typedef struct {
    OddPrefabFolder folder;
    const char *title, *empty, *saving, *placing;
    OddActionTable actions;
} Kind;

typedef struct {
    const Kind *kind;
    OddPage *page; /* which owns it */
    GtkMenuButton *button;
    OddPlaceTool tool;
} Library;

static void free_library(void *data)
{
    g_free(((Library *)data)->tool.clip);
    g_free(data);
}

static void report(const Library *self, const GError *error)
{
    if (error)
        odd_page_notify(self->page, error->message);
    gtk_widget_grab_focus(GTK_WIDGET(self->page));
}

static void on_chosen(Library *self, const char *name)
{
    g_autoptr(GError) error = NULL;
    char *clip = odd_prefab_read(&self->kind->folder, name, &error);
    report(self, error);
    if (!clip)
        return;
    g_free(self->tool.clip);
    self->tool.clip = clip;
    self->tool.view = odd_canvas_view(odd_page_canvas(self->page));
    odd_page_set_tool(self->page, &self->tool.tool);
}

/* Dialogs */

/* A new clip is being named, an old one renamed, or with no entry an old one removed. */
typedef struct {
    Library *library;
    char *clip, *name; /* one of them */
    GtkEditable *entry;
} Question;

static void free_question(void *data, GClosure *closure)
{
    Question *question = data;
    g_free(question->clip);
    g_free(question->name);
    g_free(question);
}

static void on_agreed(Question *question)
{
    const OddPrefabFolder *folder = &question->library->kind->folder;
    g_autoptr(GError) error = NULL;
    g_autofree char *typed =
        question->entry ? g_strstrip(g_strdup(gtk_editable_get_text(question->entry))) : NULL;
    if (!typed) {
        odd_prefab_remove(folder, question->name, &error);
    } else if (question->name) {
        odd_prefab_rename(folder, question->name, typed, &error);
    } else if (odd_prefab_add(folder, typed, question->clip, &error)) {
        g_autofree char *message = g_strdup_printf(_("“%s” is in the library."), typed);
        odd_page_notify(question->library->page, message);
    }
    report(question->library, error);
}

/* Takes the question's texts. The dialog is modal, so the page outlives it. */
static void ask(Question question, const char *heading, const char *body, const char *verb)
{
    GtkRoot *window = gtk_widget_get_root(GTK_WIDGET(question.library->page));
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), heading, body));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "agree", verb, NULL);
    adw_message_dialog_set_response_appearance(
        dialog, "agree", question.entry ? ADW_RESPONSE_SUGGESTED : ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response(dialog, question.entry ? "agree" : "cancel");
    adw_message_dialog_set_extra_child(dialog, GTK_WIDGET(question.entry));
    gtk_window_set_title(GTK_WINDOW(dialog), heading);
    g_signal_connect_data(dialog, "response::agree", G_CALLBACK(on_agreed),
                          g_memdup2(&question, sizeof question), free_question, G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    if (question.entry)
        gtk_widget_grab_focus(GTK_WIDGET(question.entry));
}

static GtkEditable *new_entry(const char *name)
{
    GtkEditable *entry =
        g_object_new(GTK_TYPE_ENTRY, "text", name, "placeholder-text", _("Name"), "max-length",
                     ODD_MAX_PREFAB_NAME, "activates-default", TRUE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(entry), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Name"),
                                   -1);
    return entry;
}

static void on_rename(Library *self, const char *name)
{
    ask((Question){self, NULL, g_strdup(name), new_entry(name)}, _("Rename"), NULL, _("_Rename"));
}

static void on_remove(Library *self, const char *name)
{
    g_autofree char *body =
        g_strdup_printf(_("“%s” will be deleted for good. Maps keep their copies of it."), name);
    ask((Question){self, NULL, g_strdup(name)}, _("Remove From the Library?"), body, _("_Remove"));
}

/* Actions */

void odd_library_save(OddPage *page, char *clip)
{
    Library *self = g_object_get_data(G_OBJECT(page), "library");
    gtk_menu_button_popdown(self->button);
    ask((Question){self, clip, NULL, new_entry("")}, _(self->kind->saving), NULL, _("_Save"));
}

static void save_selection(const OddActionContext *context)
{
    odd_library_save(context->page, odd_document_copy_selection(context->document));
}

static void show_library(const OddActionContext *context)
{
    gtk_menu_button_popup(((Library *)context->data)->button);
}

static void open_folder(const OddActionContext *context)
{
    Library *self = context->data;
    g_autoptr(GError) error = NULL;
    g_autofree char *path = odd_prefab_folder_make(&self->kind->folder, &error);
    g_autofree char *uri = path ? g_filename_to_uri(path, NULL, &error) : NULL;
    gtk_menu_button_popdown(self->button);
    report(self, error);
    if (uri)
        gtk_show_uri(GTK_WINDOW(context->window), uri, GDK_CURRENT_TIME);
}

static void update_button(Library *self)
{
    gtk_widget_set_visible(GTK_WIDGET(self->button),
                           odd_canvas_view(odd_page_canvas(self->page))->type->snap != NULL);
}

static void add_library(OddPage *page, const Kind *kind)
{
    OddDocument *document = odd_page_document(page);
    OddPrefabList *list = odd_prefab_list_new(&kind->folder, document, _(kind->empty));
    Library *self = g_new(Library, 1);
    *self = (Library){kind,
                      page,
                      g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "odd-prefabs-symbolic",
                                   "tooltip-text", _(kind->title), "popover", list,
                                   "focus-on-click", FALSE, NULL),
                      {{{&odd_clip_tool, document}}, .label = _(kind->placing)}};
    g_object_set_data_full(G_OBJECT(page), "library", self, free_library);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(kind->title), -1);
    odd_page_add_actions(page, &kind->actions, self);
    odd_page_add(page, ODD_SLOT_TOOLS, GTK_WIDGET(self->button));
    g_signal_connect_swapped(list, "chosen", G_CALLBACK(on_chosen), self);
    g_signal_connect_swapped(list, "rename", G_CALLBACK(on_rename), self);
    g_signal_connect_swapped(list, "remove", G_CALLBACK(on_remove), self);
    g_signal_connect_swapped(page, "actions-changed", G_CALLBACK(update_button), self);
}

#define ACTIONS(show_title, save_title)                                                            \
    {                                                                                              \
        {"show-library", (show_title), "<Control>l", show_library, odd_action_has_clipboard},      \
            {"save-to-library", (save_title), "<Control><Shift>l", save_selection,                 \
             odd_action_can_copy},                                                                 \
            {"open-library-folder", N_("Open the Library’s Folder"), NULL, open_folder},           \
    }

void odd_town_prefabs_add(OddPage *page)
{
    static const OddAction actions[] = ACTIONS(N_("Place a Prefab…"), N_("Save as a Prefab…"));
    static const Kind kind = {
        {"prefabs", ".prefab.json"},
        N_("Prefabs"),
        N_("Select some things and save them here, to place them in any town."),
        N_("Save as a Prefab"),
        N_("Place a Prefab"),
        ODD_ACTION_TABLE(N_("Prefabs"), actions),
    };
    add_library(page, &kind);
}

void odd_lane_stamps_add(OddPage *page)
{
    static const OddAction actions[] = ACTIONS(N_("Place a Stamp…"), N_("Save as a Stamp…"));
    static const Kind kind = {
        {"stamps", ".stamp"},
        N_("Stamps"),
        N_("Select some tiles or objects and save them here, to place them in any lane map."),
        N_("Save as a Stamp"),
        N_("Place a Stamp"),
        ODD_ACTION_TABLE(N_("Stamps"), actions),
    };
    add_library(page, &kind);
}
