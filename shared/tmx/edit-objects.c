#include "shared/tmx/editing.h"

/* Less than what a file's numbers can tell apart. */
#define SAME 5e-7

static bool differs(OddVec a, OddVec b)
{
    return fabs(a.x - b.x) > SAME || fabs(a.y - b.y) > SAME;
}

static bool is_line(const OddTmxObject *object)
{
    return object->shape == ODD_TMX_POLYGON || object->shape == ODD_TMX_POLYLINE;
}

static char *format_points(const OddTmxObject *object)
{
    OddTransform frame = odd_tmx_object_frame(object);
    OddTransform inverse = odd_transform_invert(&frame);
    GString *text = g_string_new(NULL);
    for (guint i = 0; is_line(object) && i < object->n_points; i++) {
        OddVec point = odd_transform_point(&inverse, object->points[i]);
        g_string_append(text, i ? " " : "");
        odd_tmx_append_number(text, point.x);
        g_string_append_c(text, ',');
        odd_tmx_append_number(text, point.y);
    }
    return g_string_free(text, false);
}

static void put_words(xmlNode *element, const OddTmxObject *old, const OddTmxObject *object)
{
    /* Either may be the text of the other's attribute. */
    g_autofree char *name = g_strdup(object->name ? object->name : "");
    g_autofree char *type = g_strdup(object->type ? object->type : "");
    if (!g_str_equal(name, old->name))
        odd_tmx_set(element, "name", *name ? name : NULL);
    if (!g_str_equal(type, old->type)) {
        odd_tmx_set(element, "type", *type ? type : NULL);
        odd_tmx_set(element, "class", NULL);
    }
}

void odd_tmx_put_place(xmlNode *element, OddVec at, const OddTmxLayer *layer)
{
    odd_tmx_set_number(element, "x", at.x - layer->look.offset.x);
    odd_tmx_set_number(element, "y", at.y - layer->look.offset.y);
}

static void put_shape(xmlNode *element, const OddTmxObject *old, const OddTmxObject *object)
{
    g_autofree char *old_points = format_points(old);
    g_autofree char *points = format_points(object);
    if (object->shape == old->shape && g_str_equal(points, old_points))
        return;
    xmlNode *shape = odd_tmx_shape_element(element);
    if (shape && object->shape != old->shape)
        odd_tmx_delete(g_steal_pointer(&shape));
    const char *name = odd_tmx_shape_elements[object->shape];
    if (!shape && *name)
        shape = odd_tmx_insert(element, NULL, name);
    if (is_line(object))
        odd_tmx_set(shape, "points", points);
}

/* Tiled leaves a default out, unless it has to override a template. */
static void put_number(xmlNode *element, const char *name, double value, double usual)
{
    if (value == usual && !odd_xml_attribute(element, "template"))
        odd_tmx_set(element, name, NULL);
    else
        odd_tmx_set_number(element, name, value);
}

static void put_changes(xmlNode *element, const OddTmxObject *old, const OddTmxObject *object)
{
    put_words(element, old, object);
    guint32 gid = object->shape == ODD_TMX_TILE ? object->gid : 0;
    if (gid != old->gid)
        put_number(element, "gid", gid, 0);
    if (differs(object->at, old->at) || !odd_xml_attribute(element, "x"))
        odd_tmx_put_place(element, object->at, old->layer);
    if (differs(object->size, old->size)) {
        put_number(element, "width", object->size.x, 0);
        put_number(element, "height", object->size.y, 0);
    }
    if (object->rotation != old->rotation)
        put_number(element, "rotation", object->rotation, 0);
    if (object->hidden != old->hidden)
        put_number(element, "visible", !object->hidden, 1);
    put_shape(element, old, object);
}

static const OddTmxLayer *require_object_layer(const OddTmx *map, OddId id)
{
    const OddTmxLayer *layer = odd_tmx_require_layer(map, id);
    g_assert(layer->kind == ODD_TMX_OBJECT_LAYER);
    return layer;
}

OddId odd_tmx_add_object(OddTmx *map, OddId layer, const OddTmxObject *object)
{
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    OddTmxObject blank = {.name = "", .type = "", .layer = require_object_layer(map, layer)};
    OddTmxObject placed = *object;
    if (is_line(object) && object->n_points > 0)
        placed.at = object->points[0];
    xmlNode *element = odd_tmx_insert(odd_tmx_layer_element(blank.layer), NULL, "object");
    OddId id = odd_tmx_give_fresh_id(map, element, "nextobjectid");
    put_changes(element, &blank, &placed);
    odd_tmx_refresh_object(map, layer, element);
    return id;
}

void odd_tmx_change_object(OddTmx *map, const OddTmxObject *object)
{
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    const OddTmxObject *old = odd_tmx_require_object(map, object->id);
    put_changes(odd_tmx_object_element(old), old, object);
    odd_tmx_refresh_object(map, old->layer->id, odd_tmx_object_element(old));
}

OddId odd_tmx_duplicate_object(OddTmx *map, OddId object)
{
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    const OddTmxObject *original = odd_tmx_require_object(map, object);
    xmlNode *element = odd_tmx_object_element(original);
    xmlNode *copy = xmlAddChild(element->parent, xmlDocCopyNode(element, element->doc, 1));
    OddId id = odd_tmx_give_fresh_id(map, copy, "nextobjectid");
    odd_tmx_refresh_object(map, original->layer->id, copy);
    return id;
}

/* Takes it out of the view and the tree, and returns its element. */
static xmlNode *detach(OddTmx *map, const OddTmxObject *object)
{
    g_ptr_array_remove(object->layer->objects, (void *)object);
    g_hash_table_remove(map->document->view->objects, GINT_TO_POINTER(object->id));
    xmlNode *element = odd_tmx_object_element(object);
    xmlUnlinkNode(element);
    return element;
}

void odd_tmx_move_object(OddTmx *map, OddId object, OddId layer)
{
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    const OddTmxObject *moved = odd_tmx_require_object(map, object);
    const OddTmxLayer *target = require_object_layer(map, layer);
    xmlNode *element = xmlAddChild(odd_tmx_layer_element(target), detach(map, moved));
    if (differs(moved->layer->look.offset, target->look.offset))
        odd_tmx_put_place(element, moved->at, target);
    odd_tmx_refresh_object(map, layer, element);
}

void odd_tmx_remove_object(OddTmx *map, OddId object)
{
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    xmlNode *element = detach(map, odd_tmx_require_object(map, object));
    /* It may have been the last to need a file that is missing. */
    bool may_mend = odd_xml_attribute(element, "template") && map->missing->len > 0;
    xmlFreeNode(element);
    if (may_mend)
        odd_tmx_end_edit(map);
}
