#include "runtime/lanes/battlefield.h"

#include <stdlib.h>

/* A unit faces from so many pixels behind it to so many ahead. */
#define TURN_REACH 24.0

static OddSpan span_of(double pixels)
{
    return (OddSpan)lround(pixels * ODD_SPAN_PER_PIXEL);
}

/* Whole pixels, so that the two halves of a symmetric map agree in spite of rounding. */
static OddSpan whole_span_of(double pixels)
{
    const double nudge = 1e-4; /* keeps exact halves, which grids give, off the boundary */
    return (OddSpan)lround(pixels + nudge) * ODD_SPAN_PER_PIXEL;
}

OddTick odd_battlefield_ticks(const OddBattlefield *field, double seconds)
{
    return MAX(1, odd_ticks(seconds / field->rules.pace));
}

OddStats odd_battlefield_stats(const OddBattlefield *field, guint type,
                               const guint8 levels[ODD_N_STATS])
{
    const OddUnitType *unit = &field->rules.units.types[type];
    double values[ODD_N_STATS];
    for (int stat = 0; stat < ODD_N_STATS; stat++) {
        double factor = odd_upgrade_factor(&field->rules.upgrades.stats[stat], levels[stat]);
        bool is_time = stat == ODD_STAT_ATTACK_TIME || stat == ODD_STAT_SPAWN_TIME;
        values[stat] = is_time ? unit->stats[stat] / factor : unit->stats[stat] * factor;
    }
    return (OddStats){
        .hit_points = (gint32)lround(values[ODD_STAT_HIT_POINTS]),
        .damage = (gint32)lround(values[ODD_STAT_DAMAGE]),
        .attack_ticks = odd_battlefield_ticks(field, values[ODD_STAT_ATTACK_TIME]),
        .spawn_ticks = odd_battlefield_ticks(field, values[ODD_STAT_SPAWN_TIME]),
        .range = span_of(values[ODD_STAT_RANGE]),
        .speed = span_of(values[ODD_STAT_SPEED] * field->rules.pace * ODD_TICK_SECONDS),
        .size = span_of(unit->size),
    };
}

static void add_post(OddBattlefield *field, const OddBuilding *building)
{
    int lane = odd_layout_find_lane(field->layout, building->lane);
    g_assert(lane >= 0);
    OddPolyline line = odd_lane_line(odd_layout_lane(field->layout, lane));
    double along = odd_polyline_foot(line, building->at).along;
    double place = building->side == ODD_BLUE ? along : odd_polyline_length(line) - along;
    OddHalf *half = &field->courses[lane].halves[building->side];
    g_assert(half->n_posts < ODD_MAX_POSTS);
    half->posts[half->n_posts++] = (OddPost){building->kind, whole_span_of(place), building->at};
    if (building->kind == ODD_FACTORY) {
        int unit = odd_units_find(&field->rules.units, building->unit);
        g_assert(unit >= 0);
        half->unit = unit;
    }
}

static int compare_posts(const void *first, const void *second)
{
    const OddPost *a = first, *b = second;
    if (a->place != b->place)
        return ODD_COMPARE(a->place, b->place);
    if (a->kind != b->kind)
        return ODD_COMPARE(a->kind, b->kind);
    return a->at.y != b->at.y ? ODD_COMPARE(a->at.y, b->at.y) : ODD_COMPARE(a->at.x, b->at.x);
}

static void order_posts(OddHalf *half)
{
    qsort(half->posts, half->n_posts, sizeof(OddPost), compare_posts);
    half->factory = ODD_NO_POST;
    for (guint i = 0; i < half->n_posts; i++)
        if (half->posts[i].kind == ODD_FACTORY)
            half->factory = (int)i;
}

OddBattlefield *odd_battlefield_new(const OddLayout *layout, const OddLaneRules *rules)
{
    g_assert(layout->lanes->len <= ODD_MAX_LANES);
    OddBattlefield *field = g_new0(OddBattlefield, 1);
    field->layout = odd_layout_copy(layout);
    field->rules = *rules;
    field->income_ticks = odd_battlefield_ticks(field, rules->income_time);
    field->time_limit = odd_ticks(rules->time_limit);
    field->n_lanes = layout->lanes->len;
    for (int kind = 0; kind < ODD_N_BUILDING_KINDS; kind++) {
        const OddBuildingRules *building = &rules->buildings[kind];
        field->buildings[kind] = (OddStats){
            .hit_points = building->hit_points,
            .damage = (gint32)lround(building->damage),
            .attack_ticks = odd_battlefield_ticks(field, building->attack_time),
            .range = span_of(building->range),
        };
    }
    ODD_EACH (const OddBuilding, building, layout->buildings) {
        if (building->kind == ODD_BASE)
            field->bases[building->side] = building->at;
        else
            add_post(field, building);
    }
    for (guint lane = 0; lane < field->n_lanes; lane++) {
        OddCourse *course = &field->courses[lane];
        OddPolyline line = odd_lane_line(odd_layout_lane(layout, lane));
        course->length = whole_span_of(odd_polyline_length(line));
        for (int side = 0; side < ODD_N_SIDES; side++)
            order_posts(&course->halves[side]);
    }
    return field;
}

void odd_battlefield_free(OddBattlefield *field)
{
    if (field)
        odd_layout_free(field->layout);
    g_free(field);
}

/* The first file is the middle one, or next to the middle, and the rest lie by turns either side.
 */
static double file_offset(const OddLaneRules *rules, guint file)
{
    int steps = (int)(file + 1) / 2;
    double slot = (file % 2 ? steps : -steps) - (rules->abreast % 2 ? 0 : 0.5);
    return slot * rules->lane_width / rules->abreast;
}

OddStance odd_battlefield_stance(const OddBattlefield *field, guint lane, OddSide side,
                                 double place, guint file)
{
    OddPolyline line = odd_lane_line(odd_layout_lane(field->layout, lane));
    double along =
        (side == ODD_BLUE ? place : field->courses[lane].length - place) / ODD_SPAN_PER_PIXEL;
    OddVec behind = odd_polyline_at(line, along - TURN_REACH);
    OddVec ahead = odd_polyline_at(line, along + TURN_REACH);
    OddVec onward = odd_vec_unit(odd_vec_sub(ahead, behind));
    OddVec at = odd_vec_step(odd_polyline_at(line, along), odd_vec_right(onward),
                             file_offset(&field->rules, file));
    return (OddStance){at, side == ODD_BLUE ? onward : odd_vec_scale(onward, -1)};
}
