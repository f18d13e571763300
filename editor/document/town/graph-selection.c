#include "editor/document/town/graph-selection.h"

/* The index of the first id that is not below `id`. */
static guint find_rank(const GArray *ids, OddId id)
{
    guint rank = 0;
    for (guint step = 1U << g_bit_storage(ids->len); step; step /= 2)
        if (rank + step <= ids->len && g_array_index(ids, OddId, rank + step - 1) < id)
            rank += step;
    return rank;
}

OddSelection *odd_graph_selection_new(OddGraphPart part, OddId id)
{
    OddSelection *selection = odd_selection_new(0);
    odd_graph_selection_set(selection, part, id, true);
    return selection;
}

bool odd_graph_selection_has(const OddSelection *selection, OddGraphPart part, OddId id)
{
    const GArray *ids = selection->graph[part];
    guint rank = find_rank(ids, id);
    return rank < ids->len && g_array_index(ids, OddId, rank) == id;
}

void odd_graph_selection_set(OddSelection *selection, OddGraphPart part, OddId id, bool selected)
{
    GArray *ids = selection->graph[part];
    if (odd_graph_selection_has(selection, part, id) == selected)
        return;
    if (selected)
        g_array_insert_val(ids, find_rank(ids, id), id);
    else
        g_array_remove_index(ids, find_rank(ids, id));
}

guint odd_graph_selection_count(const OddSelection *selection)
{
    return selection->graph[ODD_GRAPH_QUARTERS]->len + selection->graph[ODD_GRAPH_LINKS]->len;
}

OddId odd_graph_selection_only(const OddSelection *selection, OddGraphPart part)
{
    const GArray *ids = selection->graph[part];
    return ids->len && odd_graph_selection_count(selection) == 1 ? g_array_index(ids, OddId, 0) : 0;
}

OddId odd_graph_selection_quarter(const OddSelection *selection)
{
    return selection->quarter ? selection->quarter
                              : odd_graph_selection_only(selection, ODD_GRAPH_QUARTERS);
}
