/* One lane of a battle, played forward by a next-event calendar in place of ticks. It follows the
 * rules of combat.h and march.h. */
#pragma once

#include "runtime/ai/lanes/forecast.h"

enum {
    ODD_FIRST_POST = 1, /* among a side's fighters, after the base */
    ODD_MAX_FIGHTERS = ODD_FIRST_POST + ODD_MAX_POSTS + ODD_MAX_UNITS,
};

/* A unit or a building. */
typedef struct {
    OddSpan place;  /* at the skirmish's `moved` */
    OddSpan stride; /* in each tick since */
    gint32 health;
    OddTick next_attack;
    OddStats stats;
    const double *against; /* by class; NULL for a building */
    guint8 class, file;
    bool armed;  /* it has a target in range */
    bool halted; /* by that, or by an enemy in its way */
} OddFighter;

typedef struct {
    guint first_unit, n_fighters;
    OddFighter fighters[ODD_MAX_FIGHTERS]; /* the base, the posts, and the units oldest first */
    OddForce works;                        /* only what its factory makes is kept up */
    OddFighter *factory;                   /* among the fighters, or NULL */
    OddTick begun;                         /* when the factory began the unit in hand */
    OddSpan front;                         /* the place of the foremost that stands */
    OddSpan top_stride, top_size;
    gint64 ground; /* twice the sum of `front` over the ticks so far */
    bool has_won;
} OddArmy;

/* Its times count from its beginning. */
typedef struct {
    const OddBattlefield *field;
    guint lane;
    OddSpan length;
    OddTick now;
    OddTick moved; /* when the places were last worked out */
    OddArmy armies[ODD_N_SIDES];
} OddSkirmish;

/* Fills in `skirmish` with the lane as it will be at the horizon, or when a side has won. */
void odd_skirmish_play(OddSkirmish *skirmish, const OddBattle *battle, guint lane, OddTick horizon,
                       const OddDelivery *deliveries, guint n_deliveries);
