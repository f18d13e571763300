/* Flat-shaded drawings made of blocks: bevelled shapes seen from above, listed in tables from the
 * bottom up. */
#pragma once

#include "shared/draw/lane-art.h"

/* Each fills a block's length and width. Where the sides differ, blue is blunt and yellow sharp. */
typedef enum {
    ODD_SHAPE_END, /* ends a table */
    ODD_SHAPE_BOX,
    ODD_SHAPE_PLATE, /* with its corners cut */
    ODD_SHAPE_TAPER, /* narrower at the front */
    ODD_SHAPE_DISC,
    ODD_SHAPE_SHARD,
    ODD_SHAPE_BLOT,   /* ragged; it can have no height */
    ODD_SHAPE_PROW,   /* a vehicle: square-nosed, or pointed */
    ODD_SHAPE_KEEP,   /* a square, or a hexagon */
    ODD_SHAPE_EMBLEM, /* a square, or a triangle */
} OddShape;

typedef enum {
    ODD_PAINT_SIDE,
    ODD_PAINT_SIDE_LIGHT,
    ODD_PAINT_SIDE_DARK,
    ODD_PAINT_MARK, /* what reads on the side's colour */
    ODD_PAINT_WHITE,
    ODD_PAINT_WALL,
    ODD_PAINT_PAVING,
    ODD_PAINT_STEEL,
    ODD_PAINT_IRON,
    ODD_PAINT_RUBBER,
    ODD_PAINT_GLASS,
    ODD_PAINT_RED,
    ODD_PAINT_FIRE,
    ODD_PAINT_SOOT, /* translucent */
    ODD_PAINT_BLUR, /* likewise */
} OddPaint;

typedef struct {
    OddShape shape;
    OddPaint paint;
    OddVec at, size;
    double height; /* above what it stands on. With none, it has no outline and no shadow */
    double bevel;  /* the width of its sloping sides */
    double turn;   /* clockwise about its middle, in degrees */
    /* Copies: a row of `row`, each `step` further east; then a twin, mirrored north to south; then
     * a ring of `ring` round the origin. */
    double step;
    guint8 row, ring;
    bool twin;
    bool blue, yellow; /* for that side alone */
    guint8 from, to;   /* the tiers of `kit` that have it; `to` is past the last, or 0 */
    OddKit kit;
} OddBlock;

/* One sprite's blocks, with the copies made, for painting or measuring. */
typedef struct {
    const OddSprite *sprite;
    GArray *blocks;
    bool fixed; /* it never turns, so the light can come from the top left and throw shadows */
    bool burnt;
} OddBlockFigure;

OddBlockFigure odd_block_figure(const OddSprite *sprite);
void odd_block_figure_clear(OddBlockFigure *figure);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddBlockFigure, odd_block_figure_clear)

/* Adds those of a table that the sprite has, turned about the origin and then moved to `at`.
 * `table` may be NULL. */
void odd_block_figure_add(OddBlockFigure *figure, const OddBlock *table, OddVec at, double turn);

/* Holes and soot on the taller blocks. */
void odd_block_figure_scar(OddBlockFigure *figure);

/* Leaves of the taller blocks only their burnt floors and rubble, and drops the details. */
void odd_block_figure_raze(OddBlockFigure *figure);

/* Holds its shadow too. */
OddBounds odd_block_figure_bounds(const OddBlockFigure *figure);

void odd_paint_figure(cairo_t *cr, const OddBlockFigure *figure);
void odd_paint_figure_shadow(cairo_t *cr, const OddBlockFigure *figure);

/* The source that shadows are painted with. */
void odd_set_shadow_colour(cairo_t *cr);
