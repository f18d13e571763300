#include "shared/pack/pack-builder.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/temporary.h"
#include "shared/lanes/lane-map.h"
#include "shared/pack/archive.h"
#include "shared/pack/lane-files.h"
#include "shared/pack/pack-lanes.h"
#include "shared/pack/project.h"
#include "shared/pack/tracing-file.h"
#include "shared/tmx/tmx-file.h"
#include "shared/town/check.h"
#include "shared/town/town-file.h"

struct OddPackBuilder {
    OddManifest *manifest;
    OddEntries entries;  /* the manifest's too, with no size */
    GTree *files;        /* from each other entry's name to its GBytes */
    GHashTable *imposed; /* names of entries */
    OddLaneFiles *lane_files;
    char **units;            /* NULL for any */
    OddLaneCheck lane_check; /* or NULL */
};

OddPackBuilder *odd_pack_builder_new(const char *name)
{
    OddPackBuilder *builder = g_new0(OddPackBuilder, 1);
    builder->manifest = odd_manifest_new(name);
    builder->entries = odd_entries();
    builder->files = odd_entry_tree_new((GDestroyNotify)g_bytes_unref);
    builder->imposed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    builder->lane_files = odd_lane_files_new(builder);
    odd_entries_add(&builder->entries, "", ODD_MANIFEST_ENTRY, (OddEntry){0}, NULL);
    return builder;
}

void odd_pack_builder_free(OddPackBuilder *builder)
{
    if (!builder)
        return;
    odd_manifest_free(builder->manifest);
    odd_entries_clear(&builder->entries);
    g_tree_unref(builder->files);
    g_hash_table_unref(builder->imposed);
    odd_lane_files_free(builder->lane_files);
    g_strfreev(builder->units);
    g_free(builder);
}

void odd_pack_builder_set_lane_check(OddPackBuilder *builder, OddLaneCheck check)
{
    builder->lane_check = check;
}

void odd_pack_builder_set_units(OddPackBuilder *builder, const char *const *units)
{
    g_strfreev(builder->units);
    builder->units = g_strdupv((char **)units);
}

GBytes *odd_pack_builder_file(const OddPackBuilder *builder, const char *entry)
{
    return g_tree_lookup(builder->files, entry);
}

GTree *odd_pack_builder_files(const OddPackBuilder *builder)
{
    return builder->files;
}

void odd_pack_builder_describe(OddPackBuilder *builder, const OddManifest *manifest)
{
    odd_manifest_adopt(builder->manifest, manifest);
}

/* Here and below, `source` is the file to blame. */
static bool add_entry(OddPackBuilder *builder, const char *source, const char *entry,
                      GBytes *contents, GError **error)
{
    GBytes *known = g_tree_lookup(builder->files, entry);
    if (known && g_bytes_equal(known, contents))
        return true;
    if (odd_entry_name_is_safe(entry) && odd_entry_is_clutter(entry))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s: a pack holds no hidden files, backups or other packs"), source);
    OddEntry listed = {g_bytes_get_size(contents)};
    if (!odd_entries_add(&builder->entries, source, entry, listed, error))
        return false;
    g_tree_insert(builder->files, g_strdup(entry), g_bytes_ref(contents));
    return true;
}

bool odd_pack_builder_add_file(OddPackBuilder *builder, const char *entry, GBytes *contents,
                               GError **error)
{
    return add_entry(builder, entry, entry, contents, error);
}

bool odd_pack_builder_impose_file(OddPackBuilder *builder, const char *entry, GBytes *contents,
                                  GError **error)
{
    g_hash_table_add(builder->imposed, g_strdup(entry));
    return odd_pack_builder_add_file(builder, entry, contents, error);
}

static bool check_name(const OddPackBuilder *builder, const char *source, const OddPackMap *map,
                       GError **error)
{
    return !odd_manifest_find(builder->manifest, map->name) ||
           odd_fail(error, ODD_ERROR_INVALID, _("%s: the pack has a map called “%s” already"),
                    source, map->name);
}

static bool add_map(OddPackBuilder *builder, const char *source, const OddPackMap *map,
                    GBytes *text, GError **error)
{
    if (g_bytes_get_size(text) > ODD_MAX_MAP_BYTES)
        return odd_fail(error, ODD_ERROR_LIMIT, _("%s: the map is larger than the limit of %d MB"),
                        source, ODD_MAX_MAP_BYTES >> 20);
    if (!add_entry(builder, source, map->path, text, error))
        return false;
    odd_manifest_add(builder->manifest, map);
    return true;
}

bool odd_pack_builder_place_town(OddPackBuilder *builder, const OddPackMap *map,
                                 const OddTown *town, const char *source, GError **error)
{
    if (!check_name(builder, source, map, error) || !odd_town_require_sound(town, source, error))
        return false;
    g_autoptr(GBytes) text = odd_town_write(town);
    return add_map(builder, source, map, text, error);
}

bool odd_pack_builder_place_lanes(OddPackBuilder *builder, const OddPackMap *map, const OddTmx *tmx,
                                  const char *root, GError **error)
{
    if (!check_name(builder, tmx->name, map, error) ||
        !odd_lane_map_require_sound(tmx, (const char *const *)builder->units, NULL, error) ||
        (builder->lane_check && !builder->lane_check(tmx, error)))
        return false;
    g_autoptr(GBytes) text = odd_lane_files_add(builder->lane_files, tmx, map->path, root, error);
    return text && add_map(builder, tmx->name, map, text, error);
}

bool odd_pack_builder_add_town(OddPackBuilder *builder, const char *name, const OddTown *town,
                               GError **error)
{
    g_autofree char *own_name = g_strdup(name);
    g_autofree char *entry = odd_map_entry(name, ODD_MAP_TOWN);
    if (!odd_pack_builder_place_town(builder, &(OddPackMap){own_name, ODD_MAP_TOWN, entry}, town,
                                     name, error))
        return false;
    odd_manifest_adopt(builder->manifest, &(OddManifest){.name = own_name});
    return true;
}

bool odd_pack_builder_add_lanes(OddPackBuilder *builder, const char *name, const OddTmx *map,
                                GError **error)
{
    g_autofree char *own_name = g_strdup(name);
    g_autofree char *entry = odd_map_entry(name, ODD_MAP_LANES);
    if (!odd_pack_builder_place_lanes(builder, &(OddPackMap){own_name, ODD_MAP_LANES, entry}, map,
                                      NULL, error))
        return false;
    odd_manifest_adopt(builder->manifest, &(OddManifest){.name = own_name});
    return true;
}

static bool copy_map(OddPackBuilder *builder, OddPack *pack, const OddPackMap *map,
                     GPtrArray *warnings, GError **error)
{
    if (map->kind == ODD_MAP_LANES) {
        g_autoptr(OddTmx) tmx = odd_pack_load_lanes(pack, map, error);
        if (!tmx || !odd_pack_builder_place_lanes(builder, map, tmx, odd_pack_root(pack), error))
            return false;
        if (warnings)
            odd_lane_map_warn(tmx, warnings);
        return true;
    }
    g_autofree char *source = odd_pack_describe(pack, map->path);
    g_autoptr(OddTown) town = odd_pack_load_town(pack, map, warnings, error);
    return town && odd_pack_builder_place_town(builder, map, town, source, error);
}

static bool is_listed(const OddManifest *manifest, const char *entry)
{
    ODD_EACH (const OddPackMap, map, manifest->maps)
        if (g_str_equal(map->path, entry))
            return true;
    return false;
}

/* A map that is not in the pack by now was removed, and no map uses such a tileset or template. A
 * replay's record would not fit the new pack. */
static bool is_other_file(const OddPackBuilder *builder, const OddPack *pack, const char *entry)
{
    static const char *const endings[] = {
        ODD_TOWN_ENDING, ODD_LANES_ENDING, ".tsx",       ".tx",     ".tsj",
        ".tj",           ".tiled-session", ".oddreplay", ".oddsave"};
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        if (odd_path_has_ending(entry, endings[i]))
            return false;
    g_autofree char *lower = odd_entry_lower_ending(entry);
    g_autofree char *path = g_build_filename(odd_pack_root(pack), entry, NULL);
    return !g_str_equal(entry, ODD_MANIFEST_ENTRY) && !g_str_equal(entry, ODD_REPLAY_ENTRY) &&
           !odd_path_is_temporary(entry) && !is_listed(builder->manifest, entry) &&
           !odd_lane_files_has(builder->lane_files, path) &&
           !g_hash_table_contains(builder->imposed, entry) &&
           !g_hash_table_contains(builder->imposed, lower);
}

/* The entries that only serve for tracing in the editor: its files, and the pictures that they
 * name. Rules may name a picture too, so none of theirs is among them. */
static GHashTable *list_tracing_entries(OddPack *pack)
{
    GHashTable *entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autofree char *root = g_canonicalize_filename(odd_pack_root(pack), NULL);
    for (const char *const *entry = odd_pack_entries(pack); *entry; entry++) {
        if (!odd_path_has_ending(*entry, ODD_TOWN_ENDING ODD_TRACING_ENDING))
            continue;
        g_hash_table_add(entries, g_strdup(*entry));
        g_autofree char *path = g_build_filename(root, *entry, NULL);
        g_autoptr(GBytes) text = odd_pack_read(pack, *entry, ODD_MAX_MAP_BYTES, NULL);
        g_autoptr(GArray) tracings = text ? odd_tracings_read(text, path, NULL) : NULL;
        for (guint i = 0; tracings && i < tracings->len; i++) {
            const char *picture =
                odd_path_below(root, g_array_index(tracings, OddTracing, i).picture);
            if (picture && !g_str_has_prefix(picture, ODD_RULES_ENTRY "/"))
                g_hash_table_add(entries, g_strdup(picture));
        }
    }
    return entries;
}

bool odd_pack_builder_add_other_files(OddPackBuilder *builder, OddPack *pack, GError **error)
{
    g_autoptr(GHashTable) tracing = list_tracing_entries(pack);
    for (const char *const *entry = odd_pack_entries(pack); *entry; entry++) {
        if (!is_other_file(builder, pack, *entry) || g_hash_table_contains(tracing, *entry))
            continue;
        g_autoptr(GBytes) contents = odd_pack_read(pack, *entry, ODD_MAX_PACK_BYTES, error);
        if (!contents || !add_entry(builder, odd_pack_root(pack), *entry, contents, error))
            return false;
    }
    return true;
}

bool odd_pack_builder_add_path(OddPackBuilder *builder, const char *path, GPtrArray *warnings,
                               GError **error)
{
    g_autoptr(OddPack) pack = odd_pack_open(path, warnings, error);
    if (!pack)
        return false;
    ODD_EACH (const OddPackMap, map, odd_pack_manifest(pack)->maps)
        if (!copy_map(builder, pack, map, warnings, error))
            return false;
    odd_pack_builder_describe(builder, odd_pack_manifest(pack));
    return odd_pack_is_lone_map(pack) || odd_pack_builder_add_other_files(builder, pack, error);
}

bool odd_pack_builder_save(const OddPackBuilder *builder, const char *path, GError **error)
{
    if (builder->manifest->maps->len == 0)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s was not written: a pack needs at least one map"), path);
    g_autoptr(GBytes) manifest = odd_manifest_write(builder->manifest);
    if (g_bytes_get_size(manifest) > ODD_MAX_PACK_BYTES - builder->entries.size)
        return odd_fail(error, ODD_ERROR_LIMIT,
                        _("%s was not written: the pack is past the limit of %d GB unpacked"), path,
                        ODD_MAX_PACK_BYTES >> 30);
    return odd_archive_write(path, manifest, builder->files, error);
}
