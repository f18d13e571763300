#include "shared/pack/pack.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/pack/archive.h"
#include "shared/pack/project.h"
#include "shared/town/town-file.h"

struct OddPack {
    char *path;
    char *root;          /* NULL for a lone map */
    char *project;       /* the folder that has a lone map's rules, or NULL */
    GError *rules_fault; /* why those could not be listed, or NULL */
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

static void list_lone_map(OddPack *pack, OddMapKind kind)
{
    bool is_stream = odd_path_is_stream(pack->path);
    g_autofree char *name = odd_name_from_path(odd_path_is_dash(pack->path) ? "map" : pack->path);
    g_autofree char *entry = odd_map_entry(name, kind);
    pack->manifest = odd_manifest_new(name);
    odd_manifest_add(pack->manifest, &(OddPackMap){name, kind, entry});
    g_tree_insert(pack->entries.files, g_strdup(entry), g_new0(OddEntry, 1));
    pack->project = is_stream ? NULL : odd_project_find(pack->path);
    if (pack->project)
        odd_project_list_rules(pack->project, &pack->entries, &pack->rules_fault);
}

bool odd_pack_check_rules(const OddPack *pack, GError **error)
{
    if (pack->rules_fault)
        g_propagate_error(error, g_error_copy(pack->rules_fault));
    return !pack->rules_fault;
}

const char *odd_pack_excuse(const OddPack *pack)
{
    return pack->entries.has_old_names
               ? _("; the zip has names in an old code page, so unzip it on the computer that made "
                   "it, and give the folder to “oddtown pack”")
               : "";
}

static bool refuse_missing(const OddPack *pack, const char *entry, GError **error)
{
    return odd_fail(error, ODD_ERROR_INVALID, _("%s: the pack has no file “%s”%s"),
                    odd_input_title(pack->path), entry,
                    g_str_is_ascii(entry) ? "" : odd_pack_excuse(pack));
}

static bool list_entries(OddPack *pack, GError **error)
{
    pack->root = g_canonicalize_filename(odd_input_title(pack->path), NULL);
    if (odd_path_is_stream(pack->path)) {
        g_autoptr(GBytes) contents = odd_file_read(pack->path, ODD_MAX_PACK_BYTES, error);
        if (contents)
            pack->archive = odd_archive_open_bytes(contents, odd_input_title(pack->path),
                                                   &pack->entries, error);
        return pack->archive;
    }
    if (!g_file_test(pack->path, G_FILE_TEST_IS_DIR)) {
        pack->archive = odd_archive_open(pack->path, &pack->entries, error);
        return pack->archive;
    }
    return odd_project_list(pack->path, &pack->entries, error);
}

static bool read_manifest(OddPack *pack, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) text = odd_pack_read(pack, ODD_MANIFEST_ENTRY, ODD_MAX_MANIFEST_BYTES, error);
    g_autofree char *name = odd_pack_describe(pack, ODD_MANIFEST_ENTRY);
    pack->manifest = text ? odd_manifest_read(text, name, warnings, error) : NULL;
    if (!pack->manifest)
        return false;
    ODD_EACH (const OddPackMap, map, pack->manifest->maps)
        if (!g_tree_lookup(pack->entries.files, map->path))
            return refuse_missing(pack, map->path, error);
    return true;
}

static OddPack *new_pack(const char *path)
{
    OddPack *pack = g_new(OddPack, 1);
    *pack = (OddPack){g_strdup(path), .entries = odd_entries()};
    return pack;
}

/* A command may read only one map of a project, but must not replace the others or their art. */
static void note_inputs(const OddPack *pack)
{
    static const char *const endings[] = {ODD_TOWN_ENDING, ODD_LANES_ENDING, ".png", ".svg",
                                          ".glb"};
    for (const char **entry = pack->names; *entry; entry++) {
        g_autofree char *path = odd_pack_describe(pack, *entry);
        for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
            if (odd_path_has_ending(*entry, endings[i]))
                odd_file_note_input(path);
    }
}

static OddPack *name_entries(OddPack *pack)
{
    GTree *files = pack->entries.files;
    const char **name = pack->names = g_new0(const char *, g_tree_nnodes(files) + 1);
    for (GTreeNode *node = g_tree_node_first(files); node; node = g_tree_node_next(node))
        *name++ = g_tree_node_key(node);
    if (!pack->archive)
        note_inputs(pack);
    return pack;
}

OddPack *odd_pack_open_files(const char *path, GError **error)
{
    g_autoptr(OddPack) pack = new_pack(path);
    return list_entries(pack, error) ? name_entries(g_steal_pointer(&pack)) : NULL;
}

OddPack *odd_pack_open_whole(const char *path, GPtrArray *warnings, GError **error)
{
    g_autofree char *manifest = g_build_filename(path, ODD_MANIFEST_ENTRY, NULL);
    if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(manifest, G_FILE_TEST_EXISTS)) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                    _("%s: the folder is not a pack project, since it has no %s"), path,
                    ODD_MANIFEST_ENTRY);
        return NULL;
    }
    g_autoptr(OddPack) pack = odd_pack_open_files(path, error);
    return pack && read_manifest(pack, warnings, error) ? g_steal_pointer(&pack) : NULL;
}

static OddPack *open_lone_map(const char *path, OddMapKind kind)
{
    OddPack *pack = new_pack(path);
    list_lone_map(pack, kind);
    return name_entries(pack);
}

static OddPack *open_stream(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) contents = odd_file_read(path, ODD_MAX_PACK_BYTES, error);
    if (!contents)
        return NULL;
    const char *text = g_bytes_get_data(contents, NULL);
    if (g_str_has_prefix(text, "PK"))
        return odd_pack_open_whole(path, warnings, error);
    return open_lone_map(path, text[strcspn(text, "<{")] == '<' ? ODD_MAP_LANES : ODD_MAP_TOWN);
}

OddPack *odd_pack_open(const char *path, GPtrArray *warnings, GError **error)
{
    if (odd_path_is_stream(path))
        return open_stream(path, warnings, error);
    if (odd_path_is_pack(path))
        return odd_pack_open_whole(path, warnings, error);
    g_autofree char *name = g_path_get_basename(path);
    if (g_str_equal(name, ODD_MANIFEST_ENTRY)) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                    _("%s: this is a project’s manifest; name its folder"), path);
        return NULL;
    }
    bool is_save = odd_path_has_ending(path, ODD_SAVE_ENDING);
    if (is_save || odd_path_has_ending(path, ODD_REPLAY_ENDING)) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                    _("%s: this is a match and not a map; the game and the simulator open it with "
                      "%s"),
                    path, is_save ? "--resume" : "--replay");
        return NULL;
    }
    return open_lone_map(path, odd_path_has_ending(path, ODD_LANES_ENDING) ? ODD_MAP_LANES
                                                                           : ODD_MAP_TOWN);
}

void odd_pack_free(OddPack *pack)
{
    if (!pack)
        return;
    g_clear_pointer(&pack->archive, odd_archive_close);
    odd_entries_clear(&pack->entries);
    odd_manifest_free(pack->manifest);
    g_free(pack->names);
    g_clear_error(&pack->rules_fault);
    g_free(pack->project);
    g_free(pack->root);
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
                odd_input_title(pack->path), name, names->str);
    return NULL;
}

const char *const *odd_pack_entries(const OddPack *pack)
{
    return pack->names;
}

static bool is_the_lone_map(const OddPack *pack, const char *entry)
{
    return odd_pack_is_lone_map(pack) && !g_str_has_prefix(entry, ODD_RULES_ENTRY);
}

char *odd_pack_describe(const OddPack *pack, const char *entry)
{
    if (is_the_lone_map(pack, entry))
        return g_strdup(odd_input_title(pack->path));
    /* The disk may spell an accent in the other way. */
    GTreeNode *listed = g_tree_lookup_node(pack->entries.files, entry);
    return g_build_filename(pack->project ? pack->project : odd_input_title(pack->path),
                            listed ? g_tree_node_key(listed) : entry, NULL);
}

bool odd_pack_is_lone_map(const OddPack *pack)
{
    return !pack->root;
}

bool odd_pack_is_zip(const OddPack *pack)
{
    return pack->archive != NULL;
}

const char *odd_pack_root(const OddPack *pack)
{
    return pack->root;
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
        return odd_file_read(is_the_lone_map(pack, entry) ? pack->path : name, limit, error);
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
    if (odd_pack_is_lone_map(pack))
        return odd_fail(error, ODD_ERROR_INVALID, _("%s: this is not a pack"),
                        odd_input_title(pack->path));

    g_autofree char *own = odd_path_resolve(pack->path);
    /* Each entry is read twice, so that a damaged one stops it all and only one is in memory. */
    for (const char **entry = pack->names; *entry; entry++) {
        g_autoptr(GBytes) contents = odd_pack_read(pack, *entry, ODD_MAX_PACK_BYTES, error);
        if (!contents || !odd_project_check_write(folder, *entry, contents, replace, error))
            return false;
        g_autofree char *path = g_build_filename(folder, *entry, NULL);
        g_autofree char *target = odd_path_resolve(path);
        if (g_str_equal(target, own))
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("%s was not written: it is one of this command’s inputs"), path);
    }
    for (const char **entry = pack->names; *entry; entry++) {
        g_autoptr(GBytes) contents = odd_pack_read(pack, *entry, ODD_MAX_PACK_BYTES, error);
        if (!contents || !odd_project_write(folder, *entry, contents, error))
            return false;
    }
    return true;
}
