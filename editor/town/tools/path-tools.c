/* Adds the nodes and edges of the path-graph. */
#include "editor/town/tools/tool.h"

#include "editor/document/town/commands.h"
#include "editor/document/town/path-commands.h"
#include "shared/base/i18n.h"
#include "shared/draw/quarter-painter.h"

#define NODES ODD_LIST_BIT(ODD_LIST_NODES)

/* Adds a node, which becomes the draft's whole selection. */
static bool add_node(const OddToolContext *context, OddDraft *draft, OddVec at, GError **error)
{
    OddNode node = {.at = odd_tool_round(context, at)};
    return odd_command_add(draft, ODD_LIST_NODES, &node.object, error);
}

static bool release_node(OddToolContext *context, GError **error)
{
    g_autoptr(OddDraft) draft = odd_town_document_draft(context->document);
    if (!add_node(context, draft, context->gesture.at, error))
        return false;
    odd_document_commit(context->document, g_steal_pointer(&draft));
    return true;
}

static void paint_node(const OddToolContext *context, cairo_t *cr)
{
    const OddGesture *gesture = &context->gesture;
    if (!gesture->inside)
        return;
    cairo_arc(cr, gesture->at.x, gesture->at.y, (ODD_NODE_PIXELS + 1) * gesture->pixel, 0,
              2 * G_PI);
    odd_stroke_rimmed(cr, gesture->pixel, ODD_SELECTION_COLOUR, 0.6);
}

static void press_edge(OddToolContext *context)
{
    context->holding = odd_tool_pick(context, NODES, &context->held);
}

/* The id of the node at one end of a new edge: `found`, or else one added there. 0 on failure. */
static OddId end_node(const OddToolContext *context, OddDraft *draft, const OddRef *found,
                      OddVec at, GError **error)
{
    if (found)
        return found->id;
    return add_node(context, draft, at, error) ? g_array_index(draft->selection->refs, OddRef, 0).id
                                               : 0;
}

static bool release_edge(OddToolContext *context, GError **error)
{
    const OddGesture *gesture = &context->gesture;
    if (!gesture->dragged)
        return true;
    g_autoptr(OddDraft) draft = odd_town_document_draft(context->document);
    OddRef target;
    bool on_node = odd_tool_pick(context, NODES, &target);
    OddId a =
        end_node(context, draft, context->holding ? &context->held : NULL, gesture->start, error);
    OddId b = a ? end_node(context, draft, on_node ? &target : NULL, gesture->at, error) : 0;
    if (!b || !odd_command_join(draft, a, b, error))
        return false;
    odd_document_commit(context->document, g_steal_pointer(&draft));
    return true;
}

static OddVec node_place(const OddQuarter *quarter, const OddRef *ref, OddVec otherwise)
{
    const OddNode *node = ref ? (const OddNode *)odd_ref_find(*ref, quarter) : NULL;
    return node ? odd_point_metres(node->at) : otherwise;
}

static void paint_edge(const OddToolContext *context, cairo_t *cr)
{
    const OddGesture *gesture = &context->gesture;
    const OddQuarter *quarter = odd_town_document_quarter(context->document);
    OddRef target;
    bool on_node = gesture->inside && odd_tool_pick(context, NODES, &target);
    if (gesture->dragged) {
        OddVec from = node_place(quarter, context->holding ? &context->held : NULL, gesture->start);
        OddVec to = node_place(quarter, on_node ? &target : NULL, gesture->at);
        cairo_move_to(cr, from.x, from.y);
        cairo_line_to(cr, to.x, to.y);
        odd_stroke_rimmed(cr, gesture->pixel, ODD_SELECTION_COLOUR, 1);
    }
    if (on_node)
        odd_highlight(cr, quarter, target, gesture->pixel, ODD_SELECTION_COLOUR, 1);
    else
        paint_node(context, cr);
}

const OddTool odd_node_tool = {
    .name = "node",
    .hint = N_("Click to add a node to the path-graph."),
    .cursor = "crosshair",
    .needs_paths = true,
    .release = release_node,
    .paint = paint_node,
};

const OddTool odd_edge_tool = {
    .name = "edge",
    .hint = N_("Drag from node to node to join them. An end on open ground gets a new node."),
    .cursor = "crosshair",
    .needs_paths = true,
    .press = press_edge,
    .release = release_edge,
    .paint = paint_edge,
};
