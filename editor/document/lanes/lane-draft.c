#include "editor/document/lanes/lane-draft.h"

#include "shared/draw/shapes.h"

/* The topmost that has tiles or, if none has, the lowest. */
static OddId top_tile_layer(const OddTmx *map)
{
    OddId found = 0;
    for (guint i = 0; i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        if (layer->kind == ODD_TMX_TILE_LAYER &&
            (!found || odd_tmx_cells_extent(odd_tmx_cells(map, layer->id)).width))
            found = layer->id;
    }
    return found;
}

OddLaneDraft *odd_lane_draft_new(OddTmx *map)
{
    OddLaneDraft *draft = g_new(OddLaneDraft, 1);
    *draft = (OddLaneDraft){.selection = odd_selection_new(top_tile_layer(map)), .map = map};
    return draft;
}

OddLaneDraft *odd_lane_draft_copy(const OddLaneDraft *draft)
{
    OddLaneDraft *copy = g_new(OddLaneDraft, 1);
    *copy = (OddLaneDraft){.selection = odd_selection_copy(draft->selection),
                           .map = odd_tmx_copy(draft->map),
                           .symmetric = draft->symmetric,
                           .one_layer = draft->one_layer,
                           .floating =
                               draft->floating ? g_atomic_rc_box_acquire(draft->floating) : NULL};
    return copy;
}

void odd_lane_draft_free(OddLaneDraft *draft)
{
    odd_tmx_free(draft->map);
    odd_selection_free(draft->selection);
    g_clear_pointer(&draft->floating, odd_floating_unref);
    g_free(draft);
}

void odd_lane_draft_prune(OddLaneDraft *draft)
{
    for (guint i = draft->selection->refs->len; i > 0; i--) {
        OddRef ref = odd_selection_ref(draft->selection, i - 1);
        const OddTmxObject *object = odd_tmx_object(draft->map, ref.id);
        if (!object || ref.part >= (int)object->n_points)
            g_array_remove_index(draft->selection->refs, i - 1);
    }
    if (!odd_tmx_layer(draft->map, draft->selection->layer))
        draft->selection->layer = top_tile_layer(draft->map);
}

OddId odd_lane_selection_object(const OddSelection *selection)
{
    if (!selection->refs->len)
        return 0;
    OddId first = odd_selection_ref(selection, 0).id;
    return odd_selection_ref(selection, selection->refs->len - 1).id == first ? first : 0;
}

OddBounds odd_lane_object_bounds(const OddTmxObject *object)
{
    return object->n_points ? odd_bounds_of(object->points, (int)object->n_points)
                            : (OddBounds){object->centre, object->centre};
}

OddBounds odd_lane_selection_bounds(const OddSelection *selection, const OddTmx *map)
{
    OddBounds bounds = ODD_NO_BOUNDS;
    ODD_EACH (const OddRef, ref, selection->refs) {
        const OddTmxObject *object = odd_tmx_object(map, ref->id);
        bounds = ref->part == ODD_WHOLE_OBJECT
                     ? odd_bounds_union(bounds, odd_lane_object_bounds(object))
                     : odd_bounds_with(bounds, object->points[ref->part]);
    }
    return bounds;
}
