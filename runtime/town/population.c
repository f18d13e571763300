#include "runtime/town/population.h"

#include "runtime/town/guns.h"
#include "runtime/town/holdings.h"
#include "runtime/town/tasks.h"

/* Nobody likes a guard to appear at their elbow; so many places are tried for a farther one. */
#define ELBOW_ROOM 40.0
#define PLACES_TRIED 6

#define LONGEST_VIEW 100
#define VIEW_DEGREES 15

/* Down the longest open view, so that a player's first picture is not of a wall. */
static OddVec open_direction(const OddGround *ground, OddVec at)
{
    OddVec best = odd_direction(0);
    double farthest = 0;
    for (int azimuth = 0; azimuth < 360; azimuth += VIEW_DEGREES) {
        double view =
            odd_grid_cast(ground->obstacles->grid, at, odd_direction(azimuth), LONGEST_VIEW);
        if (view > farthest) {
            farthest = view;
            best = odd_direction(azimuth);
        }
    }
    return best;
}

static void appear(OddTownMatch *match, OddPerson *person, OddRole role, OddSide side,
                   OddPlace place)
{
    odd_person_clear(person);
    *person = (OddPerson){
        .body = {place, open_direction(&match->world->grounds[place.quarter], place.at),
                 .confined = role != ODD_LEADER},
        .alive = true,
        .role = role,
        .side = side,
        .since = match->tick,
        .health = odd_full_health(match->rules, role),
        .shot_by = ODD_NOBODY,
        .last_shot = ODD_NEVER,
        .mind = {.walk_planned = ODD_NEVER,
                 .enemy = ODD_NOBODY,
                 .last_seen = ODD_NEVER,
                 .baffled = ODD_NEVER,
                 .hurt = ODD_NEVER},
    };
    odd_guns_issue(match->rules, person);
    if (role != ODD_LEADER)
        odd_person_queue_task(person, odd_tasks_make_patrol(match, place));
    odd_events_add(match->events, (OddTownEvent){ODD_EVENT_ARRIVAL, place,
                                                 odd_town_match_id(match, person), ODD_NOBODY});
}

static OddPlace spawn_of(const OddTownMatch *match, guint quarter)
{
    return (OddPlace){quarter, match->world->grounds[quarter].spawn};
}

static bool is_crowded(const OddTownMatch *match, OddPlace place)
{
    OddPerson *people[ODD_MAX_PEOPLE_IN_QUARTER];
    guint count = odd_town_match_people_in(match, place.quarter, people);
    for (guint i = 0; i < count; i++)
        if (odd_vec_distance(people[i]->body.place.at, place.at) <
            (people[i]->role == ODD_LEADER ? ELBOW_ROOM : 2 * ODD_WALKER_RADIUS))
            return true;
    return false;
}

static OddPlace quiet_node(OddTownMatch *match, guint quarter, OddRole role)
{
    const OddHaunts *haunts = match->world->grounds[quarter].haunts;
    const GArray *nodes = role == ODD_GUARD ? haunts->of_guards : haunts->of_walkers;
    OddPlace place = odd_tasks_random_node(match, quarter, nodes);
    for (int i = 1; i < PLACES_TRIED && is_crowded(match, place); i++)
        place = odd_tasks_random_node(match, quarter, nodes);
    return place;
}

void odd_population_settle(OddTownMatch *match)
{
    const OddTownRules *rules = match->rules;
    for (guint side = 0; side < match->n_seats; side++)
        appear(match, &match->people[side], ODD_LEADER, side,
               spawn_of(match, match->world->starts[side]));
    if (match->setup->peaceful) {
        match->people[ODD_YELLOW].alive = false;
        match->people[ODD_YELLOW].since = ODD_NEVER;
    }

    for (guint quarter = 0; quarter < match->world->n_quarters; quarter++) {
        OddPerson *residents = odd_town_match_residents(match, quarter);
        for (int i = 0; i < rules->max_guards; i++)
            residents[i] = (OddPerson){.role = ODD_GUARD, .side = ODD_NO_SIDE, .since = ODD_NEVER};
        for (guint i = rules->max_guards; i < match->n_residents; i++)
            appear(match, &residents[i], ODD_WALKER, ODD_NO_SIDE,
                   quiet_node(match, quarter, ODD_WALKER));
    }
}

OddPerson *odd_population_add_guard(OddTownMatch *match, OddPlace place, OddSide side)
{
    /* The post that has been empty longest, so that the newly fallen stay in sight. */
    OddPerson *posts = odd_town_match_residents(match, place.quarter);
    OddPerson *guard = NULL;
    for (int i = 0; i < match->rules->max_guards; i++)
        if (!posts[i].alive && (!guard || posts[i].since < guard->since))
            guard = &posts[i];
    if (guard) {
        appear(match, guard, ODD_GUARD, side, place);
        match->holdings[place.quarter].guards[side]++;
    }
    return guard;
}

static void die(OddTownMatch *match, OddPerson *person)
{
    odd_person_clear(person);
    person->alive = person->acting = person->firing = false;
    person->since = match->tick;
    person->speed = 0;
    person->mind.enemy = ODD_NOBODY;

    const OddPerson *killer = &match->people[person->shot_by];
    bool feat =
        killer->role == ODD_LEADER && odd_town_match_are_enemies(match, killer->side, person->side);
    int lost = 0;
    if (person->role == ODD_GUARD) {
        match->holdings[person->body.place.quarter].guards[person->side]--;
        if (feat)
            match->scores[killer->side].guards_killed++;
    } else if (person->role == ODD_LEADER) {
        lost = odd_holdings_forfeit(match, person->side);
        match->scores[person->side].deaths++;
        if (feat)
            match->scores[killer->side].leaders_killed++;
    }
    odd_events_add(match->events, (OddTownEvent){ODD_EVENT_DEATH, person->body.place,
                                                 odd_town_match_id(match, person), person->shot_by,
                                                 killer->gun, lost, person->mind.hurt_from});
}

void odd_population_take_wounds(OddTownMatch *match)
{
    for (guint i = 0; i < match->events->len; i++) {
        const OddTownEvent *event = &g_array_index(match->events, OddTownEvent, i);
        OddPerson *person = &match->people[event->who];
        if (event->kind != ODD_EVENT_HIT || person->wounds == 0)
            continue;
        person->health = MAX(person->health - person->wounds, 0);
        person->wounds = 0;
        if (person->health == 0)
            die(match, person);
    }
}

/* Or any, if other sides own them all. */
static guint random_unowned(OddTownMatch *match)
{
    guint count = match->world->n_quarters;
    guint quarter = odd_random_below(&match->random, count);
    for (guint tried = 1; tried < count && match->holdings[quarter].owner != ODD_NO_SIDE; tried++)
        quarter = (quarter + 1) % count;
    return quarter;
}

static void bring_back_leader(OddTownMatch *match, OddSide side)
{
    OddPerson *leader = &match->people[side];
    if (leader->alive || (match->setup->peaceful && side == ODD_YELLOW) ||
        match->tick - leader->since < odd_ticks(odd_town_match_absence(match, side)))
        return;
    int home = odd_holdings_oldest(match, side);
    appear(match, leader, ODD_LEADER, side,
           spawn_of(match, home < 0 ? random_unowned(match) : (guint)home));
    leader->safe_until = match->tick + odd_ticks(match->rules->protection);
}

static void bring_back_walkers(OddTownMatch *match, guint quarter)
{
    OddTick absence = odd_ticks(match->rules->walker_return_time);
    OddPerson *residents = odd_town_match_residents(match, quarter);
    for (guint i = match->rules->max_guards; i < match->n_residents; i++)
        if (!residents[i].alive && match->tick - residents[i].since >= absence)
            appear(match, &residents[i], ODD_WALKER, ODD_NO_SIDE,
                   quiet_node(match, quarter, ODD_WALKER));
}

void odd_population_step(OddTownMatch *match)
{
    for (guint side = 0; side < match->n_seats; side++)
        bring_back_leader(match, side);

    for (guint quarter = 0; quarter < match->world->n_quarters; quarter++) {
        OddHolding *holding = &match->holdings[quarter];
        if (holding->owner != ODD_NO_SIDE && !match->setup->peaceful &&
            match->tick >= holding->next_guard) {
            holding->next_guard = match->tick + odd_ticks(match->rules->guard_interval);
            odd_population_add_guard(match, quiet_node(match, quarter, ODD_GUARD), holding->owner);
        }
        if (match->tick % ODD_TICKS_PER_SECOND == 0)
            bring_back_walkers(match, quarter);
    }
}
