/* Builds one part of a quarter anew, in any style, and leaves the rest as it is. */
#pragma once

#include "generator/quarter/build.h"
#include "shared/base/polygon.h"

typedef struct {
    const OddPolygon *ground; /* in metres; in a symmetric quarter its image is filled too */
    const OddStyle *style;
    guint64 seed;
    bool lays_streets; /* else it builds along those that are there */
    bool only_adds;    /* else what is not pinned there goes first */
} OddRegionJob;

/* `options` are the quarter's own, by which the surroundings are refitted. Like a refit, it is not
 * refused for being unsound, and a failure leaves the quarter half changed. */
bool odd_quarter_fill(OddQuarter *quarter, const OddRegionJob *job, const OddBuildOptions *options,
                      GError **error);

/* Fills one of the quarter's regions, which is a clear area with a `fill`, in the style of that
 * name. Each region and seed give their own result. */
bool odd_quarter_fill_region(OddQuarter *quarter, const OddArea *region, guint64 seed,
                             bool lays_streets, const OddBuildOptions *options, GError **error);

/* After an edit: fills each region that is new or has changed since `before`, and builds those anew
 * that a changed street runs through. */
bool odd_quarter_refill(OddQuarter *quarter, const OddQuarter *before,
                        const OddBuildOptions *options, GError **error);
