#include "editor/document/lanes/plan.h"

#include "editor/document/lanes/layout-edit.h"

static double past_axis(OddMirror mirror, OddVec point)
{
    return odd_vec_dot(odd_vec_sub(point, mirror.middle), mirror.across);
}

static void complete_by_mirror(GArray *points, OddMirror mirror)
{
    OddVec *line = &g_array_index(points, OddVec, 0);
    double sense = past_axis(mirror, line[0]) > 0 ? -1 : 1;
    guint own = 1;
    while (own < points->len && sense * past_axis(mirror, line[own]) < -0.5)
        own++;
    if (own < points->len) {
        double from = past_axis(mirror, line[own - 1]), to = past_axis(mirror, line[own]);
        if (fabs(to) > 0.5)
            line[own] = odd_vec_lerp(line[own - 1], line[own], from / (from - to));
        g_array_set_size(points, own + 1);
    }
    for (guint i = own; i > 0; i--) {
        OddVec image = odd_mirror_point(mirror, g_array_index(points, OddVec, i - 1));
        g_array_append_val(points, image);
    }
}

/* How far the ends are from the bases that there are, if the line starts at that side's. */
static double detour(const OddLayout *layout, const OddLane *lane, OddSide start)
{
    double sum = 0;
    for (OddSide end = ODD_BLUE; end <= ODD_YELLOW; end++) {
        const OddBuilding *base =
            odd_layout_find_base(layout, end == ODD_BLUE ? start : odd_side_other(start));
        sum += base ? odd_vec_distance(*odd_lane_end(lane, end), base->at) : 0;
    }
    return sum;
}

static void lead_to_base(const OddLayout *layout, OddLane *lane, OddSide side)
{
    const OddBuilding *base = odd_layout_find_base(layout, side);
    OddVec *end = odd_lane_end(lane, side);
    if (!base)
        return;
    if (lane->points->len > 1 && odd_layout_end_reaches(layout, *end, base->at))
        *end = base->at;
    else if (odd_vec_distance(*end, base->at) > 0)
        g_array_insert_val(lane->points, side == ODD_BLUE ? 0 : lane->points->len, base->at);
}

GArray *odd_plan_lane(const OddLayout *layout, OddPolyline drawn, bool symmetric)
{
    OddLane lane = {.points = g_array_new(false, false, sizeof(OddVec))};
    g_array_append_vals(lane.points, drawn.points, drawn.count);
    if (symmetric)
        complete_by_mirror(lane.points, odd_mirror_of(layout));
    if (detour(layout, &lane, ODD_YELLOW) < detour(layout, &lane, ODD_BLUE))
        odd_lane_reverse(&lane);
    lead_to_base(layout, &lane, ODD_BLUE);
    lead_to_base(layout, &lane, ODD_YELLOW);
    return lane.points;
}

char *odd_plan_lane_name(const OddLayout *layout)
{
    for (guint number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("Lane %u", number);
        if (odd_layout_find_lane(layout, name) < 0)
            return g_steal_pointer(&name);
    }
}

const OddLane *odd_plan_nearest_lane(const OddLayout *layout, OddVec at)
{
    const OddLane *nearest = NULL;
    double least = INFINITY;
    ODD_EACH (const OddLane, lane, layout->lanes) {
        double away = odd_polyline_foot(odd_lane_line(lane), at).away;
        if (*lane->name && away < least) {
            least = away;
            nearest = lane;
        }
    }
    return nearest;
}

/* Whose half of that lane, or with NULL of the map, a place is on. */
static OddSide side_at(const OddLayout *layout, const OddLane *lane, OddVec at)
{
    if (!lane)
        return odd_mirror_side(odd_mirror_of(layout), at);
    OddPolyline line = odd_lane_line(lane);
    return 2 * odd_polyline_foot(line, at).along > odd_polyline_length(line) ? ODD_YELLOW
                                                                             : ODD_BLUE;
}

const char *odd_plan_unit(const OddLayout *layout, const char *lane, const OddUnits *units)
{
    ODD_EACH (const OddBuilding, other, layout->buildings) {
        int type = other->unit ? odd_units_find(units, other->unit) : -1;
        if (type >= 0 && g_strcmp0(other->lane, lane) == 0)
            return units->types[type].id;
    }
    return units->types[0].id;
}

OddBuilding odd_plan_building(const OddLayout *layout, OddBuildingKind kind, OddVec at,
                              const OddUnits *units)
{
    const OddLane *lane = odd_plan_nearest_lane(layout, at);
    OddBuilding building = {.kind = kind, .side = side_at(layout, lane, at), .at = at};
    if (kind == ODD_BASE) {
        OddSide other = odd_side_other(building.side);
        if (odd_layout_find_base(layout, building.side) && !odd_layout_find_base(layout, other))
            building.side = other;
        return building;
    }
    building.lane = lane ? lane->name : NULL;
    if (kind == ODD_FACTORY)
        building.unit = (char *)odd_plan_unit(layout, building.lane, units);
    return building;
}

OddBuilding odd_plan_twin(const OddLayout *layout, const OddBuilding *building)
{
    OddBuilding twin = *building;
    twin.side = odd_side_other(building->side);
    twin.at = odd_mirror_point(odd_mirror_of(layout), building->at);
    return twin;
}

guint odd_plan_count_like(const OddLayout *layout, const OddBuilding *building)
{
    guint count = 0;
    ODD_EACH (const OddBuilding, other, layout->buildings)
        count += other->kind == building->kind && other->side == building->side &&
                 g_strcmp0(other->lane, building->lane) == 0;
    return count;
}

OddVec odd_plan_within(OddBounds bounds, OddVec at)
{
    return odd_vec(CLAMP(at.x, bounds.min.x, bounds.max.x),
                   CLAMP(at.y, bounds.min.y, bounds.max.y));
}
