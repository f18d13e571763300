#include "shared/base/error.h"
#include "shared/base/limits.h"
#include "shared/town/town-file.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

static OddTown *read_text(const char *text, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return odd_town_read(bytes, "t.town.json", warnings, error);
}

static char *rewrite(const char *text, GPtrArray *warnings)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(OddTown) town = read_text(text, warnings, &error);
    g_assert_no_error(error);
    return test_town_text(town);
}

/* A ring of two corridors, with the first `old` replaced. */
static char *ring_text(const char *old, const char *new)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_autofree char *clean = test_town_text(town);
    GString *text = g_string_new(clean);
    g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
    return g_string_free(text, FALSE);
}

static void saves_byte_identical_in_any_locale(void)
{
    g_autofree char *text = ring_text("\"height\": 8", "\"height\": 8.05, \"azimuth\": -0.5");
    test_enter_comma_locale();
    g_autofree char *again = rewrite(text, NULL);
    test_leave_comma_locale();
    g_assert_cmpstr(again, ==, text);
}

static void moved_building_changes_one_line(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_autoptr(OddTown) edited = odd_town_copy(town);
    OddSolid *solid = &g_array_index(odd_town_edit_quarter(edited, 1)->solids, OddSolid, 1);
    solid->at.x += 125;
    solid->pinned = true;

    g_autofree char *before = test_town_text(town);
    g_autofree char *after = test_town_text(edited);
    g_auto(GStrv) old_lines = g_strsplit(before, "\n", -1);
    g_auto(GStrv) new_lines = g_strsplit(after, "\n", -1);
    g_assert_cmpuint(g_strv_length(old_lines), ==, g_strv_length(new_lines));
    int changed = 0;
    for (int i = 0; old_lines[i]; i++)
        changed += !g_str_equal(old_lines[i], new_lines[i]);
    g_assert_cmpint(changed, ==, 1);
    assert_contains(after, "\"at\": [21.25, 18]");
    g_assert_true(odd_town_quarter(town, 0) == odd_town_quarter(edited, 0));
}

static void notepad_file_reads_like_a_clean_one(void)
{
    g_autofree char *clean = ring_text("Ring", "Žižkov");
    g_autoptr(GString) saved = g_string_new(clean);
    g_string_replace(saved, "\n", "\r\n\t", 0);
    g_string_replace(saved, "Ž", "\\u017d", 0);
    g_string_replace(saved, "[40, 20]", "[ 4e1 , 19.996 ]", 0);
    g_string_prepend(saved, "\xef\xbb\xbf");
    g_autofree char *again = rewrite(saved->str, NULL);
    g_assert_cmpstr(again, ==, clean);
}

static void keeps_properties_and_unknown_keys(void)
{
    static const char *const additions[][2] = {
        {"\"height\": 8", "\"height\": 8, \"properties\": {\"pi\": 3.14159265358979323846, "
                          "\"big\": [123456789012345678901234567890, null, \"a/\\\"b\\\"\"]}"},
        {"[7, 8]", "[7, 8, {\"properties\": {\"toll\": true}}]"},
        {"\"height\": 8", "\"height\": 8, \"smell\": {\"of\": \"bread\"}"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(additions); i++) {
        g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
        g_autofree char *text = ring_text(additions[i][0], additions[i][1]);
        g_autofree char *again = rewrite(text, warnings);
        g_assert_cmpstr(again, ==, text);
        g_assert_cmpuint(warnings->len, ==, i == 2);
        if (warnings->len)
            assert_contains((char *)warnings->pdata[0], "solids[0].smell: unknown key");
    }
}

static void carries_its_own_style(void)
{
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_ptr_array_add(town->styles, odd_style_ref(odd_style_builtin("park")));
    g_autofree char *plain = test_town_text(town);
    g_autoptr(GString) text = g_string_new(plain);
    g_string_replace(text, "\"name\": \"park\"", "\"name\": \"jungle\"", 1);

    g_autoptr(OddTown) read = read_text(text->str, NULL, NULL);
    g_assert_nonnull(odd_town_find_style(read, "jungle"));
    g_autofree char *again = test_town_text(read);
    g_assert_cmpstr(again, ==, text->str);
}

static void assert_refused(const char *text, int code, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(read_text(text, NULL, &error));
    g_assert_error(error, ODD_ERROR, code);
    assert_contains(error->message, message);
}

static void fault_names_place_and_cause(void)
{
    static const struct {
        const char *old, *new;
        int code;
        const char *message;
    } faults[] = {
        {"[40, 20]", "[40, -2]", ODD_ERROR_INVALID,
         "t.town.json:10:20: quarters[0].size[1]: -2 is"},
        {"[40, 20]", "[2001, 20]", ODD_ERROR_INVALID, "limits of 0.01 to 2000"},
        {"[40, 20]", "[40]", ODD_ERROR_INVALID, "exactly two numbers"},
        {"[40, 20]", "[40, 20, 1]", ODD_ERROR_INVALID, "exactly two numbers"},
        {"[40, 20]", "[NaN, 20]", ODD_ERROR_INVALID, "NaN is not within"},
        {"[40, 20]", "[1e999, 20]", ODD_ERROR_INVALID, "1e999 is not within"},
        {"[40, 20]", "[\"40\", 20]", ODD_ERROR_INVALID, "a number is expected"},
        {"[40, 20]", "[40, 20,]", ODD_ERROR_INVALID, "exactly two numbers"},
        {"\"height\": 8", "\"height\": 8,", ODD_ERROR_SYNTAX, "no comma before"},
        {"\"height\": 8", "\"height\": 8, \"height\": 9", ODD_ERROR_INVALID, "given twice"},
        {", \"height\": 8", "", ODD_ERROR_INVALID, "solids[0]: the key “height” is missing"},
        {"\"west\"", "\"left\"", ODD_ERROR_INVALID, "“left” is not one of: north, east"},
        {"\"id\": 1", "\"id\": 1.5", ODD_ERROR_INVALID, "whole number"},
        {"\"id\": 1", "\"id\": 2147483648", ODD_ERROR_INVALID, "1 to 2147483647"},
        {"[7, 8]", "[7, 7]", ODD_ERROR_INVALID, "two different nodes"},
        {"\"to\": [40, 10]", "\"to\": [0, 10]", ODD_ERROR_INVALID, "two different points"},
        {"Ring", "R\xe9ng", ODD_ERROR_SYNTAX, ":4:13: this is not UTF-8"},
        {"Ring", "R\\u0000ng", ODD_ERROR_INVALID, "a null"},
        {"\"version\": 1", "\"name\": 5, \"version\": 3", ODD_ERROR_VERSION, "needs a newer"},
        {"oddtown-town", "oddtown-pack", ODD_ERROR_INVALID, "format is not “oddtown-town”"},
        {"\n}\n", "\n}\n}", ODD_ERROR_SYNTAX, "text follows"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *text = ring_text(faults[i].old, faults[i].new);
        assert_refused(text, faults[i].code, faults[i].message);
    }
}

static void every_cut_off_file_is_refused(void)
{
    g_autofree char *text = ring_text("Ring", "Ring");
    for (gsize length = strlen(text) - 2; length > 0; length--) {
        text[length] = '\0';
        assert_refused(text, ODD_ERROR_SYNTAX, "the file ends too soon");
    }
    assert_refused("", ODD_ERROR_SYNTAX, "the file ends too soon");
}

static void assert_past_limit(const OddTown *town, const char *message)
{
    g_autofree char *text = test_town_text(town);
    assert_refused(text, ODD_ERROR_LIMIT, message);
}

static void enforces_limits(void)
{
    g_autoptr(OddTown) wide = test_ring(ODD_MAX_QUARTERS + 1, 40);
    assert_past_limit(wide, "limit of 4096 quarters");

    g_autoptr(OddTown) town = test_ring(2, 40);
    OddQuarter *quarter = odd_town_edit_quarter(town, 1);
    OddNode node = {.id = 99};
    while (odd_quarter_count_objects(quarter) <= ODD_MAX_OBJECTS)
        odd_quarter_append(quarter, ODD_LIST_NODES, &node.object);
    assert_past_limit(town, "limit of 20000 objects");

    OddGate gate = g_array_index(quarter->gates, OddGate, 0);
    while (quarter->gates->len <= ODD_MAX_GATES)
        odd_quarter_append(quarter, ODD_LIST_GATES, &gate.object);
    assert_past_limit(town, "limit of 64 gates");

    g_autofree char *deep =
        ring_text("\"height\": 8", "\"properties\": [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[");
    assert_refused(deep, ODD_ERROR_LIMIT, "limit of 32");
}

/* The mill town's file, with the first `old` replaced. */
static char *mill_text(const char *old, const char *new)
{
    g_autofree char *clean = test_read(test_mill_town_path);
    GString *text = g_string_new(clean);
    g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
    return g_string_free(text, FALSE);
}

#define TRIANGLE "[[0, -5], [6, 5], [-6, 5]]"

static void every_new_key_is_read(void)
{
    g_autoptr(OddTown) town = test_mill_town();
    const OddQuarter *race = odd_town_quarter(town, 0), *orchard = odd_town_quarter(town, 1);
    g_assert_cmpstr(town->credit, ==, "© Oddtown’s <test> \"authors\" & co.");
    g_assert_true(race->pattern == ODD_PATTERN_DRAWN && !race->has_origin);
    g_assert_true(orchard->has_origin && orchard->origin[0] == 49.1234567 &&
                  orchard->origin[1] == -16.5);

    const OddGate *gates = (const void *)orchard->gates->data;
    g_assert_true(gates[0].is_bare && !gates[0].is_door && !gates[1].is_bare && gates[1].is_door);
    g_assert_true(gates[1].at.x == 3300 && gates[1].azimuth == 9000 && gates[1].height == 250);
    const OddStreet *lane = &g_array_index(race->streets, OddStreet, 0);
    g_assert_cmpmem(lane->via->data, lane->via->len * sizeof(OddPoint),
                    ((OddPoint[]){{1800, 2600}, {2600, 2000}}), 2 * sizeof(OddPoint));
    g_assert_cmpstr(lane->name, ==, "Mill & <Race> \"Lane\"");
    g_assert_cmpint(lane->surface, ==, ODD_SURFACE_COBBLES);
    const OddSolid *solids = (const void *)race->solids->data;
    g_assert_cmphex(solids[1].colour, ==, ODD_HAS_COLOUR | 0xd9a066);
    g_assert_true(solids[2].outline->len == 4 && solids[2].holes->len == 1 && !solids[3].outline);
    g_assert_cmpint(g_array_index(race->areas, OddArea, 0).kind, ==, ODD_AREA_WATER);
}

static void rings_and_colours_save_as_they_were_written(void)
{
    static const char *const changes[][2] = {
        {TRIANGLE, TRIANGLE},
        {TRIANGLE, "[[-6, 5], [6, 5], [0, -5]]"},
        {TRIANGLE, "[[0, -5], [6, 5], [6, 5], [-6, 5], [0, -5]]"},
        {"#d9a066", "#000000"},
    };
    test_enter_comma_locale();
    for (guint i = 0; i < G_N_ELEMENTS(changes); i++) {
        g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
        g_autofree char *text = mill_text(changes[i][0], changes[i][1]);
        g_autofree char *again = rewrite(text, warnings);
        g_assert_cmpstr(again, ==, text);
        g_assert_cmpuint(warnings->len, ==, 0);
    }
    test_leave_comma_locale();
}

static void bad_shapes_and_doors_are_named(void)
{
    static const char *const faults[][3] = {
        {TRIANGLE, "[[0, 0], [4, 4], [4, 0], [0, 4]]", "areas[1]: a ring crosses"},
        {TRIANGLE, "[[0, 0], [4, 4], [0, 0]]", "at least three points"},
        {TRIANGLE, "[[1, 1], [1, 1], [1, 1]]", "at least three points"},
        {TRIANGLE, "[[0, 0], [4, 0], [2, 0.004]]", "not on one line"},
        {TRIANGLE, "[[0, 0, 0], [4, 0, 0], [2, 2, 0]]", "exactly two numbers"},
        {TRIANGLE, "[" TRIANGLE "]", "areas[1].outline[0][0]: a number is expected"},
        {"\"outline\": " TRIANGLE, "\"holes\": [" TRIANGLE "]", "inside an outline"},
        {TRIANGLE, TRIANGLE ", \"holes\": [[[7, 7], [8, 7], [8, 8]]]", "inside an outline"},
        {"[26, 20]]", "[60, 20]]", "streets[0]: a street has the same point twice in a row"},
        {"\"cobbles\"", "\"ice\"", "“ice” is not one of: asphalt, cobbles, gravel, dirt"},
        {"\"drawn\"", "\"maze\"", "“maze” is not one of: ring-road, organic"},
        {"#d9a066", "ochre", "“ochre” is not a colour"},
        {"49.1234567", "91", "origin[0]: 91 is not within the limits of -90 to 90"},
        {", -16.5", "", "exactly two numbers"},
        {"\"azimuth\": 0,", "\"azimuth\": 0, \"side\": \"east\",",
         "is a door, which has no “side”"},
        {"\"azimuth\": 0,", "", "gates[1]: the key “azimuth” is missing"},
        {"\"offset\": 20,", "\"offset\": 20, \"height\": 3,", "only a door has “height”"},
        {"\"offset\": 20,", "", "gates[0]: the key “offset” is missing"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(faults); i++) {
        g_autofree char *text = mill_text(faults[i][0], faults[i][1]);
        assert_refused(text, ODD_ERROR_INVALID, faults[i][2]);
    }
}

/* A ring whose points all lie on a parabola, with `more` after it. */
static char *mill_with_points(int count, const char *more)
{
    g_autoptr(GString) ring = g_string_new("[");
    for (int i = 0; i < count; i++)
        g_string_append_printf(ring, "%s[%d, %de-2]", i ? ", " : "", i, i * i);
    g_string_append_printf(ring, "]%s", more);
    return mill_text(TRIANGLE, ring->str);
}

static void shape_has_a_limit_on_points(void)
{
    g_autofree char *full = mill_with_points(ODD_MAX_SHAPE_POINTS, "");
    g_free(rewrite(full, NULL));
    g_autofree char *past = mill_with_points(ODD_MAX_SHAPE_POINTS + 1, "");
    assert_refused(past, ODD_ERROR_LIMIT, "limit of 4096 points");
    g_autofree char *holed =
        mill_with_points(ODD_MAX_SHAPE_POINTS - 2, ", \"holes\": [[[9, 9], [8, 9], [9, 8]]]");
    assert_refused(holed, ODD_ERROR_LIMIT, "limit of 4096 points");
}

/* Each is a text of a version-1 ring, and what version 2 may put in its place. */
static const char *const novelties[][2] = {
    {"\"Ring\"", "\"Ring\",\n  \"credit\": \"\""},
    {"[40, 20]", "[40, 20],\n      \"pattern\": \"ring-road\""},
    {"[40, 20]", "[40, 20],\n      \"origin\": [0.0, 0.0]"},
    {"\"node\": 7", "\"node\": 7, \"arch\": false"},
    {"\"sidewalk\": 2", "\"sidewalk\": 2, \"surface\": \"asphalt\""},
    {"\"sidewalk\": 2", "\"sidewalk\": 2, \"name\": \"A\""},
    {"\"height\": 8", "\"height\": 8, \"outline\": " TRIANGLE},
    {"\"height\": 8", "\"height\": 8, \"colour\": \"#000000\""},
    {"\"items\"", "\"areas\": [\n        {\"id\": 20, \"kind\": \"water\", \"at\": [1, 1], "
                  "\"size\": [1, 1]}\n      ],\n      \"items\""},
    {"\"from\": [0, 10]", "\"from\": [0, 10], \"via\": [[5, 9]]"},
    {"\"side\": \"west\", \"offset\": 10, \"width\": 12",
     "\"at\": [1, 10], \"azimuth\": 0, \"width\": 12, \"height\": 3"},
};

static char *as_version_2(const char *text)
{
    GString *changed = g_string_new(text);
    g_assert_cmpuint(g_string_replace(changed, "\"version\": 1", "\"version\": 2", 1), ==, 1);
    return g_string_free(changed, FALSE);
}

static void lowest_version_is_written(void)
{
    g_autofree char *plain = ring_text("Ring", "Ring");
    g_autofree char *needless = as_version_2(plain);
    g_autofree char *lowered = rewrite(needless, NULL);
    g_assert_cmpstr(lowered, ==, plain);
    for (guint i = 0; i < G_N_ELEMENTS(novelties); i++) {
        g_autofree char *old = ring_text(novelties[i][0], novelties[i][1]);
        g_autofree char *text = as_version_2(old);
        g_autofree char *again = rewrite(text, NULL);
        g_assert_cmpstr(again, ==, text);
    }
}

static char *with_version_last(const char *text)
{
    GString *moved = g_string_new(text);
    g_assert_cmpuint(g_string_replace(moved, "\"version\": 1,", "", 1), ==, 1);
    g_assert_cmpuint(g_string_replace(moved, "\n}\n", ", \"version\": 1}", 1), ==, 1);
    return g_string_free(moved, FALSE);
}

static void users_keys_of_version_1_survive_the_new_meanings(void)
{
    static const char *const own[][3] = {
        {"\"yellow\": 2}", ",\n  \"credit\": 5", "\"v1-credit\": 5"},
        {"[40, 20]", ",\n      \"pattern\": [1], \"origin\": \"me\"",
         "\"v1-pattern\": [1], \"v1-origin\": \"me\""},
        {"\"node\": 7", ", \"at\": \"noon\", \"height\": 3",
         "\"v1-at\": \"noon\", \"v1-height\": 3"},
        {"\"sidewalk\": 2", ", \"name\": \"High Street\"", "\"v1-name\": \"High Street\""},
        {"\"sidewalk\": 2", ", \"name\": 1, \"v1-name\": 2", "\"v1-v1-name\": 1, \"v1-name\": 2"},
        {"\"height\": 8", ", \"outline\": true, \"colour\": \"red\"",
         "\"v1-outline\": true, \"v1-colour\": \"red\""},
    };
    for (guint i = 0; i < 2 * G_N_ELEMENTS(own); i++) {
        const char *const *row = own[i / 2];
        g_autofree char *added = g_strconcat(row[0], row[1], NULL);
        g_autofree char *text = ring_text(row[0], added);
        g_autofree char *given = i % 2 ? with_version_last(text) : g_strdup(text);
        g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(OddTown) town = read_text(given, warnings, NULL);
        assert_contains((char *)warnings->pdata[0], "it has a meaning from version 2 on");
        g_autofree char *unchanged = test_town_text(town);
        g_assert_cmpstr(unchanged, ==, text);

        odd_town_edit_quarter(town, 1)->pattern = ODD_PATTERN_ORGANIC;
        g_autofree char *raised = test_town_text(town);
        assert_contains(raised, row[2]);
        g_autofree char *again = rewrite(raised, NULL);
        g_assert_cmpstr(again, ==, raised);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/town/file/saves-byte-identical-in-any-locale",
                    saves_byte_identical_in_any_locale);
    g_test_add_func("/town/file/moved-building-changes-one-line", moved_building_changes_one_line);
    g_test_add_func("/town/file/notepad-file-reads-like-a-clean-one",
                    notepad_file_reads_like_a_clean_one);
    g_test_add_func("/town/file/keeps-properties-and-unknown-keys",
                    keeps_properties_and_unknown_keys);
    g_test_add_func("/town/file/carries-its-own-style", carries_its_own_style);
    g_test_add_func("/town/file/fault-names-place-and-cause", fault_names_place_and_cause);
    g_test_add_func("/town/file/every-cut-off-file-is-refused", every_cut_off_file_is_refused);
    g_test_add_func("/town/file/enforces-limits", enforces_limits);
    g_test_add_func("/town/file/version-2/every-new-key-is-read", every_new_key_is_read);
    g_test_add_func("/town/file/version-2/rings-and-colours-save-as-they-were-written",
                    rings_and_colours_save_as_they_were_written);
    g_test_add_func("/town/file/version-2/bad-shapes-and-doors-are-named",
                    bad_shapes_and_doors_are_named);
    g_test_add_func("/town/file/version-2/shape-has-a-limit-on-points",
                    shape_has_a_limit_on_points);
    g_test_add_func("/town/file/version-2/lowest-version-is-written", lowest_version_is_written);
    g_test_add_func("/town/file/version-2/users-keys-of-version-1-survive-the-new-meanings",
                    users_keys_of_version_1_survive_the_new_meanings);
    return g_test_run();
}
