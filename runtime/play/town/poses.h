/* Where people are between two ticks, so that they move smoothly at any frame rate. */
#pragma once

#include "runtime/town/match.h"

typedef struct {
    /* In the quarter of the later tick, so after a crossing it may lie just beyond the gate. */
    OddBody body;
    double walked;
    double turn; /* degrees toward its own right, in the whole of the last tick */
} OddPose;

typedef struct OddPoses OddPoses;

OddPoses *odd_poses_new(const OddTownMatch *match);
void odd_poses_free(OddPoses *poses);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPoses, odd_poses_free)

/* Call after each tick. After a jump in time, everybody is simply where the match says. */
void odd_poses_record(OddPoses *poses, const OddTownMatch *match);

/* `share` runs from 0, the tick before the last, to 1. */
OddPose odd_poses_get(const OddPoses *poses, const OddTownMatch *match, OddPersonId id,
                      double share);
