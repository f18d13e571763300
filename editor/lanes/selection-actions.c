#include "editor/lanes/lane-actions.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/selection-commands.h"
#include "editor/lanes/cell-tool.h"
#include "editor/lanes/lane-page.h"
#include "editor/lanes/lane-pick.h"
#include "shared/base/i18n.h"

static const OddSelection *selection_of(const OddActionContext *context)
{
    return odd_document_selection(context->document);
}

static OddRef first_selected(const OddActionContext *context)
{
    return odd_selection_ref(selection_of(context), 0);
}

static bool edits_objects(const OddActionContext *context)
{
    return odd_tool_edits_objects(odd_page_tool(context->page)) && odd_action_is_still(context);
}

static bool has_selection(const OddActionContext *context)
{
    return selection_of(context)->refs->len && edits_objects(context);
}

static bool has_lane(const OddActionContext *context)
{
    const OddLane *lane = odd_lane_selected(context->document);
    return lane && lane->points->len > 1 && edits_objects(context);
}

static bool has_whole_lane(const OddActionContext *context)
{
    return has_lane(context) && first_selected(context).part == ODD_WHOLE_OBJECT;
}

static void select_alone(OddDocument *document, OddRef ref)
{
    odd_document_select(document, odd_selection_new_of(odd_lane_document_layer(document), ref));
}

static bool has_any(const OddActionContext *context)
{
    return !odd_selection_is_empty(selection_of(context)) && odd_action_is_still(context);
}

static void deselect(const OddActionContext *context)
{
    odd_document_select(context->document, odd_document_new_selection(context->document));
}

/* With a painting tool in hand, these keys are the stamp's. */
static bool can_turn(const OddActionContext *context)
{
    return has_any(context) && !(odd_page_tool(context->page)->type->needs & ODD_NEEDS_TILESETS);
}

static void turn(const OddActionContext *context)
{
    GError *error = NULL;
    OddLaneDraft *draft = odd_document_draft(context->document);
    odd_lane_command_turn(draft, context->action->value, &error);
    odd_page_conclude(context->page, draft, error);
}

static bool is_pinned(const OddActionContext *context)
{
    return odd_lane_selection_is_pinned(selection_of(context),
                                        odd_lane_document_map(context->document));
}

static void toggle_pin(const OddActionContext *context)
{
    OddLaneDraft *draft = odd_document_draft(context->document);
    odd_lane_command_pin(draft, !is_pinned(context));
    odd_document_commit(context->document, draft);
}

static void reverse(const OddActionContext *context)
{
    OddLaneDraft *draft = odd_document_draft(context->document);
    odd_lane_command_reverse(draft);
    odd_document_commit(context->document, draft);
}

/* Halfway along the piece after the selected waypoint, or else the piece nearest the pointer. */
static void insert_waypoint(const OddActionContext *context)
{
    const OddLane *lane = odd_lane_selected(context->document);
    OddPolyline line = odd_lane_line(lane);
    int point = first_selected(context).part;
    guint piece =
        point == ODD_WHOLE_OBJECT
            ? odd_polyline_foot(line, odd_canvas_gesture(odd_page_canvas(context->page))->at).piece
            : MIN((guint)point, line.count - 2);
    OddLaneDraft *draft = odd_document_draft(context->document);
    odd_lane_command_insert(draft, lane->id, piece,
                            odd_vec_lerp(line.points[piece], line.points[piece + 1], 0.5));
    odd_document_commit(context->document, draft);
}

/* Round a ring in which the whole lane comes first. */
static void step_waypoint(const OddActionContext *context)
{
    OddRef ref = first_selected(context);
    int stops = (int)odd_lane_selected(context->document)->points->len + 1;
    ref.part = (ref.part + 1 + context->action->value + stops) % stops - 1;
    select_alone(context->document, ref);
}

static void show_menu(OddPage *page)
{
    OddDocument *document = odd_page_document(page);
    const OddGesture *gesture = odd_canvas_gesture(odd_page_canvas(page));
    const OddTool *tool = odd_page_tool(page);
    if (tool->type->needs & ODD_NEEDS_TILESETS)
        return;
    OddRef ref = odd_lane_pick(document, gesture->at, gesture->pixel);
    if (ref.id && odd_tool_edits_objects(tool) && !odd_tool_is_on_cells(tool) &&
        !odd_selection_has(odd_document_selection(document), ref))
        select_alone(document, ref);
    odd_page_show_menu(page,
                       "finish take-back | insert-waypoint reverse-lane pin | "
                       "cut copy paste duplicate save-to-library delete | "
                       "flip-selection-across flip-selection-down | "
                       "select-all invert-cells select-none | repaint-roads crop-map resize-map");
}

static const OddAction actions[] = {
    {"pin", N_("Pinned"), "k", toggle_pin, has_selection, is_pinned, "view-pin-symbolic"},
    {"insert-waypoint", N_("Insert a Waypoint"), "Insert plus", insert_waypoint, has_lane},
    {"reverse-lane", N_("Reverse the Lane"), NULL, reverse, has_whole_lane},
    {"next-waypoint", N_("Next Waypoint"), "period", step_waypoint, has_lane, .value = 1},
    {"previous-waypoint", N_("Previous Waypoint"), "comma", step_waypoint, has_lane, .value = -1},
    {"select-none", N_("Select None"), "<Control><Shift>a", deselect, has_any},
    {"flip-selection-across", N_("Flip Horizontally"), "x", turn, can_turn, NULL,
     "object-flip-horizontal-symbolic", ODD_STAMP_FLIP_ACROSS},
    {"flip-selection-down", N_("Flip Vertically"), "y", turn, can_turn, NULL,
     "object-flip-vertical-symbolic", ODD_STAMP_FLIP_DOWN},
    {"turn-selection-left", N_("Turn Left"), "<Shift>z", turn, can_turn, NULL,
     "object-rotate-left-symbolic", ODD_STAMP_TURN_LEFT},
    {"turn-selection-right", N_("Turn Right"), "z", turn, can_turn, NULL,
     "object-rotate-right-symbolic", ODD_STAMP_TURN_RIGHT},
};

void odd_lane_selection_actions_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Selection"), actions);
    odd_page_add_actions(page, &table, NULL);
    g_signal_connect_object(odd_page_canvas(page), "context", G_CALLBACK(show_menu), page,
                            G_CONNECT_SWAPPED);
}
