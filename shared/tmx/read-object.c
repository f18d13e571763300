#include "shared/base/i18n.h"
#include "shared/base/parse.h"
#include "shared/base/trig.h"
#include "shared/tmx/classes.h"

const char *const odd_tmx_shape_elements[] = {
    "", "point", "ellipse", "capsule", "polygon", "polyline", "text", "", NULL,
};

/* An object's element, and that of its template or NULL. */
typedef struct {
    const xmlNode *own, *template;
} Sources;

OddTransform odd_tmx_object_frame(const OddTmxObject *object)
{
    OddVec x_axis = {odd_cos(object->rotation), odd_sin(object->rotation)};
    return (OddTransform){x_axis, odd_vec_right(x_axis), object->at};
}

xmlNode *odd_tmx_shape_element(const xmlNode *object)
{
    xmlNode *last = NULL;
    ODD_TMX_EACH_CHILD (child, object)
        if (g_strv_contains(odd_tmx_shape_elements, (const char *)child->name))
            last = child;
    return last;
}

/* The element that decides an attribute. */
static const xmlNode *giver(Sources sources, const char *attribute)
{
    return *odd_tmx_text(sources.own, attribute) ? sources.own : sources.template;
}

static bool parse_point(char *text, OddVec *point)
{
    char *comma = strchr(text, ',');
    if (!comma)
        return false;
    g_autofree char *x = g_strndup(text, comma - text);
    return odd_tmx_parse_number(x, &point->x) && odd_tmx_parse_number(comma + 1, &point->y) &&
           fabs(point->x) <= ODD_TMX_FAR && fabs(point->y) <= ODD_TMX_FAR;
}

static void read_points(OddTmxReader *reader, const xmlNode *element, OddTmxObject *object)
{
    const char *text = odd_tmx_text(element, "points");
    g_auto(GStrv) pairs = g_strsplit_set(text, " \t\r\n", -1);
    OddVec *points = odd_tmx_alloc(reader, sizeof *points * g_strv_length(pairs));
    object->points = points;
    OddTransform frame = odd_tmx_object_frame(object);
    for (char **pair = pairs; *pair; pair++) {
        OddVec point;
        if (parse_point(*pair, &point))
            points[object->n_points++] = odd_transform_point(&frame, point);
        else if (**pair)
            odd_tmx_note_fault(reader, element, "points", _("points such as 1.5,-2"));
    }
}

/* A template counts its tile in a tileset of its own, which the map may or may not have too. */
static void read_template_tile(OddTmxReader *reader, const xmlNode *template, OddTmxObject *object)
{
    guint32 gid = object->gid & ~ODD_TMX_FLAGS;
    object->gid &= ODD_TMX_FLAGS;
    xmlNode *element = odd_tmx_child(template->parent, "tileset");
    if (!element)
        return;
    OddTmxTileset *tileset = g_hash_table_lookup(reader->view->template_tilesets, element);
    if (!tileset) {
        const char **fault = g_steal_pointer(&reader->fault);
        tileset = odd_tmx_read_tileset(reader, element);
        reader->fault = fault;
        g_hash_table_insert(reader->view->template_tilesets, element, tileset);
    }
    if (gid < tileset->first_gid)
        return;
    object->tile = odd_tmx_tileset_tile(tileset, gid - tileset->first_gid);
    for (guint i = 0; tileset->path && i < reader->map->tilesets->len; i++) {
        const OddTmxTileset *own = odd_tmx_tileset_at(reader->map, i);
        if (g_strcmp0(own->path, tileset->path) == 0) {
            object->tile = odd_tmx_tileset_tile(own, object->tile.id);
            object->gid |= own->first_gid + object->tile.id;
            return;
        }
    }
}

static void read_shape(OddTmxReader *reader, Sources sources, OddTmxObject *object)
{
    guint32 own_gid = odd_tmx_int(reader, sources.own, "gid", 0, G_MAXUINT32, 0);
    object->gid =
        own_gid ? own_gid : odd_tmx_int(reader, sources.template, "gid", 0, G_MAXUINT32, 0);
    if (object->gid & ~ODD_TMX_FLAGS) {
        object->shape = ODD_TMX_TILE;
        if (!sources.template || own_gid)
            object->tile = odd_tmx_tile(reader->map, object->gid);
        else
            read_template_tile(reader, sources.template, object);
        return;
    }
    const xmlNode *shape = odd_tmx_shape_element(sources.own);
    shape = shape ? shape : odd_tmx_shape_element(sources.template);
    if (shape)
        object->shape = odd_choice_index(odd_tmx_shape_elements, (const char *)shape->name);
    if (object->shape == ODD_TMX_POLYGON || object->shape == ODD_TMX_POLYLINE)
        read_points(reader, shape, object);
}

static void read_size(OddTmxReader *reader, Sources sources, OddTmxObject *object)
{
    /* As in Tiled, only a whole size goes before the template's. */
    OddVec size = odd_tmx_vec(reader, sources.own, "width", "height", odd_vec(0, 0));
    if (sources.template && (size.x <= 0 || size.y <= 0))
        size = odd_tmx_vec(reader, sources.template, "width", "height", odd_vec(0, 0));
    object->size = odd_vec(size.x != 0 ? size.x : object->tile.rect.width,
                           size.y != 0 ? size.y : object->tile.rect.height);

    OddVec anchor = {0, object->shape == ODD_TMX_TILE};
    if (object->tile.tileset)
        anchor = object->tile.tileset->anchor;
    if (object->shape == ODD_TMX_POINT)
        anchor = odd_vec(0.5, 0.5);
    OddTransform frame = odd_tmx_object_frame(object);
    object->centre = odd_transform_point(
        &frame, odd_vec((0.5 - anchor.x) * object->size.x, (0.5 - anchor.y) * object->size.y));
}

static void read_meaning(OddTmxReader *reader, Sources sources, OddTmxObject *object)
{
    object->name = odd_tmx_text(giver(sources, "name"), "name");
    object->type = odd_tmx_type_of(*odd_tmx_type_of(sources.own) ? sources.own : sources.template);
    object->properties = odd_tmx_read_properties(reader, sources.own);
    if (sources.template)
        odd_tmx_inherit_properties(object->properties,
                                   odd_tmx_read_properties(reader, sources.template));
    const OddTmxTile *tile = object->tile.tile;
    if (tile) {
        object->type = *object->type ? object->type : tile->type;
        odd_tmx_inherit_properties(object->properties, tile->properties);
    }
    odd_tmx_add_defaults(reader, object->properties, object->type, "object");
    if (tile && object->type == tile->type)
        odd_tmx_add_defaults(reader, object->properties, tile->type, "tile");
}

void odd_tmx_read_object(OddTmxReader *reader, const OddTmxLayer *layer, xmlNode *element)
{
    if (reader->error)
        return;
    const OddTmxFile *file = odd_tmx_need(reader, element, "template", ODD_TMX_TEMPLATE_FILE);
    Sources sources = {element};
    if (file && file->tree)
        sources.template = odd_tmx_child(xmlDocGetRootElement(file->tree), "object");

    OddTmxObject object = {(OddId)odd_tmx_int(reader, element, "id", 1, G_MAXINT32, 0)};
    object.layer = layer;
    object.hidden = !odd_tmx_flag(reader, giver(sources, "visible"), "visible", true);
    object.fault = layer->fault;
    reader->fault = &object.fault;
    object.at =
        odd_vec_add(layer->look.offset, odd_tmx_vec(reader, element, "x", "y", odd_vec(0, 0)));
    object.rotation = odd_tmx_number(reader, giver(sources, "rotation"), "rotation", 0);
    read_shape(reader, sources, &object);
    read_size(reader, sources, &object);
    reader->fault = NULL;
    read_meaning(reader, sources, &object);
    if (reader->error)
        return;

    OddTmxObjectEntry *entry =
        g_hash_table_lookup(reader->view->objects, GINT_TO_POINTER(object.id));
    if (!entry) {
        entry = odd_tmx_alloc(reader, sizeof *entry);
        g_hash_table_insert(reader->view->objects, GINT_TO_POINTER(object.id), entry);
        g_ptr_array_add(layer->objects, entry);
    }
    *entry = (OddTmxObjectEntry){object, element};
}

void odd_tmx_refresh_object(OddTmx *map, OddId layer, xmlNode *element)
{
    OddTmxReader reader = {map, map->document->view};
    odd_tmx_read_object(&reader, odd_tmx_layer(map, layer), element);
    g_assert_no_error(reader.error);
}
