/* Gives each quarter of a graph its size and its gates: all that the quarter builder needs. */
#pragma once

#include "generator/town/options.h"

/* Fills an empty town with an unbuilt quarter for each vertex of `graph`, which is named, and with
 * its links. Ids are indices plus one. */
void odd_town_lay_plots(OddTown *town, const OddGraph *graph, const OddAdjacency *adjacency,
                        const OddTownOptions *options, guint64 seed);

/* Toggles that share of the links, chosen at random. */
void odd_town_toggle_mirrors(OddTown *town, double share, guint64 seed);
