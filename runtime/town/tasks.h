/* Carrying out the task at the front of a person's queue. */
#pragma once

#include "runtime/town/match.h"

/* `nodes` is a list of the quarter's haunts. */
OddPlace odd_tasks_random_node(OddTownMatch *match, guint quarter, const GArray *nodes);
OddTask odd_tasks_make_patrol(OddTownMatch *match, OddPlace start);

/* Where the task leads just now. */
OddPlace odd_task_goal(const OddTownMatch *match, const OddTask *task);

/* Drops tasks that are done or whose condition has failed, and returns the first left, or NULL. */
OddTask *odd_tasks_current(const OddTownMatch *match, OddPerson *person);

/* The velocity with which the person pursues `task`, its current one, for the next `ticks`. */
OddVec odd_tasks_pursue(OddTownMatch *match, OddPerson *person, OddTask *task, int ticks);
