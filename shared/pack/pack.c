#include "shared/pack/pack.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/pack/archive.h"
#include "shared/pack/project.h"
#include "shared/town/town-file.h"

enum {
    MAX_MANIFEST_BYTES = 16 << 20
};

struct OddPack {
    char *path;
    bool is_lone_map;
    OddArchive *archive; /* NULL for a project or a lone map */
    OddEntries entries;
    const char **names;
    OddManifest *manifest;
};

bool odd_path_is_pack(const char *path)
{
    return odd_path_has_ending(path, ODD_PACK_ENDING) || odd_path_has_ending(path, ".zip") ||
           g_file_test(path, G_FILE_TEST_IS_DIR);
}

static void open_lone_map(OddPack *pack)
{
    g_autofree char *name = odd_name_from_path(pack->path);
    bool lanes = odd_path_has_ending(pack->path, ODD_LANES_ENDING);
    g_autofree char *entry =
        g_strconcat("maps/", name, lanes ? ODD_LANES_ENDING : ODD_TOWN_ENDING, NULL);
    pack->is_lone_map = true;
    pack->manifest = odd_manifest_new(name);
    odd_manifest_add(pack->manifest,
                     &(OddPackMap){name, lanes ? ODD_MAP_LANES : ODD_MAP_TOWN, entry});
    g_tree_insert(pack->entries.files, g_strdup(entry), g_new0(OddEntry, 1));
}

static bool refuse_missing(const OddPack *pack, const char *entry, GError **error)
{
    return odd_fail(error, ODD_ERROR_INVALID, _("%s: the pack has no file “%s”"), pack->path,
                    entry);
}

static bool list_entries(OddPack *pack, GError **error)
{
    if (!g_file_test(pack->path, G_FILE_TEST_IS_DIR)) {
        pack->archive = odd_archive_open(pack->path, &pack->entries, error);
        return pack->archive;
    }
    g_autofree char *manifest = odd_pack_describe(pack, ODD_MANIFEST_ENTRY);
    if (!g_file_test(manifest, G_FILE_TEST_EXISTS))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s: the folder is not a pack project, since it has no %s"), pack->path,
                        ODD_MANIFEST_ENTRY);
    return odd_project_list(pack->path, &pack->entries, error);
}

static bool read_manifest(OddPack *pack, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) text = odd_pack_read(pack, ODD_MANIFEST_ENTRY, MAX_MANIFEST_BYTES, error);
    g_autofree char *name = odd_pack_describe(pack, ODD_MANIFEST_ENTRY);
    pack->manifest = text ? odd_manifest_read(text, name, warnings, error) : NULL;
    if (!pack->manifest)
        return false;
    ODD_EACH (const OddPackMap, map, pack->manifest->maps)
        if (!g_tree_lookup(pack->entries.files, map->path))
            return refuse_missing(pack, map->path, error);
    return true;
}

OddPack *odd_pack_open(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(OddPack) pack = g_new0(OddPack, 1);
    pack->path = g_strdup(path);
    pack->entries = odd_entries();
    if (!odd_path_is_pack(path))
        open_lone_map(pack);
    else if (!list_entries(pack, error) || !read_manifest(pack, warnings, error))
        return NULL;

    GTree *files = pack->entries.files;
    const char **name = pack->names = g_new0(const char *, g_tree_nnodes(files) + 1);
    for (GTreeNode *node = g_tree_node_first(files); node; node = g_tree_node_next(node))
        *name++ = g_tree_node_key(node);
    return g_steal_pointer(&pack);
}

void odd_pack_free(OddPack *pack)
{
    if (!pack)
        return;
    g_clear_pointer(&pack->archive, odd_archive_close);
    odd_entries_clear(&pack->entries);
    odd_manifest_free(pack->manifest);
    g_free(pack->names);
    g_free(pack->path);
    g_free(pack);
}

const OddManifest *odd_pack_manifest(const OddPack *pack)
{
    return pack->manifest;
}

const OddPackMap *odd_pack_find_map(const OddPack *pack, const char *name, GError **error)
{
    const GArray *maps = pack->manifest->maps;
    const OddPackMap *found =
        name ? odd_manifest_find(pack->manifest, name) : &g_array_index(maps, OddPackMap, 0);
    if (found)
        return found;
    g_autoptr(GString) names = g_string_new(NULL);
    ODD_EACH (const OddPackMap, map, maps)
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", map->name);
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("%s: there is no map “%s”, only: %s"),
                pack->path, name, names->str);
    return NULL;
}

const char *const *odd_pack_entries(const OddPack *pack)
{
    return pack->names;
}

char *odd_pack_describe(const OddPack *pack, const char *entry)
{
    return pack->is_lone_map ? g_strdup(pack->path) : g_build_filename(pack->path, entry, NULL);
}

bool odd_pack_is_lone_map(const OddPack *pack)
{
    return pack->is_lone_map;
}

const char *odd_pack_entry_at(const OddPack *pack, const char *path)
{
    g_autofree char *whole = g_canonicalize_filename(pack->path, NULL);
    g_autofree char *root = g_build_filename(whole, "/", NULL);
    return !pack->is_lone_map && g_str_has_prefix(path, root) ? path + strlen(root) : NULL;
}

GBytes *odd_pack_read(OddPack *pack, const char *entry, gsize limit, GError **error)
{
    /* Only what was listed is read, so no name can lead outside. */
    const OddEntry *listed = g_tree_lookup(pack->entries.files, entry);
    if (!listed) {
        refuse_missing(pack, entry, error);
        return NULL;
    }
    g_autofree char *name = odd_pack_describe(pack, entry);
    if (!pack->archive)
        return odd_file_read(name, limit, error);
    if (listed->size <= limit)
        return odd_archive_read(pack->archive, listed, name, error);
    g_set_error(error, ODD_ERROR, ODD_ERROR_LIMIT,
                _("%s: the file is larger than the limit of %u MB"), name, (guint)(limit >> 20));
    return NULL;
}

OddTown *odd_pack_load_town(OddPack *pack, const OddPackMap *map, GPtrArray *warnings,
                            GError **error)
{
    g_autofree char *name = odd_pack_describe(pack, map->path);
    if (map->kind != ODD_MAP_TOWN) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("%s: this is a lane map, not a town"),
                    name);
        return NULL;
    }
    g_autoptr(GBytes) text = odd_pack_read(pack, map->path, ODD_MAX_MAP_BYTES, error);
    return text ? odd_town_read(text, name, warnings, error) : NULL;
}

OddTown *odd_open_town(const char *path, const char *map, GPtrArray *warnings, GError **error)
{
    g_autoptr(OddPack) pack = odd_pack_open(path, warnings, error);
    const OddPackMap *found = pack ? odd_pack_find_map(pack, map, error) : NULL;
    return found ? odd_pack_load_town(pack, found, warnings, error) : NULL;
}

bool odd_pack_unpack(OddPack *pack, const char *folder, bool replace, GError **error)
{
    if (pack->is_lone_map)
        return odd_fail(error, ODD_ERROR_INVALID, _("%s: this is not a pack"), pack->path);

    /* Each entry is read twice, so that a damaged one stops it all and only one is in memory. */
    for (const char **entry = pack->names; *entry; entry++) {
        g_autoptr(GBytes) contents = odd_pack_read(pack, *entry, ODD_MAX_PACK_BYTES, error);
        if (!contents || !odd_project_check_write(folder, *entry, contents, replace, error))
            return false;
    }
    for (const char **entry = pack->names; *entry; entry++) {
        g_autoptr(GBytes) contents = odd_pack_read(pack, *entry, ODD_MAX_PACK_BYTES, error);
        if (!contents || !odd_project_write(folder, *entry, contents, error))
            return false;
    }
    return true;
}
