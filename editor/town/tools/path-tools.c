/* Adds, moves, merges and joins the nodes of the path-graph, and splits its edges. */
#include "editor/town/tools/path-tools.h"

#include "editor/document/town/commands.h"
#include "editor/document/town/path-commands.h"
#include "shared/base/i18n.h"
#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/town/path-graph.h"

/* What one end of a gesture is on: a node, an edge, or with an id of 0 open ground. */
typedef struct {
    OddRef ref;
    OddVec at;
} End;

static End find_end(const OddQuarterTool *tool, const OddQuarter *quarter, OddVec at)
{
    End end = {.at = odd_point_metres(odd_tool_round(tool, at))};
    OddBox plan;
    if (odd_pick_at(quarter, ODD_PATH_LISTS, at, tool->gesture.pixel, &end.ref) &&
        odd_object_plan(quarter, end.ref.list, odd_ref_find(end.ref, quarter), &plan))
        end.at = odd_segment_nearest(odd_vec_step(plan.centre, plan.axis, -plan.half.x),
                                     odd_vec_step(plan.centre, plan.axis, plan.half.x), end.at);
    return end;
}

/* The id of the node at a place, which is added or put into an edge if need be. 0 on failure. */
static OddId make_node(const OddQuarterTool *tool, OddTownDraft *draft, OddVec at, GError **error)
{
    End end = find_end(tool, odd_town_draft_quarter(draft), at);
    if (end.ref.list == ODD_LIST_NODES)
        return end.ref.id;
    OddNode node = {.at = odd_point_cm(end.at)};
    bool made = end.ref.id ? odd_command_split(draft, end.ref.id, end.ref.part, node.at, error)
                           : odd_command_add(draft, ODD_LIST_NODES, &node.object, error);
    return made ? g_array_index(draft->selection->refs, OddRef, 0).id : 0;
}

static void paint_end(const OddQuarterTool *tool, cairo_t *cr, End end)
{
    double pixel = tool->gesture.pixel;
    if (end.ref.id)
        odd_highlight(cr, odd_town_document_quarter(tool->document), end.ref, pixel,
                      ODD_SELECTION_COLOUR, end.ref.list == ODD_LIST_NODES ? 1 : 0.4);
    if (end.ref.list != ODD_LIST_NODES) {
        odd_path_circle(cr, end.at, (ODD_NODE_PIXELS + 1) * pixel);
        odd_stroke_rimmed(cr, pixel, ODD_SELECTION_COLOUR, 0.8);
    }
}

static bool press_node(OddTool *self, GError **error)
{
    OddGripTool *tool = (OddGripTool *)self;
    tool->grip.kind = ODD_GRIP_NONE;
    if (!odd_tool_pick(&tool->base, ODD_LIST_BIT(ODD_LIST_NODES), &tool->held))
        return true;
    tool->grip.kind = ODD_GRIP_BODY;
    odd_document_select(tool->document,
                        odd_selection_new_of(odd_tool_quarter(&tool->base)->id, tool->held));
    return true;
}

static bool edit_node(const OddQuarterTool *base, OddTownDraft *draft, GError **error)
{
    const OddGripTool *tool = (const OddGripTool *)base;
    if (!tool->grip.kind)
        return make_node(base, draft, tool->gesture.at, error) != 0;
    End end = find_end(base, odd_town_draft_quarter(draft), tool->gesture.at);
    if (end.ref.list == ODD_LIST_NODES && end.ref.id != tool->held.id)
        return odd_command_merge(draft, end.ref.id, tool->held.id, error);
    return odd_grip_command(base, draft, error);
}

static bool drag_node(OddTool *self, GError **error)
{
    odd_tool_preview((OddQuarterTool *)self, edit_node);
    return true;
}

static bool release_node(OddTool *self, GError **error)
{
    const OddGripTool *tool = (OddGripTool *)self;
    bool only_selects = tool->grip.kind && !tool->gesture.dragged;
    return only_selects || odd_tool_commit(&tool->base, edit_node, error);
}

static void paint_node(OddTool *self, cairo_t *cr)
{
    const OddQuarterTool *tool = (OddQuarterTool *)self;
    const OddGesture *gesture = &tool->gesture;
    if (gesture->inside && !gesture->dragged)
        paint_end(tool, cr, find_end(tool, odd_town_document_quarter(tool->document), gesture->at));
}

static bool add_edge(const OddQuarterTool *tool, OddTownDraft *draft, GError **error)
{
    OddId a = make_node(tool, draft, tool->gesture.start, error);
    OddId b = a ? make_node(tool, draft, tool->gesture.at, error) : 0;
    return b && odd_command_join(draft, a, b, error);
}

static bool release_edge(OddTool *self, GError **error)
{
    OddQuarterTool *tool = (OddQuarterTool *)self;
    return !tool->gesture.dragged || odd_tool_commit(tool, add_edge, error);
}

static void paint_edge(OddTool *self, cairo_t *cr)
{
    const OddQuarterTool *tool = (OddQuarterTool *)self;
    const OddGesture *gesture = &tool->gesture;
    const OddQuarter *quarter = odd_town_document_quarter(tool->document);
    End to = find_end(tool, quarter, gesture->at);
    if (gesture->dragged) {
        End from = find_end(tool, quarter, gesture->start);
        g_autoptr(OddObstacles) obstacles = odd_obstacles_new(quarter);
        bool blocked = odd_obstacles_block(obstacles, from.at, to.at, NULL);
        odd_path_segment(cr, from.at, to.at);
        odd_stroke_rimmed(cr, (blocked ? 1.5 : 1) * gesture->pixel,
                          blocked ? ODD_FAULT_COLOUR : ODD_SELECTION_COLOUR, 1);
    }
    if (gesture->inside)
        paint_end(tool, cr, to);
}

const OddToolType odd_node_tool = {
    .hint = N_("Click to add a node or split an edge. Drag a node to move it, or onto another to "
               "merge them."),
    .needs = ODD_PATH_LISTS,
    .press = press_node,
    .drag = drag_node,
    .release = release_node,
    .paint = paint_node,
};

const OddToolType odd_edge_tool = {
    .hint = N_("Drag from node to node to join them. An end anywhere else gets a new node."),
    .needs = ODD_PATH_LISTS,
    .release = release_edge,
    .paint = paint_edge,
};
