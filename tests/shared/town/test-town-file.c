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
    return g_test_run();
}
