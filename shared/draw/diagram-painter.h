/* Paints the town graph. A link through a door is a dashed line. */
#pragma once

#include "shared/draw/diagram.h"

#include <cairo.h>

/* All zero gives the look for a white ground. */
typedef struct {
    bool dark;     /* for a dark ground */
    bool on_paper; /* for a ground of ODD_PAPER */
    /* One for each quarter, or NULL. Vertices then take their owner's colour in place of their
     * style's, and the starts are not marked. */
    const OddSide *owners;
    /* For each of ODD_MAX_SEATS the index of the quarter that its leader is in, or -1; or NULL. */
    const int *leaders;
} OddDiagramLook;

/* The user units of `cr` are schematic units, and its matrix scales and shifts them to pixels.
 * Names drop out when too small to read, and only what meets the clip costs time. It paints no
 * ground. `look` may be NULL. The state of `cr` is kept, but not its path. */
void odd_paint_diagram(cairo_t *cr, const OddDiagram *diagram, const OddDiagramLook *look);
