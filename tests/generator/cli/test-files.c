/* The commands that read a map or a pack. */
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <json.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_object, json_object_put)

/* Both are rings of three corridors of 100 m. The broken one has a node that no edge reaches. */
static void put_towns(void)
{
    g_autoptr(OddTown) town = test_ring(3, 100);
    put_town("ring.town.json", town);
    test_add_node(odd_town_edit_quarter(town, 1), odd_vec(30, 12));
    put_town("broken.town.json", town);
}

static void assert_json(const char *text, const char *pointer, const char *expected)
{
    g_autoptr(json_object) root = json_tokener_parse(text);
    json_object *value = NULL;
    g_assert_cmpint(json_pointer_get(root, pointer, &value), ==, 0);
    g_assert_cmpstr(json_object_get_string(value), ==, expected);
}

static void test_validate(void)
{
    put_towns();
    program_prints("validate ring.town.json", "ring.town.json is sound");
    program_prints("validate ring.town.json --json", "{\"sound\": true, \"problems\": []}\n");
    program_fails("validate broken.town.json", 1, "broken.town.json is unsound: 1 problem.");
    g_autofree char *out = program_output("validate broken.town.json --json", 1, "ule 7");
    assert_json(out, "/sound", "false");
    assert_json(out, "/problems/0/rule", "7");
    assert_json(out, "/problems/0/quarter", "2");
}

static void test_info(void)
{
    put_towns();
    program_prints("info ring.town.json", "Streets         0.30 km\n");
    program_prints("info broken.town.json", "Diameter        1 link\n");
    g_autofree char *out = program_output("info ring.town.json --json", 0, NULL);
    assert_json(out, "/orientable", "true");
}

static void test_route(void)
{
    put_towns();
    test_enter_comma_locale();
    program_prints("route ring.town.json 1:8 2:7", "55.000\n");
    program_prints("route ring.town.json 1:7 3:8 --json",
                   "{\"length\": 55.0, \"nodes\": [[1, 7], [3, 9], [3, 8]], \"links\": [3]}\n");
    test_leave_comma_locale();
    program_prints("route broken.town.json 1:7 2:10", "none\n");
    program_prints("route broken.town.json 1:7 2:10 --json", "{\"length\": null,");
    program_fails("route ring.town.json 1:7 2:99", 1, "ring.town.json: quarter 2 has no node 99");
    program_fails("route ring.town.json 1:7 2", 2, "“2” is not");
    program_fails("route ring.town.json 1:7", 2, "two ends");
}

static void test_batch(void)
{
    put_towns();
    put_file("pairs", "\xef\xbb\xbf"
                      "1:7 1:9\r\n\r\n  2:8\t2:8 \r\n1:8 2:8");
    program_prints("route ring.town.json --batch pairs", "90.000\n0.000\n100.000\n");
    put_file("pairs", "1:7 1:9\n1:7 4:7\n");
    program_fails("route ring.town.json --batch pairs", 1,
                  "pairs:2: ring.town.json: there is no quarter 4");
}

static void test_render(void)
{
    put_towns();
    program_succeeds("render broken.town.json -o a.svg");
    program_succeeds("render ring.town.json --quarter 2 -o a.png");
    g_autofree char *svg = get_file("a.svg");
    assert_contains(svg, "<svg");
    g_autofree char *png = get_file("a.png");
    g_assert_true(g_str_has_prefix(png, "\x89PNG"));
    program_fails("render ring.town.json -o a.jpg", 2, "a.jpg");
    program_fails("render ring.town.json --quarter 4 -o a.png", 1, "no quarter 4");
}

static void test_convert(void)
{
    put_towns();
    g_autofree char *text = get_file("broken.town.json");
    put_file("flat.town.json", g_strdelimit(text, "\n", ' '));
    program_succeeds("convert flat.town.json -o flat.town.json");
    g_assert_true(files_equal("flat.town.json", "broken.town.json"));

    g_autofree char *odd = g_strconcat("{\"mayor\": 1,", text + 1, NULL);
    put_file("odd.town.json", odd);
    g_free(
        program_output("convert odd.town.json -o odd.town.json", 0, "Warning: odd.town.json:1:"));
    g_autofree char *kept = get_file("odd.town.json");
    assert_contains(kept, "\"mayor\": 1");
}

static void test_pack(void)
{
    put_towns();
    program_succeeds("convert ring.town.json -o second.town.json");
    program_succeeds("pack ring.town.json second.town.json -o two.oddpack");
    g_autofree char *verdict = program_output("validate two.oddpack --json", 0, NULL);
    assert_json(verdict, "/sound", "true");
    assert_json(verdict, "/maps/1/map", "second");
    g_autofree char *figures = program_output("info two.oddpack --map second --json", 0, NULL);
    assert_json(figures, "/map", "second");

    program_succeeds("unpack two.oddpack -o project");
    program_succeeds("pack project -o again.oddpack");
    program_succeeds("convert again.oddpack --map second -o back.town.json");
    g_assert_true(files_equal("back.town.json", "ring.town.json"));

    program_fails("pack broken.town.json -o two.oddpack", 1, "broken.town.json");
    program_succeeds("validate two.oddpack");
    program_fails("pack second.town.json -o ring.town.json", 2, ".oddpack");
    program_fails("info two.oddpack --map third", 1, "third");
}

static void test_rules(void)
{
    put_towns();
    put_file("bows/guns.xml",
             "<guns version='1'>\n"
             "<gun name='bow' for='everybody' damage='9' range='30' interval='1'/></guns>");
    put_file("bad/guns.xml", "<guns version='1'>\n<bow/></guns>");
    program_fails("validate ring.town.json --rules bad", 1, "bad/guns.xml:2: ");
    program_fails("pack ring.town.json --rules bad -o a.oddpack", 1, "bad/guns.xml:2: ");
    program_fails("pack ring.town.json --rules absent -o a.oddpack", 1, "absent");

    program_succeeds("pack ring.town.json --rules bows -o bows.oddpack");
    program_succeeds("unpack bows.oddpack -o project");
    g_assert_true(files_equal("project/rules/guns.xml", "bows/guns.xml"));
    program_succeeds("pack project -o again.oddpack");
    g_assert_true(files_equal("again.oddpack", "bows.oddpack"));

    g_autoptr(OddTown) town = test_ring(2, 40);
    OddQuarter *quarter = odd_town_edit_quarter(town, 0);
    test_add_item(quarter, ODD_ITEM_GUN_BOX, odd_vec(20, 12));
    g_array_index(quarter->items, OddItem, 1).gun = g_intern_string("bow");
    put_town("armed.town.json", town);
    g_free(program_output("validate armed.town.json", 0, "names the gun “bow”"));
    program_succeeds("validate armed.town.json --rules bows");

    program_succeeds("pack armed.town.json -o plain.oddpack");
    program_fails("pack bows.oddpack plain.oddpack -o both.oddpack", 1, "--rules");
    program_succeeds("pack bows.oddpack plain.oddpack --rules bows -o both.oddpack");
    program_succeeds("validate both.oddpack");

    put_file("project/rules/content.xml", "<content version='2'/>");
    program_fails("validate project", 1, "project/rules/content.xml:1: this file is of version 2");
}

static void test_bad_maps(void)
{
    static const char *const commands[] = {
        "validate",
        "info",
        "route --batch kept.json",
        "render -o kept.svg",
        "convert -o kept.json",
        "pack -o kept.oddpack",
        "regenerate --seed 1 -o kept.json",
    };
    static const char *const outputs[] = {"kept.json", "kept.svg", "kept.oddpack"};
    put_file("precious", "precious");
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++)
        put_file(outputs[i], "precious");
    put_file("bad.town.json", "{\"format\": \"oddtown-town\", \"version\": 1,\n\"name\": 5}");

    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autofree char *bad = g_strconcat(commands[i], " bad.town.json", NULL);
        program_fails(bad, 1, "bad.town.json:2:9: name: ");
        g_autofree char *absent = g_strconcat(commands[i], " absent.town.json", NULL);
        program_fails(absent, 1, "absent.town.json: No such file");
        program_fails(commands[i], 2, "Too few arguments");
    }
    for (size_t i = 0; i < G_N_ELEMENTS(outputs); i++)
        g_assert_true(files_equal(outputs[i], "precious"));
}

static void town_of_version_2_passes_through_every_command(void)
{
    g_autofree char *mill = test_read(test_mill_town_path);
    put_file("mill.town.json", mill);
    program_succeeds("pack mill.town.json -o mill.oddpack");
    program_prints("validate mill.oddpack", "is sound");
    program_prints("info mill.oddpack", "Credit          © Oddtown’s <test> \"authors\" & co.\n");
    /* 7 m to the door's node, 2.95 to the door, 5 from the other, and 12 on. */
    program_prints("route mill.oddpack 1:21 2:21", "26.950\n");
    program_succeeds("convert mill.oddpack -o again.town.json");
    g_assert_true(files_equal("mill.town.json", "again.town.json"));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/cli/validate/lists-problems-and-exits-1", test_validate);
    g_test_add_func("/cli/info/describes-sound-and-unsound-towns", test_info);
    g_test_add_func("/cli/route/prints-metres-with-a-dot", test_route);
    g_test_add_func("/cli/route/a-batch-reads-as-people-save-it", test_batch);
    g_test_add_func("/cli/render/writes-svg-and-png", test_render);
    g_test_add_func("/cli/convert/normalises-and-keeps-unknown-keys", test_convert);
    g_test_add_func("/cli/pack/round-trips-and-refuses-unsound-maps", test_pack);
    g_test_add_func("/cli/rules/are-checked-and-carried", test_rules);
    g_test_add_func("/cli/a-bad-map-is-named-and-harms-no-output", test_bad_maps);
    g_test_add_func("/cli/town-of-version-2-passes-through-every-command",
                    town_of_version_2_passes_through_every_command);
    return g_test_run();
}
