#include "shared/pack/pack-lanes.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/lanes/lane-map.h"
#include "shared/tmx/tmx-file.h"

static GBytes *read_within(void *pack, const char *path, gsize limit, GError **error)
{
    const char *entry = odd_path_below(odd_pack_root(pack), path);
    if (entry)
        return odd_pack_read(pack, entry, limit, error);
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("%s: this is outside the pack"), path);
    return NULL;
}

static char **list_within(void *pack, const char *folder)
{
    g_autoptr(GStrvBuilder) names = g_strv_builder_new();
    g_autofree char *path = g_build_filename(folder, "/", NULL);
    const char *prefix = odd_path_below(odd_pack_root(pack), path);
    for (const char *const *entry = odd_pack_entries(pack); prefix && *entry; entry++)
        if (g_str_has_prefix(*entry, prefix) && !strchr(*entry + strlen(prefix), '/'))
            g_strv_builder_add(names, *entry + strlen(prefix));
    return g_strv_builder_end(names);
}

static bool is_laid_out_soundly(const OddTmx *map)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    g_autoptr(GArray) problems = odd_layout_check(layout, NULL);
    return problems->len == 0;
}

/* Takes the map. To release 0.1.0 every type with a capital was scenery. It stays so in a replay,
 * since later ones hold no such type, and in a pack that is sound only in that way. */
static OddTmx *migrate(const OddPack *pack, OddTmx *read)
{
    g_autoptr(OddTmx) map = read;
    g_autoptr(OddTmx) old = odd_tmx_copy(map);
    bool is_old = odd_lane_map_demote_capitalised(old) &&
                  (g_strv_contains(odd_pack_entries(pack), ODD_REPLAY_ENTRY) ||
                   (!is_laid_out_soundly(map) && is_laid_out_soundly(old)));
    return is_old ? g_steal_pointer(&old) : g_steal_pointer(&map);
}

OddTmx *odd_pack_load_lanes(OddPack *pack, const OddPackMap *map, GError **error)
{
    g_autofree char *name = odd_pack_describe(pack, map->path);
    if (map->kind != ODD_MAP_LANES) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("%s: this is a town, not a lane map"),
                    name);
        return NULL;
    }
    g_autoptr(GBytes) text = odd_pack_read(pack, map->path, ODD_MAX_MAP_BYTES, error);
    OddTmxSource source = {read_within, pack, list_within};
    OddTmx *tmx =
        text ? odd_tmx_read(text, name, odd_pack_is_lone_map(pack) ? NULL : &source, error) : NULL;
    return tmx && odd_pack_is_zip(pack) ? migrate(pack, tmx) : tmx;
}
