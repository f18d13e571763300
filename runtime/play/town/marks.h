/* Small marks over the picture: the crosshair, hits, the action, and pointers into the town. */
#pragma once

#include "runtime/play/town/moment.h"
#include "runtime/play/town/news.h"

void odd_marks_show(const OddMoment *moment, const OddNews *news);

/* A disc in the owner's colour that bears a flag. */
void odd_paint_flag_mark(cairo_t *cr, OddSide owner, OddVec centre, double radius);
