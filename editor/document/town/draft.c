#include "editor/document/town/draft.h"

OddDraft *odd_draft_new(const OddTown *town, const OddSelection *selection)
{
    OddDraft *draft = g_new(OddDraft, 1);
    *draft = (OddDraft){odd_town_copy(town), odd_selection_copy(selection)};
    return draft;
}

void odd_draft_free(OddDraft *draft)
{
    odd_town_free(draft->town);
    odd_selection_free(draft->selection);
    g_free(draft);
}

OddQuarter *odd_draft_quarter(OddDraft *draft)
{
    int index = odd_town_find_quarter(draft->town, draft->selection->quarter);
    g_assert(index >= 0);
    return odd_town_edit_quarter(draft->town, (guint)index);
}
