#include "editor/document/lanes/lane-draft.h"

#include <string.h>

static OddId top_tile_layer(const OddTmx *map)
{
    for (guint i = map->layers->len; i > 0; i--)
        if (odd_tmx_layer_at(map, i - 1)->kind == ODD_TMX_TILE_LAYER)
            return odd_tmx_layer_at(map, i - 1)->id;
    return 0;
}

OddLaneDraft *odd_lane_draft_new(OddTmx *map)
{
    OddLaneDraft *draft = g_new(OddLaneDraft, 1);
    *draft = (OddLaneDraft){map, odd_lane_selection_new(), top_tile_layer(map)};
    return draft;
}

OddLaneDraft *odd_lane_draft_copy(const OddLaneDraft *draft)
{
    OddLaneDraft *copy = g_new(OddLaneDraft, 1);
    *copy = (OddLaneDraft){odd_tmx_copy(draft->map), g_array_copy(draft->selection), draft->layer,
                           draft->symmetric};
    return copy;
}

void odd_lane_draft_free(OddLaneDraft *draft)
{
    odd_tmx_free(draft->map);
    g_array_unref(draft->selection);
    g_free(draft);
}

void odd_lane_draft_prune(OddLaneDraft *draft)
{
    for (guint i = draft->selection->len; i > 0; i--) {
        OddLaneRef ref = g_array_index(draft->selection, OddLaneRef, i - 1);
        const OddTmxObject *object = odd_tmx_object(draft->map, ref.object);
        if (!object || ref.point >= (int)object->n_points)
            g_array_remove_index(draft->selection, i - 1);
    }
    if (!odd_tmx_layer(draft->map, draft->layer))
        draft->layer = top_tile_layer(draft->map);
}

GArray *odd_lane_selection_new(void)
{
    return g_array_new(false, false, sizeof(OddLaneRef));
}

bool odd_lane_selection_equal(const GArray *a, const GArray *b)
{
    return a->len == b->len && (!a->len || !memcmp(a->data, b->data, a->len * sizeof(OddLaneRef)));
}

/* Where it is, or would be. */
static guint find(const GArray *selection, OddLaneRef ref)
{
    guint low = 0, high = selection->len;
    while (low < high) {
        guint middle = (low + high) / 2;
        OddLaneRef there = g_array_index(selection, OddLaneRef, middle);
        if (there.object != ref.object ? there.object < ref.object : there.point < ref.point)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool odd_lane_selection_has(const GArray *selection, OddLaneRef ref)
{
    guint index = find(selection, ref);
    return index < selection->len &&
           !memcmp(&g_array_index(selection, OddLaneRef, index), &ref, sizeof ref);
}

void odd_lane_selection_set(GArray *selection, OddLaneRef ref, bool selected)
{
    if (odd_lane_selection_has(selection, ref) == selected)
        return;
    if (selected)
        g_array_insert_val(selection, find(selection, ref), ref);
    else
        g_array_remove_index(selection, find(selection, ref));
}

OddId odd_lane_selection_object(const GArray *selection)
{
    if (!selection->len)
        return 0;
    OddId first = g_array_index(selection, OddLaneRef, 0).object;
    return g_array_index(selection, OddLaneRef, selection->len - 1).object == first ? first : 0;
}
