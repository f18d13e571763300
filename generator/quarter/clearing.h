/* The first half of a refit: takes away what is in the way of a change, or is left stranded by it.
 */
#pragma once

#include "generator/quarter/build.h"

/* Round what has gone, within which the border and the rows are filled. */
#define ODD_PLOT_MARGIN 1.5

typedef struct {
    OddQuarter *quarter;
    const OddBuildOptions *options;
    GArray *claimed;     /* OddBox, like the next three: where nothing may stay */
    GArray *vacated;     /* what was paved, or a gate's opening */
    GArray *plots;       /* where solids are built */
    GArray *routes;      /* where paths are traced */
    GArray *offcuts;     /* OddSolid: further pieces of the walls that were cut */
    bool border_follows; /* the blocks, as a generated one does */
    bool border_moves;
    bool is_unbuilt; /* it is being drawn, and gets no houses until the author asks for them */
} OddRefit;

/* Returns whether there was a landmark. */
bool odd_refit_clear_solids(OddRefit *refit, const OddQuarter *before);
void odd_refit_clear_paths(OddRefit *refit);

/* Makes dry land of the unpinned water in and round each OddBox. */
void odd_dam_water(OddQuarter *quarter, const GArray *boxes);
