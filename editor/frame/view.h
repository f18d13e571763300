/* What a canvas shows: a map that paints itself, and the tool in hand. A view has no GTK, and is
 * the first member of the struct that implements it. All places are in the map's own units. */
#pragma once

#include "editor/frame/tool.h"

#include <cairo.h>
#include <glib.h>

/* How to show the whole of a map. */
typedef struct {
    OddBounds bounds;
    OddVec before, after; /* margins in pixels: left and top, then right and bottom */
    double fit_scale;     /* the most pixels to a unit that fitting may choose */
    double max_scale;     /* the most that zooming may reach */
} OddFraming;

typedef struct OddView OddView;

typedef struct {
    OddFraming (*frame)(OddView *view);
    /* The canvas keeps this picture until it is told that the map has changed. It may ask for any
     * part at a time: leave out what cairo_clip_extents() excludes, and draw a place alike whatever
     * the clip is. */
    void (*paint)(OddView *view, cairo_t *cr, bool dark);
    /* May be NULL. What changes with the pointer and the selection. The tool paints over it. */
    void (*paint_marks)(OddView *view, cairo_t *cr, const OddGesture *gesture);
    /* A new selection of all that can be selected. */
    OddSelection *(*select_all)(OddView *view);
    /* May be NULL. Whether a double click there leads to another view, so that a click is not meant
     * for the tool. */
    bool (*leads_away)(OddView *view, const OddGesture *gesture);
    /* May be NULL. A double click, after the release of its second press. */
    void (*activate)(OddView *view, const OddGesture *gesture);
    /* May be NULL. A second picture over the first, kept in the same way but renewed on its own. */
    void (*paint_overlay)(OddView *view, cairo_t *cr, bool dark);

    /* These two are NULL unless the view has a clipboard. The first gives the place nearest to `at`
     * on which the middle of a clip may land, and the second how far off a duplicate goes. */
    OddVec (*snap)(OddView *view, OddVec at, double pixel);
    OddVec (*beside)(OddView *view);
} OddViewType;

struct OddView {
    const OddViewType *type;
    OddTool *tool;        /* in hand */
    OddTool *select_tool; /* to which Escape returns */
};
