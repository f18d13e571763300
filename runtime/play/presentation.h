/* How each game looks in oddtown-play. The rest of the application knows no game by name, apart
 * from the menus that make a random map. */
#pragma once

#include "runtime/match/match.h"
#include "runtime/play/kit/screen.h"

typedef struct {
    /* These three are to be translated. */
    const char *level_help;
    const char *score_label; /* what an OddStanding's scores count */
    const char *another;     /* offers a new random map */
    OddScreenNew new_screen;
    /* What lies behind the main menu: a screen that only draws. */
    OddScreenNew new_backdrop;
    /* A picture of the map, for a dark ground. */
    void (*paint_map)(cairo_t *cr, OddVec size, const OddArena *arena);
    /* A line of facts about the map, to g_free(). */
    char *(*describe)(const OddArena *arena);
    /* The map's own title. The arena owns it. */
    const char *(*title)(const OddArena *arena);
    /* Where blue stands now, with no quarter if nowhere. NULL in a game in which nobody walks. */
    OddStart (*whereabouts)(const OddMatch *match);
    /* To whom the map is owed, or NULL. The arena owns it. NULL in a game that has none. */
    const char *(*credit)(const OddArena *arena);
} OddPresentation;

const OddPresentation *odd_presentation_of(const OddArena *arena);

/* What players see the map called: its pack's title for it, or else its own. */
const char *odd_arena_title(const OddArena *arena);
