/* Standard input and output: the dash, failures, and what may reach a terminal. */
#include "tests/programs/scripts.h"

static void dash_writes_what_a_file_gets(void)
{
    static const char *const commands[][2] = {
        {"oddtown generate town --seed 2 --quarters 2 -o", "f.town.json"},
        {"oddtown generate lanes --seed 2 --lanes 1 -o", "f.tmx"},
        {"oddtown convert a.tmx -o", "f.tmx"},
        {"oddtown render a.town.json --quarter 1 -o", "f.png"},
        {"oddtown render a.town.json --quarter 1 --format svg -o", "f.svg"},
        {"oddtown export a.town.json --format dot -o", "f.dot"},
        {"oddtown pack a.tmx -o", "f.oddpack"},
        {"oddtown-sim a.town.json --max-seconds 2 2>/dev/null --record", "f.oddreplay"},
        {"oddtown-sim a.town.json --max-seconds 2 2>/dev/null --trace", "f.jsonl"},
        {"oddtown-sim a.town.json --max-seconds 2 2>/dev/null --survey", "f.json"},
        {PLAY "a.town.json --record", "f.oddreplay"},
    };
    put_maps();
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *script =
            g_strdup_printf("out=%s; write() { %s \"$1\"; }\n"
                            "write $out >/dev/null; write - | cmp - $out; ! test -e ./-",
                            commands[i][1], commands[i][0]);
        shell_succeeds(script);
    }
    script_fails("oddtown generate town --seed 1 --json -o -", 2, "cannot both write");
    script_fails("oddtown-sim a.town.json --json --trace -", 2, "cannot both write");
    script_fails("oddtown-sim a.town.json --seeds 1..2 --record -", 2, "a file each");
    script_fails("oddtown generate town --seeds 1..2 -o -", 2, "a folder");
    script_fails("oddtown render a.town.json --format svg -o a.png", 2, "--format svg");
}

static void dash_reads_what_a_file_holds(void)
{
    put_maps();
    shell_succeeds(
        "oddtown pack a.town.json -o a.oddpack; oddtown export a.town.json -o a.graphml\n"
        "for file in a.town.json a.tmx a.oddpack; do\n"
        "  oddtown info $file --json >wanted\n"
        "  cat $file | oddtown info - --json | cmp - wanted\n"
        "  cat $file | oddtown validate - | grep -q '^standard input.* is sound'\n"
        "  cat $file | oddtown pack - -o - | oddtown-sim - --max-seconds 1 >/dev/null\n"
        "done\n"
        "oddtown generate town --seed 1 --graph a.graphml -o b.town.json\n"
        "oddtown generate town --seed 1 --graph - -o - <a.graphml | cmp - b.town.json\n"
        "oddtown-sim a.tmx --max-seconds 1 --record - 2>/dev/null |\n"
        "  oddtown-sim --replay - | grep -q 'plays out'\n"
        "cat a.town.json | " PLAY "-");
    script_prints("jq -r '.quarters[0].nodes[0] | \"1:\\(.id) 1:\\(.id)\"' a.town.json |\n"
                  "  oddtown route a.town.json --batch -",
                  "0.000\n");
    script_fails("echo '{' | oddtown info -", 1, "standard input:2:1: ");
}

static void pipes_and_devices_stay(void)
{
    put_maps();
    shell_succeeds("sim='oddtown-sim a.town.json --max-seconds 2'; $sim --trace wanted >/dev/null\n"
                   "mkfifo pipe; cat pipe >got & $sim --trace pipe --survey /dev/null >/dev/null\n"
                   "wait; test -p pipe; cmp got wanted\n"
                   "echo before >log; $sim --trace /dev/stdout >>log 2>/dev/null\n"
                   "{ echo before; cat wanted; } | cmp - log");
    script_fails("oddtown convert a.tmx -o /dev/null", 2, "needs a file or a dash");
}

static void failed_output_is_exit_1(void)
{
    static const char *const commands[] = {
        "oddtown info a.town.json",
        "oddtown info --help",
        "oddtown --help",
        "oddtown convert a.town.json -o -",
        "oddtown generate town --seeds 1..1000000 --json",
        "oddtown-sim a.town.json --max-seconds 1",
        "oddtown-sim a.town.json --max-seconds 1 --seeds 1..1000000 --json --trace trace",
        "oddtown-sim --version",
        (PLAY "a.town.json --json"),
        "oddtown-play --help",
    };
    put_maps();
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *script = g_strconcat(commands[i], " >/dev/full", NULL);
        script_fails(script, 1, "No space left on device");
    }
    script_prints(
        "{ oddtown-sim a.town.json --max-seconds 1 --seeds 1..1000000 --json --trace trace"
        " || echo $? >status; } | head -c 1; cat status; ls | grep trace || true",
        "{1\n");
}

static void control_characters_are_spelled_out(void)
{
    put_maps();
    script_prints(
        "jq '.name = \"A\\u001b[2J\\u009b\\r\\nB\\u007f ž\" | .[\"\\u001b]0;\"] = 1' a.town.json "
        ">b.town.json\n"
        "name=$(printf 'c\\033\\233.town.json'); cp a.town.json \"$name\"\n"
        "{ oddtown info b.town.json; oddtown info b.town.json --json; oddtown validate \"$name\"\n"
        "  oddtown-sim \"$name\" --max-seconds 1; " PLAY "b.town.json\n"
        "  oddtown info \"no$name\" || true; } >all 2>&1\n"
        "LC_ALL=C grep -ac \"$(printf '[\\033\\233\\177\\r]')\" all || true\n"
        "grep -a ^Town all; grep -a '^{' all | jq --slurpfile b b.town.json '.name == $b[0].name'",
        "0\nTown            A\\u001b[2J\\u009b\\u000d\\u000aB\\u007f ž\ntrue\n");
}

int main(int argc, char **argv)
{
    scripts_init(&argc, &argv);
    g_test_add_func("/streams/a-dash-writes-what-a-file-gets", dash_writes_what_a_file_gets);
    g_test_add_func("/streams/a-dash-reads-what-a-file-holds", dash_reads_what_a_file_holds);
    g_test_add_func("/streams/pipes-and-devices-stay-what-they-are", pipes_and_devices_stay);
    g_test_add_func("/streams/a-failed-output-is-exit-1", failed_output_is_exit_1);
    g_test_add_func("/streams/control-characters-are-spelled-out",
                    control_characters_are_spelled_out);
    return g_test_run();
}
