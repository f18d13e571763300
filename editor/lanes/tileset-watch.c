#include "editor/lanes/tileset-watch.h"

#include "editor/document/lanes/lane-document.h"
#include "shared/tmx/reread.h"

/* A tileset and its image are often saved one after the other, and each in several steps. */
enum {
    SETTLE_MILLISECONDS = 300
};

typedef struct {
    OddPage *page;        /* which owns it */
    GHashTable *monitors; /* by path: of every file that the map has named, as undo may need any */
    guint timer;
} Watch;

static gboolean reread(void *data)
{
    Watch *watch = data;
    OddDocument *document = odd_page_document(watch->page);
    if (odd_document_is_previewing(document))
        return G_SOURCE_CONTINUE;
    watch->timer = 0;
    g_autoptr(GError) error = NULL;
    if (!odd_lane_document_reread(document, &error))
        odd_page_notify(watch->page, error->message);
    return G_SOURCE_REMOVE;
}

static void reread_soon(Watch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    watch->timer = g_timeout_add(SETTLE_MILLISECONDS, reread, watch);
}

static void follow_map(OddPage *page)
{
    Watch *watch = g_object_get_data(G_OBJECT(page), "tileset-watch");
    if (!watch || odd_document_is_previewing(odd_page_document(page)))
        return;
    g_auto(GStrv) paths = odd_tmx_dependencies(odd_lane_document_map(odd_page_document(page)));
    for (char **path = paths; *path; path++) {
        if (g_hash_table_contains(watch->monitors, *path))
            continue;
        g_autoptr(GFile) file = g_file_new_for_path(*path);
        GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
        if (!monitor)
            continue;
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(reread_soon), watch);
        g_hash_table_insert(watch->monitors, g_strdup(*path), monitor);
    }
}

static void drop_monitor(void *monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static void watch_free(void *data)
{
    Watch *watch = data;
    g_clear_handle_id(&watch->timer, g_source_remove);
    g_hash_table_unref(watch->monitors);
    g_free(watch);
}

static void stop(OddPage *page)
{
    g_object_set_data(G_OBJECT(page), "tileset-watch", NULL);
}

void odd_tileset_watch_add(OddPage *page)
{
    Watch *watch = g_new(Watch, 1);
    *watch = (Watch){page, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, drop_monitor)};
    g_object_set_data_full(G_OBJECT(page), "tileset-watch", watch, watch_free);
    g_signal_connect(page, "destroy", G_CALLBACK(stop), NULL);
    g_signal_connect_object(odd_page_document(page), "changed", G_CALLBACK(follow_map), page,
                            G_CONNECT_SWAPPED);
    follow_map(page);
}
