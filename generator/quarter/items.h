/* The items stage. Items lie on the planned paths, where a walker is sure to reach them. */
#pragma once

#include "generator/quarter/network.h"

/* In metres from the flag: a leader defends it, but does not appear on it. */
#define ODD_SPAWN_DISTANCE 25.0

/* Takes an item that has just been moved along the paths, as little as will do, until it lies apart
 * from the others; or as far from them as the paths allow. */
void odd_part_item(OddNetwork *network, OddItem *item);

/* Adds items until the quarter has a flag, a spawn and that many boxes. */
void odd_place_items(OddNetwork *network, guint gun_boxes, guint heal_boxes);
