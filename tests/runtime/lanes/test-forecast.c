#include "runtime/ai/lanes/skirmish.h"
#include "tests/support/battles.h"
#include "tests/support/environment.h"

#define PIXEL ODD_SPAN_PER_PIXEL
#define SECOND ODD_TICKS_PER_SECOND

typedef struct {
    OddLaneRules rules;
    OddLayout *layout;
    OddBattlefield *field;
    OddBattle *battle;
    OddSkirmish skirmish;
} Fixture;

static void set_up(Fixture *f, const void *data)
{
    f->rules = test_round_rules();
    f->layout = test_layout(1, 1000);
}

static void begin(Fixture *f)
{
    f->field = odd_battlefield_new(f->layout, &f->rules);
    f->battle = odd_battle_new(f->field);
}

static void tear_down(Fixture *f, const void *data)
{
    g_free(f->battle);
    odd_battlefield_free(f->field);
    odd_layout_free(f->layout);
}

static void play(Fixture *f, OddTick horizon)
{
    odd_skirmish_play(&f->skirmish, f->battle, 0, horizon, NULL, 0);
}

static guint count_units(const Fixture *f, OddSide side)
{
    return f->skirmish.armies[side].n_fighters - f->skirmish.armies[side].first_unit;
}

static const OddFighter *unit(const Fixture *f, OddSide side, guint index)
{
    const OddArmy *army = &f->skirmish.armies[side];
    return &army->fighters[army->first_unit + index];
}

static double score_with(const Fixture *f, OddDelivery delivery)
{
    OddForecast forecast = odd_forecast(f->battle, 0, 120 * SECOND, &delivery, 1);
    return odd_forecast_score(&forecast, delivery.side);
}

static void begin_even_fight(Fixture *f)
{
    for (int side = 0; side < ODD_N_SIDES; side++) {
        test_add_post(f->layout, 0, side, 100, "tank");
        test_add_post(f->layout, 0, side, 250, NULL);
    }
    begin(f);
}

/* The helicopter's 15th shot comes 42 s after its first. The tank closes from 120 to 80 pixels in
 * 0.5 s, and its 21 shots of 16 leave 64 of 400. */
static void test_duel(Fixture *f, const void *data)
{
    begin(f);
    test_add_unit(f->battle, 0, ODD_BLUE, "helicopter", 440, 0);
    test_add_unit(f->battle, 0, ODD_YELLOW, "tank", 440, 0);
    play(f, 42 * SECOND);
    g_assert_cmpint(unit(f, ODD_YELLOW, 0)->health, ==, 40);
    g_assert_cmpint(unit(f, ODD_YELLOW, 0)->place, ==, 480 * PIXEL);
    play(f, 42 * SECOND + 1);
    g_assert_cmpuint(count_units(f, ODD_YELLOW), ==, 0);
    g_assert_cmpint(unit(f, ODD_BLUE, 0)->health, ==, 64);
    g_assert_cmpint(odd_forecast(f->battle, 0, 43 * SECOND, NULL, 0).winner, ==, ODD_BLUE);
}

/* The tank starts 600 pixels off. It is within 150 from tick 338, so the tower's 12th shot of 50
 * comes at 998. It is within 80 from tick 390, which leaves time for 6 shots of 16. */
static void test_tower(Fixture *f, const void *data)
{
    test_add_post(f->layout, 0, ODD_YELLOW, 300, NULL);
    begin(f);
    test_add_unit(f->battle, 0, ODD_BLUE, "tank", 100, 0);
    play(f, 998);
    g_assert_cmpint(unit(f, ODD_BLUE, 0)->health, ==, 50);
    play(f, 999);
    g_assert_cmpuint(count_units(f, ODD_BLUE), ==, 0);
    OddForecast forecast = odd_forecast(f->battle, 0, 60 * SECOND, NULL, 0);
    g_assert_cmpfloat_with_epsilon(forecast.gains[ODD_BLUE].posts, 0.096, 1e-9);
    g_assert_false(forecast.decisive);
}

/* 80 pixels take 1 s, and 10 shots of 40 take 27 s more. */
static void test_base(Fixture *f, const void *data)
{
    begin(f);
    test_add_unit(f->battle, 0, ODD_YELLOW, "helicopter", 800, 0);
    OddForecast forecast = odd_forecast(f->battle, 0, 60 * SECOND, NULL, 0);
    g_assert_true(forecast.decisive);
    g_assert_cmpint(forecast.winner, ==, ODD_YELLOW);
    g_assert_cmpint(forecast.ticks, ==, 28 * SECOND + 1);
    forecast = odd_forecast(f->battle, 0, 14 * SECOND, NULL, 0);
    g_assert_false(forecast.decisive);
    g_assert_cmpfloat(forecast.gains[ODD_YELLOW].base, ==, 0.25);
}

static void test_reach(Fixture *f, const void *data)
{
    f->rules.victory = ODD_VICTORY_REACH;
    begin(f);
    test_add_unit(f->battle, 0, ODD_BLUE, "tank", 200, 0);
    OddForecast forecast = odd_forecast(f->battle, 0, 60 * SECOND, NULL, 0);
    g_assert_true(forecast.decisive);
    g_assert_cmpint(forecast.winner, ==, ODD_BLUE);
    g_assert_cmpint(forecast.ticks, ==, 10 * SECOND);
}

/* A quick factory's tanks pile up before a tower that outlasts them, with a purchase on the way. */
static void test_queue(Fixture *f, const void *data)
{
    f->rules.buildings[ODD_TOWER] = (OddBuildingRules){100000, 0, 1, 150};
    f->rules.units.types[odd_units_find(&f->rules.units, "tank")].stats[ODD_STAT_SPAWN_TIME] = 2;
    test_add_post(f->layout, 0, ODD_BLUE, 100, "tank");
    test_add_post(f->layout, 0, ODD_YELLOW, 300, NULL);
    begin(f);
    OddDelivery delivery = {ODD_BLUE, {ODD_BUY_UPGRADE, 0, ODD_STAT_SPEED}, 5 * SECOND};
    g_autofree OddBattle *real = odd_battle_copy(f->battle);
    const OddForce *force = &real->fronts[0].forces[ODD_BLUE];
    while (real->tick < 40 * SECOND) {
        if (real->tick == delivery.delay)
            g_assert_true(odd_shop_buy(real, ODD_BLUE, delivery.purchase));
        test_battle_run(real, SECOND, NULL);
        odd_skirmish_play(&f->skirmish, f->battle, 0, real->tick, &delivery, 1);
        g_assert_cmpuint(count_units(f, ODD_BLUE), ==, force->n_units);
        for (guint i = 0; i < force->n_units; i++) {
            g_assert_cmpint(unit(f, ODD_BLUE, i)->place, ==, force->units[i].place);
            g_assert_cmpint(unit(f, ODD_BLUE, i)->file, ==, force->units[i].file);
        }
    }
    g_assert_cmpuint(force->n_units, ==, f->rules.most_units);
}

static void test_no_targets(Fixture *f, const void *data)
{
    OddUnitType *tank = &f->rules.units.types[odd_units_find(&f->rules.units, "tank")];
    tank->against[tank->class] = 0;
    begin(f);
    for (int side = 0; side < ODD_N_SIDES; side++)
        test_add_unit(f->battle, 0, side, "tank", 405, 0);
    play(f, 60 * SECOND);
    g_assert_cmpint(unit(f, ODD_BLUE, 0)->place, ==, 485 * PIXEL);
    g_assert_cmpint(unit(f, ODD_BLUE, 0)->health, ==, 600);
}

static void test_alike(Fixture *f, const void *data)
{
    begin_even_fight(f);
    OddForecast even = odd_forecast(f->battle, 0, 600 * SECOND, NULL, 0);
    g_assert_cmpint(even.winner, ==, ODD_NO_SIDE);
    g_assert_cmpfloat(odd_forecast_score(&even, ODD_BLUE), ==, 0);
    for (guint type = 0; type < f->rules.units.n_types; type++) {
        OddPurchase purchase = {ODD_BUY_UNIT, 0, type};
        g_assert_cmpfloat(score_with(f, (OddDelivery){ODD_BLUE, purchase, 77}), ==,
                          score_with(f, (OddDelivery){ODD_YELLOW, purchase, 77}));
    }
}

static void test_upgrades(Fixture *f, const void *data)
{
    begin_even_fight(f);
    for (int stat = 0; stat < ODD_N_STATS; stat++)
        g_assert_cmpfloat(score_with(f, (OddDelivery){ODD_BLUE, {ODD_BUY_UPGRADE, 0, stat}}), >, 0);
    const OddPurchase damage = {ODD_BUY_UPGRADE, 0, ODD_STAT_DAMAGE};
    g_assert_cmpfloat(score_with(f, (OddDelivery){ODD_BLUE, damage}), >,
                      score_with(f, (OddDelivery){ODD_BLUE, damage, 100 * SECOND}));
}

static void test_fallen_factory(Fixture *f, const void *data)
{
    begin_even_fight(f);
    f->battle->fronts[0].forces[ODD_BLUE].posts[0].health = 0;
    const OddDelivery nothing = {ODD_BLUE};
    const OddDelivery upgrade = {ODD_BLUE, {ODD_BUY_UPGRADE, 0, ODD_STAT_DAMAGE}};
    const OddDelivery rebuilding = {ODD_BLUE, {ODD_BUY_REPAIR, 0, 0}};
    g_assert_cmpfloat(score_with(f, upgrade), ==, score_with(f, nothing));
    g_assert_cmpfloat(score_with(f, rebuilding), >, score_with(f, nothing));
    test_add_unit(f->battle, 0, ODD_YELLOW, "tank", 900, 0);
    g_assert_cmpfloat(score_with(f, rebuilding), ==, score_with(f, nothing));
}

static void add_test(const char *claim, void (*test)(Fixture *, const void *))
{
    g_autofree char *path = g_strconcat("/lanes/forecast/", claim, NULL);
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("a-helicopter-kills-a-tank-in-42-seconds-and-keeps-64", test_duel);
    add_test("a-tower-kills-a-tank-and-loses-96", test_tower);
    add_test("it-ends-when-a-base-falls", test_base);
    add_test("by-the-other-rule-it-ends-at-the-lane's-end", test_reach);
    add_test("units-spawn-and-queue-where-the-real-ones-do", test_queue);
    add_test("enemies-that-cannot-hurt-each-other-stop-in-touch", test_no_targets);
    add_test("both-sides-are-treated-alike", test_alike);
    add_test("each-upgrade-tips-an-even-fight-and-sooner-is-better", test_upgrades);
    add_test("what-the-shop-would-refuse-is-dropped", test_fallen_factory);
    return g_test_run();
}
