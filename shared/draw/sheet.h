/* The printed map of a town or of one quarter, in a frame and with its key. */
#pragma once

#include "shared/draw/picture-file.h"
#include "shared/town/town.h"

/* Atomic. `quarter` is an index, or -1 for the whole town, which may be unsound. A picture past a
 * limit is ODD_ERROR_LIMIT. */
bool odd_sheet_save(const OddTown *town, int quarter, OddPictureFormat format, const char *path,
                    GError **error);
