/* Maps as Tiled's users keep them, through the real programs. The arguments are the paths of
 * oddtown and oddtown-sim. */
#include "tests/support/environment.h"
#include "tests/support/program.h"

static const char *sim;

static void run_script(const char *script)
{
    g_autofree char *quoted = g_shell_quote(sim);
    g_autofree char *whole = g_strdup_printf("sim=%s\n%s", quoted, script);
    shell_succeeds(whole);
}

static void test_capital_pins(void)
{
    run_script("$program generate lanes --seed 1 --size 30x20 -o a.tmx\n"
               "sed -i '/type=\"tower\"/{s/tower/Tower/;n;s/>/><property name=\"Pinned\" "
               "value=\"TRUE\"\\/>/}; s/oddtown.seed/Oddtown.Seed/; s/\"tank\"/\"TANK\"/' a.tmx\n"
               "$sim a.tmx --seeds 1 >/dev/null\n"
               "$program regenerate a.tmx --seed 9 --from buildings -o b.tmx\n"
               "test $(grep -c Pinned a.tmx) -gt 0\n"
               "test $(grep -c Pinned a.tmx) = $(grep -c Pinned b.tmx)\n"
               "$program generate lanes --seed 1 --size 30x20 -o c.tmx\n"
               "sed -i s/oddtown.seed/Oddtown.Seed/ c.tmx\n"
               "$program regenerate c.tmx --seed 9 -o d.tmx\n"
               "test $(grep -ci oddtown.seed d.tmx) = 1\n");
}

static void test_defaults_travel(void)
{
    put_file("game/g.tiled-project",
             "{\"propertyTypes\": [{\"name\": \"factory\", \"type\": \"class\", \"members\": "
             "[{\"name\": \"unit\", \"type\": \"string\", \"value\": \"tank\"}]}]}");
    run_script("$program generate lanes --seed 1 --size 30x20 -o game/m.tmx\n"
               "sed -i '/\"tank\"/d' game/m.tmx\n"
               "$program validate game/m.tmx >/dev/null\n"
               "$program pack game/m.tmx -o m.oddpack\n"
               "$program convert game/m.tmx -o m.tmx\n"
               "$sim game/m.tmx --seeds 1 --record m.oddreplay >/dev/null\n"
               "play() { $sim $1 --seeds 1 --json | grep -o '\"ticks\": [0-9]*'; }\n"
               "ticks=$(play game/m.tmx)\n"
               "echo { >game/g.tiled-project\n"
               "$program validate game/m.tmx 2>&1 | grep -q 'Tiled project cannot be read'\n"
               "if $program validate game/m.tmx >/dev/null 2>&1; then exit 1; fi\n"
               "test \"$(play m.oddpack)\" = \"$ticks\"\n"
               "test \"$(play m.tmx)\" = \"$ticks\"\n"
               "$sim --replay m.oddreplay >/dev/null\n");
}

static void test_json_maps(void)
{
    static const char *const names[] = {"m.tmj", "m.json", "m.tmx"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        put_file(names[i],
                 "{\"compressionlevel\": -1, \"height\": 1, \"layers\": [{\"data\": [0]}], "
                 "\"type\": \"map\", \"version\": \"1.10\", \"width\": 1}");
        g_autofree char *script =
            g_strdup_printf("for command in \"$program validate\" \"$program info\" \"$sim\"; do\n"
                            "  if $command %s >said 2>&1; then exit 1; fi\n"
                            "  test $(wc -l <said) = 1\n"
                            "  grep -q 'this is a Tiled JSON map' said\n"
                            "done\n",
                            names[i]);
        run_script(script);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_assert_cmpint(argc, ==, 3);
    g_autofree char *oddtown = g_canonicalize_filename(argv[1], NULL);
    g_autofree char *simulator = g_canonicalize_filename(argv[2], NULL);
    test_use_program(oddtown);
    sim = simulator;
    g_test_add_func("/tiled/capitals-play-and-regenerate-alike", test_capital_pins);
    g_test_add_func("/tiled/class-defaults-go-into-packs-replays-and-copies", test_defaults_travel);
    g_test_add_func("/tiled/a-json-map-gets-one-line", test_json_maps);
    return g_test_run();
}
