#include "editor/document/loading.h"

#include "editor/document/lanes/lane-document.h"
#include "editor/document/town/town-document.h"
#include "shared/pack/pack-lanes.h"
#include "shared/tmx/gather.h"

/* One with no home takes its files along, to be saved beside it. */
static OddTmx *load_lanes(OddPack *pack, const OddPackMap *map, const char *home, GError **error)
{
    g_autoptr(OddTmx) lanes = odd_pack_load_lanes(pack, map, error);
    return lanes && !home ? odd_tmx_gather(lanes, error) : g_steal_pointer(&lanes);
}

static OddDocument *load_map(OddPack *pack, const OddPackMap *map, const char *home,
                             GPtrArray *warnings, GError **error)
{
    if (map->kind == ODD_MAP_LANES) {
        OddTmx *lanes = load_lanes(pack, map, home, error);
        return lanes ? odd_lane_document_new(lanes, home, map->name) : NULL;
    }
    OddTown *town = odd_pack_load_town(pack, map, warnings, error);
    return town ? odd_town_document_new(town, home, map->name) : NULL;
}

GPtrArray *odd_documents_load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(OddPack) pack = odd_pack_open(path, warnings, error);
    if (!pack)
        return NULL;

    g_autoptr(GPtrArray) documents = g_ptr_array_new_with_free_func(g_object_unref);
    ODD_EACH (const OddPackMap, map, odd_pack_manifest(pack)->maps) {
        g_autofree char *home = NULL;
        if (!odd_path_is_pack(path))
            home = g_strdup(path);
        else if (g_file_test(path, G_FILE_TEST_IS_DIR))
            home = g_build_filename(path, map->path, NULL);
        OddDocument *document = load_map(pack, map, home, warnings, error);
        if (!document)
            return NULL;
        g_ptr_array_add(documents, document);
    }
    return g_steal_pointer(&documents);
}
