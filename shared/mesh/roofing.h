/* Draws the roofs that shared/town/roof.h lays out, and what stands on them. */
#pragma once

#include "shared/mesh/model.h"
#include "shared/town/roof.h"

/* The slopes and gables, with eaves and verges over the walls that are not shared. The gables take
 * the finish of the model's body pen. */
void odd_add_pitched_roof(const OddModel *model, const OddRoof *roof);

/* The parapet and the deck, and a plant room if there is height left for one. */
void odd_add_flat_roof(const OddModel *model, const OddRoof *roof);
void odd_add_sawtooth_roof(const OddModel *model, const OddRoof *roof);

/* For a pitched roof. The chimneys reach the model's height. */
void odd_add_chimneys(const OddModel *model, const OddRoof *roof);
void odd_add_dormers(const OddModel *model, const OddRoof *roof);
