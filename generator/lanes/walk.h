/* A random walk along the lines of the tile grid, from the western base to the axis of symmetry.
 * Lengths are tiles. */
#pragma once

#include "shared/base/random.h"
#include "shared/base/record.h"
#include "shared/lanes/polyline.h"

enum {
    ODD_MAX_WALK_POINTS = 64
};

/* Half a lane. Its last piece runs east, so that it goes straight on into its mirror image. */
typedef struct {
    guint count; /* 0 if there is none yet */
    OddVec points[ODD_MAX_WALK_POINTS];
} OddLaneWalk;

/* Which ways a walk likes to go, and so what it looks like. */
typedef enum {
    ODD_GAIT_SWEEP,   /* long runs and shallow bends */
    ODD_GAIT_ZIGZAG,  /* from one diagonal to the other */
    ODD_GAIT_SQUARE,  /* right angles, and now and then a switchback */
    ODD_GAIT_SERPENT, /* the same with its corners cut */
    ODD_GAIT_RAMBLE,  /* any turn */
    ODD_N_GAITS,
} OddGait;

/* A stretch of another lane, or with both ends alike a building. */
typedef struct {
    OddVec from, to;
    double clearance;
    bool is_lane; /* lanes may come close where they leave the base */
} OddHazard;

typedef struct {
    OddVec base;
    OddBounds bounds;  /* its east side is the axis */
    OddRange corridor; /* of y, for every bend but the first */
    double gap;        /* between the middles of two roads */
    OddVec stride;     /* a factor on the runs in each direction, so that large maps look alike */
    GArray *hazards;   /* OddHazard */
} OddLaneWalkGround;

/* False if it found no way. */
bool odd_lane_walk(const OddLaneWalkGround *ground, OddGait gait, OddRandom *random,
                   OddLaneWalk *walk);

/* Whether a walk that was laid by other means keeps to the bounds, and clear of the hazards. */
bool odd_lane_walk_fits(const OddLaneWalkGround *ground, const OddLaneWalk *walk);

static inline OddPolyline odd_lane_walk_line(const OddLaneWalk *walk)
{
    return (OddPolyline){walk->points, walk->count};
}
