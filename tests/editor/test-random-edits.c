/* Undo and redo give back the same bytes, whatever the edits were. */
#include "editor/document/town/commands.h"
#include "editor/document/town/path-commands.h"
#include "editor/document/town/town-change.h"
#include "editor/document/town/town-document.h"
#include "generator/town/generate.h"
#include "shared/base/random.h"
#include "shared/town/town-file.h"
#include "tests/support/environment.h"

enum {
    EDITS = 1000,
    READ_EVERY = 25,
    SPAN = 8000, /* centimetres: within every quarter */
};

/* False if the edit is refused. */
typedef bool Edit(OddDraft *draft, OddRandom *random);

static OddPoint random_point(OddRandom *random, int low, int high)
{
    int x = odd_random_int(random, low, high);
    return (OddPoint){x, odd_random_int(random, low, high)};
}

static const OddObject *random_object(OddDraft *draft, OddRandom *random, OddList list)
{
    const OddQuarter *quarter = odd_draft_quarter(draft);
    guint count = quarter->lists[list]->len;
    return count ? odd_quarter_object(quarter, list, odd_random_below(random, count)) : NULL;
}

static bool select_some(OddDraft *draft, OddRandom *random, int most)
{
    for (int count = odd_random_int(random, 1, most); count > 0; count--) {
        OddList list = odd_random_below(random, ODD_N_LISTS);
        const OddObject *object = random_object(draft, random, list);
        if (object)
            odd_selection_set(draft->selection, odd_ref_of(list, object), true);
    }
    return draft->selection->refs->len > 0;
}

static bool move(OddDraft *draft, OddRandom *random)
{
    return select_some(draft, random, 5) &&
           odd_command_move(draft, random_point(random, -SPAN, SPAN), NULL);
}

static bool erase(OddDraft *draft, OddRandom *random)
{
    return select_some(draft, random, 3) && odd_command_delete(draft, NULL);
}

static bool pin(OddDraft *draft, OddRandom *random)
{
    select_some(draft, random, 5);
    odd_command_pin(draft, odd_random_chance(random, 0.5));
    return true;
}

static bool add(OddDraft *draft, OddRandom *random)
{
    OddList list = odd_random_int(random, ODD_LIST_STREETS, ODD_LIST_NODES);
    const OddObject *model = random_object(draft, random, list);
    return model && odd_command_add(draft, list, model, NULL);
}

static bool join(OddDraft *draft, OddRandom *random)
{
    const OddObject *a = random_object(draft, random, ODD_LIST_NODES);
    const OddObject *b = random_object(draft, random, ODD_LIST_NODES);
    return a && odd_command_join(draft, a->id, b->id, NULL);
}

static bool set_field(OddDraft *draft, OddRandom *random)
{
    static const char *const names[] = {NULL, "", "tree", "“quoted\"\\\n"};
    if (!select_some(draft, random, 1))
        return false;
    const OddField *field =
        odd_object_fields(g_array_index(draft->selection->refs, OddRef, 0).list);
    for (guint skip = odd_random_below(random, 7); skip > 0 && field->key; skip--)
        field++;
    if (!field->key || !odd_field_is_editable(field))
        return false;

    int reach = odd_random_chance(random, 0.8) ? SPAN : G_MAXINT32 / 2;
    OddPoint numbers = random_point(random, -reach / 10, reach);
    OddFieldValue value = {{numbers.x, numbers.y},
                           names[odd_random_below(random, G_N_ELEMENTS(names))]};
    if (field->choices)
        value.numbers[0] = (int)odd_random_below(random, g_strv_length((char **)field->choices));
    return odd_command_set_field(draft, field, value, NULL);
}

/* Changes that no command makes, but that a draft may hold. */
static bool rework(OddDraft *draft, OddRandom *random)
{
    OddTown *town = draft->town;
    OddQuarter *quarter = odd_draft_quarter(draft);
    g_autofree char *text = g_strdup_printf("{\"n\": %u}", odd_random_below(random, SPAN));
    OddLink *link =
        &g_array_index(town->links, OddLink, odd_random_below(random, town->links->len));
    draft->label = "Rework";
    switch (odd_random_below(random, 6)) {
    case 0:
        g_free(town->name);
        town->name = g_steal_pointer(&text);
        town->starts.quarters[ODD_BLUE] = quarter->id;
        break;
    case 1:
        g_free(quarter->name);
        quarter->name = g_steal_pointer(&text);
        quarter->schematic = random_point(random, 0, 500);
        break;
    case 2:
        link->mirror = !link->mirror;
        odd_extras_clear(&link->extras);
        link->extras.properties = g_ref_string_new(text);
        break;
    case 3:
        odd_random_shuffle(random, quarter->solids->data, quarter->solids->len, sizeof(OddSolid));
        break;
    case 4:
        odd_random_shuffle(random, town->quarters->pdata, town->quarters->len, sizeof(void *));
        quarter->size.x++;
        break;
    default: {
        OddQuarter *twin = odd_quarter_copy(quarter);
        twin->id = odd_random_int(random, 1, 6);
        g_ptr_array_insert(town->quarters, 1, twin);
        g_ptr_array_remove_index(town->quarters, odd_random_below(random, town->quarters->len));
    }
    }
    return true;
}

static char *fingerprint(OddDocument *document)
{
    g_autoptr(GBytes) text = odd_town_write(odd_town_document_town(document));
    return g_strdup_printf("%zu %x", g_bytes_get_size(text), g_bytes_hash(text));
}

static void assert_text(const OddTown *town, GBytes *expected)
{
    g_autoptr(GBytes) text = odd_town_write(town);
    g_assert_true(g_bytes_equal(text, expected));
}

static void assert_reads_again(OddDocument *document)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = odd_town_write(odd_town_document_town(document));
    g_autoptr(OddTown) town = odd_town_read(text, "edited", NULL, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(town->quarters->len, ==, odd_town_document_town(document)->quarters->len);
}

/* Returns whether that made a step. */
static bool try_edit(OddDocument *document, OddRandom *random)
{
    static Edit *const edits[] = {move, erase, pin, add, join, set_field, set_field, rework};
    const OddTown *town = odd_town_document_town(document);
    guint index = odd_random_below(random, town->quarters->len);
    odd_town_document_select(document, odd_selection_new(odd_town_quarter(town, index)->id));

    g_autoptr(OddDraft) draft = odd_town_document_draft(document);
    if (!edits[odd_random_below(random, G_N_ELEMENTS(edits))](draft, random))
        return false;
    g_autoptr(OddTownChange) change = odd_town_change_new(town, draft->town);
    odd_document_commit(document, g_steal_pointer(&draft));
    return change != NULL;
}

static void test_undo_and_redo(void)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    options.quarter_size[0] = options.quarter_size[1] = ODD_MIN_QUARTER_SIDE / 100;
    g_autoptr(OddDocument) document =
        odd_town_document_new(odd_town_generate(7, &options, NULL, NULL), NULL, "random");
    g_autoptr(GBytes) first = odd_town_write(odd_town_document_town(document));
    g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(states, fingerprint(document));

    OddRandom random = odd_random_stream(1, "edits", 0);
    while (states->len <= EDITS) {
        bool stepped = try_edit(document, &random);
        g_autofree char *state = fingerprint(document);
        if (stepped)
            g_ptr_array_add(states, g_steal_pointer(&state));
        else
            g_assert_cmpstr(state, ==, states->pdata[states->len - 1]);
        if (states->len % READ_EVERY == 1)
            assert_reads_again(document);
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

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/document/a-thousand-random-edits-undo-and-redo-to-the-same-bytes",
                    test_undo_and_redo);
    return g_test_run();
}
