#include "editor/document/selection.h"

static int compare_refs(OddRef a, OddRef b)
{
    if (a.list != b.list)
        return ODD_COMPARE(a.list, b.list);
    return a.id != b.id ? ODD_COMPARE(a.id, b.id) : ODD_COMPARE(a.part, b.part);
}

/* Where `ref` is, or belongs. */
static guint locate(const OddSelection *selection, OddRef ref)
{
    guint low = 0, high = selection->refs->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (compare_refs(odd_selection_ref(selection, middle), ref) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool has_at(const OddSelection *selection, guint place, OddRef ref)
{
    return place < selection->refs->len && !compare_refs(odd_selection_ref(selection, place), ref);
}

OddSelection *odd_selection_new(int scope)
{
    OddSelection *selection = g_new(OddSelection, 1);
    *selection =
        (OddSelection){{scope}, g_array_new(FALSE, FALSE, sizeof(OddRef)), cairo_region_create()};
    return selection;
}

OddSelection *odd_selection_new_of(int scope, OddRef ref)
{
    OddSelection *selection = odd_selection_new(scope);
    g_array_append_val(selection->refs, ref);
    return selection;
}

OddSelection *odd_selection_copy(const OddSelection *selection)
{
    OddSelection *copy = odd_selection_new(selection->scope);
    g_array_append_vals(copy->refs, selection->refs->data, selection->refs->len);
    cairo_region_union(copy->cells, selection->cells);
    return copy;
}

void odd_selection_free(OddSelection *selection)
{
    g_array_unref(selection->refs);
    cairo_region_destroy(selection->cells);
    g_free(selection);
}

bool odd_selection_equal(const OddSelection *a, const OddSelection *b)
{
    bool equal = a->scope == b->scope && a->refs->len == b->refs->len &&
                 (cairo_region_equal(a->cells, b->cells) ||
                  (cairo_region_is_empty(a->cells) && cairo_region_is_empty(b->cells)));
    for (guint i = 0; equal && i < a->refs->len; i++)
        equal = !compare_refs(odd_selection_ref(a, i), odd_selection_ref(b, i));
    return equal;
}

bool odd_selection_is_empty(const OddSelection *selection)
{
    return !selection->refs->len && cairo_region_is_empty(selection->cells);
}

bool odd_selection_has(const OddSelection *selection, OddRef ref)
{
    return has_at(selection, locate(selection, ref), ref);
}

guint odd_selection_count(const OddSelection *selection, int list)
{
    return locate(selection, (OddRef){list + 1, G_MININT32, G_MININT}) -
           locate(selection, (OddRef){list, G_MININT32, G_MININT});
}

void odd_selection_set(OddSelection *selection, OddRef ref, bool selected)
{
    guint place = locate(selection, ref);
    if (has_at(selection, place, ref) == selected)
        return;
    if (selected)
        g_array_insert_val(selection->refs, place, ref);
    else
        g_array_remove_index(selection->refs, place);
}

void odd_selection_clear(OddSelection *selection)
{
    g_array_set_size(selection->refs, 0);
    cairo_region_destroy(selection->cells);
    selection->cells = cairo_region_create();
}
