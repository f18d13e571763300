#include "tests/runtime/play/lanes/duel.h"

#include "tests/support/environment.h"
#include "tests/support/program.h"

#include <cairo.h>

static void add_building(GString *map, const char *type, const char *side, int x, int y,
                         const char *lane)
{
    g_string_append_printf(map,
                           "<object type='%s' x='%d' y='%d'><properties>"
                           "<property name='side' value='%s'/>",
                           type, x, y, side);
    if (lane)
        g_string_append_printf(
            map, "<property name='lane' value='%s'/><property name='unit' value='tank'/>", lane);
    g_string_append(map, "</properties><point/></object>\n");
}

static void put_map(void)
{
    g_autoptr(GString) map = g_string_new(
        "<map version='1.8' orientation='orthogonal' width='50' height='25' tilewidth='32' "
        "tileheight='32'><objectgroup name='game'>\n"
        "<object type='lane' name='north' x='100' y='400'>"
        "<polyline points='0,0 100,-200 1300,-200 1400,0'/></object>\n"
        "<object type='lane' name='south' x='100' y='400'>"
        "<polyline points='0,0 100,200 1300,200 1400,0'/></object>\n");
    add_building(map, "base", "blue", 100, 400, NULL);
    add_building(map, "base", "yellow", 1500, 400, NULL);
    add_building(map, "factory", "blue", 200, 200, "north");
    add_building(map, "factory", "blue", 200, 600, "south");
    add_building(map, "factory", "yellow", 1400, 200, "north");
    add_building(map, "factory", "yellow", 1400, 600, "south");
    g_string_append(map, "</objectgroup></map>\n");
    put_file("duel.tmx", map->str);
}

static void put_units(void)
{
    static const char *const ids[] = {"tank", "b", "c", "d", "e", "f", "walker"};
    g_autoptr(GString) units = g_string_new("{\"version\": 1, \"units\": [");
    for (guint i = 0; i < G_N_ELEMENTS(ids); i++)
        g_string_append_printf(
            units,
            "{\"id\": \"%s\", \"name\": \"%s\", \"price\": 100, \"size\": 30, \"hit_points\": 600, "
            "\"damage\": 16, \"spawn_time\": 5, \"attack_time\": 2, \"range\": 80, \"speed\": 300, "
            "%s",
            ids[i], ids[i],
            i == TEST_NEW_UNIT
                ? "\"class\": \"legs\", \"image\": \"walker.png\", \"against\": {\"armour\": 3}}]}"
                : "\"class\": \"armour\", \"look\": \"tank\"},");
    put_file("rules/units.json", units->str);

    g_autofree char *path = test_path("rules/walker.png");
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 30, 30);
    cairo_t *cr = cairo_create(image);
    cairo_set_source_rgb(cr, 1, 0, 1);
    cairo_paint(cr);
    cairo_destroy(cr);
    g_assert_cmpint(cairo_surface_write_to_png(image, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(image);
}

#define UPGRADE(name)                                                                              \
    ", \"" name "\": {\"levels\": 2, \"step\": 0.5, \"price\": 100, \"growth\": 2}"
#define SKILL(name)                                                                                \
    "\"" name                                                                                      \
    "\": {\"interval\": 1, \"mistakes\": 0, \"horizon\": 20, \"nodes\": 20, \"income\": 1}"

void put_duel(void)
{
    put_map();
    put_units();
    put_file("rules/upgrades.json", "{\"version\": 1" UPGRADE("income") UPGRADE("hit_points")
                                        UPGRADE("damage") UPGRADE("attack_speed") UPGRADE("range")
                                            UPGRADE("speed") UPGRADE("spawn_time") "}");
    put_file("rules/lane-rules.json",
             "{\"version\": 1, \"pace\": 1, \"victory\": \"destroy\", \"time_limit\": 12, "
             "\"money\": 1000, \"income\": 10, \"income_time\": 1, \"abreast\": 3, "
             "\"lane_width\": 64, \"most_units\": 9, \"repair_growth\": 1, "
             "\"base\": {\"hit_points\": 100, \"damage\": 1, \"attack_time\": 1, \"range\": 50}, "
             "\"factory\": {\"hit_points\": 100, \"repair\": 100, \"rebuild\": 100}, "
             "\"tower\": {\"hit_points\": 100, \"damage\": 1, \"attack_time\": 1, \"range\": 50, "
             "\"repair\": 100, \"rebuild\": 100}, \"levels\": {" SKILL("very-easy") "," SKILL(
                 "easy") "," SKILL("normal") "," SKILL("hard") "," SKILL("brutal") "}}");
}
