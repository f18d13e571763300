/* The view of a town's graph, in schematic units: it selects, moves and links quarters. */
#pragma once

#include "editor/document/problem-watch.h"
#include "editor/document/town/town-document.h"
#include "editor/frame/view.h"
#include "editor/town/request.h"
#include "shared/draw/backdrop.h"
#include "shared/draw/diagram.h"

/* Unlike the colours of the starts and of links, on a light ground or a dark one. */
#define ODD_GRAPH_SELECTION_COLOUR odd_rgb(0xff7800)

/* What a press has taken hold of. */
typedef enum {
    ODD_HOLD_NOTHING,
    ODD_HOLD_BOX,
    ODD_HOLD_QUARTERS,
    ODD_HOLD_BAND, /* of a link in the making */
} OddGraphHold;

/* What is under the pointer. */
typedef struct {
    OddId quarter, link; /* at most one is not 0 */
    bool rim;            /* it is on the ring round the quarter, from which a drag links */
} OddGraphHit;

typedef struct OddGraphView OddGraphView;

typedef struct {
    ODD_TOOL_HEAD;
    OddGraphView *view;
} OddGraphTool;

/* It borrows the page, the document and the watch. */
struct OddGraphView {
    OddView view;
    OddGraphTool select, link; /* with the second, a drag from anywhere on a quarter links it */
    struct _OddPage *page;
    OddDocument *document;
    OddProblemWatch *watch;
    OddDiagram *diagram;   /* NULL until it is needed */
    OddBackdrop *backdrop; /* likewise */

    OddGraphHold hold;
    OddGraphHit pressed;
    bool has_left;   /* the band has been off its own quarter, so a return makes a loop */
    OddId hub;       /* the quarter whose links the keyboard goes round, or 0 */
    OddBounds sight; /* what the canvas last showed */
};

static inline bool odd_graph_view_is_linking(const OddGraphView *self)
{
    return self->view.tool == &self->link.tool;
}

void odd_graph_view_init(OddGraphView *self, struct _OddPage *page, OddDocument *document,
                         OddProblemWatch *watch);

/* Frees what it has worked out from the town. Call it when the town changes, and at the end. */
void odd_graph_view_forget(OddGraphView *self);

/* It holds until then. */
const OddDiagram *odd_graph_view_diagram(OddGraphView *self);

/* Of a quarter that the town has. */
OddVec odd_graph_view_place(OddGraphView *self, OddId quarter);

/* The radii of a quarter's disc and of the ring round it, when a pixel covers that length. */
OddRange odd_graph_view_radii(OddGraphView *self, double pixel);

OddGraphHit odd_graph_view_hit(OddGraphView *self, const OddGesture *gesture);

/* A new selection of the quarters within the bounds, and of the links between those. */
OddSelection *odd_graph_view_enclose(OddGraphView *self, OddBounds bounds);

/* Selects what is hit, alone, unless it is selected already. */
void odd_graph_view_focus(OddGraphView *self, OddGraphHit hit);

/* The selection, what is under the pointer, the gesture under way and the problems' badges. */
void odd_graph_view_paint_marks(OddView *view, cairo_t *cr, const OddGesture *gesture);
