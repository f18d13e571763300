#include "editor/new-map/sketch-painter.h"

#include "shared/draw/plan-colours.h"
#include "shared/draw/shapes.h"

#define DOT_PIXELS 1.5
#define SPECK_PIXEL 40.0 /* the least metres to a pixel at which buildings are marked boldly */
#define EAVES_PIXEL 1.5  /* the most metres to a pixel at which buildings are outlined */

enum {
    STROKE_BATCH = 64 /* Cairo is slow on one path of many lines that cross */
};

static const struct {
    OddPlanColour colour;
    double metres, least_pixels; /* a line's width; zeros for what is filled */
} looks[ODD_N_SKETCH_KINDS] = {
    [ODD_SKETCH_GREEN] = {ODD_PLAN_GREEN},
    [ODD_SKETCH_WATER] = {ODD_PLAN_WATER},
    [ODD_SKETCH_BUILDING] = {ODD_PLAN_BUILDING},
    [ODD_SKETCH_SHORE] = {ODD_PLAN_WATER, 5, 2},
    [ODD_SKETCH_PATH] = {ODD_PLAN_KERB, 1, 0.6},
    [ODD_SKETCH_STREET] = {ODD_PLAN_STREET, 6, 1.2},
    [ODD_SKETCH_MAIN_STREET] = {ODD_PLAN_MAIN_STREET, 9, 2},
};

OddBounds odd_project_box(const OddProjection *projection, OddGeoBox box)
{
    return (OddBounds){odd_project(projection, (OddGeoPoint){box.north, box.west}),
                       odd_project(projection, (OddGeoPoint){box.south, box.east})};
}

OddGeoBox odd_unproject_box(const OddProjection *projection, OddBounds bounds)
{
    OddGeoPoint first = odd_unproject(projection, bounds.min);
    OddGeoPoint last = odd_unproject(projection, bounds.max);
    return (OddGeoBox){first.longitude, last.latitude, last.longitude, first.latitude};
}

bool odd_sketch_is_coarse(const OddSketch *sketch)
{
    return sketch->dots && sketch->dots->len > 0;
}

static bool path_if_seen(cairo_t *cr, OddRing line, OddBounds clip)
{
    bool is_seen = odd_bounds_meet(clip, odd_bounds_of(line.points, (int)line.count));
    if (is_seen)
        odd_path_line(cr, line.points, line.count);
    return is_seen;
}

static void stroke_lines(cairo_t *cr, const OddPolygon *lines, OddColour colour, double width)
{
    OddBounds clip = odd_clip_bounds(cr);
    clip = odd_bounds_around(clip.min, clip.max, width);
    for (guint i = 0, count = 0; i < odd_polygon_count_rings(lines); i++)
        if (path_if_seen(cr, odd_polygon_ring(lines, i), clip) && ++count % STROKE_BATCH == 0)
            odd_stroke(cr, colour, width);
    odd_stroke(cr, colour, width);
}

static void fill_rings(cairo_t *cr, const OddPolygon *rings, OddColour colour)
{
    OddBounds clip = odd_clip_bounds(cr);
    for (guint i = 0; i < odd_polygon_count_rings(rings); i++)
        path_if_seen(cr, odd_polygon_ring(rings, i), clip);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    odd_fill(cr, colour);
}

static void paint_lines(cairo_t *cr, const OddSketch *sketch, bool dark)
{
    double pixel = odd_pixel_size(cr);
    for (OddSketchKind kind = 0; kind < ODD_N_SKETCH_KINDS; kind++) {
        const OddPolygon *lines = sketch->lines[kind];
        OddColour colour = odd_plan_colour(looks[kind].colour, dark);
        double width = fmax(looks[kind].metres, looks[kind].least_pixels * pixel);
        if (width > 0)
            stroke_lines(cr, lines, colour, width);
        else
            fill_rings(cr, lines, colour);
        if (kind == ODD_SKETCH_BUILDING && pixel < EAVES_PIXEL)
            stroke_lines(cr, lines, odd_plan_colour(ODD_PLAN_EAVES, dark), 0.7 * pixel);
    }
    if (pixel > SPECK_PIXEL)
        stroke_lines(cr, sketch->lines[ODD_SKETCH_BUILDING], odd_plan_colour(ODD_PLAN_EAVES, dark),
                     6 * pixel);
}

static void paint_dots(cairo_t *cr, const GArray *dots, bool dark)
{
    double side = DOT_PIXELS * odd_pixel_size(cr);
    OddBounds clip = odd_clip_bounds(cr);
    clip = odd_bounds_around(clip.min, clip.max, side);
    odd_set_colour(cr, odd_plan_colour(ODD_PLAN_EAVES, dark), 0.5);
    ODD_EACH (const OddVec, dot, dots) {
        if (!odd_bounds_hold(clip, *dot))
            continue;
        cairo_rectangle(cr, dot->x - side / 2, dot->y - side / 2, side, side);
        cairo_fill(cr);
    }
}

void odd_paint_sketch(cairo_t *cr, const OddSketch *sketch, const OddProjection *projection,
                      bool dark)
{
    const OddProjection *own = &sketch->projection;
    OddVec corner = odd_project(projection, own->origin);
    odd_save_plain(cr);
    cairo_translate(cr, corner.x, corner.y);
    cairo_scale(cr, projection->metres_a_degree.x / own->metres_a_degree.x,
                projection->metres_a_degree.y / own->metres_a_degree.y);

    /* Cairo's coordinates overflow far outside a picture. */
    OddBounds seen = odd_bounds_overlap(odd_project_box(own, sketch->bounds), odd_clip_bounds(cr));
    OddVec size = odd_bounds_size(seen);
    cairo_rectangle(cr, seen.min.x, seen.min.y, fmax(size.x, 0), fmax(size.y, 0));
    cairo_clip_preserve(cr);
    odd_fill(cr, odd_plan_colour(ODD_PLAN_GROUND, dark));
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (odd_sketch_is_coarse(sketch))
        paint_dots(cr, sketch->dots, dark);
    else
        paint_lines(cr, sketch, dark);
    cairo_restore(cr);
}
