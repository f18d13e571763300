/* The commands of a lane map, its fixes, and its document's files. */
#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/lane-document.h"
#include "editor/document/lanes/lane-fixes.h"
#include "editor/document/lanes/lane-properties.h"
#include "editor/document/lanes/layout-edit.h"
#include "editor/document/lanes/plan.h"
#include "editor/document/pack/loading.h"
#include "shared/base/random.h"
#include "shared/lanes/symmetry.h"
#include "shared/pack/pack-lanes.h"
#include "shared/tmx/edit.h"
#include "shared/tmx/gather.h"
#include "tests/editor/lane-field.h"
#include "tests/support/environment.h"
#include "tests/support/tmx-files.h"

#include <string.h>

typedef struct {
    OddLaneDraft *draft;
    OddRulebook *rulebook;
    const OddUnits *units;
    OddLayout *layout; /* as last looked at */
} Desk;

static void open_text(Desk *desk, const char *text)
{
    g_clear_pointer(&desk->draft, odd_lane_draft_free);
    desk->draft = odd_lane_draft_new(test_tmx(text));
}

static void set_up(Desk *desk, const void *data)
{
    *desk = (Desk){.rulebook = odd_rulebook_open(NULL, NULL, NULL, NULL)};
    desk->units = &desk->rulebook->rules.lanes.units;
    open_text(desk, FIELD(SOUND_OBJECTS));
    desk->draft->symmetric = true;
}

static void tear_down(Desk *desk, const void *data)
{
    odd_lane_draft_free(desk->draft);
    odd_rulebook_unref(desk->rulebook);
    g_clear_pointer(&desk->layout, odd_layout_free);
}

static const OddLayout *look(Desk *desk)
{
    g_clear_pointer(&desk->layout, odd_layout_free);
    return desk->layout = odd_lane_map_layout(desk->draft->map);
}

static void choose(Desk *desk, OddId object, int point)
{
    odd_selection_clear(desk->draft->selection);
    odd_selection_set(desk->draft->selection, odd_waypoint_ref(object, point), true);
}

static bool is_pinned(Desk *desk, OddId object)
{
    return odd_tmx_property_is_true(odd_tmx_object(desk->draft->map, object)->properties, "pinned");
}

static bool place(Desk *desk, OddBuildingKind kind, OddVec at, GError **error)
{
    OddBuilding building = odd_plan_building(look(desk), kind, at, desk->units);
    return odd_lane_command_place(desk->draft, &building, error);
}

static void assert_sound(const Desk *desk)
{
    g_autoptr(GArray) problems = odd_lane_problems_of(desk->draft->map, desk->units);
    if (problems->len)
        g_error("%s", g_array_index(problems, OddLaneProblem, 0).english);
}

static void test_draw_on_plain_map(Desk *desk, const void *data)
{
    const OddVec points[] = {{900, 100}, {500, 300}, {100, 200}};
    open_text(desk, FIELD(NOTE));
    g_assert_false(odd_lane_command_add_lane(desk->draft, (OddPolyline){points, 1}, NULL));
    g_assert_true(odd_lane_command_add_lane(desk->draft, (OddPolyline){points, 3}, NULL));
    assert_waypoints(look(desk), 0, "900,100 500,300 100,200");
    assert_place(odd_layout_find_base(desk->layout, ODD_BLUE)->at, 900, 100);
    assert_place(odd_layout_find_base(desk->layout, ODD_YELLOW)->at, 100, 200);
    g_assert_cmpint(odd_lane_selection_object(desk->draft->selection), ==,
                    odd_layout_lane(desk->layout, 0)->id);
}

static void test_draw_between_bases(Desk *desk, const void *data)
{
    const OddVec from_yellow[] = {{890, 330}, {700, 500}, {300, 600}};
    g_assert_true(odd_lane_command_add_lane(desk->draft, (OddPolyline){from_yellow, 3}, NULL));
    assert_waypoints(look(desk), 1, "128,320 324,500 512,547 700,500 896,320");
    desk->draft->symmetric = false;
    g_assert_true(odd_lane_command_add_lane(desk->draft, (OddPolyline){from_yellow, 3}, NULL));
    assert_waypoints(look(desk), 2, "128,320 300,600 700,500 896,320");
    g_assert_cmpstr(odd_layout_lane(desk->layout, 2)->name, ==, "Lane 2");
}

static void test_waypoints(Desk *desk, const void *data)
{
    choose(desk, ROAD, 2);
    odd_lane_command_move(desk->draft, odd_vec(10, 20), ODD_YELLOW);
    assert_waypoints(look(desk), 0, "128,320 310,180 714,180 896,320");
    g_assert_true(is_pinned(desk, ROAD));

    odd_lane_command_insert(desk->draft, ROAD, 1, odd_vec(600, 100));
    assert_waypoints(look(desk), 0, "128,320 310,180 424,100 600,100 714,180 896,320");
    g_assert_true(odd_selection_has(desk->draft->selection, odd_waypoint_ref(ROAD, 3)));
    g_assert_true(odd_lane_command_delete(desk->draft, NULL));
    odd_lane_command_insert(desk->draft, ROAD, 0, odd_vec(200, 200));
    assert_waypoints(look(desk), 0, "128,320 200,200 310,180 714,180 824,200 896,320");

    odd_lane_command_insert(desk->draft, ROAD, 2, odd_vec(512, 180));
    odd_lane_command_move(desk->draft, odd_vec(40, 30), ODD_YELLOW);
    assert_waypoints(look(desk), 0, "128,320 200,200 310,180 512,210 714,180 824,200 896,320");
}

static void test_last_waypoints_stay(Desk *desk, const void *data)
{
    g_autoptr(GError) error = NULL;
    choose(desk, ROAD, 0);
    odd_selection_set(desk->draft->selection, odd_waypoint_ref(ROAD, 1), true);
    g_assert_false(odd_lane_command_delete(desk->draft, &error));
    assert_contains(error->message, "two waypoints");
}

static void test_ends_follow(Desk *desk, const void *data)
{
    choose(desk, BLUE_BASE, ODD_WHOLE_OBJECT);
    odd_lane_command_move(desk->draft, odd_vec(-64, 32), ODD_BLUE);
    assert_waypoints(look(desk), 0, "64,352 320,160 704,160 960,352");
    g_assert_true(is_pinned(desk, YELLOW_BASE));
    g_assert_false(is_pinned(desk, ROAD));

    desk->draft->symmetric = false;
    choose(desk, ROAD, ODD_WHOLE_OBJECT);
    odd_lane_command_move(desk->draft, odd_vec(5, 5), ODD_BLUE);
    g_assert_true(place(desk, ODD_BASE, odd_vec(900, 300), NULL));
    assert_waypoints(look(desk), 0, "64,352 325,165 709,165 900,300");
}

static void test_place(Desk *desk, const void *data)
{
    g_autoptr(GError) error = NULL;
    g_assert_true(place(desk, ODD_TOWER, odd_vec(640, 224), NULL));
    const OddBuilding *tower =
        odd_layout_building_of(look(desk), odd_lane_selection_object(desk->draft->selection));
    g_assert_cmpint(tower->side, ==, ODD_YELLOW);
    g_assert_cmpstr(tower->lane, ==, "Road");
    assert_place(odd_mirror_twin(desk->layout, tower)->at, 384, 224);

    g_assert_true(odd_lane_command_delete(desk->draft, NULL));
    g_assert_cmpuint(look(desk)->buildings->len, ==, 4);
    g_assert_false(place(desk, ODD_FACTORY, odd_vec(400, 224), &error));
    g_assert_cmpstr(error->message, ==, "Blue has its factory on “Road” already.");
}

static void test_lane_keeps_its_buildings(Desk *desk, const void *data)
{
    choose(desk, ROAD, ODD_WHOLE_OBJECT);
    g_assert_false(odd_lane_command_rename(desk->draft, "", NULL));
    g_assert_true(odd_lane_command_rename(desk->draft, "High <Way>", NULL));
    g_assert_cmpstr(odd_layout_building_of(look(desk), BLUE_FACTORY)->lane, ==, "High <Way>");
    const OddTmxObject *pointing = odd_tmx_object(desk->draft->map, YELLOW_FACTORY);
    g_assert_cmpint(odd_tmx_property(pointing->properties, "lane")->type, ==, ODD_TMX_OBJECT_ID);
    assert_sound(desk);

    g_assert_true(odd_lane_command_delete(desk->draft, NULL));
    g_assert_cmpuint(look(desk)->buildings->len, ==, 2);
    g_assert_nonnull(odd_tmx_object(desk->draft->map, NOTE_ID));
}

static bool edit_property(Desk *desk, OddPropertyEdit edit)
{
    return odd_lane_command_edit_property(desk->draft, edit, NULL);
}

static void test_properties(Desk *desk, const void *data)
{
    g_assert_true(edit_property(desk, (OddPropertyEdit){ODD_PROPERTY_SET, "gold", ""}));
    g_assert_true(edit_property(desk, (OddPropertyEdit){ODD_PROPERTY_SET, "gold", "15"}));
    g_assert_cmpint(odd_tmx_property(desk->draft->map->properties, "gold")->type, ==, ODD_TMX_INT);
    g_assert_false(edit_property(desk, (OddPropertyEdit){ODD_PROPERTY_SET, "gold", "1.5"}));
    g_assert_false(
        edit_property(desk, (OddPropertyEdit){ODD_PROPERTY_RETYPE, "gold", .type = ODD_TMX_BOOL}));
    g_assert_true(
        edit_property(desk, (OddPropertyEdit){ODD_PROPERTY_RETYPE, "gold", .type = ODD_TMX_FLOAT}));
    g_assert_true(edit_property(desk, (OddPropertyEdit){ODD_PROPERTY_RENAME, "gold", "silver"}));
    g_assert_null(odd_tmx_property(desk->draft->map->properties, "gold"));
    const OddTmxProperty *silver = odd_tmx_property(desk->draft->map->properties, "silver");
    g_assert_cmpint(silver->type, ==, ODD_TMX_FLOAT);
    g_assert_cmpstr(silver->value, ==, "15");
    g_assert_true(edit_property(desk, (OddPropertyEdit){ODD_PROPERTY_SET, "tin", "2"}));
    g_assert_false(edit_property(desk, (OddPropertyEdit){ODD_PROPERTY_RENAME, "tin", "silver"}));
}

static void test_values(Desk *desk, const void *data)
{
    choose(desk, BLUE_FACTORY, ODD_WHOLE_OBJECT);
    odd_lane_command_set_unit(desk->draft, "helicopter");
    g_assert_cmpstr(odd_layout_building_of(look(desk), YELLOW_FACTORY)->unit, ==, "helicopter");
    g_assert_true(edit_property(desk, (OddPropertyEdit){ODD_PROPERTY_SET, "gold", "15"}));
    const GArray *properties = odd_tmx_object(desk->draft->map, YELLOW_FACTORY)->properties;
    g_assert_cmpstr(odd_tmx_property_text(properties, "gold"), ==, "15");
    odd_lane_command_set_side(desk->draft, ODD_YELLOW);
    g_assert_cmpint(odd_layout_building_of(look(desk), YELLOW_FACTORY)->side, ==, ODD_BLUE);
    g_assert_true(is_pinned(desk, YELLOW_FACTORY));
    odd_lane_command_pin(desk->draft, false);
    g_assert_false(is_pinned(desk, YELLOW_FACTORY));
}

#define LINE(attributes, points)                                                                   \
    "<object type='lane' " attributes "><polyline points='" points "'/></object>"
#define STRAIGHT "128,320 896,320"

static guint count_kind(const GArray *problems, OddLaneProblemKind kind)
{
    guint count = 0;
    ODD_EACH (const OddLaneProblem, problem, problems)
        count += problem->kind == kind;
    return count;
}

static void assert_fix_helps(Desk *desk, const GArray *problems, const OddLaneProblem *problem)
{
    g_autoptr(OddLaneDraft) draft = odd_lane_draft_copy(desk->draft);
    g_autoptr(GError) error = NULL;
    if (!odd_lane_command_fix(draft, problem, desk->units, &error)) {
        assert_contains(error->message, "Draw a lane first");
        return;
    }
    g_autoptr(GArray) left = odd_lane_problems_of(draft->map, desk->units);
    if (count_kind(left, problem->kind) >= count_kind(problems, problem->kind))
        g_error("The fix leaves: %s", problem->english);
}

static void test_fixes(Desk *desk, const void *data)
{
    static const char *const maps[] = {
        FIELD(""),
        FIELD(LINE("name='Back'", "896,320 128,320") BASE("blue", "x='128' y='320'")),
        FIELD(SOUND_OBJECTS LINE("name='Road'", "300,500 700,500")
                  LINE("", STRAIGHT) "<object type='lane' name='Dot' x='5' y='5'/>"),
        FIELD(SOUND_OBJECTS BASE("", "x='50' y='50'") BASE("blue", "x='90' y='50'")
                  POST("tower", "", "x='300' y='900'", TEXT("lane", "Road"))
                      POST("factory", "blue", "x='300' y='200'",
                           TEXT("lane", "Road") TEXT("unit", "cat"))
                          POST("tower", "blue", "x='300' y='200'", TEXT("lane", "Gone"))),
    };
    g_autoptr(GString) crowd = g_string_new(SOUND_OBJECTS);
    for (int i = 0; i < 16; i++)
        g_string_append_printf(crowd,
                               LINE("name='%d'", STRAIGHT)
                                   POST("tower", "blue", "x='300' y='200'", TEXT("lane", "Road")),
                               i);
    g_autofree char *crowded = g_strdup_printf(FIELD("%s"), crowd->str);

    bool met[ODD_N_LANE_PROBLEM_KINDS] = {false};
    for (size_t i = 0; i <= G_N_ELEMENTS(maps); i++) {
        open_text(desk, i < G_N_ELEMENTS(maps) ? maps[i] : crowded);
        g_autoptr(GArray) problems = odd_lane_problems_of(desk->draft->map, desk->units);
        ODD_EACH (const OddLaneProblem, problem, problems) {
            met[problem->kind] = true;
            assert_fix_helps(desk, problems, problem);
        }
        odd_lane_command_fix_all(desk->draft, desk->units);
        g_autoptr(GError) error = NULL;
        g_autofree const char **units = odd_units_ids(desk->units);
        odd_lane_map_require_sound(desk->draft->map, units, NULL, &error);
        g_assert_no_error(error);
        g_assert_false(
            odd_lane_command_fix(desk->draft, (void *)problems->data, desk->units, NULL));
        if (i == 0)
            g_assert_true(odd_layout_is_symmetric(look(desk)));
    }
    for (OddLaneProblemKind kind = 0; kind < ODD_N_LANE_PROBLEM_KINDS; kind++)
        g_assert_cmpint(met[kind], ==, odd_lane_fix_label(kind) != NULL);
}

static void assert_has_room(const OddLayout *layout, const OddBuilding *building)
{
    double half = odd_building_sizes[building->kind] / 2;
    g_assert_cmpfloat(MIN(building->at.x, FIELD_WIDTH - building->at.x), >=, half);
    g_assert_cmpfloat(MIN(building->at.y, FIELD_HEIGHT - building->at.y), >=, half);
    ODD_EACH (const OddBuilding, other, layout->buildings) {
        OddVec apart = odd_vec_sub(other->at, building->at);
        if (other != building)
            g_assert_cmpfloat(MAX(fabs(apart.x), fabs(apart.y)), >=,
                              half + odd_building_sizes[other->kind] / 2);
    }
}

/* Applies the first fix that there is. False if there is none. */
static bool fix_one(Desk *desk, guint *placed)
{
    g_autoptr(GArray) problems = odd_lane_problems_of(desk->draft->map, desk->units);
    g_autoptr(OddLayout) before = odd_lane_map_layout(desk->draft->map);
    if (problems->len == 0)
        return false;
    g_assert_true(odd_lane_command_fix(desk->draft, (void *)problems->data, desk->units, NULL));
    const OddLayout *after = look(desk);
    ODD_EACH (const OddBuilding, building, after->buildings) {
        const OddBuilding *old = odd_layout_building_of(before, building->id);
        if (old && odd_vec_distance(old->at, building->at) == 0)
            continue;
        assert_has_room(after, building);
        ++*placed;
    }
    return true;
}

/* One in three lies on the map's edge. */
static void append_waypoint(GString *text, OddRandom *random, int west, int east)
{
    int x = odd_random_int(random, west, east);
    int y = odd_random_int(random, -FIELD_HEIGHT / 4, FIELD_HEIGHT + FIELD_HEIGHT / 4);
    g_string_append_printf(text, "%d,%d ", x, CLAMP(y, 0, FIELD_HEIGHT));
}

static void test_fixes_find_room(Desk *desk, const void *data)
{
    guint placed = 0;
    for (guint seed = 1; seed <= 100; seed++) {
        OddRandom random = odd_random_stream(seed, "fixes", 0);
        g_autoptr(GString) objects = g_string_new(NULL);
        for (guint lane = 0; lane <= seed % 3; lane++) {
            g_string_append_printf(objects, "<object type='lane' name='%u'><polyline points='",
                                   lane);
            append_waypoint(objects, &random, 0, 200);
            append_waypoint(objects, &random, 300, 700);
            append_waypoint(objects, &random, FIELD_WIDTH - 200, FIELD_WIDTH);
            g_string_append(objects, "'/></object>");
        }
        for (int i = 0; i < 6; i++) {
            int x = odd_random_int(&random, -400, FIELD_WIDTH + 400);
            int y = odd_random_int(&random, -400, FIELD_HEIGHT + 400);
            g_string_append_printf(objects,
                                   POST("tower", "blue", "x='%d' y='%d'", TEXT("lane", "0")), x, y);
        }
        g_autofree char *text = g_strdup_printf(FIELD("%s"), objects->str);
        open_text(desk, text);
        for (int count = 0; fix_one(desk, &placed); count++)
            g_assert_cmpint(count, <, 40);
    }
    g_assert_cmpuint(placed, >, 800);
}

static void test_reroll(Desk *desk, const void *data)
{
    OddLaneOptions options = odd_lane_options_default();
    odd_lane_draft_free(desk->draft);
    desk->draft = odd_lane_draft_new(odd_lane_map_generate(3, &options, NULL));
    OddId kept = odd_layout_lane(look(desk), 0)->id, other = odd_layout_lane(desk->layout, 1)->id;
    choose(desk, kept, 1);
    odd_lane_command_move(desk->draft, odd_vec(0, 16), ODD_BLUE);
    OddVec moved = odd_tmx_object(desk->draft->map, kept)->points[1];
    g_assert_true(odd_lane_command_reroll(desk->draft, 4, ODD_LANE_STAGE_LANES, NULL));
    assert_place(odd_tmx_object(desk->draft->map, kept)->points[1], moved.x, moved.y);
    g_assert_null(odd_tmx_object(desk->draft->map, other));
}

static OddDocument *load(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) documents = odd_documents_load(path, NULL, &error);
    g_assert_no_error(error);
    return g_object_ref(documents->pdata[0]);
}

static OddDocument *load_from_zip(const char *path)
{
    g_autoptr(OddPack) pack = odd_pack_open(path, NULL, NULL);
    g_autoptr(OddTmx) map = odd_pack_load_lanes(pack, odd_pack_find_map(pack, NULL, NULL), NULL);
    return odd_lane_document_new(odd_tmx_gather(map, NULL), NULL, "packed");
}

/* Returns what opening the new file gives, which has all its files. */
static OddDocument *save_as(OddDocument *document, const char *name)
{
    g_autofree char *path = test_path(name);
    g_assert_true(odd_document_save(document, path, NULL));
    OddDocument *saved = load(path);
    const OddTmx *map = odd_lane_document_map(saved);
    g_assert_cmpuint(map->tilesets->len, ==, 1);
    g_assert_cmpuint(map->missing->len, ==, 0);
    return saved;
}

static void test_tileset_grows(Desk *desk, const void *data)
{
    test_put_png_header("a.png", 32, 16);
    test_put_png_header("b.png", 32, 16);
    test_put("a.tsx", TEST_TILESET("a.png"));
    test_put("b.tsx", TEST_TILESET("b.png"));
    g_autofree char *path =
        test_write("m.tmx", TEST_MAP("<tileset firstgid='1' source='a.tsx'/><tileset firstgid='3' "
                                     "source='b.tsx'/>" TEST_LAYER("4,0,0,0,0,0")));
    g_autoptr(OddDocument) document = load(path);
    test_put_png_header("a.png", 32, 32);
    g_assert_true(odd_lane_document_reread(document, NULL));
    g_assert_false(odd_document_is_modified(document));
    g_assert_cmpuint(odd_tmx_cells_get(odd_tmx_cells(odd_lane_document_map(document), 1), 0, 0), ==,
                     6);

    /* Undo takes the old tileset back with the old numbers. */
    g_assert_true(odd_document_step(document, ODD_UNDO));
    const OddTmx *map = odd_lane_document_map(document);
    g_assert_cmpuint(odd_tmx_cells_get(odd_tmx_cells(map, 1), 0, 0), ==, 4);
    g_assert_cmpuint(odd_tmx_tileset_at(map, 0)->id_count, ==, 2);
}

static void test_files_travel(Desk *desk, const void *data)
{
    g_assert_true(odd_lane_command_repaint_roads(desk->draft, NULL));
    g_autoptr(OddDocument) first = odd_lane_document_new(odd_tmx_copy(desk->draft->map), NULL, "a");
    g_autoptr(OddDocument) on_disk = save_as(first, "one/a.tmx");
    g_autoptr(OddDocument) moved = save_as(on_disk, "two/deeper/b.tmx");

    g_autoptr(OddSnapshot) snapshot = odd_document_snapshot(moved);
    g_autofree char *pack = test_path("p.oddpack");
    g_autoptr(OddPackBuilder) builder = odd_snapshot_pack(snapshot, NULL);
    g_assert_nonnull(builder);
    g_assert_true(odd_pack_builder_save(builder, pack, NULL));
    g_autoptr(OddDocument) packed = load_from_zip(pack);
    g_object_unref(save_as(packed, "three/c.tmx"));

    /* Undoing a reload brings back the files that the map had. */
    odd_document_replace(packed, snapshot, "Reload");
    g_assert_true(odd_document_step(packed, ODD_UNDO));
    g_object_unref(save_as(packed, "four/d.tmx"));
}

static void test_damage(Desk *desk, const void *data)
{
    g_autoptr(OddTmx) before = odd_tmx_copy(desk->draft->map);
    choose(desk, ROAD, 1);
    odd_lane_command_move(desk->draft, odd_vec(1, 1), ODD_BLUE);
    OddLaneDamage damage = odd_lane_damage(before, desk->draft->map);
    g_assert_false(damage.everything || damage.cells.width);
    g_assert_true(damage.objects);

    g_assert_true(odd_lane_command_repaint_roads(desk->draft, NULL));
    g_assert_true(odd_lane_damage(before, desk->draft->map).everything);
    g_autoptr(OddTmx) painted = odd_tmx_copy(desk->draft->map);
    odd_tmx_set_cell(painted, odd_tmx_layer_named(painted, "Roads")->id, 3, 18, 1, NULL);
    damage = odd_lane_damage(desk->draft->map, painted);
    g_assert_false(damage.everything || damage.objects);
    g_assert_cmpint(odd_tmx_rect_intersection(damage.cells, (OddTmxRect){3, 18, 1, 1}).width, ==,
                    1);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *path;
        void (*run)(Desk *desk, const void *data);
    } tests[] = {
        {"/lanes/first-lane-brings-its-bases", test_draw_on_plain_map},
        {"/lanes/drawn-lane-runs-from-blue-to-yellow", test_draw_between_bases},
        {"/lanes/waypoints-are-mirrored", test_waypoints},
        {"/lanes/lane-keeps-two-waypoints", test_last_waypoints_stay},
        {"/lanes/ends-follow-their-bases", test_ends_follow},
        {"/lanes/buildings-take-side-and-lane-from-their-place", test_place},
        {"/lanes/buildings-follow-their-lane", test_lane_keeps_its_buildings},
        {"/lanes/values-are-mirrored", test_values},
        {"/lanes/a-property-keeps-its-type-until-it-is-changed", test_properties},
        {"/lanes/each-fix-removes-its-problem", test_fixes},
        {"/lanes/fixes-keep-buildings-on-the-map-and-apart", test_fixes_find_room},
        {"/lanes/a-tileset-may-grow-under-an-open-map", test_tileset_grows},
        {"/lanes/reroll-keeps-an-edited-lane", test_reroll},
        {"/lanes/tilesets-survive-save-as-and-packs", test_files_travel},
        {"/lanes/only-tiles-spoil-the-picture", test_damage},
    };
    test_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(tests); i++)
        g_test_add(tests[i].path, Desk, NULL, set_up, tests[i].run, tear_down);
    return g_test_run();
}
