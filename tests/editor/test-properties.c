/* The author's own properties are typed as text, and kept as JSON. */
#include "editor/document/town/properties.h"
#include "shared/base/limits.h"
#include "tests/editor/drafts.h"
#include "tests/support/towns.h"

static bool edit(OddTownDraft *draft, OddPropertyVerb verb, const char *key, const char *text,
                 GError **error)
{
    return odd_command_edit_property(draft, (OddPropertyEdit){verb, key, text}, error);
}

static void test_values(void)
{
    static const struct {
        const char *typed, *json, *shown;
    } values[] = {
        {"12", "12", "12"},
        {"0.12345678901234567890", "0.12345678901234567890", "0.12345678901234567890"},
        {"true", "true", "true"},
        {"[1,2]", "[1, 2]", "[1, 2]"},
        {"\"12\"", "\"12\"", "\"12\""},
        {"12 High Street", "\"12 High Street\"", "12 High Street"},
        {"say \"é\"", "\"say \\\"é\\\"\"", "say \"é\""},
        {"1], [2", "\"1], [2\"", "1], [2"},
        {"", "\"\"", ""},
    };
    for (guint i = 0; i < G_N_ELEMENTS(values); i++) {
        g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
        assert_done(edit(draft, ODD_PROPERTY_SET, "key", values[i].typed, &error));
        g_autoptr(GArray) list = odd_properties_list(&odd_town_draft_quarter(draft)->extras);
        g_assert_cmpuint(list->len, ==, 1);
        g_autofree char *stored = g_strdup_printf("{\"key\": %s}", values[i].json);
        g_assert_cmpstr(odd_town_draft_quarter(draft)->extras.properties, ==, stored);
        const char *shown = g_array_index(list, OddProperty, 0).text;
        g_assert_cmpstr(shown, ==, values[i].shown);
        test_assert_reads_again(draft->town);
    }
}

static void test_keys(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
    draft->selection->quarter = 0;
    assert_done(edit(draft, ODD_PROPERTY_SET, "a", "1", &error));
    assert_done(edit(draft, ODD_PROPERTY_SET, "b", "2.50", &error));
    assert_done(edit(draft, ODD_PROPERTY_SET, "a", "3", &error));
    assert_done(edit(draft, ODD_PROPERTY_RENAME, "a", "c", &error));
    assert_refused(edit(draft, ODD_PROPERTY_RENAME, "c", "b", &error), "already");
    assert_refused(edit(draft, ODD_PROPERTY_SET, "", "1", &error), "needs a name");
    assert_refused(edit(draft, ODD_PROPERTY_SET, "d", "\xff", &error), "UTF-8");
    g_assert_cmpstr(draft->town->extras.properties, ==, "{\"c\": 3, \"b\": 2.50}");
    assert_done(edit(draft, ODD_PROPERTY_REMOVE, "c", NULL, &error));
    assert_done(edit(draft, ODD_PROPERTY_REMOVE, "b", NULL, &error));
    g_assert_null(draft->town->extras.properties);

    draft->town->extras.properties = g_ref_string_new("[1]");
    assert_refused(edit(draft, ODD_PROPERTY_SET, "a", "1", &error), "not a JSON object");
}

/* An edge's properties lie deepest in the file. */
static void test_edge(void)
{
    g_autoptr(OddTownDraft) draft = test_draft(test_ring(2, 60));
    odd_selection_set(draft->selection, (OddRef){ODD_LIST_EDGES, TEST_WEST_NODE, TEST_MIDDLE_NODE},
                      true);
    assert_done(edit(draft, ODD_PROPERTY_REMOVE, "deep", NULL, &error));
    g_assert_false(odd_selection_is_pinned(draft->selection, odd_town_draft_quarter(draft)));

    g_autoptr(GString) value = g_string_new("[]");
    while (value->len < 2 * ODD_MAX_DEPTH &&
           edit(draft, ODD_PROPERTY_SET, "deep", value->str, NULL))
        g_string_append_c(g_string_prepend_c(value, '['), ']');
    assert_refused(edit(draft, ODD_PROPERTY_SET, "deep", value->str, &error), "too deeply");
    g_assert_true(odd_selection_is_pinned(draft->selection, odd_town_draft_quarter(draft)));
    test_assert_reads_again(draft->town);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/properties/text-is-json-where-it-can-be", test_values);
    g_test_add_func("/properties/keys-keep-their-order-and-stay-distinct", test_keys);
    g_test_add_func("/properties/an-edges-pin-its-nodes-and-read-again", test_edge);
    return g_test_run();
}
