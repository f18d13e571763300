/* Following a route: which way a body must head, tick by tick, to reach a place. */
#pragma once

#include "runtime/town/world.h"

/* A straight stretch. */
typedef struct {
    OddPlace to;
    int gate; /* if not -1, `to` is in this gate's opening, and the leg ends on the far side */
} OddLeg;

/* All zeros is a walk that is over. */
typedef struct {
    GArray *legs; /* OddLeg */
    guint next;
    guint crossings; /* the body's, when it was last steered */
    double nearest;  /* to the end of this leg so far */
    int stalled;     /* ticks since it came nearer */
} OddWalk;

typedef enum {
    ODD_WALK_GOING,
    ODD_WALK_OVER,
    ODD_WALK_LOST,    /* pushed off the route: plan it again */
    ODD_WALK_HELD_UP, /* it has come no nearer for a while */
} OddWalkState;

/* The working memory for planning walks on one thread. It needs only its `world` at first. */
typedef struct {
    const OddWorld *world;
    OddRouteSearch *search;
    GArray *steps;
} OddNavigator;

OddRouteSearch *odd_navigator_search(OddNavigator *navigator);
void odd_navigator_clear(OddNavigator *navigator);

/* Plans the shortest way along the path-graph; a `local` one keeps to its quarter, and crosses
 * only its inner doors. Returns false, and leaves the walk over, if there is none. */
bool odd_walk_plan(OddWalk *walk, OddNavigator *navigator, const OddBody *body, OddPlace goal,
                   bool local);

/* Leaves out the next nodes if the way past them is clear, as somebody in a hurry would. */
void odd_walk_cut_corners(OddWalk *walk, const OddWorld *world, const OddBody *body);

/* For the next `ticks` ticks. While it is going, `heading` is set to a unit direction. */
OddWalkState odd_walk_steer(OddWalk *walk, const OddWorld *world, const OddBody *body, int ticks,
                            OddVec *heading);

void odd_walk_clear(OddWalk *walk);
