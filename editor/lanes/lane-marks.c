#include "editor/lanes/lane-marks.h"

#include "editor/document/lanes/layout-edit.h"
#include "editor/document/lanes/tile-commands.h"
#include "editor/frame/marks.h"
#include "editor/lanes/building-marks.h"
#include "editor/lanes/lane-pick.h"
#include "shared/draw/lane-overlay.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"
#include "shared/draw/text.h"
#include "shared/draw/tile-places.h"

/* In pixels of the screen. */
static const double point_radius = 5, pin_radius = 6, halo_width = 12, widest_name = 160;

#define SHADE odd_rgb(0x20242b)

enum {
    MOST_NAMES = 200 /* of other objects; past that they show only from close by */
};

static OddBounds in_sight(cairo_t *cr, double pixels)
{
    OddBounds clip = odd_clip_bounds(cr);
    return odd_bounds_around(clip.min, clip.max, pixels * odd_pixel_size(cr));
}

static OddBox box_of(OddBounds bounds)
{
    return odd_box(odd_bounds_centre(bounds), odd_bounds_size(bounds), 0);
}

/* As much of each piece as can show, since Cairo cannot hold far points. */
static void path_visible(cairo_t *cr, OddPolyline line, bool closed)
{
    OddBox view = box_of(in_sight(cr, halo_width));
    for (guint i = 0; i + !closed < line.count; i++) {
        OddVec from = line.points[i], way = odd_vec_sub(line.points[(i + 1) % line.count], from);
        double enter = 0, leave = 1;
        if (odd_box_clip(&view, from, way, &enter, &leave))
            odd_path_segment(cr, odd_vec_step(from, way, enter), odd_vec_step(from, way, leave));
    }
}

static void path_ring(cairo_t *cr, OddVec at, double radius)
{
    if (odd_bounds_meet(odd_clip_bounds(cr), odd_bounds_around(at, at, 2 * radius)))
        odd_path_circle(cr, at, radius);
}

static void path_ellipse(cairo_t *cr, const OddTmxObject *object)
{
    OddVec rim[48];
    guint count = G_N_ELEMENTS(rim);
    OddTransform frame = odd_tmx_object_frame(object);
    for (guint i = 0; i < count; i++) {
        OddVec way = odd_direction(360.0 * i / count);
        rim[i] = odd_transform_point(
            &frame, odd_vec(object->size.x * (1 + way.x) / 2, object->size.y * (1 + way.y) / 2));
    }
    path_visible(cr, (OddPolyline){rim, count}, true);
}

static void path_object(cairo_t *cr, const OddTmx *map, const OddTmxObject *object)
{
    g_autoptr(GArray) corners = odd_object_outline(map, object);
    OddPolyline line = {(const OddVec *)(void *)corners->data, corners->len};
    if (line.count == 1)
        path_ring(cr, line.points[0], point_radius * odd_pixel_size(cr));
    else if (object->shape == ODD_TMX_ELLIPSE)
        path_ellipse(cr, object);
    else
        path_visible(cr, line, object->shape != ODD_TMX_POLYLINE);
}

static void write_at(cairo_t *cr, OddVec at, OddVec offset, OddVec anchor, const char *text)
{
    OddTextStyle style = {13, true, ODD_WHITE, 2, SHADE, anchor, 2 * widest_name};
    odd_save_upright(cr, at);
    odd_text_draw(cr, text, offset, &style);
    cairo_restore(cr);
}

void odd_paint_lane_note(cairo_t *cr, OddVec at, const char *text)
{
    write_at(cr, at, odd_vec(16, 16), odd_vec(0, 0), text);
}

static void paint_others(cairo_t *cr, const OddTmx *map)
{
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    OddBounds sight = in_sight(cr, widest_name);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        for (guint j = 0; j < layer->objects->len; j++) {
            const OddTmxObject *object = odd_tmx_object_at(layer, j);
            if (!odd_object_is_shown(object) || object->shape == ODD_TMX_TILE)
                continue;
            path_object(cr, map, object);
            odd_stroke_rimmed(cr, 0.8 * odd_pixel_size(cr), ODD_WHITE, 1);
            if (*object->name)
                g_ptr_array_add(named, (void *)object);
        }
    }
    if (named->len > MOST_NAMES && odd_pixel_size(cr) > 1)
        return;
    for (guint i = 0; i < named->len; i++) {
        const OddTmxObject *object = named->pdata[i];
        if (odd_bounds_hold(sight, object->centre))
            write_at(cr, object->centre, odd_vec(0, -point_radius - 3), odd_vec(0.5, 1),
                     object->name);
    }
}

static void paint_axis(cairo_t *cr, const OddLayout *layout)
{
    OddMirror mirror = odd_mirror_of(layout);
    OddBox map = box_of(layout->bounds), view = box_of(in_sight(cr, halo_width));
    OddVec way = odd_vec_right(mirror.across);
    double enter = -INFINITY, leave = INFINITY, pixel = odd_pixel_size(cr), dash = 6 * pixel;
    if (!odd_box_clip(&map, mirror.middle, way, &enter, &leave) ||
        !odd_box_clip(&view, mirror.middle, way, &enter, &leave))
        return;
    OddVec ends[] = {odd_vec_step(mirror.middle, way, enter),
                     odd_vec_step(mirror.middle, way, leave)};
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    for (int light = 0; light <= 1; light++) {
        cairo_set_dash(cr, &dash, 1, fmod(enter, 2 * dash) + (2 + light) * dash);
        odd_path_segment(cr, ends[0], ends[1]);
        odd_stroke(cr, light ? ODD_WHITE : SHADE, pixel);
    }
    cairo_restore(cr);
}

static double ring_radius(cairo_t *cr, const OddBuilding *building)
{
    return MAX(0.62 * odd_building_sizes[building->kind], 11 * odd_pixel_size(cr));
}

void odd_paint_lane_highlight(cairo_t *cr, OddDocument *document, OddRef ref, double alpha)
{
    const OddTmx *map = odd_lane_document_map(document);
    const OddLayout *layout = odd_lane_document_layout(document);
    const OddTmxObject *object = odd_tmx_object(map, ref.id);
    const OddBuilding *building = odd_layout_building_of(layout, ref.id);
    double pixel = odd_pixel_size(cr);
    odd_save_plain(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (ref.part != ODD_WHOLE_OBJECT)
        path_ring(cr, object->points[ref.part], (ODD_WAYPOINT_PIXELS + 4) * pixel);
    else if (building)
        path_ring(cr, building->at, ring_radius(cr, building));
    else
        path_object(cr, map, object);
    if (ref.part == ODD_WHOLE_OBJECT && odd_layout_lane_of(layout, ref.id)) {
        odd_set_colour(cr, ODD_SELECTION_COLOUR, alpha);
        cairo_set_line_width(cr, halo_width * pixel);
        cairo_stroke(cr);
    } else {
        odd_stroke_rimmed(cr, pixel, ODD_SELECTION_COLOUR, alpha);
    }
    cairo_restore(cr);
}

/* A selected lane glows from underneath, and all else is ringed on top. */
static void paint_selection(cairo_t *cr, OddDocument *document, bool lanes)
{
    const OddLayout *layout = odd_lane_document_layout(document);
    ODD_EACH (const OddRef, ref, odd_document_selection(document)->refs)
        if (lanes == (ref->part == ODD_WHOLE_OBJECT && odd_layout_lane_of(layout, ref->id)))
            odd_paint_lane_highlight(cr, document, *ref, 1);
}

static void paint_pin(cairo_t *cr, const OddTmx *map, OddId id, OddVec at)
{
    if (!odd_bounds_hold(in_sight(cr, 4 * pin_radius), at) ||
        !odd_tmx_property_is_true(odd_tmx_object(map, id)->properties, ODD_PINNED_PROPERTY))
        return;
    odd_save_upright(cr, at);
    odd_paint_pin_symbol(cr, odd_vec(0, 0), pin_radius);
    cairo_restore(cr);
}

static void paint_pins(cairo_t *cr, const OddTmx *map, const OddLayout *layout)
{
    ODD_EACH (const OddLane, lane, layout->lanes) {
        OddPolyline line = odd_lane_line(lane);
        paint_pin(cr, map, lane->id, odd_polyline_at(line, 0.3 * odd_polyline_length(line)));
    }
    ODD_EACH (const OddBuilding, building, layout->buildings)
        paint_pin(cr, map, building->id,
                  odd_vec_step(building->at, odd_direction(45), ring_radius(cr, building)));
}

/* One side of each cell whose neighbour that way is not selected. */
static void path_cell_edges(cairo_t *cr, const OddTmx *map, const cairo_region_t *cells, int x,
                            int y)
{
    g_autoptr(cairo_region_t) rim = cairo_region_copy(cells), covered = cairo_region_copy(cells);
    cairo_region_translate(covered, -x, -y);
    cairo_region_subtract(rim, covered);
    for (int i = 0; i < cairo_region_num_rectangles(rim); i++) {
        OddBounds box = odd_cells_bounds(map, odd_region_rect(rim, i));
        odd_path_segment(cr, odd_vec(x > 0 ? box.max.x : box.min.x, y > 0 ? box.max.y : box.min.y),
                         odd_vec(x < 0 ? box.min.x : box.max.x, y < 0 ? box.min.y : box.max.y));
    }
}

static void paint_cells(cairo_t *cr, const OddTmx *map, const cairo_region_t *selected)
{
    OddBounds sight = in_sight(cr, halo_width);
    g_autoptr(cairo_region_t) cells =
        odd_region_of_rect(odd_tiles_box(map, 0, sight.min, sight.max));
    cairo_region_intersect(cells, selected);
    cairo_new_path(cr);
    for (int i = 0; i < cairo_region_num_rectangles(cells); i++) {
        OddBounds box = odd_cells_bounds(map, odd_region_rect(cells, i));
        cairo_rectangle(cr, box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y);
    }
    odd_fill_faintly(cr, ODD_SELECTION_COLOUR, 0.12);
    for (int way = -1; way <= 1; way += 2) {
        path_cell_edges(cr, map, cells, way, 0);
        path_cell_edges(cr, map, cells, 0, way);
    }
    odd_stroke_rimmed(cr, 0.8 * odd_pixel_size(cr), ODD_SELECTION_COLOUR, 1);
}

/* Under the lanes, or with `facts` over them. Buildings that came with cells have none. */
static void paint_ranges(cairo_t *cr, OddDocument *document, const OddLaneArt *art, bool facts)
{
    const OddLayout *layout = odd_lane_document_layout(document);
    const OddLaneRules *rules = &odd_document_rulebook(document)->rules.lanes;
    const OddSelection *selection = odd_document_selection(document);
    if (!cairo_region_is_empty(selection->cells))
        return;
    ODD_EACH (const OddBuilding, building, layout->buildings) {
        if (!odd_selection_has(selection, odd_lane_ref(building->id)))
            continue;
        if (facts)
            odd_paint_building_facts(cr, layout, rules, art, building);
        else
            odd_paint_building_range(cr, layout, rules, building);
    }
}

void odd_paint_lane_objects(cairo_t *cr, OddDocument *document, const OddLaneArt *art, bool editing)
{
    const OddTmx *map = odd_lane_document_map(document);
    const OddLayout *layout = odd_lane_document_layout(document);
    odd_save_plain(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    paint_others(cr, map);
    if (odd_lane_document_is_symmetric(document))
        paint_axis(cr, layout);
    paint_cells(cr, map, odd_document_selection(document)->cells);
    paint_ranges(cr, document, art, false);
    paint_selection(cr, document, true);
    odd_paint_lane_overlay(cr, layout,
                           editing ? ODD_OVERLAY_MAP | ODD_OVERLAY_WAYPOINTS
                                   : ODD_OVERLAY_LANES | ODD_OVERLAY_BUILDINGS);
    paint_selection(cr, document, false);
    if (editing)
        paint_pins(cr, map, layout);
    paint_ranges(cr, document, art, true);
    cairo_restore(cr);
}
