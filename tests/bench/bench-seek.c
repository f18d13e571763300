/* How long a seek takes in a replay of 30 minutes, and how soon after opening it. */
#include "generator/lanes/generate.h"
#include "generator/town/generate.h"
#include "runtime/games/games.h"
#include "runtime/games/lanes.h"
#include "runtime/games/town.h"
#include "runtime/match/keyframes.h"
#include "runtime/match/match-file.h"
#include "shared/base/temporary.h"

#define MOST_MILLISECONDS 100

enum {
    SEEKS = 300,
    LENGTH = 30 * 60 * ODD_TICKS_PER_SECOND,
};

static double milliseconds_since(gint64 start)
{
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_MILLISECOND;
}

/* The longest match of the first few seeds. */
static void record(OddArena *arena, const char *player, const char *path)
{
    OddSetup setup = {0};
    odd_arena_seat(arena, &(OddLineUp){{player, player}}, ODD_ONLY_AIS, &setup, NULL);
    for (OddTick longest = 0; longest < LENGTH && ++setup.seed <= 3;) {
        g_autoptr(OddMatch) match = odd_match_new(arena, &setup, NULL);
        odd_match_record(match);
        while (!odd_match_is_over(match))
            odd_match_step(match, NULL);
        if (match->standing.tick > longest && odd_match_save_replay(match, path, NULL))
            longest = match->standing.tick;
    }
}

/* Takes the arena. */
static bool measure(const char *name, OddArena *arena, const char *player)
{
    g_autofree char *folder = odd_temporary_folder_new(NULL);
    g_autofree char *path = g_build_filename(folder, "a" ODD_REPLAY_ENDING, NULL);
    record(arena, player, path);
    odd_arena_unref(arena);

    g_autoptr(OddMatch) match =
        odd_match_open_replay(path, &(OddOpening){odd_games, .is_real_time = true}, NULL);
    odd_temporary_remove(folder);
    OddTick length = match->replay->ticks;
    gint64 start = g_get_monotonic_time();
    g_autoptr(OddKeyframes) keyframes = odd_keyframes_new(match);
    while (odd_keyframes_reach(keyframes) < length - length / 100)
        g_usleep(1000);
    double ready = milliseconds_since(start), slowest = 0, sum = 0;

    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < SEEKS; i++) {
        OddTick tick = g_rand_int_range(random, 0, length);
        start = g_get_monotonic_time();
        odd_keyframes_approach(keyframes, match, tick);
        while (match->standing.tick < tick)
            odd_match_step(match, NULL);
        slowest = MAX(slowest, milliseconds_since(start));
        sum += milliseconds_since(start);
    }
    g_print(
        "%-12s %-14s %4.1f minutes: keyframes after %5.0f ms, mean %5.2f ms, slowest %5.1f ms\n",
        name, player, length * ODD_TICK_SECONDS / 60, ready, sum / SEEKS, slowest);
    return slowest < MOST_MILLISECONDS;
}

static OddArena *town_arena(int quarters)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = quarters;
    g_autoptr(OddTown) town = odd_town_generate(7001, &options, NULL, NULL);
    return odd_town_game_arena(town, NULL, NULL, NULL);
}

int main(void)
{
    OddLaneOptions options = odd_lane_options_default();
    OddTmx *map = odd_lane_map_generate(7001, &options, NULL);
    bool met =
        measure("lanes", odd_lane_game_arena(map, "lanes", NULL, NULL, NULL), "minimax:hard");
    met &= measure("12 quarters", town_arena(12), "planner:brutal");
    met &= measure("30 quarters", town_arena(30), "planner:normal");
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
