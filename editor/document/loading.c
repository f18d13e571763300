#include "editor/document/loading.h"

#include "shared/pack/pack.h"

GPtrArray *odd_documents_load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(OddPack) pack = odd_pack_open(path, warnings, error);
    if (!pack)
        return NULL;

    g_autoptr(GPtrArray) documents = g_ptr_array_new_with_free_func(g_object_unref);
    ODD_EACH (const OddPackMap, map, odd_pack_manifest(pack)->maps) {
        OddTown *town = odd_pack_load_town(pack, map, warnings, error);
        if (!town)
            return NULL;
        g_autofree char *home = NULL;
        if (!odd_path_is_pack(path))
            home = g_strdup(path);
        else if (g_file_test(path, G_FILE_TEST_IS_DIR))
            home = g_build_filename(path, map->path, NULL);
        g_ptr_array_add(documents, odd_document_new(town, home, map->name));
    }
    return g_steal_pointer(&documents);
}
