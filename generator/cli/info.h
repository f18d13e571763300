/* A map's figures, as `info` and `generate` print them. */
#pragma once

#include "generator/cli/map.h"

/* One line of JSON, or a table for people, with its last line break. To g_free(). */
char *odd_describe_map(const OddOpenMap *map, bool json);
