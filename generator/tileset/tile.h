/* One tile of the terrain tileset as it is being drawn, and what each kind of tile looks like. */
#pragma once

#include "shared/base/random.h"
#include "shared/draw/shapes.h"

enum {
    ODD_TILE_PIXELS = 32
};

/* Clockwise, so that the next corner is along an edge. */
typedef enum {
    ODD_TILE_NW,
    ODD_TILE_NE,
    ODD_TILE_SE,
    ODD_TILE_SW,
    ODD_TILE_CORNERS
} OddTileCorner;

typedef struct {
    cairo_t *cr;                  /* in pixels, clipped to the tile */
    int colour[ODD_TILE_CORNERS]; /* of its Wang set, from 1; 0 for none */
    int variant;                  /* among the tiles of the same corners; 0 is the plainest */
    OddRandom random;             /* its own, for whatever does not touch its edges */
} OddTileSketch;

static inline OddVec odd_tile_corner_at(int corner)
{
    return odd_vec(corner == ODD_TILE_NE || corner == ODD_TILE_SE ? ODD_TILE_PIXELS : 0,
                   corner >= ODD_TILE_SE ? ODD_TILE_PIXELS : 0);
}

static inline bool odd_tile_is_plain(const OddTileSketch *tile)
{
    const int *colour = tile->colour;
    return colour[0] == colour[1] && colour[1] == colour[2] && colour[2] == colour[3];
}

/* Within `reach` pixels of the tile's centre, either way. */
static inline OddVec odd_tile_spot(OddTileSketch *tile, double reach)
{
    double x = odd_random_real(&tile->random, -reach, reach);
    double y = odd_random_real(&tile->random, -reach, reach);
    return odd_vec(ODD_TILE_PIXELS / 2.0 + x, ODD_TILE_PIXELS / 2.0 + y);
}

static inline void odd_path_lozenge(cairo_t *cr, OddVec at, OddVec half)
{
    OddVec corners[] = {
        {at.x - half.x, at.y}, {at.x, at.y - half.y}, {at.x + half.x, at.y}, {at.x, at.y + half.y}};
    odd_path_polygon(cr, corners, G_N_ELEMENTS(corners));
}

/* The light comes from the north-west, and every shadow is this colour. */
static inline void odd_tile_fill_shadow(cairo_t *cr, double alpha)
{
    odd_set_colour(cr, odd_rgb(0x173c3a), alpha);
    cairo_fill(cr);
}

/* `colour` on a facet that looks along the unit vector `facing`, and is as steep as `relief`. */
static inline OddColour odd_tile_lit(OddColour colour, OddVec facing, double relief)
{
    double light = odd_vec_dot(facing, odd_vec(-0.75, -0.66)) * relief;
    return odd_colour_mix(colour, odd_rgb(light > 0 ? 0xfff6c0 : 0x1b2f45), fabs(light));
}

/* The Wang sets. */
void odd_tile_draw_ground(OddTileSketch *tile);
void odd_tile_draw_water(OddTileSketch *tile);
void odd_tile_draw_cliff(OddTileSketch *tile);
void odd_tile_draw_road(OddTileSketch *tile);
void odd_tile_draw_paving(OddTileSketch *tile);
void odd_tile_draw_woods(OddTileSketch *tile);

/* The scenery. */
void odd_tile_draw_tree(OddTileSketch *tile);
void odd_tile_draw_pine(OddTileSketch *tile);
void odd_tile_draw_bush(OddTileSketch *tile);
void odd_tile_draw_rock(OddTileSketch *tile);
void odd_tile_draw_flowers(OddTileSketch *tile);
void odd_tile_draw_reeds(OddTileSketch *tile);
void odd_tile_draw_lilies(OddTileSketch *tile);
