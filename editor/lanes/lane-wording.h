/* What the panels call a lane map's objects. */
#pragma once

#include "editor/document/lanes/lane-document.h"

/* Its name, else what it is, such as "Blue Tower" or "Ellipse". It holds as long as the object. */
const char *odd_lane_wording_title(const OddLayout *layout, const OddTmxObject *object);

/* A lane's length, a building's lane, or another object's class. To g_free(). */
char *odd_lane_wording_detail(const OddLayout *layout, const OddTmxObject *object);
