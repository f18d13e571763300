#include "shared/pack/lane-files.h"

#include "shared/base/file.h"
#include "shared/pack/entry.h"
#include "shared/tmx/links.h"
#include "shared/tmx/relink.h"

struct OddLaneFiles {
    OddPackBuilder *builder;
    GHashTable *places;   /* by a file's checksum and path: its entry, or NULL while it has none */
    GHashTable *promised; /* entries that are named before their contents are known */
    GTree *taken;         /* the paths of the files that have a place */
};

/* One file that is being rewritten, and all that its map's files have in common. */
typedef struct {
    OddLaneFiles *files;
    const OddTmx *map;
    const char *root;
    GError **error;
    const char *folder; /* the map's */
    const char *entry;  /* only its folder counts */
} Holder;

static const char *const folders[] = {
    [ODD_TMX_TILESET_FILE] = "tilesets/",
    [ODD_TMX_TEMPLATE_FILE] = "templates/",
    [ODD_TMX_IMAGE_FILE] = "images/",
};

OddLaneFiles *odd_lane_files_new(OddPackBuilder *builder)
{
    OddLaneFiles *files = g_new(OddLaneFiles, 1);
    files->builder = builder;
    files->places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    files->promised = g_hash_table_new(g_str_hash, g_str_equal);
    files->taken = odd_entry_tree_new(NULL);
    return files;
}

void odd_lane_files_free(OddLaneFiles *files)
{
    g_tree_unref(files->taken);
    g_hash_table_unref(files->promised);
    g_hash_table_unref(files->places);
    g_free(files);
}

static char *wanted_entry(const Holder *holder, const OddTmxFile *file)
{
    const char *own = holder->root ? odd_path_below(holder->root, file->path) : NULL;
    if (own && odd_entry_name_is_safe(own) && !odd_entry_is_clutter(own))
        return g_strdup(own);
    g_autofree char *name = g_path_get_basename(file->path);
    char *entry = g_strconcat(folders[file->kind], name, NULL);
    if (!odd_entry_name_is_safe(entry) || odd_entry_is_clutter(entry))
        g_strcanon(entry, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "/", '_');
    return entry;
}

/* "a.png", else "a-2.png" and so on: the first that is free or, unless they are NULL, holds these
 * contents. */
static char *find_entry(const OddLaneFiles *files, const char *wanted, GBytes *contents)
{
    const char *dot = strrchr(wanted, '.');
    const char *ending = dot && !strchr(dot, '/') ? dot : "";
    int stem = (int)(strlen(wanted) - strlen(ending));
    char *entry = g_strdup(wanted);
    for (int number = 2;; number++) {
        GBytes *there = odd_pack_builder_file(files->builder, entry);
        if (there ? contents && g_bytes_equal(there, contents)
                  : !g_hash_table_contains(files->promised, entry))
            return entry;
        g_free(entry);
        entry = g_strdup_printf("%.*s-%d%s", stem, wanted, number, ending);
    }
}

static char *relink(void *data, const OddTmxFile *target);

/* What a file names is placed before it, since its own contents depend on those places. */
static const char *place(const Holder *from, const OddTmxFile *file)
{
    OddLaneFiles *files = from->files;
    g_autofree char *wanted = wanted_entry(from, file);
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, file->bytes);
    g_autofree char *key = g_strconcat(checksum, file->path, NULL);
    char *entry = NULL;
    if (g_hash_table_lookup_extended(files->places, key, NULL, (void **)&entry)) {
        /* A tileset may name a template that names it in turn. */
        if (!entry) {
            entry = find_entry(files, wanted, NULL);
            g_hash_table_insert(files->places, g_strdup(key), entry);
            g_hash_table_add(files->promised, entry);
        }
        return entry;
    }

    g_hash_table_insert(files->places, g_strdup(key), NULL);
    g_tree_insert(files->taken, g_strdup(file->path), NULL);
    Holder holder = *from;
    holder.entry = wanted;
    g_autoptr(GBytes) contents = odd_tmx_write_relinked(from->map, file, relink, &holder);
    entry = g_hash_table_lookup(files->places, key);
    if (!entry) {
        entry = find_entry(files, wanted, contents);
        g_hash_table_insert(files->places, g_strdup(key), entry);
    }
    if (!*from->error)
        odd_pack_builder_add_file(files->builder, entry, contents, from->error);
    return entry;
}

static char *relink(void *data, const OddTmxFile *target)
{
    const Holder *holder = data;
    if (*holder->error ||
        (!target->carried && !odd_path_check_links(holder->folder, target->path, holder->error)))
        return NULL;
    g_autofree char *from = g_strconcat("/", holder->entry, NULL);
    g_autofree char *folder = g_path_get_dirname(from);
    g_autofree char *to = g_strconcat("/", place(holder, target), NULL);
    return odd_tmx_relative_path(folder, to);
}

GBytes *odd_lane_files_add(OddLaneFiles *files, const OddTmx *map, const char *entry,
                           const char *root, GError **error)
{
    g_assert(map->missing->len == 0);
    GError *cause = NULL;
    g_autofree char *folder = odd_tmx_folder_of(map->name);
    Holder holder = {files, map, root, &cause, folder, entry};
    g_autoptr(GBytes) text = odd_tmx_write_relinked(map, NULL, relink, &holder);
    if (!cause)
        return g_steal_pointer(&text);
    g_propagate_prefixed_error(error, cause, "%s: ", map->name);
    return NULL;
}

bool odd_lane_files_has(const OddLaneFiles *files, const char *path)
{
    return g_tree_lookup_node(files->taken, path) != NULL;
}
