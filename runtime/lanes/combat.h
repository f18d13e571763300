/* Who attacks whom in a tick of a battle. */
#pragma once

#include "runtime/lanes/battle.h"

/* Each unit, tower and base that is ready attacks the enemy in range with the fewest hit points; of
 * equals the nearest, and then the oldest. All attacks land together, and then the dead leave.
 * Sets each unit's `engaged`. */
void odd_combat_step(OddBattle *battle, GArray *events);

/* What one attack takes, which is at least 1 unless the factor against the class is 0. */
static inline gint32 odd_combat_blow(gint32 damage, double factor)
{
    return factor > 0 ? MAX(1, (gint32)(damage * factor + 0.5)) : 0;
}
