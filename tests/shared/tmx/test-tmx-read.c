#include "shared/tmx/image-size.h"
#include "tests/support/environment.h"
#include "tests/support/tmx-files.h"

#define BASE64(compression, text)                                                                  \
    TEST_MAP(TEST_LAYER_WITH("encoding='base64' compression='" compression "'", "\n " text "\n"))
#define CHUNK(place, csv) "<chunk " place " width='2' height='1'>" csv "</chunk>"
#define INFINITE(chunks) TEST_MAP_WITH("infinite='1'", TEST_LAYER(chunks))
#define LARGEST_LAYER "<layer width='4096' height='4096'/>"

#define assert_vec(v, want_x, want_y)                                                              \
    g_assert_cmpfloat(odd_vec_distance((v), odd_vec((want_x), (want_y))), <, 1e-9)

static void assert_rect(OddTmxRect got, int x, int y, int width, int height)
{
    OddTmxRect want = {x, y, width, height};
    g_assert_cmpmem(&got, sizeof got, &want, sizeof want);
}

static OddTmx *saved_and_read(const OddTmx *map)
{
    g_autofree char *text = test_tmx_text(map);
    return test_tmx(text);
}

static void assert_refused(const char *text, OddErrorCode code, const char *part)
{
    g_autofree char *path = test_write("bad.tmx", text);
    g_autoptr(GError) error = NULL;
    g_assert_null(odd_tmx_load(path, &error));
    g_assert_error(error, ODD_ERROR, (int)code);
    assert_contains(error->message, "bad.tmx:1: ");
    assert_contains(error->message, part);
}

static void test_encodings(void)
{
    static const guint32 want[] = {1, 2, 0, 0x80000003, 260, 0xe0000001};
    static const char *const texts[] = {
        [ODD_TMX_CSV] = TEST_MAP(TEST_LAYER("\r\n1, 2,0,\r\n2147483651,260,3758096385,\r\n")),
        [ODD_TMX_ELEMENTS] = TEST_MAP(TEST_LAYER_WITH(
            "", "<tile gid='1'/><tile gid='2'/><tile/>"
                "<tile gid='2147483651'/><tile gid='260'/><tile gid='3758096385'/>")),
        [ODD_TMX_BASE64] = BASE64("", "AQAAAAIAAAAAAAAAAwAAgAQBAAABAADg"),
        [ODD_TMX_GZIP] = BASE64("gzip", "H4sIAAAAAAACA2NkYGBgYoAAZgaGBhZGBgYgegAAZ4tqwxgAAAA="),
        [ODD_TMX_ZLIB] = BASE64("zlib", "eJxjZGBgYGKAAGYGhgYWRgYGIHoAAAYHAW0="),
        [ODD_TMX_ZSTD] = BASE64("zstd", "KLUv/SAYwQAAAQAAAAIAAAAAAAAAAwAAgAQBAAABAADg"),
    };
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(OddTmx) first = test_tmx(texts[i]);
        g_autoptr(OddTmx) second = saved_and_read(first);
        const OddTmx *maps[] = {first, second};
        for (guint j = 0; j < G_N_ELEMENTS(maps); j++) {
            guint32 got[6];
            odd_tmx_cells_read(odd_tmx_cells(maps[j], 1), odd_tmx_area(maps[j]), got);
            g_assert_cmpmem(got, sizeof got, want, sizeof want);
            g_assert_cmpuint(odd_tmx_layer(maps[j], 1)->encoding, ==, i);
        }
    }
}

static void test_bad_cells(void)
{
    assert_refused(TEST_MAP(TEST_LAYER("1,2,3,4,5,")), ODD_ERROR_INVALID, "too few cells: 5 of 6");
    assert_refused(TEST_MAP(TEST_LAYER("1,2,3,4,5,6,7")), ODD_ERROR_INVALID, "more cells");
    assert_refused(TEST_MAP(TEST_LAYER("1,-2,3,4,5,6")), ODD_ERROR_INVALID, "cell 2 is “-2”");
    assert_refused(BASE64("zlib", "eJxjZGBgYGKAAGYGhgYWRgYGAALzAIw="), ODD_ERROR_INVALID, "5 of 6");
    assert_refused(BASE64("zlib", "eJxjZGBgYGKAAGYGhgY="), ODD_ERROR_SYNTAX,
                   "zlib data is damaged");
    assert_refused(BASE64("lzma", "AAAA"), ODD_ERROR_INVALID, "“lzma”");
}

/* The cells are those that Tiled 1.8 shows. */
static void test_odd_cells(void)
{
    static const struct {
        const char *text;
        guint32 want[6];
    } cases[] = {
        {TEST_MAP(TEST_LAYER("\n")), {0}},
        {TEST_MAP(TEST_LAYER("1,,3,4 0,4294967301,\n")), {1, 0, 3, 40, 5, 0}},
        {TEST_MAP(TEST_LAYER_WITH("", "<tile gid='-1'/><tile gid='2'/>")), {0, 2}},
        {TEST_MAP(TEST_LAYER("<tile gid='2'/>")), {2}},
        {TEST_MAP(TEST_LAYER("1,1,1,1,1,1</data><data><tile gid='0'/><tile gid='2'/>")),
         {0, 2, 1, 1, 1, 1}},
        {BASE64("zlib", ""), {0}},
        {BASE64("zlib", "eJxjZGBgYGKAAGYGhgYWRgYGIHoAAAYHAW0"),
         {1, 2, 0, 0x80000003, 260, 0xe0000001}},
        {TEST_MAP(TEST_LAYER(CHUNK("x='2' y='1'", "7,8") "<chunk/>")), {0, 0, 0, 0, 0, 7}},
        {TEST_MAP("<layer id='1'/>"), {0}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(OddTmx) first = test_tmx(cases[i].text);
        g_autoptr(OddTmx) map = saved_and_read(first);
        guint32 got[6];
        odd_tmx_cells_read(odd_tmx_cells(map, 1), odd_tmx_area(map), got);
        g_assert_cmpmem(got, sizeof got, cases[i].want, sizeof got);
    }
}

static void test_oddities_kept(void)
{
    g_autoptr(OddTmx) first = test_tmx(TEST_MAP_WITH(
        "backgroundcolor='dusk'",
        TEST_LAYER(CHUNK("x='2' y='1'", "7,8")) "<layer opacity='half' width='1' height='1'>"
                                                "<data>42</data></layer>") "left -- over</map>");
    g_autoptr(OddTmx) map = saved_and_read(first);
    g_assert_cmpuint(odd_tmx_cells_get(odd_tmx_cells(map, 1), 3, 1), ==, 8);
    g_assert_cmpfloat(odd_tmx_layer_at(map, 1)->look.opacity, ==, 1);
    g_autofree char *text = test_tmx_text(map);
    const char *parts[] = {"\"dusk\"", "\"half\"", "<!-- 42 -->", "<!-- left - - over</map> -->"};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_contains(text, parts[i]);
}

static void test_odd_tilesets(void)
{
    test_put_png_header("a.png", 32, 16);
    test_put("t.tsx", "<tileset tilewidth='16' tileheight='16' margin='x' tilecount='-2'>"
                      "<image source='a.png' trans='none'/><tile id='-1' type='stray'/>"
                      "<tile id='1' type='old'><animation><frame tileid='0' duration='16.6'/>"
                      "</animation></tile><tile id='1' type='new'/><wangsets><wangset>"
                      "<wangtile wangid='9'/></wangset></wangsets></tileset>");
    test_put("flat.tsx",
             "<tileset tilewidth='16.5' tileheight='16'><image source='a.png'/></tileset>");
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP(
        "<tileset firstgid='1' source='t.tsx'/><tileset firstgid='3' source='flat.tsx'/>"));
    g_assert_null(odd_tmx_tile(map, 1).tile);
    assert_rect(odd_tmx_tile(map, 2).rect, 16, 0, 16, 16);
    g_assert_cmpstr(odd_tmx_tile(map, 2).tile->type, ==, "new");
    g_assert_cmpuint(odd_tmx_tile(map, 2).tile->frames->len, ==, 1);
    g_assert_cmpuint(map->missing->len, ==, 1);
    assert_contains(g_array_index(map->missing, OddTmxMissing, 0).cause,
                    "flat.tsx:1: the tileset's tilewidth is “16.5”");
}

static void test_limits(void)
{
    /* 20,000 and 131,072 bytes of zeros. */
    assert_refused(BASE64("zlib", "eNrtwTEBAAAAwqD1T20ND6AAAAAAAAAAAAAAAAAAAAAAAAAAeDBOIAAB"),
                   ODD_ERROR_INVALID, "more cells than the 6");
    assert_refused(BASE64("zstd", "KLUv/QBYAwAQAA=="), ODD_ERROR_INVALID, "more cells than the 6");
    assert_refused(TEST_MAP("<layer width='4097' height='1'/>"), ODD_ERROR_LIMIT, "4096 × 4096");
    assert_refused(INFINITE(CHUNK("x='0' y='0'", "1,1") CHUNK("x='4095' y='0'", "1,1")),
                   ODD_ERROR_LIMIT, "4097 × 1");
    assert_refused(
        TEST_MAP(TEST_LAYER("bad") LARGEST_LAYER LARGEST_LAYER LARGEST_LAYER LARGEST_LAYER),
        ODD_ERROR_LIMIT, "64 million cells");
    test_put_png_header("a.png", 8000, 5000);
    test_put_png_header("b.png", 8000, 5000);
    assert_refused(TEST_MAP("<imagelayer><image source='a.png' width='1' height='1'/></imagelayer>"
                            "<imagelayer><image source='b.png'/></imagelayer>"),
                   ODD_ERROR_LIMIT, "64 million pixels");
}

static void test_orientation(void)
{
    assert_refused("<map orientation='hexagonal'/>", ODD_ERROR_INVALID, "“hexagonal”");
}

static void test_gids(void)
{
    test_put_png_header("a.png", 32, 32);
    test_put_png_header("b.png", 20, 50);
    test_put("t.tsx", TEST_TILESET("a.png"));
    g_autoptr(OddTmx) map =
        test_tmx(TEST_MAP("<tileset firstgid='10' name='gaps' tilecount='2'>"
                          "<tile id='70'><image source='b.png'/></tile>"
                          "<tile id='3' x='4' width='8'><image source='a.png'/></tile></tileset>"
                          "<tileset firstgid='1' source='t.tsx'/>" TEST_OBJECTS(
                              "<object id='1' gid='4026531920' x='100' y='100'/>")));
    g_assert_null(odd_tmx_tile(map, ODD_TMX_FLAGS).tileset);
    assert_rect(odd_tmx_tile(map, 4 | ODD_TMX_FLAGS).rect, 16, 16, 16, 16);
    g_assert_null(odd_tmx_tile(map, 9).image);
    g_assert_cmpstr(odd_tmx_tile(map, 10).tileset->name, ==, "gaps");
    g_assert_null(odd_tmx_tile(map, 10).image);
    assert_rect(odd_tmx_tile(map, 13).rect, 4, 0, 8, 32);

    const OddTmxObject *object = odd_tmx_object(map, 1);
    g_assert_cmphex(object->gid, ==, ODD_TMX_FLAGS | 80);
    g_assert_cmpuint(object->tile.id, ==, 70);
    assert_vec(object->centre, 110, 75);
}

static void test_old_sheet(void)
{
    /* (56 − 3 + 2) / 18 columns, and (38 − 3 + 2) / 18 rows. */
    test_put_png_header("a.png", 56, 38);
    g_autoptr(OddTmx) map = test_tmx(
        TEST_MAP("<tileset firstgid='1' tilewidth='16' tileheight='16' margin='3' spacing='2'>"
                 "<image source='a.png' trans='ff00fe'/></tileset>"
                 "<imagelayer id='1'><image source='a.png' trans='#010203'/></imagelayer>"));
    const OddTmxTileset *tileset = odd_tmx_tileset_at(map, 0);
    g_assert_cmpint(tileset->columns, ==, 3);
    g_assert_cmpuint(tileset->id_count, ==, 6);
    assert_rect(odd_tmx_tile(map, 6).rect, 39, 21, 16, 16);
    g_assert_cmphex(tileset->image.transparent, ==, 0xffff00fe);
    g_assert_cmphex(odd_tmx_layer(map, 1)->image.transparent, ==, 0xff010203);
    g_assert_true(odd_tmx_layer(map, 1)->image.bytes == tileset->image.bytes);
}

static void test_drawing(void)
{
    test_put_png_header("a.png", 32, 48);
    g_autoptr(OddTmx) map = test_tmx(
        TEST_MAP_WITH("renderorder='left-up'",
                      "<tileset firstgid='1' tilewidth='32' tileheight='48' objectalignment='top'>"
                      "<tileoffset x='-3' y='5'/><image source='a.png'/></tileset>"));
    g_assert_cmpint(map->render_order, ==, ODD_TMX_LEFT_UP);
    assert_rect(odd_tmx_tile(map, 1).rect, 0, 0, 32, 48);
    assert_vec(odd_tmx_tileset_at(map, 0)->offset, -3, 5);
    assert_vec(odd_tmx_tileset_at(map, 0)->anchor, 0.5, 0);
}

static void test_json_tileset(void)
{
    test_put_png_header("art/a.png", 48, 16);
    test_put("sets/t.tsj",
             "\xef\xbb\xbf{\"name\": \"Ž\", \"tilewidth\": 16, \"tileheight\": 16, "
             "\"image\": \"..\\/art\\/a.png\", \"tileoffset\": {\"x\": 1, \"y\": 2}, "
             "\"tiles\": [{\"id\": 2, \"type\": \"tower\", \"animation\": [{\"tileid\": 1, "
             "\"duration\": 80}], "
             "\"properties\": [{\"name\": \"side\", \"type\": \"string\", \"value\": \"blue\"}]}], "
             "\"wangsets\": [{\"name\": \"w\", \"type\": \"edge\", \"colors\": [{\"color\": "
             "\"#102030\", \"probability\": 0.5}], "
             "\"wangtiles\": [{\"tileid\": 1, \"wangid\": [1.0, 0, 0, 0, 1, 0, 0, 0]}]}]}");
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP("<tileset firstgid='1' source='sets\\t.tsj'/>"));
    OddTmxTileRef found = odd_tmx_tile(map, 3);
    g_assert_cmpstr(found.tileset->name, ==, "Ž");
    assert_rect(found.rect, 32, 0, 16, 16);
    assert_vec(found.tileset->offset, 1, 2);
    g_assert_cmpstr(found.tile->type, ==, "tower");
    g_assert_cmpstr(odd_tmx_property_text(found.tile->properties, "side"), ==, "blue");
    g_assert_cmpint(g_array_index(found.tile->frames, OddTmxFrame, 0).milliseconds, ==, 80);
    const OddTmxWangSet *set = &g_array_index(found.tileset->wang_sets, OddTmxWangSet, 0);
    g_assert_cmpint(set->kind, ==, ODD_TMX_WANG_EDGE);
    g_assert_cmpfloat(g_array_index(set->colours, OddTmxWangColour, 0).probability, ==, 0.5);
    g_assert_cmpmem(g_array_index(set->tiles, OddTmxWangTile, 0).colours, 8, "\1\0\0\0\1\0\0\0", 8);
}

static void test_save_elsewhere(void)
{
    test_put_png_header("a/art/a.png", 16, 16);
    test_put("a/t.tsx", TEST_TILESET("art/a.png"));
    test_put("a/o.tx", "<template><object/></template>");
    g_autoptr(OddTmx) map = test_tmx_at(
        "a/map.tmx",
        TEST_MAP("<properties><property name='f' type='file' value='../ab/song.ogg'/>"
                 "<property name='g' type='file' value='C:/song.ogg'/><property name='s' "
                 "value='t.tsx'/></properties>"
                 "<tileset firstgid='1' source='t.tsx'/><imagelayer><image "
                 "source='art/a.png'/></imagelayer>" TEST_OBJECTS("<object template='o.tx'/>")));
    g_autofree char *path = test_path("ab/c d/map.tmx");
    g_assert_true(odd_tmx_save(map, path, NULL));
    g_autofree char *text = test_read(path);
    const char *parts[] = {"\"../../a/t.tsx\"", "\"../../a/art/a.png\"", "\"../../a/o.tx\"",
                           "\"../song.ogg\"",   "\"C:/song.ogg\"",       "value=\"t.tsx\""};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        assert_contains(text, parts[i]);
    g_autoptr(OddTmx) moved = odd_tmx_load(path, NULL);
    g_assert_cmpuint(moved->missing->len, ==, 0);
}

static void test_infinite(void)
{
    g_autoptr(OddTmx) first =
        test_tmx(INFINITE(CHUNK("x='-33' y='-1'", "7,8") CHUNK("x='40' y='17'", "0,9")));
    g_autoptr(OddTmx) map = saved_and_read(first);
    const OddTmxCells *cells = odd_tmx_cells(map, 1);
    g_assert_cmpuint(odd_tmx_cells_get(cells, -33, -1), ==, 7);
    g_assert_cmpuint(odd_tmx_cells_get(cells, -32, -1), ==, 8);
    g_assert_cmpuint(odd_tmx_cells_get(cells, 41, 17), ==, 9);
    g_assert_cmpuint(odd_tmx_cells_get(cells, 9999, 0), ==, 0);
    assert_rect(odd_tmx_cells_extent(cells), -33, -1, 75, 19);
    assert_rect(odd_tmx_area(map), -48, -16, 96, 48);
}

static void test_groups(void)
{
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP(
        "<group id='5' offsetx='10' opacity='0.5' tintcolor='#ff8000' visible='0'>"
        "<group id='6' offsetx='1' offsety='2' opacity='0.5' tintcolor='#808080ff'>" TEST_OBJECTS(
            "<object id='1' x='100' y='100'/>") "</group></group>" TEST_LAYER("0,0,0,0,0,0")));
    const OddTmxLayer *layer = odd_tmx_layer_at(map, 2);
    g_assert_cmpint(layer->parent->parent->id, ==, 5);
    g_assert_cmpfloat(layer->look.opacity, ==, 0.25);
    g_assert_cmphex(layer->look.tint, ==, 0x80804000);
    g_assert_true(layer->own.visible && !layer->look.visible);
    assert_vec(odd_tmx_object(map, 1)->at, 111, 102);
    g_assert_true(odd_tmx_layer_at(map, 3)->look.visible);
}

static void test_templates(void)
{
    test_put_png_header("a.png", 32, 16);
    test_put("t.tsx", "<tileset tilewidth='16' tileheight='16'><image source='a.png'/>"
                      "<tile id='1' class='tower'><properties><property name='side' value='tile'/>"
                      "<property name='lane' value='tile'/><property name='unit' "
                      "value='tile'/></properties></tile></tileset>");
    test_put("kit/tower.tx",
             "<template><tileset firstgid='1' source='../t.tsx'/><object gid='2' name='keep'>"
             "<properties><property name='side' value='template'/><property name='lane' "
             "value='template'/>"
             "</properties></object></template>");
    test_put("kit/lane.tj", "{\"object\": {\"type\": \"lane\", \"polyline\": [{\"x\": 0, \"y\": "
                            "0}, {\"x\": 5.5, \"y\": 1}]}}");
    g_autoptr(OddTmx) map =
        test_tmx(TEST_MAP("<tileset firstgid='50' source='t.tsx'/>" TEST_OBJECTS(
            "<object id='1' template='kit/tower.tx'><properties><property name='side' "
            "value='own'/></properties></object>"
            "<object id='2' template='kit/lane.tj' x='10' y='20'/>")));
    const OddTmxObject *tower = odd_tmx_object(map, 1);
    g_assert_cmpuint(tower->gid, ==, 51);
    g_assert_cmpstr(tower->name, ==, "keep");
    g_assert_cmpstr(tower->type, ==, "tower");
    g_assert_cmpstr(odd_tmx_property_text(tower->properties, "side"), ==, "own");
    g_assert_cmpstr(odd_tmx_property_text(tower->properties, "lane"), ==, "template");
    g_assert_cmpstr(odd_tmx_property_text(tower->properties, "unit"), ==, "tile");
    const OddTmxObject *lane = odd_tmx_object(map, 2);
    g_assert_cmpstr(lane->type, ==, "lane");
    g_assert_cmpint(lane->shape, ==, ODD_TMX_POLYLINE);
    assert_vec(lane->points[1], 15.5, 21);
}

static void test_empty_overrides(void)
{
    test_put_png_header("a.png", 32, 16);
    test_put("t.tsx", TEST_TILESET("a.png"));
    test_put("o.tx", "<template><tileset firstgid='1' source='t.tsx'/>"
                     "<object gid='2' width='40' height='20'/></template>");
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP("<tileset firstgid='1' source='t.tsx'/>" TEST_OBJECTS(
        "<object id='1' template='o.tx' gid='0' width='8'/>")));
    g_assert_cmpuint(odd_tmx_object(map, 1)->gid, ==, 2);
    assert_vec(odd_tmx_object(map, 1)->size, 40, 20);
}

static void test_numbers(void)
{
    test_enter_comma_locale();
    g_autoptr(OddTmx) map =
        test_tmx(TEST_MAP(TEST_OBJECTS("<object id='1' x='1.5' y='-2.5e-1'/>")));
    assert_vec(odd_tmx_object(map, 1)->at, 1.5, -0.25);
    g_autoptr(OddTmx) odd =
        test_tmx(TEST_MAP(TEST_OBJECTS("<object id='1' x='1,5' y='2'/><object id='2' y='nan'/>"
                                       "<object id='3'><polyline points='0,0 1,5,2'/></object>"
                                       "<object id='4' width='-8' visible='maybe'/>")));
    assert_vec(odd_tmx_object(odd, 1)->at, 0, 2);
    assert_contains(odd_tmx_object(odd, 1)->fault, "map.tmx:1: in <object>, x is “1,5”");
    assert_contains(odd_tmx_object(odd, 2)->fault, "“nan”");
    assert_contains(odd_tmx_object(odd, 3)->fault, "1,5,2");
    g_assert_null(odd_tmx_object(odd, 4)->fault);
    assert_vec(odd_tmx_object(odd, 4)->centre, -4, 0);
    test_leave_comma_locale();
}

static void test_rotation(void)
{
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP(TEST_OBJECTS(
        "<object id='1' x='100' y='50' rotation='90'><polyline points='0,0  10,0 10,4'/></object>"
        "<object id='2' x='100' y='50' width='20' height='10' rotation='90'/>")));
    const OddTmxObject *line = odd_tmx_object(map, 1);
    g_assert_cmpuint(line->n_points, ==, 3);
    assert_vec(line->points[1], 100, 60);
    assert_vec(line->points[2], 96, 60);
    assert_vec(odd_tmx_object(map, 2)->centre, 95, 60);
}

static void test_properties(void)
{
    g_autoptr(OddTmx) first =
        test_tmx(TEST_MAP("<properties><property name='verse'> one\n&lt;two&gt;\n</property>"
                          "<property name='ink' type='color' value='#80102030'/>"
                          "<property name='gun' type='class'>\n<properties><property name='hot' "
                          "type='bool' value='true'/>"
                          "</properties></property></properties>"));
    g_autoptr(OddTmx) map = saved_and_read(first);
    g_assert_cmpstr(odd_tmx_property_text(map->properties, "verse"), ==, " one\n<two>\n");
    const OddTmxProperty *ink = odd_tmx_property(map->properties, "ink");
    OddTmxColour colour = 0;
    g_assert_true(ink->type == ODD_TMX_COLOUR && odd_tmx_parse_colour(ink->value, &colour));
    g_assert_cmphex(colour, ==, 0x80102030);
    g_assert_true(
        odd_tmx_property_is_true(odd_tmx_property(map->properties, "gun")->members, "hot"));
}

static void test_unknown_kept(void)
{
    const char *text =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<!-- by hand -->\n"
        "<map orientation=\"orthogonal\" width=\"2\" height=\"2\" tilewidth=\"8\" tileheight=\"8\" "
        "mood=\"Žal &amp; co\" nextlayerid=\"3\" nextobjectid=\"2\">\n"
        " <weather>Some <b>rain</b> <i>later</i></weather>\n"
        " <layer id=\"1\" width=\"2\" height=\"2\" opacity=\"0.50\" mode=\"add\">\n"
        "  <data encoding=\"csv\" sum=\"3\">\n1,0,\n0,2\n</data>\n"
        " </layer>\n"
        " <objectgroup id=\"2\">\n"
        "  <!-- the star -->\n"
        "  <object id=\"1\" class=\"old\" x=\"1e1\">\n"
        "   <star rays=\"5\"> </star>\n"
        "  </object>\n"
        " </objectgroup>\n"
        "</map>\n";
    g_autoptr(OddTmx) map = test_tmx(text);
    g_autofree char *again = test_tmx_text(map);
    g_assert_cmpstr(again, ==, text);
}

static void test_missing(void)
{
    test_put("damaged.png", "<html>");
    test_put("t.tsx", TEST_TILESET("damaged.png"));
    g_autoptr(OddTmx) first = test_tmx(
        TEST_MAP("<tileset firstgid='1' source='gone.tsx'/><tileset firstgid='9' "
                 "source='t.tsx'/>" TEST_LAYER("1,2,3,9,10,99")
                     TEST_OBJECTS("<object template='gone.tx'/><object template='gone.tx'/>")));
    g_autoptr(OddTmx) map = saved_and_read(first);
    const char *paths[] = {"gone.tsx", "damaged.png", "gone.tx"};
    g_assert_cmpuint(map->missing->len, ==, G_N_ELEMENTS(paths));
    for (guint i = 0; i < G_N_ELEMENTS(paths); i++) {
        const OddTmxMissing *missing = &g_array_index(map->missing, OddTmxMissing, i);
        g_assert_cmpstr(missing->path, ==, paths[i]);
        assert_contains(missing->cause, paths[i]);
    }
    g_autofree char *text = test_tmx_text(map);
    assert_contains(text, "1,2,3,\n9,10,99\n");
}

static void test_inline_image(void)
{
    /* The header of a GIF of 5 × 7. */
    g_autoptr(OddTmx) map =
        test_tmx(TEST_MAP("<imagelayer id='1'><image format='gif'>"
                          "<data encoding='base64'>R0lGODlhBQAHAA==</data></image></imagelayer>"));
    const OddTmxImage *image = &odd_tmx_layer(map, 1)->image;
    g_assert_cmpuint(g_bytes_get_size(image->bytes), ==, 10);
    g_assert_true(image->width == 5 && image->height == 7);
}

static void test_image_headers(void)
{
    static const char headers[][32] = {
        "\xff\xd8\xff\xc4\0\4..\xff\xc2\0\x11\x08\0\2\1\x2c",
        "GIF89a\x2c\1\2\0",
        "BM............\x28\0\0\0\x2c\1\0\0\xfe\xff\xff\xff",
        "RIFF....WEBPVP8X........\x2b\1\0\1\0\0",
        "RIFF....WEBPVP8L..../\x2b\x41\0\0",
        "RIFF....WEBPVP8 ..........\x2c\1\2\0",
    };
    for (guint i = 0; i < G_N_ELEMENTS(headers); i++) {
        g_autoptr(GBytes) bytes = g_bytes_new_static(headers[i], sizeof headers[i]);
        int width = 0;
        int height = 0;
        g_assert_true(odd_tmx_image_size(bytes, &width, &height));
        g_assert_cmpint(width, ==, 300);
        g_assert_cmpint(height, ==, 2);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/tmx/cells/read-alike-and-stay-in-every-encoding", test_encodings);
    g_test_add_func("/tmx/cells/too-few-or-bad-are-refused", test_bad_cells);
    g_test_add_func("/tmx/cells/odd-ones-read-as-in-tiled", test_odd_cells);
    g_test_add_func("/tmx/save/keeps-what-makes-no-sense", test_oddities_kept);
    g_test_add_func("/tmx/tileset/bad-numbers-do-not-stop-the-map", test_odd_tilesets);
    g_test_add_func("/tmx/cells/chunks-lie-anywhere", test_infinite);
    g_test_add_func("/tmx/limits/hold-before-anything-is-unpacked", test_limits);
    g_test_add_func("/tmx/map/other-orientations-are-named", test_orientation);
    g_test_add_func("/tmx/map/numbers-use-a-dot-in-any-locale", test_numbers);
    g_test_add_func("/tmx/map/groups-pass-on-their-look", test_groups);
    g_test_add_func("/tmx/map/properties-keep-lines-colours-and-members", test_properties);
    g_test_add_func("/tmx/tileset/gid-finds-its-tile-past-flags-and-gaps", test_gids);
    g_test_add_func("/tmx/tileset/columns-come-from-the-image", test_old_sheet);
    g_test_add_func("/tmx/tileset/tells-how-large-tiles-are-drawn", test_drawing);
    g_test_add_func("/tmx/tileset/may-be-json", test_json_tileset);
    g_test_add_func("/tmx/image/may-be-inline", test_inline_image);
    g_test_add_func("/tmx/image/header-gives-the-size", test_image_headers);
    g_test_add_func("/tmx/object/inherits-from-template-then-tile", test_templates);
    g_test_add_func("/tmx/object/no-tile-or-half-a-size-overrides-nothing", test_empty_overrides);
    g_test_add_func("/tmx/object/turns-about-its-place", test_rotation);
    g_test_add_func("/tmx/save/elsewhere-rewrites-paths", test_save_elsewhere);
    g_test_add_func("/tmx/save/keeps-what-is-not-understood", test_unknown_kept);
    g_test_add_func("/tmx/save/keeps-tiles-of-missing-files", test_missing);
    return g_test_run();
}
