/* No output replaces a file of another kind, an input, or a map with pins. */
#include "tests/programs/scripts.h"

#define SIM "oddtown-sim a.town.json --max-seconds 3 >/dev/null "

/* Each command ends in its output option. Names are ones that it allows for any file. */
static const struct {
    const char *kind, *name, *command;
} outputs[] = {
    {"town", "out", "oddtown generate town --seed 2 --quarters 2 --quarter-size 60x60 -o"},
    {"town", "out", "oddtown convert a.town.json -o"},
    {"town", "out", "oddtown regenerate a.town.json --seed 3 --from items -o"},
    {"lanes", "out", "oddtown generate lanes --seed 2 --lanes 1 --size 20x10 -o"},
    {"lanes", "out.tmx", "oddtown export a.tmx -o"},
    {"quarter", "out.tmx", "oddtown export a.town.json --quarter 1 -o"},
    {"glb", "out.glb", "oddtown export a.town.json --quarter 1 -o"},
    {"graphml", "out.graphml", "oddtown export a.town.json -o"},
    {"dot", "out.dot", "oddtown export a.town.json -o"},
    {"png", "out.png", "oddtown render a.town.json --quarter 1 -o"},
    {"svg", "out.svg", "oddtown render a.town.json --quarter 1 -o"},
    {"pack", "out.oddpack", "oddtown pack a.town.json -o"},
    {"replay", "out", SIM "--record"},
    {"trace", "out", SIM "--trace"},
    {"report", "out", SIM "--report"},
    {"survey", "out", SIM "--survey"},
    {"png", "out", PLAY "a.town.json --screenshot"},
    {"replay", "out", PLAY "a.town.json --record"},
    {"trace", "out", PLAY "a.town.json --skip 30 --trace"},
};

/* Of those kinds that are most easily taken for one another. */
static const char *look_alike(const char *kind)
{
    static const char *const pairs[][2] = {
        {"town", "survey"}, {"lanes", "quarter"}, {"pack", "replay"},
        {"svg", "report"},  {"png", "glb"},       {"graphml", "dot"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++)
        for (int side = 0; side < 2; side++)
            if (g_str_equal(pairs[i][side], kind))
                return pairs[i][!side];
    return "results";
}

static void only_its_own_kind_is_replaced(void)
{
    put_maps();
    shell_succeeds("mkdir kinds; echo 'Dear diary' >kinds/diary\n"
                   "oddtown-sim a.town.json --max-seconds 1 --json >kinds/results");
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        g_autofree char *script = g_strdup_printf(
            "out=%s; : >$out; for time in empty own; do %s $out; done; mv $out kinds/%s",
            outputs[i].name, outputs[i].command, outputs[i].kind);
        shell_succeeds(script);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++) {
        const char *others[] = {look_alike(outputs[i].kind), "diary"};
        for (size_t j = 0; j < G_N_ELEMENTS(others); j++) {
            g_autofree char *script = g_strdup_printf(
                "out=%s; old=kinds/%s; cp $old $out; %s $out || s=$?; cmp $old $out; exit $s",
                outputs[i].name, others[j], outputs[i].command);
            script_fails(script, 1, "the file that is there is not");
        }
    }
}

static void large_file_is_still_its_kind(void)
{
    put_maps();
    shell_succeeds("blank() { head -c 20000000 /dev/zero | tr '\\0' ' '; }\n"
                   "{ cat a.tmx; blank; } >b.tmx; oddtown convert a.tmx -o b.tmx\n"
                   "{ echo '{'; blank; tail -n +2 a.town.json; } >b.town.json\n"
                   "oddtown convert a.town.json -o b.town.json");
}

static void no_input_is_replaced(void)
{
    static const char *const commands[] = {
        "oddtown-sim a.town.json --report a.town.json",
        "oddtown-sim a.town.json --trace link",
        "oddtown-sim a.oddpack --record a.oddpack",
        "oddtown-sim --replay a.oddreplay --trace a.oddreplay",
        (PLAY "a.town.json --trace ./a.town.json"),
        (PLAY "a.tmx --screenshot oddtown-terrain.png"),
        "oddtown render a.tmx -o oddtown-terrain.png",
        "oddtown pack a.oddpack -o a.oddpack",
        "oddtown export a.tmx -o a.tmx",
        "oddtown export - -o a.tmx <a.tmx",
        "oddtown convert project -o project/maps/b.town.json",
        "oddtown render project -o project/images/oddtown-terrain.png",
    };
    put_maps();
    shell_succeeds("cp a.town.json b.town.json; cp a.tmx c.tmx\n"
                   "oddtown pack a.town.json b.town.json c.tmx -o - | oddtown unpack - -o project\n"
                   "oddtown convert project --map b -o project/maps/b.town.json");
    shell_succeeds("ln -s a.town.json link; oddtown pack a.town.json -o a.oddpack\n" SIM
                   "--record a.oddreplay; cksum a.* oddtown-* >sums");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        script_fails(commands[i], 1, "one of this command’s inputs");
    shell_succeeds("cksum a.* oddtown-* | cmp - sums\n"
                   "for map in a.town.json a.tmx; do\n"
                   "  oddtown convert $map -o $map; oddtown regenerate $map --seed 5 -o ./$map\n"
                   "done");
}

static void batches_replace_nothing_else(void)
{
    put_maps();
    shell_succeeds("mkdir seeds; cp a.town.json run-2.oddreplay; cp a.tmx seeds/2.town.json");
    script_fails(SIM "--seeds 1..2 --record run.oddreplay", 1, "run-2.oddreplay was not written");
    script_fails("oddtown generate town --quarters 2 --seeds 2..2 -o seeds", 1, "is not a town");
    script_fails(SIM "--report one --survey ./one", 2, "--report and --survey cannot both");
    shell_succeeds("cmp a.town.json run-2.oddreplay; cmp a.tmx seeds/2.town.json; ! test -e one");
}

static void pins_need_force(void)
{
    static const struct {
        const char *name, *pinning, *generate;
    } maps[] = {
        {"1.town.json", "jq '.quarters[1].items[0].pinned = true' a.town.json",
         "town --quarters 2"},
        {"1.tmx",
         "sed '0,/<property name=\"side\"/s##<property name=\"pinned\" type=\"bool\" "
         "value=\"true\"/>&#' a.tmx",
         "lanes"},
    };
    put_maps();
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_setenv("map", maps[i].name, TRUE);
        g_setenv("kind", maps[i].generate, TRUE);
        g_autofree char *pin = g_strconcat(maps[i].pinning, " | tee $map >kept", NULL);
        shell_succeeds(pin);
        script_fails("oddtown generate $kind --seed 1 -o $map", 1, "holds 1 pin.");
        script_fails("oddtown generate $kind --seeds 1..1 -o .", 1, "--force");
        script_fails(
            "cmp kept $map; head -c -20 kept >$map; oddtown generate $kind --seed 1 -o $map", 1,
            "may hold pins");
        shell_succeeds("cp kept $map; oddtown generate $kind --seed 1 --force -o $map\n"
                       "test $(grep -c pinned $map) = 0");
    }
    shell_succeeds("jq '.properties.pinned = true' a.town.json >b.town.json\n"
                   "oddtown generate town --seed 1 --quarters 2 -o b.town.json");
}

static void regenerating_keeps_the_record_true(void)
{
    put_maps();
    script_prints(
        "jq '.generator.version = 7' a.town.json >b.town.json\n"
        "record() { oddtown regenerate \"$@\" -o - | jq -c '.generator | del(.options)'; }\n"
        "record b.town.json --seed 5\n"
        "record b.town.json --seed 5 --quarter 1\n"
        "record a.town.json --seed 5",
        "{\"version\":2,\"seed\":\"5\",\"graph\":{\"version\":7,\"seed\":\"1\"}}\n"
        "{\"version\":2,\"seed\":\"5\",\"graph\":{\"version\":7,\"seed\":\"1\"}}\n"
        "{\"version\":2,\"seed\":\"1\"}\n");
}

int main(int argc, char **argv)
{
    scripts_init(&argc, &argv);
    g_test_add_func("/outputs/only-its-own-kind-is-replaced", only_its_own_kind_is_replaced);
    g_test_add_func("/outputs/a-large-file-is-still-its-kind", large_file_is_still_its_kind);
    g_test_add_func("/outputs/no-input-is-replaced", no_input_is_replaced);
    g_test_add_func("/outputs/batches-replace-nothing-else", batches_replace_nothing_else);
    g_test_add_func("/outputs/pins-need-force", pins_need_force);
    g_test_add_func("/outputs/regenerating-keeps-the-record-true",
                    regenerating_keeps_the_record_true);
    return g_test_run();
}
