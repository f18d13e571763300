#include "editor/document/town/alignment.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/groups.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/shape.h"

/* An object or a group, and the stretch that it takes up along one axis, in metres. */
typedef struct {
    const char *group;
    GArray *refs;
    double low, high;
} Thing;

static void clear_thing(void *thing)
{
    g_array_unref(((Thing *)thing)->refs);
}

static Thing *thing_for(GArray *things, const char *group)
{
    ODD_EACH (Thing, thing, things)
        if (group && thing->group == group)
            return thing;
    Thing thing = {group, g_array_new(false, false, sizeof(OddRef)), INFINITY, -INFINITY};
    g_array_append_val(things, thing);
    return &g_array_index(things, Thing, things->len - 1);
}

static int compare_things(const void *first, const void *second)
{
    const Thing *a = first, *b = second;
    return ODD_COMPARE(a->low + a->high, b->low + b->high);
}

/* In order along the axis. The parts of a group that is not wholly selected count one by one. */
static GArray *list_things(const OddSelection *selection, const OddQuarter *quarter,
                           bool is_vertical)
{
    GArray *things = g_array_new(false, false, sizeof(Thing));
    g_array_set_clear_func(things, clear_thing);
    g_autoptr(OddSelection) objects = odd_selection_edges_as_nodes(selection);
    g_autoptr(OddSelection) whole = odd_selection_copy(objects);
    odd_selection_add_groups(whole, quarter);
    bool by_groups = odd_selection_equal(whole, objects);
    bool only_nodes = odd_selection_count(objects, ODD_LIST_NODES) == objects->refs->len;
    ODD_EACH (const OddRef, ref, objects->refs) {
        const OddObject *object = odd_ref_find(*ref, quarter);
        const char *group = object && by_groups ? odd_object_group(object) : NULL;
        if (!object || (ref->list == ODD_LIST_NODES && !only_nodes && !group) ||
            (ref->list == ODD_LIST_GATES && !odd_ref_is_door(*ref, quarter)))
            continue;
        OddBounds bounds =
            odd_object_bounds(quarter, ref->list, odd_quarter_find(quarter, ref->list, ref->id));
        Thing *thing = thing_for(things, group);
        g_array_append_val(thing->refs, *ref);
        ODD_EACH (const OddGate, gate, quarter->gates)
            if (odd_door_goes_with(gate, *ref, objects, quarter))
                g_array_append_vals(thing->refs, &(OddRef){ODD_LIST_GATES, gate->id}, 1);
        thing->low = fmin(thing->low, is_vertical ? bounds.min.y : bounds.min.x);
        thing->high = fmax(thing->high, is_vertical ? bounds.max.y : bounds.max.x);
    }
    g_array_sort(things, compare_things);
    return things;
}

static bool shift(OddQuarter *quarter, const Thing *thing, bool is_vertical, double metres,
                  GError **error)
{
    OddCm by = odd_cm(metres);
    ODD_EACH (const OddRef, ref, thing->refs) {
        OddObject *object = odd_ref_find(*ref, quarter);
        odd_object_shift(ref->list, object, is_vertical ? (OddPoint){0, by} : (OddPoint){by, 0});
        object->pinned |= by != 0;
        OddExtent extent = odd_extent_with(ODD_NO_EXTENT, ref->list, object);
        if (by && !(odd_edit_require_inside(quarter, extent.min, error) &&
                    odd_edit_require_inside(quarter, extent.max, error)))
            return false;
    }
    return true;
}

bool odd_command_align(OddTownDraft *draft, OddAlignment alignment, GError **error)
{
    bool is_vertical = alignment >= ODD_ALIGN_TOP;
    double share = (alignment - (is_vertical ? ODD_ALIGN_TOP : ODD_ALIGN_LEFT)) / 2.0;
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    g_autoptr(GArray) things = list_things(draft->selection, before, is_vertical);
    if (things->len == 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("Gates slide one at a time."));
    double low = INFINITY, high = -INFINITY;
    ODD_EACH (const Thing, thing, things) {
        low = fmin(low, thing->low);
        high = fmax(high, thing->high);
    }
    if (things->len == 1) {
        low = 0;
        high = odd_metres(is_vertical ? before->size.y : before->size.x);
    }
    ODD_EACH (const Thing, thing, things)
        if (!shift(odd_town_draft_quarter(draft), thing, is_vertical,
                   (1 - share) * (low - thing->low) + share * (high - thing->high), error))
            return false;
    draft->label = _("Align");
    return odd_edit_settle(draft, before, error);
}

bool odd_command_distribute(OddTownDraft *draft, bool is_vertical, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    g_autoptr(GArray) things = list_things(draft->selection, before, is_vertical);
    if (things->len < 3)
        return odd_fail(error, ODD_ERROR_INVALID, _("Select three or more things to distribute."));
    double next = g_array_index(things, Thing, 0).low;
    double room = g_array_index(things, Thing, things->len - 1).high - next;
    ODD_EACH (const Thing, thing, things)
        room -= thing->high - thing->low;
    ODD_EACH (const Thing, thing, things) {
        if (!shift(odd_town_draft_quarter(draft), thing, is_vertical, next - thing->low, error))
            return false;
        next += thing->high - thing->low + room / (things->len - 1);
    }
    draft->label = _("Distribute");
    return odd_edit_settle(draft, before, error);
}
