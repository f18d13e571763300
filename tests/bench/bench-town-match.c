/* Plays default towns, planner against planner, and compares the game's time with the processor
 * time of all threads together. */
#include "generator/town/generate.h"
#include "runtime/games/town.h"
#include "tests/support/seats.h"

#include <time.h>

enum {
    N_TOWNS = 10,
    LEAST_SPEED = 300,
};

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

/* Returns how many times faster than real time it ran, opening the arena included. */
static double play(guint64 seed)
{
    OddTownOptions options = odd_town_options_default();
    g_autoptr(GError) error = NULL;
    g_autoptr(OddTown) town = odd_town_generate(seed, &options, NULL, &error);

    OddSetup setup = test_setup(seed, ODD_MAP_TOWN, "planner", "planner");
    double start = cpu_seconds();
    g_autoptr(OddArena) arena = town ? odd_town_game_arena(town, NULL, NULL, &error) : NULL;
    OddMatch *match = arena ? odd_match_new(arena, &setup, &error) : NULL;
    if (!match)
        g_error("%s", error->message);
    while (!odd_match_is_over(match))
        odd_match_step(match, NULL);
    double played = match->standing.tick * ODD_TICK_SECONDS;
    odd_match_free(match);
    double spent = cpu_seconds() - start;

    g_print("town %2d: %7.1f s played in %6.3f s of CPU, %6.0f times real time\n", (int)seed,
            played, spent, played / spent);
    return played / spent;
}

int main(void)
{
    double slowest = INFINITY;
    for (guint64 seed = 1; seed <= N_TOWNS; seed++) {
        double speed = play(seed);
        slowest = MIN(slowest, speed);
    }
    bool met = slowest >= LEAST_SPEED;
    g_print("slowest %.0f times real time, at least %d: %s\n", slowest, LEAST_SPEED,
            met ? "met" : "MISSED");
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
