#include "shared/town/neighbours.h"

#include "shared/town/gate.h"
#include "shared/town/shape.h"

#define GAP 0.3        /* a neighbour that is nearer than this to a wall hides it */
#define DOOR_REACH 0.8 /* likewise, a door */
#define LOWEST_WALL 1.0

enum {
    MOST_TRIES = 512 /* of the pieces near one wall */
};

struct OddNeighbours {
    const OddQuarter *quarter;
    OddGrid *grid; /* a solid's pieces have its index, and a door's follow on from those */
    GArray *covers;
};

static bool hides_walls(const OddSolid *solid)
{
    return solid->kind == ODD_SOLID_BUILDING ||
           (solid->kind == ODD_SOLID_WALL && odd_metres(solid->height) > LOWEST_WALL);
}

OddNeighbours *odd_neighbours_new(const OddQuarter *quarter)
{
    OddNeighbours *neighbours = g_new(OddNeighbours, 1);
    *neighbours = (OddNeighbours){quarter, odd_grid_new(odd_point_metres(quarter->size)),
                                  g_array_new(false, false, sizeof(OddWallCover))};
    guint owner = 0;
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        if (hides_walls(solid))
            odd_footprint_add_to_grid(&solid->footprint, neighbours->grid, owner);
        owner++;
    }
    ODD_EACH (const OddGate, gate, quarter->gates) {
        OddGateFrame frame = odd_gate_frame(quarter, gate);
        OddVec half = {DOOR_REACH, frame.half_width + ODD_DOOR_FRAME_WIDTH};
        OddConvex door = odd_convex_box((OddBox){frame.middle, half, frame.outward});
        if (gate->is_door)
            odd_grid_add_piece(neighbours->grid, &door, owner);
        owner++;
    }
    return neighbours;
}

void odd_neighbours_free(OddNeighbours *neighbours)
{
    if (!neighbours)
        return;
    odd_grid_free(neighbours->grid);
    g_array_unref(neighbours->covers);
    g_free(neighbours);
}

/* False for a piece of `solid` itself. */
static bool describe(const OddQuarter *quarter, guint owner, const OddSolid *solid,
                     OddWallCover *cover)
{
    if (owner >= quarter->solids->len) {
        OddCm height = g_array_index(quarter->gates, OddGate, owner - quarter->solids->len).height;
        cover->height = odd_metres(height) + ODD_DOOR_FRAME_HEIGHT;
        return true;
    }
    const OddSolid *other = &g_array_index(quarter->solids, OddSolid, owner);
    cover->height = odd_metres(other->height);
    cover->is_building = other->kind == ODD_SOLID_BUILDING;
    return other->id != solid->id;
}

const GArray *odd_neighbours_covers(OddNeighbours *neighbours, const OddSolid *solid, OddVec a,
                                    OddVec b)
{
    OddBox frame = odd_solid_box(solid);
    a = odd_box_to_map(&frame, a);
    b = odd_box_to_map(&frame, b);
    OddVec along = odd_vec_unit(odd_vec_sub(b, a));
    OddVec from = odd_vec_step(a, odd_vec_right(along), -GAP);

    GArray *covers = g_array_set_size(neighbours->covers, 0);
    OddGridSearch search = odd_grid_search(neighbours->grid, odd_bounds_around(a, b, GAP));
    for (guint piece, tries = 0; tries < MOST_TRIES && odd_grid_next_unordered(&search, &piece);
         tries++) {
        OddWallCover cover = {0, odd_vec_distance(a, b)};
        if (describe(neighbours->quarter, odd_grid_owner(neighbours->grid, piece), solid, &cover) &&
            odd_convex_clip(odd_grid_piece(neighbours->grid, piece), from, along, &cover.from,
                            &cover.to))
            g_array_append_val(covers, cover);
    }
    return covers;
}

double odd_covers_height(const GArray *covers, double from, double to)
{
    double height = 0;
    ODD_EACH (const OddWallCover, cover, covers) {
        if (cover->from < to && cover->to > from)
            height = MAX(height, cover->height);
    }
    return height;
}
