/* What each of the drawing tools makes of its contour. */
#pragma once

#include "editor/town/tools/draw-tool.h"

extern const OddDrawJob odd_street_job, odd_building_job, odd_wall_job, odd_area_job;
extern const OddDrawJob odd_cut_job, odd_split_job;

/* The object of a preset, as it is drawn in a quarter of a town. A street of no width takes its
 * width, sidewalk and surface from the quarter's style. */
OddAnyObject odd_preset_model(const OddPreset *preset, const OddTown *town,
                              const OddQuarter *quarter);
