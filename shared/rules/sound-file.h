/* Finds a WAV or Ogg file among a rule set's assets, which makes the set carry it into packs. The
 * samples are not decoded here. */
#pragma once

#include "shared/rules/rule-set.h"

/* `name` is a path from the rules folder. It changes the set only as odd_rule_set_asset() does, and
 * the set owns the answer. Refuses a file that does not begin as its ending promises. */
const OddRuleFile *odd_sound_file_take(const OddRuleSet *set, const char *name, GError **error);
