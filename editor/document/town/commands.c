#include "editor/document/town/commands.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

#include <string.h>

typedef enum {
    VERB_MOVE,
    VERB_ADD,
    VERB_DELETE,
    VERB_CHANGE,
    N_VERBS,
} Verb;

/* Whole phrases, since languages do not all join a verb and a noun alike. The last row is for
 * several objects. */
static const char *const labels[ODD_N_LISTS + 1][N_VERBS] = {
    [ODD_LIST_GATES] = {N_("Move Gate"), NULL, N_("Delete Gate"), N_("Change Gate")},
    [ODD_LIST_STREETS] = {N_("Move Street"), N_("Add Street"), N_("Delete Street"),
                          N_("Change Street")},
    [ODD_LIST_SOLIDS] = {N_("Move Solid"), N_("Add Solid"), N_("Delete Solid"), N_("Change Solid")},
    [ODD_LIST_AREAS] = {N_("Move Area"), N_("Add Area"), N_("Delete Area"), N_("Change Area")},
    [ODD_LIST_ITEMS] = {N_("Move Item"), N_("Add Item"), N_("Delete Item"), N_("Change Item")},
    [ODD_LIST_NODES] = {N_("Move Node"), N_("Add Node"), N_("Delete Node"), N_("Change Node")},
    [ODD_LIST_EDGES] = {N_("Move Edge"), N_("Add Edge"), N_("Delete Edge"), N_("Change Edge")},
    [ODD_N_LISTS] = {N_("Move Objects"), NULL, N_("Delete Objects"), N_("Change Objects")},
};

static void set_label(OddDraft *draft, Verb verb)
{
    const GArray *refs = draft->selection->refs;
    OddList row = refs->len == 1 ? g_array_index(refs, OddRef, 0).list : ODD_N_LISTS;
    draft->label = _(labels[row][verb]);
}

/* Points `places` at the coordinates that say where an object is, and counts them. */
static int find_places(OddList list, OddObject *object, OddPoint *places[2])
{
    static const struct {
        int count;
        size_t offsets[2];
    } layouts[ODD_N_LISTS] = {
        [ODD_LIST_STREETS] = {2, {offsetof(OddStreet, from), offsetof(OddStreet, to)}},
        [ODD_LIST_SOLIDS] = {1, {offsetof(OddSolid, at)}},
        [ODD_LIST_AREAS] = {1, {offsetof(OddArea, at)}},
        [ODD_LIST_ITEMS] = {1, {offsetof(OddItem, at)}},
        [ODD_LIST_NODES] = {1, {offsetof(OddNode, at)}},
    };
    for (int i = 0; i < layouts[list].count; i++)
        places[i] = (OddPoint *)((char *)object + layouts[list].offsets[i]);
    return layouts[list].count;
}

/* What is outside already may stay there or come nearer, but goes no further. */
static OddCm limit_step(OddCm step, OddCm from, OddCm size)
{
    return CLAMP(step, MIN(0, -from), MAX(0, size - from));
}

bool odd_command_move(OddDraft *draft, OddPoint by, GError **error)
{
    OddQuarter *quarter = odd_draft_quarter(draft);
    g_autoptr(OddSelection) moving = odd_selection_edges_as_nodes(draft->selection);
    g_autoptr(GPtrArray) places = g_ptr_array_new();
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    ODD_EACH (const OddRef, ref, moving->refs) {
        OddObject *object = odd_ref_find(*ref, quarter);
        OddPoint *own[2];
        int count = object ? find_places(ref->list, object, own) : 0;
        for (int i = 0; i < count; i++) {
            by.x = limit_step(by.x, own[i]->x, quarter->size.x);
            by.y = limit_step(by.y, own[i]->y, quarter->size.y);
            g_ptr_array_add(places, own[i]);
            g_ptr_array_add(objects, object);
        }
    }
    if (places->len == 0)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("A gate cannot be dragged. Set its side and offset instead."));

    set_label(draft, VERB_MOVE);
    for (guint i = 0; i < places->len && (by.x || by.y); i++) {
        OddPoint *place = places->pdata[i];
        *place = (OddPoint){place->x + by.x, place->y + by.y};
        ((OddObject *)objects->pdata[i])->pinned = true;
    }
    return true;
}

static bool append_and_select(OddDraft *draft, OddList list, const OddObject *object,
                              GError **error)
{
    OddQuarter *quarter = odd_draft_quarter(draft);
    if (odd_quarter_count_objects(quarter) >= ODD_MAX_OBJECTS)
        return odd_fail(error, ODD_ERROR_LIMIT, _("A quarter holds at most %d objects."),
                        ODD_MAX_OBJECTS);
    odd_quarter_append(quarter, list, object);
    odd_selection_clear(draft->selection);
    odd_selection_set(draft->selection, odd_ref_of(list, object), true);
    set_label(draft, VERB_ADD);
    return true;
}

bool odd_command_add(OddDraft *draft, OddList list, const OddObject *object, GError **error)
{
    g_assert(list != ODD_LIST_GATES && list != ODD_LIST_EDGES);
    const OddQuarter *quarter = odd_draft_quarter(draft);
    OddAnyObject copy;
    memcpy(&copy, object, odd_object_size(list));
    copy.object.id = odd_quarter_unused_id(quarter);
    copy.object.pinned = true;

    OddPoint *places[2];
    for (int i = 0, count = find_places(list, &copy.object, places); i < count; i++)
        if (places[i]->x < 0 || places[i]->x > quarter->size.x || places[i]->y < 0 ||
            places[i]->y > quarter->size.y)
            return odd_fail(error, ODD_ERROR_INVALID, _("That place is outside the quarter."));
    return odd_object_check_fields(list, &copy.object, error) &&
           append_and_select(draft, list, &copy.object, error);
}

static bool require_node(const OddQuarter *quarter, OddId id, GError **error)
{
    return odd_quarter_find(quarter, ODD_LIST_NODES, id) >= 0 ||
           odd_fail(error, ODD_ERROR_INVALID, _("This quarter has no node %d."), id);
}

static void pin(OddQuarter *quarter, OddRef ref, bool pinned)
{
    OddObject *object = odd_ref_find(ref, quarter);
    if (object)
        object->pinned = pinned;
}

bool odd_command_join(OddDraft *draft, OddId a, OddId b, GError **error)
{
    OddQuarter *quarter = odd_draft_quarter(draft);
    if (!require_node(quarter, a, error) || !require_node(quarter, b, error))
        return false;
    if (a == b)
        return odd_fail(error, ODD_ERROR_INVALID, _("An edge needs two different nodes."));
    if (odd_quarter_find_edge(quarter, a, b) >= 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("Nodes %d and %d are joined already."), a, b);

    pin(quarter, odd_node_ref(a), true);
    pin(quarter, odd_node_ref(b), true);
    OddEdge edge = {.a = a, .b = b};
    return append_and_select(draft, ODD_LIST_EDGES, &edge.object, error);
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
        pin(quarter, odd_node_ref(ref.id), true);
        pin(quarter, odd_node_ref(ref.other), true);
    } else if (ref.list == ODD_LIST_SOLIDS) {
        const OddSolid *solid = (const OddSolid *)odd_ref_find(ref, quarter);
        if (!solid || solid->kind != ODD_SOLID_BUILDING || solid->pinned)
            return;
        OddArea clearing = {
            .object = {.id = odd_quarter_unused_id(quarter), .pinned = true},
            .kind = ODD_AREA_CLEAR,
            .at = solid->at,
            .size = solid->size,
            .azimuth = solid->azimuth,
        };
        odd_quarter_append(quarter, ODD_LIST_AREAS, &clearing.object);
    }
}

static bool is_doomed(const OddSelection *doomed, OddRef ref)
{
    return odd_selection_has(doomed, ref) ||
           (ref.list == ODD_LIST_EDGES && (odd_selection_has(doomed, odd_node_ref(ref.id)) ||
                                           odd_selection_has(doomed, odd_node_ref(ref.other))));
}

bool odd_command_delete(OddDraft *draft, GError **error)
{
    OddQuarter *quarter = odd_draft_quarter(draft);
    if (!check_gates_survive(quarter, draft->selection, error))
        return false;

    ODD_EACH (const OddRef, ref, draft->selection->refs)
        record_deletion(quarter, *ref);
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        for (guint i = quarter->lists[list]->len; i-- > 0;)
            if (is_doomed(draft->selection, odd_ref_of(list, odd_quarter_object(quarter, list, i))))
                g_array_remove_index(quarter->lists[list], i);
    set_label(draft, VERB_DELETE);
    odd_selection_clear(draft->selection);
    return true;
}

bool odd_command_set_field(OddDraft *draft, const OddField *field, OddFieldValue value,
                           GError **error)
{
    g_assert(draft->selection->refs->len == 1 && odd_field_is_editable(field));
    OddQuarter *quarter = odd_draft_quarter(draft);
    OddRef ref = g_array_index(draft->selection->refs, OddRef, 0);
    OddObject *object = odd_ref_find(ref, quarter);
    g_assert(object);

    if (ref.list == ODD_LIST_GATES && field->offset == offsetof(OddGate, node) &&
        !require_node(quarter, value.numbers[0], error))
        return false;

    OddAnyObject old;
    memcpy(&old, object, odd_object_size(ref.list));
    odd_field_set(field, object, value);
    object->pinned |= !odd_object_equal(ref.list, &old.object, object);
    set_label(draft, VERB_CHANGE);
    return odd_object_check_fields(ref.list, object, error);
}

void odd_command_pin(OddDraft *draft, bool pinned)
{
    OddQuarter *quarter = odd_draft_quarter(draft);
    g_autoptr(OddSelection) objects = odd_selection_edges_as_nodes(draft->selection);
    ODD_EACH (const OddRef, ref, objects->refs)
        pin(quarter, *ref, pinned);
    draft->label = pinned ? _("Pin") : _("Unpin");
}
