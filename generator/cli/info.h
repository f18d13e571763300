/* A town's figures, as `info` and `generate` print them. */
#pragma once

#include "shared/town/town.h"

/* One line of JSON, or a table for people, with its last line break. `map` is the town's name in a
 * pack, or NULL. To g_free(). */
char *odd_describe_town(const OddTown *town, const char *map, bool json);
