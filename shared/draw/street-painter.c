/* A quarter's streets: sidewalks, kerbs, surfaces and markings. Each coat is one path over all the
 * streets, so that no seam shows where they meet. */
#include "shared/draw/texture.h"
#include "shared/town/junction.h"
#include "shared/town/palette.h"

static const double kerb_width = 0.18;

/* The pieces (OddConvex) that show of some streets: either the footpaths, or all the others. */
typedef struct {
    GArray *sidewalks; /* out to their edge, of the streets that have them */
    GArray *roads[ODD_SURFACE_DIRT + 1];
} Paving;

OddColour odd_road_colour(const OddStyle *style, OddSurface surface)
{
    return odd_colour_mix(odd_surface_colour(style, surface), odd_rgb(0xfffaf0),
                          surface == ODD_SURFACE_COBBLES ? 0.66 : 0);
}

static void cull(const OddEasel *easel, GArray *pieces)
{
    guint kept = 0;
    ODD_EACH (const OddConvex, piece, pieces)
        if (odd_easel_shows_near(easel, odd_convex_bounds(piece), 1 + 2 * easel->pixel))
            g_array_index(pieces, OddConvex, kept++) = *piece;
    g_array_set_size(pieces, kept);
}

static Paving paving_of(const OddEasel *easel, const OddJunctions *junctions, bool paths)
{
    const OddQuarter *quarter = easel->quarter;
    Paving paving = {g_array_new(FALSE, FALSE, sizeof(OddConvex))};
    for (guint i = 0; i < G_N_ELEMENTS(paving.roads); i++)
        paving.roads[i] = g_array_new(FALSE, FALSE, sizeof(OddConvex));
    for (guint i = 0; i < quarter->streets->len; i++) {
        const OddStreet *street = &g_array_index(quarter->streets, OddStreet, i);
        if (odd_street_is_path(street) != paths)
            continue;
        odd_street_ends_cut_up(junctions->ends, i, ODD_STREET_ROAD,
                               paving.roads[odd_street_surface(easel->style, street)]);
        if (street->sidewalk > 0)
            odd_street_ends_cut_up(junctions->ends, i, ODD_STREET_PAVEMENT, paving.sidewalks);
    }
    cull(easel, paving.sidewalks);
    for (guint i = 0; i < G_N_ELEMENTS(paving.roads); i++)
        cull(easel, paving.roads[i]);
    return paving;
}

static void paving_clear(Paving *paving)
{
    g_array_unref(paving->sidewalks);
    for (guint i = 0; i < G_N_ELEMENTS(paving->roads); i++)
        g_array_unref(paving->roads[i]);
}

/* Each side moves outward, and the corners are cut off, so that a sharp one makes no spike. */
static void path_grown_polygon(cairo_t *cr, const OddConvex *polygon, double margin)
{
    OddVec points[2 * ODD_MAX_CORNERS];
    guint count = 0;
    for (int i = 0; i < polygon->n_corners; i++) {
        OddVec from = polygon->corners[i], to = polygon->corners[(i + 1) % polygon->n_corners];
        OddVec inward = odd_vec_right(odd_vec_unit(odd_vec_sub(to, from)));
        points[count++] = odd_vec_step(from, inward, -margin);
        points[count++] = odd_vec_step(to, inward, -margin);
    }
    odd_path_polygon(cr, points, count);
}

static void path_grown(cairo_t *cr, const GArray *pieces, double margin)
{
    ODD_EACH (const OddConvex, piece, pieces) {
        OddConvex grown = *piece;
        if (piece->kind == ODD_CONVEX_BOX)
            grown.box = odd_box_grow(&piece->box, margin);
        else if (piece->kind == ODD_CONVEX_DISC)
            grown.disc.radius += margin;
        if (piece->kind == ODD_CONVEX_POLYGON && margin > 0)
            path_grown_polygon(cr, piece, margin);
        else
            odd_path_convex(cr, &grown);
    }
}

static void paint_kerbs(const OddEasel *easel, const Paving *paving, double width, OddColour colour,
                        double alpha)
{
    for (guint i = 0; i < G_N_ELEMENTS(paving->roads); i++)
        path_grown(easel->cr, paving->roads[i], width);
    odd_fill_faintly(easel->cr, colour, alpha);
}

static void paint_markings(const OddEasel *easel, const GArray *boxes, double alpha)
{
    odd_set_colour(easel->cr, ODD_WHITE, alpha);
    ODD_EACH (const OddBox, box, boxes) {
        if (odd_easel_shows(easel, box->centre, box->half.x + box->half.y)) {
            OddBox visible = *box;
            visible.half.y = MAX(box->half.y, 0.35 * easel->pixel);
            odd_path_box(easel->cr, &visible);
        }
    }
    cairo_fill(easel->cr);
}

static void paint_paving(const OddEasel *easel, const OddJunctions *junctions, bool paths)
{
    cairo_t *cr = easel->cr;
    Paving paving = paving_of(easel, junctions, paths);
    bool outlined = odd_easel_resolves(easel, 1, 1.5);
    double line = odd_easel_line(easel);
    if (outlined) {
        path_grown(cr, paving.sidewalks, line);
        odd_fill_faintly(cr, ODD_SHADOW, 0.18);
    }
    path_grown(cr, paving.sidewalks, 0);
    odd_fill(cr, easel->style->colours.sidewalk);
    if (!paths && odd_easel_resolves(easel, kerb_width, 1.2))
        paint_kerbs(easel, &paving, kerb_width + line, ODD_WHITE, 0.4);
    if (outlined)
        paint_kerbs(easel, &paving, line, ODD_SHADOW, paths ? 0.16 : 0.3);
    /* The better surface runs through a junction. */
    for (OddSurface surface = ODD_SURFACE_DIRT; surface >= ODD_SURFACE_ASPHALT; surface--) {
        OddColour colour = odd_road_colour(easel->style, surface);
        path_grown(cr, paving.roads[surface], 0);
        odd_fill(cr, colour);
        if (paving.roads[surface]->len > 0 &&
            odd_texture_shows(easel, odd_surface_texture(surface)))
            odd_paint_texture(easel, odd_surface_texture(surface), paving.roads[surface], colour);
    }
    paving_clear(&paving);
}

void odd_paint_streets(const OddEasel *easel)
{
    g_autoptr(OddJunctions) junctions = odd_junctions_new(easel->quarter, easel->style);
    odd_easel_save_inside(easel);
    paint_paving(easel, junctions, true);
    paint_paving(easel, junctions, false);
    if (odd_easel_resolves(easel, 1, 1.4)) {
        paint_markings(easel, junctions->stripes, 0.55);
        paint_markings(easel, junctions->dashes, 0.6);
    }
    odd_paint_bridges(easel);
    cairo_restore(easel->cr);
}
