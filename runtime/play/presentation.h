/* How each game looks in oddtown-play. The rest of the application knows no game by name, apart
 * from the menu that makes a random town. */
#pragma once

#include "runtime/match/arena.h"
#include "runtime/play/kit/screen.h"

typedef struct {
    const char *ai;          /* the player to whose name a level is added */
    const char *score_label; /* what an OddStanding's scores count; to be translated */
    OddScreenNew new_screen;
    /* What lies behind the main menu: a screen that only draws. Its `match` is an OddArena. */
    OddScreenNew new_backdrop;
    /* A picture of the map, for a dark ground. */
    void (*paint_map)(cairo_t *cr, OddVec size, const OddArena *arena);
    /* A line of facts about the map, to g_free(). */
    char *(*describe)(const OddArena *arena);
    /* The map's own title. The arena owns it. */
    const char *(*title)(const OddArena *arena);
} OddPresentation;

const OddPresentation *odd_presentation_of(const OddArena *arena);
