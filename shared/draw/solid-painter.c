/* What stands in a quarter, seen from above: which painter each solid gets, in what order, and
 * their shadows. Walls and fences are painted here too. */
#include "shared/draw/figure.h"
#include "shared/draw/symbols.h"
#include "shared/town/uncut.h"

#define FENCE_COLOUR odd_rgb(0x6b5844)
#define PROP_COLOUR odd_rgb(0x8b8478)

static const double shadow_per_height = 0.17, longest_shadow = 5;
static const double merlon = 1.1, post_spacing = 2.4;
static const double landmark_pixels = 8;
static const double edge_reach = 0.5; /* of a hedge's clumps, a fence's posts and eaves */

static OddVec shadow_of(const OddSolid *solid)
{
    return odd_vec_scale(ODD_LIGHT,
                         MIN(odd_metres(solid->height) * shadow_per_height, longest_shadow));
}

OddBounds odd_solid_picture_bounds(const OddSolid *solid)
{
    int look = odd_look_find(solid->look);
    OddVec at = odd_point_metres(solid->at), shadow = shadow_of(solid);
    double radius = odd_look_has_emblem(look)
                        ? ODD_EMBLEM_REACH * odd_metres(MAX(solid->size.x, solid->size.y)) / 2
                        : 1.1 * odd_crown_radius(solid, look);
    OddBounds bounds = odd_bounds_union(odd_footprint_bounds(&solid->footprint),
                                        odd_bounds_around(at, at, radius));
    return odd_bounds_around(bounds.min, odd_vec_add(bounds.max, shadow), edge_reach);
}

static bool has_roof(const OddSolid *solid, int look)
{
    if (look < 0)
        return solid->kind == ODD_SOLID_BUILDING;
    return odd_crown_radius(solid, look) == 0 && !odd_look_has_emblem(look) &&
           look != ODD_LOOK_HEDGE && look != ODD_LOOK_TOWN_WALL && look != ODD_LOOK_WALL;
}

bool odd_solid_has_roof(const OddSolid *solid)
{
    return has_roof(solid, odd_look_find(solid->look));
}

static void clear_figure(gpointer data)
{
    odd_polygon_free(((OddFigure *)data)->plan);
}

static int compare_heights(gconstpointer left, gconstpointer right)
{
    const OddSolid *a = ((const OddFigure *)left)->solid, *b = ((const OddFigure *)right)->solid;
    return a->height != b->height ? ODD_COMPARE(a->height, b->height) : ODD_COMPARE(a, b);
}

static bool solid_shows(const OddEasel *easel, const OddSolid *solid)
{
    /* A rough test first, which needs neither the look nor the outline. */
    double span = odd_metres(MAX(solid->size.x, solid->size.y));
    double symbol = 2 * landmark_pixels * easel->pixel;
    if (!odd_easel_shows(easel, odd_point_metres(solid->at),
                         ODD_EMBLEM_REACH * span + 2 * longest_shadow + symbol))
        return false;
    if (odd_solid_is_landmark(solid))
        return true;
    double radius = MAX(span / 2, odd_crown_radius(solid, odd_look_find(solid->look)));
    return (solid->kind != ODD_SOLID_PROP || odd_easel_resolves(easel, radius, 1)) &&
           odd_easel_shows_near(easel, odd_solid_picture_bounds(solid), 2 * easel->pixel);
}

/* The lowest first. */
static GArray *visible_figures(const OddEasel *easel)
{
    GArray *figures = g_array_new(FALSE, FALSE, sizeof(OddFigure));
    g_array_set_clear_func(figures, clear_figure);
    ODD_EACH (const OddSolid, solid, easel->quarter->solids) {
        if (!solid_shows(easel, solid))
            continue;
        OddFigure figure = {solid, odd_look_find(solid->look), odd_footprint_box(&solid->footprint),
                            odd_footprint_polygon(&solid->footprint),
                            odd_solid_colours(easel->style, easel->quarter, solid)};
        g_array_append_val(figures, figure);
    }
    g_array_sort(figures, compare_heights);
    return figures;
}

/* The plan, swept along the shadow: the sides that face away from the light move, and the others
 * stay. Where such a ring overlaps itself, it still winds the same way. */
static void path_swept(cairo_t *cr, const OddPolygon *plan, OddVec shadow)
{
    for (guint r = 0; r < odd_polygon_count_rings(plan); r++) {
        OddRing ring = odd_polygon_ring(plan, r);
        cairo_new_sub_path(cr);
        for (guint i = 0; i < ring.count; i++) {
            OddVec from = ring.points[i], to = odd_ring_point(ring, i + 1);
            double moves = odd_vec_cross(odd_vec_sub(to, from), shadow) < 0;
            cairo_line_to(cr, from.x + shadow.x * moves, from.y + shadow.y * moves);
            cairo_line_to(cr, to.x + shadow.x * moves, to.y + shadow.y * moves);
        }
        cairo_close_path(cr);
    }
}

/* One path for all, so that shadows which overlap are no darker. */
static void paint_shadows(const OddEasel *easel, const GArray *figures)
{
    ODD_EACH (const OddFigure, figure, figures) {
        OddVec shadow = shadow_of(figure->solid);
        double crown = odd_crown_radius(figure->solid, figure->look);
        if (crown > 0)
            odd_path_circle(easel->cr, odd_vec_add(figure->frame.centre, shadow), crown * 0.92);
        else if (figure->solid->kind != ODD_SOLID_PROP || !odd_look_has_emblem(figure->look))
            path_swept(easel->cr, figure->plan, shadow);
    }
    odd_fill_faintly(easel->cr, ODD_SHADOW, 0.17);
}

void odd_paint_plan(const OddEasel *easel, const OddFigure *figure, OddColour colour)
{
    odd_path_rings(easel->cr, figure->plan);
    /* On the smallest maps an outline would cost as much as the fill, and only darken it. */
    if (odd_easel_resolves(easel, 1, 1.2))
        odd_fill_outlined(easel->cr, colour, odd_colour_shade(colour, -0.5), odd_easel_line(easel));
    else
        odd_fill(easel->cr, odd_colour_shade(colour, -0.06));
}

void odd_paint_plan_border(const OddEasel *easel, const OddFigure *figure, OddColour colour,
                           double width)
{
    cairo_save(easel->cr);
    odd_path_rings(easel->cr, figure->plan);
    cairo_clip_preserve(easel->cr);
    odd_stroke(easel->cr, colour, 2 * width);
    cairo_restore(easel->cr);
}

/* A walk between two rows of merlons. */
static void paint_battlements(const OddEasel *easel, const OddFigure *figure)
{
    OddColour stone = figure->colours.wall;
    odd_path_rings(easel->cr, figure->plan);
    odd_fill(easel->cr, odd_colour_shade(stone, -0.22));
    if (odd_easel_resolves(easel, merlon, 2.5)) {
        odd_set_dashes(easel->cr, merlon, 0.6 * merlon);
        odd_paint_plan_border(easel, figure, odd_colour_shade(stone, 0.35), merlon / 2);
        odd_set_dashes(easel->cr, 0, 0);
    }
    odd_path_rings(easel->cr, figure->plan);
    odd_stroke(easel->cr, odd_colour_shade(stone, -0.65), 1.3 * odd_easel_line(easel));
}

static void paint_fence(const OddEasel *easel, const OddFigure *figure)
{
    OddColour colour = odd_own_colour_or(figure->solid->colour, FENCE_COLOUR);
    odd_path_rings(easel->cr, figure->plan);
    odd_fill_outlined(easel->cr, colour, colour, 0.5 * odd_easel_line(easel));
    if (!odd_easel_resolves(easel, post_spacing, 12))
        return;
    odd_set_dashes(easel->cr, 0.25, 2 * post_spacing);
    odd_path_rings(easel->cr, figure->plan);
    odd_stroke(easel->cr, odd_colour_shade(colour, -0.3), 0.4);
    odd_set_dashes(easel->cr, 0, 0);
}

/* The foot of a building's shadow, which also falls on the lower roofs beside it. */
static void paint_near_shadow(const OddEasel *easel, const OddFigure *figure)
{
    odd_easel_save_inside(easel);
    path_swept(easel->cr, figure->plan, odd_vec_scale(shadow_of(figure->solid), 0.33));
    odd_fill_faintly(easel->cr, ODD_SHADOW, 0.2);
    cairo_restore(easel->cr);
}

/* A piece of a building shows its own part of the whole roof. */
static void paint_building(const OddEasel *easel, const OddFigure *figure,
                           OddNeighbours *neighbours)
{
    OddSolid uncut;
    if (!odd_solid_uncut(easel->quarter, figure->solid, &uncut)) {
        odd_paint_roof(easel, figure, neighbours);
        return;
    }
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(&uncut.footprint);
    OddFigure whole = {&uncut, figure->look, odd_solid_box(&uncut), plan, figure->colours};
    OddBounds own = odd_polygon_bounds(figure->plan);
    own = odd_bounds_around(own.min, own.max, edge_reach);
    odd_easel_save_inside(easel);
    cairo_rectangle(easel->cr, own.min.x, own.min.y, own.max.x - own.min.x, own.max.y - own.min.y);
    cairo_clip(easel->cr);
    odd_paint_roof(easel, &whole, neighbours);
    cairo_restore(easel->cr);
    odd_footprint_clear(&uncut.footprint);
}

static void paint_figure(const OddEasel *easel, const OddFigure *figure, OddNeighbours *neighbours)
{
    const OddSolid *solid = figure->solid;
    if (odd_crown_radius(solid, figure->look) > 0)
        odd_paint_plant(easel, figure);
    else if (odd_look_has_emblem(figure->look))
        odd_paint_emblem(easel, figure);
    else if (figure->look == ODD_LOOK_HEDGE)
        odd_paint_hedge(easel, figure);
    else if (figure->look == ODD_LOOK_TOWN_WALL)
        paint_battlements(easel, figure);
    else if (has_roof(solid, figure->look))
        paint_building(easel, figure, neighbours);
    else if (solid->kind == ODD_SOLID_FENCE)
        paint_fence(easel, figure);
    else if (solid->kind == ODD_SOLID_WALL || figure->look == ODD_LOOK_WALL)
        odd_paint_plan(easel, figure, figure->colours.wall);
    else
        odd_paint_plan(easel, figure, odd_own_colour_or(solid->colour, PROP_COLOUR));
}

void odd_paint_solids(const OddEasel *easel)
{
    g_autoptr(GArray) figures = visible_figures(easel);
    if (odd_easel_resolves(easel, 1, 1.2)) {
        odd_easel_save_inside(easel);
        paint_shadows(easel, figures);
        cairo_restore(easel->cr);
    }
    g_autoptr(OddNeighbours) neighbours = figures->len > 0 && odd_easel_resolves(easel, 1, 1.5)
                                              ? odd_neighbours_new(easel->quarter)
                                              : NULL;
    cairo_save(easel->cr);
    cairo_set_miter_limit(easel->cr, 2);
    ODD_EACH (const OddFigure, figure, figures) {
        if (odd_easel_resolves(easel, 1, 2.5) && has_roof(figure->solid, figure->look))
            paint_near_shadow(easel, figure);
        paint_figure(easel, figure, neighbours);
    }
    cairo_restore(easel->cr);
    ODD_EACH (const OddFigure, figure, figures) {
        if (odd_solid_is_landmark(figure->solid)) {
            odd_save_upright(easel->cr, figure->frame.centre);
            odd_paint_landmark_symbol(easel->cr, odd_vec(0, 0),
                                      MIN(landmark_pixels, 7 / easel->pixel));
            cairo_restore(easel->cr);
        }
    }
}
