/* The handles by which the selection is resized and turned, and the rim by which the quarter is.
 * Places are in metres, and `pixel` is the metres that one pixel covers. */
#pragma once

#include "editor/town/tools/pick.h"

typedef enum {
    ODD_GRIP_NONE,
    ODD_GRIP_BODY, /* no handle, but the object itself */
    ODD_GRIP_SIZE, /* a side or a corner of a solid or an area */
    ODD_GRIP_TURN,
    ODD_GRIP_POINT,     /* of a contour */
    ODD_GRIP_NEW_POINT, /* half way from one to the next */
    ODD_GRIP_SIDE,      /* of an outline, from one point to the next */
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
    guint point;    /* of the contour; for a new one or a side, the one before it */
} OddHandle;

/* A street, a solid or an area that is selected alone has either set. */
typedef enum {
    ODD_HANDLES_OF_WHOLE,  /* to resize and turn it; and a street's points */
    ODD_HANDLES_OF_POINTS, /* to move and add points, and to move sides */
} OddHandleSet;

/* The handle or the part of the rim at a place. Its kind is ODD_GRIP_NONE if there is neither. */
OddHandle odd_handle_at(const OddQuarter *quarter, const OddSelection *selection, OddHandleSet set,
                        OddVec at, double pixel);

const char *odd_handle_cursor(const OddHandle *handle);

void odd_paint_handles(cairo_t *cr, const OddQuarter *quarter, const OddSelection *selection,
                       OddHandleSet set, double pixel);
