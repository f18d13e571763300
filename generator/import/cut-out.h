/* One cell's part of a fabric, as a quarter. */
#pragma once

#include "generator/import/fabric.h"
#include "shared/town/style.h"

/* Its objects are pinned, and it has no name, items or paths. Each side is one gate, so that the
 * streets run on over it. */
OddQuarter *odd_cut_out(const OddFabric *fabric, OddBounds bounds, const OddStyle *style);
