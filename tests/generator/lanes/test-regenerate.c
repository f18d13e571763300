/* Whole generated maps, and what regenerating keeps of them. */
#include "generator/lanes/generate.h"
#include "shared/lanes/symmetry.h"
#include "shared/tmx/edit.h"
#include "shared/tmx/tmx-file.h"
#include "tests/support/environment.h"

static OddTmx *generate(guint64 seed)
{
    OddLaneOptions options = odd_lane_options_default();
    g_autoptr(GError) error = NULL;
    OddTmx *map = odd_lane_map_generate(seed, &options, &error);
    g_assert_no_error(error);
    return map;
}

static OddTmx *regenerate(const OddTmx *map, guint64 seed, OddLaneStage from)
{
    g_autoptr(GError) error = NULL;
    OddTmx *result = odd_lane_map_regenerate(map, seed, from, &error);
    g_assert_no_error(error);
    odd_lane_map_require_sound(result, NULL, NULL, &error);
    g_assert_no_error(error);
    return result;
}

static void assert_refused(const OddTmx *map, OddLaneStage from, const char *complaint)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(odd_lane_map_regenerate(map, 2, from, &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_UNSOUND);
    assert_contains(error->message, complaint);
}

static void pin(OddTmx *map, OddTmxOwner owner)
{
    odd_tmx_set_property(map, owner, "pinned", ODD_TMX_BOOL, "true");
}

static OddBuilding *find(const OddLayout *layout, OddBuildingKind kind, OddSide side,
                         const char *lane)
{
    ODD_EACH (OddBuilding, building, layout->buildings)
        if (building->kind == kind && building->side == side && !g_strcmp0(building->lane, lane))
            return building;
    g_assert_not_reached();
}

static void move_and_pin(OddTmx *map, OddBuilding *building, OddVec at)
{
    building->at = at;
    odd_lane_map_change_building(map, building);
    pin(map, ODD_TMX_OF_OBJECT(building->id));
}

/* What each stage makes, as text without ids. */
typedef struct {
    GString *of[3];
} Portrait;

static void portrait_clear(Portrait *portrait)
{
    for (size_t i = 0; i < G_N_ELEMENTS(portrait->of); i++)
        g_string_free(portrait->of[i], true);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Portrait, portrait_clear)

static void portray_cells(GString *text, const OddTmx *map, OddId layer)
{
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            g_string_append_printf(text, "%u,", odd_tmx_cells_get(odd_tmx_cells(map, layer), x, y));
}

static Portrait portray_layout(const OddLayout *layout)
{
    Portrait portrait = {{g_string_new(NULL), g_string_new(NULL), g_string_new(NULL)}};
    ODD_EACH (const OddLane, lane, layout->lanes)
        ODD_EACH (const OddVec, point, lane->points)
            g_string_append_printf(portrait.of[0], "%s %g %g\n", lane->name, point->x, point->y);
    ODD_EACH (const OddBuilding, it, layout->buildings)
        g_string_append_printf(portrait.of[it->kind != ODD_BASE], "%d %d %g %g %s\n", it->kind,
                               it->side, it->at.x, it->at.y, it->unit ? it->unit : "");
    return portrait;
}

static Portrait portray(const OddTmx *map)
{
    g_autoptr(OddLayout) layout = odd_lane_map_layout(map);
    Portrait portrait = portray_layout(layout);
    for (guint i = 0; i < map->layers->len; i++)
        if (odd_tmx_layer_at(map, i)->kind == ODD_TMX_TILE_LAYER)
            portray_cells(portrait.of[ODD_LANE_STAGE_TERRAIN], map, odd_tmx_layer_at(map, i)->id);
    return portrait;
}

static void test_whole_map(void)
{
    g_autoptr(OddTmx) map = generate(5);
    g_assert_true(odd_lane_map_require_sound(map, NULL, NULL, NULL));
    g_assert_cmpstr(odd_tmx_property_text(map->properties, "oddtown.seed"), ==, "5");
    g_assert_cmpstr(odd_tmx_property_text(map->properties, "oddtown.generator-version"), ==, "1");
    g_assert_cmpstr(odd_tmx_property_text(map->properties, "oddtown.options"), ==,
                    "{\"lanes\": 3, \"size\": [48, 32]}");
    for (guint i = 0; i < map->layers->len; i++)
        g_assert_true(odd_layer_is_replaceable(odd_tmx_layer_at(map, i)));
    g_assert_nonnull(odd_tmx_tileset_at(map, 0)->image.bytes);

    OddLaneOptions options = odd_lane_options_default();
    g_autoptr(OddLayout) alone = odd_layout_generate(5, &options, NULL);
    g_auto(Portrait) quick = portray_layout(alone);
    g_auto(Portrait) whole = portray(map);
    g_assert_cmpstr(quick.of[0]->str, ==, whole.of[0]->str);
    g_assert_cmpstr(quick.of[1]->str, ==, whole.of[1]->str);
}

static void test_stages(void)
{
    g_autoptr(OddTmx) map = generate(1);
    g_auto(Portrait) before = portray(map);
    for (OddLaneStage from = ODD_LANE_STAGE_LANES; from <= ODD_LANE_STAGE_TERRAIN; from++) {
        g_autoptr(OddTmx) same = regenerate(map, 1, from);
        g_autoptr(OddTmx) other = regenerate(map, 2, from);
        g_assert_cmpuint(other->layers->len, ==, map->layers->len);
        g_auto(Portrait) again = portray(same);
        g_auto(Portrait) after = portray(other);
        for (OddLaneStage stage = ODD_LANE_STAGE_LANES; stage <= ODD_LANE_STAGE_TERRAIN; stage++) {
            g_assert_true(g_string_equal(before.of[stage], again.of[stage]));
            g_assert_cmpint(g_string_equal(before.of[stage], after.of[stage]), ==, stage < from);
        }
    }
}

static void test_pinned_lane(void)
{
    for (guint64 seed = 0; seed < 6; seed++) {
        g_autoptr(OddTmx) map = generate(seed);
        g_autoptr(OddLayout) old = odd_lane_map_layout(map);
        const OddLane *kept = odd_layout_lane(old, seed % 3);
        pin(map, ODD_TMX_OF_OBJECT(kept->id));
        g_autoptr(OddTmx) result = regenerate(map, seed + 100, ODD_LANE_STAGE_LANES);
        g_autoptr(OddLayout) layout = odd_lane_map_layout(result);
        g_assert_cmpuint(layout->lanes->len, ==, 3);
        g_assert_true(odd_layout_is_symmetric(layout));
        OddPolyline line = odd_lane_line(odd_layout_lane(layout, 0));
        g_assert_cmpint(odd_layout_lane(layout, 0)->id, ==, kept->id);
        g_assert_cmpmem(line.points, line.count * sizeof(OddVec), kept->points->data,
                        kept->points->len * sizeof(OddVec));
        for (guint i = 1; i < 3; i++) {
            OddPolyline fresh = odd_lane_line(odd_layout_lane(layout, i));
            for (guint j = 1; j + 1 < fresh.count; j++)
                g_assert_cmpfloat(odd_polyline_foot(line, fresh.points[j]).away, >=, 96);
        }
    }
}

static void test_pinned_factory(void)
{
    for (guint64 seed = 0; seed < 6; seed++) {
        g_autoptr(OddTmx) map = generate(seed);
        g_autoptr(OddLayout) old = odd_lane_map_layout(map);
        OddBuilding *kept = find(old, ODD_FACTORY, seed % 2, "Middle");
        odd_tmx_set_property(map, ODD_TMX_OF_OBJECT(kept->id), "unit", ODD_TMX_STRING, "buggy");
        pin(map, ODD_TMX_OF_OBJECT(kept->id));
        g_autoptr(OddTmx) result = regenerate(map, seed + 100, ODD_LANE_STAGE_LANES);
        g_autoptr(OddLayout) layout = odd_lane_map_layout(result);
        const OddBuilding *own = find(layout, ODD_FACTORY, kept->side, "Middle");
        g_assert_cmpint(own->id, ==, kept->id);
        g_assert_cmpfloat(odd_vec_distance(own->at, kept->at), ==, 0);
        g_assert_cmpstr(find(layout, ODD_FACTORY, !kept->side, "Middle")->unit, ==, "buggy");
        ODD_EACH (const OddLane, lane, layout->lanes)
            g_assert_cmpfloat(odd_polyline_foot(odd_lane_line(lane), own->at).away, >=, 64);
        g_autoptr(GArray) warnings = odd_layout_advise(layout);
        g_assert_cmpuint(warnings->len, ==, 0);
    }
}

static void test_pinned_bases(void)
{
    g_autoptr(OddTmx) map = generate(1);
    g_autoptr(OddLayout) old = odd_lane_map_layout(map);
    OddBuilding *blue = find(old, ODD_BASE, ODD_BLUE, NULL);
    OddBuilding *yellow = find(old, ODD_BASE, ODD_YELLOW, NULL);
    move_and_pin(map, blue, odd_vec(1400, 130));
    g_autoptr(OddTmx) swapped = regenerate(map, 2, ODD_LANE_STAGE_LANES);
    g_autoptr(OddLayout) layout = odd_lane_map_layout(swapped);
    g_assert_cmpfloat(find(layout, ODD_BASE, ODD_YELLOW, NULL)->at.x, ==, 48 * 32 - 1400);
    g_assert_true(odd_layout_is_symmetric(layout));

    move_and_pin(map, yellow, odd_vec(200, 600));
    odd_tmx_free(regenerate(map, 2, ODD_LANE_STAGE_LANES));
    assert_refused(map, ODD_LANE_STAGE_BUILDINGS, "rule 3");

    move_and_pin(map, yellow, odd_vec(1400, 900));
    g_autofree char *names = g_strdup_printf("(%d, %d) leave no room", blue->id, yellow->id);
    assert_refused(map, ODD_LANE_STAGE_LANES, names);
}

static void test_clashing_pins(void)
{
    g_autoptr(OddTmx) map = generate(1);
    g_autoptr(OddLayout) old = odd_lane_map_layout(map);
    OddId first = find(old, ODD_FACTORY, ODD_BLUE, "North")->id;
    pin(map, ODD_TMX_OF_OBJECT(first));
    OddId second = odd_tmx_duplicate_object(map, first);
    g_autofree char *names = g_strdup_printf("Factories %d and %d", first, second);
    assert_refused(map, ODD_LANE_STAGE_LANES, names);
}

static void test_layers(void)
{
    g_autoptr(OddTmx) map = generate(1);
    OddId ground = odd_tmx_layer_at(map, 0)->id;
    OddId buildings = odd_tmx_layer_named(map, "Buildings")->id;
    OddId note = odd_tmx_add_object(map, odd_tmx_layer_named(map, "Lanes")->id,
                                    &(OddTmxObject){.name = "note", .shape = ODD_TMX_POINT});
    pin(map, ODD_TMX_OF_LAYER(ground));
    pin(map, ODD_TMX_OF_LAYER(buildings));
    g_autoptr(OddTmx) result = regenerate(map, 2, ODD_LANE_STAGE_LANES);
    g_assert_nonnull(odd_tmx_object(result, note));
    const OddTmxLayer *old = odd_tmx_layer(map, buildings);
    g_assert_cmpuint(odd_tmx_layer(result, buildings)->objects->len, ==, old->objects->len);
    for (guint i = 0; i < old->objects->len; i++)
        g_assert_nonnull(odd_tmx_object(result, odd_tmx_object_at(old, i)->id));
    g_autoptr(GString) before = g_string_new(NULL);
    g_autoptr(GString) after = g_string_new(NULL);
    portray_cells(before, map, ground);
    portray_cells(after, result, ground);
    g_assert_true(g_string_equal(before, after));
}

static void test_edited_lanes(void)
{
    g_autoptr(OddTmx) map = generate(1);
    g_autoptr(OddLayout) old = odd_lane_map_layout(map);
    odd_tmx_remove_object(map, odd_layout_lane(old, 0)->id);
    OddBuilding *tower = find(old, ODD_TOWER, ODD_BLUE, "South");
    odd_tmx_set_property(map, ODD_TMX_OF_OBJECT(tower->id), "lane", ODD_TMX_STRING, "Coast");
    pin(map, ODD_TMX_OF_OBJECT(tower->id));
    g_autoptr(OddTmx) result = regenerate(map, 2, ODD_LANE_STAGE_LANES);
    g_autoptr(OddLayout) layout = odd_lane_map_layout(result);
    g_assert_cmpuint(layout->lanes->len, ==, 2);
    g_assert_cmpint(odd_layout_find_lane(layout, "Coast"), ==, 1);
}

/* Its tiles are 16 pixels, so it is as large as 25 × 15 of the generator's: room for two lanes. */
static void test_foreign_map(void)
{
    g_autoptr(OddTmx) map = odd_tmx_new(50, 30, 16, 16, false);
    odd_tmx_add_layer(map, ODD_TMX_TILE_LAYER, "Mine", 0, 0, NULL);
    g_autoptr(OddTmx) filled = regenerate(map, 1, ODD_LANE_STAGE_LANES);
    g_autoptr(OddLayout) layout = odd_lane_map_layout(filled);
    g_assert_cmpuint(layout->lanes->len, ==, 2);
    g_assert_cmpuint(filled->layers->len, ==, 3);

    const OddVec points[] = {{50, 400}, {300, 330}, {420, 90}, {750, 60}};
    OddId layer = odd_tmx_add_layer(map, ODD_TMX_OBJECT_LAYER, "Drawn", 0, 0, NULL);
    odd_tmx_add_object(map, layer,
                       &(OddTmxObject){.name = "pass",
                                       .type = "lane",
                                       .shape = ODD_TMX_POLYLINE,
                                       .at = points[0],
                                       .points = points,
                                       .n_points = 4});
    g_autoptr(OddTmx) built = regenerate(map, 1, ODD_LANE_STAGE_LANES);
    g_autoptr(OddLayout) drawn = odd_lane_map_layout(built);
    g_assert_cmpuint(drawn->lanes->len, ==, 1);
    g_assert_cmpfloat(find(drawn, ODD_BASE, ODD_YELLOW, NULL)->at.y, ==, 60);

    g_autoptr(OddTmx) tiny = odd_tmx_new(10, 10, 16, 16, false);
    assert_refused(tiny, ODD_LANE_STAGE_LANES,
                   "160x160 pixels, and 1 generated lane needs 640x320");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lanes/generate/a-map-is-whole-in-memory", test_whole_map);
    g_test_add_func("/lanes/regenerate/changes-its-stage-and-the-later-ones", test_stages);
    g_test_add_func("/lanes/regenerate/new-lanes-avoid-a-pinned-one", test_pinned_lane);
    g_test_add_func("/lanes/regenerate/a-pinned-factory-gets-its-lane-and-a-twin",
                    test_pinned_factory);
    g_test_add_func("/lanes/regenerate/lanes-go-to-pinned-bases", test_pinned_bases);
    g_test_add_func("/lanes/regenerate/pins-that-clash-are-named", test_clashing_pins);
    g_test_add_func("/lanes/regenerate/keeps-pinned-layers-and-other-objects", test_layers);
    g_test_add_func("/lanes/regenerate/keeps-deletions-and-names", test_edited_lanes);
    g_test_add_func("/lanes/regenerate/gives-any-tiled-map-lanes", test_foreign_map);
    return g_test_run();
}
