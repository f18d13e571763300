/* Has what is not pinned make way for what an edit has put down. */
#pragma once

#include "generator/quarter/build.h"

/* Whether a pinned object is new since `before`, or has another place, shape or kind. */
bool odd_object_is_newcomer(const OddQuarter *before, OddList list, const OddObject *object);

/* For each newcomer among the solids, dry areas, items and doors: buildings and garden fences are
 * cut back or go, props go, streets bend or end, items step aside and paths go round. A new flag or
 * spawn point replaces the old. The caller then refits the streets that it has changed, and the
 * OddBox that it adds to `razed` where the border is to go round something. */
void odd_quarter_make_way(OddQuarter *quarter, const OddQuarter *before, GArray *razed,
                          const OddBuildOptions *options);

/* In a sound, drawn quarter with no streets, plans the unpinned paths anew. An unpinned
 * flag returns to the middle once a walker can come there, as when a ring of wall has been opened.
 */
void odd_quarter_tidy_open_ground(OddQuarter *quarter, const OddBuildOptions *options);
