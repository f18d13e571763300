/* What is generated in a quarter of a real place, whose streets and houses stay as they are. */
#pragma once

#include "generator/quarter/build.h"
#include "generator/quarter/network.h"

/* Lays a path down the middle of each street, round whatever stands there. */
void odd_trace_centre_lines(OddNetwork *network);

/* After its streets or gates have changed: opens and closes the walls of the rim, and mends the
 * paths. */
void odd_refit_imported(OddQuarter *quarter, const OddQuarter *before,
                        const OddBuildOptions *options);
