/* The ground of a quarter, with its parks and plazas. */
#include "shared/draw/texture.h"
#include "shared/town/palette.h"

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

static void paint_area(const OddEasel *easel, const OddArea *area)
{
    OddColour colour = odd_area_colour(easel->style, area);
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(&area->footprint);
    odd_path_rings(easel->cr, plan);
    if (odd_easel_resolves(easel, 1, 1.5))
        odd_fill_outlined(easel->cr, colour, odd_colour_shade(colour, -0.14),
                          odd_easel_line(easel));
    else
        odd_fill(easel->cr, colour);
    if (area->kind == ODD_AREA_PARK)
        odd_paint_footprint_texture(easel, ODD_TEXTURE_GRASS, &area->footprint, colour);
    else if (odd_easel_resolves(easel, paving_slab, 5))
        paint_paving(easel, area, plan, colour);
}

void odd_paint_ground(const OddEasel *easel)
{
    OddVec size = odd_point_metres(easel->quarter->size);
    cairo_rectangle(easel->cr, 0, 0, size.x, size.y);
    odd_fill(easel->cr, easel->style->colours.ground);
    ODD_EACH (const OddArea, area, easel->quarter->areas)
        if ((area->kind == ODD_AREA_PARK || area->kind == ODD_AREA_PLAZA) &&
            odd_easel_shows_near(easel, odd_footprint_bounds(&area->footprint), easel->pixel))
            paint_area(easel, area);
    odd_paint_water(easel);
}
