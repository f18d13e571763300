/* How much faster than real time fuzzy:hard plays itself, on default maps. */
#include "generator/lanes/generate.h"
#include "runtime/lanes/match.h"
#include "shared/rules/agent.h"

#include <time.h>

#define MAPS 10
#define LEAST_SPEED 3000

/* Game time over processor time. */
static double speed_on(guint64 seed, const OddLaneRules *rules, OddLanePlayer player)
{
    OddLaneOptions options = odd_lane_options_default();
    g_autoptr(OddLayout) layout = odd_layout_generate(seed, &options, NULL);
    clock_t start = clock();
    g_autoptr(OddBattlefield) field = odd_battlefield_new(layout, rules);
    g_autoptr(OddLaneMatch) match =
        odd_lane_match_new(field, &(OddLaneSetup){seed, {player, player}});
    while (match->battle->outcome.end == ODD_END_NOT_YET)
        odd_lane_match_step(match, NULL);
    double taken = (double)(clock() - start) / CLOCKS_PER_SEC;
    double played = match->battle->tick * ODD_TICK_SECONDS;
    g_print("map %2" G_GUINT64_FORMAT ": %4.0f s in %.3f s, %.0f times real time\n", seed, played,
            taken, played / taken);
    return played / taken;
}

int main(void)
{
    OddLaneRules rules = odd_lane_rules_default();
    g_autoptr(OddAgents) agents = odd_agents_default();
    OddLanePlayer player = {ODD_LANE_FUZZY, ODD_LEVEL_HARD,
                            odd_agents_find(agents, ODD_DEFAULT_PERSONA)};
    double slowest = INFINITY;
    for (guint64 seed = 1; seed <= MAPS; seed++)
        slowest = fmin(slowest, speed_on(seed, &rules, player));
    g_print("slowest: %.0f times real time; the target is %d\n", slowest, LEAST_SPEED);
    return slowest >= LEAST_SPEED ? EXIT_SUCCESS : EXIT_FAILURE;
}
