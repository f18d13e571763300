/* An edit in the making: a private copy of a document's town and selection, for commands to change.
 * It shares the quarters that it leaves alone, so it is cheap, and may go to another thread. */
#pragma once

#include "editor/document/town/selection.h"
#include "shared/town/town.h"

typedef struct {
    OddTown *town;
    OddSelection *selection;
    const char *label; /* translated and static: what the last command did, for Undo to show */
    bool is_rough;     /* set to skip refitting, for a quick preview that is not to be committed */
} OddTownDraft;

OddTownDraft *odd_town_draft_new(const OddTown *town, const OddSelection *selection);
void odd_town_draft_free(OddTownDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTownDraft, odd_town_draft_free)

/* The selection's quarter, which must exist, ready to be changed. */
OddQuarter *odd_town_draft_quarter(OddTownDraft *draft);
