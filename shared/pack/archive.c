#include "shared/pack/archive.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/memory.h"
#include "shared/base/output.h"
#include "shared/pack/manifest.h"

#include <sys/stat.h>
#include <zip.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_file_t, zip_fclose)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(zip_source_t, zip_source_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(zip_error_t, zip_error_fini)

enum {
    DOS_EPOCH = 1 << 5 | 1, /* 1 January 1980, the date of every entry */
    COMPRESSION_LEVEL = 6,
    MODE_SHIFT = 16, /* of a Unix mode, in an entry's attributes */
};

struct OddArchive {
    zip_t *zip;
    GBytes *contents; /* that it reads from, or NULL for a file */
};

static bool refuse_damage(const char *name, zip_error_t *cause, GError **error)
{
    return odd_fail(error, ODD_ERROR_SYNTAX, _("%s: this cannot be read as a pack: %s"), name,
                    zip_error_strerror(cause));
}

static guint count_slashes(const char *name)
{
    guint count = 0;
    for (; *name; name++)
        count += *name == '/';
    return count;
}

/* The names as a pack spells them. Windows may write backslashes, and macOS accents apart from
 * their letters. */
static GPtrArray *read_names(zip_t *zip)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);
    for (zip_int64_t i = 0; i < zip_get_num_entries(zip, 0); i++) {
        const char *stored = zip_get_name(zip, i, 0);
        g_autofree char *valid = g_utf8_make_valid(stored ? stored : "", -1);
        g_ptr_array_add(names,
                        g_strdelimit(g_utf8_normalize(valid, -1, G_NORMALIZE_NFC), "\\", '/'));
    }
    return names;
}

/* The folder, with its slash, of the manifest that is nearest the top; "" if there is none. */
static char *find_root(const GPtrArray *names, const char *path, GError **error)
{
    const char *best = NULL, *rival = NULL;
    for (guint i = 0; i < names->len; i++) {
        const char *name = names->pdata[i];
        if (g_str_equal(name, ODD_MANIFEST_ENTRY))
            return g_strdup("");
        if (!g_str_has_suffix(name, "/" ODD_MANIFEST_ENTRY))
            continue;
        if (!best || count_slashes(name) < count_slashes(best)) {
            best = name;
            rival = NULL;
        } else if (count_slashes(name) == count_slashes(best)) {
            rival = name;
        }
    }
    if (!rival)
        return best ? g_strndup(best, strlen(best) - strlen(ODD_MANIFEST_ENTRY)) : g_strdup("");
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                _("%s: the zip holds two packs, “%s” and “%s”; zip one project at a time"), path,
                best, rival);
    return NULL;
}

static bool is_link(zip_t *zip, guint64 index)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> MODE_SHIFT);
}

static bool list_entry(zip_t *zip, const char *path, const char *root, const char *whole,
                       guint64 index, OddEntries *entries, GError **error)
{
    zip_stat_t status;
    if (zip_stat_index(zip, index, 0, &status) != 0)
        return refuse_damage(path, zip_get_error(zip), error);
    bool in_root = g_str_has_prefix(whole, root);
    const char *name = whole + (in_root ? strlen(root) : 0);
    if (g_str_has_suffix(whole, "/") || odd_entry_is_desktop_file(name))
        return true;
    if (!odd_entry_check_name(path, name, error))
        return false;
    if (!in_root || odd_entry_is_clutter(name))
        return true;
    if (is_link(zip, index))
        return odd_entry_refuse_link(path, name, error);
    /* libzip has converted the name unless it was UTF-8. */
    entries->has_old_names |= !g_str_equal(status.name, zip_get_name(zip, index, ZIP_FL_ENC_RAW));
    return odd_entries_add(entries, path, name, (OddEntry){status.size, index}, error);
}

/* Takes `source`, which is NULL after a failure that `cause` tells of. `contents` may be NULL. */
static OddArchive *open_source(zip_source_t *source, zip_error_t *cause, GBytes *contents,
                               const char *path, OddEntries *entries, GError **error)
{
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, cause) : NULL;
    if (!zip) {
        zip_source_free(source);
        refuse_damage(path, cause, error);
        return NULL;
    }
    g_autoptr(OddArchive) archive = g_new(OddArchive, 1);
    *archive = (OddArchive){zip, contents ? g_bytes_ref(contents) : NULL};

    g_autoptr(GPtrArray) names = read_names(zip);
    g_autofree char *root = find_root(names, path, error);
    for (guint i = 0; root && i < names->len; i++)
        if (!list_entry(zip, path, root, names->pdata[i], i, entries, error))
            return NULL;
    return root ? g_steal_pointer(&archive) : NULL;
}

OddArchive *odd_archive_open(const char *path, OddEntries *entries, GError **error)
{
    odd_file_note_input(path);
    g_auto(zip_error_t) cause;
    zip_error_init(&cause);
    return open_source(zip_source_file_create(path, 0, -1, &cause), &cause, NULL, path, entries,
                       error);
}

OddArchive *odd_archive_open_bytes(GBytes *contents, const char *path, OddEntries *entries,
                                   GError **error)
{
    gsize size;
    const void *data = g_bytes_get_data(contents, &size);
    g_auto(zip_error_t) cause;
    zip_error_init(&cause);
    return open_source(zip_source_buffer_create(data, size, 0, &cause), &cause, contents, path,
                       entries, error);
}

void odd_archive_close(OddArchive *archive)
{
    zip_discard(archive->zip);
    g_bytes_unref(archive->contents);
    g_free(archive);
}

/* `data` has room for one byte more than `size`, which shows an entry that swells. */
static bool inflate_entry(zip_t *zip, const OddEntry *entry, const char *name, char *data,
                          GError **error)
{
    g_autoptr(zip_file_t) file = zip_fopen_index(zip, entry->index, 0);
    if (!file)
        return refuse_damage(name, zip_get_error(zip), error);

    /* The checksum is compared on the read that finds the end. */
    guint64 filled = 0;
    zip_int64_t count;
    while (filled <= entry->size &&
           (count = zip_fread(file, data + filled, entry->size + 1 - filled)) != 0) {
        if (count < 0)
            return refuse_damage(name, zip_file_get_error(file), error);
        filled += count;
    }
    return filled == entry->size ||
           odd_fail(error, ODD_ERROR_SYNTAX,
                    _("%s: the entry does not unpack to the size that the pack states"), name);
}

GBytes *odd_archive_read(OddArchive *archive, const OddEntry *entry, const char *name,
                         GError **error)
{
    if (!odd_memory_require(entry->size, name, error))
        return NULL;
    g_autofree char *data = g_malloc(entry->size + 1);
    if (!inflate_entry(archive->zip, entry, name, data, error))
        return NULL;
    /* As odd_file_read() gives it. */
    data[entry->size] = '\0';
    return g_bytes_new_take(g_steal_pointer(&data), entry->size);
}

static bool add_file(zip_t *zip, const char *name, GBytes *contents)
{
    zip_source_t *source =
        zip_source_buffer(zip, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), 0);
    /* Told that a plain name is UTF-8, libzip 1.11 marks it so and 1.7 does not. */
    zip_flags_t encoding = g_str_is_ascii(name) ? ZIP_FL_ENC_GUESS : ZIP_FL_ENC_UTF_8;
    zip_int64_t index = source ? zip_file_add(zip, name, source, encoding) : -1;
    if (index < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint32_t attributes = (zip_uint32_t)(S_IFREG | 0644) << MODE_SHIFT;
    return zip_file_set_dostime(zip, index, 0, DOS_EPOCH, 0) == 0 &&
           zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, attributes) == 0 &&
           zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, COMPRESSION_LEVEL) == 0;
}

static bool refuse_writing(const char *path, zip_error_t *cause, GError **error)
{
    return odd_fail(error, ODD_ERROR_INVALID, _("%s was not written: %s"), path,
                    zip_error_strerror(cause));
}

static bool zip_into(zip_source_t *buffer, const char *path, GBytes *manifest, GTree *files,
                     GError **error)
{
    g_auto(zip_error_t) cause;
    zip_error_init(&cause);
    zip_t *zip = zip_open_from_source(buffer, ZIP_TRUNCATE, &cause);
    if (!zip)
        return refuse_writing(path, &cause, error);
    zip_source_keep(buffer);

    bool added = add_file(zip, ODD_MANIFEST_ENTRY, manifest);
    for (GTreeNode *node = g_tree_node_first(files); node && added; node = g_tree_node_next(node))
        added = add_file(zip, g_tree_node_key(node), g_tree_node_value(node));
    if (added && zip_close(zip) == 0)
        return true;
    refuse_writing(path, zip_get_error(zip), error);
    zip_discard(zip);
    return false;
}

bool odd_archive_write(const char *path, GBytes *manifest, GTree *files, GError **error)
{
    g_auto(zip_error_t) cause;
    zip_error_init(&cause);
    g_autoptr(zip_source_t) buffer = zip_source_buffer_create(NULL, 0, 0, &cause);
    if (!buffer)
        return refuse_writing(path, &cause, error);
    if (!zip_into(buffer, path, manifest, files, error))
        return false;

    zip_stat_t status;
    if (zip_source_stat(buffer, &status) != 0 || zip_source_open(buffer) != 0)
        return refuse_writing(path, zip_source_error(buffer), error);
    if (!odd_memory_require(status.size, path, error))
        return false;
    g_autofree char *data = g_malloc(status.size);
    bool whole = zip_source_read(buffer, data, status.size) == (zip_int64_t)status.size;
    zip_source_close(buffer);
    return whole ? odd_file_write(path, data, status.size, error)
                 : refuse_writing(path, zip_source_error(buffer), error);
}
