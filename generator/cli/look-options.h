/* --style and --pattern, which `generate town` and `regenerate` share. */
#pragma once

#include "generator/cli/command.h"
#include "shared/town/town.h"

/* Each leaves the value alone if the option was not given. The caller owns the style. */
bool odd_read_style_option(const char *text, OddStyle **style, GError **error);
bool odd_read_pattern_option(const char *text, OddPattern *pattern, GError **error);
