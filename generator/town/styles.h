/* Gives the quarters of a town their styles. */
#pragma once

#include "generator/town/graph.h"
#include "shared/town/town.h"

/* With no `style` it takes those that the graph names, and gives the other quarters an even mix of
 * the built-in ones, so that neighbours differ where they can. The town comes to carry a style that
 * is not built in. */
void odd_town_choose_styles(OddTown *town, const OddGraph *graph, const OddAdjacency *adjacency,
                            const OddStyle *style, guint64 seed);

/* Makes the style's name mean that style in the town, in place of any other of that name. */
void odd_town_carry_style(OddTown *town, const OddStyle *style);
