/* Settles the bases, and turns a weave of half lanes into whole ones on the map. */
#include "generator/lanes/stages.h"
#include "generator/lanes/weave.h"
#include "shared/base/i18n.h"
#include "shared/lanes/check.h"

enum {
    LEAST_REACH = 7, /* tiles from a base to the axis */
};

/* In tiles, from a pinned building's middle to a new lane's. */
static const double clearances[] = {[ODD_FACTORY] = 2.1, [ODD_TOWER] = 1.7};

/* By the number of lanes, from north to south. They are data, so alike in every language. */
static const char *const lane_names[ODD_MAX_GENERATED_LANES][ODD_MAX_GENERATED_LANES] = {
    {"Middle"},
    {"North", "South"},
    {"North", "Middle", "South"},
    {"North", "Upper", "Lower", "South"},
    {"North", "Upper", "Middle", "Lower", "South"},
};

typedef struct {
    OddLayout *layout;
    OddVec bases[ODD_N_SIDES];
    OddWeave weave;
    const char *names[ODD_MAX_GENERATED_LANES];
} Plan;

static void plan_clear(Plan *plan)
{
    g_clear_pointer(&plan->weave.kept, g_array_unref);
    for (guint i = 0; i < plan->weave.n_strands; i++)
        g_array_unref(plan->weave.strands[i].sights);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Plan, plan_clear)

static OddVec to_tiles(const OddLayout *layout, OddVec point)
{
    return odd_vec_scale(odd_vec_sub(point, layout->bounds.min), 1.0 / ODD_LANE_TILE);
}

static OddVec to_pixels(const OddLayout *layout, OddVec point)
{
    return odd_vec_step(layout->bounds.min, point, ODD_LANE_TILE);
}

static OddVec mirror(OddVec point, double axis)
{
    return (OddVec){2 * axis - point.x, point.y};
}

static OddVec draw_base(const OddLayout *layout, guint lanes, OddRandom *random)
{
    OddVec size = to_tiles(layout, layout->bounds.max);
    int inset = MAX(3, (int)size.x / 16);
    int x = odd_random_int(random, inset, inset + (size.x >= 40));
    /* Lanes need room to fan out on both sides. */
    int spare = ((int)size.y - odd_lane_least_size((int)lanes)[1]) / 2;
    int shift = CLAMP(spare, 0, (int)size.y / (4 + 2 * (int)lanes));
    int y = (int)size.y / 2 + odd_random_int(random, -shift, shift);
    return to_pixels(layout, odd_vec(x, y));
}

/* A base that is missing goes at the end of a lane, else across from the other, else anywhere. */
static void settle_bases(Plan *plan, guint lanes, OddRandom *random)
{
    OddLayout *layout = plan->layout;
    double axis = (layout->bounds.min.x + layout->bounds.max.x) / 2;
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        const OddBuilding *other = odd_layout_find_base(layout, odd_side_other(side));
        OddBuilding base = {.kind = ODD_BASE, .side = side};
        if (layout->lanes->len) {
            OddPolyline line = odd_lane_line(odd_layout_lane(layout, 0));
            base.at = line.points[side == ODD_BLUE ? 0 : line.count - 1];
        } else {
            base.at = other ? mirror(other->at, axis) : draw_base(layout, MAX(lanes, 1), random);
        }
        if (!odd_layout_find_base(layout, side))
            odd_layout_add_building(layout, &base);
        plan->bases[side] = odd_layout_find_base(layout, side)->at;
    }
}

static OddSide western_side(const Plan *plan)
{
    return plan->bases[ODD_BLUE].x <= plan->bases[ODD_YELLOW].x ? ODD_BLUE : ODD_YELLOW;
}

static bool frame_weave(Plan *plan, guint strands)
{
    OddSide side = western_side(plan);
    OddVec size = to_tiles(plan->layout, plan->layout->bounds.max);
    OddVec west = to_tiles(plan->layout, plan->bases[side]);
    OddVec east = to_tiles(plan->layout, plan->bases[odd_side_other(side)]);
    OddWeave *weave = &plan->weave;
    weave->base = odd_vec(round(west.x), round(west.y));
    weave->axis = (weave->base.x + round(east.x)) / 2;
    weave->height = size.y;
    weave->kept = g_array_new(false, false, sizeof(OddHazard));
    weave->n_strands = strands;
    for (guint i = 0; i < strands; i++) {
        weave->strands[i].sights = g_array_new(false, false, sizeof(OddVec));
        plan->names[i] = lane_names[strands - 1][i];
    }
    OddBounds map = {{0, 0}, size};
    return weave->axis - weave->base.x >= LEAST_REACH &&
           odd_bounds_meet(map, (OddBounds){west, west}) &&
           odd_bounds_meet(map, (OddBounds){east, east});
}

/* A new lane is its own mirror image, so it has to clear those of the hazards too. */
static void add_hazard(Plan *plan, OddVec from, OddVec to, double clearance, bool is_lane)
{
    double axis = plan->weave.axis;
    from = to_tiles(plan->layout, from);
    to = to_tiles(plan->layout, to);
    const OddHazard both[] = {{from, to, clearance, is_lane},
                              {mirror(from, axis), mirror(to, axis), clearance, is_lane}};
    g_array_append_vals(plan->weave.kept, both, G_N_ELEMENTS(both));
}

static bool is_called_for(const OddLayout *layout, const char *name)
{
    ODD_EACH (const OddBuilding, building, layout->buildings)
        if (g_strcmp0(building->lane, name) == 0)
            return true;
    return false;
}

/* The free strand of that name; else, of those whose names no building uses, the nearest, which
 * takes the name; else NULL. */
static OddLaneStrand *claim_strand(Plan *plan, const char *name, OddVec near)
{
    OddWeave *weave = &plan->weave;
    double y = to_tiles(plan->layout, near).y, least = INFINITY;
    int nearest = -1;
    for (guint i = 0; i < weave->n_strands; i++) {
        if (weave->strands[i].taken)
            continue;
        if (g_str_equal(plan->names[i], name))
            return &weave->strands[i];
        double away = fabs(odd_weave_home(weave, i) - y);
        if (away < least && !is_called_for(plan->layout, plan->names[i])) {
            least = away;
            nearest = (int)i;
        }
    }
    if (nearest < 0)
        return NULL;
    plan->names[nearest] = name;
    return &weave->strands[nearest];
}

static void keep_lanes(Plan *plan, guint count)
{
    OddWeave *weave = &plan->weave;
    guint spare = weave->n_strands - count;
    for (guint i = 0; i < weave->n_strands && spare; i++) {
        weave->strands[i].taken = odd_layout_find_lane(plan->layout, plan->names[i]) >= 0;
        spare -= weave->strands[i].taken;
    }
    ODD_EACH (const OddLane, lane, plan->layout->lanes) {
        OddPolyline line = odd_lane_line(lane);
        for (guint i = 1; i < line.count; i++)
            add_hazard(plan, line.points[i - 1], line.points[i], INFINITY, true);
        bool placed = false;
        for (guint i = 0; i < weave->n_strands; i++)
            placed |= g_str_equal(plan->names[i], lane->name);
        OddVec middle = odd_polyline_at(line, odd_polyline_length(line) / 2);
        OddLaneStrand *strand = spare && !placed ? claim_strand(plan, lane->name, middle) : NULL;
        if (strand) {
            strand->taken = true;
            spare--;
        }
    }
}

static void keep_buildings(Plan *plan)
{
    ODD_EACH (const OddBuilding, building, plan->layout->buildings) {
        if (building->kind == ODD_BASE)
            continue;
        add_hazard(plan, building->at, building->at, clearances[building->kind], false);
        if (!building->lane || odd_layout_find_lane(plan->layout, building->lane) >= 0)
            continue;
        OddLaneStrand *strand = claim_strand(plan, building->lane, building->at);
        OddVec sight = to_tiles(plan->layout, building->at);
        sight.x = MIN(sight.x, mirror(sight, plan->weave.axis).x);
        if (strand)
            g_array_append_val(strand->sights, sight);
    }
}

static char *free_name(const OddLayout *layout, const char *wanted)
{
    char *name = g_strdup(wanted);
    for (int number = 2; odd_layout_find_lane(layout, name) >= 0; number++) {
        g_free(name);
        name = g_strdup_printf("%s %d", wanted, number);
    }
    return name;
}

static void add_lane(Plan *plan, guint strand)
{
    const OddLaneWalk *walk = &plan->weave.strands[strand].walk;
    /* The point on the axis is no bend. */
    guint half = walk->count - 1, count = 2 * half;
    OddVec points[2 * ODD_MAX_WALK_POINTS] = {0};
    g_assert(count > 0 && count <= G_N_ELEMENTS(points));
    for (guint i = 0; i < half; i++) {
        guint west = western_side(plan) == ODD_BLUE ? i : count - 1 - i;
        points[west] = to_pixels(plan->layout, walk->points[i]);
        points[count - 1 - west] =
            to_pixels(plan->layout, mirror(walk->points[i], plan->weave.axis));
    }
    /* Pinned bases need not face each other. */
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        OddVec *end = &points[side == ODD_BLUE ? 0 : count - 1];
        if (!odd_layout_end_reaches(plan->layout, *end, plan->bases[side]))
            *end = plan->bases[side];
    }
    g_autofree char *name = free_name(plan->layout, plan->names[strand]);
    odd_layout_add_lane(plan->layout, 0, name, points, count);
}

static bool refuse(const Plan *plan, guint count, GError **error)
{
    g_autoptr(GString) pins = g_string_new(NULL);
    ODD_EACH (const OddBuilding, base, plan->layout->buildings)
        if (base->kind == ODD_BASE && base->id)
            g_string_append_printf(pins, "%s%d", pins->len ? ", " : "", base->id);
    ODD_EACH (const OddLane, lane, plan->layout->lanes)
        g_string_append_printf(pins, "%s%d", pins->len ? ", " : "", lane->id);
    return odd_fail(
        error, ODD_ERROR_UNSOUND,
        P_("The pinned objects (%s) leave no room for %u new lane. The bases must be on "
           "the map, one at least %d pixels east of the other",
           "The pinned objects (%s) leave no room for %u new lanes. The bases must be "
           "on the map, one at least %d pixels east of the other",
           count),
        pins->str, count, 2 * LEAST_REACH * ODD_LANE_TILE);
}

bool odd_stage_lanes(OddLayout *layout, guint64 seed, guint count, GError **error)
{
    g_assert(count <= ODD_MAX_GENERATED_LANES);
    OddRandom random = odd_random_stream(seed, "lanes", 0);
    guint strands = MIN(layout->lanes->len + count, ODD_MAX_GENERATED_LANES);
    g_auto(Plan) plan = {layout};
    settle_bases(&plan, strands, &random);
    if (count == 0)
        return true;
    if (!frame_weave(&plan, strands))
        return refuse(&plan, count, error);
    keep_lanes(&plan, count);
    keep_buildings(&plan);
    if (!odd_weave(&plan.weave, &random))
        return refuse(&plan, count, error);
    for (guint i = 0; i < strands; i++)
        if (!plan.weave.strands[i].taken)
            add_lane(&plan, i);
    return true;
}
