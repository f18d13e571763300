#include "runtime/ai/lanes/minimax.h"
#include "runtime/lanes/match.h"
#include "shared/rules/agent.h"
#include "tests/support/battles.h"
#include "tests/support/environment.h"

#include <json.h>

#define SECOND ODD_TICKS_PER_SECOND

/* Blue is minimax, on two lanes with a tower and a factory of tanks for each side. */
typedef struct {
    OddLaneRules rules;
    OddAgent agent;
    OddSetup setup;
    OddController *ais[ODD_N_SIDES];
    OddBattlefield *field;
    OddLaneMatch *match;
} Fixture;

static OddLaneSkill *skill(Fixture *f)
{
    return &f->rules.levels[ODD_LEVEL_HARD];
}

/* Nothing is on sale until a test puts it there. */
static void set_up(Fixture *f, const void *data)
{
    f->rules = test_round_rules();
    f->rules.money = 0;
    f->rules.buildings[ODD_BASE].hit_points = 4000;
    f->rules.upgrades = (OddUpgrades){0};
    for (guint i = 0; i < f->rules.units.n_types; i++)
        f->rules.units.types[i].price = 1000000;
    *skill(f) = (OddLaneSkill){.interval = 3, .horizon = 120, .nodes = 200, .income = 1};
    f->agent.minimax = (OddMinimaxWeights){1, 1, 1};
    f->setup = test_setup(1, ODD_MAP_LANES, "minimax:hard", "idle");
    f->setup.trace = g_string_new("");
}

static void end(Fixture *f)
{
    ODD_EACH_SEAT (side, &f->setup)
        g_clear_pointer(&f->ais[side], odd_controller_free);
    g_clear_pointer(&f->match, odd_lane_match_free);
    g_clear_pointer(&f->field, odd_battlefield_free);
    g_string_truncate(f->setup.trace, 0);
}

static void begin(Fixture *f)
{
    end(f);
    g_autoptr(OddLayout) layout = test_layout(2, 1000);
    for (guint lane = 0; lane < 2; lane++)
        for (int side = 0; side < ODD_N_SIDES; side++) {
            test_add_post(layout, lane, side, 100, "tank");
            test_add_post(layout, lane, side, 250, NULL);
        }
    f->field = odd_battlefield_new(layout, &f->rules);
    f->match = odd_lane_match_new(f->field, &f->setup);
    ODD_EACH_SEAT (side, &f->setup)
        f->ais[side] = test_commander_new(&f->setup, side, &f->agent);
}

static void tear_down(Fixture *f, const void *data)
{
    end(f);
    g_string_free(f->setup.trace, TRUE);
}

static void sell(Fixture *f, OddStat stat, double step, gint32 price)
{
    f->rules.upgrades.stats[stat] = (OddUpgrade){1, step, .prices = {price}};
}

static void run(Fixture *f, OddTick ticks)
{
    for (OddTick i = 0; i < ticks; i++)
        test_lane_step(f->match, f->ais, NULL);
}

/* Plays until blue buys something, or for two minutes. */
static OddPurchase first_purchase(Fixture *f)
{
    while (f->match->battle->tick < 120 * SECOND) {
        run(f, 1);
        ODD_EACH (const OddBattleEvent, event, f->match->events)
            if (event->kind == ODD_BATTLE_PURCHASE && event->actor.side == ODD_BLUE)
                return event->purchase;
    }
    return (OddPurchase){0};
}

static const OddDeliberation *deliberation(const Fixture *f)
{
    return odd_minimax_deliberation(f->ais[ODD_BLUE]);
}

/* With 20 in hand and 20 more every 5 s, it has 100 at 20 s, which is in the slice up to 21 s. */
static void test_saving(Fixture *f, const void *data)
{
    f->rules.money = 20;
    sell(f, ODD_STAT_HIT_POINTS, 0.01, 20);
    sell(f, ODD_STAT_DAMAGE, 1, 100);
    begin(f);
    run(f, SECOND);
    g_assert_cmpint(deliberation(f)->line[0].price, ==, 100);
    g_assert_cmpint(deliberation(f)->line[0].delay, ==, 21 * SECOND);
    g_assert_cmpint(first_purchase(f).which, ==, ODD_STAT_DAMAGE);
    g_assert_cmpint(f->match->battle->tick, ==, 20 * SECOND + 1);
}

/* The level costs 100 and brings 20 more every 5 s, so it pays for itself in 25 s. */
static void offer_income(Fixture *f)
{
    f->rules.money = 100;
    f->rules.upgrades.income = (OddUpgrade){1, 1, .prices = {100}};
    sell(f, ODD_STAT_DAMAGE, 0.25, 100);
}

static void test_income(Fixture *f, const void *data)
{
    offer_income(f);
    begin(f);
    g_assert_cmpint(first_purchase(f).kind, ==, ODD_BUY_INCOME);
    f->rules.time_limit = 20;
    begin(f);
    run(f, 20 * SECOND);
    g_assert_cmpint(f->match->scores[ODD_BLUE].spent.income, ==, 0);
}

static void test_persona(Fixture *f, const void *data)
{
    offer_income(f);
    f->agent.minimax.income = 0.02;
    begin(f);
    g_assert_cmpint(first_purchase(f).kind, ==, ODD_BUY_UPGRADE);
}

/* Two types are tanks but for one thing: each does five times the damage to one class. The
 * enemy has no money to answer with. */
static void test_counter(Fixture *f, const void *data)
{
    OddUnits *units = &f->rules.units;
    const guint enemies[] = {odd_units_find(units, "tank"), odd_units_find(units, "helicopter")};
    const guint counters[] = {units->n_types, units->n_types + 1};
    for (int i = 0; i < 2; i++) {
        OddUnitType *type = &units->types[units->n_types++];
        *type = units->types[enemies[0]];
        type->price = 100;
        type->against[units->types[enemies[i]].class] = 5;
    }
    f->rules.money = 100;
    for (int i = 0; i < 2; i++) {
        begin(f);
        f->match->battle->camps[ODD_YELLOW].money = 0;
        f->match->battle->camps[ODD_YELLOW].income_factor = 0;
        for (guint lane = 0; lane < 2; lane++)
            odd_shop_deliver(f->field, ODD_YELLOW, (OddPurchase){ODD_BUY_UNIT, lane, enemies[i]},
                             &f->match->battle->fronts[lane].forces[ODD_YELLOW]);
        OddPurchase purchase = first_purchase(f);
        g_assert_cmpint(purchase.kind, ==, ODD_BUY_UNIT);
        g_assert_cmpint(purchase.which, ==, counters[i]);
    }
}

static void test_rebuilding(Fixture *f, const void *data)
{
    f->rules.money = 300;
    sell(f, ODD_STAT_DAMAGE, 0.1, 300);
    begin(f);
    f->match->battle->fronts[1].forces[ODD_BLUE].posts[0].health = 0;
    OddPurchase purchase = first_purchase(f);
    g_assert_cmpint(purchase.kind, ==, ODD_BUY_REPAIR);
    g_assert_cmpint(purchase.lane, ==, 1);
}

static void test_empty_shop(Fixture *f, const void *data)
{
    begin(f);
    g_assert_cmpint(first_purchase(f).kind, ==, ODD_BUY_NOTHING);
    g_assert_cmpuint(deliberation(f)->n_candidates, ==, 1);
}

/* The two lanes are alike, so only the seed can choose between them. */
static void test_near_equals(Fixture *f, const void *data)
{
    f->rules.money = 100;
    sell(f, ODD_STAT_DAMAGE, 0.5, 100);
    guint lanes = 0;
    for (f->setup.seed = 1; f->setup.seed <= 12; f->setup.seed++) {
        begin(f);
        lanes |= 1U << first_purchase(f).lane;
    }
    g_assert_cmpuint(lanes, ==, 3);
}

static void test_mistakes(Fixture *f, const void *data)
{
    f->rules.money = 100;
    sell(f, ODD_STAT_HIT_POINTS, 0.001, 100);
    sell(f, ODD_STAT_DAMAGE, 1, 100);
    f->rules.units.n_types = 1 + odd_units_find(&f->rules.units, "tank");
    for (int mistakes = 0; mistakes <= 1; mistakes++) {
        skill(f)->mistakes = mistakes;
        guint blunders = 0;
        for (f->setup.seed = 1; f->setup.seed <= 12; f->setup.seed++) {
            begin(f);
            blunders += first_purchase(f).which != ODD_STAT_DAMAGE;
        }
        g_assert_cmpint(blunders > 0, ==, mistakes);
    }
}

static void test_reproducible(Fixture *f, const void *data)
{
    f->rules = odd_lane_rules_default();
    f->setup.seats[ODD_YELLOW] = f->setup.seats[ODD_BLUE];
    begin(f);
    run(f, 40 * SECOND);
    guint64 hash = test_battle_hash(f->match->battle);
    g_autofree char *trace = g_strdup(f->setup.trace->str);
    f->setup.is_real_time = true;
    begin(f);
    for (int i = 0; i < 40 * SECOND; i += 10) {
        run(f, 10);
        g_usleep(500);
    }
    g_assert_cmpuint(test_battle_hash(f->match->battle), ==, hash);
    g_assert_cmpstr(f->setup.trace->str, ==, trace);
}

static void test_alike(Fixture *f, const void *data)
{
    f->rules = odd_lane_rules_default();
    f->setup.seats[ODD_YELLOW] = f->setup.seats[ODD_BLUE];
    begin(f);
    run(f, 120 * SECOND);
    const OddLaneScore blue = f->match->scores[ODD_BLUE];
    begin(f);
    OddCommander *commanders[] = {(OddCommander *)f->ais[ODD_BLUE],
                                  (OddCommander *)f->ais[ODD_YELLOW]};
    OddRandom random = commanders[ODD_BLUE]->random;
    commanders[ODD_BLUE]->random = commanders[ODD_YELLOW]->random;
    commanders[ODD_YELLOW]->random = random;
    run(f, 120 * SECOND);
    const OddLaneScore *yellow = &f->match->scores[ODD_YELLOW];
    g_assert_cmpmem(&yellow->spent, sizeof(OddSpending), &blue.spent, sizeof(OddSpending));
    g_assert_cmpint(yellow->units_lost, ==, blue.units_lost);
}

static void test_trace(Fixture *f, const void *data)
{
    offer_income(f);
    skill(f)->interval = 10;
    begin(f);
    run(f, 5 * SECOND);
    g_assert_cmpstr(strchr(f->setup.trace->str, '\n'), ==, "\n");
    json_object *line = json_tokener_parse(f->setup.trace->str);
    json_object *buy = NULL, *score = NULL, *reply = NULL;
    json_pointer_get(line, "/candidates/0/buy", &buy);
    json_pointer_get(line, "/candidates/0/score", &score);
    json_pointer_get(line, "/line/1/side", &reply);
    g_assert_cmpstr(json_object_get_string(buy), ==, "income");
    g_assert_true(json_object_is_type(score, json_type_double));
    g_assert_cmpstr(json_object_get_string(reply), ==, "yellow");
    g_assert_cmpint(json_object_get_int(json_object_object_get(line, "nodes")), ==, 200);
    json_object_put(line);
}

static void add_test(const char *claim, void (*test)(Fixture *, const void *))
{
    g_autofree char *path = g_strconcat("/lanes/minimax/", claim, NULL);
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("it-passes-a-trifle-by-and-saves-for-what-counts", test_saving);
    add_test("it-buys-income-only-while-that-can-pay", test_income);
    add_test("a-persona-that-scorns-income-arms-first", test_persona);
    add_test("it-changes-to-the-unit-that-counters-the-enemy's", test_counter);
    add_test("it-rebuilds-a-fallen-factory", test_rebuilding);
    add_test("with-nothing-in-reach-it-waits", test_empty_shop);
    add_test("the-seed-chooses-among-equal-moves", test_near_equals);
    add_test("it-blunders-only-if-its-level-makes-mistakes", test_mistakes);
    add_test("the-thread's-timing-changes-no-match", test_reproducible);
    add_test("sides-that-swap-streams-swap-their-play", test_alike);
    add_test("the-trace-gives-candidates-scores-and-the-line", test_trace);
    return g_test_run();
}
