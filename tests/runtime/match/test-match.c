#include "generator/lanes/generate.h"
#include "runtime/games/games.h"
#include "runtime/games/lanes.h"
#include "runtime/games/town.h"
#include "runtime/match/batch.h"
#include "runtime/match/command-log.h"
#include "runtime/match/keyframes.h"
#include "runtime/match/match-file.h"
#include "shared/balance/tally.h"
#include "tests/support/environment.h"
#include "tests/support/seats.h"
#include "tests/support/towns.h"

#include <stdio.h>

enum {
    N_TICKS = 250, /* four seconds and ten ticks */
};

/* A name that no file in a pack could have. */
#define AWKWARD_NAME "../Ring"

static OddArena *ring_arena(const char *rules)
{
    g_autoptr(OddTown) town = test_ring(4, 100);
    g_free(town->name);
    town->name = g_strdup(AWKWARD_NAME);
    g_autoptr(GError) error = NULL;
    OddArena *arena = odd_town_game_arena(town, rules, NULL, &error);
    g_assert_no_error(error);
    return arena;
}

/* A folder whose town-rules.xml is the embedded one with one change. */
static char *changed_rules(const char *from, const char *to)
{
    g_autoptr(OddRuleSet) set = odd_rule_set_open(NULL, NULL, NULL, NULL);
    gsize size;
    const char *data = g_bytes_get_data(odd_rule_set_file(set, "town-rules.xml")->text, &size);
    g_autoptr(GString) text = g_string_new_len(data, (gssize)size);
    g_assert_cmpuint(g_string_replace(text, from, to, 1), ==, 1);
    g_autofree char *path = test_write("rules/town-rules.xml", text->str);
    return g_path_get_dirname(path);
}

/* Uses every member of a command, with both signs. */
static OddCommand scripted(OddTick tick)
{
    return (OddCommand){
        .forward = (gint8)(tick < 30 ? 0 : ODD_FULL_STICK),
        .right = (gint8)(tick < 200 ? 0 : -40),
        .turn = (gint16)(tick / 20 % 2 ? 300 : -300),
        .buttons = tick % 50 < 5 ? ODD_BUTTON_FIRE : ODD_BUTTON_RUN,
        .change_gun = (gint8)(tick == 90 ? -1 : 0),
    };
}

/* Plays a person against `greedy` from a start finer than a replay holds, and saves it at the end
 * and once on the way. `hashes`, which may be NULL, gains the hash after each number of ticks. */
static char *record(OddArena *arena, OddTick ticks, guint64 *hashes)
{
    OddSetup setup = test_setup(G_MAXUINT64, ODD_MAP_TOWN, ODD_HUMAN, "greedy");
    setup.start = (OddStart){2, {20.123456789, 10}, 90.004};
    g_autoptr(GError) error = NULL;
    g_autoptr(OddMatch) match = odd_match_new(arena, &setup, &error);
    g_assert_no_error(error);
    odd_match_record(match);
    char *path = test_path("match" ODD_REPLAY_ENDING);
    for (OddTick tick = 0; tick <= ticks; tick++) {
        if (hashes)
            hashes[tick] = odd_match_hash(match);
        if (tick == ticks || tick == ticks / 2)
            odd_match_save_replay(match, path, &error);
        g_assert_no_error(error);
        odd_match_step(match, (OddIntent[ODD_MAX_SEATS]){{scripted(tick)}, {scripted(tick)}});
    }
    return path;
}

static OddMatch *open_replay(const char *path)
{
    g_autoptr(GError) error = NULL;
    OddMatch *replayed = odd_match_open_replay(path, &(OddOpening){odd_games}, &error);
    g_assert_no_error(error);
    return replayed;
}

static void assert_refused(const char *path, OddErrorCode code, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OddMatch) replayed = odd_match_open_replay(path, &(OddOpening){odd_games}, &error);
    g_assert_null(replayed);
    g_assert_error(error, ODD_ERROR, (int)code);
    assert_contains(error->message, path);
    assert_contains(error->message, cause);
}

/* Records a match and unpacks it, with the first match of `pattern` replaced in one entry. */
static char *tampered(const char *entry, const char *pattern, const char *replacement)
{
    g_autoptr(OddArena) arena = ring_arena(NULL);
    g_autofree char *path = record(arena, N_TICKS, NULL);
    g_autofree char *zip = test_path("match" ODD_PACK_ENDING);
    g_assert_cmpint(rename(path, zip), ==, 0);
    g_autoptr(OddPack) pack = odd_pack_open(zip, NULL, NULL);
    char *folder = test_path("unpacked");
    g_assert_true(odd_pack_unpack(pack, folder, true, NULL));

    g_autofree char *file = g_build_filename(folder, entry, NULL);
    g_autofree char *text = test_read(file);
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) found = NULL;
    g_assert_true(g_regex_match(regex, text, 0, &found));
    int from;
    int to;
    g_match_info_fetch_pos(found, 0, &from, &to);
    g_autofree char *changed = g_strdup_printf("%.*s%s%s", from, text, replacement, text + to);
    g_assert_true(g_file_set_contents(file, changed, -1, NULL));
    return folder;
}

static void test_player_names(void)
{
    static const char *const names[][2] = {
        {"planner", "planner:normal"},
        {"planner:very-easy", "planner:very-easy"},
        {"greedy", "greedy"},
        {"random", "random"},
        {"idle", "idle"},
        {"human", "human"},
        {"", NULL},
        {"fuzzy", NULL},
        {"planner:", NULL},
        {"planner:hard:balanced", "planner:hard"},
        {"planner:hard:nobody", NULL},
        {"bot:sh", NULL},
        {"greedy:hard", NULL},
    };
    g_autoptr(OddArena) arena = ring_arena(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(GError) error = NULL;
        OddPlayer player;
        bool ok = odd_arena_player(arena, "--blue", names[i][0], ODD_ALSO_HUMAN, &player, &error);
        g_assert_cmpstr(ok ? odd_player_name(&player) : NULL, ==, names[i][1]);
        if (names[i][1])
            continue;
        g_assert_error(error, ODD_ERROR, ODD_ERROR_USAGE);
        assert_contains(error->message, "--blue");
    }
}

static void test_bad_start(void)
{
    static const OddStart starts[] = {{9, {50, 10}}, {1, {50, 2}}}; /* no quarter; in a building */
    g_autoptr(OddArena) arena = ring_arena(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(starts); i++) {
        g_autoptr(GError) error = NULL;
        OddSetup setup = test_setup(1, ODD_MAP_TOWN, "idle", "idle");
        setup.start = starts[i];
        g_assert_null(odd_match_new(arena, &setup, &error));
        g_assert_error(error, ODD_ERROR, ODD_ERROR_USAGE);
        assert_contains(error->message, "--start");
    }
}

static void test_given_commands(void)
{
    OddLaneOptions options = odd_lane_options_default();
    g_autoptr(OddArena) arena =
        odd_lane_game_arena(odd_lane_map_generate(1, &options, NULL), "lanes", NULL, NULL, NULL);
    OddSetup setup = test_setup(0, ODD_MAP_LANES, ODD_HUMAN, "idle");
    g_autoptr(OddMatch) match = odd_match_new(arena, &setup, NULL);
    OddCommand command = {.buy = {ODD_BUY_INCOME}};
    odd_match_step(match, (OddIntent[ODD_MAX_SEATS]){{command}, {command}});
    const OddCamp *camps = odd_lane_game_match(match)->battle->camps;
    g_assert_cmpint(camps[ODD_BLUE].income_level, ==, 1);
    g_assert_cmpint(camps[ODD_YELLOW].income_level, ==, 0);
}

static void test_commands_as_runs(void)
{
    static const char text[] = "{\n\"forward\": [1, 0, 2, -128],\n\"turn\": [1, -32768, 1, 32767],"
                               "\n\"buttons\": [3, 0, 1, 255]}";
    const OddCommand commands[] = {
        {.turn = G_MININT16},
        {.forward = -128, .turn = G_MAXINT16},
        {.forward = -128},
        {.buttons = 255},
        {0},
    };
    const OddTick ticks = G_N_ELEMENTS(commands);
    g_autoptr(OddReplay) replay = odd_replay_new();
    for (OddTick tick = 0; tick < ticks; tick++)
        odd_track_add_intent(&replay->tracks[ODD_BLUE], tick, &(OddIntent){commands[tick]});
    g_autoptr(GString) out = g_string_new(NULL);
    odd_command_log_write(out, &replay->tracks[ODD_BLUE], ticks, 0);
    g_assert_cmpstr(out->str, ==, text);

    g_autoptr(GBytes) bytes = g_bytes_new_static(text, strlen(text));
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(bytes, "log", NULL);
    odd_command_log_read(reader, &replay->tracks[ODD_YELLOW], ticks);
    g_assert_true(odd_json_reader_finish(reader, NULL));
    for (OddTick tick = 0; tick < ticks; tick++) {
        OddCommand command = odd_track_command(&replay->tracks[ODD_YELLOW], tick);
        g_assert_cmpmem(&command, sizeof command, &commands[tick], sizeof command);
    }
}

static void test_plays_out(void)
{
    static const OddTick lengths[] = {0, 1, ODD_TICKS_PER_SECOND, N_TICKS};
    g_autoptr(OddArena) arena = ring_arena(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++) {
        guint64 hashes[N_TICKS + 1];
        g_autofree char *path = record(arena, lengths[i], hashes);
        g_autoptr(OddMatch) replayed = open_replay(path);
        g_assert_cmpint(replayed->replay->ticks, ==, lengths[i]);
        for (OddTick tick = 0; tick <= lengths[i]; tick++) {
            g_assert_cmphex(odd_match_hash(replayed), ==, hashes[tick]);
            g_assert_cmpint(!odd_match_can_step(replayed), ==, tick == lengths[i]);
            g_assert_true(odd_match_check(replayed, "", NULL));
            odd_match_step(replayed, NULL);
        }
        g_assert_cmpint(replayed->standing.tick, ==, lengths[i]);
    }
}

static void test_seeks(void)
{
    static const OddTick seeks[][2] = {{200, 200}, {61, 61}, {9999, N_TICKS}, {0, 0}, {7, 7}};
    guint64 hashes[N_TICKS + 1];
    g_autoptr(OddArena) arena = ring_arena(NULL);
    g_autofree char *path = record(arena, N_TICKS, hashes);
    g_autoptr(OddMatch) replayed = open_replay(path);
    g_autoptr(OddKeyframes) keyframes = odd_keyframes_new(replayed);
    while (odd_keyframes_reach(keyframes) == 0)
        g_thread_yield();
    for (size_t i = 0; i < G_N_ELEMENTS(seeks); i++) {
        odd_keyframes_approach(keyframes, replayed, seeks[i][0]);
        g_assert_cmpint(seeks[i][1] - replayed->standing.tick, <, odd_ticks(3));
        g_assert_true(odd_match_replay_to(replayed, seeks[i][0], "replay", NULL));
        g_assert_cmphex(odd_match_hash(replayed), ==, hashes[seeks[i][1]]);
    }
}

/* Whoever the file says played, and whatever that AI would do now. */
static void test_outlives_its_players(void)
{
    static const char *const others[] = {"random", "an AI of a later release", "bot:touch started"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autofree char *path = tampered(ODD_REPLAY_ENTRY, "greedy", others[i]);
        g_autoptr(OddMatch) replayed = open_replay(path);
        g_assert_true(odd_match_replay_to(replayed, N_TICKS, "replay", NULL));
        g_assert_cmpint(replayed->standing.tick, ==, N_TICKS);
        g_assert_cmpint(replayed->setup.seats[ODD_YELLOW].player.kind, !=, ODD_PLAYER_BOT);
    }
}

static void test_holds_rules(void)
{
    g_autofree char *rules = changed_rules("time-limit=\"1800\"", "time-limit=\"2\"");
    g_autoptr(OddArena) arena = ring_arena(rules);
    g_autofree char *path = record(arena, N_TICKS, NULL);
    g_autoptr(OddMatch) replayed = open_replay(path);
    g_assert_true(odd_match_replay_to(replayed, N_TICKS, "replay", NULL));
    const OddStanding *standing = &replayed->standing;
    g_assert_cmpint(standing->tick, ==, 120);
    g_assert_cmpint(standing->outcome.end, ==, ODD_END_TIME);
    g_assert_cmpfloat(standing->scores[ODD_BLUE], ==, 1);
}

static void test_divergence(void)
{
    static const struct {
        const char *entry, *pattern, *replacement;
        OddTick tick;
        const char *message;
    } cases[] = {
        {ODD_REPLAY_ENTRY, "\"right\": \\[200, 0", "\"right\": [130, 0", 180,
         "diverges at tick 180; it last agreed at tick 120"},
        {ODD_REPLAY_ENTRY, "50, -40", "45, -40", N_TICKS,
         "diverges at tick 250; it last agreed at tick 240"},
        {"rules/town-rules.xml", "time-limit=\"1800\"", "time-limit=\"1.5\"", 90,
         "diverges at tick 90, where the match ends"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = tampered(cases[i].entry, cases[i].pattern, cases[i].replacement);
        g_autoptr(OddMatch) replayed = open_replay(path);
        g_autoptr(OddKeyframes) keyframes = odd_keyframes_new(replayed);
        g_autoptr(GError) error = NULL;
        g_assert_false(odd_match_replay_to(replayed, N_TICKS, "replay", &error));
        assert_contains(error->message, cases[i].message);
        g_assert_false(odd_match_replay_to(replayed, N_TICKS, "replay", NULL));
        g_assert_cmpint(replayed->standing.tick, ==, cases[i].tick);
        odd_keyframes_approach(keyframes, replayed, cases[i].tick - 1);
        g_assert_true(odd_match_replay_to(replayed, cases[i].tick - 1, "replay", NULL));
    }
}

static void test_refusals(void)
{
    static const struct {
        const char *pattern, *replacement;
        OddErrorCode code;
        const char *cause;
    } cases[] = {
        {"\"engine\": \\d+", "\"engine\": 999", ODD_ERROR_VERSION, "engine version 999"},
        {"\"engine\": \\d+", "\"engine\": 999, \"ticks\": []", ODD_ERROR_VERSION, "version 999"},
        {"\"version\": 2", "\"version\": 3", ODD_ERROR_VERSION, "newer"},
        {"\"x\": 20.12", "\"x\": 30", ODD_ERROR_INVALID, "diverges at tick 0"},
        {"\"quarter\": 2", "\"quarter\": 9", ODD_ERROR_INVALID, "no quarter 9"},
        {"\"capture\"", "\"dance\"", ODD_ERROR_INVALID, "orders.yellow[0]"},
        {"\"ticks\": 250", "\"ticks\": 301", ODD_ERROR_INVALID,
         "hashes is 6, but the ticks call for 7"},
        {"\"ticks\": 250", "\"ticks\": 249", ODD_ERROR_INVALID, "after the last tick"},
        {"\"ticks\": 250", "\"ticks\": 2592001", ODD_ERROR_INVALID, "2592000"},
        {"50, -40", "2592000, -40", ODD_ERROR_INVALID, "after the last tick"},
        {"50, -40", "50, -129", ODD_ERROR_INVALID, "commands.blue.right[3]"},
        {"50, -40", "50", ODD_ERROR_INVALID, "no value"},
        {"\"right\"", "\"jump\"", ODD_ERROR_INVALID, "unknown key “jump”"},
        {"\"right\"", "\"forward\"", ODD_ERROR_INVALID, "given twice"},
        {"\"[0-9a-f]{16}\"", "\"nonsense\"", ODD_ERROR_INVALID, "not a hash"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = tampered(ODD_REPLAY_ENTRY, cases[i].pattern, cases[i].replacement);
        assert_refused(path, cases[i].code, cases[i].cause);
    }
    g_autofree char *text = test_write("text" ODD_REPLAY_ENDING, "This is no zip.");
    assert_refused(text, ODD_ERROR_SYNTAX, "cannot be read");
}

static void test_replay_paths(void)
{
    static const char *const paths[][2] = {
        {"a.oddreplay", "a-7.oddreplay"}, {"v1.0/a", "v1.0/a-7"}, {"runs/.a", "runs/.a-7"}};
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autofree char *one =
            odd_batch_replay_path(&(OddBatch){.seeds = {7, 7}, .record = paths[i][0]}, 7);
        g_autofree char *many =
            odd_batch_replay_path(&(OddBatch){.seeds = {6, 7}, .record = paths[i][0]}, 7);
        g_assert_cmpstr(one, ==, paths[i][0]);
        g_assert_cmpstr(many, ==, paths[i][1]);
    }
}

static void test_tally(void)
{
    static const OddResult results[] = {
        {.ticks = 600, .outcome = {ODD_END_VICTORY, ODD_BLUE}},
        {.ticks = 60, .outcome = {ODD_END_VICTORY, ODD_YELLOW}},
        {.ticks = 180, .outcome = {ODD_END_TIME, ODD_BLUE}, .stopped = true},
        {.ticks = 120, .outcome = {ODD_END_TIME, ODD_NO_SIDE}},
    };
    g_auto(OddTally) tally = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(results); i++)
        odd_tally_add(&tally, &results[i]);
    g_assert_true(tally.wins[ODD_BLUE] == 2 && tally.wins[ODD_YELLOW] == 1 && tally.draws == 1);
    g_assert_true(tally.victories == 2 && tally.timeouts == 1 && tally.stopped == 1);
    OddLengths lengths = odd_tally_lengths(&tally);
    g_assert_true(lengths.shortest == 1 && lengths.median == 2.5);
    g_assert_true(lengths.mean == 4 && lengths.longest == 10);
}

/* The interval's ends are the shares from which the one seen lies 1.96 standard errors away. */
static void test_wilson(void)
{
    static const guint64 cases[][2] = {{0, 10}, {1, 1}, {5, 10}, {180, 200}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        double matches = (double)cases[i][1];
        double seen = (double)cases[i][0] / matches;
        OddRange range = odd_wilson_interval(cases[i][0], cases[i][1]);
        g_assert_cmpfloat(range.low, <, range.high);
        g_assert_cmpfloat_with_epsilon(seen - range.low,
                                       1.96 * sqrt(range.low * (1 - range.low) / matches), 1e-4);
        g_assert_cmpfloat_with_epsilon(range.high - seen,
                                       1.96 * sqrt(range.high * (1 - range.high) / matches), 1e-4);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/match/players-get-their-full-names", test_player_names);
    g_test_add_func("/match/refuses-a-start-where-nobody-can-stand", test_bad_start);
    g_test_add_func("/replay/holds-commands-as-runs", test_commands_as_runs);
    g_test_add_func("/match/only-a-human-side-takes-commands", test_given_commands);
    g_test_add_func("/replay/plays-out-a-persons-unfinished-match", test_plays_out);
    g_test_add_func("/replay/seeks-both-ways", test_seeks);
    g_test_add_func("/replay/outlives-its-players", test_outlives_its_players);
    g_test_add_func("/replay/holds-its-rules", test_holds_rules);
    g_test_add_func("/replay/names-the-tick-where-it-diverges", test_divergence);
    g_test_add_func("/replay/refuses-other-engines-and-damage", test_refusals);
    g_test_add_func("/batch/names-replays-by-seed", test_replay_paths);
    g_test_add_func("/tally/counts-wins-ends-and-lengths", test_tally);
    g_test_add_func("/tally/gives-wilsons-interval", test_wilson);
    return g_test_run();
}
