/* Moves, turns and flips the selection. */
#include "editor/document/town/commands.h"

#include "editor/document/town/doors.h"
#include "editor/document/town/editing.h"
#include "editor/document/town/quarter-commands.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/symmetry.h"

#define DOOR_GAP 0.15 /* the most between a door and the wall that it stands against, in metres */

enum {
    FULL_TURN = 36000,
    CORNER_ROOM = 100, /* left by a sliding gate for the wall of the next side, in centimetres */
    DOOR_ROOM = 300,   /* left by a moving door for its doorstep and the border */
};

/* A selected object that has a place of its own. */
typedef struct {
    OddList list;
    OddObject *object;
} Piece;

static GArray *list_pieces(const OddSelection *selection, const OddQuarter *quarter)
{
    GArray *pieces = g_array_new(false, false, sizeof(Piece));
    g_autoptr(OddSelection) objects = odd_selection_edges_as_nodes(selection);
    ODD_EACH (const OddRef, ref, objects->refs) {
        Piece piece = {ref->list, odd_ref_find(*ref, quarter)};
        OddPoint *places[2];
        if (piece.object && odd_object_places(piece.list, piece.object, places) > 0)
            g_array_append_val(pieces, piece);
    }
    return pieces;
}

bool odd_door_goes_with(const OddGate *door, OddRef ref, const OddSelection *selection,
                        const OddQuarter *quarter)
{
    const OddSolid *solid =
        ref.list == ODD_LIST_SOLIDS ? (const OddSolid *)odd_ref_find(ref, quarter) : NULL;
    if (!door->is_door || !solid || solid->kind == ODD_SOLID_PROP ||
        odd_selection_has(selection, odd_ref_of(ODD_LIST_GATES, &door->object)))
        return false;
    OddVec behind = odd_vec_step(odd_point_metres(door->at), odd_gate_outward(door), DOOR_GAP);
    return odd_footprint_distance(&solid->footprint, behind) == 0;
}

/* Before anything has moved. They do not count towards the middle of the selection. */
static void add_doors(GArray *pieces, OddTownDraft *draft)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    ODD_EACH (OddGate, gate, quarter->gates) {
        bool goes = false;
        ODD_EACH (const OddRef, ref, draft->selection->refs)
            goes = goes || odd_door_goes_with(gate, *ref, draft->selection, quarter);
        if (goes)
            g_array_append_vals(pieces, &(Piece){ODD_LIST_GATES, &gate->object}, 1);
    }
}

static OddExtent extent_of(const GArray *pieces)
{
    OddExtent extent = ODD_NO_EXTENT;
    ODD_EACH (const Piece, piece, pieces)
        extent = odd_extent_with(extent, piece->list, piece->object);
    return extent;
}

OddPoint odd_selection_centre(const OddSelection *selection, const OddQuarter *quarter)
{
    g_autoptr(GArray) pieces = list_pieces(selection, quarter);
    return odd_extent_centre(pieces->len ? extent_of(pieces) : (OddExtent){.max = quarter->size});
}

/* What is outside already may stay there or come nearer, but goes no further. */
static OddCm limit_step(OddCm step, OddCm low, OddCm high, OddCm size)
{
    return CLAMP(step, MIN(0, -low), MAX(0, size - high));
}

static OddExtent with_room_for_door(OddExtent extent, const OddGate *door)
{
    OddCm room = door->width / 2 + DOOR_ROOM;
    return (OddExtent){
        {MIN(extent.min.x, door->at.x - room), MIN(extent.min.y, door->at.y - room)},
        {MAX(extent.max.x, door->at.x + room), MAX(extent.max.y, door->at.y + room)}};
}

static bool slide_gate(OddTownDraft *draft, const OddQuarter *quarter, OddGate place, OddPoint by,
                       GError **error)
{
    bool runs_east = place.side == ODD_NORTH || place.side == ODD_SOUTH;
    OddCm margin = place.width / 2 + CORNER_ROOM;
    place.offset +=
        limit_step(runs_east ? by.x : by.y, place.offset - margin, place.offset + margin,
                   runs_east ? quarter->size.x : quarter->size.y);
    return odd_command_place_gate(draft, &place, error);
}

/* It first brings the nodes of the doors that have moved without them. */
bool odd_edit_settle(OddTownDraft *draft, const OddQuarter *before, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    g_autoptr(OddSelection) moved = odd_selection_edges_as_nodes(draft->selection);
    bool only_gates = odd_selection_count(moved, ODD_LIST_GATES) == moved->refs->len;
    ODD_EACH (OddGate, door, quarter->gates) {
        const OddGate *old =
            (const OddGate *)odd_ref_find(odd_ref_of(ODD_LIST_GATES, &door->object), before);
        if (door->is_door && !odd_gate_same_place(old, door) &&
            !odd_selection_has(moved, odd_node_ref(door->node)))
            odd_edit_bring_node(draft, quarter, door, odd_gate_frame(before, old));
    }
    if (!odd_edit_require_room(quarter, 0, error))
        return false;
    if (!only_gates && draft->defers_refit) {
        draft->unfitted = odd_quarter_ref(before);
        return true;
    }
    if (!only_gates)
        return odd_edit_refit(draft, before, error);
    ODD_EACH (const OddRef, ref, moved->refs)
        if (odd_ref_is_door(*ref, before) &&
            !odd_edit_open_way(draft, quarter, before, ref->id, error))
            return false;
    return true;
}

bool odd_command_finish_refit(OddTownDraft *draft, GError **error)
{
    g_autoptr(OddQuarter) before = g_steal_pointer(&draft->unfitted);
    return odd_edit_refit(draft, before, error);
}

bool odd_command_move(OddTownDraft *draft, OddPoint by, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    const GArray *refs = draft->selection->refs;
    if (refs->len == 1 && g_array_index(refs, OddRef, 0).list == ODD_LIST_GATES) {
        const OddGate *gate = (OddGate *)odd_ref_find(g_array_index(refs, OddRef, 0), before);
        if (gate && !gate->is_door)
            return slide_gate(draft, before, *gate, by, error);
    }
    g_autoptr(GArray) pieces = list_pieces(draft->selection, odd_town_draft_quarter(draft));
    if (pieces->len == 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("Gates slide one at a time."));
    OddExtent extent = extent_of(pieces);
    ODD_EACH (const Piece, piece, pieces)
        if (piece->list == ODD_LIST_GATES)
            extent = with_room_for_door(extent, (const OddGate *)piece->object);
    add_doors(pieces, draft);
    by.x = limit_step(by.x, extent.min.x, extent.max.x, before->size.x);
    by.y = limit_step(by.y, extent.min.y, extent.max.y, before->size.y);
    ODD_EACH (const Piece, piece, pieces) {
        odd_object_shift(piece->list, piece->object, by);
        piece->object->pinned |= by.x || by.y;
    }
    odd_edit_label(draft, ODD_VERB_MOVE);
    return odd_edit_settle(draft, before, error);
}

/* False for an object that faces no way. */
static bool turn_front(const Piece *piece, OddCentidegrees by)
{
    OddFootprint *footprint = (OddFootprint *)odd_object_footprint(piece->list, piece->object);
    if (!footprint && piece->list != ODD_LIST_GATES)
        return false;
    OddCentidegrees *azimuth =
        footprint ? &footprint->azimuth : &((OddGate *)piece->object)->azimuth;
    *azimuth = (*azimuth % FULL_TURN + FULL_TURN + by) % FULL_TURN;
    return true;
}

static OddPoint turn_point(OddPoint point, const void *data)
{
    const OddBox *frame = data;
    return odd_point_cm(odd_box_to_map(frame, odd_vec_sub(odd_point_metres(point), frame->centre)));
}

static bool turn_piece(const OddQuarter *quarter, const Piece *piece, OddPoint centre,
                       OddCentidegrees by, GError **error)
{
    OddExtent was = odd_extent_with(ODD_NO_EXTENT, piece->list, piece->object);
    bool moves = !odd_point_equal(was.min, centre) || !odd_point_equal(was.max, centre);
    OddBox frame = odd_box(odd_point_metres(centre), odd_vec(0, 0), by / 100.0);
    odd_object_map_points(piece->list, piece->object, turn_point, &frame);
    OddExtent is = odd_extent_with(ODD_NO_EXTENT, piece->list, piece->object);
    if (moves && !(odd_edit_require_inside(quarter, is.min, NULL) &&
                   odd_edit_require_inside(quarter, is.max, NULL)))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("Turning would take object %d outside the quarter."), piece->object->id);
    if (turn_front(piece, by) || moves)
        piece->object->pinned = true;
    return odd_object_check_fields(piece->list, piece->object, error);
}

bool odd_command_turn(OddTownDraft *draft, OddCentidegrees by, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    g_autoptr(GArray) pieces = list_pieces(draft->selection, odd_town_draft_quarter(draft));
    if (pieces->len == 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("A gate cannot be turned."));
    by = (by % FULL_TURN + FULL_TURN) % FULL_TURN;
    odd_edit_label(draft, ODD_VERB_TURN);
    if (by == 0)
        return true;

    OddPoint centre = odd_extent_centre(extent_of(pieces));
    add_doors(pieces, draft);
    ODD_EACH (const Piece, piece, pieces)
        if (!turn_piece(before, piece, centre, by, error))
            return false;
    return odd_edit_settle(draft, before, error);
}

bool odd_command_flip(OddTownDraft *draft, bool is_vertical, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    g_autoptr(GArray) pieces = list_pieces(draft->selection, odd_town_draft_quarter(draft));
    if (pieces->len == 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("A gate cannot be turned."));
    OddBounds all = ODD_NO_BOUNDS;
    ODD_EACH (const Piece, piece, pieces) {
        OddBounds bounds = odd_object_bounds(
            before, piece->list, odd_quarter_find(before, piece->list, piece->object->id));
        all = odd_bounds_with(odd_bounds_with(all, bounds.min), bounds.max);
    }
    add_doors(pieces, draft);
    OddReflection flip = {is_vertical ? ODD_QUARTER_TOP_BOTTOM : ODD_QUARTER_LEFT_RIGHT,
                          odd_point_cm(odd_vec_add(all.min, all.max))};
    ODD_EACH (const Piece, piece, pieces) {
        odd_reflect_object(flip, piece->list, piece->object);
        piece->object->pinned = true;
        if (!odd_object_check_fields(piece->list, piece->object, error))
            return false;
    }
    draft->label = _("Flip");
    return odd_edit_settle(draft, before, error);
}
