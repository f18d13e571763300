/* The town graph, laid out for drawing and picking: a vertex for each quarter and a line for each
 * link. Places are in schematic units (a quarter's `schematic` divided by 100), in which
 * neighbours lie about 1 apart. Quarters and links are given by their index in the town.
 *
 * A diagram copies what it needs. Make a new one when a quarter's name, style or place, a link, a
 * start or whether a gate is a door or bare changes. */
#pragma once

#include "shared/town/town.h"

typedef struct OddDiagram OddDiagram;

/* Takes any town. A quarter with no place gets a free one, and a dangling link gets no line. */
OddDiagram *odd_diagram_new(const OddTown *town);
void odd_diagram_free(OddDiagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddDiagram, odd_diagram_free)

/* Around every vertex, name and line. */
OddBounds odd_diagram_bounds(const OddDiagram *diagram);

/* The pixels to a schematic unit at which names have the size of ordinary text. */
double odd_diagram_natural_scale(const OddDiagram *diagram);

OddVec odd_diagram_place(const OddDiagram *diagram, guint quarter);
double odd_diagram_vertex_radius(const OddDiagram *diagram);

/* Links between the same two quarters whose gates are all bare, or that fold a real place, share a
 * line, the mirrors one and the others another. This is the first link that has the same line as
 * `link`. */
guint odd_diagram_bundle(const OddDiagram *diagram, guint link);

/* The points of a link's line, from that first link's end `a` to its `b`. The diagram owns them. */
const OddVec *odd_diagram_line(const OddDiagram *diagram, guint link, guint *count);

/* The nearest vertex or line within `slack` of `point`, or -1. */
int odd_diagram_pick_quarter(const OddDiagram *diagram, OddVec point, double slack);
int odd_diagram_pick_link(const OddDiagram *diagram, OddVec point, double slack);
