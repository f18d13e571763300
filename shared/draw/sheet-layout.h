/* Where everything goes on the printed map. All in pixels. */
#pragma once

#include "shared/draw/diagram.h"
#include "shared/draw/panels.h"
#include "shared/town/atlas.h"

/* The panel that holds one quarter. */
typedef struct {
    guint quarter; /* its index */
    OddBounds box;
    OddBounds extent; /* of the map and its gate labels, from the map's north-west corner */
    OddVec origin;    /* where that corner goes */
} OddCard;

typedef struct {
    const OddTown *town; /* borrowed */
    OddAtlas *atlas;
    OddVec size;
    double scale; /* pixels to a metre, in every card */
    OddBounds title, legend;
    GArray *cards;       /* OddCard, in the town's order */
    OddDiagram *diagram; /* NULL on the sheet of one quarter */
    OddBounds diagram_box;
    double diagram_scale; /* pixels to a schematic unit */
} OddSheet;

/* `quarter` is an index, or -1 for the whole town. The scale falls as the town grows, and further
 * if that brings the sheet within a PNG's limit, but never so far that streets vanish. */
OddSheet *odd_sheet_new(const OddTown *town, int quarter);
void odd_sheet_free(OddSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSheet, odd_sheet_free)

/* The part of a card that lies under its heading. */
OddBounds odd_card_picture(OddBounds box);

/* The style that the legend takes its colours from. */
const OddStyle *odd_sheet_legend_style(const OddSheet *sheet);
