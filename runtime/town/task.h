/* What a person has to do: move, patrol, kill or use a flag, each for good or only for a while. */
#pragma once

#include "runtime/town/world.h"

/* An index in the match's people. A leader's is its side. */
typedef int OddPersonId;

enum {
    ODD_NOBODY = -1,
    ODD_MAX_PATROL_STOPS = 4,
};

typedef enum {
    ODD_TASK_MOVE,   /* done on reaching `place` */
    ODD_TASK_PATROL, /* moves round `stops`, and is never done */
    ODD_TASK_KILL,   /* done when `target` is dead */
    ODD_TASK_USE,    /* holds the action at the flag of `place`'s quarter, until it is owned */
} OddTaskKind;

/* With any but the first a task is temporary: it is dropped once the condition fails. */
typedef enum {
    ODD_FOR_GOOD,
    ODD_WHILE_TOGETHER,  /* `target` is in the holder's quarter */
    ODD_WHILE_SEEN,      /* the holder has seen `target` lately */
    ODD_WHILE_BOX_THERE, /* nobody has taken or shot `box` */
    ODD_WHILE_HERE,      /* the holder is in `place`'s quarter */
} OddCondition;

typedef struct {
    OddTaskKind kind;
    OddCondition condition;
    OddPlace place;
    OddPersonId target;
    guint box; /* an index in the match's boxes */
    OddPlace stops[ODD_MAX_PATROL_STOPS];
    guint n_stops, next_stop;
    bool reflex; /* a reflex added it, not an order */
} OddTask;
