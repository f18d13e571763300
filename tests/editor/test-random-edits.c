/* Undo and redo give back the same bytes, whatever the edits were, and pins hold meanwhile. */
#include "editor/document/town/town-change.h"
#include "editor/document/town/town-document.h"
#include "editor/document/town/tracing.h"
#include "generator/town/generate.h"
#include "shared/town/town-file.h"
#include "tests/editor/drafts.h"
#include "tests/editor/random-edits.h"
#include "tests/support/towns.h"

enum {
    EDITS = 500, /* of each of two towns */
    READ_EVERY = 25,
    THOROUGH_SEEDS = 30, /* with -m thorough */
};

static char *fingerprint(OddDocument *document)
{
    g_autoptr(GBytes) text = odd_town_write(odd_town_document_town(document));
    GString *print = g_string_new(NULL);
    g_string_printf(print, "%zu %x", g_bytes_get_size(text), g_bytes_hash(text));
    const GArray *tracings = ((const OddTownDraft *)odd_document_shown(document))->tracings;
    for (guint i = 0; tracings && i < tracings->len; i++) {
        const OddTracing *each = &g_array_index(tracings, OddTracing, i);
        g_string_append_printf(print, " %d:%d,%d,%d", each->quarter, each->at.x, each->at.y,
                               each->hidden);
    }
    return g_string_free(print, FALSE);
}

static void assert_text(const OddTown *town, GBytes *expected)
{
    g_autoptr(GBytes) text = odd_town_write(town);
    g_assert_true(g_bytes_equal(text, expected));
}

static void assert_pins_hold(const OddQuarter *before, const OddTownDraft *draft)
{
    int index = odd_town_find_quarter(draft->town, before->id);
    for (OddList list = ODD_LIST_STREETS; index >= 0 && list <= ODD_LIST_ITEMS; list++) {
        for (guint i = 0; i < before->lists[list]->len; i++) {
            const OddObject *object = odd_quarter_object(before, list, i);
            OddRef ref = odd_ref_of(list, object);
            if (!object->pinned || odd_selection_has(draft->selection, ref))
                continue;
            const OddObject *now = odd_ref_find(ref, odd_town_quarter(draft->town, index));
            g_assert_true(now && odd_object_equal(list, object, now));
        }
    }
}

/* Returns whether that made a step. */
static bool try_edit(OddDocument *document, const TestEdit *edit, OddRandom *random)
{
    const OddTown *town = odd_town_document_town(document);
    guint index = odd_random_below(random, town->quarters->len);
    odd_document_select(document, odd_selection_new(odd_town_quarter(town, index)->id));

    g_autoptr(OddTownDraft) draft = odd_document_draft(document);
    if (!edit->make(draft, random))
        return false;
    /* Of two quarters with one id, edits reach the first. */
    index = odd_town_find_quarter(town, odd_town_quarter(town, index)->id);
    if (edit->spares_pins && draft->town->quarters->len >= town->quarters->len)
        assert_pins_hold(odd_town_quarter(town, index), draft);
    g_autoptr(OddTownChange) change = odd_town_change_new(town, draft->town);
    const OddTownDraft *old = odd_document_shown(document);
    bool retraced = !odd_tracings_equal(old->tracings, draft->tracings);
    odd_document_commit(document, g_steal_pointer(&draft));
    return change || retraced;
}

static OddTown *generate_town(void)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    options.quarter_size[0] = options.quarter_size[1] = ODD_MIN_QUARTER_SIDE / 100;
    return odd_town_generate(7, &options, NULL, NULL);
}

/* Takes the town, and adds to the counts of the steps that each kind of edit made. */
static void edit_undo_and_redo(OddTown *town, guint64 seed, guint *counts)
{
    g_autoptr(OddDocument) document = odd_town_document_new(town, NULL, "random");
    g_autoptr(GBytes) first = odd_town_write(odd_town_document_town(document));
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(states, fingerprint(document));

    OddRandom random = odd_random_stream(seed, "edits", 0);
    while (states->len <= EDITS) {
        guint kind = odd_random_below(&random, test_n_edits);
        bool stepped = try_edit(document, &test_edits[kind], &random);
        counts[kind] += stepped;
        g_autofree char *state = fingerprint(document);
        if (stepped)
            g_ptr_array_add(states, g_steal_pointer(&state));
        else
            g_assert_cmpstr(state, ==, states->pdata[states->len - 1]);
        if (stepped && (g_test_thorough() || states->len % READ_EVERY == 1))
            test_assert_reads_again(odd_town_document_town(document));
    }
    g_autoptr(GBytes) last = odd_town_write(odd_town_document_town(document));
    g_assert_false(g_bytes_equal(first, last));

    int place = EDITS;
    for (OddDirection direction = ODD_UNDO; direction <= ODD_REDO; direction++) {
        while (odd_document_step(document, direction)) {
            place += direction == ODD_UNDO ? -1 : 1;
            g_autofree char *state = fingerprint(document);
            g_assert_cmpstr(state, ==, states->pdata[place]);
        }
        g_assert_cmpint(place, ==, direction == ODD_UNDO ? 0 : EDITS);
        assert_text(odd_town_document_town(document), direction == ODD_UNDO ? first : last);
    }
}

static void test_undo_and_redo(void)
{
    g_autofree guint *counts = g_new0(guint, test_n_edits);
    for (guint seed = 1; seed <= (g_test_thorough() ? THOROUGH_SEEDS : 1); seed++) {
        edit_undo_and_redo(generate_town(), seed, counts);
        edit_undo_and_redo(test_mill_town(), seed, counts);
    }
    for (guint kind = 0; kind < test_n_edits; kind++) {
        g_test_message("%u × %s", counts[kind], test_edits[kind].name);
        g_assert_cmpuint(counts[kind], >, 0);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/document/a-thousand-random-edits-undo-and-redo-to-the-same-bytes",
                    test_undo_and_redo);
    return g_test_run();
}
