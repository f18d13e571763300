#include "editor/document/lanes/mirror.h"

OddMirror odd_mirror_of(const OddLayout *layout)
{
    const OddBuilding *blue = odd_layout_find_base(layout, ODD_BLUE);
    const OddBuilding *yellow = odd_layout_find_base(layout, ODD_YELLOW);
    if (blue && yellow && odd_vec_distance(blue->at, yellow->at) >= 1)
        return (OddMirror){odd_vec_lerp(blue->at, yellow->at, 0.5),
                           odd_vec_unit(odd_vec_sub(yellow->at, blue->at))};
    return (OddMirror){odd_vec_lerp(layout->bounds.min, layout->bounds.max, 0.5), {1, 0}};
}

OddVec odd_mirror_direction(OddMirror mirror, OddVec direction)
{
    return odd_vec_step(direction, mirror.across, -2 * odd_vec_dot(direction, mirror.across));
}

OddVec odd_mirror_point(OddMirror mirror, OddVec point)
{
    return odd_vec_add(mirror.middle,
                       odd_mirror_direction(mirror, odd_vec_sub(point, mirror.middle)));
}

OddTransform odd_mirror_transform(OddMirror mirror)
{
    return (OddTransform){odd_mirror_direction(mirror, odd_vec(1, 0)),
                          odd_mirror_direction(mirror, odd_vec(0, 1)),
                          odd_mirror_point(mirror, odd_vec(0, 0))};
}

bool odd_mirror_is_beside(OddMirror mirror, OddBounds box)
{
    OddVec half = odd_vec_scale(odd_vec_sub(box.max, box.min), 0.5);
    double away =
        odd_vec_dot(odd_vec_sub(odd_vec_add(box.min, half), mirror.middle), mirror.across);
    double reach = fabs(half.x * mirror.across.x) + fabs(half.y * mirror.across.y);
    return fabs(away) >= MAX(reach - 0.5, 0.5);
}

OddSide odd_mirror_side(OddMirror mirror, OddVec point)
{
    return odd_vec_dot(odd_vec_sub(point, mirror.middle), mirror.across) > 0 ? ODD_YELLOW
                                                                             : ODD_BLUE;
}

const OddBuilding *odd_mirror_twin(const OddLayout *layout, const OddBuilding *building)
{
    if (building->side == ODD_NO_SIDE)
        return NULL;
    OddSide other = odd_side_other(building->side);
    if (building->kind == ODD_BASE)
        return odd_layout_find_base(layout, other);
    OddVec image = odd_mirror_point(odd_mirror_of(layout), building->at);
    double nearest = MAX(layout->tile.x, layout->tile.y);
    const OddBuilding *twin = NULL;
    ODD_EACH (const OddBuilding, candidate, layout->buildings) {
        double away = odd_vec_distance(candidate->at, image);
        if (away < nearest && candidate->kind == building->kind && candidate->side == other &&
            g_strcmp0(candidate->lane, building->lane) == 0) {
            nearest = away;
            twin = candidate;
        }
    }
    return twin;
}

int odd_mirror_waypoint(const OddLayout *layout, const OddLane *lane, int point)
{
    OddPolyline line = odd_lane_line(lane);
    OddVec image = odd_mirror_point(odd_mirror_of(layout), line.points[point]);
    double nearest = MAX(layout->tile.x, layout->tile.y) / 2;
    int opposite = (int)line.count - 1 - point;
    if (odd_vec_distance(line.points[opposite], image) < 1)
        return opposite;
    int twin = -1;
    for (int i = 0; i < (int)line.count; i++) {
        double away = odd_vec_distance(line.points[i], image);
        if (away < nearest) {
            nearest = away;
            twin = i;
        }
    }
    return twin;
}
