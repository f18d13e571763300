#include "shared/tmx/json-tree.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/json-reader.h"
#include "shared/base/limits.h"
#include "shared/tmx/tree.h"

#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

/* An array's items become elements, within a wrapper if there is one. A string is its "value". */
static const struct {
    const char *key, *wrapper, *element;
} lists[] = {
    {"tiles", NULL, "tile"},
    {"properties", "properties", "property"},
    {"animation", "animation", "frame"},
    {"wangsets", "wangsets", "wangset"},
    {"colors", NULL, "wangcolor"},
    {"wangtiles", NULL, "wangtile"},
    {"objects", NULL, "object"},
    /* Those of a project. */
    {"folders", NULL, "folder"},
    {"propertyTypes", NULL, "type"},
    {"members", "properties", "property"},
    {"useAs", NULL, "use"},
    {"values", NULL, "word"},
};

/* These keys become attributes of a child <image>. */
static const struct {
    const char *key, *attribute;
} image_keys[] = {
    {"image", "source"},
    {"imagewidth", "width"},
    {"imageheight", "height"},
    {"transparentcolor", "trans"},
};

static const char *const flag_shapes[] = {"point", "ellipse", "capsule", NULL};
static const char *const path_keys[] = {"image", "source", "template", NULL};

bool odd_tmx_is_json(const char *path, GBytes *text)
{
    if (odd_path_has_ending(path, ".json") || odd_path_has_ending(path, ".tsj") ||
        odd_path_has_ending(path, ".tj"))
        return true;
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, "", NULL);
    return odd_json_peek(reader) == '{';
}

/* The project's reader goes first, for its errors, which have a line, and for its limits. */
static json_object *parse(GBytes *text, const char *name, json_type type, GError **error)
{
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, NULL);
    g_autoptr(GString) clean = g_string_new(NULL);
    odd_json_copy_value(reader, clean);
    if (!odd_json_reader_finish(reader, error))
        return NULL;
    json_tokener *tokener = json_tokener_new_ex(ODD_MAX_DEPTH + 1);
    json_object *value = json_tokener_parse_ex(tokener, clean->str, -1);
    json_tokener_free(tokener);
    if (json_object_is_type(value, type))
        return value;
    json_object_put(value);
    g_set_error(error, ODD_ERROR, ODD_ERROR_SYNTAX,
                type == json_type_object ? _("%s: this is not a JSON object")
                                         : _("%s: this is not a JSON array"),
                name);
    return NULL;
}

static const char *text_of(json_object *value)
{
    return value ? json_object_get_string(value) : "";
}

static void convert(xmlNode *element, json_object *object);

/* Old files, and the values of classes, hold properties as an object. */
static void convert_members(xmlNode *element, json_object *members)
{
    xmlNode *properties = odd_tmx_insert(element, NULL, "properties");
    json_object_iter member;
    json_object_object_foreachC(members, member)
    {
        xmlNode *property = odd_tmx_insert(properties, NULL, "property");
        odd_tmx_set(property, "name", member.key);
        if (json_object_is_type(member.val, json_type_object)) {
            odd_tmx_set(property, "type", "class");
            convert_members(property, member.val);
        } else {
            odd_tmx_set(property, "value", text_of(member.val));
        }
    }
}

/* Old files hold tiles as an object too, by their ids. */
static void convert_tiles_by_id(xmlNode *element, json_object *tiles)
{
    json_object_iter member;
    json_object_object_foreachC(tiles, member)
    {
        xmlNode *tile = odd_tmx_insert(element, NULL, "tile");
        odd_tmx_set(tile, "id", member.key);
        convert(tile, member.val);
    }
}

static char *join(json_object *array)
{
    GString *text = g_string_new(NULL);
    for (size_t i = 0; i < json_object_array_length(array); i++) {
        json_object *item = json_object_array_get_idx(array, i);
        if (json_object_is_type(item, json_type_object))
            g_string_append_printf(text, "%s%s,%s", i ? " " : "",
                                   text_of(json_object_object_get(item, "x")),
                                   text_of(json_object_object_get(item, "y")));
        else
            g_string_append_printf(text, "%s%s", i ? "," : "", text_of(item));
    }
    return g_string_free(text, false);
}

static void convert_array(xmlNode *element, const char *key, json_object *array)
{
    for (guint i = 0; i < G_N_ELEMENTS(lists); i++) {
        if (!g_str_equal(key, lists[i].key))
            continue;
        if (lists[i].wrapper)
            element = odd_tmx_insert(element, NULL, lists[i].wrapper);
        for (size_t j = 0; j < json_object_array_length(array); j++)
            convert(odd_tmx_insert(element, NULL, lists[i].element),
                    json_object_array_get_idx(array, j));
        return;
    }
    g_autofree char *joined = join(array);
    if (g_str_equal(key, "polyline") || g_str_equal(key, "polygon"))
        odd_tmx_set(odd_tmx_insert(element, NULL, key), "points", joined);
    else
        odd_tmx_set(element, key, joined);
}

static void convert_scalar(xmlNode *element, const char *key, json_object *value)
{
    for (guint i = 0; i < G_N_ELEMENTS(image_keys); i++) {
        if (!g_str_equal(key, image_keys[i].key))
            continue;
        xmlNode *image = odd_tmx_child(element, "image");
        odd_tmx_set(image ? image : odd_tmx_insert(element, NULL, "image"), image_keys[i].attribute,
                    text_of(value));
        return;
    }
    if (g_strv_contains(flag_shapes, key) && json_object_get_boolean(value))
        odd_tmx_insert(element, NULL, key);
    else
        odd_tmx_set(element, key, text_of(value));
}

static void convert(xmlNode *element, json_object *object)
{
    if (json_object_is_type(object, json_type_string))
        odd_tmx_set(element, "value", text_of(object));
    if (!json_object_is_type(object, json_type_object))
        return;
    json_object_iter member;
    json_object_object_foreachC(object, member)
    {
        if (json_object_is_type(member.val, json_type_array))
            convert_array(element, member.key, member.val);
        else if (!json_object_is_type(member.val, json_type_object))
            convert_scalar(element, member.key, member.val);
        else if (g_str_equal(member.key, "properties") || g_str_equal(member.key, "value"))
            convert_members(element, member.val);
        else if (g_str_equal(member.key, "tiles"))
            convert_tiles_by_id(element, member.val);
        else
            convert(odd_tmx_insert(element, NULL, member.key), member.val);
    }
}

xmlDoc *odd_tmx_json_tree(GBytes *text, const char *name, const char *root, GError **error)
{
    g_autoptr(json_object) object = parse(text, name, json_type_object, error);
    if (!object)
        return NULL;
    xmlDoc *tree = odd_tmx_tree_new(name, root);
    convert(xmlDocGetRootElement(tree), object);
    return tree;
}

xmlDoc *odd_tmx_json_list(GBytes *text, const char *name, const char *key, GError **error)
{
    g_autoptr(json_object) array = parse(text, name, json_type_array, error);
    if (!array)
        return NULL;
    xmlDoc *tree = odd_tmx_tree_new(name, key);
    convert_array(xmlDocGetRootElement(tree), key, array);
    return tree;
}

static void relink(json_object *value, GHashTable *paths)
{
    if (json_object_is_type(value, json_type_array))
        for (size_t i = 0; i < json_object_array_length(value); i++)
            relink(json_object_array_get_idx(value, i), paths);
    if (!json_object_is_type(value, json_type_object))
        return;
    json_object_iter member;
    json_object_object_foreachC(value, member)
    {
        const char *path = g_strv_contains(path_keys, member.key)
                               ? g_hash_table_lookup(paths, text_of(member.val))
                               : NULL;
        if (path)
            json_object_set_string(member.val, path);
        else if (!g_str_equal(member.key, "properties"))
            relink(member.val, paths);
    }
}

GBytes *odd_tmx_json_relink(GBytes *text, GHashTable *paths)
{
    g_autoptr(json_object) object = parse(text, "", json_type_object, NULL);
    relink(object, paths);
    int flags = JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED | JSON_C_TO_STRING_NOSLASHESCAPE;
    char *out = g_strconcat(json_object_to_json_string_ext(object, flags), "\n", NULL);
    return g_bytes_new_take(out, strlen(out));
}
