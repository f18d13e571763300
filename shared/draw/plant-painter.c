/* Trees, bushes and hedges, seen from above. */
#include "shared/base/random.h"
#include "shared/draw/figure.h"

enum {
    LOBES = 9,
    PINE_POINTS = 18,
};

static const double hedge_clump = 0.9;

double odd_crown_radius(const OddSolid *solid, int look)
{
    double plan = odd_metres(MAX(solid->size.x, solid->size.y)) / 2;
    if (look == ODD_LOOK_TREE || look == ODD_LOOK_PINE)
        return MAX(plan, CLAMP(odd_metres(solid->height) * 0.3, 1, 4));
    return look == ODD_LOOK_BUSH ? plan * 1.15 : 0;
}

static void path_lobes(cairo_t *cr, OddVec centre, double radius, double turn)
{
    OddVec start = odd_vec_step(centre, odd_direction(turn), 0.86 * radius);
    cairo_move_to(cr, start.x, start.y);
    for (int i = 0; i < LOBES; i++) {
        double lobe = 360.0 / LOBES, from = turn + i * lobe, bulge = i % 3 ? 1.05 : 1.13;
        OddVec a = odd_vec_step(centre, odd_direction(from + 0.15 * lobe), bulge * radius);
        OddVec b = odd_vec_step(centre, odd_direction(from + 0.85 * lobe), bulge * radius);
        OddVec to = odd_vec_step(centre, odd_direction(from + lobe), 0.86 * radius);
        cairo_curve_to(cr, a.x, a.y, b.x, b.y, to.x, to.y);
    }
    cairo_close_path(cr);
}

/* Lit from the top left. `turn` is in degrees. */
static void paint_crown(cairo_t *cr, OddVec centre, double radius, double turn, OddColour foliage)
{
    path_lobes(cr, centre, radius, turn);
    odd_fill(cr, odd_colour_shade(foliage, -0.24));
    path_lobes(cr, odd_vec_step(centre, ODD_LIGHT, -0.1 * radius), 0.8 * radius, turn + 17);
    odd_fill(cr, foliage);
    path_lobes(cr, odd_vec_step(centre, ODD_LIGHT, -0.28 * radius), 0.42 * radius, turn + 31);
    odd_fill(cr, odd_colour_mix(foliage, odd_rgb(0xf0f0a0), 0.24));
}

static void paint_pine(cairo_t *cr, OddVec centre, double radius, double turn, OddColour foliage)
{
    for (int tier = 0; tier < 3; tier++) {
        OddVec star[PINE_POINTS], middle = odd_vec_step(centre, ODD_LIGHT, -0.05 * tier * radius);
        for (int i = 0; i < PINE_POINTS; i++) {
            double reach = radius * (1 - 0.3 * tier) * (i % 2 ? 0.7 : 1);
            star[i] =
                odd_vec_step(middle, odd_direction(turn + 360.0 * (i + tier) / PINE_POINTS), reach);
        }
        odd_path_polygon(cr, star, PINE_POINTS);
        odd_fill(cr, odd_colour_shade(foliage, -0.38 + 0.16 * tier));
    }
}

void odd_paint_plant(const OddEasel *easel, const OddFigure *figure)
{
    guint64 hash = odd_hash_mix(0, (guint64)figure->solid->id);
    OddColour own = odd_own_colour_or(figure->solid->colour, easel->style->colours.foliage);
    OddColour foliage = odd_colour_shade(own, (double)(hash % 5) * 0.04 - 0.08);
    double crown = odd_crown_radius(figure->solid, figure->look), turn = (double)(hash % 360);
    if (!odd_easel_resolves(easel, crown, 3.5)) {
        odd_path_circle(easel->cr, figure->frame.centre, crown);
        odd_fill(easel->cr, odd_colour_shade(foliage, -0.08));
    } else if (figure->look == ODD_LOOK_PINE) {
        paint_pine(easel->cr, figure->frame.centre, crown, turn, foliage);
    } else {
        paint_crown(easel->cr, figure->frame.centre, crown, turn, foliage);
    }
    /* Close up the trunk shows, since that is what people walk into. */
    if (figure->look != ODD_LOOK_BUSH && odd_easel_resolves(easel, 1, 16)) {
        odd_path_rings(easel->cr, figure->plan);
        odd_fill(easel->cr, odd_colour_shade(foliage, -0.4));
    }
}

void odd_paint_hedge(const OddEasel *easel, const OddFigure *figure)
{
    cairo_t *cr = easel->cr;
    OddColour foliage = odd_own_colour_or(figure->solid->colour, easel->style->colours.foliage);
    if (!odd_easel_resolves(easel, hedge_clump, 4)) {
        odd_paint_plan(easel, figure, foliage);
        return;
    }
    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    odd_set_dashes(cr, hedge_clump / 3, hedge_clump / 3);
    odd_path_rings(cr, figure->plan);
    odd_stroke(cr, odd_colour_shade(foliage, -0.3), hedge_clump / 2);
    cairo_restore(cr);
    odd_path_rings(cr, figure->plan);
    odd_fill(cr, foliage);
}
