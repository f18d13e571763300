/* The opponent that a pack names for a map. */
#pragma once

#include "editor/document/rulebook.h"
#include "shared/rules/player.h"

/* False if the map names none, or none that is an AI for its kind. */
bool odd_opponent_of(const OddPackMap *map, OddPlayer *opponent);

/* Refuses a map whose opponent cannot play it under these rules. */
bool odd_opponent_check(const OddPackMap *map, const OddRulebook *rulebook, GError **error);
