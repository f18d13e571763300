#include "editor/lanes/lane-actions.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/mirror.h"
#include "editor/lanes/lane-page.h"
#include "editor/lanes/lane-pick.h"
#include "shared/base/i18n.h"

#define PAN_PIXELS 60.0

static const OddSelection *selection_of(const OddActionContext *context)
{
    return odd_document_selection(context->document);
}

static OddRef first_selected(const OddActionContext *context)
{
    return odd_selection_ref(selection_of(context), 0);
}

/* A tile tool shows no selection, so it leaves it alone. */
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

/* Moves the selection by half a tile or, if the action's value is set, by a pixel; or pans. */
static void nudge(const OddActionContext *context)
{
    OddVec way = *(const OddVec *)context->action->detail;
    if (!has_selection(context)) {
        odd_canvas_pan(odd_page_canvas(context->page), odd_vec_scale(way, PAN_PIXELS));
        return;
    }
    const OddLayout *layout = odd_lane_document_layout(context->document);
    OddLaneDraft *draft = odd_document_draft(context->document);
    if (!context->action->value)
        way = odd_vec(way.x * layout->tile.x / 2, way.y * layout->tile.y / 2);
    odd_lane_command_move(draft, way,
                          odd_mirror_side(odd_mirror_of(layout),
                                          odd_lane_ref_place(draft->map, first_selected(context))));
    odd_document_commit(context->document, draft);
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
    if (!odd_tool_edits_objects(odd_page_tool(page)))
        return;
    OddRef ref = odd_lane_pick(document, gesture->at, gesture->pixel);
    if (ref.id && !odd_selection_has(odd_document_selection(document), ref))
        select_alone(document, ref);
    odd_page_show_menu(page, "finish take-back | insert-waypoint reverse-lane pin delete | "
                             "select-all repaint-roads");
}

static const OddVec west = {-1, 0}, east = {1, 0}, north = {0, -1}, south = {0, 1};

static const OddAction actions[] = {
    {"pin", N_("Pinned"), "k", toggle_pin, has_selection, is_pinned, "view-pin-symbolic"},
    {"insert-waypoint", N_("Insert a Waypoint"), "Insert plus", insert_waypoint, has_lane},
    {"reverse-lane", N_("Reverse the Lane"), NULL, reverse, has_whole_lane},
    {"next-waypoint", N_("Next Waypoint"), "period", step_waypoint, has_lane, .value = 1},
    {"previous-waypoint", N_("Previous Waypoint"), "comma", step_waypoint, has_lane, .value = -1},
    {"move-left", N_("Move Left"), "Left", nudge, odd_action_is_still, .detail = &west},
    {"move-right", N_("Move Right"), "Right", nudge, odd_action_is_still, .detail = &east},
    {"move-up", N_("Move Up"), "Up", nudge, odd_action_is_still, .detail = &north},
    {"move-down", N_("Move Down"), "Down", nudge, odd_action_is_still, .detail = &south},
    {"nudge-left", N_("Move Left a Little"), "<Shift>Left", nudge, has_selection, .value = 1,
     &west},
    {"nudge-right", N_("Move Right a Little"), "<Shift>Right", nudge, has_selection, .value = 1,
     &east},
    {"nudge-up", N_("Move Up a Little"), "<Shift>Up", nudge, has_selection, .value = 1, &north},
    {"nudge-down", N_("Move Down a Little"), "<Shift>Down", nudge, has_selection, .value = 1,
     &south},
};

void odd_lane_selection_actions_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Selection"), actions);
    odd_page_add_actions(page, &table, NULL);
    g_signal_connect_object(odd_page_canvas(page), "context", G_CALLBACK(show_menu), page,
                            G_CONNECT_SWAPPED);
}
