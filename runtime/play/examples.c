#include "runtime/play/examples.h"

#include "shared/base/array.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/pack/pack.h"

static void clear_example(void *data)
{
    OddExample *example = data;
    g_free(example->path);
    g_free(example->name);
    g_free(example->titles);
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(((const OddExample *)a)->path, ((const OddExample *)b)->path);
}

static void add_example(GArray *examples, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OddPack) pack = odd_pack_open(path, NULL, &error);
    if (!pack) {
        g_printerr(_("%s: warning: %s\n"), g_get_prgname(), error->message);
        return;
    }
    const OddManifest *manifest = odd_pack_manifest(pack);
    GString *titles = g_string_new(NULL);
    ODD_EACH (const OddPackMap, map, manifest->maps)
        g_string_append_printf(titles, "%s%s", titles->len ? " · " : "",
                               map->title ? odd_pack_text(map->title) : map->name);
    OddExample example = {g_strdup(path), g_strdup(odd_pack_text(manifest->name)),
                          g_string_free(titles, FALSE), manifest->maps->len};
    g_array_append_val(examples, example);
}

GArray *odd_examples_find(void)
{
    GArray *examples = g_array_new(FALSE, FALSE, sizeof(OddExample));
    g_array_set_clear_func(examples, clear_example);
    const char *folder = g_getenv("ODDTOWN_EXAMPLES");
    if (!folder)
        folder = ODD_EXAMPLES_DIR;
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (odd_path_has_ending(name, ODD_PACK_ENDING))
            add_example(examples, path);
    }
    g_array_sort(examples, compare_paths);
    return examples;
}
