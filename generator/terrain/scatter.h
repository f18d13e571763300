/* The single things between the woods: trees, bushes, rocks, flowers, reeds and lilies. */
#pragma once

#include "generator/terrain/land.h"

/* Adds them to the empty tiles of the scenery, off roads and cliffs. */
void odd_scatter(const OddTerrainCanvas *canvas, const OddLand *land, guint32 *gids);
