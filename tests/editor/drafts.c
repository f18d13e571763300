#include "tests/editor/drafts.h"

#include "generator/town/generate.h"
#include "shared/town/check.h"
#include "shared/town/town-file.h"

OddTownDraft *test_draft(OddTown *town)
{
    g_autoptr(OddTown) taken = town;
    g_autoptr(OddSelection) selection = odd_selection_new(odd_town_quarter(town, 0)->id);
    return odd_town_draft_new(taken, selection);
}

OddTownDraft *test_generated_draft(guint64 seed, int side)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    options.quarter_size[0] = options.quarter_size[1] = side;
    return test_draft(odd_town_generate(seed, &options, &(OddGenerateControl){.jobs = 1}, NULL));
}

OddAnyObject *test_find(OddTownDraft *draft, OddList list, OddId id)
{
    return (OddAnyObject *)odd_ref_find((OddRef){list, id}, odd_town_draft_quarter(draft));
}

void test_select(OddTownDraft *draft, OddList list, OddId id)
{
    odd_selection_set(draft->selection, (OddRef){list, id}, true);
}

const OddField *test_field(OddList list, const char *key)
{
    const OddField *row = odd_object_fields(list);
    while (!g_str_equal(row->key, key))
        row++;
    return row;
}

void test_assert_sound(const OddTown *town)
{
    assert_done(odd_town_require_sound(town, "town", &error));
}

void test_assert_reads_again(const OddTown *town)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = odd_town_write(town);
    g_autoptr(OddTown) again = odd_town_read(text, "edited", NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) text_again = odd_town_write(again);
    g_assert_true(g_bytes_equal(text, text_again));
}
