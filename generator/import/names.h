/* Names an imported town and its quarters after what is there. */
#pragma once

#include "generator/import/cells.h"

void odd_town_name_after_place(OddTown *town, const GArray *cells, const OddRealPlace *place,
                               const OddImportOptions *options);
