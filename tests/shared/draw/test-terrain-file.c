#include "shared/draw/terrain-file.h"

#include "shared/base/error.h"
#include "shared/base/xml.h"
#include "shared/draw/image-file.h"
#include "tests/shared/draw/mosaics.h"
#include "tests/support/environment.h"

#define SQUARE TEST_SHEET(2, "square.png")
#define DOTS TEST_SHEET(1, "dots.png")
#define TALL(more)                                                                                 \
    "<tileset firstgid='1' tilewidth='2' tileheight='3'>" more "<image source='tall.png'/>"        \
    "</tileset>"
#define OVERLAPPING TEST_SHEET(2, "plain.png") TEST_LAYER(3, 3, "", "0,0,0, 1,2,0, 3,4,0")

typedef struct {
    const char *claim, *attributes, *content, *expected;
} Case;

static const Case cases[] = {
    {"flips-diagonally-first", TEST_GRID(4, 2, 2),
     /* None, H, V and both; then the same with the diagonal. */
     SQUARE TEST_LAYER(4, 2, "",
                       "1, 2147483649, 1073741825, 3221225473,"
                       "536870913, 2684354561, 1610612737, 3758096385"),
     "rggrbwwb bwwbrggr rbbrgwwg gwwgrbbr"},
    {"ignores-the-fourth-flag", TEST_GRID(2, 1, 2), SQUARE TEST_LAYER(2, 1, "", "268435457, 0"),
     "rg.. bw.."},
    {"takes-the-greatest-first-gid-and-a-collections-gaps", TEST_GRID(4, 1, 1),
     DOTS
     "<tileset firstgid='3' tilewidth='1' tileheight='1' tilecount='2' columns='0'>"
     "<tile id='9'><image source='yellow.png'/></tile>"
     "<tile id='0'><image source='cyan.png'/></tile></tileset>" TEST_LAYER(4, 1, "", "2,3,4,12"),
     "gc.y"},
    {"cuts-by-margin-and-spacing", TEST_GRID(5, 1, 1),
     "<tileset firstgid='1' tilewidth='1' tileheight='1' margin='1' spacing='2'>"
     "<image source='spaced.png'/></tileset>" TEST_LAYER(5, 1, "", "4,3,2,1,0"),
     "ybgr."},
    {"leaves-out-the-transparent-colour", TEST_GRID(2, 1, 2),
     "<tileset firstgid='1' tilewidth='2' tileheight='2'><image source='square.png' "
     "trans='00ff00'/></tileset><imagelayer><image source='square.png' trans='#ff0000'/>"
     "</imagelayer>" TEST_LAYER(2, 1, "", "0,1"),
     ".gr. bwbw"},
    {"grows-large-tiles-up-and-right", TEST_GRID(3, 4, 1),
     TALL("") TEST_LAYER(3, 4, "", "0,0,0, 0,0,0, 1,0,0, 0,0,0"), "rg. bw. cy. ..."},
    {"keeps-the-corner-of-a-turned-tile", TEST_GRID(3, 3, 1),
     TALL("") TEST_LAYER(3, 3, "", "0,0,0, 0,0,0, 536870913,0,0"), "... rbc gwy"},
    {"adds-the-tile-offset", TEST_GRID(3, 3, 1),
     TALL("<tileoffset x='1' y='-1'/>") TEST_LAYER(3, 3, "", "0,0,0, 0,0,0, 1,0,0"), ".bw .cy ..."},
    {"fits-tiles-to-the-grid", TEST_GRID(2, 1, 2),
     "<tileset firstgid='1' tilewidth='1' tileheight='1' tilerendersize='grid'>"
     "<image source='dots.png'/></tileset>" TEST_LAYER(2, 1, "", "2,0"),
     "gg.. gg.."},
    {"orders-right-down", TEST_GRID(3, 3, 1), OVERLAPPING, "rgg bww bww"},
    {"orders-right-up", TEST_GRID(3, 3, 1) " renderorder='right-up'", OVERLAPPING, "rgg rgg bww"},
    {"orders-left-down", TEST_GRID(3, 3, 1) " renderorder='left-down'", OVERLAPPING, "rrg bbw bbw"},
    {"orders-left-up", TEST_GRID(3, 3, 1) " renderorder='left-up'", OVERLAPPING, "rrg rrg bbw"},
    {"adds-the-offsets-of-groups", TEST_GRID(1, 1, 1),
     DOTS
         TEST_LAYER(1, 1, "", "2") "<group offsetx='3' offsety='1'><group offsetx='-1'>" TEST_LAYER(
             1, 1, "offsety='-2'", "1") "</group></group>",
     "..r g.."},
    {"multiplies-the-tints-of-groups", TEST_GRID(2, 1, 1),
     DOTS "<group tintcolor='#ffff00'>" TEST_LAYER(2, 1, "tintcolor='#00ffff'", "4,0") "</group>",
     "g."},
    {"ignores-a-tint-with-no-hash", TEST_GRID(1, 1, 1),
     DOTS TEST_LAYER(1, 1, "tintcolor='00ffff'", "4"), "w"},
    {"multiplies-the-opacities-of-groups", TEST_GRID(1, 1, 1),
     DOTS "<group opacity='0.8'>" TEST_LAYER(1, 1, "opacity='0.625'", "4") "</group>", "h"},
    {"hides-all-in-a-hidden-group", TEST_GRID(2, 1, 1),
     DOTS TEST_LAYER(2, 1, "", "1,0") "<group visible='0'><group>" TEST_LAYER(
         2, 1, "", "2,2") "</group></group>",
     "r."},
    {"repeats-an-image-both-ways-from-its-offset", TEST_GRID(4, 3, 1),
     "<imagelayer repeatx='1' offsetx='1'><image source='square.png'/></imagelayer>",
     "grgrg wbwbw ....."},
    {"shows-an-animations-first-frame", TEST_GRID(2, 1, 1),
     "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='dots.png'/><tile id='0'>"
     "<animation><frame tileid='2' duration='9'/></animation></tile></tileset>" TEST_LAYER(2, 1, "",
                                                                                           "1,0"),
     "b."},
    {"leaves-out-objects-the-background-and-what-is-missing",
     TEST_GRID(2, 1, 1) " backgroundcolor='#ff0000'",
     DOTS "<tileset firstgid='9' source='lost.tsx'/><imagelayer><image source='lost.png'/>"
          "</imagelayer><objectgroup><object gid='1' x='0' y='1'/></objectgroup>" TEST_LAYER(
              2, 1, "", "9,2"),
     ".g"},
};

static void put_images(void)
{
    test_put_mosaic("square.png", "rg bw");
    test_put_mosaic("dots.png", "rgbw");
    test_put_mosaic("plain.png", "rrggbbww rrggbbww");
    test_put_mosaic("tall.png", "rg bw cy");
    test_put_mosaic("spaced.png", "mmmmmm mrmmgm mmmmmm mmmmmm mbmmym");
    test_put_mosaic("yellow.png", "y");
    test_put_mosaic("cyan.png", "c");
}

static GBytes *save(const OddTmx *map, const char *name)
{
    g_autofree char *path = test_path(name);
    g_autoptr(GError) error = NULL;
    odd_terrain_save(map, g_str_has_suffix(name, ".svg") ? ODD_PICTURE_SVG : ODD_PICTURE_PNG, path,
                     &error);
    g_assert_no_error(error);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    return g_mapped_file_get_bytes(file);
}

static char *spell_saved(const OddTmx *map, const char *name)
{
    g_autoptr(GBytes) bytes = save(map, name);
    g_autoptr(cairo_surface_t) picture = odd_image_decode(bytes, name, 0, NULL);
    return test_spell_picture(picture);
}

static void test_case(const void *data)
{
    const Case *test = data;
    put_images();
    g_autoptr(OddTmx) map = test_tiled_map(test->attributes, test->content);
    g_autofree char *picture = spell_saved(map, "out.png");
    g_assert_cmpstr(picture, ==, test->expected);
}

static void test_infinite_map_spans_its_chunks(void)
{
    put_images();
    g_autoptr(OddTmx) map =
        test_tiled_map(TEST_GRID(3, 3, 1) " infinite='1'", DOTS
                       "<layer width='3' height='3'><data encoding='csv'>"
                       "<chunk x='-2' y='-16' width='4' height='1'>1,2,3,4</chunk></data></layer>");
    g_autofree char *picture = spell_saved(map, "out.png");
    g_assert_cmpuint(strlen(picture), ==, 16 * (32 + 1) - 1);
    g_assert_true(g_str_has_prefix(picture, "..............rgbw.............. ."));
}

static void test_svg_shows_the_same(void)
{
    put_images();
    g_autoptr(OddTmx) map = test_tiled_map(TEST_GRID(2, 1, 2), SQUARE TEST_LAYER(2, 1, "", "0,1"));
    g_autofree char *picture = spell_saved(map, "out.svg");
    g_assert_cmpstr(picture, ==, "..rg ..bw");
}

static void assert_refused(const OddTmx *map, OddErrorCode code, const char *complaint)
{
    g_autofree char *path = test_path("refused.png");
    g_autoptr(GError) error = NULL;
    g_assert_false(odd_terrain_save(map, ODD_PICTURE_PNG, path, &error));
    g_assert_error(error, ODD_ERROR, (int)code);
    assert_contains(error->message, complaint);
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
}

static void test_svg_holds_what_a_png_cannot(void)
{
    put_images();
    g_autoptr(OddTmx) map = test_tiled_map("width='32' height='1' tilewidth='1024' tileheight='2'",
                                           SQUARE TEST_LAYER(4, 1, "", "1,0,1,2147483649"));
    assert_refused(map, ODD_ERROR_LIMIT, "32768 × 2");

    g_autoptr(GBytes) text = save(map, "out.svg");
    g_autoptr(xmlDoc) svg = odd_xml_read(text, "out.svg", "svg", NULL);
    g_autoptr(GString) uses = g_string_new(NULL);
    ODD_XML_EACH (use, odd_xml_find(xmlDocGetRootElement(svg)->children, "g"), "use")
        g_string_append_printf(uses, "%s at %s;", odd_xml_attribute(use, "href"),
                               odd_xml_attribute(use, "x"));
    g_assert_cmpstr(uses->str, ==, "#t1 at 0;#t1 at 2048;#t2 at 3072;");
}

/* Each has only a header, so decoding one would be another error. */
static void test_limits_pixels_before_decoding(void)
{
    g_free(test_write("a.ppm", "P6 6000 6000 255 ..."));
    g_free(test_write("b.ppm", "P6 6000 6001 255 ..."));
    g_autoptr(OddTmx) map =
        test_tiled_map(TEST_GRID(1, 1, 1), "<imagelayer><image source='a.ppm'/></imagelayer>"
                                           "<imagelayer><image source='b.ppm'/></imagelayer>");
    assert_refused(map, ODD_ERROR_LIMIT, "b.ppm (6000 × 6001)");
}

static void test_names_a_broken_image(void)
{
    g_free(test_write("broken.svg", "<svg xmlns='http://www.w3.org/2000/svg'><rect"));
    g_autoptr(OddTmx) map =
        test_tiled_map(TEST_GRID(1, 1, 1), "<imagelayer><image source='broken.svg'/></imagelayer>");
    assert_refused(map, ODD_ERROR_SYNTAX, "broken.svg");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/draw/terrain/", cases[i].claim, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/draw/terrain/spans-an-infinite-maps-chunks",
                    test_infinite_map_spans_its_chunks);
    g_test_add_func("/draw/terrain/svg-shows-the-same", test_svg_shows_the_same);
    g_test_add_func("/draw/terrain/svg-holds-what-a-png-cannot", test_svg_holds_what_a_png_cannot);
    g_test_add_func("/draw/terrain/limits-pixels-before-decoding",
                    test_limits_pixels_before_decoding);
    g_test_add_func("/draw/terrain/names-a-broken-image", test_names_a_broken_image);
    return g_test_run();
}
