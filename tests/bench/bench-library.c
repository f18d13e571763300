/* Ticks a second through the public library, on one core, with an observation after each step. The
 * caller plays blue with random legal actions, against `random`. */
#include <glib.h>
#include <oddtown-match.h>
#include <stdlib.h>
#include <time.h>

#define SECONDS 3.0

enum {
    N_MATCHES = 16,
    N_MAPS = 3,
    FIRST_MAP = 7001,
    TICKS_A_CHOICE = 60,
};

static double processor_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static int32_t any_legal(const bool *legal, size_t count, GRand *random)
{
    int32_t action = g_rand_int_range(random, 0, (gint32)count);
    while (!legal[action])
        action--;
    return action;
}

static double measure(const OddtownArena *arena, int32_t ticks)
{
    OddtownMatchOptions match;
    oddtown_match_options_init(&match, sizeof match);
    match.players[ODDTOWN_YELLOW] = "random";
    OddtownBatchOptions options;
    oddtown_batch_options_init(&options, sizeof options);
    options.match = &match;
    options.arena = arena;
    options.ticks = ticks;
    OddtownBatch *batch = oddtown_batch_new(N_MATCHES, &options, NULL);
    const OddtownBatchInfo *info = oddtown_batch_info(batch);

    int32_t actions[N_MATCHES];
    float rewards[N_MATCHES], outcomes[N_MATCHES];
    bool terminated[N_MATCHES], truncated[N_MATCHES];
    g_autofree float *features = g_new(float, N_MATCHES * info->n_features);
    g_autofree bool *legal = g_new(bool, N_MATCHES * info->n_actions);
    OddtownBatchArrays arrays = {actions, NULL,     features,   legal,
                                 rewards, outcomes, terminated, truncated};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    oddtown_batch_reset(batch, 1, &arrays, NULL);

    double start = processor_seconds(), played = 0;
    while (processor_seconds() - start < SECONDS) {
        for (int tick = 0; tick < TICKS_A_CHOICE; tick += ticks) {
            for (size_t i = 0; i < N_MATCHES; i++) {
                actions[i] =
                    tick ? 0 : any_legal(legal + i * info->n_actions, info->n_actions, random);
                played += terminated[i] ? 0 : ticks;
            }
            if (!oddtown_batch_step(batch, &arrays, NULL))
                abort();
        }
    }
    oddtown_batch_free(batch);
    return played / (processor_seconds() - start);
}

static OddtownArena *new_arena(bool is_town, uint64_t seed)
{
    OddtownTown *town = is_town ? oddtown_town_generate(seed, NULL, NULL) : NULL;
    OddtownLaneMap *map = is_town ? NULL : oddtown_lane_map_generate(seed, NULL, NULL);
    OddtownArena *arena = is_town ? oddtown_arena_from_town(town, NULL, NULL)
                                  : oddtown_arena_from_lane_map(map, NULL, NULL);
    oddtown_town_free(town);
    oddtown_lane_map_free(map);
    return arena;
}

int main(void)
{
    g_print("game   map  ticks a second, observed at each tick  at every 15th\n");
    for (int is_town = 0; is_town < 2; is_town++) {
        for (int seed = FIRST_MAP; seed < FIRST_MAP + N_MAPS; seed++) {
            OddtownArena *arena = new_arena(is_town, seed);
            g_print("%-5s %d %38.0f %14.0f\n", is_town ? "town" : "lanes", seed, measure(arena, 1),
                    measure(arena, 15));
            oddtown_arena_free(arena);
        }
    }
    return 0;
}
