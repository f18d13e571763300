/* The labels round a quarter that say where its gates lead. All in pixels. */
#pragma once

#include "shared/draw/colour.h"
#include "shared/town/atlas.h"

typedef struct {
    guint gate;     /* its index */
    OddVec gate_at; /* the gate's middle; for a door, the nearest point of the rim */
    bool is_door;
    OddVec door_at;  /* where a door's leader starts */
    OddCompass side; /* of the picture, which may be turned against the quarter */
    OddBounds box;   /* outside the quarter, and clear of every other label */
    bool turned;     /* to read upwards */
    OddColour colour;
    bool mirror;
    OddId quarter; /* the one beyond, or 0 */
    OddColour badge;
    char *name;
    char *note; /* names the link, where another leads to the same quarter; or NULL */
} OddGateLabel;

/* An array of OddGateLabel that owns their texts. `matrix` takes metres to pixels. Bare gates in
 * one side that lead to the same quarter share a label. */
GArray *odd_gate_labels_new(const OddTown *town, const OddAtlas *atlas, guint quarter,
                            const cairo_matrix_t *matrix);

/* The same for print, where they take less room: those on the left and right lie along the rim. */
GArray *odd_gate_labels_new_snug(const OddTown *town, const OddAtlas *atlas, guint quarter,
                                 const cairo_matrix_t *matrix);

void odd_paint_gate_labels(cairo_t *cr, const GArray *labels);

/* The colour of a gate and its label. `passage` is NULL for a gate that leads nowhere. */
OddColour odd_passage_colour(const OddPassage *passage);
