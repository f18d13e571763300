/* A disc that slides along solids and is carried through gates. */
#pragma once

#include "runtime/town/world.h"
#include "shared/town/check.h"

/* As wide as the narrowest way that a sound town may have. */
#define ODD_BODY_RADIUS (ODD_WALKER_RADIUS - ODD_SLACK)

typedef struct {
    OddPlace place;
    OddVec facing;    /* a unit direction */
    bool mirrored;    /* it has crossed an odd number of mirror links */
    bool confined;    /* gates are walls to it */
    guint crossings;  /* how many gates it has gone through */
    guint exit_gate;  /* the last of them, as an index in the quarter that it left */
    double clearance; /* it can go this far in any direction and touch nothing; 0 is always safe */
} OddBody;

/* The body's own right hand, which a mirror link swaps with the map's. */
static inline OddVec odd_body_right(const OddBody *body)
{
    return odd_vec_scale(odd_vec_right(body->facing), body->mirrored ? -1 : 1);
}

/* Toward its own right. */
void odd_body_turn(OddBody *body, double degrees);

/* Returns whether it now faces the unit `direction`. */
bool odd_body_turn_toward(OddBody *body, OddVec direction, double most_degrees);

/* Moves as far as it can; `step` is shorter than the body's radius. */
void odd_body_move(OddBody *body, const OddWorld *world, OddVec step);
