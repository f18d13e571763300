/* A match's state as one number, taken member by member so that no padding or pointer counts. */
#include "runtime/town/match.h"

static gint64 bits_of(double value)
{
    gint64 bits = 0;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static guint64 mix_person(guint64 hash, const OddPerson *person, guint n_guns)
{
    const OddBody *body = &person->body;
    hash = ODD_HASH(hash, person->alive, person->side, person->since, person->health,
                    person->safe_until, person->capture_ticks, person->gun, person->next_shot,
                    person->mind.enemy);
    hash = ODD_HASH(hash, body->place.quarter, bits_of(body->place.at.x), bits_of(body->place.at.y),
                    bits_of(body->facing.x), bits_of(body->facing.y), body->mirrored);
    for (guint i = 0; i < n_guns; i++)
        hash = ODD_HASH(hash, person->bullets[i]);
    for (guint i = 0; i < odd_person_count_tasks(person); i++) {
        const OddTask *task = &g_array_index(person->mind.tasks, OddTask, i);
        hash = ODD_HASH(hash, task->kind, task->condition, task->place.quarter, task->target,
                        task->box, task->next_stop);
    }
    return hash;
}

guint64 odd_town_match_hash(const OddTownMatch *match)
{
    guint64 hash =
        ODD_HASH(match->random.state, match->tick, match->outcome.end, match->outcome.winner);
    for (guint i = 0; i < match->n_people; i++)
        hash = mix_person(hash, &match->people[i], match->rules->n_guns);
    for (guint i = 0; i < match->world->n_quarters; i++) {
        const OddHolding *holding = &match->holdings[i];
        hash = ODD_HASH(hash, holding->owner, holding->since, holding->next_guard);
    }
    for (guint i = 0; i < match->n_boxes; i++)
        hash =
            ODD_HASH(hash, match->boxes[i].present, match->boxes[i].returns, match->boxes[i].gun);
    return hash;
}
