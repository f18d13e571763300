/* The printed map: a town's graph beside its quarters, or one quarter, with a title and a legend.
 */
#pragma once

#include "shared/town/town.h"

/* Writes PNG or SVG, by the ending of `path`, atomically. `quarter` is an index, or -1 for the
 * whole town, which may be unsound. Any other ending is ODD_ERROR_USAGE, and a PNG past the limit
 * is ODD_ERROR_LIMIT. */
bool odd_sheet_save(const OddTown *town, int quarter, const char *path, GError **error);
