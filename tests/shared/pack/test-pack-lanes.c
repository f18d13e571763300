#include "shared/base/file.h"
#include "shared/base/limits.h"
#include "shared/pack/pack-builder.h"
#include "shared/pack/pack-lanes.h"
#include "tests/support/environment.h"
#include "tests/support/tmx-files.h"
#include "tests/support/towns.h"

#define BUILDING(type, x, side)                                                                    \
    "<object type='" type "' x='" x "' y='8'><properties><property name='side' value='" side "'/>" \
    "<property name='lane' value='mid'/><property name='unit' "                                    \
    "value='tank'/></properties></object>"
#define LANE "<object type='lane' name='mid' x='4' y='8'><polyline points='0,0 1000,0'/></object>"
#define SOUND_MAP(body)                                                                            \
    "<map orientation='orthogonal' width='64' height='8' tilewidth='16' tileheight='16'>" body     \
    TEST_OBJECTS(LANE BUILDING("base", "4", "blue") BUILDING("base", "1004", "yellow") BUILDING(   \
        "factory", "100", "blue") BUILDING("factory", "900", "yellow")) "</map>"
#define USING(tileset) SOUND_MAP("<tileset firstgid='1' source='" tileset "'/>")

/* `inputs` are scratch names with spaces between them. Returns the pack's path, or NULL. */
static char *make_pack(const char *name, const char *inputs, GError **error)
{
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new("tour");
    odd_pack_builder_set_units(builder, (const char *[]){"tank", NULL});
    g_auto(GStrv) names = g_strsplit(inputs, " ", -1);
    for (char **input = names; *input; input++) {
        g_autofree char *path = test_path(*input);
        if (!odd_pack_builder_add_path(builder, path, NULL, error))
            return NULL;
    }
    char *path = test_path(name);
    g_assert_true(odd_pack_builder_save(builder, path, NULL));
    return path;
}

static OddPack *pack_and_open(const char *inputs, const char *want_entries)
{
    GError *error = NULL;
    g_autofree char *path = make_pack("tour.oddpack", inputs, &error);
    g_assert_no_error(error);
    OddPack *pack = odd_pack_open(path, NULL, NULL);
    g_autofree char *entries = g_strjoinv(" ", (char **)odd_pack_entries(pack));
    g_assert_cmpstr(entries, ==, want_entries);
    return pack;
}

static OddTmx *load_whole(OddPack *pack, const char *name)
{
    OddTmx *map = odd_pack_load_lanes(pack, odd_pack_find_map(pack, name, NULL), NULL);
    g_assert_cmpuint(map->missing->len, ==, 0);
    return map;
}

static void assert_sheet_width(OddPack *pack, const char *name, int width)
{
    g_autoptr(OddTmx) map = load_whole(pack, name);
    g_assert_cmpint(odd_tmx_tileset_at(map, 0)->image.width, ==, width);
}

static void put_map(const char *folder, int width)
{
    g_autofree char *image = g_strconcat(folder, "/art/a.png", NULL);
    g_autofree char *tileset = g_strconcat(folder, "/t.tsx", NULL);
    g_autofree char *map = g_strconcat(folder, "/", folder, ".tmx", NULL);
    test_put_png_header(image, width, 16);
    test_put(tileset, TEST_TILESET("art/a.png"));
    test_put(map, USING("t.tsx"));
}

static void test_shared_and_clashing(void)
{
    put_map("a", 16);
    put_map("b", 32);
    put_map("c", 16);
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_autofree char *text = test_town_text(town);
    test_put("d.town.json", text);
    g_autoptr(OddPack) pack =
        pack_and_open("a/a.tmx b/b.tmx c/c.tmx d.town.json",
                      "images/a-2.png images/a.png manifest.json maps/a.tmx maps/b.tmx maps/c.tmx "
                      "maps/d.town.json tilesets/t-2.tsx tilesets/t.tsx");
    assert_sheet_width(pack, "a", 16);
    assert_sheet_width(pack, "b", 32);
    assert_sheet_width(pack, "c", 16);
}

static void test_json_and_circles(void)
{
    test_put_png_header(".hidden.png", 48, 16);
    test_put("t.tsj",
             "{\"tilewidth\": 16, \"tileheight\": 16, \"image\": \".hidden.png\", \"tiles\": "
             "[{\"id\": 0, \"objectgroup\": {\"objects\": [{\"template\": \"o.tx\"}]}}]}");
    test_put("o.tx",
             "<template><tileset firstgid='1' source='t.tsj'/><object gid='1'/></template>");
    test_put("a.tmx", USING("t.tsj"));
    g_autoptr(OddPack) pack = pack_and_open(
        "a.tmx", "images/_hidden_png manifest.json maps/a.tmx templates/o.tx tilesets/t.tsj");
    assert_sheet_width(pack, "a", 48);
}

static void test_same_bytes(void)
{
    put_map("a", 16);
    put_map("b", 32);
    g_autofree char *first = make_pack("first.oddpack", "a/a.tmx b/b.tmx", NULL);
    g_autoptr(OddPack) pack = odd_pack_open(first, NULL, NULL);
    g_autofree char *folder = test_path("project");
    g_assert_true(odd_pack_unpack(pack, folder, false, NULL));
    g_autofree char *second = make_pack("second.oddpack", "project", NULL);
    g_autoptr(GBytes) want = odd_file_read(first, ODD_MAX_PACK_BYTES, NULL);
    g_autoptr(GBytes) got = odd_file_read(second, ODD_MAX_PACK_BYTES, NULL);
    g_assert_true(g_bytes_equal(want, got));
}

static void test_merged_packs(void)
{
    put_map("a", 16);
    put_map("b", 32);
    g_free(make_pack("a.oddpack", "a/a.tmx", NULL));
    g_free(make_pack("b.oddpack", "b/b.tmx", NULL));
    g_autoptr(OddPack) pack =
        pack_and_open("a.oddpack b.oddpack", "images/a-2.png images/a.png manifest.json maps/a.tmx "
                                             "maps/b.tmx tilesets/t-2.tsx tilesets/t.tsx");
    assert_sheet_width(pack, "b", 32);
}

static void test_nothing_outside(void)
{
    put_map("a", 16);
    test_put("a2/manifest.json",
             "{\"format\": \"oddtown-pack\", \"version\": 1, \"name\": \"p\", \"maps\": "
             "[{\"name\": \"m\", \"kind\": \"lanes\", \"path\": \"m.tmx\"}]}");
    g_autofree char *outside = test_path("a/art/a.png");
    g_autofree char *text =
        g_strdup_printf(SOUND_MAP("<tileset firstgid='1' source='../a/t.tsx'/><imagelayer><image "
                                  "source='%s'/></imagelayer>"),
                        outside);
    test_put("a2/m.tmx", text);
    g_autofree char *folder = test_path("a2");
    g_autoptr(OddPack) pack = odd_pack_open(folder, NULL, NULL);
    g_autoptr(OddTmx) map = odd_pack_load_lanes(pack, odd_pack_find_map(pack, "m", NULL), NULL);
    g_assert_cmpuint(map->missing->len, ==, 2);
    ODD_EACH (const OddTmxMissing, missing, map->missing)
        assert_contains(missing->cause, "outside the pack");
}

static void test_unsound(void)
{
    test_put("gone.tmx", USING("gone.tsx"));
    test_put(
        "unit.tmx",
        SOUND_MAP("<objectgroup><object type='factory' x='200' y='8'><properties>"
                  "<property name='side' value='blue'/><property name='lane' value='mid'/>"
                  "<property name='unit' value='dragon'/></properties></object></objectgroup>"));
    const char *cases[][2] = {{"gone.tmx", "gone.tsx"}, {"unit.tmx", "dragon"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(make_pack("tour.oddpack", cases[i][0], &error));
        g_assert_error(error, ODD_ERROR, ODD_ERROR_UNSOUND);
        assert_contains(error->message, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/pack/lanes/equal-files-go-in-once-and-clashes-are-numbered",
                    test_shared_and_clashing);
    g_test_add_func("/pack/lanes/json-and-files-that-name-each-other-go-in", test_json_and_circles);
    g_test_add_func("/pack/lanes/unpacking-and-packing-gives-the-same-bytes", test_same_bytes);
    g_test_add_func("/pack/lanes/merged-packs-keep-their-own-files", test_merged_packs);
    g_test_add_func("/pack/lanes/nothing-outside-is-read", test_nothing_outside);
    g_test_add_func("/pack/lanes/unsound-maps-are-refused", test_unsound);
    return g_test_run();
}
