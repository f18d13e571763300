#include "tests/support/audit.h"

#include "shared/town/shape.h"

#define SLACK 0.01

/* Somebody who stays so near one spot for so long, neither shooting nor capturing, is stuck. */
static const struct {
    double metres;
    int seconds;
    OddRole least_role;
    bool sighting_excuses;
} limits[] = {
    /* A far enemy who keeps passing out of sight may hold a guard up for a while. */
    {1, 10, ODD_WALKER, true},
    {1, 30, ODD_WALKER, false},
    /* This takes in vain dodging and dithering. A patrol may be as short, so it is for leaders. */
    {5, 20, ODD_LEADER, false},
};

typedef struct {
    OddPlace place;
    OddTick since;
} Spot;

typedef struct {
    OddTick born;
    OddBody body;
    Spot spots[G_N_ELEMENTS(limits)];
} Record;

struct TestAudit {
    const OddTownMatch *match;
    GPtrArray *water, *pavement; /* OddPolygon, by quarter; NULL until somebody is there */
    Record records[];
};

static GPtrArray *polygons_new(guint count)
{
    GPtrArray *polygons = g_ptr_array_new_with_free_func((GDestroyNotify)odd_polygon_free);
    g_ptr_array_set_size(polygons, (int)count);
    return polygons;
}

TestAudit *test_audit_new(const OddTownMatch *match)
{
    TestAudit *audit = g_malloc0(sizeof *audit + match->n_people * sizeof(Record));
    audit->match = match;
    audit->water = polygons_new(match->world->n_quarters);
    audit->pavement = polygons_new(match->world->n_quarters);
    for (guint i = 0; i < match->n_people; i++)
        audit->records[i].born = ODD_NEVER;
    return audit;
}

void test_audit_free(TestAudit *audit)
{
    g_ptr_array_unref(audit->water);
    g_ptr_array_unref(audit->pavement);
    g_free(audit);
}

static bool lies_on(const TestAudit *audit, GPtrArray *polygons,
                    OddPolygon *(*make)(const OddQuarter *quarter), OddPlace place)
{
    if (!polygons->pdata[place.quarter])
        polygons->pdata[place.quarter] =
            make(odd_town_quarter(audit->match->world->town, place.quarter));
    return odd_polygon_contains(polygons->pdata[place.quarter], place.at);
}

/* By the map's own outlines, and not by the pieces that the game has cut them into. */
static bool swims(const TestAudit *audit, OddPlace place)
{
    return lies_on(audit, audit->water, odd_quarter_water, place) &&
           !lies_on(audit, audit->pavement, odd_quarter_pavement, place);
}

static const char *check_footing(const OddGround *ground, OddVec at)
{
    const double radius = ODD_BODY_RADIUS - SLACK;
    if (!odd_ground_contains(ground, at))
        return "is outside its quarter";
    for (const OddGateFrame *door = ground->gates; door < ground->gates + ground->n_gates; door++) {
        OddVec local = odd_gate_frame_local(door, at);
        double to_post = door->half_width - fabs(local.x);
        if (door->is_door && odd_vec_length(odd_vec(to_post, local.y)) < radius)
            return "stands in a door's post";
        /* A sound town keeps the ground before a door free. */
        if (door->is_door && to_post > 0 && local.y > -ODD_WALKER_RADIUS && local.y < radius)
            return local.y < SLACK ? NULL : "stands in a door's back";
    }
    int piece = odd_grid_find_blocker(ground->obstacles->grid, at, at, radius);
    if (piece < 0)
        return NULL;
    return odd_obstacles_owner(ground->obstacles, (guint)piece).list == ODD_LIST_AREAS
               ? "stands in water"
               : "stands in a solid";
}

/* Two gates with no post between them are one opening. */
static bool is_before_gate(const OddWorld *world, OddPlace place, int index)
{
    const OddGround *ground = &world->grounds[place.quarter];
    OddVec local = odd_gate_frame_local(&ground->gates[index], place.at);
    double overhang = ground->footing->has_post[index][local.x > 0] ? 0 : ODD_BODY_RADIUS;
    return fabs(local.x) <= ground->gates[index].half_width + overhang && local.y <= SLACK;
}

/* By the neighbours' own obstacles, and not by the fringe that the walker goes by. */
static bool touches_neighbour(const OddWorld *world, OddPlace place)
{
    if (odd_gap_to_rim(world->grounds[place.quarter].size, place.at) > ODD_BODY_RADIUS)
        return false;
    ODD_EACH (const OddBorder, border, odd_seams_borders(world->seams, place.quarter)) {
        OddVec at =
            odd_vec_add(place.at, odd_seams_shift(world->seams, place.quarter, border->quarter));
        if (odd_grid_blocks(world->grounds[border->quarter].obstacles->grid, at, at,
                            ODD_BODY_RADIUS - SLACK))
            return true;
    }
    return false;
}

/* Going to and fro over a cut is no way of getting on. */
static double distance_between(const OddWorld *world, OddPlace a, OddPlace b)
{
    if (!odd_seams_share_sheet(world->seams, a.quarter, b.quarter))
        return INFINITY;
    return odd_vec_distance(odd_vec_add(a.at, odd_seams_shift(world->seams, a.quarter, b.quarter)),
                            b.at);
}

static const char *check_step(const OddTownMatch *match, const OddPerson *person,
                              const OddBody *was)
{
    OddPlace place = person->body.place;
    OddPlace from = was->place;
    if (person->role != ODD_LEADER && place.quarter != from.quarter)
        return "left its quarter";
    if (person->body.crossings != was->crossings) {
        if (person->body.exit_gate >= 0 &&
            !is_before_gate(match->world, from, person->body.exit_gate))
            return "entered a gate from the side or from behind";
        OddTransform crossing = odd_world_crossing(match->world, &person->body, from.quarter);
        from = (OddPlace){place.quarter, odd_transform_point(&crossing, from.at)};
    }
    if (from.quarter != place.quarter || odd_vec_distance(from.at, place.at) > ODD_BODY_RADIUS)
        return "jumped";
    if (touches_neighbour(match->world, place))
        return "stands in something beyond a cut";

    return check_footing(&match->world->grounds[place.quarter], place.at);
}

static bool is_stuck(const OddTownMatch *match, const OddPerson *person, Record *record)
{
    OddPlace place = person->body.place;
    for (guint i = 0; i < G_N_ELEMENTS(limits); i++) {
        Spot *spot = &record->spots[i];
        if (person->steered || !odd_town_match_skill(match, person) ||
            person->role < limits[i].least_role || person->last_shot > spot->since ||
            person->acting || (limits[i].sighting_excuses && person->mind.noticed > spot->since) ||
            distance_between(match->world, place, spot->place) > limits[i].metres)
            *spot = (Spot){place, match->tick};
        if (match->tick - spot->since >= limits[i].seconds * ODD_TICKS_PER_SECOND)
            return true;
    }
    return false;
}

static const char *check_person(const TestAudit *audit, const OddPerson *person, Record *record)
{
    const OddTownMatch *match = audit->match;
    Spot here = {person->body.place, match->tick};
    if (record->born != person->since)
        *record = (Record){person->since, person->body, {here, here, here}};
    const char *fault = check_step(match, person, &record->body);
    record->body = person->body;
    if (fault)
        return fault;
    if (match->tick % ODD_TICKS_PER_SECOND == 0 && swims(audit, here.place))
        return "stands in water";
    return is_stuck(match, person, record) ? "is stuck" : NULL;
}

char *test_audit_check(TestAudit *audit)
{
    const OddTownMatch *match = audit->match;
    for (guint i = 0; i < match->n_people; i++) {
        const OddPerson *person = &match->people[i];
        const char *fault = person->alive ? check_person(audit, person, &audit->records[i]) : NULL;
        if (fault)
            return g_strdup_printf("tick %d: person %u %s at (%.2f, %.2f) of quarter index %u",
                                   match->tick, i, fault, person->body.place.at.x,
                                   person->body.place.at.y, person->body.place.quarter);
    }
    return NULL;
}
