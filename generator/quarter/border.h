/* A quarter's border. It follows the blocks, one row of lots beyond the outermost streets, and runs
 * along the rim where it meets that. It is a town wall, a wall, a fence or a hedge; or a garden
 * wall behind the houses. Where water lies on its line, the water is the border. */
#pragma once

#include "generator/quarter/blocks.h"

/* The ground within the border, as the streets alone give it. */
OddPolygon *odd_border_outline(const OddSite *site, const OddBlocks *blocks);

/* Whether the solid is a wall, fence or tower that stands on that outline. */
bool odd_is_on_border(const OddSolid *solid, const OddPolygon *outline);

/* Whether it is too high for the fence of a garden. */
static inline bool odd_solid_may_be_border(const OddSolid *solid)
{
    return (solid->kind == ODD_SOLID_WALL || solid->kind == ODD_SOLID_FENCE) && solid->height > 200;
}

/* Fills the gaps of a border that also takes in what is pinned and all the ways. In a quarter with
 * no street, or with a walled rim, it closes the rim. Returns the ground that is left outside. */
OddPolygon *odd_build_border(OddSite *site, const OddBlocks *blocks);

/* Walls whatever part of the rim is neither a gate nor closed already. */
void odd_close_rim(OddSite *site);

/* Makes parks of the ground outside. */
void odd_sow_meadows(OddSite *site, const OddPolygon *outside);

/* Whether a park is such a meadow, which nobody can reach. */
bool odd_area_is_meadow(const OddQuarter *quarter, const OddArea *area);
