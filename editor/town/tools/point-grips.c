#include "editor/town/tools/point-grips.h"

#include "editor/document/town/point-commands.h"
#include "shared/base/i18n.h"

static OddContour held_contour(const OddGripTool *tool)
{
    const OddQuarter *quarter = odd_tool_quarter(&tool->base);
    return odd_object_contour(quarter, tool->held.list, odd_ref_find(tool->held, quarter));
}

static bool holds_point(const OddGripTool *tool)
{
    return tool->grip.kind == ODD_GRIP_POINT || tool->grip.kind == ODD_GRIP_NEW_POINT;
}

/* An undo in the middle of the drag may have taken it away. */
static bool is_there(const OddGripTool *tool, const OddContour *contour)
{
    return tool->grip.point < odd_contour_count(contour) &&
           (tool->grip.kind == ODD_GRIP_POINT ||
            odd_contour_neighbour(contour, tool->grip.point, 1) >= 0);
}

/* The points before and after the one that is held. */
static void anchor_to_neighbours(const OddGripTool *tool, OddSnapQuery *query)
{
    g_auto(OddContour) contour = held_contour(tool);
    guint index = tool->grip.point;
    if (!is_there(tool, &contour))
        return;
    const int neighbours[] = {
        tool->grip.kind == ODD_GRIP_POINT ? odd_contour_neighbour(&contour, index, -1) : (int)index,
        odd_contour_neighbour(&contour, index, 1)};
    for (int i = 0; i < 2; i++)
        if (neighbours[i] >= 0)
            query->anchors[query->n_anchors++] = *odd_contour_point(&contour, neighbours[i]);
    query->heading = odd_vec_unit(odd_vec_sub(tool->grip.at, query->anchors[0]));
}

static OddSnapQuery query_of(const OddGripTool *tool)
{
    bool is_street = tool->held.list == ODD_LIST_STREETS;
    OddSnapQuery query = {is_street ? ODD_SNAP_TO_STREETS : ODD_SNAP_TO_SHAPES, tool->held};
    if (is_street && tool->settings->holds_junctions && !tool->gesture.alt)
        query.moving = &tool->grip.at;
    if (holds_point(tool))
        anchor_to_neighbours(tool, &query);
    return query;
}

OddSnap odd_grip_snap(const OddGripTool *tool)
{
    OddVec at = odd_vec_add(tool->grip.at, odd_grip_travel(tool));
    if (!holds_point(tool) && tool->grip.kind != ODD_GRIP_SIDE && tool->grip.kind != ODD_GRIP_SIZE)
        return (OddSnap){ODD_SNAP_NONE, at};
    OddSnapQuery query = query_of(tool);
    return odd_snap(&tool->base, at, &query);
}

OddSnap odd_grip_snap_body(const OddGripTool *tool, OddVec *by)
{
    const OddAnyObject *held =
        (const void *)odd_ref_find(tool->held, odd_tool_quarter(&tool->base));
    OddList list = tool->held.list;
    if (!held || list < ODD_LIST_SOLIDS || list > ODD_LIST_ITEMS || tool->gesture.shift ||
        odd_document_selection(tool->document)->refs->len > 1)
        return (OddSnap){ODD_SNAP_NONE};
    if (list == ODD_LIST_ITEMS || (list == ODD_LIST_SOLIDS && held->solid.kind == ODD_SOLID_PROP)) {
        OddVec at = odd_point_metres(list == ODD_LIST_ITEMS ? held->item.at : held->solid.at);
        OddSnap snap = odd_snap_to_middles(&tool->base, odd_vec_add(at, odd_grip_travel(tool)));
        *by = odd_vec_sub(snap.at, at);
        return snap;
    }
    g_auto(OddContour) contour = held_contour(tool);
    OddVec corner =
        *odd_contour_point(&contour, odd_contour_find(&contour, tool->gesture.start, INFINITY));
    OddSnap snap = odd_snap(&tool->base, odd_vec_add(corner, odd_grip_travel(tool)),
                            &(OddSnapQuery){ODD_SNAP_TO_SHAPES, tool->held});
    *by = odd_vec_sub(snap.at, corner);
    return snap.kind >= ODD_SNAP_SIDE ? snap : (OddSnap){ODD_SNAP_NONE};
}

bool odd_grip_point(const OddGripTool *tool, OddTownDraft *draft, GError **error)
{
    g_auto(OddContour) contour = held_contour(tool);
    OddPoint to = odd_point_cm(tool->gesture.dragged ? odd_grip_snap(tool).at : tool->grip.at);
    if (!is_there(tool, &contour))
        return true;
    return tool->grip.kind == ODD_GRIP_POINT
               ? odd_command_move_point(draft, tool->grip.point, to, error)
               : odd_command_insert_point(draft, tool->grip.point, to, error);
}

/* How far the side has come outward. */
static double push_of(const OddGripTool *tool)
{
    OddSnap snap = odd_grip_snap(tool);
    if (snap.kind)
        return odd_vec_dot(odd_vec_sub(snap.at, tool->grip.at), tool->grip.outward);
    double push = odd_vec_dot(odd_grip_travel(tool), tool->grip.outward);
    return odd_metres(odd_tool_round(&tool->base, odd_vec(push, 0)).x);
}

bool odd_grip_side(const OddGripTool *tool, OddTownDraft *draft, GError **error)
{
    g_auto(OddContour) contour = held_contour(tool);
    OddPoint by = odd_point_cm(odd_vec_scale(tool->grip.outward, push_of(tool)));
    return !is_there(tool, &contour) || odd_command_move_side(draft, tool->grip.point, by, error);
}

bool odd_paint_point_grip(const OddGripTool *tool, cairo_t *cr)
{
    double pixel = tool->gesture.pixel;
    OddVec by;
    bool is_whole = tool->grip.kind == ODD_GRIP_BODY;
    OddSnap snap = is_whole ? odd_grip_snap_body(tool, &by) : odd_grip_snap(tool);
    if (snap.kind || holds_point(tool))
        odd_paint_snap(cr, &snap, pixel);
    if (tool->grip.kind == ODD_GRIP_SIDE) {
        odd_paint_tag(cr, tool->gesture.at, _("%.1f m"), fabs(push_of(tool)));
        return true;
    }
    if (!holds_point(tool))
        return is_whole;
    OddSnapQuery query = query_of(tool);
    for (int i = 0; i < query.n_anchors; i++)
        odd_paint_length(cr, i ? snap.at : query.anchors[i], i ? query.anchors[i] : snap.at, pixel);
    return true;
}
