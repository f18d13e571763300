/* What the modellers of solids share: one solid's pens, plan, size and colours. */
#pragma once

#include "shared/mesh/extrude.h"
#include "shared/mesh/quarter-mesh.h"
#include "shared/mesh/sculpture.h"
#include "shared/town/look.h"
#include "shared/town/neighbours.h"

typedef struct {
    OddPen body, face, trim, shadow; /* at the middle of its box */
    const OddPolygon *plan;          /* in the pens' frame */
    double half_width, half_depth, height;
    OddColour wall, roof;
    const OddStyleColours *colours;
    const OddSolid *solid;
    int look;                      /* an OddLook, or -1 */
    const OddSculpture *sculpture; /* or NULL */
    OddNeighbours *neighbours;
    bool is_in_water;
    double water_level; /* if it is */
    guint64 variety;
    double opaque_height; /* a modeller sets it, if the solid fills its whole plan up to there */
} OddModel;

typedef void (*OddModeller)(OddModel *model);

/* Draws it by its sculpture, its look or its kind. */
void odd_model_build(OddModel *model);

/* By OddLook, each for the looks of its group. They know only the box. */
extern const OddModeller odd_landmark_modellers[], odd_prop_modellers[];

/* These follow any plan. */
void odd_model_building(OddModel *model);
void odd_model_church(OddModel *model);
void odd_model_wall(OddModel *model);
void odd_model_town_wall(OddModel *model);
void odd_model_wall_tower(OddModel *model);
void odd_model_fence(OddModel *model);
void odd_model_hedge(OddModel *model);
void odd_model_block(OddModel *model);

/* As odd_model_building(), and returns whether a cupola crowns it. */
bool odd_model_house(OddModel *model);

/* The largest box of its own proportions that was found within the plan, in the pens' frame. */
OddBox odd_model_core(const OddModel *model);

/* A model of just that box. It keeps the whole plan. */
OddModel odd_model_part(const OddModel *model, const OddBox *box);

/* Darkens the ground along the plan's sides, but for any that `is_hidden` marks. */
void odd_model_shade_ground(const OddModel *model, double blur, const bool *is_hidden);

/* One of `count` choices, which depends on the solid's id. Each `topic` chooses apart. */
guint odd_model_choose(const OddModel *model, guint topic, guint count);

/* The box at a height, with its sides scaled by `share`. */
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
