/* The few hints that explain the game to a new player: one at a time, each when it matters. */
#pragma once

#include "runtime/play/kit/input.h"
#include "runtime/town/match.h"

#define ODD_HINT_SECONDS 10.0

typedef enum {
    ODD_NO_HINT,
    ODD_HINT_CONTROLS,
    ODD_HINT_FLAGS,
    ODD_HINT_MIRRORS,
    ODD_HINT_GATES,
    ODD_HINT_DYING,
    ODD_N_HINTS,
} OddHint;

/* All zeros to begin with. */
typedef struct {
    OddHint shown;
    OddTick since;
} OddHints;

/* A hint is noted in the settings once it has had its time, and never comes again. */
void odd_hints_see_tick(OddHints *hints, const OddTownMatch *match, OddSide side,
                        OddSettings *settings);

const char *odd_hint_title(OddHint hint);

/* It names the keys as they are bound; to g_free(). */
char *odd_hint_text(OddHint hint, OddSide side, const OddInput *input);
