/* Selected tiles and objects: moving, flipping, copying and pasting them; and whole layers and
 * maps. */
#include "editor/document/lanes/lane-clipboard.h"
#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/selection-commands.h"
#include "generator/terrain/terrain-layers.h"
#include "tests/editor/lane-field.h"
#include "tests/support/environment.h"
#include "tests/support/tmx-files.h"

#include <glib/gstdio.h>

/* clang-format off */
#define MAP(side, body) \
    "<map orientation='orthogonal' width='4' height='3' tilewidth='" side "' tileheight='" side "'>" \
    body "</map>"
#define SHEET(name, first) \
    "<tileset firstgid='" first "' name='" name "' tilewidth='16' tileheight='16'>" \
    "<image source='" name ".png'/></tileset>"
#define LAYER(name, csv) \
    "<layer name='" name "' width='4' height='3'><data encoding='csv'>" csv "</data></layer>"
#define YARD \
    MAP("16", SHEET("stone", "1") \
        LAYER("Floor", "1,2,3,4, 5,6,7,8, 9,9,9,9") LAYER("Roof", "7,0,0,0, 0,0,0,5, 0,0,0,0") \
        "<objectgroup name='Things'><object id='1' name='Crate' x='2' y='4' width='8' height='6'>" \
        "<properties><property name='key' type='object' value='2'/></properties></object>" \
        "<object id='2' name='Key' gid='3' x='16' y='16' width='16' height='16'/></objectgroup>")
/* clang-format on */

enum {
    CRATE = 1,
    KEY
};

static OddLaneDraft *open_map(const char *name, const char *text)
{
    test_put_png_header("stone.png", 48, 48);
    test_put_png_header("wood.png", 32, 16);
    return odd_lane_draft_new(test_tmx_at(name, text));
}

static void select_cells(OddLaneDraft *draft, OddTmxRect box)
{
    g_autoptr(cairo_region_t) cells = odd_region_of_rect(box);
    odd_selection_clear(draft->selection);
    cairo_region_union(draft->selection->cells, cells);
}

static void select_object(OddLaneDraft *draft, OddId id)
{
    odd_selection_set(draft->selection, odd_lane_ref(id), true);
}

static OddId layer_id(const OddLaneDraft *draft, const char *name)
{
    return odd_tmx_layer_named(draft->map, name)->id;
}

/* A hexadecimal digit for each cell, whatever its flips. */
static void assert_cells(const OddLaneDraft *draft, const char *layer, const char *rows)
{
    const OddTmxCells *cells = odd_tmx_cells(draft->map, layer_id(draft, layer));
    g_autoptr(GString) text = g_string_new("");
    for (int y = 0; y < draft->map->height; y++)
        for (int x = 0; x < draft->map->width; x++)
            g_string_append_printf(text, y && !x ? " %x" : "%x",
                                   odd_tmx_cells_get(cells, x, y) & ~ODD_TMX_FLAGS);
    g_assert_cmpstr(text->str, ==, rows);
}

static void paste(OddLaneDraft *draft, const char *clip, OddClipPlace place)
{
    GError *error = NULL;
    odd_lane_clip_type.paste(draft, clip, place, &error);
    g_assert_no_error(error);
}

static const OddTmxObject *selected(const OddLaneDraft *draft, guint index)
{
    return odd_tmx_object(draft->map, odd_selection_ref(draft->selection, index).id);
}

static void test_moving(void)
{
    g_autoptr(OddLaneDraft) draft = open_map("yard.tmx", YARD);
    select_cells(draft, (OddTmxRect){0, 0, 1, 2});
    select_object(draft, CRATE);
    for (int step = 0; step < 3; step++)
        g_assert_true(odd_lane_command_shift(draft, (OddCell){1, 0}, NULL));
    assert_cells(draft, "Floor", "0231 0675 9999");
    assert_cells(draft, "Roof", "0007 0000 0000");
    assert_place(odd_tmx_object(draft->map, CRATE)->at, 50, 4);
    g_assert_true(odd_lane_command_shift(draft, (OddCell){1, 0}, NULL));
    g_assert_true(odd_lane_command_shift(draft, (OddCell){-4, 0}, NULL));
    assert_cells(draft, "Floor", "1234 5678 9999");
    assert_cells(draft, "Roof", "7000 0005 0000");
}

static void test_layers_in_reach(void)
{
    g_autoptr(OddLaneDraft) draft = open_map("yard.tmx", YARD);
    draft->one_layer = true;
    select_cells(draft, (OddTmxRect){0, 0, 2, 1});
    g_assert_true(odd_lane_command_shift(draft, (OddCell){2, 1}, NULL));
    assert_cells(draft, "Floor", "1234 5678 9999");
    assert_cells(draft, "Roof", "0000 0075 0000");

    draft->one_layer = false;
    OddTmxLook look = odd_tmx_layer_named(draft->map, "Roof")->own;
    look.visible = false;
    odd_tmx_set_layer_look(draft->map, layer_id(draft, "Roof"), &look);
    g_assert_true(odd_lane_command_remove(draft, NULL));
    assert_cells(draft, "Floor", "1234 5600 9999");
    assert_cells(draft, "Roof", "0000 0075 0000");
}

static void test_flipping(void)
{
    g_autoptr(OddLaneDraft) draft = open_map("yard.tmx", YARD);
    select_cells(draft, (OddTmxRect){0, 0, 3, 2});
    select_object(draft, CRATE);
    select_object(draft, KEY);
    g_assert_true(odd_lane_command_turn(draft, ODD_STAMP_FLIP_ACROSS, NULL));
    assert_cells(draft, "Floor", "3214 7658 9999");
    assert_cells(draft, "Roof", "0070 0005 0000");
    g_assert_cmphex(odd_tmx_cells_get(odd_tmx_cells(draft->map, 1), 0, 0), ==,
                    3 | ODD_TMX_FLIP_HORIZONTAL);
    assert_place(odd_tmx_object(draft->map, CRATE)->at, 38, 4);
    g_assert_cmphex(odd_tmx_object(draft->map, KEY)->gid, ==, 3 | ODD_TMX_FLIP_HORIZONTAL);
    g_assert_true(odd_lane_command_turn(draft, ODD_STAMP_TURN_RIGHT, NULL));
    assert_cells(draft, "Floor", "7304 6208 5199");
    assert_place(odd_tmx_object(draft->map, CRATE)->centre, 25, 42);
    g_assert_cmpfloat(odd_tmx_object(draft->map, CRATE)->rotation, ==, 90);
}

static void test_symmetry(void)
{
    g_autoptr(OddLaneDraft) draft = open_map("yard.tmx", YARD);
    draft->symmetric = true;
    select_cells(draft, (OddTmxRect){0, 0, 1, 1});
    g_assert_true(odd_lane_command_shift(draft, (OddCell){1, 2}, NULL));
    assert_cells(draft, "Floor", "0230 5678 9119");
    select_cells(draft, (OddTmxRect){0, 1, 3, 1});
    g_assert_true(odd_lane_command_remove(draft, NULL));
    assert_cells(draft, "Floor", "0230 0008 9119");
}

static char *copy_corner(void)
{
    g_autoptr(OddLaneDraft) yard = open_map("yard.tmx", YARD);
    select_cells(yard, (OddTmxRect){0, 0, 2, 2});
    select_object(yard, CRATE);
    select_object(yard, KEY);
    return odd_lane_clip_type.copy(yard);
}

static void test_other_map(void)
{
    g_autofree char *clip = copy_corner();
    g_autoptr(OddLaneDraft) draft = open_map(
        "hut.tmx",
        MAP("32", SHEET("wood", "1") LAYER(
                      "Floor", "1,1,1,1, 1,1,1,1, 2,2,2,2") "<objectgroup name='Things'><object "
                                                            "id='7' x='0' y='0'/></objectgroup>"));
    paste(draft, clip, (OddClipPlace){{96, 64}});
    assert_cells(draft, "Floor", "1111 1134 2278");
    assert_cells(draft, "Roof", "0000 0090 0000");
    g_assert_cmpint(selected(draft, 0)->id, ==, 8);
    assert_place(selected(draft, 0)->centre, 76, 46);
    g_assert_cmpstr(odd_tmx_property_text(selected(draft, 0)->properties, "key"), ==, "9");
    g_assert_cmpuint(selected(draft, 1)->gid, ==, 5);

    g_assert_true(odd_lane_command_remove(draft, NULL));
    assert_cells(draft, "Floor", "1111 1111 2222");
    paste(draft, clip, (OddClipPlace){.is_offset = true});
    assert_cells(draft, "Floor", "3411 7811 2222");
    g_assert_cmpuint(draft->map->tilesets->len, ==, 2);
    g_assert_cmpuint(draft->map->layers->len, ==, 3);
}

static void test_other_folder(void)
{
    g_autofree char *clip = copy_corner();
    g_autofree char *folder = test_path("far"), *path = test_path("far/bare.tmx");
    g_mkdir(folder, 0700);
    g_autoptr(OddLaneDraft) draft = open_map("far/bare.tmx", MAP("16", ""));
    paste(draft, clip, (OddClipPlace){.is_offset = true});
    g_assert_true(odd_tmx_save(draft->map, path, NULL));
    g_autoptr(OddLaneDraft) read = odd_lane_draft_new(odd_tmx_load(path, NULL));
    g_assert_cmpuint(read->map->missing->len, ==, 0);
    assert_cells(read, "Floor", "1200 5600 0000");
}

static void test_built_in_tiles(void)
{
    g_autoptr(OddLaneDraft) from =
        odd_lane_draft_new(odd_lane_map_generate(1, &(OddLaneOptions){1, {20, 10}}, NULL));
    select_cells(from, (OddTmxRect){0, 0, 4, 3});
    g_autofree char *clip = odd_lane_clip_type.copy(from);
    g_assert_cmpuint(strlen(clip), <, 10000);
    g_autoptr(OddLaneDraft) draft = open_map("bare.tmx", MAP("32", ""));
    paste(draft, clip, (OddClipPlace){.is_offset = true});
    g_autofree char *path = test_path("bare.tmx");
    g_assert_true(odd_tmx_save(draft->map, path, NULL));
    g_autoptr(OddTmx) read = odd_tmx_load(path, NULL);
    g_assert_cmpuint(read->missing->len, ==, 0);
    g_assert_cmpuint(odd_tmx_cells_get(odd_tmx_cells(read, layer_id(draft, "Ground")), 3, 2), ==,
                     odd_tmx_cells_get(odd_tmx_cells(from->map, layer_id(from, "Ground")), 3, 2));
}

static void test_lanes(void)
{
    g_autoptr(OddLaneDraft) draft = open_map("field.tmx", FIELD(SOUND_OBJECTS));
    select_object(draft, ROAD);
    select_object(draft, BLUE_BASE);
    g_autofree char *clip = odd_lane_clip_type.copy(draft);
    paste(draft, clip, (OddClipPlace){{0, 64}, true});
    g_autoptr(OddLayout) layout = odd_lane_map_layout(draft->map);
    assert_waypoints(layout, 1, "128,384 320,224 704,224 896,384");
    g_assert_cmpstr(odd_layout_lane(layout, 1)->name, ==, "Lane 1");
    g_autoptr(GString) lanes = g_string_new("");
    ODD_EACH (const OddBuilding, building, layout->buildings)
        g_string_append_printf(lanes, "%s;", building->lane ? building->lane : "");
    g_assert_cmpstr(lanes->str, ==, ";;Road;Road;Lane 1;Lane 1;");
}

static void test_twin(void)
{
    g_autoptr(OddLaneDraft) draft = open_map("field.tmx", FIELD(SOUND_OBJECTS));
    select_object(draft, YELLOW_FACTORY);
    g_autofree char *clip = odd_lane_clip_type.copy(draft);
    draft->symmetric = true;
    paste(draft, clip, (OddClipPlace){{610, 95}});
    g_autoptr(OddLayout) layout = odd_lane_map_layout(draft->map);
    const OddBuilding *pasted = &g_array_index(layout->buildings, OddBuilding, 4);
    g_assert_cmpuint(layout->buildings->len, ==, 6);
    assert_place(pasted[0].at, 608, 96);
    assert_place(pasted[1].at, 416, 96);
    g_assert_cmpint(pasted[1].side, ==, ODD_BLUE);
    g_assert_cmpstr(pasted[1].lane, ==, "Road");
}

static void test_stamp(void)
{
    g_autoptr(OddLaneDraft) draft = open_map("yard.tmx", YARD);
    g_autofree OddTileStamp *stamp = odd_tile_stamp_pick(draft->map, 1, (OddTmxRect){1, 0, 2, 1});
    g_autofree char *clip = odd_lane_clip_of_stamp(draft->map, stamp);
    g_autoptr(GString) from_windows = g_string_new(clip);
    g_string_replace(g_string_prepend(from_windows, "\xef\xbb\xbf"), "\n", "\r\n", 0);
    paste(draft, from_windows->str, (OddClipPlace){{16, 40}});
    assert_cells(draft, "Roof", "7000 0005 2300");
}

static void test_bad_clips(void)
{
    g_autofree char *clip = copy_corner();
    g_autoptr(OddLaneDraft) draft = open_map("yard.tmx", YARD);
    for (size_t length = 0; length < strlen(clip); length += 7) {
        g_autofree char *part = g_strndup(clip, length);
        g_autoptr(OddLaneDraft) own = odd_lane_draft_copy(draft);
        g_autoptr(GError) error = NULL;
        g_assert_true(odd_lane_clip_type.paste(own, part, (OddClipPlace){{16, 16}}, &error) ==
                      !error);
    }
    g_assert_false(odd_lane_clip_type.paste(draft, "<map/>", (OddClipPlace){0}, NULL));
    g_assert_false(odd_lane_clip_type.paste(draft, clip, (OddClipPlace){{900, 0}}, NULL));
}

static void test_alike(void)
{
    g_autoptr(OddLaneDraft) draft =
        open_map("rings.tmx", MAP("16", LAYER("Floor", "1,1,2,1, 2,1,2,1, 1,2,2,2")));
    g_autoptr(cairo_region_t) joined = odd_tiles_alike(draft->map, 1, odd_vec(8, 8), true, NULL);
    g_autoptr(cairo_region_t) all = odd_tiles_alike(draft->map, 1, odd_vec(8, 8), false, NULL);
    g_autofree OddTileStamp *stamp = odd_tile_stamp_new(1, 1);
    stamp->gids[0] = 3;
    g_assert_true(odd_tiles_rectangle(&(OddTileTarget){draft->map, 1, NULL, all}, stamp,
                                      (OddTmxRect){0, 0, 4, 3}, NULL));
    stamp->gids[0] = 4;
    g_assert_true(odd_tiles_rectangle(&(OddTileTarget){draft->map, 1, NULL, joined}, stamp,
                                      (OddTmxRect){0, 0, 4, 3}, NULL));
    assert_cells(draft, "Floor", "4423 2423 3222");

    select_cells(draft, (OddTmxRect){0, 0, 4, 2});
    OddTileTarget target = {draft->map, 1, NULL, draft->selection->cells};
    g_assert_true(odd_tiles_fill(&target, stamp, odd_vec(40, 8), NULL));
    assert_cells(draft, "Floor", "4443 2443 3222");
    g_assert_false(odd_tiles_fill(&target, stamp, odd_vec(40, 40), NULL));
}

static void test_clearing(void)
{
    g_autoptr(OddLaneDraft) draft = open_map("yard.tmx", YARD);
    g_assert_true(odd_lane_command_clear_layer(draft, NULL));
    assert_cells(draft, "Roof", "0000 0000 0000");
    assert_cells(draft, "Floor", "1234 5678 9999");
    draft->selection->layer = layer_id(draft, "Things");
    select_object(draft, KEY);
    g_assert_true(odd_lane_command_clear_layer(draft, NULL));
    g_assert_cmpuint(odd_tmx_layer_named(draft->map, "Things")->objects->len, ==, 0);
    g_assert_true(odd_selection_is_empty(draft->selection));
}

static void test_resizing(void)
{
    g_autoptr(OddLaneDraft) draft = open_map("yard.tmx", YARD);
    OddTmxRect area = {1, -1, 5, 3};
    g_assert_cmpuint(odd_resize_loss(draft->map, area).tiles, ==, 7);
    g_assert_cmpuint(odd_resize_loss(draft->map, area).objects, ==, 1);
    g_assert_true(odd_lane_command_resize(draft, area, NULL));
    g_autofree char *text = test_tmx_text(draft->map);
    g_autoptr(OddLaneDraft) read = open_map("resized.tmx", text);
    assert_cells(read, "Floor", "99999 23499 67899");
    assert_place(odd_tmx_object(read->map, CRATE)->at, -14, 20);
    g_assert_false(odd_lane_command_resize(draft, (OddTmxRect){0, 0, 4097, 1}, NULL));
}

static void test_erased_road(void)
{
    g_autoptr(OddLaneDraft) draft =
        odd_lane_draft_new(odd_lane_map_generate(1, &(OddLaneOptions){1, {20, 10}}, NULL));
    g_autoptr(OddLayout) layout = odd_lane_map_layout(draft->map);
    OddPolyline line = odd_lane_line(odd_layout_lane(layout, 0));
    OddVec at = odd_polyline_at(line, odd_polyline_length(line) / 3);
    OddId roads = odd_terrain_layer(draft->map, ODD_TERRAIN_ROADS)->id;
    OddCell cell = odd_tiles_cell(draft->map, roads, at);
    guint32 gid = odd_tmx_cells_get(odd_tmx_cells(draft->map, roads), cell.x, cell.y);
    g_assert_cmpuint(gid, !=, 0);
    g_assert_true(odd_tiles_erase(&(OddTileTarget){draft->map, roads}, 1,
                                  (OddStrokePiece){at, at, at}, NULL));
    g_assert_true(odd_lane_command_repaint_roads(draft, NULL));
    g_assert_cmpuint(odd_tmx_cells_get(odd_tmx_cells(draft->map, roads), cell.x, cell.y), ==, gid);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/cells/moved-tiles-uncover-what-they-pass-over", test_moving);
    g_test_add_func("/cells/hidden-and-other-layers-stay", test_layers_in_reach);
    g_test_add_func("/cells/flips-and-turns-take-the-objects", test_flipping);
    g_test_add_func("/cells/only-one-sided-edits-are-mirrored", test_symmetry);
    g_test_add_func("/cells/painting-keeps-within-the-selection", test_alike);
    g_test_add_func("/clip/another-map-gains-tilesets-and-layers-once", test_other_map);
    g_test_add_func("/clip/paths-hold-in-another-folder", test_other_folder);
    g_test_add_func("/clip/the-built-in-tileset-travels-by-name", test_built_in_tiles);
    g_test_add_func("/clip/a-lane-is-renamed-and-its-buildings-follow", test_lanes);
    g_test_add_func("/clip/a-building-gets-its-twin", test_twin);
    g_test_add_func("/clip/a-brush-stamp-goes-to-the-current-layer", test_stamp);
    g_test_add_func("/clip/damaged-text-is-refused-with-a-reason", test_bad_clips);
    g_test_add_func("/layer/clearing-empties-only-that-layer", test_clearing);
    g_test_add_func("/map/resizing-counts-what-it-cuts-and-keeps-objects", test_resizing);
    g_test_add_func("/roads/an-erased-tile-is-repainted", test_erased_road);
    return g_test_run();
}
