/* The ground of a quarter, with its parks and plazas. */
#include "shared/draw/texture.h"
#include "shared/town/palette.h"
#include "shared/town/uncut.h"

static const double paving_slab = 3;

void odd_easel_save_inside(const OddEasel *easel)
{
    OddVec size = odd_point_metres(easel->quarter->size);
    cairo_save(easel->cr);
    cairo_rectangle(easel->cr, 0, 0, size.x, size.y);
    cairo_clip(easel->cr);
}

/* Slabs that lie square to the plaza's own frame. */
static void paint_paving(const OddEasel *easel, const OddArea *area, const OddPolygon *plan,
                         OddColour colour)
{
    OddBox box = odd_footprint_box(&area->footprint);
    OddBox turned = odd_box_turned(&box);
    cairo_save(easel->cr);
    odd_path_rings(easel->cr, plan);
    cairo_clip(easel->cr);
    odd_path_rungs(easel->cr, &box, paving_slab);
    odd_path_rungs(easel->cr, &turned, paving_slab);
    odd_stroke(easel->cr, odd_colour_shade(colour, -0.06), 0.8 * easel->pixel);
    cairo_restore(easel->cr);
}

/* An area that reaches the rim may go on beyond it, so it has no line there. It laps over a little,
 * which closes the seam between its pieces. */
static void paint_edges(const OddEasel *easel, const OddPolygon *plan, OddColour colour)
{
    bool is_outlined = odd_easel_resolves(easel, 1, 1.5);
    for (int on_rim = 1; on_rim >= !is_outlined; on_rim--) {
        for (guint r = 0; r < odd_polygon_count_rings(plan); r++) {
            OddRing ring = odd_polygon_ring(plan, r);
            for (guint i = 0; i < ring.count; i++) {
                OddVec a = ring.points[i], b = odd_ring_point(ring, i + 1);
                if ((odd_cut_side(easel->quarter, a, b) >= 0) == on_rim)
                    odd_path_segment(easel->cr, a, b);
            }
        }
        odd_stroke(easel->cr, odd_colour_shade(colour, on_rim ? 0 : -0.14),
                   on_rim ? 2 * easel->pixel : odd_easel_line(easel));
    }
}

static void paint_area(const OddEasel *easel, const OddArea *area)
{
    OddSurface surface = odd_area_surface(area);
    OddColour colour = surface && !area->colour ? odd_road_colour(easel->style, surface)
                                                : odd_area_colour(easel->style, area);
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(&area->footprint);
    odd_path_rings(easel->cr, plan);
    odd_fill(easel->cr, colour);
    if (!surface)
        paint_edges(easel, plan, colour);
    if (area->kind == ODD_AREA_PARK)
        odd_paint_footprint_texture(easel, ODD_TEXTURE_GRASS, &area->footprint, colour);
    else if (surface)
        odd_paint_footprint_texture(easel, odd_surface_texture(surface), &area->footprint, colour);
    else if (odd_easel_resolves(easel, paving_slab, 5))
        paint_paving(easel, area, plan, colour);
}

void odd_paint_earth(const OddEasel *easel)
{
    OddVec size = odd_point_metres(easel->quarter->size);
    cairo_rectangle(easel->cr, 0, 0, size.x, size.y);
    odd_fill(easel->cr, easel->style->colours.ground);
}

void odd_paint_areas(const OddEasel *easel)
{
    ODD_EACH (const OddArea, area, easel->quarter->areas)
        if ((area->kind == ODD_AREA_PARK || area->kind == ODD_AREA_PLAZA) &&
            odd_easel_shows_near(easel, odd_footprint_bounds(&area->footprint), easel->pixel))
            paint_area(easel, area);
}

void odd_paint_ground(const OddEasel *easel)
{
    odd_paint_earth(easel);
    odd_paint_areas(easel);
    odd_paint_water(easel);
}
