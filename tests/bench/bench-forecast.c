/* Draws random fights on one lane, lets the real game play each to its end, and counts how often
 * the forecast names the winner. Then times forecasts at the horizon of the level `hard`. */
#include "runtime/ai/lanes/forecast.h"
#include "shared/base/random.h"
#include "tests/support/battles.h"

#include <time.h>

enum {
    N_FIGHTS = 1000,
    LEAST_PERCENT = 90,
    N_TIMINGS = 20,
    MOST_SECONDS_IN = 60,
};

typedef struct {
    guint fights, draws;
    guint named, named_early, named_by_count, on_time, won_by_blue;
    guint upgrades, helpful, harmful;
    double seconds;
} Tally;

/* The sides have as many towers, give or take one, each in places of its own. */
static OddBattlefield *draw_field(OddRandom *random, const OddLaneRules *rules)
{
    double length = odd_random_real(random, 900, 2200);
    g_autoptr(OddLayout) layout = test_layout(1, length);
    int towers = odd_random_int(random, 0, 2);
    for (int side = 0; side < ODD_N_SIDES; side++) {
        const char *unit = rules->units.types[odd_random_below(random, rules->units.n_types)].id;
        test_add_post(layout, 0, side, odd_random_real(random, 80, 200), unit);
        for (int i = towers + odd_random_int(random, 0, 1); i > 0; i--)
            test_add_post(layout, 0, side, odd_random_real(random, 0.15, 0.42) * length, NULL);
    }
    return odd_battlefield_new(layout, rules);
}

static void wound(OddRandom *random, gint32 *health)
{
    if (*health > 0 && odd_random_chance(random, 0.5))
        *health = odd_random_int(random, (*health + 3) / 4, *health);
}

/* So many upgrades of any kind, and up to six units of any type in the side's half. */
static void draw_force(OddRandom *random, OddBattle *battle, OddSide side, int upgrades)
{
    const OddBattlefield *field = battle->field;
    const OddUnits *units = &field->rules.units;
    OddForce *force = &battle->fronts[0].forces[side];
    for (int i = 0; i < upgrades; i++) {
        OddPurchase purchase = {ODD_BUY_UPGRADE, 0, odd_random_below(random, ODD_N_STATS)};
        if (odd_shop_offer(battle, side, purchase).sale == ODD_ON_SALE)
            odd_shop_deliver(field, side, purchase, force);
    }
    force->progress = odd_random_int(random, 0, force->stats.spawn_ticks);
    double place = 0.48 * field->courses[0].length / ODD_SPAN_PER_PIXEL;
    for (int i = odd_random_int(random, 0, 6); i > 0 && place > 250; i--) {
        const char *type = units->types[odd_random_below(random, units->n_types)].id;
        guint file = odd_random_below(random, field->rules.abreast);
        wound(random, &test_add_unit(battle, 0, side, type, place, file)->health);
        place -= odd_random_real(random, 40, 100);
    }
    for (guint i = 0; i < field->courses[0].halves[side].n_posts; i++)
        wound(random, &force->posts[i].health);
}

/* A guess to compare with: the side whose units and buildings have more hit points. */
static OddSide healthier_side(const OddBattle *battle)
{
    gint64 sums[ODD_N_SIDES] = {0};
    for (int side = 0; side < ODD_N_SIDES; side++) {
        const OddForce *force = &battle->fronts[0].forces[side];
        for (guint i = 0; i < force->n_units; i++)
            sums[side] += force->units[i].health;
        for (guint i = 0; i < ODD_MAX_POSTS; i++)
            sums[side] += force->posts[i].health;
    }
    return sums[ODD_BLUE] > sums[ODD_YELLOW] ? ODD_BLUE : ODD_YELLOW;
}

static void try_upgrades(const OddBattle *battle, OddTick horizon, double plain, Tally *tally)
{
    for (int stat = 0; stat < ODD_N_STATS; stat++) {
        OddDelivery delivery = {ODD_BLUE, {ODD_BUY_UPGRADE, 0, stat}};
        if (stat == ODD_STAT_SPEED ||
            odd_shop_offer(battle, ODD_BLUE, delivery.purchase).sale != ODD_ON_SALE)
            continue;
        OddForecast forecast = odd_forecast(battle, 0, horizon, &delivery, 1);
        tally->upgrades++;
        tally->helpful += odd_forecast_score(&forecast, ODD_BLUE) > plain;
        tally->harmful += odd_forecast_score(&forecast, ODD_BLUE) < plain;
    }
}

static void fight(guint64 seed, const OddLaneRules *rules, Tally *tally)
{
    OddRandom random = odd_random_stream(seed, "fight", 0);
    g_autoptr(OddBattlefield) field = draw_field(&random, rules);
    g_autofree OddBattle *battle = odd_battle_new(field);
    int upgrades = odd_random_int(&random, 0, 15);
    for (int side = 0; side < ODD_N_SIDES; side++)
        draw_force(&random, battle, side, upgrades + odd_random_int(&random, 0, 2));
    if (odd_random_chance(&random, 0.5))
        test_battle_run(battle, odd_ticks(odd_random_real(&random, 0, MOST_SECONDS_IN)), NULL);

    g_autofree OddBattle *real = odd_battle_copy(battle);
    while (real->outcome.end == ODD_END_NOT_YET)
        odd_battle_step(real, NULL, NULL);
    OddSide winner = real->outcome.winner;
    if (winner == ODD_NO_SIDE || real->tick == battle->tick) {
        tally->draws++;
        return;
    }
    OddForecast whole = odd_forecast(battle, 0, field->time_limit - battle->tick, NULL, 0);
    OddTick horizon = odd_battlefield_ticks(field, rules->levels[ODD_LEVEL_HARD].horizon);
    OddForecast early;
    clock_t start = clock();
    for (int i = 0; i < N_TIMINGS; i++)
        early = odd_forecast(battle, 0, horizon, NULL, 0);
    tally->seconds += (double)(clock() - start) / CLOCKS_PER_SEC / N_TIMINGS;
    try_upgrades(battle, horizon, odd_forecast_score(&early, ODD_BLUE), tally);
    tally->fights++;
    tally->won_by_blue += winner == ODD_BLUE;
    tally->named += whole.winner == winner;
    tally->named_early += early.winner == winner;
    tally->named_by_count += healthier_side(battle) == winner;
    tally->on_time += ABS(battle->tick + whole.ticks - real->tick) <= ODD_TICKS_PER_SECOND;
}

int main(void)
{
    OddLaneRules rules = odd_lane_rules_default();
    Tally tally = {0};
    for (guint64 seed = 1; tally.fights < N_FIGHTS; seed++)
        fight(seed, &rules, &tally);

    bool met = tally.named * 100 >= LEAST_PERCENT * N_FIGHTS;
    g_print("%u fights, of which blue won %u; %u more were drawn or over at once\n", tally.fights,
            tally.won_by_blue, tally.draws);
    g_print("the side with more hit points won %u\n", tally.named_by_count);
    g_print("at hard's horizon the forecast named %u, in %.1f microseconds each\n",
            tally.named_early, tally.seconds / N_FIGHTS * 1e6);
    g_print("there, of %u upgrades other than speed %u raised the score and %u lowered it\n",
            tally.upgrades, tally.helpful, tally.harmful);
    g_print("played out, it had the end of %u within a second\n", tally.on_time);
    g_print("played out, it named %u, at least %d%%: %s\n", tally.named, LEAST_PERCENT,
            met ? "met" : "MISSED");
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
