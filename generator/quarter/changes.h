/* Where one state of a quarter differs from another, as lists of OddBox. */
#pragma once

#include "shared/town/shape.h"

static inline void odd_boxes_add(GArray *boxes, OddBox box)
{
    g_array_append_val(boxes, box);
}

/* Adds boxes that cover the ground, and some more where it is not square. */
void odd_boxes_cover(GArray *boxes, const OddPolygon *ground);

/* Adds the ground of the streets that `quarter` has and `other` lacks. */
void odd_find_own_paving(const OddQuarter *quarter, const OddQuarter *other, GArray *boxes);

/* Adds the openings of the gates that `quarter` has, and `other` lacks or has elsewhere. */
void odd_find_own_openings(const OddQuarter *quarter, const OddQuarter *other, GArray *boxes);
