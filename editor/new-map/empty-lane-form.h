/* The options of an empty lane map, for the New Map dialog. It emits "changed", with no arguments.
 */
#pragma once

#include "generator/lanes/empty.h"

#include <adwaita.h>

#define ODD_TYPE_EMPTY_LANE_FORM (odd_empty_lane_form_get_type())
G_DECLARE_FINAL_TYPE(OddEmptyLaneForm, odd_empty_lane_form, ODD, EMPTY_LANE_FORM, AdwBin)

/* Their path holds until the next change. */
OddEmptyLaneOptions odd_empty_lane_form_read(OddEmptyLaneForm *self);
