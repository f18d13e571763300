/* The program itself, and its commands that generate. */
#include "shared/town/fields.h"
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

static void test_help(void)
{
    static const char *const names[] = {"generate town", "regenerate", "validate", "info",  "route",
                                        "render",        "convert",    "pack",     "unpack"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *arguments = g_strconcat(names[i], " --help", NULL);
        g_autofree char *usage = g_strconcat("oddtown ", names[i], " [OPTION", NULL);
        program_prints(arguments, usage);
        program_prints("--help", names[i]);
    }
    program_prints("--version", "oddtown 0.");
    program_fails("", 2, "Commands:");
    program_fails("paint", 2, "no command “paint”");
    program_fails("generate", 2, "generate town");
}

static void test_options(void)
{
    program_succeeds("generate town --seed 18446744073709551615 --quarters 4 --topology torus "
                     "--mirrors 0.5 --style park --quarter-size 110x120 --gun-boxes 2 "
                     "--heal-boxes 0 --jobs 3 -o 'é x.town.json'");
    g_autoptr(OddTown) town = get_town("é x.town.json");
    g_assert_cmpuint(town->generator.seed, ==, G_MAXUINT64);
    g_assert_cmpstr(town->generator.options, ==,
                    "{\"quarters\": 4, \"topology\": \"torus\", \"mirrors\": 0.5, \"style\": "
                    "\"park\", \"quarter-size\": [110, 120], \"gun-boxes\": 2, \"heal-boxes\": 0}");
    g_assert_cmpuint(town->links->len, ==, 8);
    g_assert_cmpint(odd_town_quarter(town, 0)->size.y, ==, 12000);
    g_assert_cmpuint(odd_town_quarter(town, 0)->items->len, ==, 4);
}

static void test_locale(void)
{
    /* The SHA-256 of "abc" begins ba7816bf8f01cfea. */
    program_succeeds("generate town --seed 13436514500253700074 --mirrors 0.5 -o a.town.json");
    g_autofree char *figures = program_output("info a.town.json --json", 0, NULL);
    test_enter_comma_locale();
    program_succeeds("generate town --seed abc --mirrors 0.5 --jobs 8 -o b.town.json");
    program_prints("info b.town.json --json", figures);
    test_leave_comma_locale();
    g_assert_true(files_equal("a.town.json", "b.town.json"));
}

static void test_files(void)
{
    put_file("in/g.graphml", "<graphml><graph><node id='Here'/><node id='There'/>"
                             "<edge source='Here' target='There'/></graph></graphml>");
    g_autoptr(GString) style = g_string_new(odd_style_builtin("suburb")->json);
    g_string_replace(style, "\"suburb\"", "\"village\"", 1);
    put_file("in/village.json", style->str);
    program_succeeds(
        "generate town --seed 1 --graph in/g.graphml --style in/village.json -o t.json");

    g_autoptr(OddTown) town = get_town("t.json");
    g_assert_cmpstr(odd_town_quarter(town, 1)->name, ==, "There");
    g_assert_nonnull(odd_town_find_style(town, "village"));
    g_autofree char *text = get_file("t.json");
    g_assert_null(strstr(text, "in/"));
}

static void test_seeds(void)
{
    g_autofree char *out =
        program_output("generate town --seeds 9..12 --quarters 2 --jobs 4 --json -o many", 0, NULL);
    g_auto(GStrv) lines = g_strsplit(out, "\n", -1);
    static const char *const seeds[] = {"9", "10", "11", "12"};
    g_assert_cmpuint(g_strv_length(lines), ==, G_N_ELEMENTS(seeds) + 1);
    for (size_t i = 0; i < G_N_ELEMENTS(seeds); i++) {
        g_autoptr(json_object) line = json_tokener_parse(lines[i]);
        g_assert_cmpstr(json_object_get_string(json_object_object_get(line, "seed")), ==, seeds[i]);
    }
    program_succeeds("generate town --seed 11 --quarters 2 -o one.town.json");
    g_assert_true(files_equal("one.town.json", "many/11.town.json"));
    program_prints("info one.town.json --json", lines[2]);
}

static void test_refusals(void)
{
    static const struct {
        const char *arguments;
        int status;
        const char *complaint;
    } refusals[] = {
        {"", 2, "--seed is required"},
        {"--seed 1 --seeds 1..2", 2, "cannot be used together"},
        {"--seeds 5..1", 2, "--seeds: the range “5..1”"},
        {"--seed 1 --colour red", 2, "--colour"},
        {"--seed 1 stray", 2, "“stray”"},
        {"--seed 1 --quarters 4097", 2, "--quarters: “4097” is not a whole number from 2 to 4096"},
        {"--seed 1 --topology cube", 2, "--topology: “cube” is not one of: classic,"},
        {"--seed 1 --topology grid --quarters 7", 2, "try 6 or 8"},
        {"--seed 1 --mirrors nan", 2, "--mirrors: “nan”"},
        {"--seed 1 --quarter-size 100", 2, "--quarter-size: “100”"},
        {"--seed 1 --pattern maze", 2, "--pattern: “maze” is not one of: ring-road,"},
        {"--seed 1 --doors -1", 2, "--doors: “-1”"},
        {"--seed 1 --jobs 0", 2, "--jobs: “0”"},
        {"--seed 1 --style gothic", 2, "--style: “gothic” is not one of: downtown,"},
        {"--seed 1 --style gothic.json", 1, "gothic.json: No such file"},
        {"--seed 1 --graph bad.graphml --quarters 3", 2, "--graph and --quarters"},
        {"--seed 1 --graph bad.graphml", 1, "bad.graphml:2: this is not well-formed XML"},
    };
    put_file("bad.graphml", "<graphml>\n<graph></graphml>");
    put_file("kept.town.json", "precious");
    for (size_t i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autofree char *arguments =
            g_strconcat("generate town -o kept.town.json ", refusals[i].arguments, NULL);
        program_fails(arguments, refusals[i].status, refusals[i].complaint);
    }
    g_autofree char *kept = get_file("kept.town.json");
    g_assert_cmpstr(kept, ==, "precious");
    program_fails("generate town --seed 1", 2, "-o is required");
    program_fails("generate town --seed 1 -o a.png", 2, "not as .png");
    program_fails("generate town --seed 1 -o nowhere/a.town.json", 1, "nowhere/a.town.json");
}

static void test_regenerate(void)
{
    program_succeeds("generate town --seed 1 --quarters 2 -o a.town.json");
    program_succeeds("regenerate a.town.json --seed 2 --quarter 2 --from items -o b.town.json");
    program_succeeds("validate b.town.json");
    g_autoptr(OddTown) a = get_town("a.town.json");
    g_autoptr(OddTown) b = get_town("b.town.json");
    for (guint i = 0; i < 2; i++) {
        for (OddList list = ODD_LIST_SOLIDS; list <= ODD_LIST_ITEMS; list += 2) {
            bool same = odd_object_equal(list, odd_quarter_object(odd_town_quarter(a, i), list, 0),
                                         odd_quarter_object(odd_town_quarter(b, i), list, 0));
            g_assert_cmpint(same, ==, i == 0 || list == ODD_LIST_SOLIDS);
        }
    }
    program_fails("regenerate a.town.json --seed 2 --quarter 3 -o b.town.json", 1,
                  "a.town.json: there is no quarter 3");
    program_fails("regenerate a.town.json --seed 2 --from roofs -o b.town.json", 2, "“roofs”");
}

static void test_impossible_pins(void)
{
    g_autoptr(OddTown) town = test_ring(2, 100);
    OddQuarter *quarter = odd_town_edit_quarter(town, 1);
    test_add_solid(quarter, ODD_SOLID_BUILDING, odd_vec(2, 10), odd_vec(4, 12), 5);
    odd_quarter_object(quarter, ODD_LIST_SOLIDS, quarter->solids->len - 1)->pinned = true;
    put_town("a.town.json", town);
    put_town("copy.town.json", town);
    program_fails("regenerate a.town.json --seed 1 --quarter 2 -o a.town.json", 1,
                  "a.town.json: In quarter 2, pinned object 10");
    g_assert_true(files_equal("a.town.json", "copy.town.json"));
}

/* Each quarter's "STYLE PATTERN", with "-" for no pattern. */
static void assert_looks(const char *name, const char *expected)
{
    g_autoptr(OddTown) town = get_town(name);
    g_autoptr(GString) looks = g_string_new(NULL);
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        g_string_append_printf(looks, "%s%s %s", i ? ", " : "", quarter->style,
                               quarter->pattern ? odd_pattern_name(quarter->pattern) : "-");
    }
    g_assert_cmpstr(looks->str, ==, expected);
}

static void generate_takes_a_pattern_and_doors(void)
{
    program_prints("generate town --seed 1 --quarters 3 --topology ring --style park --pattern "
                   "radial --doors 2 --json -o a.town.json",
                   "\"doors\": 4,");
    assert_looks("a.town.json", "park radial, park radial, park radial");
    static const char *const bare[] = {"drawn", "none"};
    for (size_t i = 0; i < G_N_ELEMENTS(bare); i++) {
        g_autofree char *arguments = g_strconcat(
            "generate town --seed 1 --quarters 2 --json -o b.town.json --pattern ", bare[i], NULL);
        program_prints(arguments, "\"buildings\": 0,");
        program_succeeds("validate b.town.json");
    }
}

static void regenerate_changes_looks_but_spares_the_authors(void)
{
    program_succeeds("generate town --seed 1 --quarters 3 --style suburb --doors 0 -o a.town.json");
    g_autoptr(OddTown) town = get_town("a.town.json");
    odd_town_edit_quarter(town, 0)->pattern = ODD_PATTERN_UNSET;
    odd_town_edit_quarter(town, 1)->pattern = ODD_PATTERN_DRAWN;
    ODD_EACH (OddStreet, street, odd_town_edit_quarter(town, 1)->streets)
        street->pinned = true;
    odd_town_edit_quarter(town, 2)->pattern = ODD_PATTERN_NONE;
    put_town("a.town.json", town);

    program_succeeds("regenerate a.town.json --seed 2 --pattern style -o b.town.json");
    assert_looks("b.town.json", "suburb curves, suburb drawn, suburb none");
    program_succeeds("regenerate a.town.json --seed 2 --style old-town -o b.town.json");
    assert_looks("b.town.json", "old-town organic, old-town drawn, suburb none");
    program_succeeds("regenerate a.town.json --seed 2 --style park --from items -o b.town.json");
    assert_looks("b.town.json", "park -, park drawn, suburb none");
    program_succeeds("regenerate a.town.json --seed 2 --quarter 3 --pattern radial -o b.town.json");
    assert_looks("b.town.json", "suburb -, suburb drawn, suburb radial");

    g_free(program_output("regenerate a.town.json --seed 2 --quarter 3 -o b.town.json", 0,
                          "quarter 3 is left as it is"));
    g_assert_true(files_equal("a.town.json", "b.town.json"));
}

static void regenerate_finds_a_pattern_for_an_old_style(void)
{
    program_succeeds("generate town --seed 1 --quarters 2 --style industrial -o a.town.json");
    g_autoptr(GRegex) pattern = g_regex_new("\"pattern\": \"[a-z-]+\", ", 0, 0, NULL);
    g_autofree char *old =
        g_regex_replace_literal(pattern, odd_style_builtin("industrial")->json, -1, 0, "", 0, NULL);
    put_file("style.json", old);
    program_succeeds("regenerate a.town.json --seed 1 --style style.json -o a.town.json");
    assert_looks("a.town.json", "industrial -, industrial -");
    program_succeeds("regenerate a.town.json --seed 1 --pattern style -o b.town.json");
    assert_looks("b.town.json", "industrial gridiron, industrial gridiron");

    g_autoptr(GString) own = g_string_new(old);
    g_string_replace(own, "\"industrial\"", "\"works\"", 1);
    put_file("style.json", own->str);
    program_succeeds("regenerate a.town.json --seed 1 --style style.json -o a.town.json");
    g_free(program_output("regenerate a.town.json --seed 1 --pattern style -o b.town.json", 0,
                          "the style “works” names no pattern"));
}

static void regenerate_fills_a_region(void)
{
    program_succeeds("generate town --seed 1 --quarters 2 --style old-town --quarter-size 200x160 "
                     "-o a.town.json");
    program_succeeds("regenerate a.town.json --seed 2 --quarter 1 --region 20,20,110,140 --style "
                     "suburb -o b.town.json");
    program_succeeds("validate b.town.json");
    assert_looks("b.town.json", "old-town organic, old-town organic");
    g_autoptr(OddTown) town = get_town("b.town.json");
    guint villas = 0;
    ODD_EACH (const OddSolid, solid, odd_town_quarter(town, 0)->solids) {
        bool is_villa = g_strcmp0(solid->look, "villa") == 0;
        villas += is_villa;
        g_assert_true(!is_villa || solid->at.x < 11000);
    }
    g_assert_cmpuint(villas, >, 0);
    program_fails("regenerate a.town.json --seed 2 --region 0,0,9,9 -o c.town.json", 2,
                  "--quarter");
    program_fails("regenerate a.town.json --seed 2 --quarter 1 --region 0,0,9 -o c.town.json", 2,
                  "corners");
    program_fails("regenerate a.town.json --seed 2 --quarter 1 --region 300,0,400,9 -o c.town.json",
                  1, "outside");
}

static void regenerate_spares_the_style_of_other_quarters(void)
{
    g_autoptr(GString) own = g_string_new(odd_style_builtin("suburb")->json);
    g_assert_cmpuint(g_string_replace(own, "\"curves\"", "\"radial\"", 1), ==, 1);
    put_file("style.json", own->str);
    program_succeeds("generate town --seed 1 --quarters 2 --style style.json -o a.town.json");
    program_succeeds("regenerate a.town.json --seed 2 --quarter 1 --style suburb -o b.town.json");
    g_autoptr(OddTown) town = get_town("b.town.json");
    g_assert_cmpint(odd_town_find_style(town, "suburb")->pattern, ==, ODD_PATTERN_RADIAL);
    program_succeeds(
        "regenerate a.town.json --seed 2 --quarter 1 --style style.json -o b.town.json");

    program_succeeds("regenerate a.town.json --seed 2 --style suburb -o b.town.json");
    assert_looks("b.town.json", "suburb curves, suburb curves");
    program_fails("regenerate b.town.json --seed 2 --quarter 1 --style style.json -o c.town.json",
                  2, "other quarters have another style called “suburb”");
    program_fails("regenerate b.town.json --seed 2 --pattern maze -o c.town.json", 2,
                  "drawn, none, style");
}

static void generate_makes_an_empty_town(void)
{
    program_succeeds("generate town --seed 1 --quarters 2 --empty -o a.town.json");
    program_succeeds("validate a.town.json");
    g_autoptr(OddTown) empty = get_town("a.town.json");
    g_assert_cmpuint(odd_town_quarter(empty, 0)->items->len, ==, 2);
    program_fails("generate town --seed 1 --empty --pattern radial -o a.town.json", 2, "--empty");

    /* With boxes, no two items share a place. */
    program_succeeds("generate town --seed 1 --quarters 2 --pattern drawn -o a.town.json");
    g_autoptr(OddTown) drawn = get_town("a.town.json");
    const GArray *items = odd_town_quarter(drawn, 0)->items;
    g_assert_cmpuint(items->len, ==, 6);
    ODD_EACH (const OddItem, a, items)
        ODD_EACH (const OddItem, b, items)
            g_assert_true(a == b || !odd_point_equal(a->at, b->at));
}

static void regenerate_counts_the_streets_that_drawn_removes(void)
{
    program_succeeds("generate town --seed 1 --quarters 2 --style suburb -o a.town.json");
    g_autoptr(OddTown) town = get_town("a.town.json");
    GArray *streets = odd_town_edit_quarter(town, 0)->streets;
    g_array_index(streets, OddStreet, 0).pinned = true;
    put_town("a.town.json", town);
    g_autofree char *warning =
        g_strdup_printf("removes %u streets that are not pinned. Pin", streets->len - 1);
    const char *arguments =
        "regenerate a.town.json --seed 1 --quarter 1 --pattern drawn -o a.town.json";
    g_free(program_output(arguments, 0, warning));
    g_autoptr(OddTown) drawn = get_town("a.town.json");
    g_assert_cmpuint(odd_town_quarter(drawn, 0)->streets->len, ==, 1);
    program_succeeds(arguments);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/cli/every-command-has-help", test_help);
    g_test_add_func("/cli/generate/obeys-and-records-its-options", test_options);
    g_test_add_func("/cli/generate/a-text-seed-is-its-hash-in-any-locale", test_locale);
    g_test_add_func("/cli/generate/takes-a-graph-and-a-style-from-files", test_files);
    g_test_add_func("/cli/generate/seeds-come-in-order", test_seeds);
    g_test_add_func("/cli/generate/refusals-name-the-cause-and-harm-nothing", test_refusals);
    g_test_add_func("/cli/regenerate/takes-one-quarter-from-one-stage", test_regenerate);
    g_test_add_func("/cli/regenerate/impossible-pins-write-nothing", test_impossible_pins);
    g_test_add_func("/cli/generate/makes-an-empty-town", generate_makes_an_empty_town);
    g_test_add_func("/cli/regenerate/spares-the-style-of-other-quarters",
                    regenerate_spares_the_style_of_other_quarters);
    g_test_add_func("/cli/generate-takes-a-pattern-and-doors", generate_takes_a_pattern_and_doors);
    g_test_add_func("/cli/regenerate-changes-looks-but-spares-the-authors",
                    regenerate_changes_looks_but_spares_the_authors);
    g_test_add_func("/cli/regenerate/finds-a-pattern-for-an-old-style",
                    regenerate_finds_a_pattern_for_an_old_style);
    g_test_add_func("/cli/regenerate/counts-the-streets-that-drawn-removes",
                    regenerate_counts_the_streets_that_drawn_removes);
    g_test_add_func("/cli/regenerate/fills-a-region", regenerate_fills_a_region);
    return g_test_run();
}
