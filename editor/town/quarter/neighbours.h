/* What lies past a quarter's gates: a strip of each neighbour, turned or mirrored to fit. Places
 * are in the metres of the quarter whose gates they are. */
#pragma once

#include "shared/town/atlas.h"

#include <cairo.h>

typedef struct {
    OddPassage passage;
    OddBox strip; /* outside the quarter. Its own north is outward, and no two strips overlap */
} OddNeighbour;

/* A new array of OddNeighbour, for each gate in the rim that leads somewhere. What lies past a door
 * would hide the quarter itself, so only the door's label tells of it. */
GArray *odd_neighbour_strips_new(const OddTown *town, const OddAtlas *atlas, guint quarter);

/* The one that shows at a place, or NULL. */
const OddNeighbour *odd_neighbour_at(const GArray *neighbours, const OddTown *town, OddVec at);

/* Faintly, and fading with the distance. */
void odd_paint_neighbours(cairo_t *cr, const GArray *neighbours, const OddTown *town);
