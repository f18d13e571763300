/* The items stage. Items lie on the planned paths, where a walker is sure to reach them. */
#pragma once

#include "generator/quarter/network.h"

/* Adds items until the quarter has a flag, a spawn and that many boxes. */
void odd_place_items(OddNetwork *network, guint gun_boxes, guint heal_boxes);
