#include "generator/cli/map.h"

#include "shared/base/file.h"
#include "shared/base/parse.h"
#include "shared/pack/pack.h"
#include "shared/town/town-file.h"

static OddOpenMap *open_entry(OddPack *pack, const char *path, const OddPackMap *entry,
                              GError **error)
{
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    OddTown *town = odd_pack_load_town(pack, entry, warnings, error);
    if (!town)
        return NULL;
    OddOpenMap *map = g_new(OddOpenMap, 1);
    *map = (OddOpenMap){
        .file = odd_pack_describe(pack, entry->path),
        .name = odd_path_is_pack(path) ? g_strdup(entry->name) : NULL,
        .town = town,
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
    return entry ? open_entry(pack, path, entry, error) : NULL;
}

void odd_map_close(OddOpenMap *map)
{
    if (!map)
        return;
    g_free(map->file);
    g_free(map->name);
    odd_town_free(map->town);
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
        g_autoptr(OddOpenMap) map = open_entry(pack, path, entry, error);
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
    int id;
    if (!odd_parse_int("--quarter", text, 1, G_MAXINT32, &id, error))
        return false;
    *index = odd_town_find_quarter(map->town, id);
    return *index >= 0 ||
           odd_fail(error, ODD_ERROR_INVALID, _("%s: there is no quarter %d"), map->file, id);
}

bool odd_check_town_output(const char *path, GError **error)
{
    static const char *const foreign[] = {ODD_PACK_ENDING, ".tmx", ".png", ".svg",
                                          ".graphml",      ".glb", ".dot"};
    if (!odd_require_option("-o", path, error))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(foreign); i++) {
        if (odd_path_has_ending(path, foreign[i]))
            return odd_fail(error, ODD_ERROR_USAGE, _("%s: a town is saved as %s, not as %s"), path,
                            ODD_TOWN_ENDING, foreign[i]);
    }
    return true;
}
