#include "editor/town/quarter/stand-ins.h"

#include "editor/town/quarter/damage.h"
#include "editor/town/tools/pick.h"
#include "shared/draw/quarter-painter.h"
#include "shared/draw/scenery.h"
#include "shared/town/junction.h"
#include "shared/town/palette.h"

#define VEIL 0.8
#define AREA_STRENGTH 0.75 /* so that what stands on it still shows */

enum {
    MOST_STAND_INS = 300, /* of one list; any more are left out */
    MOST_CORNERS = 48,    /* of all solids, for them to get their roofs and shadows */
};

static void stroke_street(cairo_t *cr, const OddStreet *street, double half_width)
{
    for (guint i = 0; i < odd_street_count_points(street); i++)
        cairo_line_to(cr, odd_street_point(street, i).x, odd_street_point(street, i).y);
    cairo_set_line_width(cr, 2 * half_width);
    cairo_stroke(cr);
}

static void fill_footprint(cairo_t *cr, const OddFootprint *footprint)
{
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(footprint);
    odd_path_rings(cr, plan);
    cairo_fill(cr);
}

static void veil(cairo_t *cr, const OddQuarter *gone, const OddStyle *style)
{
    odd_set_colour(cr, style->colours.ground, VEIL);
    ODD_EACH (const OddStreet, street, gone->streets)
        stroke_street(cr, street, odd_street_reach(street));
    ODD_EACH (const OddSolid, solid, gone->solids)
        fill_footprint(cr, &solid->footprint);
    ODD_EACH (const OddArea, area, gone->areas)
        if (area->kind != ODD_AREA_CLEAR)
            fill_footprint(cr, &area->footprint);
}

/* In plain colours, since textures and markings take long over so much ground. */
static void paint_ground(cairo_t *cr, const OddQuarter *come, const OddStyle *style)
{
    ODD_EACH (const OddArea, area, come->areas) {
        odd_set_colour(cr, odd_area_colour(style, area), AREA_STRENGTH);
        if (area->kind != ODD_AREA_CLEAR)
            fill_footprint(cr, &area->footprint);
    }
    odd_set_colour(cr, style->colours.sidewalk, 1);
    ODD_EACH (const OddStreet, street, come->streets)
        stroke_street(cr, street, odd_street_reach(street));
    ODD_EACH (const OddStreet, street, come->streets) {
        odd_set_colour(cr, odd_road_colour(style, odd_street_surface(style, street)), 1);
        stroke_street(cr, street, odd_street_kerb(street));
    }
}

static guint count_corners(const OddQuarter *quarter)
{
    guint count = 0;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        count += (solid->outline ? solid->outline->len : 4) * (solid->holes ? 2 : 1);
    return count;
}

static void paint_plain_solids(cairo_t *cr, const OddQuarter *come, const OddStyle *style)
{
    ODD_EACH (const OddSolid, solid, come->solids) {
        OddSolidColours colours = odd_solid_colours(style, come, solid);
        odd_set_colour(cr, odd_solid_has_roof(solid) ? colours.roof : colours.wall, 1);
        fill_footprint(cr, &solid->footprint);
    }
}

/* A new quarter of the objects that differ. */
static OddQuarter *few_differences(const OddQuarter *quarter, const OddQuarter *other)
{
    OddQuarter *part = odd_quarter_difference(quarter, other);
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        g_array_set_size(part->lists[list], MIN(part->lists[list]->len, MOST_STAND_INS));
    return part;
}

void odd_paint_stand_ins(cairo_t *cr, const OddTown *painted, const OddTown *shown, guint index)
{
    const OddQuarter *old = odd_town_quarter(painted, index), *now = odd_town_quarter(shown, index);
    const OddStyle *style = odd_town_quarter_style(shown, now);
    g_autoptr(OddQuarter) gone = few_differences(old, now);
    OddQuarter *come = few_differences(now, old);
    g_autoptr(OddTown) town = odd_town_copy(shown);
    odd_town_replace_quarter(town, index, come);

    odd_save_plain(cr);
    cairo_set_tolerance(cr, 0.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_BUTT);
    veil(cr, gone, style);
    paint_ground(cr, come, style);
    ODD_EACH (const OddEdge, edge, come->edges)
        odd_highlight(cr, now, odd_ref_of(ODD_LIST_EDGES, &edge->object), odd_pixel_size(cr),
                      ODD_WHITE, 0.6);
    bool is_plain = count_corners(come) > MOST_CORNERS;
    if (is_plain)
        paint_plain_solids(cr, come, style);
    odd_paint_quarter(cr, town, NULL, index,
                      (is_plain ? 0 : ODD_LAYER_SOLIDS) | ODD_LAYER_GATES | ODD_LAYER_ITEMS |
                          ODD_LAYER_PATHS);
    cairo_restore(cr);
}
