#include "editor/document/lanes/lane-fixes.h"

#include "editor/document/lanes/free-place.h"
#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/layout-edit.h"
#include "editor/document/lanes/plan.h"
#include "generator/lanes/stages.h"
#include "shared/base/i18n.h"

#include <string.h>

#define FACTORY_SHARE 0.15 /* of a lane's length, from the base */

enum {
    MOST_FIXES = 500 /* at one go */
};

typedef struct {
    OddLayoutEdit edit;
    OddLayout *layout; /* the edit's, to change */
    const OddLaneProblem *problem;
    const OddUnits *units;
    OddLane *lane; /* the problem's first object is one of these two, if it has any */
    OddBuilding *building;
} Fix;

/* Where a base is, or should be: at a lane's end, or else opposite the other or near the edge. */
static OddVec base_place(const OddLayout *layout, OddSide side)
{
    const OddBuilding *own = odd_layout_find_base(layout, side);
    const OddBuilding *other = odd_layout_find_base(layout, odd_side_other(side));
    if (own)
        return own->at;
    ODD_EACH (const OddLane, lane, layout->lanes) {
        OddVec end = *odd_lane_end(lane, side), start = *odd_lane_end(lane, odd_side_other(side));
        if (lane->points->len > 1)
            return other && odd_layout_end_reaches(layout, end, other->at) ? start : end;
    }
    OddBounds map = layout->bounds;
    OddVec opposite = other ? odd_vec_sub(odd_vec_add(map.min, map.max), other->at) : map.min;
    if (other && !odd_layout_end_reaches(layout, opposite, other->at))
        return opposite;
    return odd_vec(round(odd_vec_lerp(map.min, map.max, side == ODD_BLUE ? 0.125 : 0.875).x),
                   (map.min.y + map.max.y) / 2);
}

/* The lanes that ended where a base was meant to be go on to where it has found room. */
static void lead_lanes(OddLayout *layout, OddVec meant, OddVec found)
{
    ODD_EACH (OddLane, lane, layout->lanes) {
        for (OddSide side = ODD_BLUE; side <= ODD_YELLOW && lane->points->len > 1; side++) {
            OddVec *end = odd_lane_end(lane, side);
            if (odd_layout_end_reaches(layout, *end, meant) &&
                !odd_layout_end_reaches(layout, *end, found))
                *end = found;
        }
    }
}

static void add_bases(Fix *fix)
{
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        if (odd_layout_find_base(fix->layout, side))
            continue;
        OddVec meant = base_place(fix->layout, side);
        OddBuilding base = {0, ODD_BASE, side};
        base.at = odd_free_place(fix->layout, &base, NULL, meant);
        odd_layout_add_building(fix->layout, &base);
        lead_lanes(fix->layout, meant, base.at);
    }
}

static void add_lane(Fix *fix)
{
    add_bases(fix);
    OddVec ends[] = {base_place(fix->layout, ODD_BLUE), base_place(fix->layout, ODD_YELLOW)};
    g_autofree char *name = odd_plan_lane_name(fix->layout);
    odd_layout_add_lane(fix->layout, 0, name, ends, G_N_ELEMENTS(ends));
}

/* A polygon is opened, and anything else becomes the straight way. */
static void make_line(Fix *fix)
{
    const OddTmxObject *object = odd_tmx_object(fix->edit.draft->map, fix->lane->id);
    OddVec ends[] = {base_place(fix->layout, ODD_BLUE), base_place(fix->layout, ODD_YELLOW)};
    OddPolyline line = {ends, G_N_ELEMENTS(ends)};
    if (object->shape == ODD_TMX_POLYGON && object->n_points > 1)
        line = (OddPolyline){object->points, object->n_points};
    g_array_append_vals(g_array_set_size(fix->lane->points, 0), line.points, line.count);
}

static void name_lane(Fix *fix)
{
    g_autofree char *name = odd_plan_lane_name(fix->layout);
    odd_layout_set_text(&fix->lane->name, name);
}

static void reverse_lane(Fix *fix)
{
    odd_lane_reverse(fix->lane);
}

static void end_at_base(Fix *fix)
{
    const OddBuilding *base = odd_layout_building_of(fix->layout, fix->problem->objects[1]);
    GArray *points = fix->lane->points;
    OddVec *end = odd_lane_end(fix->lane, base->side);
    if (odd_vec_distance(*end, base->at) < odd_building_sizes[ODD_BASE])
        *end = base->at;
    else
        g_array_insert_val(points, base->side == ODD_BLUE ? 0 : points->len, base->at);
}

static void give_side(Fix *fix)
{
    OddBuilding *building = fix->building;
    building->side = odd_plan_building(fix->layout, building->kind, building->at, fix->units).side;
}

static void give_lane(Fix *fix)
{
    const OddLane *lane = odd_plan_nearest_lane(fix->layout, fix->building->at);
    if (lane)
        odd_layout_set_text(&fix->building->lane, lane->name);
}

static void give_unit(Fix *fix)
{
    odd_layout_set_text(&fix->building->unit,
                        odd_plan_unit(fix->layout, fix->building->lane, fix->units));
}

/* Clear of the road, from a point of the lane. */
static OddVec beside(OddVec from, OddVec way, OddBuildingKind kind)
{
    OddVec at =
        odd_vec_step(from, odd_vec_unit(way), ODD_ROAD_REACH + odd_building_sizes[kind] / 2);
    return odd_vec(round(at.x), round(at.y));
}

/* On the same edge of the road for both sides, so that they mirror each other if the lane does. */
static OddVec factory_place(const OddLane *lane, OddSide side)
{
    OddPolyline line = odd_lane_line(lane);
    double length = odd_polyline_length(line);
    double from_base =
        MIN(MAX(FACTORY_SHARE * length, 1.5 * odd_building_sizes[ODD_BASE]), length / 3);
    double along = side == ODD_BLUE ? from_base : length - from_base;
    OddVec way = odd_vec_sub(odd_polyline_at(line, along - 1), odd_polyline_at(line, along + 1));
    return beside(odd_polyline_at(line, along), odd_vec_right(way), ODD_FACTORY);
}

/* On the problem's lane, or else on all. */
static void add_factories(Fix *fix)
{
    ODD_EACH (const OddLane, lane, fix->layout->lanes) {
        if (!*lane->name || (fix->lane && fix->lane != lane))
            continue;
        char *unit = (char *)odd_plan_unit(fix->layout, lane->name, fix->units);
        for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
            OddBuilding factory = {0, ODD_FACTORY, side, {0}, lane->name, unit};
            if (odd_plan_count_like(fix->layout, &factory))
                continue;
            factory.at = odd_free_place(fix->layout, &factory, lane, factory_place(lane, side));
            odd_layout_add_building(fix->layout, &factory);
        }
    }
}

static void move_to_lane(Fix *fix)
{
    OddBuilding *building = fix->building;
    const OddLane *lane = odd_layout_lane_of(fix->layout, fix->problem->objects[1]);
    OddVec foot = odd_polyline_foot(odd_lane_line(lane), building->at).at;
    OddVec wish = beside(foot, odd_vec_sub(building->at, foot), building->kind);
    building->at = odd_free_place(fix->layout, building, lane, wish);
}

static void move_inside(Fix *fix)
{
    if (fix->building)
        fix->building->at = odd_free_place(fix->layout, fix->building, NULL, fix->building->at);
    else
        ODD_EACH (OddVec, point, fix->lane->points)
            *point = odd_plan_within(fix->layout->bounds, *point);
}

/* A label with no function deletes the problem's first object. */
static const struct {
    const char *label;
    void (*apply)(Fix *fix);
} fixes[ODD_N_LANE_PROBLEM_KINDS] = {
    [ODD_LANE_PROBLEM_NO_LANE] = {N_("Add a Straight Lane"), add_lane},
    [ODD_LANE_PROBLEM_TOO_MANY_LANES] = {N_("Delete the Lane")},
    [ODD_LANE_PROBLEM_NO_POLYLINE] = {N_("Make It a Line"), make_line},
    [ODD_LANE_PROBLEM_UNNAMED_LANE] = {N_("Name the Lane"), name_lane},
    [ODD_LANE_PROBLEM_REPEATED_NAME] = {N_("Rename the Lane"), name_lane},
    [ODD_LANE_PROBLEM_NO_BASE] = {N_("Add Missing Bases"), add_bases},
    [ODD_LANE_PROBLEM_SIDELESS_BASE] = {N_("Give It a Side"), give_side},
    [ODD_LANE_PROBLEM_SECOND_BASE] = {N_("Delete the Second")},
    [ODD_LANE_PROBLEM_REVERSED_LANE] = {N_("Reverse the Lane"), reverse_lane},
    [ODD_LANE_PROBLEM_STRAY_END] = {N_("End It at the Base"), end_at_base},
    [ODD_LANE_PROBLEM_NO_SIDE] = {N_("Give It a Side"), give_side},
    [ODD_LANE_PROBLEM_UNKNOWN_LANE] = {N_("Use the Nearest Lane"), give_lane},
    [ODD_LANE_PROBLEM_SECOND_FACTORY] = {N_("Delete the Second")},
    [ODD_LANE_PROBLEM_TOO_MANY_TOWERS] = {N_("Delete the Tower")},
    [ODD_LANE_PROBLEM_NO_FACTORY] = {N_("Add Missing Factories"), add_factories},
    [ODD_LANE_PROBLEM_UNKNOWN_UNIT] = {N_("Use a Known Unit"), give_unit},
    [ODD_LANE_PROBLEM_FAR_FROM_LANE] = {N_("Move It to Its Lane"), move_to_lane},
    [ODD_LANE_PROBLEM_IDLE_LANE] = {N_("Add Missing Factories"), add_factories},
    [ODD_LANE_PROBLEM_OUTSIDE] = {N_("Move It Inside"), move_inside},
};

GArray *odd_lane_problems_of(const OddTmx *map, const OddUnits *units)
{
    g_autofree const char **ids = odd_units_ids(units);
    g_autoptr(GArray) advice = odd_lane_map_advise(map);
    gsize count;
    g_autofree OddLaneProblem *warnings = g_array_steal(advice, &count);
    return g_array_append_vals(odd_lane_map_check(map, ids), warnings, count);
}

const char *odd_lane_fix_label(OddLaneProblemKind kind)
{
    return fixes[kind].label ? _(fixes[kind].label) : NULL;
}

static bool apply(OddLaneDraft *draft, const OddLaneProblem *problem, const OddUnits *units,
                  GError **error)
{
    odd_selection_clear(draft->selection);
    if (problem->objects[0])
        odd_selection_set(draft->selection, odd_lane_ref(problem->objects[0]), true);
    draft->symmetric = false;
    if (!fixes[problem->kind].apply)
        return odd_lane_command_delete(draft, error);

    Fix fix = {odd_layout_edit_begin(draft, odd_lane_fix_label(problem->kind)), NULL, problem,
               units};
    fix.layout = fix.edit.after;
    fix.lane = odd_layout_lane_of(fix.layout, problem->objects[0]);
    fix.building = odd_layout_building_of(fix.layout, problem->objects[0]);
    fixes[problem->kind].apply(&fix);
    bool done = odd_layout_edit_finish(&fix.edit, error);
    odd_layout_edit_clear(&fix.edit);
    return done;
}

static bool needs_lane(const OddTmx *map, OddLaneProblemKind kind)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    return (fixes[kind].apply == give_lane || fixes[kind].apply == add_factories) &&
           !odd_plan_nearest_lane(layout, layout->bounds.min);
}

static bool is_among(const GArray *problems, const OddLaneProblem *problem)
{
    ODD_EACH (const OddLaneProblem, other, problems)
        if (other->kind == problem->kind &&
            memcmp(other->objects, problem->objects, sizeof other->objects) == 0)
            return true;
    return false;
}

bool odd_lane_command_fix(OddLaneDraft *draft, const OddLaneProblem *problem, const OddUnits *units,
                          GError **error)
{
    g_assert(fixes[problem->kind].label);
    g_autoptr(GArray) problems = odd_lane_problems_of(draft->map, units);
    if (!is_among(problems, problem))
        return odd_fail(error, ODD_ERROR_USAGE, _("That problem has gone already."));
    if (needs_lane(draft->map, problem->kind))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("Draw a lane first: each factory and tower belongs to one."));
    return apply(draft, problem, units, error);
}

/* Whether it is the same problem as one that was tried, and has not even moved. */
static bool was_tried(GHashTable *tried, const OddLaneProblem *problem)
{
    return !g_hash_table_add(tried, g_strdup(problem->english));
}

static bool fix_next(OddLaneDraft *draft, const OddUnits *units, GHashTable *tried)
{
    g_autoptr(GArray) problems = odd_lane_problems_of(draft->map, units);
    ODD_EACH (const OddLaneProblem, problem, problems)
        if (odd_lane_problem_rule(problem->kind) && fixes[problem->kind].label &&
            !was_tried(tried, problem))
            return apply(draft, problem, units, NULL);
    return false;
}

void odd_lane_command_fix_all(OddLaneDraft *draft, const OddUnits *units)
{
    g_autoptr(GHashTable) tried = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    int count = 0;
    while (count < MOST_FIXES && fix_next(draft, units, tried))
        count++;
    odd_selection_clear(draft->selection);
    draft->label = _("Fix All Problems");
}
