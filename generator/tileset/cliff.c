/* Plateaus, seen a little from the south. Their top only tints what is under it, so that the
 * grass's own patterns go on, and a second layer makes a higher and paler tier. */
#include "generator/tileset/tile.h"

enum {
    FACETS = 3,
    POINTS = FACETS + 1
};

/* The outlines of a cliff, from the inside outward. */
typedef enum {
    RIM,
    TOP,
    WAIST,
    FOOT,
    SHADOW,
    N_RINGS
} Ring;

/* How far along a tile's edge from the high corner each ring crosses, by the way the cliff looks:
 * east, south, west and north, as the edges run when one goes clockwise. */
static const double reach[4][N_RINGS] = {
    {9, 11, 15, 20, 28},
    {2, 4, 14, 25, 31},
    {9, 11, 15, 19, 20},
    {14, 16, 18, 20, 21},
};

/* The cliff round the high corners `first` to `last`, clockwise. Each ring starts past `last`. */
typedef struct {
    int first, last;
    OddVec ring[N_RINGS][POINTS];
} Scarp;

static OddVec crossing(int high, int low, Ring ring)
{
    int looks = low == (high + 1) % 4 ? high : (low + 2) % 4;
    return odd_vec_lerp(odd_tile_corner_at(high), odd_tile_corner_at(low),
                        reach[looks][ring] / ODD_TILE_PIXELS);
}

static void trace_rings(OddTileSketch *tile, Scarp *scarp)
{
    bool straight = (scarp->last - scarp->first + 4) % 4 == 1;
    bool starts_upright = scarp->last % 2 == 0; /* on the top or the bottom edge */
    double jut[POINTS] = {0};
    for (int i = 1; i < FACETS; i++)
        jut[i] = odd_random_real(&tile->random, -2, 2);
    for (int ring = 0; ring < N_RINGS; ring++) {
        OddVec from = crossing(scarp->last, (scarp->last + 1) % 4, ring);
        OddVec to = crossing(scarp->first, (scarp->first + 3) % 4, ring);
        OddVec elbow = starts_upright ? odd_vec(from.x, to.y) : odd_vec(to.x, from.y);
        OddVec pull = odd_vec_lerp(odd_vec_lerp(from, to, 0.5), elbow, straight ? 0 : 0.5);
        OddVec inward = odd_vec_right(odd_vec_unit(odd_vec_sub(to, from)));
        for (int i = 0; i < POINTS; i++) {
            double t = (double)i / FACETS;
            if (ring >= WAIST && i > 0 && i < FACETS)
                t += (ring == WAIST ? jut[FACETS - i] : -jut[i]) / 18;
            OddVec at = odd_vec_lerp(odd_vec_lerp(from, pull, t), odd_vec_lerp(pull, to, t), t);
            scarp->ring[ring][i] = odd_vec_step(at, inward, ring == SHADOW ? 0 : jut[i]);
        }
    }
}

static void add_between(cairo_t *cr, const Scarp *scarp, Ring inner, Ring outer)
{
    OddVec outline[2 * POINTS];
    for (int i = 0; i < POINTS; i++) {
        outline[i] = scarp->ring[inner][i];
        outline[2 * POINTS - 1 - i] = scarp->ring[outer][i];
    }
    odd_path_polygon(cr, outline, G_N_ELEMENTS(outline));
}

static void draw_facets(OddTileSketch *tile, const Scarp *scarp, Ring upper, OddColour rock)
{
    const OddVec *high = scarp->ring[upper];
    const OddVec *low = scarp->ring[upper + 1];
    add_between(tile->cr, scarp, upper, upper + 1);
    odd_fill(tile->cr, rock);
    for (int i = 0; i < FACETS; i++) {
        OddVec facing = odd_vec_right(odd_vec_unit(odd_vec_sub(low[i], low[i + 1])));
        int split = odd_random_chance(&tile->random, 0.5);
        OddVec halves[2][3] = {{high[i], low[i], split ? high[i + 1] : low[i + 1]},
                               {high[i + 1], low[i + 1], split ? low[i] : high[i]}};
        for (int half = 0; half < 2; half++) {
            double glint = odd_random_real(&tile->random, 0.01, 0.09) * (half ? -1 : 1);
            odd_path_polygon(tile->cr, halves[half], 3);
            odd_fill(tile->cr, odd_colour_shade(odd_tile_lit(rock, facing, 0.26), glint));
        }
    }
}

static void fill_top(cairo_t *cr)
{
    odd_set_colour(cr, odd_rgb(0xd5e08a), 0.36);
    cairo_fill(cr);
}

static void draw_scarp(OddTileSketch *tile, Scarp *scarp)
{
    cairo_t *cr = tile->cr;
    trace_rings(tile, scarp);
    add_between(cr, scarp, WAIST, SHADOW);
    odd_tile_fill_shadow(cr, 0.24);

    OddVec top[POINTS + ODD_TILE_CORNERS];
    guint count = 0;
    for (int i = 0; i < POINTS; i++)
        top[count++] = scarp->ring[TOP][i];
    for (int i = 0; i <= (scarp->last - scarp->first + 4) % 4; i++)
        top[count++] = odd_tile_corner_at((scarp->first + i) % 4);
    odd_path_polygon(cr, top, count);
    fill_top(cr);

    draw_facets(tile, scarp, WAIST, odd_rgb(0x9c8a78));
    draw_facets(tile, scarp, TOP, odd_rgb(0xb5a189));
    add_between(cr, scarp, RIM, TOP);
    odd_fill(cr, odd_rgb(0xc2dc8e));
}

void odd_tile_draw_cliff(OddTileSketch *tile)
{
    const int *high = tile->colour;
    if (odd_tile_is_plain(tile)) {
        cairo_rectangle(tile->cr, 0, 0, ODD_TILE_PIXELS, ODD_TILE_PIXELS);
        fill_top(tile->cr);
    }
    for (int first = 0; first < ODD_TILE_CORNERS; first++) {
        if (!high[first] || high[(first + 3) % 4])
            continue;
        Scarp scarp = {.first = first, .last = first};
        while (high[(scarp.last + 1) % 4])
            scarp.last = (scarp.last + 1) % 4;
        draw_scarp(tile, &scarp);
    }
}
