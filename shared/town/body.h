/* The one walker: a disc that slides along obstacles and is carried over cuts and through
 * gates and doors. It takes any town, sound or not. Lengths are metres, and quarters are given by
 * index. */
#pragma once

#include "shared/town/doorway.h"
#include "shared/town/footing.h"

/* As wide as the narrowest way that a sound town may have. */
#define ODD_BODY_RADIUS (ODD_WALKER_RADIUS - ODD_SLACK)

/* A point of the town. */
typedef struct {
    guint quarter;
    OddVec at;
} OddPlace;

typedef struct {
    OddPlace place;
    OddVec facing;    /* a unit direction */
    bool mirrored;    /* it has crossed an odd number of mirror links */
    bool confined;    /* gates are walls to it, but for inner doors */
    guint crossings;  /* how often it has gone through a gate or over a cut */
    int exit_gate;    /* the last time, as an index in the quarter that it left; -1 for a cut */
    double clearance; /* it can go this far in any direction and touch nothing; 0 is always safe */
    double height;    /* 0 on foot. Raised, it passes over lower doors, and fits through none */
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

/* Takes it as it stands, place and direction, through a gate of its quarter. */
void odd_body_cross(OddBody *body, const OddAtlas *atlas, guint gate);

/* If it stands outside its quarter but on its sheet, gives it the quarter that it stands in.
 * Returns whether it did. */
bool odd_body_cross_cut(OddBody *body, const OddSeams *seams);

/* From the coordinates of the quarter that it last left, which is `from`, to those of its own. */
OddTransform odd_body_crossing(const OddBody *body, const OddAtlas *atlas, const OddSeams *seams,
                               guint from);

/* Moves as far as it can; `footing` is that of its quarter, and `step` is shorter than its radius.
 * It crosses at most once. Returns false, and stays, if it finds no room there. */
bool odd_body_move(OddBody *body, const OddFooting *footing, OddVec step);

/* The least clearance that a body on foot has between two points, or 0 if they come near the rim.
 */
double odd_body_clearance_along(const OddObstacles *obstacles, OddVec from, OddVec to);

/* Whether a gate of that quarter is an inner door: a door that leads to another of its doors. */
bool odd_is_inner_door(const OddObstacles *obstacles, const OddAtlas *atlas, guint quarter,
                       guint gate);

/* The index of the gate in the rim whose opening `point` is on or beyond, or -1. */
int odd_obstacles_find_rim_gate(const OddObstacles *obstacles, OddVec point);
