/* Lanes and buildings among the objects of a Tiled map. */
#include "shared/lanes/info.h"
#include "shared/lanes/lane-map.h"
#include "shared/tmx/edit.h"
#include "shared/tmx/tmx-file.h"
#include "tests/support/environment.h"

/* The group and its layer shift everything by (100, 50). The lane is drawn southward and turned to
 * run east, and the yellow base turns about its corner. */
static const char sample[] =
    "<map orientation='orthogonal' width='30' height='20' tilewidth='32' tileheight='16'>"
    "<properties><property name='oddtown.seed' value='18446744073709551615'/></properties>"
    "<group id='1' offsetx='100' visible='0'><objectgroup id='2' offsety='50'>"
    "<object id='1' name='main' class='lane' x='0' y='100' rotation='-90'>"
    "<polyline points='0,0 0,100 0,300 -400,300 -400,600 0,600'/></object>"
    "<object id='2' type='base' x='-20' y='90' width='40' height='20'>"
    "<properties><property name='side' value='blue'/></properties></object>"
    "<object id='3' type='base' x='610' y='80' width='40' height='20' rotation='90'>"
    "<properties><property name='side' value='yellow'/></properties></object>"
    "</objectgroup></group><objectgroup id='3'>"
    "<object id='4' type='factory' x='200' y='220'><properties><property name='side' value='blue'/>"
    "<property name='lane' value='main'/><property name='unit' value='tank'/><property name='note' "
    "value='mine'/>"
    "</properties><point/></object>"
    "<object id='5' type='factory' x='760' y='220'><properties><property name='side' "
    "value='yellow'/>"
    "<property name='lane' type='object' value='1'/><property name='unit' value='helicopter'/>"
    "</properties><point/></object>"
    "<object id='6' type='tree' x='1' y='2'/>"
    "</objectgroup></map>";

static OddTmx *read_map(const char *text)
{
    g_autofree char *path = test_write("map.tmx", text);
    g_autoptr(GError) error = NULL;
    OddTmx *map = odd_tmx_load(path, &error);
    g_assert_no_error(error);
    return map;
}

/* The sample, with one text in the place of another. */
static OddTmx *read_variant(const char *old, const char *new)
{
    g_autoptr(GString) text = g_string_new(sample);
    g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
    return read_map(text->str);
}

static void assert_at(OddVec at, double x, double y)
{
    g_assert_cmpfloat_with_epsilon(at.x, x, 1e-6);
    g_assert_cmpfloat_with_epsilon(at.y, y, 1e-6);
}

static const OddBuilding *building_at(const OddLayout *layout, guint index)
{
    return &g_array_index(layout->buildings, OddBuilding, index);
}

static void test_letter_case(void)
{
    static const char *const changes[][2] = {
        {"'lane' x", "'LANE' x"},       {"'base'", "'Base'"},
        {"'factory'", "'Factory'"},     {"'side'", "'Side'"},
        {"'blue'", "'BLUE'"},           {"'unit'", "'UNIT'"},
        {"name='lane'", "name='Lane'"}, {"'tank'", "'Tank'"},
        {"name='main'", "name='Žíla'"}, {"value='main'", "value='žÍLA'"},
    };
    g_autoptr(GString) text = g_string_new(sample);
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
        g_assert_cmpuint(g_string_replace(text, changes[i][0], changes[i][1], 0), >, 0);
    g_autoptr(OddTmx) map = read_map(text->str);
    g_autoptr(GArray) problems =
        odd_lane_map_check(map, (const char *[]){"helicopter", "tank", NULL});
    g_assert_cmpuint(problems->len, ==, 0);

    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    OddBuilding factory = *building_at(layout, 2);
    g_assert_cmpstr(factory.lane, ==, "Žíla");
    factory.unit = (char *)"helicopter";
    odd_lane_map_change_building(map, &factory);
    const OddTmxObject *object = odd_tmx_object(map, factory.id);
    g_assert_cmpstr(object->type, ==, "Factory");
    g_assert_cmpuint(object->properties->len, ==, 4);
    g_assert_cmpstr(odd_tmx_property_text(object->properties, "Side"), ==, "BLUE");
    g_assert_cmpstr(odd_tmx_property_text(object->properties, "UNIT"), ==, "helicopter");
}

static void test_bad_numbers(void)
{
    static const struct {
        const char *old, *new;
        guint count;
    } cases[] = {
        {"x='200'", "x='200,5'", 1},
        {"offsetx='100'", "offsetx='100px'", 3},
        {"tilewidth='32'", "", 1},
        {"type='tree' x='1'", "type='tree' x='1,5'", 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OddTmx) map = read_variant(cases[i].old, cases[i].new);
        g_autoptr(GArray) problems = odd_lane_map_check(map, NULL);
        g_assert_cmpuint(problems->len, ==, cases[i].count);
        ODD_EACH (const OddLaneProblem, problem, problems) {
            g_assert_cmpint(problem->kind, ==, ODD_LANE_PROBLEM_BAD_NUMBER);
            assert_contains(problem->message, "map.tmx:1: ");
        }
    }
}

static void test_read_layout(void)
{
    g_autoptr(OddTmx) map = read_map(sample);
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    assert_at(layout->bounds.max, 960, 320);
    OddPolyline line = odd_lane_line(odd_layout_lane(layout, 0));
    g_assert_cmpuint(line.count, ==, 6);
    assert_at(line.points[0], 100, 150);
    assert_at(line.points[3], 400, 550);
    g_assert_cmpuint(layout->buildings->len, ==, 4);
    assert_at(building_at(layout, 0)->at, 100, 150);
    assert_at(building_at(layout, 1)->at, 700, 150);
    g_assert_cmpstr(building_at(layout, 3)->lane, ==, "main");
    g_assert_true(odd_lane_map_require_sound(map, NULL, NULL, NULL));
}

static void assert_refused(OddTmx *map, const char *complaint)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(odd_lane_map_require_sound(map, NULL, NULL, &error));
    assert_contains(error->message, complaint);
    odd_tmx_free(map);
}

static void test_faults(void)
{
    assert_refused(read_variant("<polyline", "<polygon"), "Lane 1 “main” must be a polyline");
    assert_refused(read_variant("'blue'", "'red'"), "Base 2 needs the property “side”");
    assert_refused(read_variant("<group", "<tileset firstgid='1' source='gone.tsx'/><group"),
                   "rule 6: The tileset “gone.tsx” is missing");
    assert_refused(
        read_variant("<group", "<imagelayer><image source='sky.png'/></imagelayer><group"),
        "rule 6: The image “sky.png” is missing");
    assert_refused(read_variant("type='tree'", "template='tree.tx'"),
                   "rule 6: The template “tree.tx” is missing");
}

static void test_write_objects(void)
{
    g_autoptr(OddTmx) map = read_map(sample);
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    OddBuilding tower = {0, ODD_TOWER, ODD_YELLOW, {500, 300}, (char *)"<new> & \"odd\""};
    OddId tower_id = odd_lane_map_add_building(map, 2, &tower);
    OddLane lane = *odd_layout_lane(layout, 0);
    lane.name = tower.lane;
    odd_lane_map_add_lane(map, 2, &lane);
    g_array_set_size(lane.points, 2);
    lane.name = (char *)"short";
    odd_lane_map_change_lane(map, &lane);
    OddBuilding factory = *building_at(layout, 2);
    factory.at.x = 230;
    factory.unit = (char *)"buggy";
    odd_lane_map_change_building(map, &factory);

    g_autoptr(GBytes) text = odd_tmx_write(map, NULL);
    g_autoptr(OddTmx) again = odd_tmx_read(text, map->name, NULL, NULL);
    g_autoptr(OddLayout) read = odd_lane_map_layout(again);
    g_assert_cmpstr(odd_layout_lane(read, 0)->name, ==, "short");
    g_assert_cmpuint(odd_layout_lane(read, 0)->points->len, ==, 2);
    assert_at(odd_lane_line(odd_layout_lane(read, 0)).points[1], 200, 150);
    assert_at(odd_lane_line(odd_layout_lane(read, 1)).points[3], 400, 550);
    g_assert_cmpint(building_at(read, 2)->id, ==, tower_id);
    g_assert_cmpint(odd_layout_find_lane(read, building_at(read, 2)->lane), ==, 1);
    assert_at(building_at(read, 2)->at, 500, 300);
    assert_at(building_at(read, 3)->at, 230, 220);
    g_assert_cmpstr(building_at(read, 3)->unit, ==, "buggy");
    g_assert_cmpstr(odd_tmx_property_text(odd_tmx_object(again, 4)->properties, "note"), ==,
                    "mine");
}

static void test_replaceable(void)
{
    g_autoptr(OddTmx) map = read_map(sample);
    g_assert_false(odd_layer_is_replaceable(odd_tmx_layer(map, 2)));
    odd_tmx_set_property(map, ODD_TMX_OF_LAYER(2), "oddtown.generated", ODD_TMX_BOOL, "true");
    g_assert_true(odd_layer_is_replaceable(odd_tmx_layer(map, 2)));
    odd_tmx_set_property(map, ODD_TMX_OF_LAYER(1), "pinned", ODD_TMX_BOOL, "true");
    g_assert_false(odd_layer_is_replaceable(odd_tmx_layer(map, 2)));
}

/* The lane is 300 + 400 + 300 + 400 long, and its second point is no turn. */
static void test_info(void)
{
    g_autoptr(OddTmx) map = read_map(sample);
    g_autoptr(OddLaneMapInfo) info = odd_lane_map_info_new(map);
    g_autoptr(GString) json = g_string_new(NULL);
    test_enter_comma_locale();
    odd_lane_map_info_write_json(json, info);
    test_leave_comma_locale();
    g_assert_cmpstr(
        json->str, ==,
        "{\"kind\": \"lanes\", \"seed\": \"18446744073709551615\", \"size\": [30, 20], "
        "\"tile_size\": [32, 16], \"infinite\": false, \"tilesets\": 0, \"layers\": 3, "
        "\"objects\": 6, \"lanes\": [{\"name\": \"main\", \"length\": 1400.0, \"turns\": 3, "
        "\"blue\": {\"unit\": \"tank\", \"towers\": 0}, "
        "\"yellow\": {\"unit\": \"helicopter\", \"towers\": 0}}], \"bases\": 2, \"factories\": 2, "
        "\"towers\": 0, \"units\": [\"helicopter\", \"tank\"], \"symmetric\": false}");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lanes/map/objects-read-with-offsets-and-rotation", test_read_layout);
    g_test_add_func("/lanes/map/letter-case-does-not-matter", test_letter_case);
    g_test_add_func("/lanes/map/a-bad-number-that-the-game-uses-is-a-problem", test_bad_numbers);
    g_test_add_func("/lanes/map/wrong-shapes-and-missing-files-are-named", test_faults);
    g_test_add_func("/lanes/map/what-is-written-reads-back", test_write_objects);
    g_test_add_func("/lanes/map/a-pinned-group-protects-its-layers", test_replaceable);
    g_test_add_func("/lanes/info/gives-lengths-turns-and-units", test_info);
    return g_test_run();
}
