/* One quarter by itself, for a program that lays out its own world. */
#pragma once

#include "generator/town/options.h"

/* A town of one sound quarter with the id 1, no links and no starts. Of the options it reads the
 * style, the pattern, the boxes and the size, which is exact. `gates` are OddGate that need only a
 * place and a size, and get the ids 1, 2, 3… Bad options and gates fail with ODD_ERROR_USAGE. */
OddTown *odd_town_generate_lone_quarter(guint64 seed, const OddTownOptions *options,
                                        const GArray *gates, GError **error);
