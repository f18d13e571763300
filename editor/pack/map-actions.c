#include "editor/pack/map-actions.h"

#include "editor/document/forms/form-document.h"
#include "editor/document/pack/pack-document.h"
#include "editor/files/files.h"
#include "editor/frame/chooser.h"
#include "editor/frame/report-dialog.h"
#include "editor/frame/work.h"
#include "editor/pack/projects.h"
#include "shared/base/i18n.h"
#include "shared/tmx/gather.h"
#include "shared/town/town-file.h"

#define MAP_KEY "odd-map"

static OddWindow *window_of(OddPage *page)
{
    return ODD_WINDOW(gtk_widget_get_root(GTK_WIDGET(page)));
}

void odd_map_actions_take(OddPage *page, const GPtrArray *maps)
{
    OddDocument *project = odd_page_document(page);
    g_autoptr(OddPackDraft) draft = odd_document_draft(project);
    g_autoptr(GPtrArray) sources = g_ptr_array_new();
    for (guint i = 0; i < maps->len; i++) {
        OddDocument *map = maps->pdata[i];
        g_autoptr(GError) error = NULL;
        g_ptr_array_add(sources,
                        odd_pack_command_add(draft, odd_map_content_of(map), odd_document_name(map),
                                             odd_document_path(map), &error));
        if (error)
            odd_page_notify(page, error->message);
    }
    odd_document_commit(project, g_steal_pointer(&draft));

    g_autoptr(GPtrArray) pages = odd_window_pages(window_of(page));
    for (guint i = 0, index; i < pages->len; i++) {
        OddDocument *open = odd_page_document(pages->pdata[i]);
        if (g_ptr_array_find((GPtrArray *)maps, open, &index))
            odd_pack_document_tie(project, sources->pdata[index], open);
    }
    gtk_widget_grab_focus(GTK_WIDGET(page));
}

/* From files */

typedef struct {
    char **paths;
    GPtrArray *maps, *failures;
} Reading;

static void reading_free(void *data)
{
    Reading *reading = data;
    g_strfreev(reading->paths);
    g_ptr_array_unref(reading->maps);
    g_ptr_array_unref(reading->failures);
    g_free(reading);
}

static bool read_maps(void *data, OddWork *work, GError **error)
{
    Reading *reading = data;
    for (char **path = reading->paths; *path; path++) {
        if (g_cancellable_set_error_if_cancelled(odd_work_cancellable(work), error))
            return false;
        OddMapContent content;
        g_autoptr(GError) cause = NULL;
        if (odd_path_is_pack(*path))
            g_ptr_array_add(reading->failures,
                            g_strdup_printf(_("%s: this is a pack, not a map"), *path));
        else if (odd_map_content_load(&content, *path, NULL, &cause))
            g_ptr_array_add(reading->maps, odd_map_content_open(&content, *path, NULL));
        else
            g_ptr_array_add(reading->failures, g_strdup(cause->message));
    }
    return true;
}

static void on_maps_read(void *page, void *data, const GError *error)
{
    const Reading *reading = data;
    g_autoptr(GPtrArray) maps = g_ptr_array_new();
    for (guint i = 0; i < reading->maps->len; i++) {
        OddDocument *map = reading->maps->pdata[i];
        OddPage *tab = odd_window_find_page(window_of(page), odd_document_path(map));
        bool is_free = tab && !odd_projects_find_map(window_of(page), odd_page_document(tab));
        g_ptr_array_add(maps, is_free ? odd_page_document(tab) : map);
    }
    odd_map_actions_take(page, maps);
    odd_report_dialog_show_lines(GTK_WINDOW(window_of(page)), _("Could Not Add"),
                                 reading->failures);
}

static void read_chosen(void *page, const char *const *paths)
{
    static const OddWorkType type = {read_maps, on_maps_read, reading_free};
    if (!paths)
        return;
    Reading reading = {g_strdupv((char **)paths), g_ptr_array_new_with_free_func(g_object_unref),
                       g_ptr_array_new_null_terminated(1, g_free, TRUE)};
    odd_work_start(page, _("Adding maps"), &type, g_memdup2(&reading, sizeof reading));
}

static void add_files(const OddActionContext *context)
{
    static const OddFileKind kinds[] = {{N_("Maps"), {ODD_TOWN_ENDING, ODD_LANES_ENDING}}, {0}};
    odd_page_settle(context->page);
    OddChoice choice = {_("Add Maps"), kinds, context->page, read_chosen, context->page};
    odd_choose_inputs(GTK_WINDOW(context->window), &choice, true);
}

/* From tabs */

static void on_tabs_chosen(OddPage *page, const char *response, AdwMessageDialog *dialog)
{
    g_autoptr(GPtrArray) maps = g_ptr_array_new();
    for (GtkWidget *check = gtk_widget_get_first_child(adw_message_dialog_get_extra_child(dialog));
         check; check = gtk_widget_get_next_sibling(check))
        if (gtk_check_button_get_active(GTK_CHECK_BUTTON(check)))
            g_ptr_array_add(maps, g_object_get_data(G_OBJECT(check), MAP_KEY));
    odd_map_actions_take(page, maps);
}

static void add_tabs(const OddActionContext *context)
{
    odd_page_settle(context->page);
    g_autoptr(GtkWidget) checks = g_object_ref_sink(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
    g_autoptr(GPtrArray) pages = odd_window_pages(context->window);
    for (guint i = 0; i < pages->len; i++) {
        OddDocument *map = odd_page_document(pages->pdata[i]);
        if (ODD_IS_PACK_DOCUMENT(map) || ODD_IS_FORM_DOCUMENT(map) ||
            odd_projects_find_map(context->window, map))
            continue;
        GtkWidget *check = gtk_check_button_new_with_label(odd_document_name(map));
        gtk_check_button_set_active(GTK_CHECK_BUTTON(check), TRUE);
        g_object_set_data_full(G_OBJECT(check), MAP_KEY, g_object_ref(map), g_object_unref);
        gtk_box_append(GTK_BOX(checks), check);
    }
    if (!gtk_widget_get_first_child(checks)) {
        odd_page_notify(context->page, _("No tab has a map that is not in a pack already."));
        return;
    }
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(
        GTK_WINDOW(context->window), _("Add Open Maps"),
        _("Once the pack is saved, these tabs edit its own copies of the maps.")));
    adw_message_dialog_set_extra_child(dialog, checks);
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "add", _("_Add"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "add", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "add");
    adw_message_dialog_set_close_response(dialog, "cancel");
    g_signal_connect_object(dialog, "response::add", G_CALLBACK(on_tabs_chosen), context->page,
                            G_CONNECT_SWAPPED);
    gtk_window_present(GTK_WINDOW(dialog));
    gtk_widget_grab_focus(gtk_window_get_default_widget(GTK_WINDOW(dialog)));
}

/* The selected map */

static int selected(const OddActionContext *context)
{
    return odd_pack_document_content(context->document)->selection->map;
}

/* Whether there is a map `value` places from the selected one. */
static bool can_reach(const OddActionContext *context)
{
    int to = selected(context) + context->action->value;
    return selected(context) != ODD_NO_MAP && to >= 0 &&
           to < odd_pack_draft_count(odd_pack_document_content(context->document));
}

/* A lane map from a zip takes its files along, so that it can be saved anywhere. */
static OddDocument *open_held(const OddPackDraft *draft)
{
    g_auto(OddMapContent) content = {0};
    odd_map_source_read(draft->sources->pdata[draft->selection->map], NULL, &content, NULL);
    bool zipped = draft->origin && !g_file_test(draft->origin, G_FILE_TEST_IS_DIR);
    OddTmx *gathered = content.lanes && zipped ? odd_tmx_gather(content.lanes, NULL) : NULL;
    if (gathered) {
        odd_map_content_clear(&content);
        content.lanes = gathered;
    }
    return odd_map_content_open(&content, NULL,
                                odd_pack_draft_map(draft, draft->selection->map)->name);
}

static void open_map(const OddActionContext *context)
{
    odd_page_settle(context->page);
    const OddPackDraft *draft = odd_pack_document_content(context->document);
    OddMapSource *source = draft->sources->pdata[draft->selection->map];
    OddDocument *open = odd_pack_document_map_at(context->document, draft->selection->map);
    g_autofree char *path = odd_map_source_path(source);
    if (open) {
        odd_window_add(context->window, open);
    } else if (path) {
        g_autoptr(GFile) file = g_file_new_for_path(path);
        odd_files_open(context->window, &file, 1);
    } else {
        g_autoptr(OddDocument) map = open_held(draft);
        odd_pack_document_tie(context->document, source, map);
        odd_window_add(context->window, map);
    }
}

/* Moves it by `value` places or, with 0, removes it. */
static void shift_map(const OddActionContext *context)
{
    odd_page_settle(context->page);
    OddPackDraft *draft = odd_document_draft(context->document);
    if (context->action->value)
        odd_pack_command_move(draft, draft->selection->map,
                              draft->selection->map + context->action->value);
    else
        odd_pack_command_remove(draft, draft->selection->map);
    odd_document_commit(context->document, draft);
    gtk_widget_grab_focus(GTK_WIDGET(context->page));
}

static const OddAction actions[] = {
    {"add-files", N_("Add Maps from Files…"), "<Control>i", add_files, .icon = "list-add-symbolic"},
    {"add-tabs", N_("Add Open Maps…"), "<Control><Shift>i", add_tabs, .icon = "tab-new-symbolic"},
    {"edit-map", N_("Edit the Map"), "<Alt>Return", open_map, can_reach,
     .icon = "document-edit-symbolic"},
    {"map-earlier", N_("Play the Map Earlier"), "<Alt>Up", shift_map, can_reach,
     .icon = "go-up-symbolic", .value = -1},
    {"map-later", N_("Play the Map Later"), "<Alt>Down", shift_map, can_reach,
     .icon = "go-down-symbolic", .value = 1},
    {"remove-map", N_("Remove the Map from the Pack"), "Delete", shift_map, can_reach,
     .icon = "list-remove-symbolic"},
};

GtkWidget *odd_map_actions_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Pack"), actions);
    odd_page_add_actions(page, &table, NULL);
    return odd_page_add_buttons(page, ODD_SLOT_TOOLS,
                                "add-files add-tabs remove-map | map-earlier map-later | edit-map");
}
