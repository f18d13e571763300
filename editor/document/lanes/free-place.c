#include "editor/document/lanes/free-place.h"

#include "editor/document/lanes/plan.h"
#include "generator/lanes/stages.h"
#include "shared/lanes/check.h"

/* Lengths are pixels. */
#define STEP 8.0         /* between the places that are tried */
#define VERGE 4.0        /* between two buildings */
#define ALONG_WEIGHT 4.0 /* how much more it costs to move along the lane, which changes play */

enum {
    STEPS = 48 /* each way from the wish */
};

typedef struct {
    const OddLayout *layout;
    const OddBuilding *building;
    const OddLane *lane;
    OddBounds inner; /* where its middle may be */
    bool keeps_off_roads;
} Search;

static OddBox footprint(OddBuildingKind kind, OddVec at)
{
    return odd_box(at, odd_vec(odd_building_sizes[kind], odd_building_sizes[kind]), 0);
}

static bool is_on_road(const OddLayout *layout, const OddBox *box)
{
    ODD_EACH (const OddLane, lane, layout->lanes) {
        OddPolyline line = odd_lane_line(lane);
        for (guint i = 1; i < line.count; i++)
            if (odd_box_segment_distance(box, line.points[i - 1], line.points[i]) < ODD_ROAD_REACH)
                return true;
    }
    return false;
}

static bool is_free(const Search *search, OddVec at)
{
    if (!odd_bounds_meet(search->inner, (OddBounds){at, at}))
        return false;
    OddBox box = footprint(search->building->kind, at);
    OddBox yard = odd_box_grow(&box, VERGE);
    ODD_EACH (const OddBuilding, other, search->layout->buildings) {
        OddBox taken = footprint(other->kind, other->at);
        if (other != search->building && odd_boxes_overlap(&yard, &taken))
            return false;
    }
    return !search->keeps_off_roads || !is_on_road(search->layout, &box);
}

static double cost_along(const Search *search, OddVec at, double along)
{
    if (!search->lane)
        return 0;
    OddFoot foot = odd_polyline_foot(odd_lane_line(search->lane), at);
    return foot.away > ODD_FAR_FROM_LANE ? INFINITY : ALONG_WEIGHT * fabs(foot.along - along);
}

/* Of 0, 1, 2, … gives 0, 1, −1, 2, −2, … steps. */
static double swing(int index)
{
    int steps = index % 2 ? (index + 1) / 2 : -index / 2;
    return STEP * steps;
}

static bool search_round(const Search *search, OddVec wish, OddVec *place)
{
    double along = search->lane ? odd_polyline_foot(odd_lane_line(search->lane), wish).along : 0;
    /* The sides break ties in opposite directions, so that twins stay mirror images. */
    double sense = search->building->side == ODD_YELLOW ? -1 : 1;
    OddVec start = *place;
    double least = INFINITY;
    for (int row = 0; row <= 2 * STEPS; row++) {
        for (int column = 0; column <= 2 * STEPS; column++) {
            OddVec at = odd_vec_add(start, odd_vec(sense * swing(column), swing(row)));
            double cost = odd_vec_distance(at, wish);
            if (cost < least)
                cost += cost_along(search, at, along);
            if (cost < least - 1e-6 && is_free(search, at)) {
                least = cost;
                *place = at;
            }
        }
    }
    return isfinite(least);
}

OddVec odd_free_place(const OddLayout *layout, const OddBuilding *building, const OddLane *lane,
                      OddVec wish)
{
    OddBounds map = layout->bounds;
    OddVec room = odd_vec_scale(odd_vec_sub(map.max, map.min), 0.5);
    double half = odd_building_sizes[building->kind] / 2;
    OddVec inset = {MIN(half, room.x), MIN(half, room.y)};
    OddBounds inner = {odd_vec_add(map.min, inset), odd_vec_sub(map.max, inset)};
    OddVec place = odd_plan_within(inner, wish);
    const Search searches[] = {
        {layout, building, lane, inner, building->kind != ODD_BASE},
        {layout, building, lane, inner, false},
        {layout, building, NULL, inner, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(searches); i++)
        if (search_round(&searches[i], wish, &place))
            break;
    return place;
}
