/* What the shipped numbers promise, in the real game. */
#include "generator/lanes/generate.h"
#include "runtime/lanes/match.h"
#include "shared/rules/agent.h"
#include "tests/support/battles.h"
#include "tests/support/environment.h"

#define DUEL_SECONDS 480
#define MOST_MATCHES 20

/* The side whose units destroy the other's factory, if nobody buys anything. */
static OddSide duel(const OddLaneRules *rules, guint blue, guint yellow)
{
    g_autoptr(OddLayout) layout = test_layout(1, 1600);
    test_add_post(layout, 0, ODD_BLUE, 240, rules->units.types[blue].id);
    test_add_post(layout, 0, ODD_YELLOW, 240, rules->units.types[yellow].id);
    g_autoptr(OddBattlefield) field = odd_battlefield_new(layout, rules);
    g_autofree OddBattle *battle = odd_battle_new(field);
    while (battle->tick < odd_ticks(DUEL_SECONDS)) {
        odd_battle_step(battle, NULL, NULL);
        for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
            if (battle->fronts[0].forces[side].posts[0].health == 0)
                return odd_side_other(side);
    }
    return ODD_NO_SIDE;
}

static void test_counters(void)
{
    static const char *const beats[][3] = {
        {"helicopter", "tank", "artillery"}, {"tank", "flak", "buggy"},
        {"flak", "helicopter", "buggy"},     {"buggy", "helicopter", "artillery"},
        {"artillery", "tank", "flak"},
    };
    OddLaneRules rules = odd_lane_rules_default();
    g_assert_cmpuint(rules.units.n_types, ==, G_N_ELEMENTS(beats));
    for (guint i = 0; i < G_N_ELEMENTS(beats); i++)
        for (int k = 1; k < 3; k++)
            if (duel(&rules, odd_units_find(&rules.units, beats[i][0]),
                     odd_units_find(&rules.units, beats[i][k])) != ODD_BLUE)
                g_test_fail_printf("%s should beat %s", beats[i][0], beats[i][k]);
}

/* Sets a bit for each stat that is raised, and above those for each unit that is changed to. */
static void note_purchases(const OddLaneMatch *match, guint64 *bought)
{
    ODD_EACH (const OddBattleEvent, event, match->events) {
        if (event->purchase.kind == ODD_BUY_UPGRADE)
            *bought |= (guint64)1 << event->purchase.which;
        else if (event->purchase.kind == ODD_BUY_UNIT)
            *bought |= (guint64)1 << (ODD_N_STATS + event->purchase.which);
    }
}

/* The balanced persona has no likings, so it buys only what the forecast finds worth its price. */
static void test_all_is_bought(void)
{
    OddLaneRules rules = odd_lane_rules_default();
    g_autoptr(OddAgents) agents = odd_agents_default();
    OddLaneOptions options = odd_lane_options_default();
    g_autoptr(OddLayout) layout = odd_layout_generate(1, &options, NULL);
    g_autoptr(OddBattlefield) field = odd_battlefield_new(layout, &rules);
    const OddAgent *agent = odd_agents_find(agents, "", "balanced", NULL);
    guint64 bought = 0, all = ((guint64)1 << (ODD_N_STATS + rules.units.n_types)) - 1;
    for (guint64 seed = 0; seed < MOST_MATCHES && bought != all; seed++) {
        OddSetup setup = test_setup(seed, ODD_MAP_LANES, "fuzzy:hard", "fuzzy:hard");
        g_autoptr(OddLaneMatch) match = odd_lane_match_new(field, &setup);
        g_autoptr(OddController) blue = test_commander_new(&setup, ODD_BLUE, agent);
        g_autoptr(OddController) yellow = test_commander_new(&setup, ODD_YELLOW, agent);
        while (match->battle->outcome.end == ODD_END_NOT_YET) {
            test_lane_step(match, (OddController *[]){blue, yellow}, NULL);
            note_purchases(match, &bought);
        }
    }
    g_assert_cmphex(bought, ==, all);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lanes/balance/each-unit-beats-two-and-loses-to-two", test_counters);
    g_test_add_func("/lanes/balance/every-upgrade-and-unit-gets-bought", test_all_is_bought);
    return g_test_run();
}
