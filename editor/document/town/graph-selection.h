/* The quarters and links that are selected in the town graph. */
#pragma once

#include "editor/document/town/town-selection.h"

/* The lists of the town graph, which follow those of a quarter. */
typedef enum {
    ODD_GRAPH_QUARTERS = ODD_N_LISTS,
    ODD_GRAPH_LINKS,
} OddGraphPart;

/* A new selection, in the town graph, of one quarter or link. */
static inline OddSelection *odd_graph_selection_new(OddGraphPart part, OddId id)
{
    return odd_selection_new_of(0, (OddRef){part, id});
}

static inline bool odd_graph_selection_has(const OddSelection *selection, OddGraphPart part,
                                           OddId id)
{
    return odd_selection_has(selection, (OddRef){part, id});
}

static inline void odd_graph_selection_set(OddSelection *selection, OddGraphPart part, OddId id,
                                           bool selected)
{
    odd_selection_set(selection, (OddRef){part, id}, selected);
}

/* The id of the one thing that is selected, if it is of that part; else 0. */
static inline OddId odd_graph_selection_only(const OddSelection *selection, OddGraphPart part)
{
    bool alone = selection->refs->len == 1 && odd_selection_count(selection, part);
    return alone ? odd_selection_ref(selection, 0).id : 0;
}

/* The quarter that is open, or else selected alone in the graph; else 0. */
static inline OddId odd_graph_selection_quarter(const OddSelection *selection)
{
    return selection->quarter ? selection->quarter
                              : odd_graph_selection_only(selection, ODD_GRAPH_QUARTERS);
}
