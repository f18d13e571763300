/* How units come onto a lane and move along it, in files side by side. */
#pragma once

#include "runtime/lanes/battle.h"

/* Each unit that is not engaged goes on, as far as the one before it in its file and the enemy's
 * front allow. Then each factory works, and sends a finished unit into the file with the fewest
 * that has room for it. */
void odd_march_step(OddBattle *battle, guint lane, GArray *events);
