#include "editor/document/project-watch.h"

#include "shared/pack/project.h"

#include <gio/gio.h>

enum {
    REST_MILLISECONDS = 150 /* after a change, for the rest of it to follow */
};

struct OddProjectWatch {
    char *folder;
    GSourceOnceFunc changed;
    void *data;
    GPtrArray *monitors;
    guint timer;
};

static void renew_monitors(OddProjectWatch *watch);

static void on_rested(void *data)
{
    OddProjectWatch *watch = data;
    watch->timer = 0;
    /* The change may have made one of the folders. */
    renew_monitors(watch);
    watch->changed(watch->data);
}

static void on_changed(OddProjectWatch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    watch->timer = g_timeout_add_once(REST_MILLISECONDS, on_rested, watch);
}

static void drop_monitor(void *monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static void renew_monitors(OddProjectWatch *watch)
{
    static const char *const folders[] = {"", "maps", ODD_RULES_ENTRY, ODD_RULES_ENTRY "/agents"};
    g_ptr_array_set_size(watch->monitors, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autoptr(GFile) file = g_file_new_build_filename(watch->folder, folders[i], NULL);
        GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
        if (!monitor)
            continue;
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(on_changed), watch);
        g_ptr_array_add(watch->monitors, monitor);
    }
}

OddProjectWatch *odd_project_watch_new(const char *folder, GSourceOnceFunc changed, void *data)
{
    OddProjectWatch *watch = g_new(OddProjectWatch, 1);
    *watch = (OddProjectWatch){g_strdup(folder), changed, data,
                               g_ptr_array_new_with_free_func(drop_monitor)};
    renew_monitors(watch);
    on_changed(watch);
    return watch;
}

void odd_project_watch_free(OddProjectWatch *watch)
{
    g_clear_handle_id(&watch->timer, g_source_remove);
    g_ptr_array_unref(watch->monitors);
    g_free(watch->folder);
    g_free(watch);
}
