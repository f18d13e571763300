#include "editor/lanes/lane-pick.h"

#include "editor/document/lanes/layout-edit.h"
#include "editor/document/lanes/tile-commands.h"
#include "shared/base/limits.h"
#include "shared/draw/shapes.h"
#include "shared/draw/tile-places.h"

/* In pixels of the screen. */
#define REACH 7.0
#define SHORTEST_HANDLED_PIECE 36.0

typedef struct {
    const OddTmx *map;
    double least;
    OddRef ref;
} Nearest;

static bool is_locked(const OddTmx *map, OddId object)
{
    return odd_tmx_object(map, object)->layer->look.locked;
}

static void consider(Nearest *nearest, OddRef ref, double away)
{
    if (away <= nearest->least && !is_locked(nearest->map, ref.id)) {
        nearest->least = away;
        nearest->ref = ref;
    }
}

static OddPolyline line_of(const GArray *points)
{
    return (OddPolyline){(const OddVec *)(void *)points->data, points->len};
}

GArray *odd_object_outline(const OddTmx *map, const OddTmxObject *object)
{
    GArray *corners = g_array_new(false, false, sizeof(OddVec));
    if (object->n_points)
        return g_array_append_vals(corners, object->points, object->n_points);
    if (odd_vec_length(object->size) == 0)
        return g_array_append_val(corners, object->at);
    OddBounds box = object->shape == ODD_TMX_TILE ? odd_object_tile_box(map, object)
                                                  : (OddBounds){.max = object->size};
    OddVec own[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    OddTransform frame = odd_tmx_object_frame(object);
    for (size_t i = 0; i < G_N_ELEMENTS(own); i++)
        own[i] = odd_transform_point(&frame, own[i]);
    return g_array_append_vals(corners, own, G_N_ELEMENTS(own));
}

bool odd_object_is_shown(const OddTmxObject *object)
{
    return !odd_object_is_in_layout(object) && !object->hidden && object->layer->look.visible;
}

/* A large shape is met at its edge alone, so that a box can start within it. */
static double distance_to(const OddTmx *map, const OddTmxObject *object, OddVec at)
{
    OddTransform frame = odd_tmx_object_frame(object), inverse = odd_transform_invert(&frame);
    if (object->shape == ODD_TMX_TILE &&
        odd_bounds_hold(odd_object_tile_box(map, object), odd_transform_point(&inverse, at)))
        return 0;
    if (object->shape == ODD_TMX_ELLIPSE && object->size.x > 0 && object->size.y > 0) {
        OddVec half = odd_vec_scale(object->size, 0.5);
        OddVec arm = odd_vec_sub(odd_transform_point(&inverse, at), half);
        OddVec way = odd_vec_unit(odd_vec(arm.x / half.x, arm.y / half.y));
        return odd_vec_distance(arm, odd_vec(way.x * half.x, way.y * half.y));
    }
    g_autoptr(GArray) corners = odd_object_outline(map, object);
    OddVec first = line_of(corners).points[0];
    if (object->shape != ODD_TMX_POLYLINE)
        g_array_append_val(corners, first);
    return odd_polyline_foot(line_of(corners), at).away;
}

static void pick_waypoints(Nearest *nearest, const OddLayout *layout, OddVec at)
{
    ODD_EACH (const OddLane, lane, layout->lanes) {
        OddPolyline line = odd_lane_line(lane);
        for (int i = 0; line.count > 1 && i < (int)line.count; i++)
            if (!odd_lane_base_at(layout, lane, i))
                consider(nearest, odd_waypoint_ref(lane->id, i),
                         odd_vec_distance(line.points[i], at));
    }
}

static void pick_buildings(Nearest *nearest, const OddLayout *layout, OddVec at)
{
    ODD_EACH (const OddBuilding, building, layout->buildings)
        consider(nearest, odd_lane_ref(building->id),
                 odd_vec_distance(building->at, at) - odd_building_sizes[building->kind] / 2);
}

static void pick_lanes(Nearest *nearest, const OddLayout *layout, OddVec at)
{
    ODD_EACH (const OddLane, lane, layout->lanes)
        consider(nearest, odd_lane_ref(lane->id), odd_polyline_foot(odd_lane_line(lane), at).away);
}

static void pick_others(Nearest *nearest, const OddLayout *layout, OddVec at)
{
    for (guint i = 0; i < nearest->map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(nearest->map, i);
        for (guint j = 0; j < layer->objects->len; j++) {
            const OddTmxObject *object = odd_tmx_object_at(layer, j);
            if (odd_object_is_shown(object))
                consider(nearest, odd_lane_ref(object->id), distance_to(nearest->map, object, at));
        }
    }
}

OddRef odd_lane_pick(OddDocument *document, OddVec at, double pixel)
{
    static void (*const rounds[])(Nearest *, const OddLayout *, OddVec) = {
        pick_waypoints, pick_buildings, pick_lanes, pick_others};
    Nearest nearest = {odd_lane_document_map(document), REACH * pixel};
    for (size_t i = 0; i < G_N_ELEMENTS(rounds) && !nearest.ref.id; i++)
        rounds[i](&nearest, odd_lane_document_layout(document), at);
    return nearest.ref;
}

const OddLane *odd_lane_selected(OddDocument *document)
{
    return odd_layout_lane_of(odd_lane_document_layout(document),
                              odd_lane_selection_object(odd_document_selection(document)));
}

bool odd_lane_piece_handle(OddPolyline line, guint piece, double pixel, OddVec *at)
{
    *at = odd_vec_lerp(line.points[piece], line.points[piece + 1], 0.5);
    return 2 * odd_vec_distance(line.points[piece], *at) >= SHORTEST_HANDLED_PIECE * pixel;
}

int odd_lane_pick_piece(OddDocument *document, OddVec at, double pixel)
{
    const OddLane *lane = odd_lane_selected(document);
    if (!lane || is_locked(odd_lane_document_map(document), lane->id))
        return -1;
    OddVec handle;
    for (guint i = 0; i + 1 < lane->points->len; i++)
        if (odd_lane_piece_handle(odd_lane_line(lane), i, pixel, &handle) &&
            odd_vec_distance(handle, at) <= REACH * pixel)
            return (int)i;
    return -1;
}

static bool can_pick(const OddTmxObject *object)
{
    return !object->layer->look.locked &&
           (odd_object_is_in_layout(object) || odd_object_is_shown(object));
}

static bool encloses(OddBounds box, const GArray *points)
{
    ODD_EACH (const OddVec, point, points)
        if (!odd_bounds_hold(box, *point))
            return false;
    return true;
}

static void pick_object_within(const OddTmx *map, const OddTmxObject *object, OddBounds box,
                               OddSelection *selection)
{
    g_autoptr(GArray) corners = odd_object_outline(map, object);
    if (object->n_points || !odd_object_is_in_layout(object) ? encloses(box, corners)
                                                             : odd_bounds_hold(box, object->centre))
        odd_selection_set(selection, odd_lane_ref(object->id), true);
}

void odd_lane_pick_within(OddDocument *document, OddBounds box, OddSelection *selection)
{
    const OddTmx *map = odd_lane_document_map(document);
    const OddLayout *layout = odd_lane_document_layout(document);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        for (guint j = 0; j < layer->objects->len; j++)
            if (can_pick(odd_tmx_object_at(layer, j)))
                pick_object_within(map, odd_tmx_object_at(layer, j), box, selection);
    }
    ODD_EACH (const OddLane, lane, layout->lanes) {
        OddPolyline line = odd_lane_line(lane);
        if (line.count < 2 || is_locked(map, lane->id) ||
            odd_selection_has(selection, odd_lane_ref(lane->id)))
            continue;
        for (int i = 0; i < (int)line.count; i++)
            if (odd_bounds_hold(box, line.points[i]) && !odd_lane_base_at(layout, lane, i))
                odd_selection_set(selection, odd_waypoint_ref(lane->id, i), true);
    }
}

static bool is_on_cells(const OddTmx *map, const cairo_region_t *cells, OddVec at)
{
    OddCell cell = odd_tiles_cell(map, 0, at);
    return cairo_region_contains_point(cells, cell.x, cell.y);
}

static bool lies_on_cells(const OddTmx *map, const cairo_region_t *cells,
                          const OddTmxObject *object)
{
    for (guint i = 0; i < object->n_points; i++)
        if (!is_on_cells(map, cells, object->points[i]))
            return false;
    return object->n_points || is_on_cells(map, cells, object->centre);
}

static void pick_on_cells(const OddTmx *map, const OddLayout *layout, const OddTmxObject *object,
                          OddSelection *selection)
{
    if (lies_on_cells(map, selection->cells, object)) {
        odd_selection_set(selection, odd_lane_ref(object->id), true);
        return;
    }
    const OddLane *lane = object->n_points ? odd_layout_lane_of(layout, object->id) : NULL;
    for (int i = 0; lane && lane->points->len > 1 && i < (int)object->n_points; i++)
        if (is_on_cells(map, selection->cells, object->points[i]) &&
            !odd_lane_base_at(layout, lane, i))
            odd_selection_set(selection, odd_waypoint_ref(lane->id, i), true);
}

OddSelection *odd_lane_pick_cells(OddDocument *document, const cairo_region_t *cells)
{
    const OddTmx *map = odd_lane_document_map(document);
    OddSelection *selection = odd_document_new_selection(document);
    OddTmxRect area = odd_tmx_rect_intersection(odd_tmx_area(map), odd_region_extent(cells));
    cairo_region_union(selection->cells, cells);
    cairo_region_intersect_rectangle(
        selection->cells,
        &(cairo_rectangle_int_t){area.x, area.y, MIN(area.width, ODD_MAX_LAYER_SIDE),
                                 MIN(area.height, ODD_MAX_LAYER_SIDE)});
    for (guint i = 0; i < map->layers->len && !odd_lane_document_keeps_to_layer(document); i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        for (guint j = 0; j < layer->objects->len; j++)
            if (can_pick(odd_tmx_object_at(layer, j)))
                pick_on_cells(map, odd_lane_document_layout(document), odd_tmx_object_at(layer, j),
                              selection);
    }
    return selection;
}

OddVec odd_lane_ref_place(const OddTmx *map, OddRef ref)
{
    const OddTmxObject *object = odd_tmx_object(map, ref.id);
    OddPolyline line = {object->points, object->n_points};
    if (ref.part != ODD_WHOLE_OBJECT)
        return line.points[ref.part];
    return line.count ? odd_polyline_at(line, odd_polyline_length(line) / 2) : object->centre;
}
