/* Makes the quarters and links of one real place. */
#pragma once

#include "generator/import/options.h"
#include "generator/osm/place.h"
#include "generator/town/generate.h"

/* A named town whose quarters have the ids 1, 2, 3…, with no starts and no ids on its links. It
 * adds to `changes`. `shift` is as for odd_cells_new(). With `junction`, it also links two arches
 * in the outer edge that can be turned to other places, and tells which: see
 * odd_town_choose_junction(). */
OddTown *odd_district_import(const OddRealPlace *place, const OddImportOptions *options,
                             double shift, const OddGenerateControl *control, OddLink *junction,
                             guint changes[ODD_N_CHANGES], GError **error);
