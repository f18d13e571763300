/* The edits to the pictures that quarters are traced over. */
#pragma once

#include "editor/document/town/town-draft.h"
#include "shared/pack/tracing-file.h"

/* That of the open quarter, or NULL. */
static inline const OddTracing *odd_draft_tracing(const OddTownDraft *draft)
{
    return odd_tracings_find(draft->tracings, draft->selection->quarter);
}

/* Gives a draft another list, of which it takes a reference. */
void odd_draft_set_tracings(OddTownDraft *draft, GArray *tracings);

/* A picture that is `ratio` times as high as wide, as large as fits into the quarter. */
OddTracing odd_tracing_fitted(const OddQuarter *quarter, const char *picture, double ratio);

/* It grows by a factor, about a place that stays where it is. */
OddTracing odd_tracing_scaled(OddTracing tracing, OddVec about, double factor);

/* Puts it in the place of any that its quarter has, with its numbers brought into range. */
void odd_command_trace(OddTownDraft *draft, OddTracing tracing, const char *label);
void odd_command_remove_tracing(OddTownDraft *draft, OddId quarter);
