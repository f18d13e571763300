/* Lays a place's ways as streets, each as wide as its buildings leave room for. */
#pragma once

#include "generator/import/fabric.h"

/* What solids keep clear of pavement, in metres, so that no rounding puts them on it. */
#define ODD_STREET_BERTH 0.04

/* Fills the fabric's streets. Where a way is too tight to narrow any further, it is the buildings
 * that must give way afterwards. */
void odd_fit_streets(OddFabric *fabric, const GArray *footways, const OddGrid *buildings);
