/* Result lines say what was played, and are summed up only with their like. */
#include "tests/programs/scripts.h"

/* Prints the line of one seed. */
#define LINE "line() { seed=$1; shift; oddtown-sim --json --seeds $seed --max-seconds 2 \"$@\"; }\n"

static void put_variants(void)
{
    put_maps();
    put_town_rules((const char *[]){"people health=\"100\"", "people health=\"70\"", NULL});
    put_rule_file("rules/upgrades.json",
                  (const char *[]){"\"version\": 1", "\"version\":  1", NULL});
    shell_succeeds("mkdir other\n"
                   "oddtown generate town --seed 2 --quarters 2 -o other/a.town.json\n"
                   "oddtown generate lanes --seed 2 --lanes 1 --size 20x10 -o other/a.tmx");
}

static void mixes_are_refused(const void *map)
{
    static const char *const mixes[][2] = {
        {"other/$map", "differs from the map “a”"},
        {"$map --rules rules", "other rules"},
        {"$map --max-seconds 3", "“max_seconds” is 3, but earlier lines have 2"},
        {"$map | jq -c 'del(.map_hash, .rules_hash, .max_seconds)'", "only some of the lines"},
    };
    put_variants();
    g_setenv("map", map, TRUE);
    for (size_t i = 0; i < G_N_ELEMENTS(mixes); i++) {
        g_autofree char *script = g_strdup_printf(
            LINE "{ line 1 $map; line 2 %s; } | oddtown-sim --summarise -", mixes[i][0]);
        script_fails(script, 1, mixes[i][1]);
    }
}

static void copies_are_one_map(const void *map)
{
    put_maps();
    g_setenv("map", map, TRUE);
    script_prints(LINE "sed 's/\"mirrors\": 0.0/\"mirrors\": 0/' $map >renamed.${map#a.}\n"
                       "oddtown pack $map -o a.oddpack\n"
                       "oddtown unpack a.oddpack -o project; sed -i 's/$/\\r/' project/rules/*.*\n"
                       "line 4 $map --record a.oddreplay >/dev/null\n"
                       "{ line 1 renamed.*; line 2 a.oddpack; line 3 project\n"
                       "  oddtown-sim --replay a.oddreplay --json; } |\n"
                       "  oddtown-sim --summarise - --json | jq .matches",
                  "4\n");
}

static void old_lines_are_told_by_name(void)
{
    put_maps();
    script_prints(LINE "line 1..2 a.tmx | jq -c 'del(.map_hash, .rules_hash, .max_seconds)' >old\n"
                       "oddtown-sim --summarise old --json | jq .matches",
                  "2\n");
    script_fails("sed '2s/\"map\":\"a\"/\"map\":\"b\"/' old | oddtown-sim --summarise -", 1,
                 "“map” is “b”");
}

static void stopped_matches_are_never_fair(void)
{
    put_maps();
    script_prints(LINE "line 1..200 a.tmx --report report >lines\n"
                       "verdict() { oddtown-sim --summarise - --json | jq -c '[.verdict, .more, "
                       ".stopped]'; }\n"
                       "verdict <lines\n"
                       "jq -c '.stopped = false' lines | verdict\n"
                       "jq -c '.stopped = (.seed == \"7\")' lines | verdict\n"
                       "oddtown-sim --summarise lines | grep Verdict; grep -c 'No verdict' report",
                  "[\"undecided\",0,200]\n[\"fair\",0,0]\n[\"undecided\",0,1]\n"
                  "Verdict: No verdict, since matches were cut short\n1\n");
}

int main(int argc, char **argv)
{
    scripts_init(&argc, &argv);
    g_test_add_data_func("/results/a-mix-of-towns-is-refused", "a.town.json", mixes_are_refused);
    g_test_add_data_func("/results/a-mix-of-lane-maps-is-refused", "a.tmx", mixes_are_refused);
    g_test_add_data_func("/results/copies-of-a-town-are-one", "a.town.json", copies_are_one_map);
    g_test_add_data_func("/results/copies-of-a-lane-map-are-one", "a.tmx", copies_are_one_map);
    g_test_add_func("/results/the-first-releases-lines-are-told-by-name",
                    old_lines_are_told_by_name);
    g_test_add_func("/results/stopped-matches-are-never-fair", stopped_matches_are_never_fair);
    return g_test_run();
}
