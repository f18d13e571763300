/* A random edit of each kind that a town takes. */
#pragma once

#include "editor/document/town/town-draft.h"
#include "shared/base/random.h"

typedef struct {
    const char *name;
    /* Finds nothing selected, in some quarter. False if the edit is refused. */
    bool (*make)(OddTownDraft *draft, OddRandom *random);
    bool spares_pins; /* it changes no pinned street, solid, area or item but those that it selects
                       */
} TestEdit;

extern const TestEdit test_edits[];
extern const guint test_n_edits;
