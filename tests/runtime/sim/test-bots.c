/* Bots in oddtown-sim: those that play, and each way in which one can fail. */
#include "tests/support/environment.h"
#include "tests/support/page.h"
#include "tests/support/program.h"

#define PYTHON "/usr/bin/python3"
#define BOTS SOURCE_ROOT "/examples/bots/"

/* Reads the first line and the first observation, and then does `rest`. */
#define ASKED(rest) "read -r line; read -r line; " rest
#define ANSWERS(members) ASKED("echo '{\"tick\": 0, " members "}'; cat >/dev/null")

static void put_maps(void)
{
    shell_succeeds(
        "{ " ODDTOWN
        " generate town --seed 2 --quarters 4 --quarter-size 100x100 -o t.town.json\n" ODDTOWN
        " generate lanes --seed 2 --lanes 2 -o l.tmx; } >/dev/null");
}

typedef struct {
    const char *name, *map, *script, *cause;
} Failure;

static const Failure failures[] = {
    {"hangs", "l.tmx", ASKED("sleep 600"), "no answer within 0.6 s"},
    {"never-ends-its-line", "l.tmx", ASKED("printf '{\"tick\": 0}'; sleep 600"), "line break"},
    {"never-reads", "t.town.json", "sleep 600", "no answer within"},
    {"exits", "t.town.json", "exit 3", "ended with status 3"},
    {"crashes", "l.tmx", ASKED("kill -KILL $$"), "signal"},
    {"closes-its-output", "l.tmx", ASKED("exec >&-; sleep 600"), "closed its standard output"},
    {"floods-one-line", "l.tmx", ASKED("yes | tr -d '\\n'"), "line of more than 64 KiB"},
    {"floods-with-lines", "l.tmx", ASKED("yes '{\"tick\": 0}'"), "when it was asked about tick 15"},
    {"floods-standard-error", "l.tmx", ASKED("yes 'my last words' >&2"), "MiB to standard error"},
    {"answers-without-reading", "l.tmx", "seq 0 99999 | sed 's/.*/{\"tick\": &, \"wait\": 1}/'",
     "without reading"},
    {"prints-words", "l.tmx", ASKED("echo Hello"), "“Hello”, which is no JSON object"},
    {"prints-bytes", "l.tmx", ASKED("printf '\\377\\0\\033[2J\\n'"), "no JSON object"},
    {"breaks-its-json", "l.tmx", ANSWERS("\"orders\": ["), "It wrote: {"},
    {"indents-its-json", "l.tmx", ASKED("printf '{\\n}\\n'"), "whole on one line"},
    {"leaves-the-tick-out", "l.tmx", ASKED("echo {}"), "must repeat"},
    {"misspells-a-key", "l.tmx", ANSWERS("\"order\": []"), "no key “order”"},
    {"waits-no-time", "l.tmx", ANSWERS("\"wait\": 0"), "wait"},
    {"names-no-lane", "l.tmx", ANSWERS("\"orders\": [{\"buy\": \"damage\", \"lane\": \"?\"}]"),
     "one of the first line’s “lanes”"},
    {"buys-twice", "l.tmx", ANSWERS("\"orders\": [{\"buy\": \"income\"}, {\"buy\": \"income\"}]"),
     "at most 1 order"},
    {"steers-a-lane", "l.tmx", ANSWERS("\"steer\": {}"), "nothing to steer"},
    {"names-no-quarter", "t.town.json",
     ANSWERS("\"orders\": [{\"order\": \"capture\", \"quarter\": 99}]"), "this town’s quarters"},
    {"asks-for-god-mode", "t.town.json", ANSWERS("\"steer\": {\"god\": true}"), "god"},
};

static void forfeits(const void *data)
{
    const Failure *failure = data;
    put_maps();
    g_autofree char *script = g_strconcat("echo 'my last words' >&2; ", failure->script, NULL);
    put_file("bot.sh", script);
    g_autofree char *arguments = g_strdup_printf(
        "%s --blue 'bot:sh bot.sh' --yellow idle --bot-timeout %s --json --record r.oddreplay "
        "--report r.html",
        failure->map,
        g_str_has_suffix(script, "; sleep 600") && !strstr(script, "exec") ? "0.2" : "60");
    g_autofree char *line = program_output(arguments, 0, failure->cause);
    assert_contains(line, "\"winner\": \"yellow\", \"end\": \"forfeit\"");
    assert_contains(line, failure->cause);
    assert_contains(line, "my last words");
    shell_succeeds("grep -q 'my last words' r.html");
    g_autofree char *again = program_output("--replay r.oddreplay --json", 0, NULL);
    g_assert_cmpstr(again, ==, line);
}

static void missing_program_is_refused(void)
{
    put_maps();
    program_fails("l.tmx --blue bot:no-such-program", 2, "no program “no-such-program”");
    program_fails("l.tmx --blue bot:./l.tmx", 2, "chmod +x");
    program_fails("l.tmx --blue bot:sh bot.sh", 2, "in quotes");
    program_fails("l.tmx --blue \"bot:sh 'open\"", 2, "cannot be read");
}

static void forfeits_give_no_verdict(void)
{
    put_maps();
    g_autofree char *summary =
        program_output("l.tmx --blue bot:false --until-settled", 0, "status 1");
    assert_contains(summary, "No verdict");
}

static void its_children_end_with_it(void)
{
    put_maps();
    put_file("bot.sh", "exec 3>pipe; sleep 600 & echo nonsense; wait");
    /* The pipe ends only when all who hold it have. */
    shell_succeeds("mkfifo pipe; timeout 60 cat pipe & \"$program\" l.tmx --blue 'bot:sh bot.sh' "
                   ">/dev/null 2>&1; wait $!");
}

static void repeats_an_ai(const void *data)
{
    put_maps();
    g_autofree char *script = g_strdup_printf(
        "set -- %s; play() { \"$program\" $1 --yellow $3 --seeds 4..4 --json --blue \"$4\" $5; }\n"
        "play \"$@\" $2:hard '--record r.oddreplay' | jq 'del(.blue)' >ai\n"
        "play \"$@\" 'bot:hard:" PYTHON " " SOURCE_ROOT
        "/tests/runtime/sim/repeater.py r.oddreplay' | jq 'del(.blue)' >bot\n"
        "cmp ai bot; jq -r .end bot",
        (const char *)data);
    g_autofree char *end = shell_output(script, 0, NULL);
    g_assert_cmpstr(end, ==, "victory\n");
}

static void slowness_changes_nothing(void)
{
    put_maps();
    shell_succeeds("bot='" PYTHON " " BOTS "town_bot.py'\n"
                   "echo \"while read -r line; do sleep \\$1; printf '%s\\\\n' \\\"\\$line\\\"; "
                   "done | $bot\" >late.sh\n"
                   "for delay in 0 0.02; do\n"
                   "  \"$program\" t.town.json --blue \"bot:sh late.sh $delay\" --max-seconds 8 "
                   "--json | jq -r '.end + .hash' >$delay\n"
                   "done; cmp 0 0.02; grep -q time 0");
}

static void steers(void)
{
    put_maps();
    put_file("bot.sh", ANSWERS("\"steer\": {\"fire\": true, \"forward\": 9}, \"wait\": 999"));
    shell_succeeds(
        "\"$program\" t.town.json --blue 'bot:sh bot.sh' --yellow idle --max-seconds 3 --json |"
        "jq -e '.scores.blue.shots > 2' >/dev/null");
}

static void starter_beats_random(const void *data)
{
    put_maps();
    const char *bot = data;
    g_autofree char *script =
        g_strdup_printf("\"$program\" %s --blue 'bot:%s' --yellow random --seeds 1..1 --json | jq "
                        "-r '.winner + \" \" + .end'",
                        strstr(strrchr(bot, '/'), "town") ? "t.town.json" : "l.tmx", bot);
    g_autofree char *end = shell_output(script, 0, NULL);
    g_assert_cmpstr(end, ==, "blue victory\n");
}

static void the_tutorial_works(void)
{
    g_autofree char *bot = test_page_code(SOURCE_ROOT "/docs/bots.md", "python");
    g_autofree char *commands = test_page_code(SOURCE_ROOT "/docs/bots.md", "sh");
    put_file("my_bot.py", bot);
    put_file("tutorial.sh", commands);
    g_autofree char *out = shell_output(
        "mkdir bin; ln -s " ODDTOWN " " PYTHON " \"$program\" bin\n"
        "sed '/^oddtown-play/d; s/1..10/1..1/' tutorial.sh | PATH=$PWD/bin:$PATH sh -e",
        0, NULL);
    assert_contains(out, "Blue wins");
    assert_contains(out, "95% interval");
}

static void lines_follow_the_schema(void)
{
    put_maps();
    put_file("check.py", "import json, sys, jsonschema\n"
                         "check = jsonschema.Draft7Validator(json.load(open(sys.argv[1])))\n"
                         "lines = [json.loads(line) for line in open('lines')]\n"
                         "for line in lines[::7] + [line for line in lines if line.get('type') in "
                         "('start', 'end')]:\n"
                         "    check.validate(line)\n"
                         "assert not check.is_valid({'tick': 1, 'order': []})\n"
                         "print(sorted({line.get('type', 'answer') for line in lines}))");
    put_file("tap.sh", "tee $1.in | " PYTHON " " BOTS "$1_bot.py | tee $1.out");
    g_autofree char *kinds = shell_output(
        "\"$program\" t.town.json --blue 'bot:sh tap.sh town' --max-seconds 60 >/dev/null\n"
        "\"$program\" l.tmx --yellow 'bot:sh tap.sh lanes' --max-seconds 60 >/dev/null\n"
        "cat *.in *.out >lines; " PYTHON " check.py " SOURCE_ROOT "/data/schemas/bot.schema.json",
        0, NULL);
    g_assert_cmpstr(kinds, ==, "['answer', 'end', 'observation', 'start']\n");
}

static void no_file_starts_a_program(void)
{
    put_maps();
    put_file("bot.sh", "touch started; " ANSWERS("\"wait\": 999"));
    shell_succeeds(
        "\"$program\" l.tmx --blue 'bot:sh bot.sh' --max-seconds 2 --record r.oddreplay --save "
        "s.oddsave >/dev/null\n"
        "rm started; \"$program\" --replay r.oddreplay >/dev/null\n" ODDTOWN
        " pack l.tmx -o p.oddpack >/dev/null; " ODDTOWN " unpack p.oddpack -o p >/dev/null\n"
        "jq '.maps[0].opponent = \"bot:sh bot.sh\"' p/manifest.json >m; mv m p/manifest.json");
    g_free(program_output("--resume s.oddsave --max-seconds 4", 0,
                          "takes the place of “bot:sh bot.sh”"));
    program_fails("s.oddsave", 1, "open it with --resume");
    g_free(program_output("p --max-seconds 2", 0, "is not an AI"));
    shell_succeeds("test ! -e started\n"
                   "\"$program\" --resume s.oddsave --max-seconds 4 --blue 'bot:sh bot.sh' "
                   ">/dev/null 2>&1; test -e started");
}

static void broken_persona_blocks_only_itself(void)
{
    put_maps();
    put_file("rules/agents/broken.json", "{");
    g_free(program_output("l.tmx --rules rules --max-seconds 1 --record r.oddreplay", 0,
                          "broken.json"));
    program_succeeds("--replay r.oddreplay");
    program_fails("l.tmx --rules rules --blue fuzzy:normal:broken", 1, "broken.json");
}

static void each_planner_has_its_weights(void)
{
    put_maps();
    put_town_rules((const char *[]){
        "</town-rules>",
        "<persona name='same'/><persona name='hoarder' firepower='50'/></town-rules>", NULL});
    shell_succeeds("hash() { \"$program\" t.town.json --rules rules --max-seconds 60 --json \"$@\" "
                   "| jq -r .hash; }\n"
                   "test $(hash --blue planner:normal:same) = $(hash)\n"
                   "{ hash; hash --blue planner:normal:hoarder; hash --yellow "
                   "planner:normal:hoarder; } | sort -u | wc -l | grep -qx 3");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN_SIM);
    for (const Failure *failure = failures; failure < failures + G_N_ELEMENTS(failures);
         failure++) {
        g_autofree char *path = g_strconcat("/bots/one-forfeits-that/", failure->name, NULL);
        g_test_add_data_func(path, failure, forfeits);
    }
    g_test_add_func("/bots/a-missing-program-is-refused", missing_program_is_refused);
    g_test_add_func("/bots/forfeits-give-no-verdict", forfeits_give_no_verdict);
    g_test_add_func("/bots/its-children-end-with-it", its_children_end_with_it);
    g_test_add_data_func("/bots/repeating-an-ai-gives-its-result/town",
                         "t.town.json planner greedy", repeats_an_ai);
    g_test_add_data_func("/bots/repeating-an-ai-gives-its-result/lanes", "l.tmx fuzzy random",
                         repeats_an_ai);
    g_test_add_func("/bots/slowness-changes-nothing", slowness_changes_nothing);
    g_test_add_func("/bots/steering-is-held", steers);
    g_test_add_data_func("/bots/starter-plays/town-python", PYTHON " " BOTS "town_bot.py",
                         starter_beats_random);
    g_test_add_data_func("/bots/starter-plays/lanes-python", PYTHON " " BOTS "lanes_bot.py",
                         starter_beats_random);
    g_test_add_data_func("/bots/starter-plays/town-c", TOWN_BOT, starter_beats_random);
    g_test_add_data_func("/bots/starter-plays/lanes-c", LANES_BOT, starter_beats_random);
    g_test_add_func("/bots/the-tutorial-works", the_tutorial_works);
    g_test_add_func("/bots/lines-follow-the-schema", lines_follow_the_schema);
    g_test_add_func("/bots/no-file-starts-a-program", no_file_starts_a_program);
    g_test_add_func("/personas/a-broken-one-blocks-only-itself", broken_persona_blocks_only_itself);
    g_test_add_func("/personas/each-planner-has-its-weights", each_planner_has_its_weights);
    return g_test_run();
}
