#include "shared/scene/open-sea.h"

#include "shared/base/clip.h"
#include "shared/mesh/water.h"
#include "shared/scene/lens.h"
#include "shared/town/gate.h"
#include "shared/town/palette.h"
#include "shared/town/shape.h"

/* Metres from the rim within which an edge lies on it. */
#define ON_RIM 0.05

/* The way out of the sheet, if the edge of a ring lies on its rim; else the zero vector. */
static OddVec outward_from(OddBounds sheet, OddVec a, OddVec b)
{
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
        OddVec out = odd_compass_outward(side);
        double rim = MAX(odd_vec_dot(sheet.min, out), odd_vec_dot(sheet.max, out)) - ON_RIM;
        if (odd_vec_dot(a, out) > rim && odd_vec_dot(b, out) > rim &&
            odd_vec_cross(out, odd_vec_sub(b, a)) > 0)
            return out;
    }
    return odd_vec(0, 0);
}

/* Sweeps an edge, which runs clockwise round the quarter, out to the horizon. */
static void add_sweep(OddMesh *mesh, OddVec a, OddVec b, OddVec out, OddColour colour)
{
    const OddVec corners[] = {a, b, odd_vec_step(b, out, ODD_SIGHT_RANGE),
                              odd_vec_step(a, out, ODD_SIGHT_RANGE)};
    OddVertex *vertices = odd_mesh_add_polygon(mesh, G_N_ELEMENTS(corners));
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
        vertices[i] = odd_vertex(odd_vec3_above(corners[i], ODD_WATER_LEVEL), colour, 1);
}

static void add_ring(OddMesh *mesh, OddBounds sheet, OddRing ring, OddColour colour)
{
    for (guint i = 0; i < ring.count; i++) {
        OddVec a = ring.points[i], b = odd_ring_point(ring, i + 1);
        OddVec out = outward_from(sheet, a, b);
        if (odd_vec_length(out) == 0)
            continue;
        OddVec along = odd_vec_right(out);
        bool rounds_corner =
            odd_vec_dot(outward_from(sheet, b, odd_ring_point(ring, i + 2)), along) > 0;
        add_sweep(mesh, a, b, out, colour);
        if (rounds_corner)
            add_sweep(mesh, b, odd_vec_step(b, along, ODD_SIGHT_RANGE), out, colour);
    }
}

OddMesh *odd_open_sea_new(const OddSceneStage *stage, guint index)
{
    const OddQuarter *quarter = odd_town_quarter(stage->town, index);
    const OddStyle *style = odd_town_quarter_style(stage->town, quarter);
    OddMesh *mesh = odd_mesh_new();
    g_autoptr(OddPolygon) ground = odd_quarter_ground(quarter);
    ODD_EACH (const OddArea, area, quarter->areas) {
        if (area->kind != ODD_AREA_WATER)
            continue;
        g_autoptr(OddPolygon) whole = odd_footprint_polygon(&area->footprint);
        g_autoptr(OddPolygon) water = odd_polygon_intersect(whole, ground);
        for (guint i = 0; i < odd_polygon_count_rings(water); i++)
            add_ring(mesh, odd_stage_sheet_bounds(stage, index), odd_polygon_ring(water, i),
                     odd_area_colour(style, area));
    }
    return mesh;
}
