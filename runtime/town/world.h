/* A sound town made ready for play: all that never changes in a match, in metres and by index.
 * Any number of matches and threads may share one. */
#pragma once

#include "shared/town/route.h"

/* A point of the town. */
typedef struct {
    guint quarter;
    OddVec at;
} OddPlace;

typedef struct {
    OddVec middle, outward;
    double half_width;
    const OddPassage *passage;
} OddOpening;

/* One quarter. */
typedef struct {
    OddVec size;
    OddObstacles *obstacles;
    const OddPathGraph *graph;
    guint n_gates;
    OddOpening *gates;
    OddVec flag;
    OddVec spawn; /* the flag's place, if it has no spawn */
} OddGround;

typedef struct {
    OddTown *town;
    OddRouter *router;
    guint n_quarters;
    OddGround *grounds;
    guint starts[ODD_N_SIDES];
} OddWorld;

/* Refuses an unsound town, blaming the file `name`. Keeps a snapshot of the town. */
OddWorld *odd_world_new(const OddTown *town, const char *name, GError **error);
void odd_world_free(OddWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddWorld, odd_world_free)

/* The nearest node that a walker reaches straight from here, or failing that the nearest. */
OddWaypoint odd_world_nearest_node(const OddWorld *world, OddPlace place);

static inline bool odd_ground_contains(const OddGround *ground, OddVec point)
{
    return point.x >= 0 && point.y >= 0 && point.x <= ground->size.x && point.y <= ground->size.y;
}

/* The index of the gate whose opening `point` is on or beyond, or -1. */
int odd_ground_find_gate(const OddGround *ground, OddVec point);

/* Whether a walker can go straight between two points of a quarter. */
bool odd_ground_is_clear(const OddGround *ground, OddVec from, OddVec to);

/* How far `point` lies beyond the gate's line, and how far clockwise from its middle. */
static inline double odd_opening_beyond(const OddOpening *gate, OddVec point)
{
    return odd_vec_dot(gate->outward, odd_vec_sub(point, gate->middle));
}

static inline double odd_opening_aside(const OddOpening *gate, OddVec point)
{
    return odd_vec_cross(gate->outward, odd_vec_sub(point, gate->middle));
}
