/* Moves and turns the selection. */
#include "editor/document/town/commands.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/quarter-commands.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"

enum {
    FULL_TURN = 36000,
    CORNER_ROOM = 100, /* left by a sliding gate for the wall of the next side, in centimetres */
};

/* A centre or an end of a selected object. */
typedef struct {
    OddList list;
    OddObject *object;
    OddPoint *at;
} Place;

static GArray *list_places(const OddSelection *selection, const OddQuarter *quarter)
{
    GArray *places = g_array_new(false, false, sizeof(Place));
    g_autoptr(OddSelection) objects = odd_selection_edges_as_nodes(selection);
    ODD_EACH (const OddRef, ref, objects->refs) {
        OddObject *object = odd_ref_find(*ref, quarter);
        OddPoint *own[2];
        int count = object ? odd_object_places(ref->list, object, own) : 0;
        for (int i = 0; i < count; i++)
            g_array_append_vals(places, &(Place){ref->list, object, own[i]}, 1);
    }
    return places;
}

OddPoint odd_selection_centre(const OddSelection *selection, const OddQuarter *quarter)
{
    g_autoptr(GArray) places = list_places(selection, quarter);
    OddPoint min = places->len ? *g_array_index(places, Place, 0).at : (OddPoint){0, 0};
    OddPoint max = places->len ? min : quarter->size;
    ODD_EACH (const Place, place, places) {
        min = (OddPoint){MIN(min.x, place->at->x), MIN(min.y, place->at->y)};
        max = (OddPoint){MAX(max.x, place->at->x), MAX(max.y, place->at->y)};
    }
    return (OddPoint){(min.x + max.x) / 2, (min.y + max.y) / 2};
}

/* What is outside already may stay there or come nearer, but goes no further. */
static OddCm limit_step(OddCm step, OddCm from, OddCm size)
{
    return CLAMP(step, MIN(0, -from), MAX(0, size - from));
}

static bool slide_gate(OddTownDraft *draft, const OddQuarter *quarter, OddGate place, OddPoint by,
                       GError **error)
{
    bool runs_east = place.side == ODD_NORTH || place.side == ODD_SOUTH;
    OddCm margin = place.width / 2 + CORNER_ROOM;
    OddCm length = runs_east ? quarter->size.x : quarter->size.y;
    OddCm from = place.offset - margin;
    place.offset += limit_step(runs_east ? by.x : by.y, from, length - 2 * margin);
    return odd_command_place_gate(draft, &place, error);
}

bool odd_command_move(OddTownDraft *draft, OddPoint by, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    const GArray *refs = draft->selection->refs;
    if (refs->len == 1 && g_array_index(refs, OddRef, 0).list == ODD_LIST_GATES) {
        const OddGate *gate = (OddGate *)odd_ref_find(g_array_index(refs, OddRef, 0), before);
        if (gate)
            return slide_gate(draft, before, *gate, by, error);
    }
    g_autoptr(GArray) places = list_places(draft->selection, odd_town_draft_quarter(draft));
    if (places->len == 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("Gates slide one at a time."));
    ODD_EACH (const Place, place, places) {
        by.x = limit_step(by.x, place->at->x, before->size.x);
        by.y = limit_step(by.y, place->at->y, before->size.y);
    }
    ODD_EACH (const Place, place, places) {
        *place->at = (OddPoint){place->at->x + by.x, place->at->y + by.y};
        place->object->pinned |= by.x || by.y;
    }
    odd_edit_label(draft, ODD_VERB_MOVE);
    return odd_edit_refit(draft, before, error);
}

/* False for an object that faces no way. */
static bool turn_front(const Place *place, OddCentidegrees by)
{
    if (place->list != ODD_LIST_SOLIDS && place->list != ODD_LIST_AREAS)
        return false;
    OddAnyObject *object = (OddAnyObject *)place->object;
    OddCentidegrees *azimuth =
        place->list == ODD_LIST_SOLIDS ? &object->solid.azimuth : &object->area.azimuth;
    *azimuth = (*azimuth % FULL_TURN + FULL_TURN + by) % FULL_TURN;
    return true;
}

bool odd_command_turn(OddTownDraft *draft, OddCentidegrees by, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    g_autoptr(GArray) places = list_places(draft->selection, odd_town_draft_quarter(draft));
    if (places->len == 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("A gate cannot be turned."));
    by = (by % FULL_TURN + FULL_TURN) % FULL_TURN;
    odd_edit_label(draft, ODD_VERB_TURN);
    if (by == 0)
        return true;

    OddPoint centre = odd_selection_centre(draft->selection, before);
    OddBox frame = odd_box(odd_point_metres(centre), odd_vec(0, 0), by / 100.0);
    ODD_EACH (const Place, place, places) {
        OddVec local = odd_vec_sub(odd_point_metres(*place->at), frame.centre);
        OddPoint turned = odd_point_cm(odd_box_to_map(&frame, local));
        bool moves = !odd_point_equal(turned, *place->at);
        if (moves && !odd_edit_require_inside(before, turned, NULL))
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("Turning would take object %d outside the quarter."),
                            place->object->id);
        *place->at = turned;
        if (turn_front(place, by) || moves)
            place->object->pinned = true;
    }
    ODD_EACH (const Place, place, places)
        if (!odd_object_check_fields(place->list, place->object, error))
            return false;
    return odd_edit_refit(draft, before, error);
}
