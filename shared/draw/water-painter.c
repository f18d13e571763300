/* Water with its banks and shore lines, and the bridges over it. */
#include "shared/base/clip.h"
#include "shared/draw/texture.h"
#include "shared/town/palette.h"

static const double bank_width = 0.6, bank_shadow = 0.7;
static const double parapet_width = 0.55, abutment = 0.9, bridge_shadow = 1.3;
static const double on_edge = 0.01;

/* The lines that follow a shore, as on an engraved map: how far out each lies, and how strong. */
static const struct {
    double distance, alpha;
} shore_lines[] = {{1.3, 0.42}, {2.6, 0.26}, {4.4, 0.13}};

static bool is_water_in_view(const OddEasel *easel, const OddArea *area)
{
    return area->kind == ODD_AREA_WATER &&
           odd_easel_shows_near(easel, odd_footprint_bounds(&area->footprint),
                                ODD_AREA_PICTURE_REACH + easel->pixel);
}

/* All the quarter's water as one, or NULL if none of it shows. */
static OddPolygon *water_in_view(const OddEasel *easel)
{
    ODD_EACH (const OddArea, area, easel->quarter->areas)
        if (is_water_in_view(easel, area))
            return odd_quarter_water(easel->quarter);
    return NULL;
}

/* Adds the sides of a polygon that do not lie along an edge of `other`, joined where they meet. */
static void path_sides_apart_from(cairo_t *cr, const OddPolygon *polygon, const OddPolygon *other)
{
    for (guint r = 0; r < odd_polygon_count_rings(polygon); r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        bool joined = false;
        for (guint i = 0; i < ring.count; i++) {
            OddVec from = ring.points[i], to = odd_ring_point(ring, i + 1);
            OddVec middle = odd_vec_lerp(from, to, 0.5);
            bool apart =
                odd_vec_distance(odd_polygon_nearest_edge(other, middle), middle) > on_edge;
            if (apart && !joined)
                cairo_move_to(cr, from.x, from.y);
            if (apart)
                cairo_line_to(cr, to.x, to.y);
            joined = apart;
        }
    }
}

/* Water that reaches the rim has no shore there. */
static cairo_path_t *shore_of(const OddEasel *easel, const OddPolygon *water)
{
    g_autoptr(OddPolygon) ground = odd_quarter_ground(easel->quarter);
    path_sides_apart_from(easel->cr, water, ground);
    cairo_path_t *shore = cairo_copy_path(easel->cr);
    cairo_new_path(easel->cr);
    return shore;
}

static void stroke_shifted(cairo_t *cr, const cairo_path_t *path, double shift, OddColour colour,
                           double alpha, double width)
{
    cairo_save(cr);
    cairo_translate(cr, shift * ODD_LIGHT.x, shift * ODD_LIGHT.y);
    cairo_append_path(cr, path);
    odd_set_colour(cr, colour, alpha);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* Bands that grow paler towards the shore. */
static void paint_shallows(const OddEasel *easel, const OddPolygon *water,
                           const cairo_path_t *shore)
{
    cairo_save(easel->cr);
    odd_path_rings(easel->cr, water);
    cairo_clip(easel->cr);
    cairo_set_line_cap(easel->cr, CAIRO_LINE_CAP_SQUARE);
    for (guint i = 0; i < G_N_ELEMENTS(shore_lines); i++)
        stroke_shifted(easel->cr, shore, 0, ODD_WHITE, shore_lines[i].alpha / 2.5,
                       2 * shore_lines[i].distance);
    stroke_shifted(easel->cr, shore, bank_shadow / 2, ODD_SHADOW, 0.22, bank_shadow);
    cairo_restore(easel->cr);
}

static OddColour stone_colour(const OddEasel *easel)
{
    return odd_colour_shade(easel->style->colours.sidewalk, 0.3);
}

static void paint_surface(const OddEasel *easel, const OddArea *area)
{
    OddColour colour = odd_area_colour(easel->style, area);
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(&area->footprint);
    odd_path_rings(easel->cr, plan);
    /* The outline closes the seam between two pieces of one river. */
    odd_fill_outlined(easel->cr, colour, colour, easel->pixel);
    odd_paint_footprint_texture(easel, ODD_TEXTURE_WAVES, &area->footprint, colour);
}

void odd_paint_water(const OddEasel *easel)
{
    g_autoptr(OddPolygon) water = water_in_view(easel);
    if (!water)
        return;
    cairo_t *cr = easel->cr;
    cairo_path_t *shore = shore_of(easel, water);
    bool detailed = odd_easel_resolves(easel, 1, 1.2);
    odd_easel_save_inside(easel);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    if (detailed)
        stroke_shifted(cr, shore, 0, stone_colour(easel), 1, 2 * bank_width);
    ODD_EACH (const OddArea, area, easel->quarter->areas)
        if (is_water_in_view(easel, area))
            paint_surface(easel, area);
    if (detailed)
        paint_shallows(easel, water, shore);
    stroke_shifted(cr, shore, 0, odd_colour_shade(easel->style->colours.water, -0.45), 1,
                   1.2 * odd_easel_line(easel));
    cairo_restore(cr);
    cairo_path_destroy(shore);
}

/* The pavement over water, where it shows. */
static OddPolygon *decks_of(const OddEasel *easel, const OddPolygon *water)
{
    OddBounds wet = odd_polygon_bounds(water);
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    ODD_EACH (const OddStreet, street, easel->quarter->streets) {
        OddBounds bounds = odd_street_bounds(street, odd_street_reach(street));
        if (odd_bounds_meet(wet, bounds) &&
            odd_easel_shows_near(easel, bounds, ODD_AREA_PICTURE_REACH + easel->pixel))
            odd_street_add_rings(easel->quarter, street, odd_street_reach(street), rings);
    }
    return odd_polygon_intersect(rings, water);
}

void odd_paint_bridges(const OddEasel *easel)
{
    g_autoptr(OddPolygon) water = odd_easel_resolves(easel, 1, 1.2) ? water_in_view(easel) : NULL;
    if (!water || odd_polygon_count_rings(water) == 0)
        return;
    cairo_t *cr = easel->cr;
    g_autoptr(OddPolygon) decks = decks_of(easel, water);
    path_sides_apart_from(cr, decks, water);
    cairo_path_t *parapets = cairo_copy_path(cr);
    cairo_new_path(cr);

    cairo_save(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    odd_path_rings(cr, water);
    odd_path_rings(cr, decks);
    cairo_clip(cr);
    stroke_shifted(cr, parapets, bridge_shadow / 2, ODD_SHADOW, 0.3, bridge_shadow + abutment);
    cairo_restore(cr);

    cairo_save(cr);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    stroke_shifted(cr, parapets, 0, odd_colour_shade(stone_colour(easel), -0.65), 1,
                   parapet_width + 2 * odd_easel_line(easel));
    stroke_shifted(cr, parapets, 0, stone_colour(easel), 1, parapet_width);
    cairo_restore(cr);
    cairo_path_destroy(parapets);
}
