/* What the AI thinks, as shapes and as words, for the overlay in the town and on the map. */
#pragma once

#include "runtime/ai/town/strategist.h"
#include "shared/scene/scene.h"

/* Appends what the guards and leaders think in one quarter: their view cones as OddScenePatch, and
 * their routes and lines of fire as OddSceneLine. */
void odd_thoughts_shapes(const OddTownMatch *match, guint quarter, GArray *patches, GArray *lines);

/* Each is plain text, to g_free(). */
char *odd_task_words(const OddTownMatch *match, const OddTask *task);
char *odd_operation_words(const OddTownMatch *match, const OddOperation *operation);

/* A word or two for what a person is doing now. */
const char *odd_person_activity(const OddPerson *person);

/* Whether it is a living guard or leader that the AI drives. */
bool odd_person_thinks(const OddTownMatch *match, const OddPerson *person);
