/* What the planner works out from an outlook before it searches: the trips between its sites, and
 * where the other leader is likely to be. */
#pragma once

#include "runtime/ai/town/outlook.h"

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
    bool captures;   /* the district's flag, at `until` */
    double chance;   /* that it gets this far, and goes this way */
    OddFightKit kit; /* after the guards there */
} OddStay;

typedef struct {
    const OddLeaderOutlook *outlook;
    guint n_stays;
    OddStay stays[ODD_MAX_STAYS];

    OddWays *ways;
    OddWayPoint sites[ODD_MAX_SITES];
    bool has_trip[ODD_MAX_SITES][ODD_MAX_SITES];
    OddTrip trips[ODD_MAX_SITES][ODD_MAX_SITES];
} OddPlannerForecast;

/* The world must outlive it. */
OddPlannerForecast *odd_planner_forecast_new(const OddWorld *world);
void odd_planner_forecast_free(OddPlannerForecast *forecast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPlannerForecast, odd_planner_forecast_free)

/* Starts afresh from an outlook, which it borrows. The other leader is expected to go on taking the
 * nearest flag that it does not own: its real intentions are never looked at. */
void odd_planner_forecast_make(OddPlannerForecast *forecast, const OddLeaderOutlook *outlook);

const OddTrip *odd_planner_forecast_trip(OddPlannerForecast *forecast, guint from, guint to);
