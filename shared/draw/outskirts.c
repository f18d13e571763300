/* The land outside a quarter's border, which a print pales so that the border's shape stands out.
 */
#include "shared/base/clip.h"
#include "shared/draw/scenery.h"

static const double paleness = 0.5;

/* Buildings, walls, fences and open water, with the gaps closed that are too narrow to walk. */
static OddPolygon *barriers_of(const OddQuarter *quarter)
{
    g_autoptr(OddPolygon) water = odd_quarter_water(quarter);
    g_autoptr(OddPolygon) pavement = odd_quarter_pavement(quarter);
    g_autoptr(OddPolygon) rings = odd_polygon_subtract(water, pavement);
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        if (solid->kind == ODD_SOLID_PROP)
            continue;
        g_autoptr(OddPolygon) plan = odd_footprint_polygon(&solid->footprint);
        odd_polygon_add(rings, plan);
    }
    g_autoptr(OddPolygon) united = odd_polygon_unite(rings);
    return odd_polygon_offset(united, ODD_WALKER_RADIUS);
}

static bool is_outside(const OddQuarter *quarter, const OddPolygon *land)
{
    OddBounds bounds = odd_polygon_bounds(land);
    OddVec beyond = odd_vec_sub(odd_point_metres(quarter->size), bounds.max);
    if (MIN(MIN(bounds.min.x, bounds.min.y), MIN(beyond.x, beyond.y)) > 0.01)
        return false;
    ODD_EACH (const OddNode, node, quarter->nodes)
        if (odd_polygon_contains(land, odd_point_metres(node->at)))
            return false;
    return true;
}

void odd_paint_outskirts(const OddEasel *easel)
{
    if (easel->quarter->nodes->len == 0 || !odd_easel_resolves(easel, 1, 1.5))
        return;
    g_autoptr(OddPolygon) ground = odd_quarter_ground(easel->quarter);
    g_autoptr(OddPolygon) barriers = barriers_of(easel->quarter);
    g_autoptr(OddPolygon) open = odd_polygon_subtract(ground, barriers);
    g_autoptr(GPtrArray) lands = odd_polygon_parts(open);
    odd_easel_save_inside(easel);
    for (guint i = 0; i < lands->len; i++) {
        if (!is_outside(easel->quarter, lands->pdata[i]))
            continue;
        g_autoptr(OddPolygon) whole = odd_polygon_offset(lands->pdata[i], ODD_WALKER_RADIUS);
        odd_path_rings(easel->cr, whole);
    }
    odd_fill_faintly(easel->cr, ODD_PAPER, paleness);
    cairo_restore(easel->cr);
}
