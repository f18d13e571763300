/* Draws the roofs that shared/town/roof.h lays out, and what stands on them. */
#pragma once

#include "shared/mesh/model.h"
#include "shared/town/roof.h"

/* A pitched one has eaves and verges over the walls that are not shared. */
void odd_add_roof(const OddModel *model, const OddRoof *roof);
void odd_add_cupola(const OddModel *model, const OddCupola *cupola);

/* For a pitched roof. The chimneys reach the model's height. */
void odd_add_chimneys(const OddModel *model, const OddRoof *roof);
void odd_add_dormers(const OddModel *model, const OddRoof *roof);
