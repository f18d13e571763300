/* What a canvas shows: a map that paints itself, and answers the pointer. A view has no GTK, and is
 * the first member of the struct that implements it. All places are in the map's own units. */
#pragma once

#include "editor/frame/gesture.h"

#include <cairo.h>
#include <glib.h>

typedef enum {
    ODD_POINTER_HOVER,
    ODD_POINTER_PRESS,
    ODD_POINTER_DRAG,
    ODD_POINTER_RELEASE,
    ODD_POINTER_CANCEL,
} OddPointerEvent;

/* How to show the whole of a map. */
typedef struct {
    OddBounds bounds;
    OddVec before, after; /* margins in pixels: left and top, then right and bottom */
    double fit_scale;     /* the most pixels to a unit that fitting may choose */
    double max_scale;     /* the most that zooming may reach */
} OddFraming;

typedef struct OddView OddView;

typedef struct {
    bool drag_pans; /* with the primary button, which then only clicks */
    OddFraming (*frame)(OddView *view);
    /* The canvas keeps this picture until it is told that the map has changed. It may ask for any
     * part at a time: leave out what cairo_clip_extents() excludes, and draw a place alike whatever
     * the clip is. */
    void (*paint)(OddView *view, cairo_t *cr, bool dark);
    /* What changes with the pointer and the selection. */
    void (*paint_marks)(OddView *view, cairo_t *cr, const OddGesture *gesture);
    /* Failing cancels the gesture. */
    bool (*point)(OddView *view, OddPointerEvent event, const OddGesture *gesture, GError **error);
    /* The name of the cursor to show, or NULL for the usual one. */
    const char *(*cursor)(OddView *view, const OddGesture *gesture);
    /* May be NULL. A double click, after the release of its second press. */
    void (*activate)(OddView *view, const OddGesture *gesture);
    /* May be NULL. A second picture over the first, kept in the same way but renewed on its own. */
    void (*paint_overlay)(OddView *view, cairo_t *cr, bool dark);
} OddViewType;

struct OddView {
    const OddViewType *type;
};
