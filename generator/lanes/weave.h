/* Lays several half lanes side by side, so that they keep apart and differ. Lengths are tiles. */
#pragma once

#include "generator/lanes/options.h"
#include "generator/lanes/walk.h"

/* A lane's place among the others, from north to south. */
typedef struct {
    bool taken;     /* by a lane that stays as it is, and is among the hazards */
    GArray *sights; /* OddVec: buildings that it should pass by */
    OddLaneWalk walk;
} OddLaneStrand;

typedef struct {
    OddVec base;   /* on a corner of the grid */
    double axis;   /* east of it */
    double height; /* of the map */
    GArray *kept;  /* OddHazard; they are crossed only if there is no other way */
    guint n_strands;
    OddLaneStrand strands[ODD_MAX_GENERATED_LANES];
} OddWeave;

/* Gives a walk to each strand that is not taken. False if there is no room for them. */
bool odd_weave(OddWeave *weave, OddRandom *random);

/* How far south a strand likes to run. */
double odd_weave_home(const OddWeave *weave, guint strand);
