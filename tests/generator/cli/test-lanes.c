/* The commands, on lane maps and on packs of both kinds. */
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

/* A copy of a file with the first `old` replaced. */
static void put_variant(const char *name, const char *source, const char *old, const char *new)
{
    g_autofree char *original = get_file(source);
    g_autoptr(GString) text = g_string_new(original);
    g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
    put_file(name, text->str);
}

static void put_maps(void)
{
    program_succeeds("generate lanes --seed 7 --lanes 2 --size 30x20 -o field.tmx");
    put_variant("blimp.tmx", "field.tmx", "\"tank\"", "\"blimp\"");
    g_autoptr(OddTown) town = test_ring(3, 100);
    put_town("ring.town.json", town);
}

static void test_generate(void)
{
    put_maps();
    g_autofree char *line = program_output("info field.tmx --json", 0, NULL);
    assert_contains(line, "{\"kind\": \"lanes\", \"seed\": \"7\", \"size\": [30, 20], ");
    assert_contains(line, "\"symmetric\": true}\n");
    program_prints("info field.tmx", "Lane            “South”, ");

    test_enter_comma_locale();
    g_autofree char *lines = program_output(
        "generate lanes --seeds 7..9 --lanes 2 --size 30x20 --json --jobs 3 -o many", 0, NULL);
    test_leave_comma_locale();
    g_assert_true(g_str_has_prefix(lines, line));
    g_assert_true(files_equal("many/7.tmx", "field.tmx"));
    program_prints("validate many/9.tmx", "is sound");

    program_fails("generate lanes --seed 1 --lanes 6 -o a.tmx", 2, "--lanes");
    program_fails("generate lanes --seed 1 --size 9x9 -o a.tmx", 2, "need 24x16");
    program_fails("generate lanes --seed 1 --size 5000x40 -o a.tmx", 2, "1024");
    program_fails("generate lanes --seed 1 -o a.town.json", 2, "a lane map is saved as .tmx");
    program_fails("generate lanes --seed 1", 2, "-o is required");
}

static void test_empty(void)
{
    program_succeeds("generate lanes --empty --size 60x40 --tile-size 16x24 -o grass.tmx");
    program_prints("info grass.tmx --json", "\"size\": [60, 40], \"tile_size\": [16, 24]");
    program_succeeds("regenerate grass.tmx --seed 1 -o field.tmx");
    program_prints("validate field.tmx", "is sound");

    put_file("bricks.tsx", "<tileset name='bricks' tilewidth='8' tileheight='12'>"
                           "<image source='oddtown-terrain.png'/></tileset>");
    program_prints("generate lanes --empty --tileset bricks.tsx --json", "\"tile_size\": [8, 12]");
    program_succeeds("generate lanes --empty --tileset oddtown-terrain.png --spacing 2 -o cut.tmx");
    g_autofree char *cut = get_file("cut.tmx");
    assert_contains(cut, "tilewidth=\"32\" tileheight=\"32\" spacing=\"2\"");

    program_fails("generate lanes --empty --tileset oddtown-terrain.png --margin 4000 -o a.tmx", 1,
                  "no room for a tile");
    program_fails("generate lanes --empty --size 4096x4096 -o a.tmx", 1, "million cells");
    program_fails("generate lanes --empty --seed 1 -o a.tmx", 2, "--seed");
    program_fails("generate lanes --seed 1 --tile-size 8x8 -o a.tmx", 2, "needs --empty");
}

static void test_own_tileset(void)
{
    put_file("oddtown-terrain.png", "mine");
    g_free(program_output("generate lanes --seed 1 -o a.tmx", 0, "oddtown-terrain.png differs"));
    g_autofree char *kept = get_file("oddtown-terrain.png");
    g_assert_cmpstr(kept, ==, "mine");
}

static void test_regenerate(void)
{
    put_maps();
    program_succeeds("regenerate field.tmx --seed 8 --from buildings -o again.tmx");
    g_assert_false(files_equal("again.tmx", "field.tmx"));
    program_prints("validate again.tmx", "is sound");
    program_fails("regenerate field.tmx --seed 8 --from streets -o a.tmx", 2, "terrain");
    program_fails("regenerate field.tmx --seed 8 --quarter 1 -o a.tmx", 2, "is a lane map");
    put_variant("red.tmx", "field.tmx", "\"yellow\"", "\"red\"");
    program_fails("regenerate red.tmx --seed 8 --from terrain -o again.tmx", 1,
                  "red.tmx: What is pinned or kept allows no sound map:\n  rule 2");
    program_prints("validate again.tmx", "is sound");
}

static void test_validate(void)
{
    put_maps();
    program_prints("validate field.tmx --json", "{\"sound\": true, \"problems\": []}\n");
    g_autofree char *out = program_output("validate blimp.tmx --json", 1, "blimp.tmx: rule 5 at [");
    assert_contains(out, "{\"sound\": false, \"problems\": [{\"rule\": 5, \"kind\": "
                         "\"unknown-unit\", \"quarter\": null, \"link\": null, \"objects\": [");
    put_variant("moved/field.tmx", "field.tmx", "<map", "<map");
    program_fails("validate moved/field.tmx", 1, "rule 6: The tileset “");
    put_variant("astray.tmx", "field.tmx", "type=\"factory\"", "type=\"shed\"");
    g_free(program_output("validate astray.tmx", 0, "Blue has no factory on lane"));
    program_fails("route field.tmx 1:1 2:2", 1, "field.tmx is a lane map");
}

static void test_rules(void)
{
    put_maps();
    put_file("rules/units.json",
             "{\"version\": 1, \"colour\": 3, \"units\": [{\"id\": \"blimp\", \"name\": \"Blimp\", "
             "\"look\": \"helicopter\", \"class\": \"air\", \"price\": 1, \"size\": 30, "
             "\"hit_points\": 9, \"damage\": 9, \"spawn_time\": 9, \"attack_time\": 9, "
             "\"range\": 90, \"speed\": 9}]}");
    program_succeeds("generate lanes --seed 1 --lanes 1 -o one.tmx");
    g_autofree char *text = get_file("one.tmx");
    const char *unit = strstr(text, "\"tank\"") ? "\"tank\"" : "\"helicopter\"";
    put_variant("one.tmx", "one.tmx", unit, "\"blimp\"");
    put_variant("one.tmx", "one.tmx", unit, "\"blimp\"");
    g_free(program_output("validate one.tmx --rules rules", 0, "Warning: rules/units.json:1:"));
    program_fails("pack one.tmx -o one.oddpack", 1, "unknown unit “blimp”");
    g_free(program_output("pack one.tmx --rules rules -o one.oddpack", 0, "colour"));
    g_free(program_output("validate one.oddpack", 0, "colour"));

    put_file("rules/blimp.png", "No picture.");
    put_variant("rules/units.json", "rules/units.json", "\"look\": \"helicopter\"",
                "\"image\": \"blimp.png\"");
    program_fails("validate one.tmx --rules rules", 1, "rules/blimp.png: not a picture");
    program_fails("pack one.tmx --rules rules -o one.oddpack", 1, "rules/blimp.png: not a picture");
}

static void test_convert_and_render(void)
{
    put_maps();
    program_succeeds("convert field.tmx -o copy.tmx");
    g_assert_true(files_equal("copy.tmx", "field.tmx"));
    put_file("far/away", "");
    program_succeeds("convert field.tmx -o far/copy.tmx");
    program_prints("validate far/copy.tmx", "is sound");
    program_fails("convert field.tmx -o ring.town.json", 2, "a lane map is saved as .tmx");

    program_succeeds("render blimp.tmx -o print.svg");
    program_succeeds("render field.tmx --terrain -o terrain.png");
    g_autofree char *png = get_file("terrain.png");
    g_assert_cmpmem(png + 16, 8, "\0\0\x03\xc0\0\0\x02\x80", 8); /* 960 × 640 */
    program_fails("render ring.town.json --terrain -o a.png", 2, "--terrain");
    program_fails("render field.tmx --quarter 1 -o a.png", 2, "is a lane map");
}

static void test_mixed_pack(void)
{
    put_maps();
    program_fails("pack ring.town.json blimp.tmx -o both.oddpack", 1, "unknown unit “blimp”");
    program_succeeds("pack ring.town.json field.tmx -o both.oddpack");
    program_prints("validate both.oddpack --json",
                   "\"maps\": [{\"sound\": true, \"problems\": [], \"map\": \"ring\"}, "
                   "{\"sound\": true, \"problems\": [], \"map\": \"field\"}]}");
    program_prints("info both.oddpack --json", "\"symmetric\": true, \"map\": \"field\"}");
    program_succeeds("unpack both.oddpack -o project");
    program_succeeds("pack project -o again.oddpack");
    g_assert_true(files_equal("both.oddpack", "again.oddpack"));

    put_file("out/here", "");
    program_fails("convert both.oddpack --map field -o out/field.tmx", 1, "oddtown unpack");
    program_succeeds("convert project --map field -o out/field.tmx");
    program_prints("validate out/field.tmx", "is sound");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    test_use_program(ODDTOWN);
    g_test_add_func("/cli/lanes/a-batch-matches-single-maps", test_generate);
    g_test_add_func("/cli/lanes/an-empty-map-takes-any-tiles", test_empty);
    g_test_add_func("/cli/lanes/a-changed-tileset-is-kept", test_own_tileset);
    g_test_add_func("/cli/lanes/regenerate-takes-a-lane-maps-stages", test_regenerate);
    g_test_add_func("/cli/lanes/validate-lists-problems-and-warnings", test_validate);
    g_test_add_func("/cli/lanes/units-come-from-the-rules-in-force", test_rules);
    g_test_add_func("/cli/lanes/convert-and-render-take-them", test_convert_and_render);
    g_test_add_func("/cli/lanes/a-pack-holds-both-kinds", test_mixed_pack);
    return g_test_run();
}
