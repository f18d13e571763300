#include "shared/rules/model-files.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/json-reader.h"
#include "shared/base/limits.h"

/* Stands for the rules folder while paths are resolved. */
#define ROOT "/rules/"

struct OddModelFiles {
    const OddRuleSet *set;
    const char *name;  /* interned */
    GHashTable *found; /* OddRuleFile, by key_of() */
};

/* An absolute path, which is below ROOT unless it leaves the rules folder. */
static char *resolve(const char *referrer, const char *reference)
{
    g_autofree char *file = g_strconcat(ROOT, referrer, NULL);
    g_autofree char *folder = g_path_get_dirname(file);
    g_autofree char *slashed = g_strdelimit(g_strdup(reference), "\\", '/');
    return g_canonicalize_filename(slashed, folder);
}

static char *key_of(const OddModelFiles *files, const char *reference)
{
    return resolve(files->name, reference);
}

const OddRuleFile *odd_model_files_find(const OddModelFiles *files, const char *reference)
{
    g_autofree char *key = key_of(files, reference);
    return g_hash_table_lookup(files->found, key);
}

/* Takes the file at a resolved `path`. */
static const OddRuleFile *take(OddModelFiles *files, const char *reference, const char *path,
                               GError **error)
{
    if (!g_str_has_prefix(path, ROOT)) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("“%s” is outside the rules folder"),
                    reference);
        return NULL;
    }
    const OddRuleFile *file = odd_rule_set_asset(files->set, path + strlen(ROOT), error);
    if (file)
        g_hash_table_insert(files->found, key_of(files, reference), (void *)file);
    return file;
}

/* ---- OBJ ---- */

typedef bool Follow(OddModelFiles *files, const char *referrer, const char *argument,
                    GError **error);

/* Follows what comes after `keyword` on each line that starts with it. */
static bool follow_lines(OddModelFiles *files, const char *name, const OddRuleFile *file,
                         const char *keyword, Follow *follow, GError **error)
{
    gsize size = 0, length = strlen(keyword);
    const char *data = g_bytes_get_data(file->text, &size);
    g_autofree char *text = g_utf8_make_valid(size ? data : "", (gssize)size);
    char *rest = text;
    for (int number = 1; rest; number++) {
        char *line = g_strstrip(strsep(&rest, "\n"));
        if (g_ascii_strncasecmp(line, keyword, length) == 0 && g_ascii_isspace(line[length]) &&
            !follow(files, name, g_strchug(line + length), error)) {
            g_prefix_error(error, "%s:%d: ", file->source, number);
            return false;
        }
    }
    return true;
}

static bool follow_texture(OddModelFiles *files, const char *referrer, const char *argument,
                           GError **error)
{
    const char *last_space = strrchr(argument, ' ');
    bool has_options = argument[0] == '-' && last_space;
    const char *reference = has_options ? last_space + 1 : argument;
    g_autofree char *path = resolve(referrer, reference);
    return take(files, reference, path, error);
}

static bool follow_materials(OddModelFiles *files, const char *referrer, const char *reference,
                             GError **error)
{
    if (odd_model_files_find(files, reference))
        return true;
    g_autofree char *path = resolve(referrer, reference);
    const OddRuleFile *file = take(files, reference, path, error);
    return file && follow_lines(files, path + strlen(ROOT), file, "map_Kd", follow_texture, error);
}

static bool gather_obj(OddModelFiles *files, const OddRuleFile *model, GError **error)
{
    return follow_lines(files, files->name, model, "mtllib", follow_materials, error);
}

/* ---- glTF ---- */

typedef struct {
    OddModelFiles *files;
    OddJsonReader *reader;
    bool has_version;
    bool has_parent[ODD_MAX_MODEL_NODES];
} Gltf;

static void read_version(Gltf *gltf)
{
    gltf->has_version = g_str_has_prefix(odd_json_read_string(gltf->reader), "2.");
}

static void read_uri(Gltf *gltf)
{
    const char *uri = odd_json_read_string(gltf->reader);
    if (g_str_has_prefix(uri, "data:"))
        return;
    g_autofree char *plain = g_uri_unescape_string(uri, NULL);
    g_autofree char *path = resolve(gltf->files->name, plain ? plain : uri);
    g_autoptr(GError) error = NULL;
    if (!take(gltf->files, uri, path, &error))
        odd_json_fail(gltf->reader, ODD_ERROR_INVALID, "%s", error->message);
}

/* Assimp copies a node for each of its parents, so a few could become billions. */
static void read_children(Gltf *gltf)
{
    odd_json_enter_array(gltf->reader);
    while (odd_json_next_element(gltf->reader)) {
        int child = (int)odd_json_read_int(gltf->reader, 0, ODD_MAX_MODEL_NODES - 1);
        if (gltf->has_parent[child])
            odd_json_fail(gltf->reader, ODD_ERROR_INVALID, _("node %d has a parent already"),
                          child);
        gltf->has_parent[child] = true;
    }
}

static void read_count(Gltf *gltf)
{
    odd_json_read_int(gltf->reader, 0, ODD_MAX_MODEL_ELEMENTS);
}

typedef struct {
    const char *section, *key;
    void (*read)(Gltf *gltf);
} Member;

static const Member members[] = {
    {"asset", "version", read_version}, {"buffers", "uri", read_uri},
    {"images", "uri", read_uri},        {"nodes", "children", read_children},
    {"accessors", "count", read_count}, {0},
};

static void skip_value(OddJsonReader *reader)
{
    g_autoptr(GString) value = g_string_new(NULL);
    odd_json_copy_value(reader, value);
}

/* An object, or an array of them. */
static void read_section(Gltf *gltf, const Member *member)
{
    OddJsonReader *reader = gltf->reader;
    if (odd_json_peek(reader) == '[') {
        odd_json_enter_array(reader);
        while (odd_json_next_element(reader))
            read_section(gltf, member);
        return;
    }
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        if (g_str_equal(key, member->key))
            member->read(gltf);
        else
            skip_value(reader);
    }
}

static bool gather_json(OddModelFiles *files, GBytes *text, const char *source, GError **error)
{
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, source, NULL);
    Gltf gltf = {files, reader};
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        const Member *member = members;
        while (member->section && !g_str_equal(member->section, key))
            member++;
        if (member->section)
            read_section(&gltf, member);
        else
            skip_value(reader);
    }
    return odd_json_reader_finish(reader, error) &&
           (gltf.has_version ||
            odd_fail(error, ODD_ERROR_INVALID, _("%s: this is not version 2 of glTF"), source));
}

static bool gather_gltf(OddModelFiles *files, const OddRuleFile *model, GError **error)
{
    return gather_json(files, model->text, model->source, error);
}

static bool gather_glb(OddModelFiles *files, const OddRuleFile *model, GError **error)
{
    struct {
        char magic[4];
        guint32 version, size, json_size;
        char json_magic[4];
    } head = {0};
    gsize size = 0;
    const void *data = g_bytes_get_data(model->text, &size);
    if (size >= sizeof head)
        memcpy(&head, data, sizeof head);
    if (memcmp(head.magic, "glTF", 4) != 0 || GUINT32_FROM_LE(head.version) != 2 ||
        memcmp(head.json_magic, "JSON", 4) != 0 || GUINT32_FROM_LE(head.size) > size ||
        GUINT32_FROM_LE(head.json_size) > size - sizeof head)
        return odd_fail(error, ODD_ERROR_SYNTAX, _("%s: this is not a whole binary glTF 2 file"),
                        model->source);
    g_autoptr(GBytes) json =
        g_bytes_new_from_bytes(model->text, sizeof head, GUINT32_FROM_LE(head.json_size));
    return gather_json(files, json, model->source, error);
}

/* ---- Any model ---- */

typedef struct {
    const char *ending;
    bool (*gather)(OddModelFiles *files, const OddRuleFile *model, GError **error);
} Format;

static const Format formats[] = {
    {".gltf", gather_gltf}, {".glb", gather_glb}, {".obj", gather_obj}, {0}};

OddModelFiles *odd_model_files_gather(const OddRuleSet *set, const char *name, GError **error)
{
    const Format *format = formats;
    while (format->ending && !odd_path_has_ending(name, format->ending))
        format++;
    if (!format->ending) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                    _("“%s” does not end in .gltf, .glb or .obj"), name);
        return NULL;
    }
    const OddRuleFile *model = odd_rule_set_asset(set, name, error);
    if (!model)
        return NULL;
    g_autoptr(OddModelFiles) files = g_new(OddModelFiles, 1);
    *files = (OddModelFiles){set, g_intern_string(name),
                             g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_hash_table_insert(files->found, g_strconcat(ROOT, name, NULL), (void *)model);
    return format->gather(files, model, error) ? g_steal_pointer(&files) : NULL;
}

void odd_model_files_free(OddModelFiles *files)
{
    g_hash_table_unref(files->found);
    g_free(files);
}
