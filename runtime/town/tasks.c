#include "runtime/town/tasks.h"

#include "runtime/town/crowd.h"

/* A chase is planned again when the quarry has gone this far, but not more often than this. */
#define QUARRY_MOVED 1.0
#define CHASE_TICKS 20
#define GREATEST_SLACK_SHARE 0.5

#define SHORTEST_STROLL 4.0
#define STOPS_TRIED 16

/* Two who keep stepping the same way to let each other by are parted by a step at random. */
#define DODGE_METRES 1.0

#define CORNER_TICKS 12
#define MEMORY_TICKS (3 * ODD_TICKS_PER_SECOND)

/* A leader stops within this share of the reach of a flag. */
#define WELL_IN_REACH 0.8

OddPlace odd_tasks_random_node(OddTownMatch *match, guint quarter, const GArray *nodes)
{
    guint node = g_array_index(nodes, guint, odd_random_below(&match->random, nodes->len));
    return (OddPlace){quarter, match->world->grounds[quarter].graph->places[node]};
}

/* One that can be reached from there without leaving the quarter. */
static OddPlace random_stop(OddTownMatch *match, OddPlace from)
{
    return odd_tasks_random_node(match, from.quarter, odd_world_haunt_at(match->world, from));
}

OddTask odd_tasks_make_patrol(OddTownMatch *match, OddPlace start)
{
    OddTask patrol = {ODD_TASK_PATROL, .n_stops = ODD_MAX_PATROL_STOPS};
    for (guint i = 0; i < patrol.n_stops; i++)
        patrol.stops[i] = random_stop(match, start);
    return patrol;
}

OddPlace odd_task_goal(const OddTownMatch *match, const OddTask *task)
{
    switch (task->kind) {
    case ODD_TASK_PATROL:
        return task->stops[task->next_stop];
    case ODD_TASK_KILL:
        return match->people[task->target].body.place;
    case ODD_TASK_USE:
        return (OddPlace){task->place.quarter, match->world->grounds[task->place.quarter].flag};
    default:
        return task->place;
    }
}

static bool condition_holds(const OddTownMatch *match, const OddPerson *person, const OddTask *task)
{
    switch (task->condition) {
    case ODD_WHILE_TOGETHER:
        return match->people[task->target].body.place.quarter == person->body.place.quarter;
    case ODD_WHILE_SEEN:
        return match->tick - person->mind.last_seen < MEMORY_TICKS;
    case ODD_WHILE_BOX_THERE:
        return match->boxes[task->box].present;
    case ODD_WHILE_HERE:
        return task->place.quarter == person->body.place.quarter;
    default:
        return true;
    }
}

static bool is_done(const OddTownMatch *match, const OddPerson *person, const OddTask *task)
{
    if (task->kind == ODD_TASK_USE)
        return odd_town_match_holds(match, person->side, task->place.quarter);
    if (task->kind != ODD_TASK_KILL)
        return false;
    /* A guard's post may have been filled by a friend since. */
    const OddPerson *target = &match->people[task->target];
    return !target->alive || odd_town_match_are_allies(match, person->side, target->side);
}

OddTask *odd_tasks_current(const OddTownMatch *match, OddPerson *person)
{
    OddTask *task = NULL;
    while ((task = odd_person_task(person)) &&
           (!condition_holds(match, person, task) || is_done(match, person, task)))
        odd_person_drop_task(person);
    return task;
}

static bool walk_is_stale(const OddTownMatch *match, const OddMind *mind, OddPlace goal)
{
    if (mind->walk_planned == ODD_NEVER)
        return true;
    return match->tick - mind->walk_planned >= CHASE_TICKS &&
           (goal.quarter != mind->walk_goal.quarter ||
            odd_vec_distance(goal.at, mind->walk_goal.at) > mind->goal_slack);
}

/* Two who hunt each other round a block would both turn back, time after time. So each keeps to its
 * way until the other has gone some share of their distance, and draws that share at random. */
static double draw_goal_slack(OddTownMatch *match, const OddPerson *person, const OddTask *task,
                              OddPlace goal)
{
    OddPlace place = person->body.place;
    if (match->world->version == 1 || task->kind != ODD_TASK_KILL || goal.quarter != place.quarter)
        return QUARRY_MOVED;
    double share = odd_random_real(&match->random, 0, GREATEST_SLACK_SHARE);
    return MAX(QUARRY_MOVED, share * odd_vec_distance(place.at, goal.at));
}

static bool plan_walk(OddTownMatch *match, OddPerson *person, const OddTask *task, OddPlace goal)
{
    /* A shortcut through other quarters would end a task that holds only in this one. */
    bool local = person->body.confined || task->condition == ODD_WHILE_TOGETHER ||
                 task->condition == ODD_WHILE_HERE;
    person->mind.walk_goal = goal;
    person->mind.goal_slack = draw_goal_slack(match, person, task, goal);
    person->mind.walk_planned = match->tick;
    return odd_walk_plan(&person->mind.walk, &match->navigator, &person->body, goal, local);
}

static bool is_real_place(const OddTownMatch *match, guint quarter)
{
    return odd_town_quarter(match->world->town, quarter)->pattern == ODD_PATTERN_IMPORTED;
}

/* A stop that was not reached gives way to another, so that no patrol is held up for good. */
static void leave_stop(OddTownMatch *match, OddTask *patrol, bool reached)
{
    OddPlace *stop = &patrol->stops[patrol->next_stop];
    OddPlace left = *stop;
    patrol->next_stop = (patrol->next_stop + 1) % patrol->n_stops;
    if (!reached || odd_vec_distance(stop->at, patrol->stops[patrol->next_stop].at) == 0)
        *stop = random_stop(match, *stop);
    /* A yard of a real place may have only a few nodes, some of them side by side. */
    OddPlace *next = &patrol->stops[patrol->next_stop];
    for (int i = 0; i < STOPS_TRIED && is_real_place(match, left.quarter) &&
                    odd_vec_distance(left.at, next->at) < SHORTEST_STROLL;
         i++)
        *next = random_stop(match, left);
}

static bool is_at_flag(const OddTownMatch *match, const OddPerson *person, OddPlace flag)
{
    double reach = match->rules->capture_reach * (person->acting ? 1 : WELL_IN_REACH);
    return flag.quarter == person->body.place.quarter &&
           odd_vec_distance(flag.at, person->body.place.at) <= reach;
}

static void dodge(OddTownMatch *match, OddPerson *person, double speed)
{
    OddMind *mind = &person->mind;
    mind->dodge = odd_direction(odd_random_real(&match->random, 0, 360));
    mind->dodge_until = match->tick + odd_ticks(DODGE_METRES / speed);
}

OddVec odd_tasks_pursue(OddTownMatch *match, OddPerson *person, OddTask *task, int ticks)
{
    OddMind *mind = &person->mind;
    OddPlace goal = odd_task_goal(match, task);
    if (task->kind == ODD_TASK_USE && is_at_flag(match, person, goal))
        return odd_vec(0, 0);

    bool strolls = task->kind == ODD_TASK_PATROL;
    double speed = strolls ? match->rules->walk_speed : match->rules->run_speed;
    if (match->tick < mind->dodge_until)
        return odd_vec_scale(mind->dodge, speed);

    bool has_way = !walk_is_stale(match, mind, goal) || plan_walk(match, person, task, goal);
    if (!strolls && (match->tick - mind->walk_planned) % CORNER_TICKS == 0)
        odd_walk_cut_corners(&mind->walk, match->world, &person->body);
    OddVec heading;
    OddWalkState state = odd_walk_steer(&mind->walk, match->world, &person->body, ticks, &heading);
    if (state == ODD_WALK_GOING)
        return odd_vec_scale(heading, speed);
    /* The alleys of a real place leave no room to step aside. */
    if (state == ODD_WALK_HELD_UP && is_real_place(match, person->body.place.quarter) &&
        odd_crowd_squeeze(person)) {
        mind->walk.stalled = 0;
        return odd_vec(0, 0);
    }
    if (state == ODD_WALK_HELD_UP)
        dodge(match, person, speed);

    mind->walk_planned = ODD_NEVER;
    if (strolls) {
        leave_stop(match, task, has_way && state == ODD_WALK_OVER);
    } else if (!has_way) {
        mind->baffled = match->tick;
        odd_person_drop_task(person);
    } else if (task->kind == ODD_TASK_MOVE && state == ODD_WALK_OVER) {
        odd_person_drop_task(person);
    }
    return odd_vec(0, 0);
}
