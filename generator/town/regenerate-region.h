/* Builds one part of a town's quarter anew, for the command line and the library. */
#pragma once

#include "generator/quarter/build.h"
#include "shared/base/polygon.h"
#include "shared/town/town.h"

/* `corners` are in metres: those of a polygon, or two opposite ones of a rectangle. `from` is the
 * stage of the streets or of the buildings, and `style` may be NULL for the quarter's own. A result
 * with new problems is refused with ODD_ERROR_UNSOUND. After a failure the town is as it was. */
bool odd_town_regenerate_region(OddTown *town, guint index, OddRing corners, OddStage from,
                                const OddStyle *style, guint64 seed, GError **error);
