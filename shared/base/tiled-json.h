/* Tells Tiled's JSON maps, which Oddtown does not read, from towns and TMX maps. */
#pragma once

#include "shared/base/error.h"

/* Fails for such a map, with one line that says what to do. `name` is the file to blame. */
bool odd_refuse_tiled_json(GBytes *text, const char *name, GError **error);
