#include "shared/draw/blocks.h"

#include "shared/base/random.h"
#include "shared/base/trig.h"
#include "shared/draw/shapes.h"

enum {
    MOST_CORNERS = 14
};

static const double outline_width = 1.1;
static const double tall = 4;                  /* the height from which a block shows damage */
static const OddVec shadow_fall = {0.5, 0.65}; /* for each pixel of height */

/* Clockwise, within a square from -1 to 1. */
typedef struct {
    guint count;
    OddVec corners[MOST_CORNERS];
} Polygon;

/* clang-format off */
static const Polygon polygons[] = {
    [ODD_SHAPE_BOX] = {4, {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}},
    [ODD_SHAPE_PLATE] = {8, {{-0.7, -1}, {0.7, -1}, {1, -0.6}, {1, 0.6}, {0.7, 1}, {-0.7, 1},
                             {-1, 0.6}, {-1, -0.6}}},
    [ODD_SHAPE_TAPER] = {4, {{-1, -1}, {1, -0.45}, {1, 0.45}, {-1, 1}}},
    [ODD_SHAPE_DISC] = {12, {{-0.27, -1}, {0.27, -1}, {0.73, -0.73}, {1, -0.27}, {1, 0.27},
                             {0.73, 0.73}, {0.27, 1}, {-0.27, 1}, {-0.73, 0.73}, {-1, 0.27},
                             {-1, -0.27}, {-0.73, -0.73}}},
    [ODD_SHAPE_SHARD] = {5, {{-0.6, -0.8}, {0.5, -1}, {1, 0.2}, {0.1, 1}, {-1, 0.4}}},
    [ODD_SHAPE_BLOT] = {14, {{0.05, -1}, {0.35, -0.7}, {0.78, -0.66}, {0.8, -0.15}, {1, 0.3},
                             {0.6, 0.5}, {0.45, 0.9}, {-0.1, 0.8}, {-0.5, 0.88}, {-0.7, 0.45},
                             {-1, 0.1}, {-0.72, -0.25}, {-0.7, -0.62}, {-0.35, -0.8}}},
    [ODD_SHAPE_PROW] = {6, {{-1, -1}, {0.88, -1}, {1, -0.72}, {1, 0.72}, {0.88, 1}, {-1, 1}}},
    [ODD_SHAPE_KEEP] = {8, {{-0.74, -0.92}, {0.74, -0.92}, {0.92, -0.74}, {0.92, 0.74},
                            {0.74, 0.92}, {-0.74, 0.92}, {-0.92, 0.74}, {-0.92, -0.74}}},
    [ODD_SHAPE_EMBLEM] = {4, {{-0.7, -0.7}, {0.7, -0.7}, {0.7, 0.7}, {-0.7, 0.7}}},
};

static const Polygon yellow_polygons[G_N_ELEMENTS(polygons)] = {
    [ODD_SHAPE_PROW] = {7, {{-0.85, -1}, {0.42, -1}, {1.08, 0}, {0.42, 1}, {-0.85, 1}, {-1, 0.5},
                            {-1, -0.5}}},
    [ODD_SHAPE_KEEP] = {6, {{-0.54, -0.935}, {0.54, -0.935}, {1.08, 0}, {0.54, 0.935},
                            {-0.54, 0.935}, {-1.08, 0}}},
    [ODD_SHAPE_EMBLEM] = {3, {{-0.6, -1}, {1.15, 0}, {-0.6, 1}}},
};
/* clang-format on */

OddBlockFigure odd_block_figure(const OddSprite *sprite)
{
    return (OddBlockFigure){sprite, g_array_new(FALSE, FALSE, sizeof(OddBlock))};
}

void odd_block_figure_clear(OddBlockFigure *figure)
{
    g_array_unref(figure->blocks);
}

static OddVec turned(OddVec v, double degrees)
{
    return odd_vec_step(odd_vec_scale(v, odd_cos(degrees)), odd_vec_right(v), odd_sin(degrees));
}

static bool sprite_has(const OddSprite *sprite, const OddBlock *block)
{
    guint tier = sprite->tiers[block->kit];
    return !(sprite->side == ODD_YELLOW ? block->blue : block->yellow) && tier >= block->from &&
           (block->to == 0 || tier < block->to);
}

void odd_block_figure_add(OddBlockFigure *figure, const OddBlock *table, OddVec at, double turn)
{
    for (const OddBlock *block = table; block && block->shape != ODD_SHAPE_END; block++) {
        if (!sprite_has(figure->sprite, block))
            continue;
        int row = MAX(block->row, 1), halves = 1 + block->twin, ring = MAX(block->ring, 1);
        for (int i = 0; i < row * halves * ring; i++) {
            int spoke = i / (row * halves);
            double mirror = i / row % halves ? -1 : 1, angle = turn + 360.0 * spoke / ring;
            OddVec place = {block->at.x + block->step * (i % row), block->at.y * mirror};
            OddBlock copy = *block;
            copy.at = odd_vec_add(at, turned(place, angle));
            copy.turn = angle + block->turn * mirror;
            g_array_append_val(figure->blocks, copy);
        }
    }
}

/* A block's foot, or with an `inset` a level further up its bevel. */
static Polygon outline_of(const OddBlockFigure *figure, const OddBlock *block, double inset)
{
    const Polygon *yellow = &yellow_polygons[block->shape];
    Polygon polygon =
        figure->sprite->side == ODD_YELLOW && yellow->count ? *yellow : polygons[block->shape];
    OddVec half = {MAX(block->size.x / 2 - inset, 0), MAX(block->size.y / 2 - inset, 0)};
    for (OddVec *corner = polygon.corners; corner < polygon.corners + polygon.count; corner++)
        *corner = odd_vec_add(block->at,
                              turned(odd_vec(corner->x * half.x, corner->y * half.y), block->turn));
    return polygon;
}

static OddVec corner_of(const Polygon *polygon, guint index)
{
    return polygon->corners[index % polygon->count];
}

static OddVec outward_of(const Polygon *polygon, guint side)
{
    return odd_vec_unit(
        odd_vec_right(odd_vec_sub(corner_of(polygon, side), corner_of(polygon, side + 1))));
}

static OddVec fall_of(const OddBlockFigure *figure, const OddBlock *block)
{
    return odd_vec_scale(shadow_fall, figure->fixed ? block->height : 0);
}

/* Damage */

static void add_piece(GArray *blocks, OddRandom *random, OddBlock piece)
{
    piece.turn = odd_random_real(random, 0, 360);
    g_array_append_val(blocks, piece);
}

static void add_rubble(GArray *blocks, OddRandom *random, OddPaint paint, OddVec at, double size)
{
    double length = size * odd_random_real(random, 0.7, 1.3);
    add_piece(blocks, random,
              (OddBlock){ODD_SHAPE_SHARD, paint, at, {length, 0.75 * length}, 1.5, 0.3 * length});
}

static void add_hole(GArray *blocks, OddRandom *random, OddVec at, double size)
{
    static const struct {
        OddPaint paint;
        double share;
    } rings[] = {{ODD_PAINT_SOOT, 1.55}, {ODD_PAINT_RUBBER, 1}, {ODD_PAINT_FIRE, 0.4}};
    for (guint i = 0; i < G_N_ELEMENTS(rings); i++) {
        double across = size * rings[i].share;
        add_piece(blocks, random, (OddBlock){ODD_SHAPE_BLOT, rings[i].paint, at, {across, across}});
    }
}

static OddVec somewhere_round(OddRandom *random, const OddBlock *block, double share)
{
    OddVec way = odd_direction(odd_random_real(random, 0, 360));
    OddVec local = {way.x * block->size.x * share / 2, way.y * block->size.y * share / 2};
    return odd_vec_add(block->at, turned(local, block->turn));
}

void odd_block_figure_scar(OddBlockFigure *figure)
{
    OddRandom random = odd_random_stream(figure->sprite->kind, "scars", 0);
    guint count = figure->blocks->len, seen = 0;
    for (guint i = 0; i < count; i++) {
        OddBlock block = g_array_index(figure->blocks, OddBlock, i);
        double breadth = MIN(block.size.x, block.size.y);
        if (block.height < tall || seen++ % 2)
            continue;
        for (int holes = breadth > 30 ? 3 : 1; holes > 0; holes--) {
            OddVec at = somewhere_round(&random, &block, breadth > 30 ? 0.7 : 0.35);
            add_hole(figure->blocks, &random, at, CLAMP(0.6 * breadth, 8, 12));
            at = somewhere_round(&random, &block, 1.05);
            add_rubble(figure->blocks, &random, block.paint, at, 4);
        }
    }
}

void odd_block_figure_raze(OddBlockFigure *figure)
{
    OddRandom random = odd_random_stream(figure->sprite->kind, "ruins", 0);
    g_autoptr(GArray) whole = figure->blocks;
    g_autoptr(GArray) rubble = g_array_new(FALSE, FALSE, sizeof(OddBlock));
    figure->blocks = g_array_new(FALSE, FALSE, sizeof(OddBlock));
    figure->burnt = true;
    g_array_append_vals(figure->blocks, whole->data, 1);
    ODD_EACH (const OddBlock, block, whole) {
        if (block->height < tall)
            continue;
        OddBlock floor = {block->shape, ODD_PAINT_SOOT, block->at, block->size,
                          .turn = block->turn};
        g_array_append_val(figure->blocks, floor);
        double breadth = MIN(block->size.x, block->size.y);
        for (int pieces = (int)((block->size.x + block->size.y) / 8); pieces > 0; pieces--) {
            OddVec at = somewhere_round(&random, block, pieces % 3 ? 0.85 : 0.35);
            add_rubble(rubble, &random, pieces % 2 ? block->paint : ODD_PAINT_WALL, at,
                       CLAMP(0.4 * breadth, 5, 9));
        }
    }
    g_array_append_vals(figure->blocks, rubble->data, rubble->len);
}

/* Painting */

/* Shade deepens a colour as it darkens it, so that yellow turns amber and not olive. */
static OddColour lit(OddColour colour, double light)
{
    if (light >= 0)
        return odd_colour_shade(colour, light);
    OddColour deep = {colour.red * colour.red, colour.green * colour.green,
                      colour.blue * colour.blue};
    return odd_colour_shade(odd_colour_mix(colour, deep, MIN(-1.3 * light, 1)), 0.6 * light);
}

static OddColour colour_of(const OddBlockFigure *figure, OddPaint paint)
{
    static const guint32 fixed[] = {
        [ODD_PAINT_WHITE] = 0xf2f4f5, [ODD_PAINT_WALL] = 0xdedacd, [ODD_PAINT_PAVING] = 0x9a9ea3,
        [ODD_PAINT_STEEL] = 0xa3adba, [ODD_PAINT_IRON] = 0x59616e, [ODD_PAINT_RUBBER] = 0x2a2d35,
        [ODD_PAINT_GLASS] = 0xaeeaf7, [ODD_PAINT_RED] = 0xe0452f,  [ODD_PAINT_FIRE] = 0xff8a2a,
        [ODD_PAINT_SOOT] = 0x1c1a1c,  [ODD_PAINT_BLUR] = 0xffffff,
    };
    OddSide side = figure->sprite->side;
    OddColour own = odd_side_colour(side);
    OddColour colour = paint == ODD_PAINT_SIDE         ? lit(own, 0.04)
                       : paint == ODD_PAINT_SIDE_LIGHT ? lit(own, 0.26)
                       : paint == ODD_PAINT_SIDE_DARK  ? lit(own, -0.3)
                       : paint == ODD_PAINT_MARK       ? odd_colour_legible_on(own)
                                                       : odd_rgb(fixed[paint]);
    if (!figure->burnt || paint == ODD_PAINT_FIRE || paint == ODD_PAINT_SOOT)
        return colour;
    return odd_colour_mix(colour, odd_rgb(0x45403e), figure->fixed ? 0.45 : 0.72);
}

/* What turns is lit from its front, which looks right at any heading. */
static double light_on(const OddBlockFigure *figure, OddVec outward)
{
    if (figure->fixed)
        return -0.06 - 0.36 * odd_vec_dot(outward, odd_vec_unit(odd_vec(0.45, 1)));
    return outward.x > 0 ? -0.2 + 0.5 * outward.x : -0.2 + 0.16 * outward.x;
}

static void paint_block(cairo_t *cr, const OddBlockFigure *figure, const OddBlock *block)
{
    OddColour colour = colour_of(figure, block->paint);
    Polygon foot = outline_of(figure, block, 0), top = outline_of(figure, block, block->bevel);
    odd_path_polygon(cr, foot.corners, foot.count);
    if (block->height > 0) {
        odd_set_colour(cr, odd_colour_mix(lit(colour, -0.6), odd_rgb(0x14161f), 0.7), 1);
        cairo_stroke_preserve(cr);
    }
    odd_set_colour(cr, colour,
                   block->paint == ODD_PAINT_SOOT   ? 0.45
                   : block->paint == ODD_PAINT_BLUR ? 0.16
                                                    : 1);
    cairo_fill(cr);
    for (guint i = 0; block->bevel > 0 && i < foot.count; i++) {
        OddVec facet[] = {corner_of(&foot, i), corner_of(&foot, i + 1), corner_of(&top, i + 1),
                          corner_of(&top, i)};
        odd_path_polygon(cr, facet, G_N_ELEMENTS(facet));
        odd_fill(cr, lit(colour, light_on(figure, outward_of(&foot, i))));
    }
}

/* The foot, drawn out as far as the shadow falls. */
static void path_shadow(cairo_t *cr, const OddBlockFigure *figure, const OddBlock *block)
{
    Polygon foot = outline_of(figure, block, -outline_width / 2);
    OddVec fall = fall_of(figure, block);
    cairo_new_sub_path(cr);
    for (guint i = 0; i < foot.count; i++) {
        double share = odd_vec_dot(outward_of(&foot, i), fall) > 0;
        for (guint end = i; end <= i + 1; end++) {
            OddVec corner = odd_vec_step(corner_of(&foot, end), fall, share);
            cairo_line_to(cr, corner.x, corner.y);
        }
    }
    cairo_close_path(cr);
}

void odd_set_shadow_colour(cairo_t *cr)
{
    odd_set_colour(cr, odd_rgb(0x101828), 0.32);
}

/* On the lowest block only: the ground has the figure's own shadow. */
static void paint_inner_shadow(cairo_t *cr, const OddBlockFigure *figure, const OddBlock *block)
{
    Polygon ground = outline_of(figure, &g_array_index(figure->blocks, OddBlock, 0), 0);
    cairo_save(cr);
    odd_path_polygon(cr, ground.corners, ground.count);
    cairo_clip(cr);
    path_shadow(cr, figure, block);
    odd_set_shadow_colour(cr);
    cairo_fill(cr);
    cairo_restore(cr);
}

void odd_paint_figure(cairo_t *cr, const OddBlockFigure *figure)
{
    odd_save_plain(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, outline_width);
    ODD_EACH (const OddBlock, block, figure->blocks) {
        if (figure->fixed && block->height > 0)
            paint_inner_shadow(cr, figure, block);
        paint_block(cr, figure, block);
    }
    cairo_restore(cr);
}

void odd_paint_figure_shadow(cairo_t *cr, const OddBlockFigure *figure)
{
    odd_save_plain(cr);
    ODD_EACH (const OddBlock, block, figure->blocks)
        if (block->height > 0)
            path_shadow(cr, figure, block);
    odd_set_shadow_colour(cr);
    cairo_fill(cr);
    cairo_restore(cr);
}

OddBounds odd_block_figure_bounds(const OddBlockFigure *figure)
{
    OddBounds bounds = {0};
    ODD_EACH (const OddBlock, block, figure->blocks) {
        Polygon foot = outline_of(figure, block, 0);
        for (guint i = 0; i < foot.count; i++) {
            OddVec shaded = odd_vec_add(foot.corners[i], fall_of(figure, block));
            bounds =
                odd_bounds_union(bounds, odd_bounds_around(foot.corners[i], shaded, outline_width));
        }
    }
    return bounds;
}
