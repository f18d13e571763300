#include "tests/support/audit.h"

/* A person is stuck who stays within this distance of one spot, neither fighting nor capturing. */
#define STUCK_METRES 1.0
#define STUCK_TICKS (10 * ODD_TICKS_PER_SECOND)

#define SLACK 0.01

typedef struct {
    OddTick born;
    OddBody body;
    OddPlace spot;
    OddTick spot_since;
} Record;

struct TestAudit {
    const OddTownMatch *match;
    Record records[];
};

TestAudit *test_audit_new(const OddTownMatch *match)
{
    TestAudit *audit = g_malloc0(sizeof *audit + match->n_people * sizeof(Record));
    audit->match = match;
    for (guint i = 0; i < match->n_people; i++)
        audit->records[i].born = ODD_NEVER;
    return audit;
}

void test_audit_free(TestAudit *audit)
{
    g_free(audit);
}

static const char *check_step(const OddTownMatch *match, const OddPerson *person,
                              const OddBody *was)
{
    OddPlace place = person->body.place;
    OddPlace from = was->place;
    if (person->body.crossings != was->crossings) {
        const OddGateFrame *gate =
            &match->world->grounds[from.quarter].gates[person->body.exit_gate];
        const OddPassage *passage =
            odd_world_passage(match->world, from.quarter, person->body.exit_gate);
        OddVec local = odd_gate_frame_local(gate, from.at);
        if (fabs(local.x) > gate->half_width || local.y > SLACK)
            return "entered a gate from the side or from behind";
        if (person->role != ODD_LEADER && passage->quarter != from.quarter)
            return "left its quarter";
        from = (OddPlace){passage->quarter, odd_transform_point(&passage->transform, from.at)};
    }
    if (from.quarter != place.quarter || odd_vec_distance(from.at, place.at) > ODD_BODY_RADIUS)
        return "jumped";

    const OddGround *ground = &match->world->grounds[place.quarter];
    if (!odd_ground_contains(ground, place.at))
        return "is outside its quarter";
    if (odd_grid_find_blocker(ground->obstacles->grid, place.at, place.at,
                              ODD_BODY_RADIUS - SLACK) >= 0)
        return "stands in a solid";
    return NULL;
}

static const char *check_person(const OddTownMatch *match, const OddPerson *person, Record *record)
{
    OddPlace place = person->body.place;
    if (record->born != person->since)
        *record = (Record){person->since, person->body, place, match->tick};
    const char *fault = check_step(match, person, &record->body);
    record->body = person->body;

    if (!person->mind.skill || person->last_shot > record->spot_since || person->acting ||
        place.quarter != record->spot.quarter ||
        odd_vec_distance(place.at, record->spot.at) > STUCK_METRES) {
        record->spot = place;
        record->spot_since = match->tick;
    }
    return fault || match->tick - record->spot_since < STUCK_TICKS ? fault : "is stuck";
}

char *test_audit_check(TestAudit *audit)
{
    const OddTownMatch *match = audit->match;
    for (guint i = 0; i < match->n_people; i++) {
        const OddPerson *person = &match->people[i];
        const char *fault = person->alive ? check_person(match, person, &audit->records[i]) : NULL;
        if (fault)
            return g_strdup_printf("tick %d: person %u %s at (%.2f, %.2f) of quarter index %u",
                                   match->tick, i, fault, person->body.place.at.x,
                                   person->body.place.at.y, person->body.place.quarter);
    }
    return NULL;
}
