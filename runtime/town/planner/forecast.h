/* What the planner works out from an outlook before it searches: the trips between its sites, and
 * where the other leader is likely to be. */
#pragma once

#include "runtime/town/planner/outlook.h"

enum {
    ODD_MAX_STAYS = 8
};

/* A way between two sites, at a run. */
typedef struct {
    double seconds; /* INFINITY if there is no way */
    guint n_parts;
    struct {
        int district;
        float seconds;
    } parts[ODD_MAX_STRETCHES];
} OddTrip;

/* The other leader's time in one district. */
typedef struct {
    int district;
    guint site; /* where to look for it */
    double from, until;
    bool captures; /* the district's flag, at `until` */
    double chance; /* that it gets this far, and goes this way */
    OddKit kit;    /* after the guards there */
} OddStay;

typedef struct {
    const OddOutlook *outlook;
    guint n_stays;
    OddStay stays[ODD_MAX_STAYS];

    OddWays *ways;
    OddSite sites[ODD_MAX_SITES];
    bool has_trip[ODD_MAX_SITES][ODD_MAX_SITES];
    OddTrip trips[ODD_MAX_SITES][ODD_MAX_SITES];
} OddForecast;

/* The world must outlive it. */
OddForecast *odd_forecast_new(const OddWorld *world);
void odd_forecast_free(OddForecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddForecast, odd_forecast_free)

/* Starts afresh from an outlook, which it borrows. The other leader is expected to go on taking the
 * nearest flag that it does not own: its real intentions are never looked at. */
void odd_forecast_make(OddForecast *forecast, const OddOutlook *outlook);

const OddTrip *odd_forecast_trip(OddForecast *forecast, guint from, guint to);
