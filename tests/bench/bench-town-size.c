/* What a minute of a match costs in towns of several sizes, without loading. The towns take turns,
 * so that a busy spell of the machine slows them all. */
#include "generator/town/generate.h"
#include "runtime/games/town.h"
#include "tests/bench/times.h"
#include "tests/support/seats.h"

enum {
    N_TURNS = 15,
    TURN_SECONDS = 4,
    MOST_GROWTH = 2, /* of a quarter's cost, between the last two sizes */
};

static const int sizes[] = {60, 600, 4096};

static OddMatch *begin(int quarters)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = quarters;
    g_autoptr(GError) error = NULL;
    g_autoptr(OddTown) town = odd_town_generate(1, &options, NULL, &error);
    g_autoptr(OddArena) arena = town ? odd_town_game_arena(town, NULL, NULL, &error) : NULL;
    OddSetup setup = test_setup(1, ODD_MAP_TOWN, "planner", "planner");
    OddMatch *match = arena ? odd_match_new(arena, &setup, &error) : NULL;
    if (!match)
        g_error("%s", error->message);
    return match;
}

int main(void)
{
    enum {
        N_SIZES = G_N_ELEMENTS(sizes)
    };
    OddMatch *matches[N_SIZES];
    double spent[N_SIZES] = {0};
    for (int i = 0; i < N_SIZES; i++)
        matches[i] = begin(sizes[i]);
    for (int turn = 0; turn < N_TURNS; turn++) {
        for (int i = 0; i < N_SIZES; i++) {
            clock_t start = clock();
            for (OddTick tick = 0; tick < odd_ticks(TURN_SECONDS); tick++)
                odd_match_step(matches[i], NULL);
            spent[i] += milliseconds_since(start);
        }
    }
    for (int i = 0; i < N_SIZES; i++) {
        g_print("%4d quarters: %6.0f ms a minute, %.2f ms for each\n", sizes[i], spent[i],
                spent[i] / sizes[i]);
        odd_match_free(matches[i]);
    }
    double growth =
        spent[N_SIZES - 1] / sizes[N_SIZES - 1] / (spent[N_SIZES - 2] / sizes[N_SIZES - 2]);
    g_print("a quarter of the largest costs %.2f times as much, at most %d: %s\n", growth,
            MOST_GROWTH, growth <= MOST_GROWTH ? "met" : "MISSED");
    return growth <= MOST_GROWTH ? EXIT_SUCCESS : EXIT_FAILURE;
}
