/* What the list of a pack's maps shows of each: a small picture, its size and its soundness. */
#pragma once

#include "editor/document/pack/map-source.h"

#include <cairo.h>

enum {
    ODD_CARD_WIDTH = 128,
    ODD_CARD_HEIGHT = 80,
};

typedef struct {
    cairo_surface_t *picture; /* an image at twice the card's size; NULL if the map did not load */
    char *facts;              /* such as "Town of 6 quarters"; likewise */
    char *fault;              /* what keeps it from being played, or NULL */
} OddMapCard;

/* Any thread may make one. It may have to read the map's file. */
OddMapCard *odd_map_card_new(const OddPackMap *map, OddMapSource *source,
                             const OddRulebook *rulebook);
void odd_map_card_free(OddMapCard *card);
