/* A solid as a map shows it, and the painters of each sort. */
#pragma once

#include "shared/draw/scenery.h"
#include "shared/town/look.h"
#include "shared/town/neighbours.h"
#include "shared/town/palette.h"

typedef struct {
    const OddSolid *solid;
    int look; /* an OddLook, or -1 */
    OddBox frame;
    OddPolygon *plan;
    OddSolidColours colours;
} OddFigure;

/* Fills the plan, and draws a darker line round it. */
void odd_paint_plan(const OddEasel *easel, const OddFigure *figure, OddColour colour);

/* Draws a band just inside the plan's edge, with the dashes that `cr` has. */
void odd_paint_plan_border(const OddEasel *easel, const OddFigure *figure, OddColour colour,
                           double width);

/* Without `neighbours`, which its form depends on, a roof is one plain colour. */
void odd_paint_roof(const OddEasel *easel, const OddFigure *figure, OddNeighbours *neighbours);
void odd_paint_pyramid(const OddEasel *easel, const OddBox *box, OddColour colour);

/* Whether a look has an emblem: a little picture, stretched over the solid's frame. */
bool odd_look_has_emblem(int look);
void odd_paint_emblem(const OddEasel *easel, const OddFigure *figure);

/* How far an emblem can reach, in half sizes of its frame. */
#define ODD_EMBLEM_REACH 3.0

/* The radius of a tree's or a bush's crown; 0 for any other solid. */
double odd_crown_radius(const OddSolid *solid, int look);
void odd_paint_plant(const OddEasel *easel, const OddFigure *figure);
void odd_paint_hedge(const OddEasel *easel, const OddFigure *figure);
