#include "shared/town/doorway.h"

OddConvex odd_door_leaf(const OddGateFrame *door)
{
    return odd_convex_box(
        (OddBox){odd_vec_step(door->middle, door->outward, ODD_DOOR_THICKNESS / 2),
                 {ODD_DOOR_THICKNESS / 2, door->half_width},
                 door->outward});
}

bool odd_doorway_holds(const OddGateFrame *door, OddVec point, double depth)
{
    if (!door->is_door)
        return false;
    OddVec local = odd_gate_frame_local(door, point);
    return fabs(local.x) < door->half_width && local.y > -depth && local.y < ODD_DOORWAY_OVERSHOOT;
}

int odd_doorway_find(const OddObstacles *obstacles, OddVec point, double depth)
{
    int nearest = -1;
    for (guint i = 0; i < obstacles->n_gates; i++) {
        if (odd_doorway_holds(&obstacles->gates[i], point, depth)) {
            nearest = (int)i;
            depth = -odd_gate_frame_local(&obstacles->gates[i], point).y;
        }
    }
    return nearest;
}

/* If a convex piece is nearest behind the plane, then what it has before the plane is farther off
 * than the door's posts. */
bool odd_doorway_hides(const OddGateFrame *door, const OddConvex *piece, OddVec at)
{
    return fabs(odd_gate_frame_local(door, at).x) < door->half_width &&
           odd_gate_frame_local(door, odd_convex_nearest(piece, at)).y > -ODD_DOOR_LIP;
}

OddVec odd_doorway_step_out(const OddObstacles *obstacles, OddVec point)
{
    const double room = ODD_WALKER_RADIUS + ODD_SLACK;
    int index = odd_doorway_find(obstacles, point, room);
    if (index < 0)
        return point;
    const OddGateFrame *door = &obstacles->gates[index];
    double most = MAX(door->half_width - room, 0);
    double aside = odd_gate_frame_local(door, point).x;
    return odd_vec_step(odd_vec_step(door->middle, door->outward, -room),
                        odd_vec_right(door->outward), CLAMP(aside, -most, most));
}

/* Ends the ray at the first door that it meets, from either side. One that it starts in the very
 * plane of is the door that it has just come out of. */
static OddRayEnd meet_doors(const OddObstacles *obstacles, OddVec from, OddVec direction,
                            double range)
{
    OddRayEnd end = {range, false, -1};
    for (guint i = 0; i < obstacles->n_gates; i++) {
        const OddGateFrame *door = &obstacles->gates[i];
        double beyond = odd_gate_frame_local(door, from).y;
        double speed = odd_vec_dot(direction, door->outward);
        if (!door->is_door || fabs(beyond) < ODD_EPSILON || beyond * speed >= 0)
            continue;
        double length = -beyond / speed;
        double aside = odd_gate_frame_local(door, odd_vec_step(from, direction, length)).x;
        /* A door's front wins a tie with the rim, and with another door's back. */
        bool front = speed > 0;
        if (fabs(aside) < door->half_width &&
            length < end.length + (front ? ODD_EPSILON : -ODD_EPSILON))
            end = (OddRayEnd){length, !front, front ? (int)i : -1};
    }
    return end;
}

/* Narrows the span of a ray to its way through the door's lip. */
static bool clip_to_lip(const OddGateFrame *door, OddVec from, OddVec direction, double *enter,
                        double *leave)
{
    OddBox lip = {door->middle, {ODD_DOOR_LIP, door->half_width}, door->outward};
    return odd_box_clip(&lip, from, direction, enter, leave);
}

OddRayEnd odd_obstacles_cast(const OddObstacles *obstacles, OddVec from, OddVec direction,
                             double range)
{
    OddRayEnd end = meet_doors(obstacles, from, direction, range);

    /* Pieces count from the lip of the door that it leaves to the lip of the one that it enters. */
    double first = 0, last = end.length;
    int left = odd_doorway_find(obstacles, from, ODD_DOOR_LIP);
    if (left >= 0) {
        double enter = 0, leave = end.length;
        if (clip_to_lip(&obstacles->gates[left], from, direction, &enter, &leave))
            first = leave;
    }
    if (end.door >= 0) {
        double enter = 0, leave = end.length;
        if (clip_to_lip(&obstacles->gates[end.door], from, direction, &enter, &leave))
            last = enter;
    }

    double open = odd_grid_cast(obstacles->grid, odd_vec_step(from, direction, first), direction,
                                last - first);
    return open < last - first ? (OddRayEnd){first + open, true, -1} : end;
}
