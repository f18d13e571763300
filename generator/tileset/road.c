/* Roads, bridges and paving. Each reaches almost to the next corner, so that one row of corners
 * makes a road two tiles wide. */
#include "generator/tileset/contour.h"

enum {
    NONE,
    ROAD,
    BRIDGE,
    PAVING
};

static void fill_above(cairo_t *cr, const OddRelief *relief, double level, guint32 colour)
{
    odd_path_above(cr, relief, level);
    odd_fill(cr, odd_rgb(colour));
}

static void draw_track(OddTileSketch *tile, const OddRelief *outline)
{
    cairo_t *cr = tile->cr;
    odd_path_above(cr, outline, 0.05);
    odd_tile_fill_shadow(cr, 0.14);
    fill_above(cr, outline, 0.12, 0xa8916c);
    fill_above(cr, outline, 0.19, 0xbfa882);
    fill_above(cr, outline, 0.42, 0xc6b08a);
}

/* The direction of the way: along the outline, or east where the tile has none. */
static OddVec way_direction(const OddRelief *outline)
{
    const double *c = outline->corner;
    double east = c[ODD_TILE_NE] + c[ODD_TILE_SE] - c[ODD_TILE_NW] - c[ODD_TILE_SW];
    double south = c[ODD_TILE_SW] + c[ODD_TILE_SE] - c[ODD_TILE_NW] - c[ODD_TILE_NE];
    if (fabs(east) + fabs(south) < 0.5)
        return odd_vec(1, c[ODD_TILE_NW] - c[ODD_TILE_NE]);
    if (fabs(south) < 0.5)
        return odd_vec(0, 1);
    return odd_vec(1, -east / south);
}

/* A tile's side holds a whole number of planks, and so they run on into its neighbours. */
static void draw_planks(cairo_t *cr, OddVec way)
{
    static const guint32 woods[] = {0xb98a5a, 0xad7e50, 0xc0925f, 0xb28354};
    const double pitch = 8;
    OddVec along = odd_vec_scale(way, 1 / odd_vec_dot(way, way));
    OddVec across = odd_vec_scale(odd_vec_right(way), 2 * ODD_TILE_PIXELS);
    for (int i = -4; i < 8; i++) {
        OddVec middle = odd_vec_scale(along, (i + 0.5) * pitch);
        odd_path_segment(cr, odd_vec_sub(middle, across), odd_vec_add(middle, across));
        odd_stroke(cr, odd_rgb(woods[(i + 4) % 4]), odd_vec_length(along) * pitch - 1);
    }
}

/* Where a rail crosses the tile's edge; the neighbour draws the other half. */
static void draw_posts(OddTileSketch *tile)
{
    for (int i = 0; i < ODD_TILE_CORNERS; i++) {
        for (int turn = 1; turn <= 3; turn += 2) {
            int other = (i + turn) % ODD_TILE_CORNERS;
            if (tile->colour[i] != BRIDGE || tile->colour[other] != NONE)
                continue;
            OddVec at = odd_vec_lerp(odd_tile_corner_at(i), odd_tile_corner_at(other), 27.0 / 32);
            cairo_rectangle(tile->cr, at.x - 3, at.y - 3, 6, 6);
            odd_fill_outlined(tile->cr, odd_rgb(0xd9b483), odd_rgb(0x5e4029), 2);
        }
    }
}

static void draw_bridge(OddTileSketch *tile, const OddRelief *outline)
{
    cairo_t *cr = tile->cr;
    OddRelief span = odd_relief_of(tile, (const double[]){0, -1, 1, -1});
    cairo_save(cr);
    odd_path_above(cr, &span, 0.001);
    cairo_clip(cr);
    odd_path_above(cr, outline, 0.001);
    odd_tile_fill_shadow(cr, 0.25);
    fill_above(cr, outline, 3.0 / 32, 0x5e4029);
    fill_above(cr, outline, 4.0 / 32, 0x96683f);
    fill_above(cr, outline, 7.0 / 32, 0x6f4d31);
    odd_path_above(cr, outline, 8.0 / 32);
    cairo_clip(cr);
    odd_set_colour(cr, odd_rgb(0x8a623d), 1);
    cairo_paint(cr);
    draw_planks(cr, way_direction(outline));
    cairo_restore(cr);
    draw_posts(tile);
}

static void draw_paving(OddTileSketch *tile)
{
    static const guint32 stones[] = {0xc9c8bf, 0xc2c2ba, 0xcfcdc3, 0xc5c4bb};
    cairo_t *cr = tile->cr;
    OddRelief pad = odd_relief_of(tile, (const double[]){0, 0, 0, 1});
    odd_path_above(cr, &pad, 0.09);
    odd_tile_fill_shadow(cr, 0.16);
    fill_above(cr, &pad, 0.12, 0x8f938f);
    fill_above(cr, &pad, 0.15, 0xdedcd1);
    fill_above(cr, &pad, 0.22, 0xb3b4ad);
    odd_path_above(cr, &pad, 0.25);
    cairo_clip(cr);
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 3; column++) {
            cairo_rectangle(cr, column * 16 - row % 2 * 8, row * 8, 15, 7);
            odd_fill(cr, odd_rgb(stones[(row + column % 2 * 2) % 4]));
        }
    }
}

void odd_tile_draw_road(OddTileSketch *tile)
{
    OddRelief outline = odd_relief_of(tile, (const double[]){0, 1, 1, 0});
    outline.chamfered = true;
    draw_track(tile, &outline);
    draw_bridge(tile, &outline);
    draw_paving(tile);
}
