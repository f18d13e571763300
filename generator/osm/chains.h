/* Joins lines end to end. */
#pragma once

#include "generator/osm/frame.h"

/* Joins those whose ends meet, in place. A line that is there twice counts once. A closed line ends
 * on its first point. */
void odd_chain_lines(GPtrArray *lines);

/* Joins loose ends that are nearer to each other than to the rim of `bounds`, and leads the others
 * that are inside it to the rim. */
void odd_chain_loose_ends(GPtrArray *lines, OddBounds bounds);

bool odd_line_is_closed(const GArray *line);
