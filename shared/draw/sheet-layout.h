/* Where everything goes on a town's printed map: within a frame, the key on the left and the
 * quarters in rows beside it. All in pixels. */
#pragma once

#include "shared/draw/diagram.h"
#include "shared/town/atlas.h"

/* The place of one quarter. The cards of a row touch. */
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
    double scale;          /* pixels to a metre, in every card */
    double heading;        /* the height above a card's picture */
    OddBounds frame;       /* its inner edge */
    OddBounds key;         /* see sheet-key.h */
    GArray *legend;        /* OddTownLegendEntry */
    GArray *cards;         /* OddCard, in the town's order */
    OddDiagram *diagram;   /* NULL on the sheet of one quarter */
    OddBounds diagram_box; /* within the key */
    double diagram_scale;  /* pixels to a schematic unit */
} OddSheet;

/* `quarter` is an index, or -1 for the whole town. The scale falls as the town grows, and further
 * if that brings the sheet within a PNG's limit, but never so far that streets vanish. */
OddSheet *odd_sheet_new(const OddTown *town, int quarter);
void odd_sheet_free(OddSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSheet, odd_sheet_free)

/* The OddGateLabel of a card, from its map's north-west corner. */
GArray *odd_card_labels_new(const OddSheet *sheet, const OddCard *card);
