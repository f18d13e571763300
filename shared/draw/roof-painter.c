#include "shared/draw/figure.h"

void odd_paint_roof(const OddEasel *easel, const OddFigure *figure)
{
    odd_paint_plan(easel, figure, figure->colours.roof);
}
