/* The quarters and links that are selected in the town graph. */
#pragma once

#include "editor/document/town/selection.h"

/* A new selection, in the town graph, of one quarter or link. */
OddSelection *odd_graph_selection_new(OddGraphPart part, OddId id);

bool odd_graph_selection_has(const OddSelection *selection, OddGraphPart part, OddId id);

/* Puts it in, or takes it out. */
void odd_graph_selection_set(OddSelection *selection, OddGraphPart part, OddId id, bool selected);

/* Of quarters and links together. */
guint odd_graph_selection_count(const OddSelection *selection);

/* The id of the one thing that is selected, if it is of that part; else 0. */
OddId odd_graph_selection_only(const OddSelection *selection, OddGraphPart part);

/* The quarter that is open, or else selected alone in the graph; else 0. */
OddId odd_graph_selection_quarter(const OddSelection *selection);
