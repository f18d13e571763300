#include "runtime/ai/town/forecast.h"

OddPlannerForecast *odd_planner_forecast_new(const OddWorld *world)
{
    OddPlannerForecast *forecast = g_new0(OddPlannerForecast, 1);
    forecast->ways = odd_ways_new(world);
    return forecast;
}

void odd_planner_forecast_free(OddPlannerForecast *forecast)
{
    if (!forecast)
        return;
    odd_ways_free(forecast->ways);
    g_free(forecast);
}

const OddTrip *odd_planner_forecast_trip(OddPlannerForecast *forecast, guint from, guint to)
{
    OddTrip *trip = &forecast->trips[from][to];
    if (forecast->has_trip[from][to])
        return trip;
    forecast->has_trip[from][to] = true;

    double speed = forecast->outlook->rules->run_speed;
    OddWay way = odd_ways_find(forecast->ways, &forecast->sites[from], &forecast->sites[to]);
    trip->seconds = way.metres / speed;
    trip->n_parts = way.n_stretches;
    for (guint i = 0; i < way.n_stretches; i++) {
        trip->parts[i].district =
            odd_leader_outlook_district(forecast->outlook, way.stretches[i].quarter);
        trip->parts[i].seconds = (float)(way.stretches[i].metres / speed);
    }
    return trip;
}

/* The other leader, as it is followed into the future. */
typedef struct {
    guint site;
    double seconds, survival;
    OddFightKit kit;
    OddTenure tenures[ODD_MAX_DISTRICTS];
} Rival;

/* The site of the nearest flag that it does not own, or its own site if there is none. */
static guint next_goal(OddPlannerForecast *forecast, const Rival *rival)
{
    guint goal = rival->site;
    double nearest = INFINITY;
    for (guint district = 0; district < forecast->outlook->n_districts; district++) {
        if (rival->tenures[district].owner == ODD_THEIRS)
            continue;
        double seconds =
            odd_planner_forecast_trip(forecast, rival->site, ODD_SITE_FLAGS + district)->seconds;
        if (seconds < nearest) {
            nearest = seconds;
            goal = ODD_SITE_FLAGS + district;
        }
    }
    return goal;
}

static void add_stay(OddPlannerForecast *forecast, Rival *rival, int district, double seconds,
                     bool captures)
{
    const OddLeaderOutlook *outlook = forecast->outlook;
    const OddTownRules *rules = outlook->rules;
    OddTenure *tenure = &rival->tenures[district];
    odd_tenure_advance(tenure, rules, rival->seconds);
    OddOdds odds = odd_odds_against_guards(&outlook->prowess[ODD_THEIRS], &rival->kit,
                                           tenure->guards[ODD_OURS]);
    double until = rival->seconds + seconds + odds.seconds + (captures ? rules->capture_time : 0);
    double foresight = rules->planner.foresight;
    guint site = forecast->n_stays == 0 && !captures ? ODD_SITE_RIVAL : ODD_SITE_FLAGS + district;
    forecast->stays[forecast->n_stays++] = (OddStay){
        .district = district,
        .site = site,
        .from = rival->seconds,
        .until = until,
        .captures = captures,
        .chance = rival->survival * foresight / (foresight + rival->seconds),
        .kit = rival->kit,
    };
    rival->seconds = until;
    rival->survival *= 1 - odds.risk;
    tenure->guards[ODD_OURS] = 0;
    if (captures)
        tenure->owner = ODD_THEIRS;
}

static void follow_rival(OddPlannerForecast *forecast)
{
    const OddLeaderOutlook *outlook = forecast->outlook;
    Rival rival = {.site = ODD_SITE_RIVAL,
                   .seconds = outlook->rival_appears,
                   .survival = 1,
                   .kit = outlook->kits[ODD_THEIRS]};
    memcpy(rival.tenures, outlook->tenures, sizeof rival.tenures);

    for (guint goal; (goal = next_goal(forecast, &rival)) != rival.site; rival.site = goal) {
        const OddTrip *trip = odd_planner_forecast_trip(forecast, rival.site, goal);
        for (guint i = 0; i < trip->n_parts; i++) {
            if (forecast->n_stays == ODD_MAX_STAYS || trip->parts[i].district == ODD_FAR)
                return;
            add_stay(forecast, &rival, trip->parts[i].district, trip->parts[i].seconds,
                     i == trip->n_parts - 1);
        }
    }
}

static void locate_sites(OddPlannerForecast *forecast, guint first, guint count)
{
    for (guint site = first; site < first + count; site++)
        forecast->sites[site] = odd_site(forecast->outlook->world, forecast->outlook->places[site]);
}

void odd_planner_forecast_make(OddPlannerForecast *forecast, const OddLeaderOutlook *outlook)
{
    forecast->outlook = outlook;
    forecast->n_stays = 0;
    memset(forecast->has_trip, 0, sizeof forecast->has_trip);
    locate_sites(forecast, ODD_SITE_LEADER, ODD_SITE_FLAGS + outlook->n_districts);
    locate_sites(forecast, ODD_SITE_BOXES, outlook->n_boxes);
    if (isfinite(outlook->rival_appears))
        follow_rival(forecast);
}
