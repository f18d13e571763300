/* Keeps `generate` from replacing a map that somebody has worked on. */
#pragma once

#include "shared/pack/manifest.h"

/* Refuses a map of that kind at `path` if it holds pins, or if it cannot be read to tell. */
bool odd_check_no_pins(const char *path, OddMapKind kind, GError **error);
