/* Matches and batches through the public library. */
#include "tests/library/public.h"

#include <oddtown-match.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddtownArena, oddtown_arena_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddtownMatch, oddtown_match_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddtownBatch, oddtown_batch_free)

enum {
    N = 3,
    ROOM = 512, /* for one agent's features or actions */
};

static OddtownArena *new_lanes(uint64_t seed, void *data, OddtownError **error)
{
    OddtownLaneMapOptions options;
    oddtown_lane_map_options_init(&options, sizeof options);
    options.lanes = data ? (int32_t)seed : 2;
    g_autoptr(OddtownLaneMap) map = oddtown_lane_map_generate(seed, &options, error);
    return map ? oddtown_arena_from_lane_map(map, NULL, error) : NULL;
}

static OddtownArena *new_town(void)
{
    g_autoptr(OddtownTown) town = oddtown_town_generate(4, NULL, NULL);
    return oddtown_arena_from_town(town, NULL, NULL);
}

static OddtownMatchOptions options_for(const char *blue, const char *yellow)
{
    OddtownMatchOptions options;
    oddtown_match_options_init(&options, sizeof options);
    options.players[ODDTOWN_BLUE] = blue;
    options.players[ODDTOWN_YELLOW] = yellow;
    return options;
}

static void assert_refused(bool ok, OddtownError **error, const char *words)
{
    g_assert_false(ok);
    assert_error(error, ODDTOWN_ERROR_ARGUMENT, words);
}

static void plays_as_the_simulator(void)
{
    test_use_program(ODDTOWN_SIM);
    g_autoptr(OddtownTown) town = oddtown_town_generate(4, NULL, NULL);
    g_autofree char *path = test_path("t.town.json"), *replay = test_path("r.oddreplay");
    g_assert_true(oddtown_town_save(town, path, NULL));
    g_autoptr(OddtownArena) arena = oddtown_arena_open(path, NULL, NULL, NULL);
    OddtownMatchOptions options = options_for("planner:hard", "greedy");
    options.max_ticks = 30 * ODDTOWN_TICKS_PER_SECOND;
    g_autoptr(OddtownMatch) match = oddtown_match_start(arena, 7, &options, NULL);
    g_assert_false(oddtown_match_step(match, INT32_MAX));
    g_assert_true(oddtown_match_info(match)->is_stopped);
    program_prints(
        "t.town.json --blue planner:hard --yellow greedy --seeds 7..7 --max-seconds 30 --json",
        oddtown_match_result(match));
    g_assert_true(oddtown_match_save_replay(match, replay, NULL));
    program_prints("--replay r.oddreplay --json", oddtown_match_result(match));
}

static void orders_are_obeyed(void)
{
    g_autoptr(OddtownArena) arena = new_lanes(1, NULL, NULL);
    g_autoptr(OddtownMatch) by_text = oddtown_match_start(arena, 1, NULL, NULL);
    g_autoptr(OddtownMatch) by_index = oddtown_match_copy(by_text);
    assert_contains(oddtown_match_describe(by_text, ODDTOWN_BLUE), "\"game\": \"lanes\"");
    assert_contains(oddtown_match_observe(by_text, ODDTOWN_BLUE),
                    "\"legal\": [{\"buy\": \"income\"");
    g_assert_true(
        oddtown_match_answer(by_text, ODDTOWN_BLUE, "{\"orders\": [{\"buy\": \"income\"}]}", NULL));
    g_assert_true(oddtown_match_act(by_index, ODDTOWN_BLUE, 1, NULL));
    oddtown_match_step(by_text, 3000);
    oddtown_match_step(by_index, 3000);
    assert_contains(oddtown_match_observe(by_text, ODDTOWN_BLUE), "\"income_level\": 1}");
    g_assert_cmphex(oddtown_match_hash(by_text), ==, oddtown_match_hash(by_index));
}

/* An action that is legal changes the match, and any other does not. */
static void assert_mask_is_true(OddtownMatch *match)
{
    float features[ROOM];
    bool legal[ROOM];
    g_assert_true(oddtown_match_encode(match, ODDTOWN_BLUE, features, legal, NULL));
    g_autoptr(OddtownMatch) plain = oddtown_match_copy(match);
    oddtown_match_step(plain, 1);
    for (int32_t action = 1; action < (int32_t)oddtown_match_info(match)->n_actions; action++) {
        g_autoptr(OddtownMatch) copy = oddtown_match_copy(match);
        oddtown_match_act(copy, ODDTOWN_BLUE, action, NULL);
        oddtown_match_step(copy, 1);
        g_assert_cmpint(oddtown_match_hash(copy) != oddtown_match_hash(plain), ==, legal[action]);
    }
}

static void masks_are_true(void)
{
    g_autoptr(OddtownArena) lanes = new_lanes(1, NULL, NULL);
    g_autoptr(OddtownMatch) match = oddtown_match_start(lanes, 1, NULL, NULL);
    do
        assert_mask_is_true(match);
    while (oddtown_match_step(match, 2000));
}

static void saves_hold_the_stick(void)
{
    g_autoptr(OddtownArena) arena = new_town();
    g_autoptr(OddtownMatch) match = oddtown_match_start(arena, 1, NULL, NULL);
    g_assert_true(oddtown_match_steer(match, ODDTOWN_BLUE,
                                      &(OddtownSteering){1, .turn = 30, .fire = 1}, NULL));
    oddtown_match_step(match, 100);
    g_autoptr(OddtownMatch) copy = oddtown_match_copy(match);
    g_autofree char *path = test_path("s.oddsave");
    g_assert_true(oddtown_match_save(copy, path, NULL));
    g_autoptr(OddtownMatch) loaded = oddtown_match_load(path, NULL, NULL);
    oddtown_match_step(match, 500);
    oddtown_match_step(loaded, 500);
    g_assert_cmphex(oddtown_match_hash(loaded), ==, oddtown_match_hash(match));
    g_assert_true(g_regex_match_simple("\"blue\": {[^}]*\"shots\": [1-9]\\d",
                                       oddtown_match_result(match), 0, 0));
}

static void mistakes_are_named(void)
{
    g_autoptr(OddtownArena) arena = new_lanes(1, NULL, NULL);
    OddtownError *error = NULL;
    OddtownMatchOptions options = options_for("bot:sh", NULL);
    assert_refused(oddtown_match_start(arena, 1, &options, &error), &error,
                   "“bot:sh” is not an AI");
    options = options_for(NULL, NULL);
    options.record = false;
    g_autoptr(OddtownMatch) match = oddtown_match_start(arena, 1, &options, NULL);
    assert_refused(oddtown_match_act(match, ODDTOWN_YELLOW, 0, &error), &error, "not by “caller”");
    assert_refused(oddtown_match_act(match, ODDTOWN_RED, 0, &error), &error, "no side 2");
    assert_refused(oddtown_match_act(match, ODDTOWN_BLUE, -1, &error), &error, "action -1");
    g_assert_false(oddtown_match_answer(match, ODDTOWN_BLUE, "[", &error));
    assert_error(&error, ODDTOWN_ERROR_INVALID, "answer");
    assert_refused(oddtown_match_steer(match, ODDTOWN_BLUE, &(OddtownSteering){0}, &error), &error,
                   "nothing to steer");
    assert_refused(oddtown_match_save(match, "s.oddsave", &error), &error, "without “record”");
    g_assert_null(oddtown_match_observe(match, ODDTOWN_NO_SIDE));

    OddtownBatchOptions batch;
    oddtown_batch_options_init(&batch, sizeof batch);
    assert_refused(oddtown_batch_new(N, &batch, &error), &error, "either an arena or");
    batch.new_arena = new_lanes;
    batch.data = &batch;
    assert_refused(oddtown_batch_new(0, &batch, &error), &error, "from 1 to");
    assert_refused(oddtown_batch_new(N, &batch, &error), &error,
                   "same number of quarters or of lanes");
}

/* Both sides are the caller's: blue buys two upgrades in turn, and yellow nothing. */
static void batch_equals_single_matches(void)
{
    OddtownMatchOptions players = options_for("caller", "caller");
    OddtownBatchOptions options;
    oddtown_batch_options_init(&options, sizeof options);
    options = (OddtownBatchOptions){options.struct_size, &players,     .new_arena = new_lanes,
                                    .shaping = 1,        .ticks = 600, .threads = 2};
    g_autoptr(OddtownBatch) batch = oddtown_batch_new(N, &options, NULL);
    const OddtownBatchInfo *info = oddtown_batch_info(batch);
    g_assert_cmpuint(info->n_agents, ==, 2 * N);
    int32_t actions[2 * N] = {0};
    float features[2 * N * ROOM], rewards[2 * N], outcomes[2 * N], own_features[ROOM];
    bool legal[2 * N * ROOM], terminated[2 * N], truncated[2 * N], own_legal[ROOM];
    OddtownBatchArrays arrays = {actions, NULL,     features,   legal,
                                 rewards, outcomes, terminated, truncated};
    g_assert_true(oddtown_batch_reset(batch, 10, &arrays, NULL));

    const size_t blue = 2; /* of the second match */
    g_autoptr(OddtownArena) arena = new_lanes(11, NULL, NULL);
    g_autoptr(OddtownMatch) match = oddtown_match_start(arena, 11, &players, NULL);
    double sum = 0;
    for (int32_t step = 0; !terminated[blue]; step++) {
        actions[blue] = 2 + step % 2;
        g_assert_true(oddtown_batch_step(batch, &arrays, NULL));
        oddtown_match_act(match, ODDTOWN_BLUE, actions[blue], NULL);
        oddtown_match_step(match, options.ticks);
        oddtown_match_encode(match, ODDTOWN_YELLOW, own_features, own_legal, NULL);
        g_assert_cmpmem(own_features, info->n_features * sizeof(float),
                        features + (blue + 1) * info->n_features, info->n_features * sizeof(float));
        g_assert_cmpmem(own_legal, info->n_actions, legal + (blue + 1) * info->n_actions,
                        info->n_actions);
        g_assert_cmpfloat(rewards[blue], ==, -rewards[blue + 1]);
        sum += rewards[blue];
    }
    const OddtownMatchInfo *end = oddtown_match_info(match);
    g_assert_cmpint(end->winner, ==, ODDTOWN_BLUE);
    g_assert_cmpfloat(outcomes[blue], ==, 1);
    g_assert_cmpfloat_with_epsilon(sum, 1 + (end->scores[0] - end->scores[1]) / 100, 1e-4);

    g_assert_true(oddtown_batch_step(batch, &arrays, NULL));
    const OddtownMatchInfo *next = oddtown_match_info(oddtown_batch_match(batch, 1));
    g_assert_true(next->tick == 0 && next->seed == 11 + N && !terminated[blue] &&
                  rewards[blue] == 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/library/match/plays-as-the-simulator", plays_as_the_simulator);
    g_test_add_func("/library/match/orders-are-obeyed-once", orders_are_obeyed);
    g_test_add_func("/library/match/masks-are-true", masks_are_true);
    g_test_add_func("/library/match/saves-hold-the-stick", saves_hold_the_stick);
    g_test_add_func("/library/match/mistakes-are-named", mistakes_are_named);
    g_test_add_func("/library/batch/equals-single-matches", batch_equals_single_matches);
    return g_test_run();
}
