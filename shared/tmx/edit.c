#include "shared/tmx/classes.h"
#include "shared/tmx/editing.h"
#include "shared/tmx/renumber.h"

OddTmx *odd_tmx_new(int width, int height, int tile_width, int tile_height, bool infinite)
{
    xmlDoc *tree = odd_tmx_tree_new("untitled.tmx", "map");
    xmlNode *root = xmlDocGetRootElement(tree);
    odd_tmx_set(root, "version", "1.8");
    odd_tmx_set(root, "orientation", "orthogonal");
    odd_tmx_set(root, "renderorder", "right-down");
    odd_tmx_set_number(root, "width", width);
    odd_tmx_set_number(root, "height", height);
    odd_tmx_set_number(root, "tilewidth", tile_width);
    odd_tmx_set_number(root, "tileheight", tile_height);
    odd_tmx_set_number(root, "infinite", infinite);
    odd_tmx_set_number(root, "nextlayerid", 1);
    odd_tmx_set_number(root, "nextobjectid", 1);
    g_autofree char *folder = g_canonicalize_filename(".", NULL);
    OddTmx *map = odd_tmx_around(tree, folder);
    odd_tmx_end_edit(map);
    return map;
}

OddTmx *odd_tmx_begin_trial(OddTmx *map)
{
    OddTmx *before = odd_tmx_copy(map);
    odd_tmx_replace_tree(map, xmlCopyDoc(before->document->tree, true));
    odd_tmx_end_edit(map);
    return before;
}

bool odd_tmx_end_trial(OddTmx *map, OddTmx *before, GError **error)
{
    if (odd_tmx_refresh(map, NULL, error) && odd_tmx_renumber(map, error))
        return true;
    OddTmx failed = *map;
    *map = *before;
    *before = failed;
    return false;
}

OddTmx *odd_tmx_begin_edit(OddTmx *map)
{
    bool shared = !g_atomic_ref_count_compare(&map->document->references, 1);
    return shared ? odd_tmx_begin_trial(map) : NULL;
}

void odd_tmx_end_edit(OddTmx *map)
{
    GError *error = NULL;
    odd_tmx_refresh(map, NULL, &error);
    g_assert_no_error(error);
}

OddId odd_tmx_give_fresh_id(OddTmx *map, xmlNode *element, const char *counter)
{
    xmlNode *root = odd_tmx_root(map);
    double id = g_ascii_strtod(odd_tmx_text(root, counter), NULL);
    odd_tmx_set_number(element, "id", id);
    odd_tmx_set_number(root, counter, id + 1);
    return (OddId)id;
}

const OddTmxLayer *odd_tmx_require_layer(const OddTmx *map, OddId id)
{
    const OddTmxLayer *layer = odd_tmx_layer(map, id);
    g_assert(layer);
    return layer;
}

const OddTmxObject *odd_tmx_require_object(const OddTmx *map, OddId id)
{
    const OddTmxObject *object = odd_tmx_object(map, id);
    g_assert(object);
    return object;
}

static xmlNode *element_of(const OddTmx *map, OddTmxOwner owner)
{
    if (owner.object)
        return odd_tmx_object_element(odd_tmx_require_object(map, owner.object));
    return owner.layer ? odd_tmx_layer_element(odd_tmx_require_layer(map, owner.layer))
                       : odd_tmx_root(map);
}

static void refresh_owner(OddTmx *map, OddTmxOwner owner)
{
    if (owner.object)
        odd_tmx_refresh_object(map, odd_tmx_object(map, owner.object)->layer->id,
                               element_of(map, owner));
    else if (owner.layer)
        odd_tmx_refresh_layer_properties(map, owner.layer);
    else
        odd_tmx_end_edit(map);
}

const GArray *odd_tmx_properties(const OddTmx *map, OddTmxOwner owner)
{
    if (owner.object)
        return odd_tmx_require_object(map, owner.object)->properties;
    return owner.layer ? odd_tmx_require_layer(map, owner.layer)->properties : map->properties;
}

/* The last of that very name, which is the one that counts. */
static xmlNode *find_property(const xmlNode *owner, const char *name)
{
    xmlNode *found = NULL;
    ODD_XML_EACH (list, owner, "properties")
        ODD_XML_EACH (property, list, "property")
            if (g_str_equal(odd_tmx_text(property, "name"), name))
                found = property;
    return found;
}

/* In the order of their names, as Tiled keeps them. */
static xmlNode *insert_property(xmlNode *owner, const char *name)
{
    xmlNode *list = odd_tmx_child(owner, "properties");
    if (!list)
        list = odd_tmx_insert(owner, owner->children, "properties");
    xmlNode *next = odd_tmx_child(list, "property");
    while (next && strcmp(odd_tmx_text(next, "name"), name) < 0)
        next = odd_xml_find(next->next, "property");
    xmlNode *property = odd_tmx_insert(list, next, "property");
    odd_tmx_set(property, "name", name);
    return property;
}

xmlNode *odd_tmx_put_property(xmlNode *owner, const char *name, OddTmxType type, const char *value)
{
    xmlNode *property = find_property(owner, name);
    if (!property)
        property = insert_property(owner, name);
    const char *old_type = odd_tmx_text(property, "type");
    if (!g_str_equal(*old_type ? old_type : "string", odd_tmx_type_names[type])) {
        odd_tmx_set(property, "type", type == ODD_TMX_STRING ? NULL : odd_tmx_type_names[type]);
        odd_tmx_set(property, "propertytype", NULL);
    }
    while (property->children)
        odd_tmx_delete(property->children);
    bool has_lines = strchr(value, '\n');
    odd_tmx_set(property, "value", has_lines ? NULL : value);
    if (has_lines)
        odd_tmx_append_text(property, value);
    return property;
}

void odd_tmx_set_property(OddTmx *map, OddTmxOwner owner, const char *name, OddTmxType type,
                          const char *value)
{
    g_assert(type < ODD_TMX_CLASS);
    const OddTmxProperty *old = odd_tmx_property(odd_tmx_properties(map, owner), name);
    g_autofree char *spelling = g_strdup(old ? old->name : name);
    g_autofree char *custom_type = g_strdup(old && type == ODD_TMX_STRING ? old->custom_type : "");
    g_autofree char *word = odd_tmx_store_word(map, custom_type, value, &type);
    g_autofree char *own_value = g_strdup(word ? word : value);
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    xmlNode *property = odd_tmx_put_property(element_of(map, owner), spelling, type, own_value);
    if (word)
        odd_tmx_set(property, "propertytype", custom_type);
    refresh_owner(map, owner);
}

void odd_tmx_remove_property(OddTmx *map, OddTmxOwner owner, const char *name)
{
    const OddTmxProperty *old = odd_tmx_property(odd_tmx_properties(map, owner), name);
    if (!old || old->inherited)
        return;
    g_autofree char *spelling = g_strdup(old->name);
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    for (xmlNode *property; (property = find_property(element_of(map, owner), spelling));) {
        xmlNode *list = property->parent;
        odd_tmx_delete(property);
        if (!list->children)
            odd_tmx_delete(list);
    }
    refresh_owner(map, owner);
}
