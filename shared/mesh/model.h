/* What the modellers of solids share: one solid's pens, size and colours. */
#pragma once

#include "shared/mesh/pen.h"
#include "shared/mesh/quarter-mesh.h"
#include "shared/mesh/sculpture.h"
#include "shared/town/look.h"

/* Things start this far below zero, as the ground's layers do. */
#define ODD_FOOTING (-0.06)

typedef struct {
    OddPen body, face, trim, shadow; /* at the middle of its ground plan */
    double half_width, half_depth, height;
    OddColour wall, roof;
    const OddStyleColours *colours;
    const OddSculpture *sculpture; /* or NULL */
    guint64 variety;
    double opaque_height; /* a modeller sets it, if the solid fills its whole plan up to there */
} OddModel;

typedef void (*OddModeller)(OddModel *model);

/* By OddLook, each for the looks of its group. */
extern const OddModeller odd_building_modellers[], odd_landmark_modellers[], odd_prop_modellers[];

/* For one that has a sculpture. */
void odd_model_sculpture(OddModel *model);

/* For the solids with no known look. */
void odd_model_building(OddModel *model);
void odd_model_wall(OddModel *model);
void odd_model_fence(OddModel *model);
void odd_model_block(OddModel *model);

/* The ground plan at a height, with its sides scaled by `share`. */
static inline OddSection odd_model_section(const OddModel *model, double share, double y)
{
    return (OddSection){model->half_width * share, model->half_depth * share, y};
}

/* Half the length of the front, right, back or left side, counted from 0. */
static inline double odd_model_half_side(const OddModel *model, int side)
{
    return side % 2 ? model->half_depth : model->half_width;
}

/* The pen with that side as its front, standing at `share` of the way out to it. */
static inline OddPen odd_model_side(const OddModel *model, const OddPen *pen, int side,
                                    double share)
{
    OddPen turned = odd_pen_turned(pen, 90.0 * side);
    return odd_pen_moved(&turned, 0, 0, -share * odd_model_half_side(model, side + 1));
}
