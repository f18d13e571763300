/* Gun boxes and heal boxes: taken, shot and coming back. */
#pragma once

#include "runtime/town/match.h"

/* Lists the match's boxes from the town's items. They are due, and not yet there. */
void odd_boxes_lay_out(OddTownMatch *match);

/* For a leader, who takes any box that it touches, or somebody hurt, who takes only a heal box. If
 * the whole crowd took boxes, it would leave nothing to find. */
void odd_boxes_pick_up(OddTownMatch *match, OddPerson *person);

void odd_boxes_destroy(OddTownMatch *match, guint box, OddPersonId shooter);

/* Brings back those that are due. */
void odd_boxes_step(OddTownMatch *match);
