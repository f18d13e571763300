#include "editor/files/recent.h"

#include "editor/files/files.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"

#define PROGRAM "oddtown-editor"

enum {
    MENU_LENGTH = 10,
    WELCOME_LENGTH = 5,
};

void odd_recent_note(const char *path)
{
    /* A project is known by its folder. */
    g_autofree char *folder = g_path_get_dirname(path);
    if (odd_path_has_ending(path, ODD_PROJECT_ENDING))
        path = folder;
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *type = g_file_test(path, G_FILE_TEST_IS_DIR)
                                ? g_strdup("inode/directory")
                                : g_content_type_guess(path, NULL, 0, NULL);
    GtkRecentData data = {
        .mime_type = type, .app_name = (char *)PROGRAM, .app_exec = (char *)PROGRAM " %f"};
    gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int newest_first(const void *a, const void *b)
{
    GtkRecentInfo *first = *(GtkRecentInfo *const *)a, *second = *(GtkRecentInfo *const *)b;
    int order = g_date_time_compare(gtk_recent_info_get_modified(second),
                                    gtk_recent_info_get_modified(first));
    return order ? order : strcmp(gtk_recent_info_get_uri(first), gtk_recent_info_get_uri(second));
}

/* A new array of GFile: the newest of those that still exist. */
static GPtrArray *recent_files(void)
{
    g_autoptr(GPtrArray) own = g_ptr_array_new();
    g_autolist(GtkRecentInfo) all = gtk_recent_manager_get_items(gtk_recent_manager_get_default());
    for (const GList *item = all; item; item = item->next)
        if (gtk_recent_info_has_application(item->data, PROGRAM))
            g_ptr_array_add(own, item->data);
    g_ptr_array_sort(own, newest_first);

    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < own->len && files->len < MENU_LENGTH; i++)
        if (gtk_recent_info_exists(own->pdata[i]))
            g_ptr_array_add(files, g_file_new_for_uri(gtk_recent_info_get_uri(own->pdata[i])));
    return files;
}

/* In `name`, a single underscore would mark a mnemonic. */
static void append_item(GMenu *menu, const char *name, const char *uri)
{
    g_autoptr(GString) label = g_string_new(name);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "recent.open", "s", uri);
    g_menu_append_item(menu, item);
}

/* GTK warns of a label that may be cut short and is narrower than an ellipsis. */
static int line_limit(const char *text)
{
    return g_utf8_strlen(text, -1) > 3 ? 1 : 0;
}

static void append_row(GtkListBox *list, const char *name, const char *folder, const char *uri)
{
    /* A row's subtitle is always markup. */
    g_autofree char *title = g_markup_escape_text(name, -1);
    g_autofree char *subtitle = g_markup_escape_text(folder, -1);
    GtkWidget *row =
        g_object_new(ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle, "title-lines",
                     line_limit(name), "subtitle-lines", line_limit(folder), "activatable", TRUE,
                     "action-target", g_variant_new_string(uri), NULL);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "recent.open");
    gtk_list_box_append(list, row);
}

static void show(OddWindow *window)
{
    if (!gtk_window_get_application(GTK_WINDOW(window)))
        return;
    GMenu *menu = odd_window_recent_menu(window);
    GtkListBox *list = odd_window_recent_list(window);
    g_menu_remove_all(menu);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));

    g_autoptr(GPtrArray) files = recent_files();
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *uri = g_file_get_uri(files->pdata[i]);
        g_autofree char *path = g_filename_display_name(g_file_peek_path(files->pdata[i]));
        g_autofree char *name = g_path_get_basename(path);
        g_autofree char *folder = g_path_get_dirname(path);
        append_item(menu, name, uri);
        if (i < WELCOME_LENGTH)
            append_row(list, name, folder, uri);
    }
    gtk_widget_set_visible(GTK_WIDGET(list), files->len > 0);
}

static void open_uri(OddWindow *window, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    odd_files_open(window, &file, 1);
}

static void reopen(const OddActionContext *context)
{
    g_autoptr(GPtrArray) files = recent_files();
    for (guint i = 0; i < files->len; i++) {
        GFile *file = files->pdata[i];
        g_autofree char *manifest = g_strconcat(g_file_peek_path(file), ODD_PROJECT_ENDING, NULL);
        if (!odd_window_find_page(context->window, g_file_peek_path(file)) &&
            !odd_window_find_page(context->window, manifest)) {
            odd_files_open(context->window, &file, 1);
            return;
        }
    }
}

static void clear(const OddActionContext *context)
{
    GtkRecentManager *manager = gtk_recent_manager_get_default();
    g_autolist(GtkRecentInfo) all = gtk_recent_manager_get_items(manager);
    for (const GList *item = all; item; item = item->next)
        if (gtk_recent_info_has_application(item->data, PROGRAM))
            gtk_recent_manager_remove_item(manager, gtk_recent_info_get_uri(item->data), NULL);
}

static const OddAction actions[] = {
    {"reopen", N_("Reopen the Last File"), "<Control><Shift>t", reopen},
    {"clear-recent", N_("Clear Recent Files"), NULL, clear},
};

void odd_recent_add(OddWindow *window)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("File"), actions);
    odd_window_add_actions(window, &table, NULL);

    g_autoptr(GSimpleActionGroup) group = g_simple_action_group_new();
    g_autoptr(GSimpleAction) open = g_simple_action_new("open", G_VARIANT_TYPE_STRING);
    g_signal_connect_swapped(open, "activate", G_CALLBACK(open_uri), window);
    g_action_map_add_action(G_ACTION_MAP(group), G_ACTION(open));
    gtk_widget_insert_action_group(GTK_WIDGET(window), "recent", G_ACTION_GROUP(group));

    g_signal_connect_object(gtk_recent_manager_get_default(), "changed", G_CALLBACK(show), window,
                            G_CONNECT_SWAPPED);
    show(window);
}
