/* A quarter's streets: sidewalks, kerbs, surfaces and markings. Each coat is one path over all the
 * streets, so that no seam shows where they meet. */
#include "shared/draw/texture.h"
#include "shared/town/junction.h"
#include "shared/town/palette.h"

static const double kerb_width = 0.18;

/* In the order of painting, so that a footpath ends at the edge of a road. */
static const struct {
    OddSurface surface;
    OddTexture texture;
} surfaces[] = {
    {ODD_SURFACE_DIRT, ODD_TEXTURE_RUTS},
    {ODD_SURFACE_GRAVEL, ODD_TEXTURE_GRAVEL},
    {ODD_SURFACE_COBBLES, ODD_TEXTURE_SETTS},
    {ODD_SURFACE_ASPHALT, ODD_TEXTURE_NONE},
};

static OddSurface surface_of(const OddStreet *street)
{
    return street->surface == ODD_SURFACE_UNSET ? ODD_SURFACE_ASPHALT : street->surface;
}

/* A coat of paint on the streets. */
typedef struct {
    bool sidewalks;     /* it covers those that have them, out to their edge; or else all roads */
    OddSurface surface; /* that it is kept to, or ODD_SURFACE_UNSET for any */
} Coat;

static GArray *pieces_of(const OddEasel *easel, const OddJunctions *junctions, Coat coat)
{
    GArray *all = g_array_new(FALSE, FALSE, sizeof(OddConvex));
    ODD_EACH (const OddStreet, street, easel->quarter->streets) {
        double half = coat.sidewalks ? odd_street_reach(street) : odd_street_kerb(street);
        if ((!coat.sidewalks || street->sidewalk > 0) &&
            (!coat.surface || surface_of(street) == coat.surface))
            odd_street_cut_up(easel->quarter, street, half, all);
    }
    ODD_EACH (const OddBend, bend, junctions->bends) {
        const OddVec *w = coat.sidewalks ? bend->paved : bend->road;
        bool clockwise = odd_vec_cross(odd_vec_sub(w[1], w[0]), odd_vec_sub(w[3], w[0])) > 0;
        OddConvex wedge = {ODD_CONVEX_POLYGON, 4,
                           .corners = {w[0], w[clockwise ? 1 : 3], w[2], w[clockwise ? 3 : 1]}};
        if (all->len > 0)
            g_array_append_val(all, wedge);
    }
    guint kept = 0;
    ODD_EACH (const OddConvex, piece, all)
        if (odd_easel_shows_near(easel, odd_convex_bounds(piece), 1 + 2 * easel->pixel))
            g_array_index(all, OddConvex, kept++) = *piece;
    return g_array_set_size(all, kept);
}

static void fill_pieces(cairo_t *cr, const GArray *pieces, double margin, OddColour colour,
                        double alpha)
{
    ODD_EACH (const OddConvex, piece, pieces) {
        OddConvex grown = *piece;
        if (piece->kind == ODD_CONVEX_BOX)
            grown.box = odd_box_grow(&piece->box, margin);
        else if (piece->kind == ODD_CONVEX_DISC)
            grown.disc.radius += margin;
        odd_path_convex(cr, &grown);
    }
    odd_set_colour(cr, colour, alpha);
    cairo_fill(cr);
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

/* A fine line round the pavement, the sidewalks, and a darker line for their kerbs. */
static void paint_edges(const OddEasel *easel, const OddJunctions *junctions)
{
    OddColour sidewalk = easel->style->colours.sidewalk;
    g_autoptr(GArray) paved = pieces_of(easel, junctions, (Coat){.sidewalks = true});
    bool detailed = odd_easel_resolves(easel, 1, 1.5);
    double line = odd_easel_line(easel);
    if (detailed)
        fill_pieces(easel->cr, paved, line, ODD_SHADOW, 0.18);
    fill_pieces(easel->cr, paved, 0, sidewalk, 1);
    if (!detailed)
        return;
    g_autoptr(GArray) roads = pieces_of(easel, junctions, (Coat){0});
    if (odd_easel_resolves(easel, kerb_width, 1.2))
        fill_pieces(easel->cr, roads, kerb_width + line, ODD_WHITE, 0.4);
    fill_pieces(easel->cr, roads, line, ODD_SHADOW, 0.3);
}

void odd_paint_streets(const OddEasel *easel)
{
    g_autoptr(OddJunctions) junctions = odd_junctions_new(easel->quarter);
    odd_easel_save_inside(easel);
    paint_edges(easel, junctions);
    for (guint i = 0; i < G_N_ELEMENTS(surfaces); i++) {
        g_autoptr(GArray) roads = pieces_of(easel, junctions, (Coat){false, surfaces[i].surface});
        OddColour colour = odd_surface_colour(easel->style, surfaces[i].surface);
        fill_pieces(easel->cr, roads, 0, colour, 1);
        if (roads->len > 0 && odd_texture_shows(easel, surfaces[i].texture))
            odd_paint_texture(easel, surfaces[i].texture, roads, colour);
    }
    if (odd_easel_resolves(easel, 1, 1.4)) {
        paint_markings(easel, junctions->stripes, 0.75);
        paint_markings(easel, junctions->dashes, 0.7);
    }
    odd_paint_bridges(easel);
    cairo_restore(easel->cr);
}
