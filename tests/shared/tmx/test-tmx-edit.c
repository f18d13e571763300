#include "shared/tmx/edit.h"
#include "shared/tmx/patch.h"
#include "tests/support/environment.h"
#include "tests/support/tmx-files.h"

enum {
    N_RANDOM_EDITS = 500
};

static void assert_saves(const OddTmx *map, const char *part)
{
    g_autofree char *text = test_tmx_text(map);
    assert_contains(text, part);
}

static void assert_text(const OddTmx *map, const char *want)
{
    g_autofree char *text = test_tmx_text(map);
    g_assert_cmpstr(text, ==, want);
}

static void test_new_map(void)
{
    test_enter_comma_locale();
    g_autoptr(OddTmx) map = odd_tmx_new(2, 1, 16, 16, false);
    OddId things = odd_tmx_add_layer(map, ODD_TMX_OBJECT_LAYER, "a \"<b>\"\1", 0, 0, NULL);
    OddId ground = odd_tmx_add_layer(map, ODD_TMX_TILE_LAYER, "ground", 0, things, NULL);
    const guint32 gids[] = {1, 2, 3, 4, 5, 6};
    g_assert_true(odd_tmx_set_cells(map, ground, (OddTmxRect){-1, -1, 3, 2}, gids, NULL));
    OddTmxObject line = {.type = "lane", .shape = ODD_TMX_POLYLINE, .n_points = 2};
    line.points = (OddVec[]){{1.5, 2}, {11, 0.25}};
    OddId id = odd_tmx_add_object(map, things, &line);
    odd_tmx_set_property(map, ODD_TMX_OF_OBJECT(id), "pinned", ODD_TMX_BOOL, "true");
    odd_tmx_set_property(map, ODD_TMX_OF_OBJECT(id), "note", ODD_TMX_STRING, "a\nb");
    assert_text(
        map,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<map version=\"1.8\" orientation=\"orthogonal\" renderorder=\"right-down\" width=\"2\" "
        "height=\"1\" tilewidth=\"16\" tileheight=\"16\" infinite=\"0\" nextlayerid=\"3\" "
        "nextobjectid=\"2\">\n"
        " <layer id=\"2\" name=\"ground\" width=\"2\" height=\"1\">\n"
        "  <data encoding=\"csv\">\n5,6\n</data>\n"
        " </layer>\n"
        " <objectgroup id=\"1\" name=\"a &quot;&lt;b&gt;&quot;\uFFFD\">\n"
        "  <object id=\"1\" type=\"lane\" x=\"1.5\" y=\"2\">\n"
        "   <properties>\n"
        "    <property name=\"note\">a\nb</property>\n"
        "    <property name=\"pinned\" type=\"bool\" value=\"true\"/>\n"
        "   </properties>\n"
        "   <polyline points=\"0,0 9.5,-1.75\"/>\n"
        "  </object>\n"
        " </objectgroup>\n"
        "</map>\n");
    test_leave_comma_locale();
}

static void test_fresh_ids(void)
{
    g_autoptr(OddTmx) map = test_tmx(
        TEST_MAP_WITH("nextobjectid='2'", "<objectgroup><object name='old'/><object "
                                          "id='7'/><object id='7' name='twin'/></objectgroup>"));
    g_assert_cmpstr(odd_tmx_object(map, 8)->name, ==, "old");
    g_assert_cmpstr(odd_tmx_object(map, 9)->name, ==, "twin");
    odd_tmx_remove_object(map, 9);
    g_assert_cmpint(odd_tmx_duplicate_object(map, 8), ==, 10);
    g_assert_cmpint(odd_tmx_add_layer(map, ODD_TMX_GROUP, "g", 0, 0, NULL), ==, 2);
    assert_saves(map, "nextobjectid=\"11\" nextlayerid=\"3\"");
}

static void test_class(void)
{
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP(TEST_OBJECTS("<object id='1' class='base' x='0'/>")));
    OddTmxObject object = *odd_tmx_object(map, 1);
    g_assert_cmpstr(object.type, ==, "base");
    object.type = "tower";
    odd_tmx_change_object(map, &object);
    assert_saves(map, "<object id=\"1\" x=\"0\" type=\"tower\"/>");
}

static void test_change_is_small(void)
{
    test_put("lane.tx", "<template><object name='n' rotation='90'><polyline points='0,0 "
                        "10,0'/></object></template>");
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP(
        "<group offsetx='100'>" TEST_OBJECTS("<object id='1' template='lane.tx' x='1' y='2' "
                                             "glow='1'/>") "</group><objectgroup id='9'/>"));
    OddTmxObject object = *odd_tmx_object(map, 1);
    OddVec points[] = {{105, 6}, {105, 16}};
    object.at = points[0];
    object.points = points;
    odd_tmx_change_object(map, &object);
    assert_saves(map, "<object id=\"1\" template=\"lane.tx\" x=\"5\" y=\"6\" glow=\"1\"/>");

    object = *odd_tmx_object(map, 1);
    points[1].x = 102;
    object.points = points;
    odd_tmx_change_object(map, &object);
    assert_saves(map, "<polyline points=\"0,0 10,3\"/>");
    odd_tmx_move_object(map, 1, 9);
    assert_saves(map, "x=\"105\" y=\"6\"");
    g_assert_cmpuint(odd_tmx_layer(map, 2)->objects->len, ==, 0);
}

static void test_tilesets(void)
{
    test_put_png_header("a.png", 32, 32);
    test_put("sets/t.tsx", TEST_TILESET("../a.png"));
    test_put("bad.tsx", "<tileset tilewidth='wide'><image source='a.png'/></tileset>");
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP(
        "<tileset firstgid='1' source='gone.tsx'/>" TEST_LAYER("1,40,0,0,0,0") TEST_OBJECTS("")));
    g_autofree char *before = test_tmx_text(map);
    g_autoptr(GError) error = NULL;
    g_assert_cmpuint(odd_tmx_add_tileset(map, "bad.tsx", &error), ==, 0);
    assert_contains(error->message, "“wide”");
    assert_text(map, before);

    g_autofree char *path = test_path("sets/t.tsx");
    g_assert_cmpuint(odd_tmx_add_tileset(map, path, NULL), ==, 41);
    g_assert_cmpuint(odd_tmx_add_tileset(map, "sets/t.tsx", NULL), ==, 41);
    g_assert_cmpuint(odd_tmx_add_sheet(map, &(OddTmxSheet){"s", "a.png", 8, 16}, NULL), ==, 45);
    assert_saves(map, "<tileset firstgid=\"41\" source=\"sets/t.tsx\"/>");
    assert_saves(map, "tilecount=\"8\" columns=\"4\"");

    odd_tmx_set_cells(map, 1, (OddTmxRect){0, 1, 2, 1}, (guint32[]){44 | ODD_TMX_FLAGS, 45}, NULL);
    OddId id = odd_tmx_add_object(map, 2, &(OddTmxObject){.shape = ODD_TMX_TILE, .gid = 42});
    odd_tmx_remove_tileset(map, 41);
    assert_saves(map, "1,40,0,\n0,45,0\n");
    g_assert_null(odd_tmx_object(map, id));
    g_assert_cmpuint(map->tilesets->len, ==, 2);
}

static void test_carried(void)
{
    g_autoptr(OddTmx) map = odd_tmx_new(2, 2, 16, 16, false);
    g_autoptr(GBytes) image = test_png_header(32, 16);
    g_autoptr(GBytes) tileset =
        g_bytes_new_static(TEST_TILESET("own.png"), strlen(TEST_TILESET("own.png")));
    g_assert_true(odd_tmx_carry_file(map, "own.png", ODD_TMX_IMAGE_FILE, image, NULL));
    g_assert_true(odd_tmx_carry_file(map, "own.tsx", ODD_TMX_TILESET_FILE, tileset, NULL));
    g_assert_cmpuint(odd_tmx_add_tileset(map, "own.tsx", NULL), ==, 1);
    g_assert_cmpuint(odd_tmx_tileset_at(map, 0)->id_count, ==, 2);

    test_put_png_header("out/own.png", 48, 16);
    g_autofree char *path = test_path("out/map.tmx");
    g_assert_true(odd_tmx_save(map, path, NULL));
    g_autoptr(OddTmx) again = odd_tmx_load(path, NULL);
    g_assert_cmpuint(odd_tmx_tileset_at(again, 0)->id_count, ==, 3);
}

static void test_refusals(void)
{
    g_autoptr(OddTmx) map = odd_tmx_new(10, 10, 16, 16, true);
    OddId layer = odd_tmx_add_layer(map, ODD_TMX_TILE_LAYER, "", 0, 0, NULL);
    g_assert_true(odd_tmx_set_cell(map, layer, -2048, 0, 1, NULL));
    g_assert_true(odd_tmx_set_cell(map, layer, 2047, 0, 1, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(odd_tmx_set_cell(map, layer, 2048, 0, 1, &error));
    g_assert_error(error, ODD_ERROR, ODD_ERROR_LIMIT);
    g_assert_true(odd_tmx_set_cell(map, layer, -2048, 0, 0, NULL));
    g_assert_true(odd_tmx_set_cell(map, layer, 2048, 0, 1, NULL));

    OddId outer = odd_tmx_add_layer(map, ODD_TMX_GROUP, "", 0, 0, NULL);
    OddId inner = outer;
    for (OddId next; (next = odd_tmx_add_layer(map, ODD_TMX_GROUP, "", inner, 0, NULL));)
        inner = next;
    g_assert_false(odd_tmx_move_layer(map, outer, inner, 0, NULL));
    OddId deepest = odd_tmx_add_layer(map, ODD_TMX_OBJECT_LAYER, "",
                                      odd_tmx_layer(map, inner)->parent->id, 0, NULL);
    OddId object = odd_tmx_add_object(map, deepest, &(OddTmxObject){0});
    odd_tmx_set_property(map, ODD_TMX_OF_OBJECT(object), "deep", ODD_TMX_INT, "32");
    g_autofree char *text = test_tmx_text(map);
    odd_tmx_free(test_tmx(text));
}

/* One at random of a kind, or 0. */
static OddId any_layer(const OddTmx *map, GRand *dice, OddTmxLayerKind kind)
{
    guint start = g_rand_int_range(dice, 0, 1000);
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, (start + i) % map->layers->len);
        if (layer->kind == kind)
            return layer->id;
    }
    return 0;
}

static void edit_cells(OddTmx *map, GRand *dice, OddId layer)
{
    guint32 gids[12];
    for (guint i = 0; i < G_N_ELEMENTS(gids); i++)
        gids[i] = g_rand_int_range(dice, 0, 9);
    int reach = map->infinite ? 70 : 2;
    OddTmxRect area = {g_rand_int_range(dice, -reach, reach), 0, 4, 3};
    area.y = g_rand_int_range(dice, -reach, reach);
    g_assert_true(odd_tmx_set_cells(map, layer, area, gids, NULL));
    if (gids[0] == 0)
        odd_tmx_clear_cells(map, layer);
    if (gids[1] == 0)
        odd_tmx_set_layer_encoding(map, layer, gids[2] % (ODD_TMX_ZSTD + 1));
}

static void edit_objects(OddTmx *map, GRand *dice, const OddTmxLayer *layer)
{
    OddVec points[] = {{g_rand_double(dice), 3}, {7, 1}};
    OddTmxObject object = {
        .name = "Ž\t&", .at = points[0], .points = points, .n_points = 2, .gid = 1};
    object.shape = g_rand_int_range(dice, 0, ODD_TMX_TILE + 1);
    object.rotation = g_rand_double(dice) * 360;
    object.id = layer->objects->len ? odd_tmx_object_at(layer, 0)->id : 0;
    switch (object.id ? g_rand_int_range(dice, 0, 6) : 0) {
    case 0:
        odd_tmx_add_object(map, layer->id, &object);
        break;
    case 1:
        odd_tmx_change_object(map, &object);
        break;
    case 2:
        odd_tmx_duplicate_object(map, object.id);
        break;
    case 3:
        odd_tmx_move_object(map, object.id, any_layer(map, dice, ODD_TMX_OBJECT_LAYER));
        break;
    case 4:
        odd_tmx_set_property(map, ODD_TMX_OF_OBJECT(object.id), "p", ODD_TMX_STRING, " \r\n");
        break;
    default:
        odd_tmx_remove_object(map, object.id);
    }
}

static void edit_layer(OddTmx *map, GRand *dice, const OddTmxLayer *layer)
{
    OddTmxLook look = layer->own;
    look.offset.x = g_rand_double(dice);
    look.visible = !look.visible;
    switch (g_rand_int_range(dice, 0, 6)) {
    case 0:
        odd_tmx_remove_layer(map, layer->id);
        break;
    case 1:
        odd_tmx_move_layer(map, layer->id, any_layer(map, dice, ODD_TMX_GROUP), 0, NULL);
        break;
    case 2:
        odd_tmx_rename_layer(map, layer->id, odd_tmx_layer_at(map, 0)->name);
        break;
    case 3:
        odd_tmx_set_layer_look(map, layer->id, &look);
        break;
    case 4:
        odd_tmx_set_property(map, ODD_TMX_OF_LAYER(layer->id), "p", ODD_TMX_INT, "1");
        break;
    default:
        odd_tmx_remove_property(map, ODD_TMX_OF_LAYER(layer->id), "p");
    }
}

static void edit_at_random(OddTmx *map, GRand *dice)
{
    OddTmxLayerKind kind = g_rand_int_range(dice, 0, ODD_TMX_GROUP + 1);
    OddId layer = any_layer(map, dice, kind);
    int choice = g_rand_int_range(dice, 0, 16);
    if (!layer || choice == 0)
        odd_tmx_add_layer(map, kind, "new", any_layer(map, dice, ODD_TMX_GROUP), 0, NULL);
    else if (choice == 1 && map->tilesets->len)
        odd_tmx_remove_tileset(map, odd_tmx_tileset_at(map, 0)->first_gid);
    else if (choice == 1)
        g_assert_true(odd_tmx_add_tileset(map, "t.tsx", NULL));
    else if (choice < 6 || kind == ODD_TMX_GROUP)
        edit_layer(map, dice, odd_tmx_layer(map, layer));
    else if (kind == ODD_TMX_TILE_LAYER)
        edit_cells(map, dice, layer);
    else if (kind == ODD_TMX_OBJECT_LAYER)
        edit_objects(map, dice, odd_tmx_layer(map, layer));
    else
        g_assert_true(odd_tmx_set_layer_image(map, layer, "a.png", NULL));
}

static void test_undo(const void *start)
{
    test_put_png_header("a.png", 32, 32);
    test_put("t.tsx", TEST_TILESET("a.png"));
    g_autoptr(OddTmx) map = test_tmx(start);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) patches =
        g_ptr_array_new_with_free_func((GDestroyNotify)odd_tmx_patch_free);
    g_ptr_array_add(texts, test_tmx_text(map));
    while (patches->len < N_RANDOM_EDITS) {
        g_autoptr(OddTmx) before = odd_tmx_copy(map);
        edit_at_random(map, dice);
        edit_at_random(map, dice);
        assert_text(before, texts->pdata[patches->len]);
        OddTmxPatch *patch = odd_tmx_patch_new(before, map);
        if (!patch) {
            assert_text(map, texts->pdata[patches->len]);
            continue;
        }
        g_ptr_array_add(patches, patch);
        g_ptr_array_add(texts, test_tmx_text(map));
    }
    for (guint i = patches->len; i-- > 0;) {
        odd_tmx_patch_undo(patches->pdata[i], map);
        assert_text(map, texts->pdata[i]);
    }
    for (guint i = 0; i < patches->len; i++) {
        odd_tmx_patch_redo(patches->pdata[i], map);
        assert_text(map, texts->pdata[i + 1]);
    }
    g_autoptr(OddTmx) again = test_tmx(texts->pdata[patches->len]);
    assert_text(again, texts->pdata[patches->len]);
}

static void test_patch_area(void)
{
    g_autoptr(OddTmx) map = odd_tmx_new(1024, 1024, 16, 16, false);
    OddId layer = odd_tmx_add_layer(map, ODD_TMX_TILE_LAYER, "", 0, 0, NULL);
    odd_tmx_set_cell(map, layer, 1000, 1000, 1, NULL);
    g_autoptr(OddTmx) before = odd_tmx_copy(map);
    odd_tmx_set_cell(map, layer, 40, 70, 1, NULL);
    g_autoptr(OddTmxPatch) patch = odd_tmx_patch_new(before, map);
    OddTmxRect area = odd_tmx_patch_area(patch);
    g_assert_true(area.x == 32 && area.y == 64 && area.width == 32 && area.height == 32);
    g_assert_false(odd_tmx_patch_changes_tree(patch));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/tmx/edit/new-map-is-laid-out-as-by-tiled", test_new_map);
    g_test_add_func("/tmx/edit/ids-are-unique-and-never-reused", test_fresh_ids);
    g_test_add_func("/tmx/edit/reads-class-and-writes-type", test_class);
    g_test_add_func("/tmx/edit/writes-only-what-differs", test_change_is_small);
    g_test_add_func("/tmx/edit/tilesets-come-and-go-and-other-tiles-stay", test_tilesets);
    g_test_add_func("/tmx/edit/carried-files-are-saved-but-replace-none", test_carried);
    g_test_add_func("/tmx/edit/never-makes-a-map-past-the-limits", test_refusals);
    g_test_add_data_func("/tmx/patch/undoes-and-redoes-to-the-same-bytes",
                         "<!DOCTYPE map SYSTEM 'map.dtd'>" TEST_MAP(
                             "<!-- c --><new> <![CDATA[<]]></new>" TEST_LAYER("1,2,3,4,5,6")),
                         test_undo);
    g_test_add_data_func("/tmx/patch/does-so-on-an-infinite-map", TEST_MAP_WITH("infinite='1'", ""),
                         test_undo);
    g_test_add_func("/tmx/patch/holds-only-the-blocks-that-changed", test_patch_area);
    return g_test_run();
}
