#include "editor/document/town/town-draft.h"

OddTownDraft *odd_town_draft_new(const OddTown *town, const OddSelection *selection)
{
    OddTownDraft *draft = g_new(OddTownDraft, 1);
    *draft =
        (OddTownDraft){.selection = odd_selection_copy(selection), .town = odd_town_copy(town)};
    return draft;
}

void odd_town_draft_free(OddTownDraft *draft)
{
    odd_town_free(draft->town);
    g_clear_pointer(&draft->tracings, g_array_unref);
    g_clear_pointer(&draft->unfitted, odd_quarter_unref);
    odd_selection_free(draft->selection);
    g_free(draft);
}

OddQuarter *odd_town_draft_quarter(OddTownDraft *draft)
{
    int index = odd_town_find_quarter(draft->town, draft->selection->quarter);
    g_assert(index >= 0);
    return odd_town_edit_quarter(draft->town, (guint)index);
}
