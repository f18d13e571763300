#include "generator/cli/map.h"

#include "shared/base/file.h"
#include "shared/base/output.h"
#include "shared/base/parse.h"
#include "shared/pack/pack-lanes.h"
#include "shared/tmx/tmx-file.h"
#include "shared/town/town-file.h"

static OddOpenMap *open_entry(OddPack *pack, const OddPackMap *entry, GError **error)
{
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    bool is_town = entry->kind == ODD_MAP_TOWN;
    OddTown *town = is_town ? odd_pack_load_town(pack, entry, warnings, error) : NULL;
    OddTmx *tmx = is_town ? NULL : odd_pack_load_lanes(pack, entry, error);
    if (!town && !tmx)
        return NULL;
    OddOpenMap *map = g_new(OddOpenMap, 1);
    *map = (OddOpenMap){
        .file = odd_pack_describe(pack, entry->path),
        .name = odd_pack_is_lone_map(pack) ? NULL : g_strdup(entry->name),
        .zipped = odd_pack_is_zip(pack),
        .town = town,
        .tmx = tmx,
    };
    return map;
}

static OddPack *open_pack(const char *path, GError **error)
{
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    return odd_pack_open(path, warnings, error);
}

OddOpenMap *odd_map_open(const char *path, const char *name, GError **error)
{
    g_autoptr(OddPack) pack = open_pack(path, error);
    const OddPackMap *entry = pack ? odd_pack_find_map(pack, name, error) : NULL;
    return entry ? open_entry(pack, entry, error) : NULL;
}

void odd_map_close(OddOpenMap *map)
{
    if (!map)
        return;
    g_free(map->file);
    g_free(map->name);
    odd_town_free(map->town);
    odd_tmx_free(map->tmx);
    g_free(map);
}

bool odd_map_visit(const char *path, const char *name,
                   void (*visit)(const OddOpenMap *map, void *data), void *data, GError **error)
{
    g_autoptr(OddPack) pack = open_pack(path, error);
    const OddPackMap *named = pack ? odd_pack_find_map(pack, name, error) : NULL;
    if (!named)
        return false;
    ODD_EACH (const OddPackMap, entry, odd_pack_manifest(pack)->maps) {
        if (name && entry != named)
            continue;
        g_autoptr(OddOpenMap) map = open_entry(pack, entry, error);
        if (!map)
            return false;
        visit(map, data);
    }
    return true;
}

bool odd_map_find_quarter(const OddOpenMap *map, const char *text, int *index, GError **error)
{
    *index = -1;
    if (!text)
        return true;
    if (!map->town)
        return odd_fail(error, ODD_ERROR_USAGE, _("%s is a lane map, and only a town has quarters"),
                        map->file);
    int id;
    if (!odd_parse_int("--quarter", text, 1, G_MAXINT32, &id, error))
        return false;
    *index = odd_town_find_quarter(map->town, id);
    return *index >= 0 ||
           odd_fail(error, ODD_ERROR_INVALID, _("%s: there is no quarter %d"), map->file, id);
}

const char *odd_map_ending(OddMapKind kind)
{
    return kind == ODD_MAP_TOWN ? ODD_TOWN_ENDING : ODD_LANES_ENDING;
}

static bool check_ending(OddMapKind kind, const char *path, GError **error)
{
    static const char *const endings[] = {
        ODD_TOWN_ENDING, ODD_LANES_ENDING, ODD_PACK_ENDING, ".png", ".svg", ".graphml",
        ".glb",          ".dot",           ".tsx",          ".tx",  ".tmj", ".json",
    };
    if (!odd_require_option("-o", path, error))
        return false;
    const char *own = odd_map_ending(kind);
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (odd_path_has_ending(path, endings[i]) && !g_str_has_suffix(own, endings[i]))
            return odd_fail(error, ODD_ERROR_USAGE,
                            kind == ODD_MAP_TOWN ? _("%s: a town is saved as %s, not as %s")
                                                 : _("%s: a lane map is saved as %s, not as %s"),
                            path, own, endings[i]);
    }
    return true;
}

bool odd_check_map_output(OddMapKind kind, const char *path, GError **error)
{
    return check_ending(kind, path, error) &&
           (kind == ODD_MAP_TOWN || odd_check_tiled_output(path, error)) &&
           odd_check_output(path, kind == ODD_MAP_TOWN ? ODD_TOWN_FILE : ODD_LANE_MAP_FILE, error);
}

bool odd_check_tiled_output(const char *path, GError **error)
{
    return odd_path_is_dash(path) || !odd_output_is_stream(path) ||
           odd_fail(error, ODD_ERROR_USAGE,
                    _("%s: a Tiled map names its tilesets from its folder, so it needs a file or a "
                      "dash"),
                    path);
}

bool odd_map_check_rewrite(const OddOpenMap *map, const char *path, GError **error)
{
    OddMapKind kind = map->town ? ODD_MAP_TOWN : ODD_MAP_LANES;
    g_autofree char *own = odd_path_resolve(map->file);
    g_autofree char *target = odd_path_resolve(path);
    return g_str_equal(own, target) && g_file_test(own, G_FILE_TEST_IS_REGULAR)
               ? odd_output_check_place(path, error)
               : odd_check_map_output(kind, path, error);
}

bool odd_map_save(const OddOpenMap *map, const char *path, GError **error)
{
    if (map->tmx && map->zipped)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s needs the tilesets in its pack. Take them out first, with "
                          "“oddtown unpack”."),
                        map->file);
    return map->town ? odd_town_save_on_threads(map->town, path, map->jobs, error)
                     : odd_tmx_save(map->tmx, path, error);
}
