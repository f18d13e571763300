/* The classes and enums of a Tiled project. */
#include "shared/tmx/edit.h"
#include "tests/support/environment.h"
#include "tests/support/tmx-files.h"

#include <unistd.h>

/* It is written with ' for ". */
static void put_json(const char *name, const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    test_put(name, json);
}

static OddTmx *open_sample(void)
{
    put_json("game/g.tiled-project",
             "{'folders': ['maps'], 'propertyTypes': ["
             "{'name': 'Side', 'type': 'enum', 'storageType': 'int', 'values': ['Blue', 'Yellow']},"
             "{'name': 'Way', 'type': 'enum', 'storageType': 'int', 'valuesAsFlags': true,"
             " 'values': ['land', 'sea', 'air']},"
             "{'name': 'Gun', 'type': 'class', 'useAs': ['property'], 'members': ["
             " {'name': 'hits', 'type': 'int', 'propertyType': 'Way', 'value': 1},"
             " {'name': 'range', 'type': 'float', 'value': 2.5},"
             " {'name': 'spare', 'type': 'class', 'propertyType': 'Gun', 'value': {}}]},"
             "{'name': 'Tower', 'type': 'class', 'useAs': ['object', 'tile'], 'members': ["
             " {'name': 'Side', 'type': 'int', 'propertyType': 'Side', 'value': 0},"
             " {'name': 'lane', 'type': 'string', 'value': 'Road'},"
             " {'name': 'song', 'type': 'file', 'value': 'a.ogg'},"
             " {'name': 'gun', 'type': 'class', 'propertyType': 'Gun', 'value': {'hits': 5}}]},"
             "{'name': 'Kept', 'type': 'class', 'useAs': ['layer'], 'members': ["
             " {'name': 'pinned', 'type': 'bool', 'value': true}]}]}");
    test_put("game/maps/t.tx", "<template><object type='tower'><properties><property name='side' "
                               "type='int' propertytype='Side' value='1'/></properties></object>"
                               "</template>");
    return test_tmx_at(
        "game/maps/m.tmx",
        TEST_MAP("<objectgroup id='1' class='Kept'><object id='1' type='Tower'/>"
                 "<object id='2' type='tower'><properties><property name='LANE' value='Own'/>"
                 "<property name='side' type='int' propertytype='Side' value='1'/></properties>"
                 "</object><object id='3' template='t.tx'/><object id='4' type='Kept'/>"
                 "</objectgroup>"));
}

static const char *value_of(const OddTmx *map, OddId object, const char *name)
{
    return odd_tmx_property_text(odd_tmx_object(map, object)->properties, name);
}

static void assert_meaning(const OddTmx *map)
{
    g_assert_cmpstr(value_of(map, 1, "side"), ==, "Blue");
    g_assert_cmpstr(value_of(map, 1, "lane"), ==, "Road");
    g_assert_cmpstr(value_of(map, 2, "side"), ==, "Yellow");
    g_assert_cmpstr(value_of(map, 2, "lane"), ==, "Own");
    g_assert_cmpstr(value_of(map, 3, "side"), ==, "Yellow");
    g_assert_cmpstr(value_of(map, 3, "lane"), ==, "Road");
    g_assert_null(value_of(map, 4, "pinned"));
    g_assert_true(odd_tmx_property_is_true(odd_tmx_layer(map, 1)->properties, "pinned"));
}

static void test_defaults(void)
{
    g_autoptr(OddTmx) map = open_sample();
    assert_meaning(map);
    g_assert_cmpstr(value_of(map, 1, "song"), ==, "../a.ogg");
    const GArray *gun = odd_tmx_property(odd_tmx_object(map, 1)->properties, "gun")->members;
    g_assert_cmpstr(odd_tmx_property_text(gun, "hits"), ==, "land,air");
    g_assert_cmpstr(odd_tmx_property_text(gun, "range"), ==, "2.5");
}

static OddTmx *save_as(const OddTmx *map, const char *name)
{
    g_autofree char *path = test_path(name);
    g_assert_true(odd_tmx_save(map, path, NULL));
    return odd_tmx_load(path, NULL);
}

static void test_travel(void)
{
    g_autoptr(OddTmx) map = open_sample();
    g_autoptr(OddTmx) within = save_as(map, "game/maps/old/m.tmx");
    assert_meaning(within);
    g_assert_true(odd_tmx_property(odd_tmx_object(within, 1)->properties, "lane")->inherited);
    g_autoptr(OddTmx) outside = save_as(map, "m.tmx");
    assert_meaning(outside);
    g_assert_cmpstr(value_of(outside, 1, "song"), ==, "game/a.ogg");
    /* The project lists only “maps”. */
    g_autoptr(OddTmx) unlisted = save_as(map, "game/mapsake/m.tmx");
    assert_meaning(unlisted);
    g_assert_false(odd_tmx_property(odd_tmx_object(unlisted, 1)->properties, "lane")->inherited);
}

static void test_editing(void)
{
    g_autoptr(OddTmx) map = open_sample();
    odd_tmx_set_property(map, ODD_TMX_OF_OBJECT(1), "side", ODD_TMX_STRING, "yellow");
    odd_tmx_set_property(map, ODD_TMX_OF_OBJECT(2), "lane", ODD_TMX_STRING, "Other");
    g_autofree char *text = test_tmx_text(map);
    assert_contains(text,
                    "<property name=\"Side\" type=\"int\" value=\"1\" propertytype=\"Side\"/>");
    assert_contains(text, "<property name=\"LANE\" value=\"Other\"/>");
    g_assert_null(strstr(text, "\"lane\""));
    odd_tmx_remove_property(map, ODD_TMX_OF_OBJECT(2), "lane");
    g_assert_cmpstr(value_of(map, 2, "lane"), ==, "Road");
}

static void test_object_types(void)
{
    static const char text[] = TEST_MAP(TEST_OBJECTS("<object id='1' type='base'/>"));
    put_json("g.tiled-project", "{'objectTypesFile': 'types.xml'}");
    test_put("types.xml", "<objecttypes><objecttype name='base'><property name='side' "
                          "type='string' default='blue'/></objecttype></objecttypes>");
    g_autoptr(OddTmx) first = test_tmx(text);
    g_assert_cmpstr(value_of(first, 1, "side"), ==, "blue");
    put_json("g.tiled-project", "{'objectTypesFile': 'types.json'}");
    put_json("types.json",
             "[{'name': 'base', 'properties': [{'name': 'side', 'value': 'yellow'}]}]");
    g_autoptr(OddTmx) second = test_tmx(text);
    g_assert_cmpstr(value_of(second, 1, "side"), ==, "yellow");
}

static void test_damaged(void)
{
    test_put("g.tiled-project", "{\n\"folders\": ");
    g_autoptr(OddTmx) map = test_tmx(TEST_MAP(""));
    assert_contains(map->project_fault, "g.tiled-project:2");
    g_assert_cmpuint(map->missing->len, ==, 0);
}

static void test_link(void)
{
    put_json("private/p.json",
             "{'propertyTypes': [{'name': 'base', 'members': [{'name': 'key'}]}]}");
    g_autofree char *path = test_path("maps/g.tiled-project");
    g_assert_cmpint(symlink("../private/p.json", path), ==, 0);
    g_autoptr(OddTmx) map =
        test_tmx_at("maps/m.tmx", TEST_MAP(TEST_OBJECTS("<object id='1' type='base'/>")));
    g_assert_null(value_of(map, 1, "key"));
    g_assert_nonnull(map->project_fault);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/tmx/project/gives-defaults-enum-words-and-members", test_defaults);
    g_test_add_func("/tmx/project/is-written-out-where-it-does-not-reach", test_travel);
    g_test_add_func("/tmx/project/edits-keep-spelling-and-enum", test_editing);
    g_test_add_func("/tmx/project/object-types-of-tiled-1.8-count", test_object_types);
    g_test_add_func("/tmx/project/damaged-one-is-named", test_damaged);
    g_test_add_func("/tmx/project/a-link-out-of-its-folder-is-not-followed", test_link);
    return g_test_run();
}
