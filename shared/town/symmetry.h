/* Mirror images and half turns of a quarter's objects. They are exact, and each undoes itself. */
#pragma once

#include "shared/town/shape.h"

typedef enum {
    ODD_QUARTER_ASYMMETRIC,
    ODD_QUARTER_LEFT_RIGHT,
    ODD_QUARTER_TOP_BOTTOM,
    ODD_QUARTER_HALF_TURN,
} OddQuarterSymmetry;

/* As the quarter's property spells it; NULL for none. */
const char *odd_quarter_symmetry_name(OddQuarterSymmetry symmetry);

typedef struct {
    OddQuarterSymmetry kind;
    OddPoint span; /* twice the centre, which may so lie between two centimetres */
} OddReflection;

/* The one that its property names, about its middle. */
OddReflection odd_quarter_reflection(const OddQuarter *quarter);

OddPoint odd_reflect_point(OddReflection reflection, OddPoint point);
OddVec odd_reflect_place(OddReflection reflection, OddVec metres);

/* The ground that it and its image cover. */
OddPolygon *odd_polygon_with_image(OddReflection reflection, const OddPolygon *polygon);

/* A gate in the rim and an edge stay as they are. */
void odd_reflect_object(OddReflection reflection, OddList list, OddObject *object);

/* The image of an object, with the same id and references of its own. */
OddAnyObject odd_object_image(OddReflection reflection, OddList list, const OddObject *object);
