/* Tilesets that grow past the next one's first gid. */
#include "shared/tmx/edit.h"
#include "shared/tmx/renumber.h"
#include "shared/tmx/reread.h"
#include "tests/support/environment.h"
#include "tests/support/tmx-files.h"

/* Saved when a, b and c had two tiles each. */
static const char three_tilesets[] =
    TEST_MAP("<tileset firstgid='1' source='a.tsx'/><tileset firstgid='3' source='b.tsx'/>"
             "<tileset firstgid='7' source='c.tsx'/>" TEST_LAYER("0,2,3,2147483652,6,8")
                 TEST_OBJECTS("<object id='1' gid='1073741827'/><object id='2' template='b.tx'/>"));

static void put_files(guint tiles_of_a)
{
    test_put_png_header("a.png", 16, 16 * tiles_of_a);
    test_put_png_header("two.png", 32, 16);
    test_put("a.tsx", TEST_TILESET("a.png"));
    test_put("b.tsx", TEST_TILESET("two.png"));
    test_put("c.tsx", TEST_TILESET("two.png"));
    test_put("b.tx",
             "<template><tileset firstgid='1' source='b.tsx'/><object gid='2'/></template>");
}

/* Every gid of b and c is higher by `shift`. */
static void assert_shifted(const OddTmx *map, guint32 shift)
{
    guint32 want[] = {0, 2, 3 + shift, 0x80000004 + shift, 6 + shift, 8 + shift}, got[6];
    odd_tmx_cells_read(odd_tmx_cells(map, 1), odd_tmx_area(map), got);
    g_assert_cmpmem(got, sizeof got, want, sizeof want);
    g_assert_cmpuint(odd_tmx_tileset_at(map, 0)->first_gid, ==, 1);
    g_assert_cmpuint(odd_tmx_tileset_at(map, 1)->first_gid, ==, 3 + shift);
    g_assert_cmpuint(odd_tmx_tileset_at(map, 2)->first_gid, ==, 7 + shift);
    g_assert_cmpuint(odd_tmx_object(map, 1)->gid, ==, 0x40000003 + shift);
    g_assert_cmpuint(odd_tmx_object(map, 2)->gid, ==, 4 + shift);
}

static void test_on_reading(void)
{
    put_files(5);
    g_autoptr(OddTmx) map = test_tmx(three_tilesets);
    assert_shifted(map, 3);
    g_assert_true(odd_tmx_tile(map, 5).tileset == odd_tmx_tileset_at(map, 0));
    g_autofree char *text = test_tmx_text(map);
    g_autoptr(OddTmx) again = test_tmx(text);
    assert_shifted(again, 3);
}

static void test_while_open(void)
{
    put_files(2);
    g_autoptr(OddTmx) before = test_tmx(three_tilesets);
    g_autoptr(OddTmx) map = odd_tmx_copy(before);
    g_assert_true(odd_tmx_reread(map, NULL) && odd_tmx_same_files(before, map));
    put_files(4);
    test_put("b.tsx", "<tileset half written");
    g_assert_true(odd_tmx_reread(map, NULL) && !odd_tmx_same_files(before, map));
    assert_shifted(map, 2);
    assert_shifted(before, 0);
    g_assert_cmpuint(map->missing->len, ==, 0);
    g_assert_cmphex(odd_tmx_translate_gid(before, map, 0x80000004), ==, 0x80000006);
    g_assert_cmphex(odd_tmx_translate_gid(map, before, 6), ==, 4);
}

static void test_when_found(void)
{
    put_files(6);
    test_put("a.tsx", "");
    g_autoptr(OddTmx) map = test_tmx(three_tilesets);
    assert_shifted(map, 0);
    put_files(6);
    g_assert_cmpuint(odd_tmx_add_tileset(map, "a.tsx", NULL), ==, 1);
    assert_shifted(map, 4);
}

static void test_odd_first_gids(void)
{
    put_files(2);
    /* Tiled counts the first from 0, and of the other two finds only the later. */
    g_autoptr(OddTmx) map =
        test_tmx(TEST_MAP("<tileset source='a.tsx'/><tileset firstgid='2' source='b.tsx'/>"
                          "<tileset firstgid='2' source='c.tsx'/>" TEST_LAYER("0,1,2,3,0,0")));
    guint32 want[] = {0, 2, 5, 6, 0, 0}, got[6];
    odd_tmx_cells_read(odd_tmx_cells(map, 1), odd_tmx_area(map), got);
    g_assert_cmpmem(got, sizeof got, want, sizeof want);
    g_assert_cmpuint(odd_tmx_tileset_at(map, 2)->first_gid, ==, 5);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/tmx/renumber/cells-objects-and-templates-keep-their-tiles", test_on_reading);
    g_test_add_func("/tmx/renumber/follows-a-tileset-that-grows-while-open", test_while_open);
    g_test_add_func("/tmx/renumber/follows-a-missing-tileset-that-is-found", test_when_found);
    g_test_add_func("/tmx/renumber/parts-absent-and-equal-first-gids", test_odd_first_gids);
    return g_test_run();
}
