#include "runtime/play/file-watch.h"

#include "shared/base/file.h"
#include "shared/pack/project.h"

#define REST (200 * G_TIME_SPAN_MILLISECOND)

struct OddFileWatch {
    GPtrArray *monitors;
    gint64 changed; /* a monotonic time, or 0 */
};

static void see_file(GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event,
                     OddFileWatch *watch)
{
    if (event != G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED)
        watch->changed = g_get_monotonic_time();
}

static bool has_an_ending(GFile *file, const char *const *endings)
{
    while (*endings && !odd_path_has_ending(g_file_peek_path(file), *endings))
        endings++;
    return *endings != NULL;
}

/* A folder may also hold a replay or a trace that this very match writes. */
static void see_rules(GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event,
                      OddFileWatch *watch)
{
    if (has_an_ending(file, (const char *[]){".xml", ".json", ".png", ".svg", NULL}))
        see_file(monitor, file, other, event, watch);
}

static void see_tilesets(GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event,
                         OddFileWatch *watch)
{
    if (has_an_ending(file, (const char *[]){".tsx", ".tx", ".png", ".tiled-project", NULL}))
        see_file(monitor, file, other, event, watch);
}

static void add(OddFileWatch *watch, const char *folder, const char *name, GCallback see)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    GFileMonitor *monitor = g_file_monitor(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor)
        return;
    g_signal_connect(monitor, "changed", see, watch);
    g_ptr_array_add(watch->monitors, monitor);
}

static void add_rules(OddFileWatch *watch, const char *folder)
{
    add(watch, folder, NULL, G_CALLBACK(see_rules));
    add(watch, folder, "agents", G_CALLBACK(see_rules));
}

static void add_project_rules(OddFileWatch *watch, const char *project)
{
    g_autofree char *rules = g_build_filename(project, ODD_RULES_ENTRY, NULL);
    add_rules(watch, rules);
}

/* `name` may be NULL. A Tiled map's tilesets usually lie beside it. */
static void add_map(OddFileWatch *watch, const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *beside = g_path_get_dirname(path);
    add(watch, path, NULL, G_CALLBACK(see_file));
    if (odd_path_has_ending(path, ".tmx"))
        add(watch, beside, NULL, G_CALLBACK(see_tilesets));
}

OddFileWatch *odd_file_watch_new(const OddShelf *shelf)
{
    OddFileWatch *watch = g_new0(OddFileWatch, 1);
    watch->monitors = g_ptr_array_new_with_free_func(g_object_unref);
    if (shelf->rules)
        add_rules(watch, shelf->rules);
    if (!g_file_test(shelf->path, G_FILE_TEST_IS_DIR)) {
        g_autofree char *project =
            odd_pack_is_lone_map(shelf->pack) ? odd_project_find(shelf->path) : NULL;
        if (project)
            add_project_rules(watch, project);
        add_map(watch, shelf->path, NULL);
        return watch;
    }
    add(watch, shelf->path, ODD_MANIFEST_ENTRY, G_CALLBACK(see_file));
    add_project_rules(watch, shelf->path);
    for (int map = 0; map < odd_shelf_count(shelf); map++)
        add_map(watch, shelf->path, odd_shelf_map(shelf, map)->path);
    return watch;
}

void odd_file_watch_free(OddFileWatch *watch)
{
    for (guint i = 0; i < watch->monitors->len; i++)
        g_signal_handlers_disconnect_by_data(watch->monitors->pdata[i], watch);
    g_ptr_array_unref(watch->monitors);
    g_free(watch);
}

bool odd_file_watch_take_change(OddFileWatch *watch)
{
    if (!watch->changed || g_get_monotonic_time() - watch->changed < REST)
        return false;
    watch->changed = 0;
    return true;
}
