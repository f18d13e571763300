#include "generator/tileset/contour.h"

enum {
    STEPS = 8
}; /* of the mesh that is cut, along each side */

OddRelief odd_relief_of(const OddTileSketch *tile, const double *heights)
{
    static const double sways[] = {0, 0.13, -0.13};
    OddRelief relief = {.sway = sways[tile->variant % G_N_ELEMENTS(sways)]};
    for (int i = 0; i < ODD_TILE_CORNERS; i++)
        relief.corner[i] = heights[tile->colour[i]];
    return relief;
}

static double height_at(const OddRelief *relief, OddVec at)
{
    double u = at.x / ODD_TILE_PIXELS;
    double v = at.y / ODD_TILE_PIXELS;
    double hump = 16 * u * (1 - u) * v * (1 - v);
    u += relief->sway * hump;
    v += relief->sway * hump;
    double nw = relief->corner[ODD_TILE_NW];
    double ne = relief->corner[ODD_TILE_NE];
    double se = relief->corner[ODD_TILE_SE];
    double sw = relief->corner[ODD_TILE_SW];
    return (nw + (ne - nw) * u) * (1 - v) + (sw + (se - sw) * u) * v;
}

static void add_square_above(cairo_t *cr, const OddRelief *relief, OddVec origin, double level)
{
    OddVec outline[2 * ODD_TILE_CORNERS];
    guint count = 0;
    for (int i = 0; i < ODD_TILE_CORNERS; i++) {
        OddVec a = odd_vec_step(origin, odd_tile_corner_at(i), 1.0 / STEPS);
        OddVec b = odd_vec_step(origin, odd_tile_corner_at((i + 1) % 4), 1.0 / STEPS);
        double from = height_at(relief, a) - level;
        double to = height_at(relief, b) - level;
        if (from > 0)
            outline[count++] = a;
        if ((from > 0) != (to > 0))
            outline[count++] = odd_vec_lerp(a, b, from / (from - to));
    }
    if (count > 0)
        odd_path_polygon(cr, outline, count);
}

void odd_path_above(cairo_t *cr, const OddRelief *relief, double level)
{
    const double step = (double)ODD_TILE_PIXELS / STEPS;
    for (int y = 0; y < STEPS; y++)
        for (int x = 0; x < STEPS; x++)
            add_square_above(cr, relief, odd_vec(x * step, y * step), level);
}

void odd_fill_bands(cairo_t *cr, const OddRelief *relief, const OddBand *bands, guint count)
{
    for (guint i = 0; i < count; i++) {
        odd_path_above(cr, relief, bands[i].level);
        odd_set_colour(cr, odd_rgb(bands[i].colour), bands[i].alpha);
        cairo_fill(cr);
    }
}
