#include "shared/pack/manifest.h"

#include "shared/base/array.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/base/record.h"
#include "shared/pack/entry.h"
#include "shared/pack/pack.h"
#include "shared/town/town-file.h"

const char *const odd_map_kind_names[] = {"town", "lanes", NULL};

static const OddField map_fields[] = {
    ODD_FIELD(OddPackMap, name, TEXT, .optional = false),
    ODD_FIELD(OddPackMap, kind, CHOICE, .choices = odd_map_kind_names),
    ODD_FIELD(OddPackMap, path, TEXT, .optional = false),
    ODD_FIELD(OddPackMap, title, TEXT, .optional = true),
    ODD_FIELD(OddPackMap, description, TEXT, .optional = true),
    ODD_FIELD(OddPackMap, opponent, TEXT, .optional = true),
    ODD_FIELD(OddPackMap, properties, JSON, .optional = true),
    ODD_FIELD(OddPackMap, unknown, UNKNOWN, .optional = true),
};

static void clear_map(void *map)
{
    odd_record_clear(map_fields, map);
}

static void check_map(OddJsonReader *reader, const OddManifest *manifest, const OddPackMap *map)
{
    if (!*map->name)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("a map needs a name"));
    if (odd_manifest_find(manifest, map->name) != map)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("two maps are called “%s”"), map->name);
    if (!odd_entry_name_is_safe(map->path))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("“%s” is not a plain path within the pack"),
                      map->path);
}

static void read_maps(OddJsonReader *reader, void *data)
{
    OddManifest *manifest = data;
    GArray *maps = manifest->maps;
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        if (maps->len == ODD_MAX_PACK_ENTRIES)
            odd_json_fail(reader, ODD_ERROR_LIMIT, _("the pack is past the limit of %d entries"),
                          ODD_MAX_PACK_ENTRIES);
        g_array_set_size(maps, maps->len + 1);
        OddPackMap *map = &g_array_index(maps, OddPackMap, maps->len - 1);
        odd_record_read(reader, map_fields, map);
        if (odd_json_reader_ok(reader))
            check_map(reader, manifest, map);
    }
    if (maps->len == 0)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("a pack needs at least one map"));
}

static void read_format(OddJsonReader *reader, void *manifest)
{
    if (!g_str_equal(odd_json_read_string(reader), ODD_PACK_FORMAT))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("the file's format is not “%s”"),
                      ODD_PACK_FORMAT);
}

static const OddField manifest_fields[] = {
    {"format", ODD_FIELD_CUSTOM, .read = read_format},
    ODD_FIELD(OddManifest, version, INT, .min = 1, .max = ODD_PACK_VERSION),
    ODD_FIELD(OddManifest, name, TEXT, .optional = false),
    {"maps", ODD_FIELD_CUSTOM, .read = read_maps},
    ODD_FIELD(OddManifest, properties, JSON, .optional = true),
    ODD_FIELD(OddManifest, unknown, UNKNOWN, .optional = true),
};

OddManifest *odd_manifest_new(const char *name)
{
    OddManifest *manifest = g_new0(OddManifest, 1);
    manifest->version = ODD_PACK_VERSION;
    manifest->name = g_strdup(name);
    manifest->maps = g_array_new(false, true, sizeof(OddPackMap));
    g_array_set_clear_func(manifest->maps, clear_map);
    return manifest;
}

void odd_manifest_free(OddManifest *manifest)
{
    if (!manifest)
        return;
    odd_record_clear(manifest_fields, manifest);
    g_array_unref(manifest->maps);
    g_free(manifest);
}

static char *acquire(char *text)
{
    return text ? g_ref_string_acquire(text) : NULL;
}

void odd_manifest_add(OddManifest *manifest, const OddPackMap *map)
{
    OddPackMap copy = {
        .name = g_strdup(map->name),
        .kind = map->kind,
        .path = g_strdup(map->path),
        .title = g_strdup(map->title),
        .description = g_strdup(map->description),
        .opponent = g_strdup(map->opponent),
        .properties = acquire(map->properties),
        .unknown = acquire(map->unknown),
    };
    g_array_append_val(manifest->maps, copy);
}

void odd_manifest_adopt(OddManifest *manifest, const OddManifest *other)
{
    if (!manifest->name)
        manifest->name = g_strdup(other->name);
    if (!manifest->properties)
        manifest->properties = acquire(other->properties);
    if (!manifest->unknown)
        manifest->unknown = acquire(other->unknown);
}

const OddPackMap *odd_manifest_find(const OddManifest *manifest, const char *name)
{
    ODD_EACH (const OddPackMap, map, manifest->maps)
        if (g_str_equal(map->name, name))
            return map;
    return NULL;
}

OddManifest *odd_manifest_read(GBytes *text, const char *name, GPtrArray *warnings, GError **error)
{
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, warnings);
    g_autoptr(OddManifest) manifest = odd_manifest_new(NULL);
    odd_record_read(reader, manifest_fields, manifest);
    if (!odd_json_reader_ok(reader))
        odd_json_check_format(reader, ODD_PACK_FORMAT, ODD_PACK_VERSION);
    return odd_json_reader_finish(reader, error) ? g_steal_pointer(&manifest) : NULL;
}

static void begin_member(GString *out, const char *key)
{
    odd_json_new_line(out, 1);
    odd_json_key(out, key);
}

GBytes *odd_manifest_write(const OddManifest *manifest)
{
    GString *out = g_string_new(NULL);
    odd_json_open(out, '{');
    begin_member(out, "format");
    odd_json_string(out, ODD_PACK_FORMAT);
    begin_member(out, "version");
    odd_json_int(out, manifest->version);
    begin_member(out, "name");
    odd_json_string(out, manifest->name);

    begin_member(out, "maps");
    odd_json_open(out, '[');
    ODD_EACH (const OddPackMap, map, manifest->maps) {
        odd_json_new_line(out, 2);
        odd_record_write(out, map_fields, map);
    }
    odd_json_close_on_new_line(out, ']', 1);

    if (manifest->properties) {
        begin_member(out, "properties");
        odd_json_raw(out, manifest->properties);
    }
    if (manifest->unknown) {
        odd_json_new_line(out, 1);
        odd_json_raw(out, manifest->unknown);
    }
    odd_json_close_on_new_line(out, '}', 0);
    g_string_append_c(out, '\n');
    return g_string_free_to_bytes(out);
}

char *odd_map_entry(const char *name, OddMapKind kind)
{
    return g_strconcat("maps/", name, kind == ODD_MAP_LANES ? ODD_LANES_ENDING : ODD_TOWN_ENDING,
                       NULL);
}

char *odd_name_from_path(const char *path)
{
    static const char *const endings[] = {ODD_TOWN_ENDING, ODD_LANES_ENDING, ODD_PACK_ENDING,
                                          ".json"};
    g_autofree char *base = g_path_get_basename(path);
    for (guint i = 0; i < G_N_ELEMENTS(endings); i++) {
        if (odd_path_has_ending(base, endings[i]) && strlen(base) > strlen(endings[i])) {
            base[strlen(base) - strlen(endings[i])] = '\0';
            break;
        }
    }
    return g_utf8_make_valid(base, -1);
}

/* po/update puts the examples' texts into the catalogues. */
const char *odd_pack_text(const char *text)
{
    return g_dpgettext2(GETTEXT_PACKAGE, "example", text);
}
