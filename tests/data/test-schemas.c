/* The schemas accept what Oddtown writes, and refuse mistakes that Oddtown refuses. */
#include "tests/support/environment.h"
#include "tests/support/program.h"
#include "tests/support/towns.h"

#include <libxml/xmlschemas.h>

/* A change to a file of the project that make_project() leaves. */
typedef struct {
    const char *before, *after; /* the first is a regular expression */
} Mistake;

typedef struct {
    const char *schema;
    const char *files[5]; /* the mistakes are made in the first */
    Mistake mistakes[12];
} Format;

static const Format formats[] = {
    {"town.schema.json",
     {"p/maps/town.town.json", "styled.town.json", "old/maps/town.town.json"},
     {{"oddtown-town", "oddtown-city"},
      {"\"version\": \\d", "\"version\": 3"},
      {"\"starts\"", "\"begins\""},
      {"\"side\": \"\\w+\"", "\"side\": \"up\""},
      {"\"id\": \\d+", "\"id\": 0"},
      {"\"height\": [\\d.]+", "\"height\": 0"},
      {"\"size\": \\[", "\"size\": [5, "},
      {"\"edges\": \\[", "\"edges\": [[4, 4], "},
      {"\"mirror\": true", "\"mirror\": \"yes\""}}},
    {"town.schema.json",
     {"p/maps/mill.town.json"},
     {{"\"drawn\"", "\"maze\""},
      {"\"cobbles\"", "\"ice\""},
      {"#d9a066", "ochre"},
      {"49.1234567", "91"},
      {"\"azimuth\": 0,", ""},
      {"\"azimuth\": 0,", "\"azimuth\": 0, \"offset\": 1,"},
      {"\"offset\": 20,", "\"offset\": 20, \"height\": 3,"},
      {"\\[0, -5\\], ", ""},
      {"\"via\": \\[", "\"via\": [1, "},
      {"\"arch\": false", "\"arch\": 0"}}},
    {"manifest.schema.json",
     {"p/manifest.json", "old/manifest.json", "tour/manifest.json"},
     {{"\"kind\": \"town\"", "\"kind\": \"village\""},
      {"maps/town", "../p/maps/town"},
      {"maps/town", "/maps/town"},
      {"\"name\": \"lanes\"", "\"name\": \"\""},
      {"(?s)\\[.*\\]", "[]"}}},
    {"units.schema.json",
     {"p/rules/units.json", "old/rules/units.json"},
     {{"\"spawn_time\": \\d+", "\"spawn_time\": 0"},
      {"\"price\": \\d+", "\"price\": 2.5"},
      {"\"look\": \"\\w+\"", "\"look\": \"submarine\""},
      {"\"siege\": [\\d.]+", "\"siege\": -1"},
      {"\"class\": \"\\w+\",", ""}}},
    {"upgrades.schema.json",
     {"p/rules/upgrades.json", "old/rules/upgrades.json"},
     {{"\"levels\": \\d+", "\"levels\": 21"}, {"\"damage\".*", ""}}},
    {"lane-rules.schema.json",
     {"p/rules/lane-rules.json", "old/rules/lane-rules.json"},
     {{"destroy", "survive"}, {"\"easy\".*", ""}, {"\"abreast\": \\d", "\"abreast\": 6"}}},
    {"agent.schema.json",
     {"p/rules/agents/balanced.json", "p/rules/agents/aggressive.json",
      "p/rules/agents/defensive.json", "p/rules/agents/economic.json"},
     {{"\"weak\": \\[[^]]*", "\"weak\": [0, 1"},
      {"\"weak\": \\[0", "\"weak\": [-1"},
      {"\"weak\":", "\"not\": [0, 0, 1], \"weak\":"},
      {"\"attack\": [\\d.]+", "\"attack\": 101"}}},
    {"guns.xsd",
     {"p/rules/guns.xml", "old/rules/guns.xml"},
     {{"<guns version=\"1\"", "<guns version=\"2\""},
      {"<gun name=\"pistol\"", "<gun name=\"fists\""},
      {"range=\"0.5\"", "range=\"0,5\""},
      {"range=\"0.5\"", "range=\"NaN\""},
      {"<gun ", "<gun colour=\"red\" "}}},
    {"town-rules.xsd",
     {"p/rules/town-rules.xml", "old/rules/town-rules.xml"},
     {{"<match time-limit[^>]*>", ""},
      {"<match time-limit[^>]*>", "<capture time=\"5\" reach=\"1\"/>"},
      {"<skill name=\"easy\"", "<skill name=\"hard\""},
      {"<guards most=\"\\d+\"", "<guards most=\"33\""}}},
    {"content.xsd",
     {"p/rules/content.xml", "old/rules/content.xml"},
     {{"<cue name=\"step\"[^>]*>", ""},
      {"sound=\"punch\"", "sound=\"slap\""},
      {"model=\"shop\"", "model=\"igloo\""},
      {"volume=\"[\\d.]+\"", "volume=\"2\""}}},
};

static void make_project(void)
{
    test_use_program(ODDTOWN);
    program_succeeds("generate town --seed 1 --quarters 2 --quarter-size 80x80 --mirrors 1 "
                     "--doors 0 -o town.town.json");
    program_succeeds("generate town --seed 2 --quarters 2 --quarter-size 80x80 "
                     "--style '" SOURCE_DATA "/styles/park.json' -o styled.town.json");
    program_succeeds("generate lanes --seed 1 --lanes 1 -o lanes.tmx");
    g_autofree char *mill = test_read(test_mill_town_path);
    put_file("mill.town.json", mill);
    program_succeeds("pack town.town.json mill.town.json lanes.tmx -o p.oddpack");
    program_succeeds("unpack p.oddpack -o p");
    program_succeeds("unpack '" BUILT_DATA "/examples/strange-towns.oddpack' -o tour");
    program_succeeds("unpack '" TEST_DATA "/version-1/pack.oddpack' -o old");
    program_succeeds("validate p");
}

/* Each of these two returns the names of the `files` that the schema refuses, a line for each. */

static char *xml_refusals(const char *path, const char *const *files)
{
    xmlSchemaParserCtxt *parser = xmlSchemaNewParserCtxt(path);
    xmlSchema *schema = xmlSchemaParse(parser);
    g_assert_nonnull(schema);
    GString *refusals = g_string_new(NULL);
    for (; *files; files++) {
        g_autofree char *file = test_path(*files);
        xmlDoc *document = xmlReadFile(file, NULL, XML_PARSE_NONET);
        g_assert_nonnull(document);
        xmlSchemaValidCtxt *validator = xmlSchemaNewValidCtxt(schema);
        if (xmlSchemaValidateDoc(validator, document) != 0)
            g_string_append_printf(refusals, "%s\n", *files);
        xmlSchemaFreeValidCtxt(validator);
        xmlFreeDoc(document);
    }
    xmlSchemaFree(schema);
    xmlSchemaFreeParserCtxt(parser);
    return g_string_free(refusals, FALSE);
}

/* A copy that also refuses unknown keys, so that the schema must name each key in use. */
static char *closed_schema(const char *path)
{
    g_autofree char *text = test_read(path);
    GString *closed = g_string_new(text);
    g_string_replace(closed, "\"required\":", "\"additionalProperties\": false, \"required\":", 0);
    return g_string_free(closed, FALSE);
}

static char *json_refusals(const char *path, const char *const *files)
{
    g_autofree char *closed = closed_schema(path);
    put_file("closed.json", closed);
    g_autofree char *names = g_strjoinv(" ", (char **)files);
    g_autofree char *arguments = g_strconcat("closed.json ", names, NULL);
    test_use_program(TEST_DATA "/json-refusals.py");
    return program_output(arguments, 0, NULL);
}

static char *refusals(const Format *format, const char *const *files)
{
    g_autofree char *path = g_build_filename(SOURCE_DATA, "schemas", format->schema, NULL);
    return (g_str_has_suffix(path, ".xsd") ? xml_refusals : json_refusals)(path, files);
}

static char *make_mistake(const char *text, const Mistake *mistake)
{
    g_autoptr(GRegex) regex = g_regex_new(mistake->before, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int start, end;
    g_assert_true(g_regex_match(regex, text, 0, &match));
    g_match_info_fetch_pos(match, 0, &start, &end);
    return g_strdup_printf("%.*s%s%s", start, text, mistake->after, text + end);
}

static void agrees_with_oddtown(const void *data)
{
    const Format *format = data;
    make_project();
    g_autofree char *good = get_file(format->files[0]);
    g_autofree char *blamed = g_path_get_basename(format->files[0]);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)format->files);
    g_autoptr(GString) expected = g_string_new(NULL);
    for (int i = 0; format->mistakes[i].before; i++) {
        g_autofree char *bad = make_mistake(good, &format->mistakes[i]);
        put_file(format->files[0], bad);
        g_free(program_output("validate p", 1, blamed));

        g_autofree char *name = g_strdup_printf("mistake-%d", i);
        put_file(name, bad);
        g_strv_builder_add(builder, name);
        g_string_append_printf(expected, "%s\n", name);
    }
    put_file(format->files[0], good);

    g_auto(GStrv) files = g_strv_builder_end(builder);
    g_autofree char *refused = refusals(format, (const char *const *)files);
    g_assert_cmpstr(refused, ==, expected->str);
}

static void every_built_in_style_is_taken(void)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_null_terminated(0, g_free, true);
    for (const char *const *name = odd_style_names; *name; name++)
        g_ptr_array_add(paths, g_strdup_printf("'" SOURCE_DATA "/styles/%s.json'", *name));
    g_autofree char *good = test_read(SOURCE_DATA "/styles/park.json");
    g_autofree char *bad = make_mistake(good, &(Mistake){"\"road\": [\\d.]+", "\"road\": 99"});
    put_file("bad.json", bad);
    g_ptr_array_add(paths, g_strdup("bad.json"));

    g_autofree char *town = closed_schema(SOURCE_DATA "/schemas/town.schema.json");
    put_file("town.schema.json", town);
    g_autofree char *refused =
        json_refusals(SOURCE_DATA "/schemas/style.schema.json", (const char *const *)paths->pdata);
    g_assert_cmpstr(refused, ==, "bad.json\n");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_autofree char *path =
            g_strdup_printf("/schemas/%s/takes-%s-and-no-mistake", formats[i].schema,
                            strrchr(formats[i].files[0], '/') + 1);
        g_test_add_data_func(path, &formats[i], agrees_with_oddtown);
    }
    g_test_add_func("/schemas/every-built-in-style-is-taken", every_built_in_style_is_taken);
    return g_test_run();
}
