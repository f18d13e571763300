/* The part of the report that shows the map: a table of its quarters or lanes, and heat maps. */
#pragma once

#include "runtime/match/arena.h"

/* The survey is of so many matches in that arena. */
void odd_report_add_places(GString *out, const OddArena *arena, const OddSurvey *survey,
                           guint64 matches);
