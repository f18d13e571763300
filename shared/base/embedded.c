#include "shared/base/embedded.h"

#include "data/odd-data.h"

#define EMBEDDED_ROOT "/org/oddtown/data/"

static void *load_resource(void *unused)
{
    return odd_data_get_resource();
}

static GResource *embedded_data(void)
{
    /* GLib loads it on first use, and gives NULL to a second thread that asks meanwhile. */
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, load_resource, NULL);
}

GBytes *odd_embedded_read(const char *name)
{
    g_autofree char *path = g_strconcat(EMBEDDED_ROOT, name, NULL);
    return g_resource_lookup_data(embedded_data(), path, 0, NULL);
}

char **odd_embedded_list(const char *folder)
{
    g_autofree char *path = g_strconcat(EMBEDDED_ROOT, folder, NULL);
    return g_resource_enumerate_children(embedded_data(), path, 0, NULL);
}
