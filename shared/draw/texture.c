#include "shared/draw/texture.h"

#include "shared/base/random.h"

enum {
    MOST_POINTS = 5
};

/* A mark is a line through `points`. They and its width are in steps of the lattice. */
typedef struct {
    double least_scale;  /* pixels to a metre */
    double least_step;   /* in metres; it doubles until it takes `least_pixels` */
    double least_pixels; /* of a step */
    double presence;     /* the share of the lattice that bears a mark */
    double jitter;       /* in steps */
    double shade, width;
    guint n_points;
    OddVec points[MOST_POINTS];
} Mark;

static const Mark marks[] = {
    [ODD_TEXTURE_NONE] = {INFINITY},
    [ODD_TEXTURE_SETTS] = {4.5, 0.2, 5, 0.45, 0.06, -0.06, 0.7, 2, {{-0.4, 0}, {0.4, 0}}},
    [ODD_TEXTURE_GRAVEL] = {4.5, 0.2, 4.5, 0.55, 0.5, -0.25, 0.16, 2, {{-0.08, 0}, {0.08, 0}}},
    [ODD_TEXTURE_RUTS] = {4.5, 0.4, 7, 0.45, 0.5, -0.16, 0.1, 2, {{-0.25, 0.05}, {0.25, -0.05}}},
    [ODD_TEXTURE_GRASS] =
        {4.5, 1, 13, 0.4, 0.4, -0.13, 0.045, 3, {{-0.09, -0.13}, {0, 0.03}, {0.1, -0.16}}},
    [ODD_TEXTURE_WAVES] = {2,
                           2,
                           20,
                           0.3,
                           0.3,
                           0.3,
                           0.032,
                           5,
                           {{-0.24, 0.02}, {-0.12, -0.03}, {0, 0.02}, {0.12, -0.03}, {0.24, 0.02}}},
};

OddTexture odd_surface_texture(OddSurface surface)
{
    static const OddTexture textures[] = {
        [ODD_SURFACE_ASPHALT] = ODD_TEXTURE_NONE,
        [ODD_SURFACE_COBBLES] = ODD_TEXTURE_SETTS,
        [ODD_SURFACE_GRAVEL] = ODD_TEXTURE_GRAVEL,
        [ODD_SURFACE_DIRT] = ODD_TEXTURE_RUTS,
    };
    return textures[surface];
}

bool odd_texture_shows(const OddEasel *easel, OddTexture texture)
{
    return odd_easel_resolves(easel, 1, marks[texture].least_scale);
}

static double share_of(guint64 hash, int byte)
{
    return (double)(hash >> 8 * byte & 255) / 255;
}

static void path_mark(cairo_t *cr, const Mark *mark, OddVec at, double step)
{
    OddVec points[MOST_POINTS];
    for (guint i = 0; i < mark->n_points; i++)
        points[i] = odd_vec_step(at, mark->points[i], step);
    odd_path_line(cr, points, mark->n_points);
}

/* Every other row is shifted by half a step, as stones are laid. */
static void path_marks(const OddEasel *easel, const Mark *mark, const OddConvex *piece, double step)
{
    OddBounds bounds = odd_bounds_overlap(odd_convex_bounds(piece), easel->clip);
    int last_row = (int)(bounds.max.y / step) + 2, last_column = (int)(bounds.max.x / step) + 2;
    for (int row = (int)(bounds.min.y / step) - 2; row <= last_row; row++) {
        for (int column = (int)(bounds.min.x / step) - 2; column <= last_column; column++) {
            guint64 hash = ODD_HASH(1, row, column);
            if (share_of(hash, 0) > mark->presence)
                continue;
            OddVec stray = {2 * share_of(hash, 1) - 1, 2 * share_of(hash, 2) - 1};
            OddVec at = odd_vec_scale(
                odd_vec_step(odd_vec(column + 0.5 * (row & 1), row), stray, mark->jitter), step);
            if (odd_convex_distance(piece, at) <= step / 2)
                path_mark(easel->cr, mark, at, step);
        }
    }
}

void odd_paint_texture(const OddEasel *easel, OddTexture texture, const GArray *pieces,
                       OddColour ground)
{
    const Mark *mark = &marks[texture];
    double step = mark->least_step;
    while (!odd_easel_resolves(easel, step, mark->least_pixels))
        step *= 2;
    cairo_save(easel->cr);
    cairo_set_antialias(easel->cr, CAIRO_ANTIALIAS_FAST);
    ODD_EACH (const OddConvex, piece, pieces)
        odd_path_convex(easel->cr, piece);
    cairo_clip(easel->cr);
    /* The disc at a bend lies almost wholly over the stretches that meet there. */
    ODD_EACH (const OddConvex, piece, pieces)
        if (piece->kind != ODD_CONVEX_DISC &&
            odd_easel_shows_near(easel, odd_convex_bounds(piece), step))
            path_marks(easel, mark, piece, step);
    odd_stroke(easel->cr, odd_colour_shade(ground, mark->shade), mark->width * step);
    cairo_restore(easel->cr);
}

void odd_paint_footprint_texture(const OddEasel *easel, OddTexture texture,
                                 const OddFootprint *footprint, OddColour ground)
{
    if (!odd_texture_shows(easel, texture))
        return;
    g_autoptr(GArray) pieces = g_array_new(FALSE, FALSE, sizeof(OddConvex));
    odd_footprint_cut_up(footprint, pieces);
    odd_paint_texture(easel, texture, pieces, ground);
}
