#include "runtime/town/guns.h"

#include "runtime/town/boxes.h"
#include "runtime/town/ray.h"

void odd_guns_issue(const OddTownRules *rules, OddPerson *person)
{
    static const OddAvailability classes[] = {
        [ODD_WALKER] = ODD_FOR_EVERYBODY,
        [ODD_GUARD] = ODD_FOR_GUARDS,
        [ODD_LEADER] = ODD_FOR_PLAYERS,
    };
    for (guint i = 0; i < rules->n_guns; i++) {
        const OddGunType *type = &rules->guns[i];
        bool unlimited = type->bullets == 0 || person->role == ODD_GUARD;
        if (type->availability > classes[person->role]) {
            person->bullets[i] = ODD_NO_GUN;
            continue;
        }
        person->bullets[i] = unlimited ? ODD_UNLIMITED : type->bullets;
        if (type->availability <= ODD_FOR_GUARDS)
            person->gun = (int)i;
    }
}

int odd_guns_load(const OddTownRules *rules, OddPerson *person, int gun)
{
    int full = rules->guns[gun].bullets;
    int before = MAX(person->bullets[gun], 0);
    if (!odd_person_can_fire(person, gun))
        person->gun = gun;
    person->bullets[gun] = full ? MIN(before + full, full * rules->magazines) : ODD_UNLIMITED;
    return MAX(person->bullets[gun] - before, 0);
}

void odd_guns_change(const OddTownRules *rules, OddPerson *person, int steps)
{
    int count = (int)rules->n_guns;
    for (int left = ABS(steps); left > 0; left -= odd_person_can_fire(person, person->gun))
        person->gun = (person->gun + (steps > 0 ? 1 : count - 1)) % count;
}

/* A rough figure: it only has to put the guns in order. */
static double seconds_to_kill(const OddGunType *type, double aim, double distance, int health)
{
    double half_width = ODD_WALKER_RADIUS / MAX(distance, ODD_WALKER_RADIUS) * (180 / G_PI);
    double pellets = MAX(type->pellets * half_width / MAX(type->spread, half_width), 1);
    double beyond = aim > 0 ? MAX(1 - (half_width + type->spread) / aim, 0) : 0;
    double hit_chance = 1 - beyond * beyond;
    return ceil(health / (type->damage * pellets)) / hit_chance * type->interval;
}

int odd_guns_choose(const OddTownMatch *match, const OddPerson *person, double distance, int health)
{
    const OddTownRules *rules = match->rules;
    double aim = odd_town_match_skill(match, person)->aim;
    int best = -1;
    double soonest = INFINITY;
    for (int i = 0; i < (int)rules->n_guns; i++) {
        const OddGunType *type = &rules->guns[i];
        if (!odd_person_can_fire(person, i) || distance - 2 * ODD_WALKER_RADIUS > type->range)
            continue;
        double seconds = seconds_to_kill(type, aim, distance, health);
        if (seconds < soonest) {
            soonest = seconds;
            best = i;
        }
    }
    return best;
}

static void wound(OddTownMatch *match, OddPersonId shooter, const OddImpact *impact, int damage)
{
    OddPerson *victim = &match->people[impact->person];
    victim->mind.hurt = match->tick;
    victim->mind.hurt_from = odd_vec_scale(impact->direction, -1);
    if (victim->god || match->tick < victim->safe_until)
        return;
    victim->wounds += damage;
    victim->shot_by = shooter;

    /* The pellets of one shot make one hit. */
    OddTownEvent *last = &g_array_index(match->events, OddTownEvent, match->events->len - 1);
    if (last->kind == ODD_EVENT_HIT && last->who == impact->person)
        last->amount += damage;
    else
        odd_events_add(match->events,
                       (OddTownEvent){ODD_EVENT_HIT, victim->body.place, impact->person, shooter,
                                      match->people[shooter].gun, damage, victim->mind.hurt_from});
}

/* Returns whether it hit somebody. */
static bool fly(OddTownMatch *match, const OddPerson *person, double degrees)
{
    const OddGunType *type = &match->rules->guns[person->gun];
    OddPersonId id = odd_town_match_id(match, person);
    OddBody barrel = person->body;
    odd_body_turn(&barrel, degrees);
    OddRay ray = {barrel.place, barrel.facing, ODD_WALKER_RADIUS + type->range, id};
    OddImpact impact = odd_ray_cast(match, ray, match->tracers);
    if (impact.box >= 0)
        odd_boxes_destroy(match, impact.box, id);
    if (impact.person != ODD_NOBODY)
        wound(match, id, &impact, type->damage);
    return impact.person != ODD_NOBODY;
}

void odd_guns_fire(OddTownMatch *match, OddPerson *person, double stray)
{
    if (match->tick < person->next_shot)
        return;
    const OddGunType *type = &match->rules->guns[person->gun];
    person->last_shot = match->tick;
    person->next_shot = match->tick + odd_ticks(type->interval);
    odd_events_add(match->events, (OddTownEvent){ODD_EVENT_SHOT, person->body.place,
                                                 odd_town_match_id(match, person), ODD_NOBODY,
                                                 person->gun, .direction = person->body.facing});

    bool hit = false;
    for (int i = 0; i < type->pellets; i++) {
        double fan = type->pellets > 1 ? 2.0 * i / (type->pellets - 1) - 1 : 0;
        hit |= fly(match, person, stray + fan * type->spread);
    }
    if (person->role == ODD_LEADER) {
        match->scores[person->side].shots++;
        match->scores[person->side].hits += hit;
    }
    if (person->bullets[person->gun] <= 0)
        return;
    person->bullets[person->gun]--;
    if (person->bullets[person->gun] == 0)
        odd_guns_change(match->rules, person, -1);
}
