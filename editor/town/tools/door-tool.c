#include "editor/town/tools/door-tool.h"

#include "editor/document/town/door-commands.h"
#include "editor/document/town/doors.h"
#include "editor/document/town/quarter-commands.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"

#define LEAN_PIXELS                                                                                \
    24.0 /* how near a wall the pointer must be for the door to stand against it                   \
          */

enum {
    FULL_TURN = 36000, /* centidegrees, like the next two */
    RIGHT_ANGLE = 9000,
    DRAGGED_TURN = 1500,
};

/* NULL unless it is in the quarter on show. */
static const OddGate *far_door(const OddDoorTool *tool)
{
    if (!tool->far.gate || tool->far.quarter != odd_document_selection(tool->document)->quarter)
        return NULL;
    const OddGate *gate = odd_town_find_gate(odd_town_document_town(tool->document), tool->far);
    return gate && gate->is_door ? gate : NULL;
}

static OddCentidegrees azimuth_of(OddVec way, OddCentidegrees step)
{
    return (OddCentidegrees)lround(100 * odd_azimuth(way) / step) * step % FULL_TURN;
}

/* One that stands free leads the way of the drag, or else away from the quarter's middle. */
static OddGate door_under(const OddDoorTool *tool)
{
    const OddGesture *gesture = &tool->gesture;
    const OddQuarter *quarter = odd_tool_quarter(&tool->base);
    OddGate door = {.is_door = true, .width = ODD_DOOR_WIDTH, .height = ODD_DOOR_HEIGHT};
    if (far_door(tool))
        door = *far_door(tool);
    OddVec at = gesture->dragged ? gesture->start : gesture->at;
    if (!gesture->shift && odd_door_lean(quarter, &door, at, LEAN_PIXELS * gesture->pixel))
        return door;
    door.at = odd_tool_round(&tool->base, at);
    door.azimuth =
        gesture->dragged
            ? azimuth_of(odd_vec_sub(gesture->at, at), DRAGGED_TURN)
            : azimuth_of(odd_vec_step(at, odd_point_metres(quarter->size), -0.5), RIGHT_ANGLE);
    return door;
}

static bool place(const OddQuarterTool *base, OddTownDraft *draft, GError **error)
{
    const OddDoorTool *tool = (const OddDoorTool *)base;
    OddGate door = door_under(tool);
    if (far_door(tool))
        return odd_command_place_gate(draft, &door, error);
    OddId destination =
        tool->destination == ODD_SAME_QUARTER ? draft->selection->quarter : tool->destination;
    return odd_command_add_door(draft, &door, destination, error);
}

static void abandon(OddTool *self)
{
    ((OddDoorTool *)self)->far = (OddLinkEnd){0};
}

static bool release(OddTool *self, GError **error)
{
    OddDoorTool *tool = (OddDoorTool *)self;
    bool is_far = far_door(tool) != NULL;
    if (tool->gesture.clicks == 2)
        return true;
    if (!odd_tool_commit(&tool->base, place, error))
        return false;
    abandon(self);
    if (is_far)
        return true;
    const OddTownDraft *draft = odd_document_committed(tool->document);
    OddLinkEnd far = odd_town_far_end(draft->town, odd_selected_door(draft));
    /* Going to another quarter abandons whatever a tool has begun, so that comes first. */
    odd_document_select(tool->document,
                        odd_selection_new_of(far.quarter, (OddRef){ODD_LIST_GATES, far.gate}));
    tool->far = far;
    return true;
}

static void paint(OddTool *self, cairo_t *cr)
{
    const OddDoorTool *tool = (OddDoorTool *)self;
    if (!tool->gesture.inside)
        return;
    OddGate door = door_under(tool);
    OddGateFrame frame = odd_gate_frame(odd_tool_quarter(&tool->base), &door);
    odd_save_plain(cr);
    odd_paint_gate(cr, &frame, false, ODD_SELECTION_COLOUR);
    cairo_restore(cr);
    if (far_door(tool))
        odd_paint_tag(cr, tool->gesture.at, "%s",
                      _("Click to place the far door. Return keeps it where it is."));
}

static bool has_begun(const OddTool *self)
{
    return far_door((const OddDoorTool *)self) != NULL;
}

static bool finish(OddTool *self, GError **error)
{
    abandon(self);
    return true;
}

const OddToolType odd_door_tool = {
    .hint = N_("Click by a wall or a building. In the open, drag the way that the door leads."),
    .needs = ODD_LIST_BIT(ODD_LIST_GATES),
    .release = release,
    .paint = paint,
    .has_begun = has_begun,
    .finish = finish,
    .abandon = abandon,
};
