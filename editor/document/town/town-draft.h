/* An edit in the making: a private copy of a document's town and selection, for commands to change.
 * It shares the quarters that it leaves alone, so it is cheap, and may go to another thread. */
#pragma once

#include "editor/document/draft-type.h"
#include "editor/document/town/town-selection.h"
#include "shared/town/town.h"

typedef struct {
    ODD_DRAFT_HEAD; /* a rough one skips refitting */
    OddTown *town;
    GArray *tracings;     /* see tracing.h */
    bool holds_junctions; /* streets follow those that are moved: see junctions.h */
    bool defers_refit;    /* a move or a turn leaves that to odd_command_finish_refit() */
    OddQuarter *unfitted; /* the quarter as it was, while a refit is left to do; else NULL */
} OddTownDraft;

OddTownDraft *odd_town_draft_new(const OddTown *town, const OddSelection *selection);
void odd_town_draft_free(OddTownDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTownDraft, odd_town_draft_free)

/* The selection's quarter, which must exist, ready to be changed. */
OddQuarter *odd_town_draft_quarter(OddTownDraft *draft);
