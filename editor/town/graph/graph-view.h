/* The view of a town's graph, in schematic units. A click on a quarter goes there. */
#pragma once

#include "editor/document/problem-watch.h"
#include "editor/document/town/town-document.h"
#include "editor/frame/view.h"
#include "shared/draw/diagram.h"

/* It borrows the document and the watch. */
typedef struct {
    OddView view;
    OddDocument *document;
    OddProblemWatch *watch;
    OddDiagram *diagram; /* NULL until it is needed */
} OddGraphView;

void odd_graph_view_init(OddGraphView *self, OddDocument *document, OddProblemWatch *watch);

/* Frees what it has worked out from the town. Call it when the town changes, and at the end. */
void odd_graph_view_forget(OddGraphView *self);
