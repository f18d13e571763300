#include "editor/town/tools/grips.h"

#include "editor/document/town/commands.h"
#include "editor/document/town/doors.h"
#include "editor/document/town/quarter-commands.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"

#include <string.h>

enum {
    THINNEST = 20, /* centimetres, like the next two */
    NARROWEST_WAY = 100,
    SMALLEST_QUARTER = 1000,
    COARSE_TURN = 1500, /* centidegrees, like the next */
    FINE_TURN = 100,
};

static OddVec travel(const OddQuarterTool *context)
{
    return odd_vec_sub(context->gesture.at, context->gesture.start);
}

/* A copy that borrows its extras, rings and bends. */
static OddAnyObject held_object(const OddQuarterTool *context, OddTownDraft *draft)
{
    OddAnyObject copy = {0};
    memcpy(&copy, odd_ref_find(context->held, odd_town_draft_quarter(draft)),
           odd_object_size(context->held.list));
    return copy;
}

static OddBox held_plan(const OddQuarterTool *context, const OddQuarter *quarter)
{
    OddBox plan;
    odd_object_plan(quarter, context->held.list, odd_ref_find(context->held, quarter), &plan);
    return plan;
}

/* An offset that, when snapping, lands `anchor` on the grid. */
static OddVec rounded_travel(const OddQuarterTool *context, OddVec anchor, OddVec by)
{
    if (!odd_tool_snaps(context))
        anchor = odd_vec(0, 0);
    return odd_vec_sub(odd_point_metres(odd_tool_round(context, odd_vec_add(anchor, by))), anchor);
}

/* It goes round to whichever side the pointer is nearest. */
static bool slide_gate(const OddQuarterTool *context, OddTownDraft *draft, GError **error)
{
    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddGate gate = held_object(context, draft).gate;
    OddVec size = odd_point_metres(quarter->size), middle = odd_gate_middle(quarter, &gate);
    OddVec at = odd_vec_add(middle, travel(context));
    const double inside[] = {at.y, size.x - at.x, size.y - at.y, at.x};
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++)
        if (inside[side] < inside[gate.side])
            gate.side = side;

    OddPoint to =
        odd_point_cm(odd_vec_add(middle, rounded_travel(context, middle, travel(context))));
    bool level = gate.side == ODD_NORTH || gate.side == ODD_SOUTH;
    OddCm length = level ? quarter->size.x : quarter->size.y, half = (gate.width + 1) / 2;
    gate.offset = CLAMP(level ? to.x : to.y, half, length - half);
    return odd_command_place_gate(draft, &gate, error);
}

/* It goes against a building or a wall that is near, unless it snaps to the grid. */
static bool lean_door(const OddQuarterTool *context, const OddQuarter *quarter, OddGate *door)
{
    OddVec near = odd_vec_add(odd_point_metres(door->at), travel(context));
    return !odd_tool_snaps(context) && !context->gesture.shift &&
           odd_door_lean(quarter, door, near, ODD_MAGNET_PIXELS * context->gesture.pixel);
}

/* The point that snaps: the corner of what stands square, the end of a line, else the middle. */
static OddVec anchor_of(const OddQuarterTool *context, const OddQuarter *quarter)
{
    OddBox plan = held_plan(context, quarter);
    OddList list = context->held.list;
    if (list == ODD_LIST_STREETS)
        return odd_street_point((const OddStreet *)odd_ref_find(context->held, quarter), 0);
    if (list == ODD_LIST_EDGES)
        return odd_box_to_map(&plan, odd_vec(-plan.half.x, 0));
    bool square = fabs(plan.axis.x * plan.axis.y) < 1e-9;
    bool large = 2 * MIN(plan.half.x, plan.half.y) >= odd_metres(context->settings->step);
    return square && large ? odd_box_bounds(&plan).min : plan.centre;
}

static bool move(const OddQuarterTool *context, OddTownDraft *draft, GError **error)
{
    if (context->held.list == ODD_LIST_GATES && draft->selection->refs->len == 1) {
        OddGate gate = held_object(context, draft).gate;
        if (!gate.is_door)
            return slide_gate(context, draft, error);
        if (lean_door(context, odd_town_draft_quarter(draft), &gate))
            return odd_command_place_gate(draft, &gate, error);
    }
    OddVec by =
        rounded_travel(context, anchor_of(context, odd_town_draft_quarter(draft)), travel(context));
    return odd_command_move(draft, odd_point_cm(odd_tool_square(context, odd_vec(0, 0), by)),
                            error);
}

/* How far the handle has come, along the plan's own axes. */
static OddVec pull(const OddQuarterTool *context, const OddBox *plan)
{
    OddVec by = rounded_travel(context, context->grip.at, travel(context));
    return odd_box_to_local(plan, odd_vec_add(plan->centre, by));
}

/* The opposite side stays where it is. */
static bool resize(const OddQuarterTool *context, OddTownDraft *draft, GError **error)
{
    OddAnyObject shape = held_object(context, draft);
    OddFootprint *footprint =
        (OddFootprint *)odd_object_footprint(context->held.list, &shape.object);
    OddPoint *at = &footprint->at, *size = &footprint->size;
    OddBox plan = held_plan(context, odd_town_draft_quarter(draft));
    OddVec side = context->grip.side, by = pull(context, &plan);
    OddPoint growth = {MAX(odd_cm(side.x * by.x), MIN(0, THINNEST - size->x)),
                       MAX(odd_cm(side.y * by.y), MIN(0, THINNEST - size->y))};
    *size = (OddPoint){size->x + growth.x, size->y + growth.y};
    *at = odd_point_cm(odd_box_to_map(
        &plan, odd_vec(side.x * odd_metres(growth.x) / 2, side.y * odd_metres(growth.y) / 2)));
    return odd_command_reshape(draft, &shape.object, error);
}

static OddCentidegrees angle_of(const OddQuarterTool *context, const OddSelection *selection,
                                const OddQuarter *quarter)
{
    OddVec centre = odd_point_metres(odd_selection_centre(selection, quarter));
    double from = odd_azimuth(odd_vec_sub(context->gesture.start, centre));
    double to = odd_azimuth(odd_vec_sub(context->gesture.at, centre));
    int step = context->gesture.shift || odd_tool_snaps(context) ? COARSE_TURN : FINE_TURN;
    /* One object comes to a round azimuth, and several turn by a round angle. */
    if (selection->refs->len == 1) {
        OddCentidegrees present = (OddCentidegrees)lround(100 * odd_azimuth(context->grip.outward));
        return (OddCentidegrees)lround(100 * to / step) * step - present;
    }
    return (OddCentidegrees)lround(100 * remainder(to - from, 360) / step) * step;
}

static bool turn(const OddQuarterTool *context, OddTownDraft *draft, GError **error)
{
    return odd_command_turn(
        draft, angle_of(context, draft->selection, odd_town_draft_quarter(draft)), error);
}

static bool move_street_point(const OddQuarterTool *context, OddTownDraft *draft, GError **error)
{
    OddStreet street = held_object(context, draft).street;
    guint last = odd_street_count_points(&street) - 1, index = MIN(context->grip.point, last);
    OddVec to = odd_tool_square(context, odd_street_point(&street, index ? index - 1 : 1),
                                odd_vec_add(context->grip.at, travel(context)));
    g_autoptr(GArray) bends = street.via ? g_array_copy(street.via) : NULL;
    street.via = bends;
    OddPoint *point = index == 0      ? &street.from
                      : index == last ? &street.to
                                      : &g_array_index(bends, OddPoint, index - 1);
    *point = odd_tool_street_end(context, odd_town_draft_quarter(draft), to, street.id);
    return odd_command_reshape(draft, &street.object, error);
}

/* Both sides move, so that a street's middle line and a gate's middle stay. */
static OddCm widened(const OddQuarterTool *context, OddTownDraft *draft, OddCm width)
{
    OddBox plan = held_plan(context, odd_town_draft_quarter(draft));
    return MAX(width + 2 * odd_cm(odd_vec_dot(pull(context, &plan), context->grip.side)),
               NARROWEST_WAY);
}

static bool widen_street(const OddQuarterTool *context, OddTownDraft *draft, GError **error)
{
    OddStreet street = held_object(context, draft).street;
    street.width = widened(context, draft, street.width);
    return odd_command_reshape(draft, &street.object, error);
}

static bool widen_gate(const OddQuarterTool *context, OddTownDraft *draft, GError **error)
{
    OddGate gate = held_object(context, draft).gate;
    gate.width = widened(context, draft, gate.width);
    return odd_command_place_gate(draft, &gate, error);
}

static OddBounds dragged_rim(const OddQuarterTool *context, const OddQuarter *quarter)
{
    OddVec size = odd_point_metres(quarter->size), side = context->grip.side;
    OddVec corner = {side.x > 0 ? size.x : 0, side.y > 0 ? size.y : 0};
    OddVec by = rounded_travel(context, corner, travel(context));
    double least = odd_metres(SMALLEST_QUARTER);
    return (OddBounds){
        {side.x < 0 ? MIN(by.x, size.x - least) : 0, side.y < 0 ? MIN(by.y, size.y - least) : 0},
        {side.x > 0 ? MAX(size.x + by.x, least) : size.x,
         side.y > 0 ? MAX(size.y + by.y, least) : size.y},
    };
}

static bool move_rim(const OddQuarterTool *context, OddTownDraft *draft, GError **error)
{
    OddBounds rim = dragged_rim(context, odd_town_draft_quarter(draft));
    return odd_command_resize_quarter(draft, odd_point_cm(rim.min), odd_point_cm(rim.max), error);
}

bool odd_grip_command(const OddQuarterTool *context, OddTownDraft *draft, GError **error)
{
    static OddToolCommand *const commands[ODD_N_GRIPS] = {
        [ODD_GRIP_BODY] = move,
        [ODD_GRIP_SIZE] = resize,
        [ODD_GRIP_TURN] = turn,
        [ODD_GRIP_STREET_POINT] = move_street_point,
        [ODD_GRIP_STREET_SIDE] = widen_street,
        [ODD_GRIP_GATE_END] = widen_gate,
        [ODD_GRIP_RIM] = move_rim,
    };
    /* An undo in the middle of the drag may have taken it away. */
    if (context->held.id && !odd_ref_find(context->held, odd_town_draft_quarter(draft)))
        return true;
    return commands[context->grip.kind](context, draft, error);
}

void odd_paint_grip(const OddQuarterTool *context, cairo_t *cr)
{
    const OddQuarter *quarter = odd_town_document_quarter(context->document);
    OddVec at = context->gesture.at;
    if (context->grip.kind == ODD_GRIP_RIM) {
        OddBounds rim = dragged_rim(context, quarter);
        OddVec size = odd_bounds_size(rim);
        cairo_rectangle(cr, rim.min.x, rim.min.y, size.x, size.y);
        odd_stroke_rimmed(cr, context->gesture.pixel, ODD_SELECTION_COLOUR, 1);
        odd_paint_tag(cr, at, _("%g × %g m"), size.x, size.y);
        return;
    }
    if (context->grip.kind == ODD_GRIP_BODY || !odd_ref_find(context->held, quarter))
        return;
    OddBox plan = held_plan(context, quarter);
    if (context->grip.kind == ODD_GRIP_TURN)
        odd_paint_tag(cr, at, _("%.0f°"), fmod(round(odd_azimuth(plan.axis)) + 270, 360));
    else if (context->grip.kind == ODD_GRIP_GATE_END)
        odd_paint_tag(cr, at, _("%.1f m"), 2 * plan.half.x);
    else if (context->held.list == ODD_LIST_STREETS)
        odd_paint_tag(cr, at, _("%.1f × %.1f m"),
                      odd_street_length((const OddStreet *)odd_ref_find(context->held, quarter)),
                      2 * plan.half.y);
    else
        odd_paint_tag(cr, at, _("%.1f × %.1f m"), 2 * plan.half.x, 2 * plan.half.y);
}
