#include "runtime/ai/lanes/fuzzy.h"
#include "runtime/lanes/match.h"
#include "tests/support/battles.h"
#include "tests/support/environment.h"

#include <json.h>

#define SECOND ODD_TICKS_PER_SECOND
#define SEEDS 12

/* Blue is fuzzy and yellow idle, each with a factory of tanks and a tower on two lanes. The income
 * is 4 a second, and of the upgrades only one level of damage is on sale, for 100. */
typedef struct {
    OddLaneRules rules;
    OddLaneSkill *skill;
    OddAgent agent;
    OddBattlefield *field;
    OddSetup setup;
    OddController *ais[ODD_N_SIDES];
    OddLaneMatch *match;
    GString *trace;
} Duel;

static void open_duel(Duel *duel, const void *data)
{
    g_autoptr(OddAgents) agents = odd_agents_default();
    duel->agent = *odd_agents_find(agents, "", "balanced", NULL);
    duel->rules = test_round_rules();
    duel->rules.money = 100;
    duel->rules.upgrades = (OddUpgrades){.stats[ODD_STAT_DAMAGE] = {1, 1, .prices = {100}}};
    duel->rules.units.types[0] =
        duel->rules.units.types[odd_units_find(&duel->rules.units, "tank")];
    duel->rules.units.n_types = 1;
    duel->skill = &duel->rules.levels[ODD_LEVEL_HARD];
    *duel->skill = (OddLaneSkill){.interval = 2, .horizon = 120, .income = 1};
    duel->trace = g_string_new(NULL);
}

static void close_duel(Duel *duel, const void *data)
{
    odd_controller_free(duel->ais[ODD_BLUE]);
    odd_lane_match_free(duel->match);
    odd_battlefield_free(duel->field);
    g_string_free(duel->trace, TRUE);
}

static void start(Duel *duel, guint64 seed)
{
    odd_controller_free(duel->ais[ODD_BLUE]);
    odd_lane_match_free(duel->match);
    odd_battlefield_free(duel->field);
    g_autoptr(OddLayout) layout = test_layout(2, 1000);
    for (guint i = 0; i < 2 * ODD_N_SIDES; i++) {
        test_add_post(layout, i / 2, i % 2, 100, "tank");
        test_add_post(layout, i / 2, i % 2, 250, NULL);
    }
    duel->field = odd_battlefield_new(layout, &duel->rules);
    duel->setup = test_setup(seed, ODD_MAP_LANES, "fuzzy:hard", "idle");
    duel->setup.trace = g_string_truncate(duel->trace, 0);
    duel->match = odd_lane_match_new(duel->field, &duel->setup);
    duel->ais[ODD_BLUE] = test_commander_new(&duel->setup, ODD_BLUE, &duel->agent);
}

/* In place of the persona's rules for that question. */
static void teach(Duel *duel, OddQuestion question, const char *text)
{
    OddRuleBase *base = &duel->agent.rules[question];
    base->n_rules = 1;
    g_assert_true(odd_fuzzy_rule_parse(&duel->agent.vocabulary, text, base->rules, NULL));
}

/* The last decision after so many more ticks. */
static const OddFuzzyDecision *after(Duel *duel, OddTick ticks)
{
    for (; ticks > 0; ticks--)
        test_lane_step(duel->match, duel->ais, NULL);
    return odd_fuzzy_last_decision(duel->ais[ODD_BLUE]);
}

static OddForce *force_of(const Duel *duel, guint lane, OddSide side)
{
    return &duel->match->battle->fronts[lane].forces[side];
}

static void test_saving(Duel *duel, const void *data)
{
    duel->rules.money = 20;
    duel->rules.upgrades.stats[ODD_STAT_HIT_POINTS] = (OddUpgrade){1, 0.001, .prices = {20}};
    start(duel, 1);
    const OddSpending *spent = &duel->match->scores[ODD_BLUE].spent;
    g_assert_null(after(duel, 0));
    g_assert_cmpint(after(duel, 20 * SECOND)->tick, ==, 0);
    g_assert_cmpint(spent->upgrades[ODD_STAT_DAMAGE], ==, 0);
    after(duel, 1);
    g_assert_cmpint(spent->upgrades[ODD_STAT_DAMAGE], ==, 100);
    g_assert_cmpint(spent->upgrades[ODD_STAT_HIT_POINTS], ==, 0);
}

static void test_interval(Duel *duel, const void *data)
{
    duel->rules.money = 1000;
    duel->skill->interval = 7;
    start(duel, 1);
    g_assert_cmpint(after(duel, 7 * SECOND)->tick, ==, 0);
    g_assert_cmpint(after(duel, 1)->tick, ==, 7 * SECOND);
}

static void test_news(Duel *duel, const void *data)
{
    duel->rules.money = 0;
    start(duel, 1);
    after(duel, 3 * SECOND);
    force_of(duel, 1, ODD_BLUE)->posts[0].health = 0;
    g_assert_cmpint(after(duel, 4 * SECOND)->tick, ==, 4 * SECOND);
}

static void test_income_or_army(Duel *duel, const void *data)
{
    duel->rules.upgrades.income = (OddUpgrade){1, 1, .prices = {100}};
    teach(duel, ODD_QUESTION_INCOME, "if defenders is full then priority is high");
    start(duel, 1);
    g_assert_cmpint(after(duel, 1)->chosen.kind, ==, ODD_BUY_INCOME);
    g_assert_false(after(duel, 0)->asked[ODD_QUESTION_LANE]);

    teach(duel, ODD_QUESTION_INCOME, "if defenders is full then priority is low");
    start(duel, 1);
    g_assert_cmpint(after(duel, 1)->chosen.kind, ==, ODD_BUY_UPGRADE);

    duel->rules.upgrades.stats[ODD_STAT_DAMAGE].levels = 0;
    start(duel, 1);
    g_assert_cmpint(after(duel, 1)->chosen.kind, ==, ODD_BUY_INCOME);
}

/* Of 1,200 hit points on the second lane 300 are left, and a repair costs 90. */
static void test_inputs(Duel *duel, const void *data)
{
    teach(duel, ODD_QUESTION_LANE, "if defenders is weak then priority is top");
    teach(duel, ODD_QUESTION_PURCHASE, "if purchase is repair then priority is top");
    start(duel, 1);
    force_of(duel, 1, ODD_BLUE)->posts[1].health = 100;
    const OddFuzzyDecision *decision = after(duel, 1);
    g_assert_cmpmem(&decision->chosen, sizeof(OddPurchase), (&(OddPurchase){ODD_BUY_REPAIR, 1, 1}),
                    sizeof(OddPurchase));
    const OddInference *answer = &decision->answers[ODD_QUESTION_PURCHASE];
    g_assert_cmpfloat(answer->values[ODD_INPUT_DEFENDERS], ==, 0.25);
    g_assert_cmpfloat(answer->values[ODD_INPUT_COST], ==, 22.5);
    g_assert_cmpfloat(answer->values[ODD_INPUT_MONEY], ==, 25);
    g_assert_cmpfloat(answer->values[ODD_INPUT_SITUATION], ==, -0.25);
    g_assert_cmpfloat(answer->strengths[0], ==, 1);
}

static void test_near_equals(Duel *duel, const void *data)
{
    int first_lane = 0;
    for (guint64 seed = 0; seed < SEEDS; seed++) {
        start(duel, seed);
        first_lane += after(duel, 1)->chosen.lane == 0;
    }
    g_assert_true(first_lane > 0 && first_lane < SEEDS);
}

static int count_blunders(Duel *duel, double mistakes)
{
    int blunders = 0;
    duel->skill->mistakes = mistakes;
    for (guint64 seed = 0; seed < SEEDS; seed++) {
        start(duel, seed);
        blunders += after(duel, 1)->chosen.which != ODD_STAT_DAMAGE;
    }
    return blunders;
}

static void test_mistakes(Duel *duel, const void *data)
{
    duel->rules.upgrades.stats[ODD_STAT_RANGE] = (OddUpgrade){1, 0.001, .prices = {100}};
    g_assert_cmpint(count_blunders(duel, 0), ==, 0);
    g_assert_cmpint(count_blunders(duel, 1), >, 0);
    g_assert_true(after(duel, 0)->mistake);
}

static void test_empty_shop(Duel *duel, const void *data)
{
    duel->rules.upgrades = (OddUpgrades){0};
    start(duel, 1);
    g_assert_null(after(duel, 3 * SECOND));
}

/* All that is on sale is a change to a unit that dies of one shot. */
static void test_no_harm(Duel *duel, const void *data)
{
    OddUnits *units = &duel->rules.units;
    duel->rules.upgrades = (OddUpgrades){0};
    units->types[units->n_types++] = units->types[0];
    units->types[1].stats[ODD_STAT_HIT_POINTS] = 1;
    start(duel, 1);
    g_assert_cmpint(after(duel, 1)->chosen.kind, ==, ODD_BUY_NOTHING);

    force_of(duel, 1, ODD_BLUE)->posts[1].health = 500;
    g_assert_cmpint(after(duel, 2 * SECOND)->chosen.kind, ==, ODD_BUY_REPAIR);
}

static void assert_traced(json_object *line, const char *pointer, const char *expected)
{
    json_object *value = NULL;
    json_pointer_get(line, pointer, &value);
    g_assert_cmpstr(json_object_get_string(value), ==, expected);
}

/* The set "high" is a triangle about 0.75. */
static void test_trace(Duel *duel, const void *data)
{
    teach(duel, ODD_QUESTION_PURCHASE, "if purchase is damage then priority is high");
    start(duel, 1);
    after(duel, 1);
    json_object *line = json_tokener_parse(duel->trace->str);
    assert_traced(line, "/chosen/buy", "damage");
    assert_traced(line, "/candidates/1/question", "lane");
    assert_traced(line, "/candidates/1/lane", "1");
    assert_traced(line, "/candidates/2/advantage", "1.0");
    assert_traced(line, "/candidates/2/score", "0.75");
    json_object_put(line);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Duel *duel, const void *data);
    } tests[] = {
        {"/lanes/fuzzy/saves-for-what-the-forecast-favours", test_saving},
        {"/lanes/fuzzy/decides-once-an-interval", test_interval},
        {"/lanes/fuzzy/thinks-again-when-a-building-falls", test_news},
        {"/lanes/fuzzy/its-rules-choose-between-income-and-army", test_income_or_army},
        {"/lanes/fuzzy/its-rules-choose-lane-and-purchase-from-the-inputs", test_inputs},
        {"/lanes/fuzzy/the-seed-chooses-among-equals", test_near_equals},
        {"/lanes/fuzzy/blunders-only-if-its-level-makes-mistakes", test_mistakes},
        {"/lanes/fuzzy/an-empty-shop-needs-no-decision", test_empty_shop},
        {"/lanes/fuzzy/keeps-its-money-when-nothing-helps", test_no_harm},
        {"/lanes/fuzzy/the-trace-gives-candidates-and-scores", test_trace},
    };
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Duel, NULL, open_duel, tests[i].run, close_duel);
    return g_test_run();
}
