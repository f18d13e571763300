#include "editor/town/tools/grips.h"

#include "editor/document/town/commands.h"
#include "editor/document/town/doors.h"
#include "editor/document/town/quarter-commands.h"
#include "editor/town/tools/point-grips.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"

#include <string.h>

#define LEAN_PIXELS 10.0 /* how near a door must come to a wall to stand against it */

#define GATE_MAGNET_PIXELS 6.0

enum {
    THINNEST = 20, /* centimetres, like the next two */
    NARROWEST_WAY = 100,
    SMALLEST_QUARTER = 1000,
    COARSE_TURN = 1500, /* centidegrees, like the next */
    FINE_TURN = 100,
};

OddVec odd_grip_travel(const OddGripTool *tool)
{
    return odd_vec_sub(tool->gesture.at, tool->gesture.start);
}

/* A copy that borrows its extras, rings and bends. */
static OddAnyObject held_object(const OddGripTool *tool, OddTownDraft *draft)
{
    OddAnyObject copy = {0};
    memcpy(&copy, odd_ref_find(tool->held, odd_town_draft_quarter(draft)),
           odd_object_size(tool->held.list));
    return copy;
}

static OddBox held_plan(const OddGripTool *tool, const OddQuarter *quarter)
{
    OddBox plan;
    odd_object_plan(quarter, tool->held.list, odd_ref_find(tool->held, quarter), &plan);
    return plan;
}

/* An offset that, when snapping, lands `anchor` on the grid. */
static OddVec rounded_travel(const OddGripTool *tool, OddVec anchor, OddVec by)
{
    if (!odd_tool_snaps(&tool->base))
        anchor = odd_vec(0, 0);
    return odd_vec_sub(odd_point_metres(odd_tool_round(&tool->base, odd_vec_add(anchor, by))),
                       anchor);
}

/* It goes round to whichever side the pointer is nearest. */
static bool slide_gate(const OddGripTool *tool, OddTownDraft *draft, GError **error)
{
    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddGate gate = held_object(tool, draft).gate;
    OddVec size = odd_point_metres(quarter->size), middle = odd_gate_middle(quarter, &gate);
    OddVec at = odd_vec_add(middle, odd_grip_travel(tool));
    const double inside[] = {at.y, size.x - at.x, size.y - at.y, at.x};
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++)
        if (inside[side] < inside[gate.side])
            gate.side = side;

    OddPoint to =
        odd_point_cm(odd_vec_add(middle, rounded_travel(tool, middle, odd_grip_travel(tool))));
    bool level = gate.side == ODD_NORTH || gate.side == ODD_SOUTH;
    OddCm length = level ? quarter->size.x : quarter->size.y, half = (gate.width + 1) / 2;
    gate.offset = CLAMP(level ? to.x : to.y, half, length - half);
    /* Gates in the middles of their sides suit every symmetry. */
    if (tool->base.settings->snaps_to_points && !tool->gesture.control &&
        odd_metres(ABS(gate.offset - length / 2)) <= GATE_MAGNET_PIXELS * tool->gesture.pixel)
        gate.offset = length / 2;
    return odd_command_place_gate(draft, &gate, error);
}

/* It goes against a building or a wall that is near, unless it snaps to the grid. */
static bool lean_door(const OddGripTool *tool, const OddQuarter *quarter, OddGate *door)
{
    OddVec near = odd_vec_add(odd_point_metres(door->at), odd_grip_travel(tool));
    return !odd_tool_snaps(&tool->base) && !tool->gesture.shift &&
           odd_door_lean(quarter, door, near, LEAN_PIXELS * tool->gesture.pixel);
}

/* The point that snaps: the corner of what stands square, the end of a line, else the middle. */
static OddVec anchor_of(const OddGripTool *tool, const OddQuarter *quarter)
{
    OddBox plan = held_plan(tool, quarter);
    OddList list = tool->held.list;
    if (list == ODD_LIST_STREETS)
        return odd_street_point((const OddStreet *)odd_ref_find(tool->held, quarter), 0);
    if (list == ODD_LIST_EDGES)
        return odd_box_to_map(&plan, odd_vec(-plan.half.x, 0));
    bool square = fabs(plan.axis.x * plan.axis.y) < 1e-9;
    bool large = 2 * MIN(plan.half.x, plan.half.y) >= odd_metres(tool->settings->step);
    return square && large ? odd_box_bounds(&plan).min : plan.centre;
}

static bool move(const OddGripTool *tool, OddTownDraft *draft, GError **error)
{
    if (tool->held.list == ODD_LIST_GATES && draft->selection->refs->len == 1) {
        OddGate gate = held_object(tool, draft).gate;
        if (!gate.is_door)
            return slide_gate(tool, draft, error);
        if (lean_door(tool, odd_town_draft_quarter(draft), &gate))
            return odd_command_place_gate(draft, &gate, error);
    }
    OddVec by;
    if (!odd_grip_snap_body(tool, &by).kind)
        by = rounded_travel(tool, anchor_of(tool, odd_tool_quarter(&tool->base)),
                            odd_grip_travel(tool));
    if (tool->gesture.shift)
        by = fabs(by.x) > fabs(by.y) ? odd_vec(by.x, 0) : odd_vec(0, by.y);
    return odd_command_move(draft, odd_point_cm(by), error);
}

/* How far the handle has come, along the plan's own axes. */
static OddVec pull(const OddGripTool *tool, const OddBox *plan)
{
    OddSnap snap = odd_grip_snap(tool);
    OddVec by = snap.kind > ODD_SNAP_GRID
                    ? odd_vec_sub(snap.at, tool->grip.at)
                    : rounded_travel(tool, tool->grip.at, odd_grip_travel(tool));
    return odd_box_to_local(plan, odd_vec_add(plan->centre, by));
}

/* The opposite side stays where it is. */
static bool resize(const OddGripTool *tool, OddTownDraft *draft, GError **error)
{
    OddAnyObject shape = held_object(tool, draft);
    OddFootprint *footprint = (OddFootprint *)odd_object_footprint(tool->held.list, &shape.object);
    OddPoint *at = &footprint->at, *size = &footprint->size;
    OddBox plan = held_plan(tool, odd_town_draft_quarter(draft));
    OddVec side = tool->grip.side, by = pull(tool, &plan);
    OddPoint growth = {MAX(odd_cm(side.x * by.x), MIN(0, THINNEST - size->x)),
                       MAX(odd_cm(side.y * by.y), MIN(0, THINNEST - size->y))};
    *size = (OddPoint){size->x + growth.x, size->y + growth.y};
    *at = odd_point_cm(odd_box_to_map(
        &plan, odd_vec(side.x * odd_metres(growth.x) / 2, side.y * odd_metres(growth.y) / 2)));
    return odd_command_reshape(draft, &shape.object, error);
}

static OddCentidegrees angle_of(const OddGripTool *tool, const OddSelection *selection,
                                const OddQuarter *quarter)
{
    OddVec centre = odd_point_metres(odd_selection_centre(selection, quarter));
    double from = odd_azimuth(odd_vec_sub(tool->gesture.start, centre));
    double to = odd_azimuth(odd_vec_sub(tool->gesture.at, centre));
    int step = tool->gesture.shift || odd_tool_snaps(&tool->base) ? COARSE_TURN : FINE_TURN;
    /* One object comes to a round azimuth, and several turn by a round angle. */
    if (selection->refs->len == 1) {
        OddCentidegrees present = (OddCentidegrees)lround(100 * odd_azimuth(tool->grip.outward));
        return (OddCentidegrees)lround(100 * to / step) * step - present;
    }
    return (OddCentidegrees)lround(100 * remainder(to - from, 360) / step) * step;
}

static bool turn(const OddGripTool *tool, OddTownDraft *draft, GError **error)
{
    return odd_command_turn(draft, angle_of(tool, draft->selection, odd_town_draft_quarter(draft)),
                            error);
}

/* Both sides move, so that a street's middle line and a gate's middle stay. */
static OddCm widened(const OddGripTool *tool, OddTownDraft *draft, OddCm width)
{
    OddBox plan = held_plan(tool, odd_town_draft_quarter(draft));
    return MAX(width + 2 * odd_cm(odd_vec_dot(pull(tool, &plan), tool->grip.side)), NARROWEST_WAY);
}

static bool widen_street(const OddGripTool *tool, OddTownDraft *draft, GError **error)
{
    OddStreet street = held_object(tool, draft).street;
    street.width = widened(tool, draft, street.width);
    return odd_command_reshape(draft, &street.object, error);
}

static bool widen_gate(const OddGripTool *tool, OddTownDraft *draft, GError **error)
{
    OddGate gate = held_object(tool, draft).gate;
    gate.width = widened(tool, draft, gate.width);
    return odd_command_place_gate(draft, &gate, error);
}

static OddBounds dragged_rim(const OddGripTool *tool, const OddQuarter *quarter)
{
    OddVec size = odd_point_metres(quarter->size), side = tool->grip.side;
    OddVec corner = {side.x > 0 ? size.x : 0, side.y > 0 ? size.y : 0};
    OddVec by = rounded_travel(tool, corner, odd_grip_travel(tool));
    double least = odd_metres(SMALLEST_QUARTER);
    return (OddBounds){
        {side.x < 0 ? MIN(by.x, size.x - least) : 0, side.y < 0 ? MIN(by.y, size.y - least) : 0},
        {side.x > 0 ? MAX(size.x + by.x, least) : size.x,
         side.y > 0 ? MAX(size.y + by.y, least) : size.y},
    };
}

static bool move_rim(const OddGripTool *tool, OddTownDraft *draft, GError **error)
{
    OddBounds rim = dragged_rim(tool, odd_town_draft_quarter(draft));
    return odd_command_resize_quarter(draft, odd_point_cm(rim.min), odd_point_cm(rim.max), error);
}

bool odd_grip_command(const OddQuarterTool *base, OddTownDraft *draft, GError **error)
{
    const OddGripTool *tool = (const OddGripTool *)base;
    static OddGripCommand *const commands[ODD_N_GRIPS] = {
        [ODD_GRIP_BODY] = move,
        [ODD_GRIP_SIZE] = resize,
        [ODD_GRIP_TURN] = turn,
        [ODD_GRIP_POINT] = odd_grip_point,
        [ODD_GRIP_NEW_POINT] = odd_grip_point,
        [ODD_GRIP_SIDE] = odd_grip_side,
        [ODD_GRIP_STREET_SIDE] = widen_street,
        [ODD_GRIP_GATE_END] = widen_gate,
        [ODD_GRIP_RIM] = move_rim,
    };
    /* An undo in the middle of the drag may have taken it away. */
    if (tool->held.id && !odd_ref_find(tool->held, odd_town_draft_quarter(draft)))
        return true;
    draft->holds_junctions = tool->settings->holds_junctions && !tool->gesture.alt;
    return commands[tool->grip.kind](tool, draft, error);
}

void odd_paint_grip(const OddGripTool *tool, cairo_t *cr)
{
    const OddQuarter *quarter = odd_town_document_quarter(tool->document);
    OddVec at = tool->gesture.at;
    if (tool->grip.kind == ODD_GRIP_RIM) {
        OddBounds rim = dragged_rim(tool, quarter);
        OddVec size = odd_bounds_size(rim);
        cairo_rectangle(cr, rim.min.x, rim.min.y, size.x, size.y);
        odd_stroke_rimmed(cr, tool->gesture.pixel, ODD_SELECTION_COLOUR, 1);
        odd_paint_tag(cr, at, _("%g × %g m"), size.x, size.y);
        return;
    }
    if (!odd_ref_find(tool->held, quarter) || odd_paint_point_grip(tool, cr))
        return;
    OddBox plan = held_plan(tool, quarter);
    if (tool->grip.kind == ODD_GRIP_TURN)
        odd_paint_tag(cr, at, _("%.0f°"), fmod(round(odd_azimuth(plan.axis)) + 270, 360));
    else if (tool->grip.kind == ODD_GRIP_GATE_END)
        odd_paint_tag(cr, at, _("%.1f m"), 2 * plan.half.x);
    else if (tool->held.list == ODD_LIST_STREETS)
        odd_paint_tag(cr, at, _("%.1f × %.1f m"),
                      odd_street_length((const OddStreet *)odd_ref_find(tool->held, quarter)),
                      2 * plan.half.y);
    else
        odd_paint_tag(cr, at, _("%.1f × %.1f m"), 2 * plan.half.x, 2 * plan.half.y);
}
