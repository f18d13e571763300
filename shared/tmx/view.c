#include "shared/base/i18n.h"
#include "shared/base/parse.h"
#include "shared/tmx/classes.h"
#include "shared/tmx/codec.h"
#include "shared/tmx/links.h"

enum {
    DEFAULT_TILE_SIDE = 32,
    DEFAULT_CHUNK_SIDE = 16,
    MAX_CHUNK_SIDE = 256,
};

const char *const odd_tmx_layer_elements[] = {"layer", "objectgroup", "imagelayer", "group", NULL};

static const char *const render_orders[] = {"right-down", "right-up", "left-down", "left-up", NULL};

static OddTmxView *view_new(void)
{
    OddTmxView *view = g_new0(OddTmxView, 1);
    view->blocks = g_ptr_array_new_with_free_func(g_free);
    view->arrays = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    view->lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    view->layers = g_hash_table_new(NULL, NULL);
    view->objects = g_hash_table_new(NULL, NULL);
    view->template_tilesets = g_hash_table_new(NULL, NULL);
    view->classes = g_hash_table_new(NULL, NULL);
    view->files = g_ptr_array_new();
    view->has_file = g_hash_table_new(NULL, NULL);
    return view;
}

void odd_tmx_view_free(OddTmxView *view)
{
    if (!view)
        return;
    g_ptr_array_unref(view->blocks);
    g_ptr_array_unref(view->arrays);
    g_ptr_array_unref(view->lists);
    g_hash_table_unref(view->layers);
    g_hash_table_unref(view->objects);
    g_hash_table_unref(view->template_tilesets);
    g_hash_table_unref(view->classes);
    g_ptr_array_unref(view->files);
    g_hash_table_unref(view->has_file);
    g_free(view);
}

static OddTmxLook read_look(OddTmxReader *reader, const xmlNode *element, OddTmxLayer *layer)
{
    OddTmxLayerKind kind = layer->kind;
    /* Old files place a tile layer in cells, and an image layer in pixels, by x and y. */
    OddVec old = {(double)odd_tmx_int(reader, element, "x", G_MININT, G_MAXINT, 0),
                  (double)odd_tmx_int(reader, element, "y", G_MININT, G_MAXINT, 0)};
    reader->fault = &layer->fault;
    OddTmxLook look = {odd_tmx_vec(reader, element, "offsetx", "offsety",
                                   kind == ODD_TMX_IMAGE_LAYER ? old : odd_vec(0, 0))};
    reader->fault = NULL;
    if (kind == ODD_TMX_TILE_LAYER) {
        look.offset.x += old.x * reader->map->tile_width;
        look.offset.y += old.y * reader->map->tile_height;
    }
    look.parallax = odd_tmx_vec(reader, element, "parallaxx", "parallaxy", odd_vec(1, 1));
    look.opacity = fmin(fmax(odd_tmx_number(reader, element, "opacity", 1), 0), 1);
    look.tint = odd_tmx_colour(element, "tintcolor", G_MAXUINT32);
    if (*odd_tmx_text(element, "tintcolor") != '#') /* Tiled shows no such tint */
        look.tint = G_MAXUINT32;
    look.visible = odd_tmx_flag(reader, element, "visible", true);
    look.locked = odd_tmx_flag(reader, element, "locked", false);
    return look;
}

static OddTmxColour multiply(OddTmxColour a, OddTmxColour b)
{
    OddTmxColour product = 0;
    for (int shift = 0; shift < 32; shift += 8)
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    return product;
}

static OddTmxLook inherit_look(const OddTmxLook *group, const OddTmxLook *own)
{
    return (OddTmxLook){
        .offset = odd_vec_add(group->offset, own->offset),
        .parallax = {group->parallax.x * own->parallax.x, group->parallax.y * own->parallax.y},
        .opacity = group->opacity * own->opacity,
        .tint = multiply(group->tint, own->tint),
        .visible = group->visible && own->visible,
        .locked = group->locked || own->locked,
    };
}

static void read_grid(OddTmxReader *reader, const xmlNode *element, bool infinite, int *width,
                      int *height)
{
    *width = odd_tmx_size(reader, element, "width", G_MAXINT);
    *height = odd_tmx_size(reader, element, "height", G_MAXINT);
    GError *cause = NULL;
    if (!infinite && !odd_tmx_check_layer_size((OddTmxRect){0, 0, *width, *height}, &cause))
        odd_tmx_blame(reader, element, cause);
}

static void read_layers(OddTmxReader *reader, const xmlNode *parent, const OddTmxLayer *group);

static void read_content(OddTmxReader *reader, xmlNode *element, OddTmxLayer *layer)
{
    const xmlNode *data = odd_tmx_child(element, "data");
    switch (layer->kind) {
    case ODD_TMX_TILE_LAYER:
        layer->chunked = reader->map->infinite || odd_tmx_child(data, "chunk");
        read_grid(reader, element, layer->chunked, &layer->width, &layer->height);
        if (data)
            odd_tmx_get_encoding(data, &layer->encoding, odd_tmx_error(reader));
        break;
    case ODD_TMX_OBJECT_LAYER:
        layer->draws_by_index = g_str_equal(odd_tmx_text(element, "draworder"), "index");
        ODD_XML_EACH (object, element, "object")
            odd_tmx_read_object(reader, layer, object);
        break;
    case ODD_TMX_IMAGE_LAYER:
        layer->image = odd_tmx_read_image(reader, odd_tmx_child(element, "image"));
        layer->repeat_x = odd_tmx_flag(reader, element, "repeatx", false);
        layer->repeat_y = odd_tmx_flag(reader, element, "repeaty", false);
        break;
    case ODD_TMX_GROUP:
        read_layers(reader, element, layer);
        break;
    }
}

static void read_layer_properties(OddTmxReader *reader, OddTmxLayerEntry *entry)
{
    entry->layer.properties = odd_tmx_read_properties(reader, entry->element);
    odd_tmx_add_defaults(reader, entry->layer.properties, odd_tmx_text(entry->element, "class"),
                         "layer");
}

void odd_tmx_refresh_layer_properties(OddTmx *map, OddId layer)
{
    OddTmxReader reader = {map, map->document->view};
    read_layer_properties(&reader,
                          g_hash_table_lookup(reader.view->layers, GINT_TO_POINTER(layer)));
    g_assert_no_error(reader.error);
}

static void read_layers(OddTmxReader *reader, const xmlNode *parent, const OddTmxLayer *group)
{
    ODD_TMX_EACH_CHILD (element, parent) {
        int kind = odd_choice_index(odd_tmx_layer_elements, (const char *)element->name);
        if (kind < 0 || reader->error)
            continue;
        OddTmxLayerEntry *entry = odd_tmx_alloc(reader, sizeof *entry);
        entry->element = element;
        OddTmxLayer *layer = &entry->layer;
        layer->id = (OddId)odd_tmx_int(reader, element, "id", 1, G_MAXINT32, 0);
        layer->kind = kind;
        layer->name = odd_tmx_text(element, "name");
        layer->parent = group;
        layer->fault = group ? group->fault : NULL;
        layer->own = read_look(reader, element, layer);
        layer->look = group ? inherit_look(&group->look, &layer->own) : layer->own;
        read_layer_properties(reader, entry);
        layer->objects = odd_tmx_list(reader);
        g_ptr_array_add(reader->map->layers, entry);
        g_hash_table_insert(reader->view->layers, GINT_TO_POINTER(layer->id), entry);
        read_content(reader, element, layer);
    }
}

static int read_chunk_side(OddTmxReader *reader, const xmlNode *root, const char *name)
{
    const xmlNode *size = odd_tmx_child(odd_tmx_child(root, "editorsettings"), "chunksize");
    gint64 side = odd_tmx_int(reader, size, name, 0, G_MAXINT, 0);
    return side > 0 && side <= MAX_CHUNK_SIDE ? (int)side : DEFAULT_CHUNK_SIDE;
}

static int read_tile_side(OddTmxReader *reader, const xmlNode *root, const char *name)
{
    int side = odd_tmx_size(reader, root, name, ODD_TMX_MAX_TILE_SIDE);
    return side ? side : DEFAULT_TILE_SIDE;
}

static void read_sizes(OddTmxReader *reader, const xmlNode *root)
{
    OddTmx *map = reader->map;
    map->fault = NULL;
    reader->fault = &map->fault;
    map->tile_width = read_tile_side(reader, root, "tilewidth");
    map->tile_height = read_tile_side(reader, root, "tileheight");
    if (map->infinite) /* its size bounds nothing */
        reader->fault = NULL;
    read_grid(reader, root, map->infinite, &map->width, &map->height);
    reader->fault = NULL;
}

static void read_header(OddTmxReader *reader, const xmlNode *root)
{
    OddTmx *map = reader->map;
    const char *orientation = odd_xml_require_attribute(root, "orientation", odd_tmx_error(reader));
    if (orientation && !g_str_equal(orientation, "orthogonal"))
        odd_xml_fail(root, odd_tmx_error(reader), ODD_ERROR_INVALID,
                     _("the map's orientation is “%s”, and only orthogonal maps can be used"),
                     orientation);
    map->name = root->doc->name;
    map->infinite = odd_tmx_flag(reader, root, "infinite", false);
    read_sizes(reader, root);
    int order = odd_choice_index(render_orders, odd_tmx_text(root, "renderorder"));
    map->render_order = order < 0 ? ODD_TMX_RIGHT_DOWN : order;
    map->background = odd_tmx_colour(root, "backgroundcolor", 0);
    map->parallax_origin =
        odd_tmx_vec(reader, root, "parallaxoriginx", "parallaxoriginy", odd_vec(0, 0));
    map->properties = odd_tmx_read_properties(reader, root);
    odd_tmx_add_defaults(reader, map->properties, odd_tmx_text(root, "class"), "map");
    const OddTmxProject *project = map->document->project;
    map->project_fault = project && project->error ? project->error->message : NULL;
    reader->view->chunk_width = read_chunk_side(reader, root, "width");
    reader->view->chunk_height = read_chunk_side(reader, root, "height");
}

/* Also those that the view has no use for, such as the template of a tile's collision shape. */
static void need_links(OddTmxReader *reader, xmlDoc *tree)
{
    g_autoptr(GArray) links = odd_tmx_links(tree);
    ODD_EACH (const OddTmxLink, link, links)
        if (link->needed)
            odd_tmx_need(reader, link->element, link->attribute, link->kind);
}

static gboolean is_gone(void *id, void *cells, void *map)
{
    const OddTmxLayer *layer = odd_tmx_layer(map, GPOINTER_TO_INT(id));
    return !layer || layer->kind != ODD_TMX_TILE_LAYER;
}

static void match_cells(OddTmx *map)
{
    g_hash_table_foreach_remove(map->cells, is_gone, map);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        if (layer->kind == ODD_TMX_TILE_LAYER && !odd_tmx_cells(map, layer->id))
            g_hash_table_insert(map->cells, GINT_TO_POINTER(layer->id), odd_tmx_cells_new());
    }
}

bool odd_tmx_refresh(OddTmx *map, const OddTmxSource *source, GError **error)
{
    odd_tmx_view_free(map->document->view);
    OddTmxView *view = map->document->view = view_new();
    OddTmxReader reader = {map, view, source};
    map->tilesets = odd_tmx_list(&reader);
    map->layers = odd_tmx_list(&reader);
    map->missing = odd_tmx_array(&reader, sizeof(OddTmxMissing));

    const xmlNode *root = odd_tmx_root(map);
    read_header(&reader, root);
    ODD_XML_EACH (element, root, "tileset")
        g_ptr_array_add(map->tilesets, odd_tmx_read_tileset(&reader, element));
    read_layers(&reader, root, NULL);
    need_links(&reader, root->doc);
    for (guint i = 0; i < view->files->len; i++) {
        const OddTmxFile *file = view->files->pdata[i];
        if (file->tree)
            need_links(&reader, file->tree);
    }
    if (reader.error) {
        g_propagate_error(error, reader.error);
        return false;
    }
    match_cells(map);
    return true;
}
