#include "editor/document/town/commands.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/quarter-commands.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/gate.h"

#include <string.h>

bool odd_command_add(OddTownDraft *draft, OddList list, const OddObject *object, GError **error)
{
    g_assert(list != ODD_LIST_GATES && list != ODD_LIST_EDGES);
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    OddAnyObject copy;
    memcpy(&copy, object, odd_object_size(list));
    copy.object.id = odd_quarter_unused_id(before);
    copy.object.pinned = true;

    OddExtent extent = odd_extent_with(ODD_NO_EXTENT, list, object);
    return odd_edit_require_inside(before, extent.min, error) &&
           odd_edit_require_inside(before, extent.max, error) &&
           odd_object_check_fields(list, &copy.object, error) &&
           odd_edit_append(draft, list, &copy.object, error) &&
           odd_edit_refit(draft, before, error);
}

static bool check_gates_survive(const OddQuarter *quarter, const OddSelection *doomed,
                                GError **error)
{
    ODD_EACH (const OddGate, gate, quarter->gates) {
        if (odd_selection_has(doomed, odd_ref_of(ODD_LIST_GATES, &gate->object)))
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("Gate %d cannot be deleted, since a link needs both its gates."),
                            gate->id);
        if (odd_selection_has(doomed, odd_node_ref(gate->node)))
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("Node %d serves gate %d. Give that gate another node first."),
                            gate->node, gate->id);
    }
    return true;
}

/* Makes sure that regenerating will not bring a deleted object back. */
static void record_deletion(OddQuarter *quarter, OddRef ref)
{
    if (ref.list == ODD_LIST_EDGES) {
        odd_edit_pin(quarter, ref, true);
    } else if (ref.list == ODD_LIST_SOLIDS) {
        const OddSolid *solid = (const OddSolid *)odd_ref_find(ref, quarter);
        if (!solid || solid->kind != ODD_SOLID_BUILDING || solid->pinned)
            return;
        OddArea clearing = {
            .object = {.id = odd_quarter_unused_id(quarter), .pinned = true},
            .kind = ODD_AREA_CLEAR,
            .footprint = solid->footprint,
        };
        odd_quarter_append(quarter, ODD_LIST_AREAS, &clearing.object);
    }
}

static bool is_doomed(const OddSelection *doomed, OddRef ref)
{
    return odd_selection_has(doomed, ref) ||
           (ref.list == ODD_LIST_EDGES && (odd_selection_has(doomed, odd_node_ref(ref.id)) ||
                                           odd_selection_has(doomed, odd_node_ref(ref.part))));
}

bool odd_command_delete(OddTownDraft *draft, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    if (!check_gates_survive(quarter, draft->selection, error))
        return false;

    ODD_EACH (const OddRef, ref, draft->selection->refs)
        record_deletion(quarter, *ref);
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        for (guint i = quarter->lists[list]->len; i-- > 0;)
            if (is_doomed(draft->selection, odd_ref_of(list, odd_quarter_object(quarter, list, i))))
                g_array_remove_index(quarter->lists[list], i);
    odd_edit_label(draft, ODD_VERB_DELETE);
    odd_selection_clear(draft->selection);
    return odd_edit_refit(draft, before, error);
}

/* Gives an object all of `shape` but its id and extras, and pins it if that changes it. */
static bool assign(OddTownDraft *draft, OddRef ref, const OddAnyObject *shape, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddAnyObject *object = (OddAnyObject *)odd_ref_find(ref, quarter);
    if (!odd_object_check_fields(ref.list, &shape->object, error))
        return false;
    if (ref.list == ODD_LIST_GATES) {
        if (!odd_gate_same_place(&shape->gate, &object->gate))
            return odd_command_place_gate(draft, &shape->gate, error);
        if (!odd_edit_require_node(quarter, shape->gate.node, error))
            return false;
    }
    OddAnyObject changed = *shape;
    changed.object = object->object;
    if (odd_object_equal(ref.list, &changed.object, &object->object))
        return true;
    changed.object.pinned = true;
    const OddObjectType *type = odd_object_type(ref.list);
    /* A piece that is resized is no longer a part of its uncut plan. */
    if (ref.list == ODD_LIST_SOLIDS && !odd_point_equal(changed.solid.size, object->solid.size))
        changed.solid.whole = NULL;
    type->retain(&changed);
    type->clear(object);
    memcpy(object, &changed, type->size);
    return true;
}

/* A gate has been refitted already. */
static bool conclude_change(OddTownDraft *draft, OddList list, const OddQuarter *before,
                            GError **error)
{
    odd_edit_label(draft, ODD_VERB_CHANGE);
    return list == ODD_LIST_GATES || odd_edit_refit(draft, before, error);
}

bool odd_command_reshape(OddTownDraft *draft, const OddObject *shape, GError **error)
{
    g_assert(draft->selection->refs->len == 1);
    OddRef ref = g_array_index(draft->selection->refs, OddRef, 0);
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    g_assert(odd_ref_find(ref, before));
    OddAnyObject copy = {0};
    memcpy(&copy, shape, odd_object_size(ref.list));
    copy.object.id = ref.id;
    return assign(draft, ref, &copy, error) && conclude_change(draft, ref.list, before, error);
}

static OddList list_with_field(const OddField *field)
{
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        for (const OddField *row = odd_object_fields(list); row->key; row++)
            if (row == field)
                return list;
    g_assert_not_reached();
}

bool odd_command_set_field(OddTownDraft *draft, const OddField *field, OddFieldValue value,
                           GError **error)
{
    g_assert(odd_field_is_editable(field));
    OddList list = list_with_field(field);
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    g_autoptr(OddSelection) selection = odd_selection_copy(draft->selection);
    ODD_EACH (const OddRef, ref, selection->refs) {
        const OddObject *object =
            ref->list == (int)list ? odd_ref_find(*ref, odd_town_draft_quarter(draft)) : NULL;
        if (!object || !odd_field_applies(field, object))
            continue;
        OddAnyObject shape = {0};
        memcpy(&shape, object, odd_object_size(list));
        odd_field_set(field, &shape.object, value);
        if (!assign(draft, *ref, &shape, error))
            return false;
    }
    return conclude_change(draft, list, before, error);
}

void odd_command_pin(OddTownDraft *draft, bool pinned)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    ODD_EACH (const OddRef, ref, draft->selection->refs)
        odd_edit_pin(quarter, *ref, pinned);
    draft->label = pinned ? _("Pin") : _("Unpin");
}
