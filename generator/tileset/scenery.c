/* Woods, and the things that stand alone: all of a few flat facets. */
#include "generator/tileset/contour.h"

enum {
    NONE,
    BROADLEAF,
    PINE
};

static const guint32 leaves[] = {0x47934f, 0x5ba252, 0x3c8652, 0x74ab4c, 0x4f9a5c, 0xc98a45};
static const guint32 needles[] = {0x2f7659, 0x3a835c, 0x2a6b58};

static void draw_shadow(cairo_t *cr, OddVec at, double radius)
{
    OddVec outline[8];
    for (int i = 0; i < 8; i++) {
        OddVec out = odd_direction(22.5 + 45 * i);
        outline[i] = odd_vec(at.x + out.x * radius, at.y + out.y * radius * 0.55);
    }
    odd_path_polygon(cr, outline, G_N_ELEMENTS(outline));
    odd_tile_fill_shadow(cr, 0.22);
}

/* A cut gem of a lump: a flat top toward the light, and a ring of facets. */
static void draw_lump(cairo_t *cr, OddRandom *random, OddVec at, OddVec radii, OddColour colour)
{
    enum {
        SIDES = 7
    };
    OddVec rim[SIDES];
    OddVec top[SIDES];
    OddVec peak = {at.x - radii.x * 0.16, at.y - radii.y * 0.24};
    double turn = odd_random_real(random, 0, 360);
    for (int i = 0; i < SIDES; i++) {
        OddVec out = odd_direction(turn + i * 360.0 / SIDES + odd_random_real(random, -9, 9));
        rim[i] = odd_vec(at.x + out.x * radii.x, at.y + out.y * radii.y);
        top[i] = odd_vec(peak.x + out.x * radii.x * 0.5, peak.y + out.y * radii.y * 0.46);
    }
    odd_path_polygon(cr, rim, SIDES);
    odd_fill(cr, colour);
    for (int i = 0; i < SIDES; i++) {
        int next = (i + 1) % SIDES;
        OddVec facing = odd_vec_right(odd_vec_unit(odd_vec_sub(rim[i], rim[next])));
        facing = odd_vec_add(facing, odd_vec(0.15, 0.15));
        odd_path_polygon(cr, (OddVec[]){rim[i], rim[next], top[next], top[i]}, 4);
        odd_fill(cr, odd_tile_lit(colour, facing, 0.27));
    }
    odd_path_polygon(cr, top, SIDES);
    odd_fill(cr, odd_tile_lit(colour, odd_vec(-1, 0), 0.17));
}

static void draw_trunk(cairo_t *cr, OddVec at, double size)
{
    draw_shadow(cr, odd_vec(at.x + size * 0.18, at.y + size * 0.68), size * 0.62);
    cairo_rectangle(cr, at.x - size * 0.11, at.y, size * 0.22, size * 0.84);
    odd_fill(cr, odd_rgb(0x73523a));
}

/* This and the pine stay within `size` of `at`, shadow and all. */
static void draw_broadleaf(cairo_t *cr, OddRandom *random, OddVec at, double size, guint32 colour)
{
    draw_trunk(cr, at, size * 0.97);
    draw_lump(cr, random, odd_vec(at.x, at.y - size * 0.19), odd_vec(size * 0.84, size * 0.8),
              odd_rgb(colour));
}

static void draw_pine(cairo_t *cr, OddVec at, double size, guint32 colour)
{
    draw_trunk(cr, at, size * 0.97);
    for (int tier = 0; tier < 3; tier++) {
        OddVec tip = {at.x, at.y - size * (0.45 + tier * 0.275)};
        OddVec hem = {at.x, at.y + size * (0.68 - tier * 0.42)};
        OddColour green = odd_colour_mix(odd_rgb(colour), odd_rgb(0x9fd08a), tier * 0.09);
        for (int side = -1; side <= 1; side += 2) {
            OddVec bough = {at.x + side * size * (0.74 - tier * 0.16), hem.y - size * 0.16};
            OddVec inner = {hem.x + (side < 0), hem.y}; /* an overlap, so that no seam shows */
            odd_path_polygon(cr, (OddVec[]){tip, bough, inner}, 3);
            odd_fill(cr, odd_tile_lit(green, odd_vec(side, 0.2), 0.26));
        }
    }
}

static void draw_kind(cairo_t *cr, OddRandom *random, int kind, OddVec at, double size, int tint)
{
    if (kind == BROADLEAF)
        draw_broadleaf(cr, random, at, size, leaves[tint % G_N_ELEMENTS(leaves)]);
    else if (kind == PINE)
        draw_pine(cr, at, size, needles[tint % G_N_ELEMENTS(needles)]);
}

/* Four tiles each draw a quarter of it, and so it owes nothing to the tile's random numbers. */
static void draw_corner_tree(OddTileSketch *tile, OddTileCorner corner)
{
    OddRandom shared = odd_random_stream(0, "corner tree", 0);
    draw_kind(tile->cr, &shared, tile->colour[corner], odd_tile_corner_at(corner), 18, 0);
}

void odd_tile_draw_woods(OddTileSketch *tile)
{
    OddRelief floor = odd_relief_of(tile, (const double[]){0, 1, 1});
    odd_path_above(tile->cr, &floor, 0.62);
    odd_tile_fill_shadow(tile->cr, 0.16);

    int kinds[ODD_TILE_CORNERS];
    guint count = 0;
    for (int i = 0; i < ODD_TILE_CORNERS; i++)
        if (tile->colour[i] != NONE)
            kinds[count++] = tile->colour[i];

    draw_corner_tree(tile, ODD_TILE_NW);
    draw_corner_tree(tile, ODD_TILE_NE);
    if (count > 1) {
        double size = odd_random_real(&tile->random, 12, count > 2 ? 15.5 : 14);
        OddVec at = odd_tile_spot(tile, MAX(0, 15 - size));
        int kind = kinds[odd_random_below(&tile->random, count)];
        int tint = odd_random_int(&tile->random, 1, 4);
        draw_kind(tile->cr, &tile->random, kind, at, size, tint);
    }
    draw_corner_tree(tile, ODD_TILE_SW);
    draw_corner_tree(tile, ODD_TILE_SE);
}

static void draw_lone_tree(OddTileSketch *tile, int kind)
{
    double size = 16 - tile->variant % 3;
    draw_kind(tile->cr, &tile->random, kind, odd_tile_spot(tile, 16 - size), size, tile->variant);
}

void odd_tile_draw_tree(OddTileSketch *tile)
{
    draw_lone_tree(tile, BROADLEAF);
}

void odd_tile_draw_pine(OddTileSketch *tile)
{
    draw_lone_tree(tile, PINE);
}

/* A large lump, and by turns none, one or two small ones at its foot. */
static void draw_heap(OddTileSketch *tile, double size, OddColour colour)
{
    static const OddVec places[] = {{0, -0.2}, {0.75, 0.5}, {-0.8, 0.6}};
    OddVec centre = odd_tile_spot(tile, MAX(0, 15 - size * 1.5));
    for (int i = 0; i <= tile->variant % 3; i++) {
        double radius = size * (i ? 0.65 - 0.1 * i : 1);
        OddVec at = odd_vec_step(centre, places[i], size);
        draw_shadow(tile->cr, odd_vec(at.x + radius * 0.25, at.y + radius * 0.5), radius * 1.1);
        draw_lump(tile->cr, &tile->random, at, odd_vec(radius, radius * 0.82), colour);
    }
}

void odd_tile_draw_bush(OddTileSketch *tile)
{
    draw_heap(tile, 6 + tile->variant % 2 * 1.5, odd_rgb(leaves[tile->variant % 5]));
}

void odd_tile_draw_rock(OddTileSketch *tile)
{
    draw_heap(tile, 4.5 + tile->variant * 0.75, odd_rgb(0xa6a7a3));
}

/* None is blue or yellow, which belong to the sides. */
void odd_tile_draw_flowers(OddTileSketch *tile)
{
    static const guint32 petals[] = {0xfaf7ee, 0xf0b3c4, 0xe58a76};
    OddVec centre = odd_tile_spot(tile, 3);
    for (int i = 0; i < 4 + tile->variant % 2; i++) {
        OddVec at = odd_vec_step(centre, odd_direction(i * 137 + tile->variant * 50), 3 + i * 1.7);
        odd_path_circle(tile->cr, odd_vec(at.x + 0.6, at.y + 1.4), 2);
        odd_tile_fill_shadow(tile->cr, 0.18);
        odd_path_circle(tile->cr, at, i % 2 ? 1.4 : 1.9);
        odd_fill(tile->cr, odd_rgb(petals[tile->variant / 2 % G_N_ELEMENTS(petals)]));
    }
}

void odd_tile_draw_reeds(OddTileSketch *tile)
{
    OddVec root = odd_vec_add(odd_tile_spot(tile, 4), odd_vec(0, 6));
    draw_shadow(tile->cr, root, 7);
    for (int i = -2; i <= 2; i++) {
        OddVec foot = {root.x + i * 2.2, root.y + abs(i) % 2};
        OddVec tip = {foot.x + i * 1.3, foot.y - odd_random_real(&tile->random, 9, 15)};
        odd_path_polygon(tile->cr, (OddVec[]){{foot.x - 1.3, foot.y}, tip, {foot.x + 1.3, foot.y}},
                         3);
        odd_fill(tile->cr, odd_rgb(i % 2 ? 0x3f8a4a : 0x62a352));
        if (i % 2) {
            odd_path_segment(tile->cr, tip, odd_vec_lerp(tip, foot, 0.3));
            odd_stroke(tile->cr, odd_rgb(0x73523a), 2);
        }
    }
}

void odd_tile_draw_lilies(OddTileSketch *tile)
{
    OddVec centre = odd_tile_spot(tile, 3);
    for (int i = 0; i < 3; i++) {
        double turn = tile->variant * 70 + i * 125;
        OddVec leaf[8] = {odd_vec_step(centre, odd_direction(turn), 6.5)};
        for (int k = 1; k < 8; k++)
            leaf[k] = odd_vec_step(leaf[0], odd_direction(turn * 2 + k * 52), 5 - i);
        odd_path_polygon(tile->cr, leaf, G_N_ELEMENTS(leaf));
        odd_fill(tile->cr, odd_rgb(i % 2 ? 0x62a85e : 0x4b9a5c));
        if (i == 0 && tile->variant % 2) {
            odd_path_circle(tile->cr, leaf[0], 2);
            odd_fill(tile->cr, odd_rgb(0xf7d3de));
        }
    }
}
