/* Has what is not pinned make way for what an edit has put down. */
#pragma once

#include "generator/quarter/build.h"

/* Whether a pinned object is new since `before`, or has another place, shape or kind. */
bool odd_object_is_newcomer(const OddQuarter *before, OddList list, const OddObject *object);

/* For each newcomer among the solids, dry areas, items and doors: buildings and garden fences are
 * cut back or go, props go, streets bend or end, items step aside and paths go round. A new flag or
 * spawn point replaces the old. The ground of the streets that it changes is still to be refitted.
 */
void odd_quarter_make_way(OddQuarter *quarter, const OddQuarter *before,
                          const OddBuildOptions *options);
