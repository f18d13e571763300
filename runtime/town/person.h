/* A leader, a guard or a walker: a body, its guns and its mind. */
#pragma once

#include "runtime/core/intent.h"
#include "runtime/town/task.h"
#include "runtime/town/walk.h"
#include "shared/rules/town-rules.h"

/* In OddPerson's `bullets`. */
enum {
    ODD_NO_GUN = -2,
    ODD_UNLIMITED = -1,
};

/* Long before any match. */
#define ODD_NEVER (-(1 << 30))

typedef enum {
    ODD_WALKER,
    ODD_GUARD,
    ODD_LEADER,
} OddRole;

typedef struct {
    bool alert;    /* it thinks every tick */
    GArray *tasks; /* OddTask; the first is being done */
    OddWalk walk;  /* toward the first task's goal */
    OddPlace walk_goal;
    double goal_slack;    /* how far the goal may move before the walk is out of date */
    OddTick walk_planned; /* ODD_NEVER when the walk is out of date */
    OddVec dodge;         /* the way that it steps after being held up */
    OddTick dodge_until;
    OddPlace spot;      /* that it has stayed near, although it is trying to move */
    OddTick spot_ticks; /* and for how long */
    OddPersonId enemy;  /* the one in sight, or ODD_NOBODY */
    OddTransform view;  /* from the enemy's quarter to this one, by the gates it is seen through */
    guint view_quarter; /* the enemy's quarter, when it was last seen */
    OddTick noticed;    /* when the enemy came into sight */
    OddTick last_seen;
    OddTick baffled;  /* when it last gave up a task that it found no way to */
    OddTick hurt;     /* when it was last shot */
    OddVec hurt_from; /* and the direction that the shot came from */
} OddMind;

/* A stretch of a resident's quarter, within `margin` of which its body touches nothing. */
typedef struct {
    OddVec from, to;
    double margin;
} OddCorridor;

typedef struct {
    OddBody body;
    OddVec velocity; /* that it is trying for, in metres a second */
    bool alive;      /* an empty guard's post is not alive either */
    bool firing, acting;
    bool steered, god; /* by a leader's last command */
    OddRole role;
    OddSide side;  /* ODD_NO_SIDE for a walker */
    OddTick since; /* when it last appeared or died; ODD_NEVER for a post that was never filled */
    double speed;  /* in the last tick */
    double walked; /* metres, in all */
    int health;
    OddCorridor corridor;
    int wounds;            /* taken in this tick; a tick's shots land together */
    OddPersonId shot_by;   /* the last to hit it */
    OddTick safe_until;    /* no shot hurts before this */
    OddTick capture_ticks; /* for which it has held the action at a flag */
    int gun;               /* in hand, as an index in the rules' guns */
    int bullets[ODD_MAX_GUNS];
    OddTick last_shot, next_shot;
    OddMind mind;
} OddPerson;

static inline int odd_full_health(const OddTownRules *rules, OddRole role)
{
    return role == ODD_GUARD ? rules->guard_health : rules->health;
}

static inline bool odd_person_can_fire(const OddPerson *person, int gun)
{
    return person->bullets[gun] > 0 || person->bullets[gun] == ODD_UNLIMITED;
}

static inline guint odd_person_count_tasks(const OddPerson *person)
{
    return person->mind.tasks ? person->mind.tasks->len : 0;
}

/* The task being done, or NULL. */
static inline OddTask *odd_person_task(const OddPerson *person)
{
    return odd_person_count_tasks(person) ? &g_array_index(person->mind.tasks, OddTask, 0) : NULL;
}

void odd_person_push_task(OddPerson *person, OddTask task);
void odd_person_queue_task(OddPerson *person, OddTask task);
void odd_person_drop_task(OddPerson *person);

/* Drops every task that no reflex added, so that a new plan can be queued. */
void odd_person_drop_plan(OddPerson *person);

/* Whether any task is left that no reflex added. */
bool odd_person_has_plan(const OddPerson *person);

/* Drops every task and loses sight of the enemy, for a leader who is being steered. */
void odd_person_forget(OddPerson *person);

/* Frees what its mind holds. */
void odd_person_clear(OddPerson *person);
