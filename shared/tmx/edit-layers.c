#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/tmx/codec.h"
#include "shared/tmx/editing.h"

enum {
    /* A layer must leave room for an object, its <properties> and a <property>. */
    LEAST_LAYER_HEIGHT = 4
};

/* Of a tile layer in the saved file. A rough one is never smaller, and costs nothing. */
static OddTmxRect saved_area(const OddTmx *map, const OddTmxLayer *layer, OddTmxRect added,
                             bool rough)
{
    if (!layer->chunked)
        return (OddTmxRect){0, 0, layer->width, layer->height};
    const OddTmxCells *cells = odd_tmx_cells(map, layer->id);
    OddTmxRect held = rough ? odd_tmx_cells_reach(cells) : odd_tmx_cells_extent(cells);
    const OddTmxView *view = map->document->view;
    return odd_tmx_rect_align(odd_tmx_rect_union(held, added), view->chunk_width,
                              view->chunk_height);
}

/* Whether the map could be read again once the layer `grown`, or with 0 a new one, has `added`. */
static bool fits(const OddTmx *map, OddId grown, OddTmxRect added, bool rough, GError **error)
{
    guint64 cost = grown ? 0 : odd_tmx_cell_cost(added);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        if (layer->kind != ODD_TMX_TILE_LAYER)
            continue;
        OddTmxRect area =
            saved_area(map, layer, layer->id == grown ? added : (OddTmxRect){0}, rough);
        if (layer->id == grown && !odd_tmx_check_layer_size(area, error))
            return false;
        cost += odd_tmx_cell_cost(area);
    }
    return odd_tmx_check_cell_cost(cost, error);
}

static bool check_growth(const OddTmx *map, OddId grown, OddTmxRect added, GError **error)
{
    return fits(map, grown, added, true, NULL) || fits(map, grown, added, false, error);
}

static OddTmxRect bounds_of(const OddTmxLayer *layer)
{
    if (!layer->chunked)
        return (OddTmxRect){0, 0, layer->width, layer->height};
    int far = ODD_TMX_FARTHEST_CELL / 2;
    return (OddTmxRect){-far, -far, 2 * far, 2 * far};
}

bool odd_tmx_set_cells(OddTmx *map, OddId layer, OddTmxRect area, const guint32 *gids,
                       GError **error)
{
    const OddTmxLayer *target = odd_tmx_require_layer(map, layer);
    OddTmxRect part = odd_tmx_rect_intersection(area, bounds_of(target));
    if (part.width == 0)
        return true;
    if (target->chunked && !check_growth(map, layer, part, error))
        return false;
    gids += (gsize)(part.y - area.y) * area.width + (part.x - area.x);
    odd_tmx_cells_write(odd_tmx_own_cells(map, layer), part, gids, area.width);
    return true;
}

bool odd_tmx_set_cell(OddTmx *map, OddId layer, int x, int y, guint32 gid, GError **error)
{
    return odd_tmx_set_cells(map, layer, (OddTmxRect){x, y, 1, 1}, &gid, error);
}

void odd_tmx_clear_cells(OddTmx *map, OddId layer)
{
    g_assert(odd_tmx_cells(map, layer));
    g_hash_table_insert(map->cells, GINT_TO_POINTER(layer), odd_tmx_cells_new());
}

static xmlNode *element_of(const OddTmx *map, OddId layer)
{
    return odd_tmx_layer_element(odd_tmx_require_layer(map, layer));
}

static xmlNode *container_of(const OddTmx *map, OddId parent)
{
    g_assert(!parent || odd_tmx_require_layer(map, parent)->kind == ODD_TMX_GROUP);
    return parent ? element_of(map, parent) : odd_tmx_root(map);
}

/* The levels that an element takes, or may come to take. */
static int height_of(const xmlNode *element)
{
    bool is_layer = g_strv_contains(odd_tmx_layer_elements, (const char *)element->name);
    int height = is_layer ? LEAST_LAYER_HEIGHT : 1;
    ODD_TMX_EACH_CHILD (child, element) {
        int through_child = 1 + height_of(child);
        height = MAX(height, through_child);
    }
    return height;
}

static bool check_depth(const OddTmx *map, OddId parent, int height, GError **error)
{
    return odd_tmx_depth(container_of(map, parent)) + 1 + height <= ODD_MAX_DEPTH ||
           odd_fail(error, ODD_ERROR_LIMIT,
                    _("the layer's elements would be nested deeper than the limit of %d"),
                    ODD_MAX_DEPTH);
}

static void place(OddTmx *map, xmlNode *element, OddId parent, OddId under)
{
    xmlNode *container = container_of(map, parent);
    xmlNode *next = under ? element_of(map, under) : NULL;
    g_assert(!next || next->parent == container);
    if (next == element)
        return;
    xmlUnlinkNode(element);
    if (next)
        xmlAddPrevSibling(next, element);
    else
        xmlAddChild(container, element);
}

OddId odd_tmx_add_layer(OddTmx *map, OddTmxLayerKind kind, const char *name, OddId parent,
                        OddId under, GError **error)
{
    OddTmxRect area = {0, 0, map->width, map->height};
    if (!check_depth(map, parent, LEAST_LAYER_HEIGHT, error) ||
        (kind == ODD_TMX_TILE_LAYER &&
         !check_growth(map, 0, map->infinite ? (OddTmxRect){0} : area, error)))
        return 0;
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    xmlNode *element = odd_tmx_insert(odd_tmx_root(map), NULL, odd_tmx_layer_elements[kind]);
    place(map, element, parent, under);
    OddId id = odd_tmx_give_fresh_id(map, element, "nextlayerid");
    odd_tmx_set(element, "name", name);
    if (kind == ODD_TMX_TILE_LAYER) {
        odd_tmx_set_number(element, "width", area.width);
        odd_tmx_set_number(element, "height", area.height);
        odd_tmx_put_encoding(odd_tmx_insert(element, NULL, "data"), ODD_TMX_CSV);
    }
    odd_tmx_end_edit(map);
    return id;
}

bool odd_tmx_move_layer(OddTmx *map, OddId layer, OddId parent, OddId under, GError **error)
{
    for (const OddTmxLayer *group = odd_tmx_layer(map, parent); group; group = group->parent)
        if (group->id == layer)
            return odd_fail(error, ODD_ERROR_INVALID, _("a group cannot be put within itself"));
    if (!check_depth(map, parent, height_of(element_of(map, layer)), error))
        return false;
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    place(map, element_of(map, layer), parent, under);
    odd_tmx_end_edit(map);
    return true;
}

/* Of a layer's element and all within it. Returns how many layers those are. */
static guint renew_ids(OddTmx *map, xmlNode *element)
{
    guint count = 1;
    odd_tmx_give_fresh_id(map, element, "nextlayerid");
    ODD_TMX_EACH_CHILD (child, element) {
        const char *name = (const char *)child->name;
        if (g_strv_contains(odd_tmx_layer_elements, name))
            count += renew_ids(map, child);
        else if (g_str_equal(name, "object"))
            odd_tmx_give_fresh_id(map, child, "nextobjectid");
    }
    return count;
}

OddId odd_tmx_duplicate_layer(OddTmx *map, OddId layer, GError **error)
{
    g_autoptr(OddTmx) before = odd_tmx_begin_trial(map);
    guint first = 0;
    g_ptr_array_find(map->layers, odd_tmx_require_layer(map, layer), &first);
    xmlNode *element = element_of(map, layer);
    guint count =
        renew_ids(map, xmlAddNextSibling(element, xmlDocCopyNode(element, element->doc, 1)));
    if (!odd_tmx_end_trial(map, before, error))
        return 0;
    for (guint i = first; i < first + count; i++) {
        OddTmxCells *cells = (OddTmxCells *)odd_tmx_cells(map, odd_tmx_layer_at(map, i)->id);
        if (cells)
            g_hash_table_insert(map->cells, GINT_TO_POINTER(odd_tmx_layer_at(map, i + count)->id),
                                odd_tmx_cells_ref(cells));
    }
    OddId id = odd_tmx_layer_at(map, first + count)->id;
    if (check_growth(map, 0, (OddTmxRect){0}, error))
        return id;
    odd_tmx_remove_layer(map, id);
    return 0;
}

void odd_tmx_remove_layer(OddTmx *map, OddId layer)
{
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    odd_tmx_delete(element_of(map, layer));
    odd_tmx_end_edit(map);
}

void odd_tmx_rename_layer(OddTmx *map, OddId layer, const char *name)
{
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    odd_tmx_set(element_of(map, layer), "name", name);
    odd_tmx_end_edit(map);
}

/* Tiled leaves a default out. */
static void put_number(xmlNode *element, const char *name, double old, double value, double usual)
{
    if (value != old && value == usual)
        odd_tmx_set(element, name, NULL);
    else if (value != old)
        odd_tmx_set_number(element, name, value);
}

void odd_tmx_put_offset(xmlNode *element, OddVec offset)
{
    /* Old files have these two as part of the offset. */
    odd_tmx_set(element, "x", NULL);
    odd_tmx_set(element, "y", NULL);
    put_number(element, "offsetx", NAN, offset.x, 0);
    put_number(element, "offsety", NAN, offset.y, 0);
}

void odd_tmx_set_layer_look(OddTmx *map, OddId layer, const OddTmxLook *own)
{
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    const OddTmxLook *old = &odd_tmx_require_layer(map, layer)->own;
    xmlNode *element = element_of(map, layer);
    put_number(element, "visible", old->visible, own->visible, 1);
    put_number(element, "locked", old->locked, own->locked, 0);
    put_number(element, "opacity", old->opacity, own->opacity, 1);
    if (own->tint != old->tint) {
        g_autofree char *tint = g_strdup_printf("#%08x", own->tint);
        odd_tmx_set(element, "tintcolor", own->tint == G_MAXUINT32 ? NULL : tint);
    }
    if (own->offset.x != old->offset.x || own->offset.y != old->offset.y)
        odd_tmx_put_offset(element, own->offset);
    put_number(element, "parallaxx", old->parallax.x, own->parallax.x, 1);
    put_number(element, "parallaxy", old->parallax.y, own->parallax.y, 1);
    odd_tmx_end_edit(map);
}

void odd_tmx_set_layer_encoding(OddTmx *map, OddId layer, OddTmxEncoding encoding)
{
    g_assert(odd_tmx_cells(map, layer));
    G_GNUC_UNUSED g_autoptr(OddTmx) before = odd_tmx_begin_edit(map);
    odd_tmx_put_encoding(odd_tmx_child(element_of(map, layer), "data"), encoding);
    odd_tmx_end_edit(map);
}
