/* Gives each quarter of a new town its style. */
#pragma once

#include "generator/town/graph.h"
#include "shared/town/town.h"

/* With no `style` it mixes the built-in ones evenly, so that neighbours differ where they can.
 * The town comes to carry a style that is not built in. */
void odd_town_choose_styles(OddTown *town, const OddAdjacency *adjacency, const OddStyle *style,
                            guint64 seed);
