/* The pictures, models and sounds that rules name, as the game's own code decodes them. For a lane
 * map's pictures, see shared/draw/picture-check.h. */
#pragma once

#include "shared/rules/rules.h"

/* Whether the game can load and show all of them. `rules` were read from `set`. An error names the
 * first file that is at fault, and the cause. */
bool odd_assets_check(const OddRuleSet *set, const OddRules *rules, GError **error);

/* The set's content, with a built-in look or sound in the place of each file that is missing or
 * does not decode. It is for a replay, whose rules nobody can mend. */
OddContent odd_assets_salvage(const OddRuleSet *set);
