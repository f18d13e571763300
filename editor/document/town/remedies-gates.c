/* The remedies for one quarter's gates and doors. */
#include "editor/document/town/remedies.h"

#include "editor/document/town/commands.h"
#include "editor/document/town/doors.h"
#include "editor/document/town/editing.h"
#include "editor/document/town/quarter-commands.h"
#include "generator/quarter/build.h"
#include "generator/quarter/gate-street.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/check.h"
#include "shared/town/shape.h"

static bool move_elsewhere(OddTownDraft *draft, OddGate *gate, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddGate place = *gate;
    if (gate->is_door)
        odd_gate_drop_own_node(quarter, gate);
    if (gate->is_door ? !odd_door_find_place(quarter, &place, odd_point_metres(gate->at))
                      : !odd_quarter_find_gate_place(quarter, &place))
        return odd_fail(error, ODD_ERROR_UNSOUND, _("There would be no room for gate %d."),
                        place.id);
    place.width = gate->width;
    if (!gate->is_door)
        return odd_command_place_gate(draft, &place, error);
    *gate = place;
    gate->pinned = true;
    return true;
}

bool odd_remedy_move_gate(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    return move_elsewhere(draft, &odd_problem_object(draft, problem, 0)->gate, error);
}

/* A door gives way to a gate in the rim, and else one that is not pinned to one that is. */
bool odd_remedy_part_gates(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddGate *first = &odd_problem_object(draft, problem, 0)->gate;
    OddGate *second = &odd_problem_object(draft, problem, 1)->gate;
    bool moves_first =
        first->is_door != second->is_door ? first->is_door : second->pinned && !first->pinned;
    return move_elsewhere(draft, moves_first ? first : second, error);
}

bool odd_remedy_widen_gate(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddGate place = odd_problem_object(draft, problem, 0)->gate;
    place.width = ODD_MIN_GATE_WIDTH;
    return odd_command_place_gate(draft, &place, error);
}

/* Only for a gate that the author has placed, or that has nowhere else to go. It runs straight
 * inward to the shore. */
static bool lay_causeway(OddTownDraft *draft, OddGate gate)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    OddGate elsewhere = gate;
    if (!gate.pinned && odd_quarter_find_gate_place(before, &elsewhere))
        return false;
    g_autoptr(OddPolygon) water = odd_quarter_water(before);
    OddGateFrame frame = odd_gate_frame(before, &gate);
    double across = fabs(odd_vec_dot(odd_point_metres(before->size), frame.outward));
    int length = ODD_GATE_APPROACH;
    while (length < across &&
           odd_polygon_contains(water, odd_vec_step(frame.middle, frame.outward, -length)))
        length++;
    if (length + ODD_GATE_APPROACH >= across)
        return false;
    OddStreet causeway = odd_gate_street(before, &gate, length + ODD_GATE_APPROACH);
    return odd_command_add(draft, ODD_LIST_STREETS, &causeway.object, NULL);
}

/* Any gate is easier to move than water, and a door than any solid but a prop. */
bool odd_remedy_clear_gate(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddGate *gate = &odd_problem_object(draft, problem, 0)->gate;
    OddRef blocker = odd_problem_ref(problem, 1);
    bool is_prop = blocker.list == ODD_LIST_SOLIDS &&
                   odd_problem_object(draft, problem, 1)->solid.kind == ODD_SOLID_PROP;
    if (blocker.list == ODD_LIST_AREAS && !gate->is_door && lay_causeway(draft, *gate))
        return true;
    if (blocker.list == ODD_LIST_AREAS || (gate->is_door && !is_prop))
        return move_elsewhere(draft, gate, error);

    OddGateFrame frame = odd_gate_frame(odd_town_draft_quarter(draft), gate);
    OddConvex way = odd_convex_box(odd_gate_frame_threshold(&frame, ODD_GATE_APPROACH));
    g_autoptr(OddPolygon) ground = odd_polygon_new();
    odd_polygon_add_convex(ground, &way);
    return odd_clear_ground(draft, blocker, ground, error);
}

bool odd_remedy_serve_door(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddGate *door = &odd_problem_object(draft, problem, 0)->gate;
    odd_edit_bring_node(draft, quarter, door, odd_gate_frame(quarter, door));
    return true;
}
