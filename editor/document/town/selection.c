#include "editor/document/town/selection.h"

OddRef odd_ref_of(OddList list, const OddObject *object)
{
    if (list != ODD_LIST_EDGES)
        return (OddRef){list, object->id, 0};
    const OddEdge *edge = (const OddEdge *)object;
    return (OddRef){list, MIN(edge->a, edge->b), MAX(edge->a, edge->b)};
}

OddObject *odd_ref_find(OddRef ref, const OddQuarter *quarter)
{
    int index = ref.list == ODD_LIST_EDGES ? odd_quarter_find_edge(quarter, ref.id, ref.other)
                                           : odd_quarter_find(quarter, ref.list, ref.id);
    return index < 0 ? NULL : odd_quarter_object(quarter, ref.list, (guint)index);
}

bool odd_ref_is_door(OddRef ref, const OddQuarter *quarter)
{
    const OddObject *gate = ref.list == ODD_LIST_GATES ? odd_ref_find(ref, quarter) : NULL;
    return gate && ((const OddGate *)gate)->is_door;
}

static int compare_refs(OddRef a, OddRef b)
{
    if (a.list != b.list)
        return ODD_COMPARE(a.list, b.list);
    return a.id != b.id ? ODD_COMPARE(a.id, b.id) : ODD_COMPARE(a.other, b.other);
}

/* Whether `ref` is there. Either way, `place` is where it belongs. */
static bool locate(const OddSelection *selection, OddRef ref, guint *place)
{
    const OddRef *refs = (const OddRef *)selection->refs->data;
    guint low = 0, high = selection->refs->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (compare_refs(refs[middle], ref) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    *place = low;
    return low < selection->refs->len && compare_refs(refs[low], ref) == 0;
}

OddSelection *odd_selection_new(OddId quarter)
{
    OddSelection *selection = g_new(OddSelection, 1);
    *selection = (OddSelection){quarter, g_array_new(FALSE, FALSE, sizeof(OddRef))};
    for (OddGraphPart part = 0; part < ODD_N_GRAPH_PARTS; part++)
        selection->graph[part] = g_array_new(FALSE, FALSE, sizeof(OddId));
    return selection;
}

OddSelection *odd_selection_copy(const OddSelection *selection)
{
    OddSelection *copy = odd_selection_new(selection->quarter);
    g_array_append_vals(copy->refs, selection->refs->data, selection->refs->len);
    for (OddGraphPart part = 0; part < ODD_N_GRAPH_PARTS; part++)
        g_array_append_vals(copy->graph[part], selection->graph[part]->data,
                            selection->graph[part]->len);
    return copy;
}

void odd_selection_free(OddSelection *selection)
{
    g_array_unref(selection->refs);
    for (OddGraphPart part = 0; part < ODD_N_GRAPH_PARTS; part++)
        g_array_unref(selection->graph[part]);
    g_free(selection);
}

static bool ids_equal(const GArray *a, const GArray *b)
{
    return a->len == b->len && (!a->len || !memcmp(a->data, b->data, a->len * sizeof(OddId)));
}

bool odd_selection_equal(const OddSelection *a, const OddSelection *b)
{
    bool equal = a->quarter == b->quarter && a->refs->len == b->refs->len;
    for (OddGraphPart part = 0; part < ODD_N_GRAPH_PARTS; part++)
        equal = equal && ids_equal(a->graph[part], b->graph[part]);
    for (guint i = 0; equal && i < a->refs->len; i++)
        equal = !compare_refs(g_array_index(a->refs, OddRef, i), g_array_index(b->refs, OddRef, i));
    return equal;
}

bool odd_selection_has(const OddSelection *selection, OddRef ref)
{
    guint place;
    return locate(selection, ref, &place);
}

void odd_selection_set(OddSelection *selection, OddRef ref, bool selected)
{
    guint place;
    if (locate(selection, ref, &place) == selected)
        return;
    if (selected)
        g_array_insert_val(selection->refs, place, ref);
    else
        g_array_remove_index(selection->refs, place);
}

void odd_selection_clear(OddSelection *selection)
{
    g_array_set_size(selection->refs, 0);
}

OddSelection *odd_selection_edges_as_nodes(const OddSelection *selection)
{
    OddSelection *result = odd_selection_new(selection->quarter);
    ODD_EACH (const OddRef, ref, selection->refs) {
        bool edge = ref->list == ODD_LIST_EDGES;
        odd_selection_set(result, edge ? odd_node_ref(ref->id) : *ref, true);
        if (edge)
            odd_selection_set(result, odd_node_ref(ref->other), true);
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
