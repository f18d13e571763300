/* The view of the document's quarter, in metres, in which a tool does the editing. */
#pragma once

#include "editor/document/problem-watch.h"
#include "editor/document/town/town-document.h"
#include "editor/frame/view.h"
#include "editor/town/tools/tool.h"
#include "shared/town/atlas.h"

/* It borrows the document and the watch. */
typedef struct {
    OddView view;
    OddToolContext tools;
    OddProblemWatch *watch;
    OddAtlas *atlas; /* NULL until it is needed */
} OddQuarterView;

void odd_quarter_view_init(OddQuarterView *self, OddDocument *document, OddProblemWatch *watch);

/* Frees what it has worked out from the town. Call it when the town changes, and at the end. */
void odd_quarter_view_forget(OddQuarterView *self);

/* A path-graph that is hidden cannot be picked either. */
void odd_quarter_view_show_paths(OddQuarterView *self, bool show);
