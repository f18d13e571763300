/* Gun boxes and heal boxes: taken, shot and coming back. */
#pragma once

#include "runtime/town/match.h"

/* Fills the match's boxes from the town's items. */
void odd_boxes_lay_out(OddTownMatch *match);

/* A leader takes any box that it touches. Others take only a heal box, and only when hurt, or the
 * crowd would leave nothing to find. */
void odd_boxes_pick_up(OddTownMatch *match, OddPerson *person);

void odd_boxes_destroy(OddTownMatch *match, guint box, OddPersonId shooter);

/* Brings back those that are due. */
void odd_boxes_step(OddTownMatch *match);
