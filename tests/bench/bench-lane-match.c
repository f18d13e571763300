/* How much faster than real time fuzzy:hard plays itself, on default maps. */
#include "generator/lanes/generate.h"
#include "runtime/games/lanes.h"
#include "tests/support/seats.h"

#include <time.h>

#define MAPS 10
#define LEAST_SPEED 3000

/* Game time over processor time. */
static double speed_on(guint64 seed)
{
    OddLaneOptions options = odd_lane_options_default();
    g_autoptr(OddArena) arena =
        odd_lane_game_arena(odd_lane_map_generate(seed, &options, NULL), "lanes", NULL, NULL, NULL);
    OddSetup setup = test_setup(seed, ODD_MAP_LANES, "fuzzy:hard", "fuzzy:hard");
    clock_t start = clock();
    g_autoptr(OddMatch) match = odd_match_new(arena, &setup, NULL);
    while (!odd_match_is_over(match))
        odd_match_step(match, NULL);
    double taken = (double)(clock() - start) / CLOCKS_PER_SEC;
    double played = match->standing.tick * ODD_TICK_SECONDS;
    g_print("map %2" G_GUINT64_FORMAT ": %4.0f s in %.3f s, %.0f times real time\n", seed, played,
            taken, played / taken);
    return played / taken;
}

int main(void)
{
    double slowest = INFINITY;
    for (guint64 seed = 1; seed <= MAPS; seed++)
        slowest = fmin(slowest, speed_on(seed));
    g_print("slowest: %.0f times real time; the target is %d\n", slowest, LEAST_SPEED);
    return slowest >= LEAST_SPEED ? EXIT_SUCCESS : EXIT_FAILURE;
}
