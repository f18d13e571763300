/* How the fight on one lane will go, with or without purchases. It treats both sides alike, changes
 * nothing and allocates nothing, so any thread may ask. */
#pragma once

#include "runtime/lanes/battle.h"

/* A purchase that arrives for no money. It is dropped if by then its factory has fallen, its ground
 * is overrun or its upgrade is at the top level. */
typedef struct {
    OddSide side;
    OddPurchase purchase; /* on the forecast's lane; income and nothing are passed over */
    OddTick delay;        /* from now */
} OddDelivery;

/* What a side will have achieved. Each runs from 0 to 1. */
typedef struct {
    double ground; /* the share of the lane that it holds, on average over the time */
    double army;   /* its share of the strength that is left or soon to be made */
    double posts;  /* the share that the enemy's factory and towers lack of their hit points */
    double base;   /* a half for all that the enemy's base had left, and more the sooner */
    double total;  /* a weighted mean of these */
} OddGains;

typedef struct {
    OddSide winner; /* who wins the match on this lane, or else gains more; ODD_NO_SIDE if even */
    bool decisive;  /* the match ends within the horizon */
    OddTick ticks;  /* until then, or the horizon */
    OddGains gains[ODD_N_SIDES];
} OddForecast;

/* Looks `horizon` ticks ahead, at least 1. `deliveries` are in the order of their delays, and may
 * be NULL. The other lanes are left out, so each base has this lane alone to shoot at. */
OddForecast odd_forecast(const OddBattle *battle, guint lane, OddTick horizon,
                         const OddDelivery *deliveries, guint n_deliveries);

/* From -1, a rout, through 0, an even fight, to 1. A first upgrade adds a few hundredths. */
static inline double odd_forecast_score(const OddForecast *forecast, OddSide side)
{
    return forecast->gains[side].total - forecast->gains[odd_side_other(side)].total;
}
