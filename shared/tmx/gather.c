#include "shared/tmx/gather.h"

#include "shared/base/i18n.h"
#include "shared/tmx/document.h"
#include "shared/tmx/relink.h"

typedef struct {
    const OddTmx *map;
    GHashTable *names; /* by OddTmxFile */
    GHashTable *files; /* the other way round; it owns the names */
} Gathering;

static char *checksum_of(const GPtrArray *files)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    for (guint i = 0; i < files->len; i++) {
        GBytes *bytes = ((const OddTmxFile *)files->pdata[i])->bytes;
        if (bytes)
            g_checksum_update(checksum, g_bytes_get_data(bytes, NULL),
                              (gssize)g_bytes_get_size(bytes));
    }
    return g_strndup(g_checksum_get_string(checksum), 8);
}

static void name_file(Gathering *gathering, OddTmxFile *file, const char *checksum)
{
    g_autofree char *base = g_path_get_basename(file->path);
    const char *dot = strrchr(base, '.'), *ending = dot ? dot : "";
    int stem = (int)(strlen(base) - strlen(ending));
    char *name = g_strdup_printf("%.*s-%s%s", stem, base, checksum, ending);
    for (int number = 2; g_hash_table_contains(gathering->files, name); number++) {
        g_free(name);
        name = g_strdup_printf("%.*s-%s-%d%s", stem, base, checksum, number, ending);
    }
    g_hash_table_insert(gathering->files, name, file);
    g_hash_table_insert(gathering->names, file, name);
}

static char *relink(void *data, const OddTmxFile *target)
{
    return g_strdup(g_hash_table_lookup(((Gathering *)data)->names, target));
}

static GBytes *read_gathered(void *data, const char *path, gsize limit, GError **error)
{
    Gathering *gathering = data;
    g_autofree char *name = g_path_get_basename(path);
    const OddTmxFile *file = g_hash_table_lookup(gathering->files, name);
    if (file)
        return odd_tmx_write_relinked(gathering->map, file, relink, gathering);
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_NOENT, _("%s did not come with the map"), name);
    return NULL;
}

OddTmx *odd_tmx_gather(const OddTmx *map, GError **error)
{
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) by_name = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Gathering gathering = {map, names, by_name};
    const GPtrArray *files = map->document->view->files;
    g_autofree char *checksum = checksum_of(files);
    for (guint i = 0; i < files->len; i++)
        if (((const OddTmxFile *)files->pdata[i])->bytes)
            name_file(&gathering, files->pdata[i], checksum);

    g_autoptr(GBytes) text = odd_tmx_write_relinked(map, NULL, relink, &gathering);
    OddTmx *own = odd_tmx_read(text, map->name, &(OddTmxSource){read_gathered, &gathering}, error);
    for (guint i = 0; own && i < own->document->view->files->len; i++) {
        OddTmxFile *file = own->document->view->files->pdata[i];
        file->carried = file->bytes;
    }
    return own;
}
