/* What a building that is selected, or about to be placed, would do in a match. */
#pragma once

#include "shared/draw/lane-art.h"
#include "shared/rules/lane-rules.h"

/* The stretch of each lane that a base or a tower fires on, since range counts along a lane. For a
 * factory it is that of its unit, as it sets out. */
void odd_paint_building_range(cairo_t *cr, const OddLayout *layout, const OddLaneRules *rules,
                              const OddBuilding *building);

/* Its range in words, and a factory's unit by name and, unless `art` is NULL, on its lane. */
void odd_paint_building_facts(cairo_t *cr, const OddLayout *layout, const OddLaneRules *rules,
                              const OddLaneArt *art, const OddBuilding *building);
