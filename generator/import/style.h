/* The colours for what a real place does not tell. */
#pragma once

#include "generator/osm/place.h"
#include "shared/town/style.h"

/* The built-in style that is most like the place. */
const OddStyle *odd_real_place_style(const OddRealPlace *place);
