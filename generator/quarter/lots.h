/* Lots: how a stretch of frontage is shared out among buildings. In metres. */
#pragma once

#include "generator/quarter/site.h"

/* No building is generated narrower or shallower. */
#define ODD_SMALLEST_BUILDING 4.0

typedef struct {
    OddRange along;
    const OddStyleSolid *model;
} OddLot;

/* OddLot that fill the span from end to end, with a `gap` between neighbours. */
GArray *odd_divide_span(OddSite *site, OddRange span, OddRange gap);

/* Builds on the lot from `back.low`, as deep as there is room for, at most to `back.high`, and
 * `gap` clear of other solids. Returns false if no building fits. */
bool odd_build_lot(OddSite *site, const OddFront *front, const OddLot *lot, OddRange back,
                   double gap);

/* Lines both sides of every street with buildings, wherever there is room. */
void odd_build_rows(OddSite *site);
