#include "shared/lanes/check.h"

#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/words.h"

/* A problem of one or two objects, at a place. */
#define AT(KIND, place, ...)                                                                       \
    ((OddLaneProblem){ODD_LANE_PROBLEM_##KIND, {__VA_ARGS__}, true, (place)})
#define OF_MAP(KIND) ((OddLaneProblem){ODD_LANE_PROBLEM_##KIND})

/* What one side has on one lane. */
typedef struct {
    const OddBuilding *factory;
    guint towers;
} Holding;

typedef struct {
    const OddLayout *layout;
    GArray *problems;
    GHashTable *named; /* from a name to the index of its first lane, plus one */
    Holding (*holdings)[ODD_N_SIDES];
} Check;

static Check check_begin(const OddLayout *layout)
{
    Check check = {layout, odd_lane_problems_new(), g_hash_table_new(g_str_hash, g_str_equal),
                   g_malloc0_n(layout->lanes->len + 1, sizeof *check.holdings)};
    for (guint i = layout->lanes->len; i > 0; i--)
        g_hash_table_insert(check.named, odd_layout_lane(layout, i - 1)->name, GUINT_TO_POINTER(i));
    g_hash_table_remove(check.named, "");
    return check;
}

static GArray *check_end(Check *check)
{
    g_hash_table_unref(check->named);
    g_free(check->holdings);
    return check->problems;
}

/* As odd_layout_find_lane(), but quick however far past the limits a map is. */
static int find_lane(const Check *check, const char *name)
{
    return name ? GPOINTER_TO_INT(g_hash_table_lookup(check->named, name)) - 1 : -1;
}

static OddVec lane_end(const OddLane *lane, OddSide side)
{
    OddPolyline line = odd_lane_line(lane);
    g_assert(line.points);
    return line.points[side == ODD_BLUE ? 0 : line.count - 1];
}

static bool is_line(const OddLane *lane)
{
    return !(odd_polyline_length(odd_lane_line(lane)) < 1);
}

static void check_lane(Check *check, const OddLane *lane)
{
    OddVec at = lane_end(lane, ODD_BLUE);
    if (!is_line(lane))
        odd_lane_problems_add(check->problems, AT(NO_POLYLINE, at, lane->id),
                              N_("Lane %d “%s” must be a polyline that leads somewhere."), lane->id,
                              lane->name);
    else if (!(odd_polyline_length(odd_lane_line(lane)) <= ODD_MAX_LANE_PIXELS))
        odd_lane_problems_add(check->problems, AT(LONG_LANE, at, lane->id),
                              N_("Lane %d “%s” is longer than the limit of %d pixels."), lane->id,
                              lane->name, ODD_MAX_LANE_PIXELS);

    int index = find_lane(check, lane->name);
    const OddLane *first = index < 0 ? NULL : odd_layout_lane(check->layout, index);
    if (!first)
        odd_lane_problems_add(check->problems, AT(UNNAMED_LANE, at, lane->id),
                              N_("Lane %d has no name."), lane->id);
    else if (first != lane)
        odd_lane_problems_add(check->problems, AT(REPEATED_NAME, at, lane->id, first->id),
                              N_("Lanes %d and %d are both called “%s”."), first->id, lane->id,
                              lane->name);
}

static void check_lanes(Check *check)
{
    const GArray *lanes = check->layout->lanes;
    if (lanes->len == 0)
        odd_lane_problems_add(check->problems, OF_MAP(NO_LANE),
                              N_("There is no lane: a polyline of the type “lane”, with a name, "
                                 "from the blue base to the yellow."));
    if (lanes->len > ODD_MAX_LANES) {
        const OddLane *lane = odd_layout_lane(check->layout, ODD_MAX_LANES);
        odd_lane_problems_add(
            check->problems, AT(TOO_MANY_LANES, lane_end(lane, ODD_BLUE), lane->id),
            N_("The number of lanes is %u, and the limit is %d."), lanes->len, ODD_MAX_LANES);
    }
    ODD_EACH (const OddLane, lane, lanes)
        check_lane(check, lane);
}

static void check_bases(Check *check, const OddBuilding *const bases[ODD_N_SIDES])
{
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        if (!bases[side])
            odd_lane_problems_add(
                check->problems, OF_MAP(NO_BASE),
                side == ODD_BLUE
                    ? N_("There is no blue base: an object of the type “base” with side = blue.")
                    : N_("There is no yellow base: an object of the type “base” with "
                         "side = yellow."));
    ODD_EACH (const OddBuilding, base, check->layout->buildings) {
        if (base->kind != ODD_BASE)
            continue;
        const OddBuilding *first = base->side == ODD_NO_SIDE ? NULL : bases[base->side];
        if (!first)
            odd_lane_problems_add(check->problems, AT(SIDELESS_BASE, base->at, base->id),
                                  N_("Base %d needs the property “side”: blue or yellow."),
                                  base->id);
        else if (base != first)
            odd_lane_problems_add(check->problems, AT(SECOND_BASE, base->at, base->id, first->id),
                                  base->side == ODD_BLUE
                                      ? N_("Bases %d and %d are both blue. A side has one base.")
                                      : N_("Bases %d and %d are both yellow. A side has one base."),
                                  first->id, base->id);
    }
}

bool odd_layout_end_reaches(const OddLayout *layout, OddVec end, OddVec base)
{
    const double rounding = 1e-6;
    return fabs(end.x - base.x) <= layout->tile.x + rounding &&
           fabs(end.y - base.y) <= layout->tile.y + rounding;
}

static void check_ends(Check *check, const OddLane *lane,
                       const OddBuilding *const bases[ODD_N_SIDES])
{
    bool stray[ODD_N_SIDES], reversed = true;
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        const OddBuilding *base = bases[side];
        OddVec other_end = lane_end(lane, odd_side_other(side));
        stray[side] =
            base && !odd_layout_end_reaches(check->layout, lane_end(lane, side), base->at);
        reversed &= !base || odd_layout_end_reaches(check->layout, other_end, base->at);
    }
    if (reversed && (stray[ODD_BLUE] || stray[ODD_YELLOW])) {
        odd_lane_problems_add(
            check->problems, AT(REVERSED_LANE, lane_end(lane, ODD_BLUE), lane->id),
            N_("Lane %d “%s” is reversed. It must run from the blue base to the yellow."), lane->id,
            lane->name);
        return;
    }
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        if (!stray[side])
            continue;
        OddVec end = lane_end(lane, side);
        odd_lane_problems_add(
            check->problems, AT(STRAY_END, end, lane->id, bases[side]->id),
            side == ODD_BLUE
                ? N_("Lane %d “%s” starts %.0f pixels from the blue base, more than a tile away.")
                : N_("Lane %d “%s” ends %.0f pixels from the yellow base, more than a tile away."),
            lane->id, lane->name, odd_vec_distance(end, bases[side]->at));
    }
}

static void count_post(Check *check, const OddBuilding *post, guint index)
{
    const OddLane *lane = odd_layout_lane(check->layout, index);
    Holding *holding = &check->holdings[index][post->side];
    if (post->kind == ODD_TOWER) {
        if (holding->towers++ == ODD_MAX_TOWERS)
            odd_lane_problems_add(
                check->problems, AT(TOO_MANY_TOWERS, post->at, post->id, lane->id),
                N_("Tower %d is one too many for its side on lane “%s”: the limit is %d."),
                post->id, lane->name, ODD_MAX_TOWERS);
    } else if (holding->factory) {
        odd_lane_problems_add(
            check->problems, AT(SECOND_FACTORY, post->at, post->id, holding->factory->id),
            N_("Factories %d and %d are of one side and both on lane “%s”. A side has at most one "
               "on a lane."),
            holding->factory->id, post->id, lane->name);
    } else {
        holding->factory = post;
    }
}

static void check_post(Check *check, const OddBuilding *post)
{
    bool factory = post->kind == ODD_FACTORY;
    int index = find_lane(check, post->lane);
    if (post->side == ODD_NO_SIDE)
        odd_lane_problems_add(check->problems, AT(NO_SIDE, post->at, post->id),
                              factory ? N_("Factory %d needs the property “side”: blue or yellow.")
                                      : N_("Tower %d needs the property “side”: blue or yellow."),
                              post->id);
    if (!post->lane)
        odd_lane_problems_add(check->problems, AT(UNKNOWN_LANE, post->at, post->id),
                              factory ? N_("Factory %d needs the property “lane”: a lane's name.")
                                      : N_("Tower %d needs the property “lane”: a lane's name."),
                              post->id);
    else if (index < 0)
        odd_lane_problems_add(check->problems, AT(UNKNOWN_LANE, post->at, post->id),
                              factory ? N_("Factory %d is on the unknown lane “%s”.")
                                      : N_("Tower %d is on the unknown lane “%s”."),
                              post->id, post->lane);
    else if (post->side != ODD_NO_SIDE)
        count_post(check, post, index);
}

static void check_posts(Check *check)
{
    bool has_factory[ODD_N_SIDES] = {false};
    ODD_EACH (const OddBuilding, building, check->layout->buildings) {
        if (building->kind != ODD_BASE)
            check_post(check, building);
        if (building->kind == ODD_FACTORY && building->side != ODD_NO_SIDE)
            has_factory[building->side] = true;
    }
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        if (!has_factory[side])
            odd_lane_problems_add(check->problems, OF_MAP(NO_FACTORY),
                                  side == ODD_BLUE
                                      ? N_("Blue has no factory: an object of the type “factory” "
                                           "with a side, a lane and a unit.")
                                      : N_("Yellow has no factory: an object of the type “factory” "
                                           "with a side, a lane and a unit."));
}

static void check_unit(Check *check, const OddBuilding *factory, const char *const *units)
{
    OddLaneProblem problem = AT(UNKNOWN_UNIT, factory->at, factory->id);
    if (!factory->unit) {
        odd_lane_problems_add(check->problems, problem,
                              N_("Factory %d needs the property “unit”: what it makes at first."),
                              factory->id);
    } else if (units && odd_word_index(units, factory->unit) < 0) {
        g_autofree char *known = g_strjoinv(", ", (char **)units);
        odd_lane_problems_add(check->problems, problem,
                              N_("Factory %d makes the unknown unit “%s”. The rules have: %s."),
                              factory->id, factory->unit, known);
    }
}

GArray *odd_layout_check(const OddLayout *layout, const char *const *units)
{
    Check check = check_begin(layout);
    const OddBuilding *const bases[] = {odd_layout_find_base(layout, ODD_BLUE),
                                        odd_layout_find_base(layout, ODD_YELLOW)};
    check_lanes(&check);
    check_bases(&check, bases);
    ODD_EACH (const OddLane, lane, layout->lanes)
        if (is_line(lane))
            check_ends(&check, lane, bases);
    check_posts(&check);
    ODD_EACH (const OddBuilding, building, layout->buildings)
        if (building->kind == ODD_FACTORY)
            check_unit(&check, building, units);
    return check_end(&check);
}

static bool is_outside(const OddLayout *layout, OddVec point)
{
    return !odd_bounds_meet(layout->bounds, (OddBounds){point, point});
}

static void advise_on_building(Check *check, const OddBuilding *building)
{
    if (is_outside(check->layout, building->at))
        odd_lane_problems_add(check->problems, AT(OUTSIDE, building->at, building->id),
                              N_("Object %d stands outside the map."), building->id);
    int index = building->kind == ODD_BASE ? -1 : find_lane(check, building->lane);
    if (index < 0)
        return;
    if (building->kind == ODD_FACTORY && building->side != ODD_NO_SIDE)
        check->holdings[index][building->side].factory = building;
    const OddLane *lane = odd_layout_lane(check->layout, index);
    double away = odd_polyline_foot(odd_lane_line(lane), building->at).away;
    if (away > ODD_FAR_FROM_LANE && is_line(lane))
        odd_lane_problems_add(
            check->problems, AT(FAR_FROM_LANE, building->at, building->id, lane->id),
            building->kind == ODD_FACTORY
                ? N_("Factory %d is %.0f pixels from lane “%s”, and plays as if it were beside it.")
                : N_("Tower %d is %.0f pixels from lane “%s”, and plays as if it were beside it."),
            building->id, away, lane->name);
}

static void advise_on_lane(Check *check, guint index)
{
    const OddLane *lane = odd_layout_lane(check->layout, index);
    ODD_EACH (const OddVec, point, lane->points) {
        if (is_outside(check->layout, *point)) {
            odd_lane_problems_add(check->problems, AT(OUTSIDE, *point, lane->id),
                                  N_("Lane %d “%s” leaves the map."), lane->id, lane->name);
            break;
        }
    }
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        if (!check->holdings[index][side].factory && find_lane(check, lane->name) == (int)index)
            odd_lane_problems_add(check->problems, AT(IDLE_LANE, lane_end(lane, side), lane->id),
                                  side == ODD_BLUE ? N_("Blue has no factory on lane %d “%s”.")
                                                   : N_("Yellow has no factory on lane %d “%s”."),
                                  lane->id, lane->name);
}

GArray *odd_layout_advise(const OddLayout *layout)
{
    Check check = check_begin(layout);
    ODD_EACH (const OddBuilding, building, layout->buildings)
        advise_on_building(&check, building);
    for (guint i = 0; i < layout->lanes->len; i++)
        advise_on_lane(&check, i);
    return check_end(&check);
}
