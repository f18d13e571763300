/* Files of the first release open whole, convert unchanged, and play. When this fails, mend the
 * program: the files in version-1/ never change. */
#include "tests/support/environment.h"
#include "tests/support/program.h"

#define KEPT TEST_DATA "/version-1/"

static void assert_kept(const char *name, const char *original)
{
    g_autofree char *path = g_strconcat(KEPT, original, NULL);
    g_autofree char *expected = test_read(path);
    g_autofree char *text = get_file(name);
    g_assert_cmpstr(text, ==, expected);
}

/* These helpers also assert that nothing draws a warning. */
static void are_sound(void)
{
    test_use_program(ODDTOWN);
    program_succeeds("validate '" KEPT "maps/town.town.json' --rules '" KEPT "rules'");
    program_succeeds("validate '" KEPT "maps/lanes.tmx' --rules '" KEPT "rules'");
    program_succeeds("validate '" KEPT "pack.oddpack'");
    program_succeeds("render '" KEPT "pack.oddpack' --map lanes --terrain -o lanes.png");
}

static void convert_unchanged(void)
{
    test_use_program(ODDTOWN);
    program_succeeds("convert '" KEPT "maps/town.town.json' -o town.town.json");
    assert_kept("town.town.json", "maps/town.town.json");

    /* In place, where its path to the tileset stays as it is. */
    program_succeeds("unpack '" KEPT "pack.oddpack' -o p");
    program_succeeds("convert p/maps/lanes.tmx -o p/maps/again.tmx");
    assert_kept("p/maps/again.tmx", "maps/lanes.tmx");
}

static void pack_survives_repacking(void)
{
    static const char *const rules[] = {
        "rules/agents/balanced.json", "rules/content.xml", "rules/guns.xml",
        "rules/lane-rules.json",      "rules/units.json",  "rules/town-rules.xml",
        "rules/upgrades.json",
    };
    test_use_program(ODDTOWN);
    program_succeeds("unpack '" KEPT "pack.oddpack' -o old");
    program_succeeds("pack old -o new.oddpack");
    program_succeeds("unpack new.oddpack -o new");
    g_assert_true(files_equal("old/manifest.json", "new/manifest.json"));
    assert_kept("new/maps/town.town.json", "maps/town.town.json");
    assert_kept("new/maps/lanes.tmx", "maps/lanes.tmx");
    for (size_t i = 0; i < G_N_ELEMENTS(rules); i++) {
        g_autofree char *name = g_strconcat("new/", rules[i], NULL);
        assert_kept(name, rules[i]);
    }
}

/* A match's hash holds only within an engine version, so the pack is compared with its parts. */
static void plays_like_the_pack(const char *file, const char *map, const char *players)
{
    test_use_program(ODDTOWN_SIM);
    g_autofree char *loose =
        g_strdup_printf("'%s%s' --rules '%srules' %s --json", KEPT, file, KEPT, players);
    g_autofree char *packed =
        g_strdup_printf("'%spack.oddpack' --map %s %s --json", KEPT, map, players);
    g_autofree char *first = program_output(loose, 0, NULL);
    g_autofree char *second = program_output(packed, 0, NULL);
    assert_contains(first, "\"winner\": \"blue\", \"end\": \"victory\"");
    g_assert_cmpstr(first, ==, second);
}

static void play_to_victory(void)
{
    plays_like_the_pack("maps/town.town.json", "town", "--blue planner --yellow idle");
    plays_like_the_pack("maps/lanes.tmx", "lanes", "--blue fuzzy --yellow idle");
}

/* Beside each replay lies what the first release said of it. A later one may say more. */
static void replay_ends_as_recorded(const void *name)
{
    test_use_program(ODDTOWN_SIM);
    g_autofree char *script = g_strdup_printf(
        "kept='" KEPT "replays/%s'\n"
        "\"$program\" --replay \"$kept.oddreplay\" --json >now\n"
        "jq -c --slurpfile now now '[paths(type != \"object\") as $path"
        " | select(getpath($path) != ($now[0] | getpath($path))) | $path]' \"$kept.json\"",
        (const char *)name);
    g_autofree char *differences = shell_output(script, 0, NULL);
    g_assert_cmpstr(differences, ==, "[]\n");
}

static void replay_that_ends_too_soon_is_refused(void)
{
    test_use_program(ODDTOWN);
    shell_succeeds("\"$program\" unpack - -o p <'" KEPT "replays/town-planner-greedy.oddreplay'\n"
                   "sed -i 's/time-limit=\"[0-9]*\"/time-limit=\"2\"/' p/rules/town-rules.xml");
    test_use_program(ODDTOWN_SIM);
    program_fails("--replay p", 1, "diverges at tick 120, where the match ends");
}

/* Its map has scenery of the classes Tower and Lane, and a Tower with a side that went unnoticed.
 */
static void capitals_count_only_in_new_matches(void)
{
    test_use_program(ODDTOWN);
    shell_succeeds("\"$program\" unpack - -o p <'" KEPT "replays/lanes-capitals.oddreplay'");
    program_succeeds("validate '" KEPT "named-scenery.oddpack'");
    program_prints("info p --json", "\"towers\": 8");
    test_use_program(ODDTOWN_SIM);
    shell_succeeds(
        "\"$program\" p/maps/*.tmx --max-seconds 60 --json --record new.oddreplay >line\n"
        "\"$program\" --replay new.oddreplay --json | cmp - line");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/version-1/files-are-sound-and-draw-no-warning", are_sound);
    g_test_add_func("/version-1/maps-convert-unchanged", convert_unchanged);
    g_test_add_func("/version-1/pack-survives-repacking", pack_survives_repacking);
    g_test_add_func("/version-1/maps-play-to-victory", play_to_victory);
    g_test_add_func("/version-1/a-replay-that-ends-too-soon-is-refused",
                    replay_that_ends_too_soon_is_refused);
    g_test_add_func("/version-1/capitals-count-only-in-new-matches",
                    capitals_count_only_in_new_matches);
    static const char *const replays[] = {
        "town-planner-greedy", "town-planner-easy", "town-random-idle",        "town-mirror",
        "town-person",         "lanes-person",      "town-without-its-assets", "lanes-personas",
        "lanes-fuzzy-minimax", "lanes-random-idle", "lanes-capitals",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(replays); i++) {
        g_autofree char *path =
            g_strconcat("/version-1/replay-ends-as-recorded/", replays[i], NULL);
        g_test_add_data_func(path, replays[i], replay_ends_as_recorded);
    }
    return g_test_run();
}
