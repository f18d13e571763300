/* The handles by which the selection is resized and turned, and the rim by which the quarter is.
 * Places are in metres, and `pixel` is the metres that one pixel covers. */
#pragma once

#include "editor/town/tools/pick.h"

typedef enum {
    ODD_GRIP_NONE,
    ODD_GRIP_BODY, /* no handle, but the object itself */
    ODD_GRIP_SIZE, /* a side or a corner of a solid or an area */
    ODD_GRIP_TURN,
    ODD_GRIP_STREET_POINT, /* an end or a bend */
    ODD_GRIP_STREET_SIDE,
    ODD_GRIP_GATE_END,
    ODD_GRIP_RIM,
    ODD_N_GRIPS,
} OddGrip;

typedef struct {
    OddGrip kind;
    OddVec side; /* -1, 0 or 1 along each axis of the plan that it is on */
    OddVec at;
    OddVec outward; /* its direction on the map */
    guint point;    /* of a street, as odd_street_point() counts them */
} OddHandle;

/* The handle or the part of the rim at a place. Its kind is ODD_GRIP_NONE if there is neither. */
OddHandle odd_handle_at(const OddQuarter *quarter, const OddSelection *selection, OddVec at,
                        double pixel);

const char *odd_handle_cursor(const OddHandle *handle);

void odd_paint_handles(cairo_t *cr, const OddQuarter *quarter, const OddSelection *selection,
                       double pixel);
