/* What the menus call a player, who is given by a full name such as "planner:hard". The labels are
 * translated. */
#pragma once

#include "shared/rules/level.h"

const char *odd_level_label(OddLevel level);

/* An OddLevel, or -1 for a player who has none. */
int odd_player_level(const char *player);

const char *odd_player_label(const char *player);
