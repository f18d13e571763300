#include "runtime/ai/lanes/forecast.h"

#include "runtime/ai/lanes/skirmish.h"

/* What each gain counts for in the total. */
#define GROUND_WEIGHT 0.1
#define ARMY_WEIGHT 0.35
#define POSTS_WEIGHT 0.15
#define BASE_WEIGHT 0.4

/* An upgrade outlasts the horizon, so a factory counts for what it makes in so many more of the
 * rules' seconds. */
#define LASTING_SECONDS 90

/* The share of a unit's shots that is taken to go at buildings. */
#define SIEGE_SHARE 0.3

/* Range lets more of a queue shoot, and sooner. So much of it counts as double the damage. */
#define DOUBLING_RANGE (200.0 * ODD_SPAN_PER_PIXEL)

/* By Lanchester's square law, armies are even when their sums of this are. */
static double strength_of(const OddStats *stats, const double *against, int enemy_class)
{
    double factor =
        (1 - SIEGE_SHARE) * against[enemy_class] + SIEGE_SHARE * against[ODD_CLASS_BUILDING];
    factor *= 1 + stats->range / DOUBLING_RANGE;
    return sqrt(factor * stats->hit_points * stats->damage / stats->attack_ticks);
}

/* Wounds and the unit in hand count by their shares, so that no death or spawn makes it jump. */
static double army_strength(const OddSkirmish *skirmish, OddSide side)
{
    const OddUnitType *types = skirmish->field->rules.units.types;
    const OddArmy *army = &skirmish->armies[side];
    const OddArmy *enemy = &skirmish->armies[odd_side_other(side)];
    int enemy_class = enemy->factory ? types[enemy->works.unit].class : ODD_CLASS_BUILDING;
    double sum = 0;
    for (guint i = army->first_unit; i < army->n_fighters; i++) {
        const OddFighter *unit = &army->fighters[i];
        sum += strength_of(&unit->stats, unit->against, enemy_class) * unit->health /
               unit->stats.hit_points;
    }
    if (!army->factory || army->factory->health == 0)
        return sum;
    const OddStats *stats = &army->works.stats;
    double work = MIN(skirmish->now - army->begun, stats->spawn_ticks) +
                  odd_battlefield_ticks(skirmish->field, LASTING_SECONDS);
    return sum + strength_of(stats, types[army->works.unit].against, enemy_class) * work /
                     stats->spawn_ticks;
}

static double share_of_posts_lost(const OddArmy *army)
{
    double whole = 0, left = 0;
    for (guint i = ODD_FIRST_POST; i < army->first_unit; i++) {
        whole += army->fighters[i].stats.hit_points;
        left += army->fighters[i].health;
    }
    return whole > 0 ? 1 - left / whole : 0;
}

static OddGains gains_of(const OddSkirmish *skirmish, const OddBattle *battle, OddSide side,
                         OddTick horizon, const double strengths[ODD_N_SIDES])
{
    OddSide other = odd_side_other(side);
    const OddArmy *army = &skirmish->armies[side];
    const OddArmy *enemy = &skirmish->armies[other];
    double spare = (double)(horizon - skirmish->now) / horizon;
    double held = ((double)army->ground / 2 / horizon + spare * army->front) / skirmish->length;
    double base_left = (double)enemy->fighters[0].health / MAX(1, battle->camps[other].base.health);
    double both = strengths[side] + strengths[other];
    OddGains gains = {
        .ground = MIN(held, 1),
        .army = both > 0 ? strengths[side] / both : 0.5,
        .posts = share_of_posts_lost(enemy),
        .base = (army->has_won ? 1 + spare : 1 - base_left) / 2,
    };
    gains.total = GROUND_WEIGHT * gains.ground + ARMY_WEIGHT * gains.army +
                  POSTS_WEIGHT * gains.posts + BASE_WEIGHT * gains.base;
    return gains;
}

OddForecast odd_forecast(const OddBattle *battle, guint lane, OddTick horizon,
                         const OddDelivery *deliveries, guint n_deliveries)
{
    g_assert(horizon > 0);
    OddSkirmish skirmish;
    odd_skirmish_play(&skirmish, battle, lane, horizon, deliveries, n_deliveries);

    bool blue = skirmish.armies[ODD_BLUE].has_won;
    bool yellow = skirmish.armies[ODD_YELLOW].has_won;
    OddForecast forecast = {ODD_NO_SIDE, blue || yellow, skirmish.now};
    const double strengths[] = {army_strength(&skirmish, ODD_BLUE),
                                army_strength(&skirmish, ODD_YELLOW)};
    for (int side = 0; side < ODD_N_SIDES; side++)
        forecast.gains[side] = gains_of(&skirmish, battle, side, horizon, strengths);
    double lead = forecast.decisive ? blue - yellow : odd_forecast_score(&forecast, ODD_BLUE);
    if (lead != 0)
        forecast.winner = lead > 0 ? ODD_BLUE : ODD_YELLOW;
    return forecast;
}
