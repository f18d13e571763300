#include "editor/document/town/town-selection.h"

OddRef odd_ref_of(OddList list, const OddObject *object)
{
    if (list != ODD_LIST_EDGES)
        return (OddRef){list, object->id, 0};
    const OddEdge *edge = (const OddEdge *)object;
    return (OddRef){list, MIN(edge->a, edge->b), MAX(edge->a, edge->b)};
}

OddObject *odd_ref_find(OddRef ref, const OddQuarter *quarter)
{
    int index = ref.list == ODD_LIST_EDGES ? odd_quarter_find_edge(quarter, ref.id, ref.part)
                                           : odd_quarter_find(quarter, ref.list, ref.id);
    return index < 0 ? NULL : odd_quarter_object(quarter, ref.list, (guint)index);
}

bool odd_ref_is_door(OddRef ref, const OddQuarter *quarter)
{
    const OddObject *gate = ref.list == ODD_LIST_GATES ? odd_ref_find(ref, quarter) : NULL;
    return gate && ((const OddGate *)gate)->is_door;
}

OddSelection *odd_selection_edges_as_nodes(const OddSelection *selection)
{
    OddSelection *result = odd_selection_new(selection->quarter);
    ODD_EACH (const OddRef, ref, selection->refs) {
        bool edge = ref->list == ODD_LIST_EDGES;
        odd_selection_set(result, edge ? odd_node_ref(ref->id) : *ref, true);
        if (edge)
            odd_selection_set(result, odd_node_ref(ref->part), true);
    }
    return result;
}

bool odd_selection_is_pinned(const OddSelection *selection, const OddQuarter *quarter)
{
    g_autoptr(OddSelection) objects = odd_selection_edges_as_nodes(selection);
    ODD_EACH (const OddRef, ref, objects->refs) {
        const OddObject *object = odd_ref_find(*ref, quarter);
        if (object && !object->pinned)
            return false;
    }
    return true;
}
