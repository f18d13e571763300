/* What the buildings round an eye hide, kept for a fan of level rays. Everything in a town stands
 * on flat ground, so one distance and one slope a ray are enough.
 *
 * Boxes are in the eye's frame: the eye is at the origin and looks north. Heights count from the
 * eye. */
#pragma once

#include "shared/base/convex.h"
#include "shared/scene/cut.h"

enum {
    ODD_HORIZON_RAYS = 4096
};

typedef struct {
    /* Beyond `distance`, a ray shows only what rises more steeply than `slope`. */
    struct {
        float distance, slope;
    } rays[ODD_HORIZON_RAYS];
    OddCut drawn; /* what it cuts off is not drawn, and so hides nothing */
} OddHorizon;

/* Clear between `edge` and its mirror image across north, and closed elsewhere. An edge that points
 * south leaves it clear all round. */
void odd_horizon_init(OddHorizon *horizon, OddVec edge);

/* Closes every ray that misses the box. */
void odd_horizon_narrow(OddHorizon *horizon, const OddBox *window);

/* For a window with a door on either side, of which `beyond` keeps the far one. What stood there
 * is forgotten, and from now on only what stands there hides anything. */
void odd_horizon_pass_door(OddHorizon *horizon, OddCut beyond);

/* Whether any of a thing that stands on `box` may show. */
bool odd_horizon_shows(const OddHorizon *horizon, const OddBox *box, double top);

/* Adds something opaque, which `to_eye` places. Nearest first hides the most. */
void odd_horizon_block(OddHorizon *horizon, const OddConvex *piece, const OddTransform *to_eye,
                       double top);
