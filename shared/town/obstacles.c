#include "shared/town/obstacles.h"

#include "shared/town/check.h"
#include "shared/town/shape.h"

#define CLEARANCE (ODD_WALKER_RADIUS - ODD_SLACK - ODD_EPSILON)

OddObstacles *odd_obstacles_new_above(const OddQuarter *quarter, double height)
{
    OddObstacles *obstacles =
        g_malloc(sizeof(OddObstacles) + quarter->gates->len * sizeof(OddGateFrame));
    obstacles->size = odd_point_metres(quarter->size);
    obstacles->grid = odd_grid_new(obstacles->size);
    obstacles->n_solids = quarter->solids->len;
    obstacles->n_gates = quarter->gates->len;
    for (guint i = 0; i < obstacles->n_gates; i++)
        obstacles->gates[i] = odd_gate_frame(quarter, &g_array_index(quarter->gates, OddGate, i));

    guint owner = 0;
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        if (odd_metres(solid->height) >= height)
            odd_footprint_add_to_grid(&solid->footprint, obstacles->grid, owner);
        owner++;
    }
    return obstacles;
}

OddObstacles *odd_obstacles_new(const OddQuarter *quarter)
{
    OddObstacles *obstacles = odd_obstacles_new_above(quarter, -INFINITY);
    guint owner = obstacles->n_solids;
    ODD_EACH (const OddArea, area, quarter->areas) {
        if (area->kind == ODD_AREA_WATER)
            odd_area_add_open_water(quarter, area, obstacles->grid, owner);
        owner++;
    }
    return obstacles;
}

void odd_obstacles_free(OddObstacles *obstacles)
{
    if (obstacles)
        odd_grid_free(obstacles->grid);
    g_free(obstacles);
}

OddBlocker odd_obstacles_owner(const OddObstacles *obstacles, guint piece)
{
    guint owner = odd_grid_owner(obstacles->grid, piece);
    OddVec at = odd_convex_centre(odd_grid_piece(obstacles->grid, piece));
    return owner < obstacles->n_solids
               ? (OddBlocker){ODD_LIST_SOLIDS, owner, at}
               : (OddBlocker){ODD_LIST_AREAS, owner - obstacles->n_solids, at};
}

static bool find_door(const OddObstacles *obstacles, OddVec from, OddVec to, OddBlocker *door)
{
    for (guint i = 0; i < obstacles->n_gates; i++) {
        const OddGateFrame *gate = &obstacles->gates[i];
        if (gate->is_door && odd_gate_frame_meets(gate, from, to)) {
            *door = (OddBlocker){ODD_LIST_GATES, i, gate->middle};
            return true;
        }
    }
    return false;
}

bool odd_obstacles_block(const OddObstacles *obstacles, OddVec from, OddVec to, OddBlocker *blocker)
{
    OddBlocker door;
    if (!blocker)
        return odd_grid_blocks(obstacles->grid, from, to, CLEARANCE) ||
               find_door(obstacles, from, to, &door);
    int piece = odd_grid_find_blocker(obstacles->grid, from, to, CLEARANCE);
    if (piece >= 0)
        *blocker = odd_obstacles_owner(obstacles, piece);
    else if (!find_door(obstacles, from, to, blocker))
        return false;
    blocker->at = odd_segment_nearest(from, to, blocker->at);
    return true;
}
