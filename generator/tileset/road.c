/* Roads, bridges and paving. Each reaches almost to the next corner, so that one row of corners
 * makes a road two tiles wide. A shoulder reaches less far: beside a diagonal row, it gives the
 * same width. */
#include "generator/tileset/contour.h"

enum {
    NONE,
    ROAD,
    BRIDGE,
    SHOULDER,
    BRIDGE_SHOULDER
};

/* A bridge spans all that is above zero. */
static const double span_heights[] = {
    [ROAD] = -1, [BRIDGE] = 1, [SHOULDER] = 0, [BRIDGE_SHOULDER] = 1};

/* How far the way's edge is along a tile's side, as a share of it, from a corner of that colour. */
static double reach_from(int colour, double half_width)
{
    double reach = half_width / ODD_TILE_PIXELS;
    return colour >= SHOULDER ? reach * G_SQRT2 - 1 : reach;
}

/* All of the way that is within `half_width` pixels of its middle. */
static void add_way(const OddTileSketch *tile, double half_width)
{
    OddVec outline[2 * ODD_TILE_CORNERS];
    guint count = 0;
    for (int i = 0; i < ODD_TILE_CORNERS; i++) {
        int next = (i + 1) % ODD_TILE_CORNERS;
        if (tile->colour[i] != NONE)
            outline[count++] = odd_tile_corner_at(i);
        if ((tile->colour[i] == NONE) == (tile->colour[next] == NONE))
            continue;
        int on = tile->colour[i] != NONE ? i : next;
        outline[count++] = odd_vec_lerp(odd_tile_corner_at(on), odd_tile_corner_at(i + next - on),
                                        reach_from(tile->colour[on], half_width));
    }
    odd_path_polygon(tile->cr, outline, count);
}

static void fill_way(const OddTileSketch *tile, double half_width, guint32 colour)
{
    add_way(tile, half_width);
    odd_fill(tile->cr, odd_rgb(colour));
}

static void draw_track(OddTileSketch *tile)
{
    cairo_t *cr = tile->cr;
    add_way(tile, 31);
    odd_tile_fill_shadow(cr, 0.13);
    fill_way(tile, 29, 0xa08a68);
    fill_way(tile, 27, 0xb8a37f);
    fill_way(tile, 24, 0xc3af8b);
    cairo_save(cr);
    add_way(tile, 26);
    cairo_clip(cr);
    for (int i = 0; i < tile->variant * 2; i++) {
        odd_path_lozenge(cr, odd_tile_spot(tile, 12), odd_vec(2.8 - i % 3 * 0.6, 1.4));
        odd_fill(cr, odd_rgb(i % 2 ? 0xd0bf9e : 0xb39e7a));
    }
    cairo_restore(cr);
}

/* They lie north to south, unless the way plainly runs so. */
static void draw_planks(const OddTileSketch *tile)
{
    static const guint32 woods[] = {0xb98f62, 0xae8458, 0xc09768, 0xb3895b};
    const int *c = tile->colour;
    bool across = !c[ODD_TILE_NW] == !c[ODD_TILE_SW] && !c[ODD_TILE_NE] == !c[ODD_TILE_SE] &&
                  !c[ODD_TILE_NW] != !c[ODD_TILE_NE];
    for (int i = 0; i < 4; i++) {
        if (across)
            cairo_rectangle(tile->cr, 0, i * 8, ODD_TILE_PIXELS, 7);
        else
            cairo_rectangle(tile->cr, i * 8, 0, 7, ODD_TILE_PIXELS);
        odd_fill(tile->cr, odd_rgb(woods[i]));
    }
}

/* Where a rail crosses the tile's edge; the neighbour draws the other half. */
static void draw_posts(OddTileSketch *tile)
{
    for (int i = 0; i < ODD_TILE_CORNERS; i++) {
        for (int turn = 1; turn <= 3; turn += 2) {
            int other = (i + turn) % ODD_TILE_CORNERS;
            if (span_heights[tile->colour[i]] <= 0 || tile->colour[other] != NONE)
                continue;
            /* A shoulder's two crossings are close together, and one post is enough. */
            if (tile->colour[i] == BRIDGE_SHOULDER &&
                odd_tile_corner_at(i).x == odd_tile_corner_at(other).x)
                continue;
            OddVec at = odd_vec_lerp(odd_tile_corner_at(i), odd_tile_corner_at(other),
                                     reach_from(tile->colour[i], 27));
            cairo_rectangle(tile->cr, at.x - 3, at.y - 3, 6, 6);
            odd_fill_outlined(tile->cr, odd_rgb(0xd9b483), odd_rgb(0x5e4029), 2);
        }
    }
}

void odd_tile_draw_road(OddTileSketch *tile)
{
    cairo_t *cr = tile->cr;
    draw_track(tile);
    OddRelief span = odd_relief_of(tile, span_heights);
    span.sway = 0;
    cairo_save(cr);
    odd_path_above(cr, &span, 0.001);
    cairo_clip(cr);
    add_way(tile, 32);
    odd_tile_fill_shadow(cr, 0.25);
    fill_way(tile, 29, 0x5e4029);
    fill_way(tile, 28, 0x96683f);
    fill_way(tile, 25, 0x6f4d31);
    fill_way(tile, 24, 0x8a6642);
    add_way(tile, 24);
    cairo_clip(cr);
    draw_planks(tile);
    cairo_restore(cr);
    draw_posts(tile);
}

void odd_tile_draw_paving(OddTileSketch *tile)
{
    static const OddBand kerb[] = {
        {0.09, 0x173c3a, 0.16}, {0.12, 0x8f938f, 1}, {0.15, 0xdedcd1, 1}, {0.22, 0xb3b4ad, 1}};
    static const guint32 stones[] = {0xc9c8bf, 0xc2c2ba, 0xcfcdc3, 0xc5c4bb};
    cairo_t *cr = tile->cr;
    OddRelief pad = odd_relief_of(tile, (const double[]){0, 1});
    odd_fill_bands(cr, &pad, kerb, G_N_ELEMENTS(kerb));
    odd_path_above(cr, &pad, 0.25);
    cairo_clip(cr);
    for (int row = 0; row < 4; row++) {
        for (int column = 0; column < 3; column++) {
            cairo_rectangle(cr, column * 16 - row % 2 * 8, row * 8, 15, 7);
            odd_fill(cr, odd_rgb(stones[(row + column % 2 * 2) % 4]));
        }
    }
}
