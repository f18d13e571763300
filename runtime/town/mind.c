#include "runtime/town/mind.h"

#include "runtime/town/crowd.h"
#include "runtime/town/guns.h"
#include "runtime/town/ray.h"
#include "runtime/town/sight.h"
#include "runtime/town/tasks.h"

/* How long somebody who was shot looks for the shooter. */
#define STARTLED_TICKS ODD_TICKS_PER_SECOND

/* How long reflexes add no task after one proved impossible. */
#define BAFFLED_TICKS (5 * ODD_TICKS_PER_SECOND)

static bool is_baffled(const OddTownMatch *match, const OddPerson *person)
{
    return match->tick - person->mind.baffled < BAFFLED_TICKS;
}

/* Reflexes */

/* From the person to where its enemy seems to be. */
static OddVec offset_to_enemy(const OddTownMatch *match, const OddPerson *person)
{
    OddVec at = match->people[person->mind.enemy].body.place.at;
    return odd_vec_sub(odd_transform_point(&person->mind.view, at), person->body.place.at);
}

/* Stays with an enemy for as long as it is in sight, since turning to another takes time. */
static void look(const OddTownMatch *match, OddPerson *person, bool look_round)
{
    OddMind *mind = &person->mind;
    OddPersonId followed = mind->enemy;
    if (followed != ODD_NOBODY) {
        const OddPerson *enemy = &match->people[followed];
        if (!enemy->alive || enemy->body.place.quarter != mind->view_quarter ||
            (look_round &&
             !odd_sight_reaches(match, person, offset_to_enemy(match, person), enemy->body.place)))
            mind->enemy = ODD_NOBODY;
    }

    if (mind->enemy == ODD_NOBODY && (look_round || followed != ODD_NOBODY)) {
        OddSighting sighting = odd_sight_find_enemy(match, person);
        mind->enemy = sighting.enemy;
        if (sighting.enemy != ODD_NOBODY) {
            mind->view = sighting.view;
            mind->view_quarter = match->people[sighting.enemy].body.place.quarter;
        }
        if (sighting.enemy != followed)
            mind->noticed = match->tick;
    }
    if (mind->enemy != ODD_NOBODY)
        mind->last_seen = match->tick;
}

static bool has_kill_task(const OddPerson *person)
{
    for (guint i = 0; i < odd_person_count_tasks(person); i++) {
        const OddTask *task = &g_array_index(person->mind.tasks, OddTask, i);
        if (task->kind == ODD_TASK_KILL && (i == 0 || task->reflex))
            return true;
    }
    return false;
}

/* The post-reflex sees to an enemy in the same quarter. */
static void close_in(const OddTownMatch *match, OddPerson *person)
{
    if (person->mind.view_quarter != person->body.place.quarter && !person->body.confined &&
        !has_kill_task(person) && !is_baffled(match, person))
        odd_person_push_task(person, (OddTask){ODD_TASK_KILL, ODD_WHILE_SEEN,
                                               .target = person->mind.enemy, .reflex = true});
}

/* A box in the way is no reason to hold fire; a wall, a friend or a walker is. */
static bool line_is_clear(const OddTownMatch *match, const OddPerson *person, double distance)
{
    OddRay ray = {person->body.place, person->body.facing, distance,
                  odd_town_match_id(match, person)};
    OddImpact impact = odd_ray_cast(match, ray, NULL);
    return impact.person == ODD_NOBODY
               ? impact.box >= 0
               : odd_town_match_are_enemies(match, person->side, match->people[impact.person].side);
}

static void shoot(OddTownMatch *match, OddPerson *person)
{
    /* The difference of two draws makes small errors the likelier. */
    double aim = odd_town_match_skill(match, person)->aim;
    double left = odd_random_real(&match->random, 0, aim);
    double right = odd_random_real(&match->random, 0, aim);
    odd_guns_fire(match, person, right - left);
}

/* Faces the enemy in sight. Returns whether the person stands to shoot, rather than close in. */
static bool fight(OddTownMatch *match, OddPerson *person)
{
    const OddSkill *skill = odd_town_match_skill(match, person);
    const OddPerson *enemy = &match->people[person->mind.enemy];
    OddVec offset = offset_to_enemy(match, person);
    double distance = odd_vec_length(offset);
    bool on_target = distance == 0 || odd_body_turn_toward(&person->body, odd_vec_unit(offset),
                                                           skill->turn_rate * ODD_TICK_SECONDS);
    int gun = odd_guns_choose(match, person, distance, enemy->health);
    if (gun < 0)
        return false;

    person->gun = gun;
    if (!on_target || match->tick < person->next_shot || match->tick < enemy->safe_until ||
        match->tick - person->mind.noticed < odd_ticks(skill->reaction))
        return true;
    if (!line_is_clear(match, person, distance))
        return false;
    shoot(match, person);
    return true;
}

/* Post-reflexes */

static const OddPerson *nearest_enemy_here(const OddTownMatch *match, const OddPerson *person)
{
    OddPlace place = person->body.place;
    OddPerson *enemies[ODD_MAX_PEOPLE_IN_QUARTER];
    guint count = odd_town_match_enemies_in(match, place.quarter, person->side, enemies);
    const OddPerson *nearest = NULL;
    double least = INFINITY;
    for (guint i = 0; i < count; i++) {
        double distance = odd_vec_distance(enemies[i]->body.place.at, place.at);
        if (distance < least) {
            least = distance;
            nearest = enemies[i];
        }
    }
    return nearest;
}

/* Hunts an enemy who is in this quarter; with none, a leader takes its chance at the flag. */
static void notice_quarter(const OddTownMatch *match, OddPerson *person)
{
    OddPlace place = person->body.place;
    const OddTask *task = odd_person_task(person);
    bool busy_here = task && odd_task_goal(match, task).quarter == place.quarter;
    const OddPerson *enemy = nearest_enemy_here(match, person);
    if (enemy && !(busy_here && task->kind == ODD_TASK_KILL))
        odd_person_push_task(person,
                             (OddTask){ODD_TASK_KILL, ODD_WHILE_TOGETHER,
                                       .target = odd_town_match_id(match, enemy), .reflex = true});
    else if (person->role == ODD_LEADER && !enemy && !busy_here && !(task && task->reflex) &&
             !odd_town_match_holds(match, person->side, place.quarter))
        odd_person_push_task(person,
                             (OddTask){ODD_TASK_USE, ODD_WHILE_HERE, place, .reflex = true});
}

/* With no enemy in sight one faces a shot that has just hit, or else the way ahead. */
static void turn_at_ease(const OddTownMatch *match, OddPerson *person, int ticks)
{
    bool startled = person->side != ODD_NO_SIDE && match->tick - person->mind.hurt < STARTLED_TICKS;
    OddVec toward = startled ? person->mind.hurt_from : odd_vec_unit(person->velocity);
    if (toward.x != 0 || toward.y != 0)
        odd_body_turn_toward(&person->body, toward,
                             odd_town_match_skill(match, person)->turn_rate * ticks *
                                 ODD_TICK_SECONDS);
}

void odd_mind_think(OddTownMatch *match, OddPerson *person)
{
    OddMind *mind = &person->mind;
    bool has_side = person->side != ODD_NO_SIDE;
    bool look_round = (match->tick + odd_town_match_id(match, person)) % ODD_THINK_TICKS == 0;
    if (has_side)
        look(match, person, look_round);
    person->firing = mind->enemy != ODD_NOBODY && fight(match, person);
    if (mind->enemy != ODD_NOBODY && !person->firing)
        close_in(match, person);

    OddTask *task = odd_tasks_current(match, person);
    mind->alert = person->role == ODD_LEADER || mind->enemy != ODD_NOBODY ||
                  (task && task->kind != ODD_TASK_PATROL);
    int ticks = mind->alert ? 1 : ODD_THINK_TICKS;
    bool uses_flag =
        task && task->kind == ODD_TASK_USE && task->place.quarter == person->body.place.quarter;
    person->velocity =
        task && !person->firing ? odd_tasks_pursue(match, person, task, ticks) : odd_vec(0, 0);
    person->acting = uses_flag && person->velocity.x == 0 && person->velocity.y == 0 &&
                     odd_town_match_can_act(match, person);
    if (mind->enemy == ODD_NOBODY)
        turn_at_ease(match, person, ticks);
    if (!odd_crowd_is_jammed(person, ticks))
        odd_crowd_steer(match, person, ticks);
    if (has_side && look_round && !is_baffled(match, person))
        notice_quarter(match, person);
}
