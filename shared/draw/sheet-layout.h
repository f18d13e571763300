/* Where everything goes on a town's printed map: within a frame, the key on the left and the
 * quarters in rows beside it. All in pixels. */
#pragma once

#include "shared/draw/diagram.h"
#include "shared/town/atlas.h"
#include "shared/town/seams.h"

/* The place of one quarter, or of all those of a real place. The cards of a row touch. */
typedef struct {
    guint quarter;              /* the index of its first */
    const OddSeamSheet *joined; /* NULL if that is its only one */
    OddBounds box;
    OddBounds extent; /* of the map and its gate labels, from the map's north-west corner */
    OddVec origin;    /* where that corner goes */
} OddCard;

typedef struct {
    const OddTown *town; /* borrowed */
    OddAtlas *atlas;
    OddSeams *seams;
    OddVec size;
    double scale;    /* pixels to a metre, in every card */
    double heading;  /* the height above a card's picture */
    OddBounds frame; /* its inner edge */
    OddBounds key;   /* see sheet-key.h */
    GArray *legend;  /* OddTownLegendEntry */
    GArray *index; /* guint: the quarters that are on joined cards, if there is room to list them */
    GArray *cards; /* OddCard, in the town's order */
    OddDiagram *diagram;   /* NULL on the sheet of one quarter, or with a joined card */
    OddBounds diagram_box; /* within the key */
    double diagram_scale;  /* pixels to a schematic unit */
} OddSheet;

/* `quarter` is an index, or -1 for the whole town. The scale falls as the town grows, and further
 * if that brings the sheet within a PNG's limit, but never so far that streets vanish. */
OddSheet *odd_sheet_new(const OddTown *town, int quarter);
void odd_sheet_free(OddSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSheet, odd_sheet_free)

/* The size of a card's ground, in metres. */
OddVec odd_card_ground(const OddSheet *sheet, const OddCard *card);

/* The OddGateLabel of a card of one quarter, from its map's north-west corner. */
GArray *odd_card_labels_new(const OddSheet *sheet, const OddCard *card);
