/* The arrow keys move the pointer of a tool that draws, else the selection, else the view. */
#include "editor/lanes/lane-actions.h"

#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/mirror.h"
#include "editor/document/lanes/plan.h"
#include "editor/document/lanes/selection-commands.h"
#include "editor/lanes/lane-page.h"
#include "editor/lanes/lane-pick.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define PAN_PIXELS 60.0
#define STRIDE_TILES 4.0

static const OddSelection *selection_of(const OddActionContext *context)
{
    return odd_document_selection(context->document);
}

static bool has_cells(const OddActionContext *context)
{
    return !cairo_region_is_empty(selection_of(context)->cells);
}

static bool moves_pointer(const OddActionContext *context)
{
    const OddTool *tool = odd_page_tool(context->page);
    return tool != odd_lane_page_view(context->page)->view.select_tool &&
           !(tool->type->needs & ODD_NEEDS_CELLS && has_cells(context));
}

/* One that is not over the map starts at the blue base, or else in the middle. */
static OddVec pointer_of(const OddActionContext *context)
{
    const OddGesture *gesture = odd_canvas_gesture(odd_page_canvas(context->page));
    const OddLayout *layout = odd_lane_document_layout(context->document);
    const OddBuilding *base = odd_layout_find_base(layout, ODD_BLUE);
    if (gesture->inside)
        return gesture->at;
    return base ? base->at : odd_bounds_centre(layout->bounds);
}

/* Objects go by half tiles, and tiles from the middle of one cell to that of the next. */
static void move_pointer(const OddActionContext *context, OddVec way, bool strides)
{
    const OddLayout *layout = odd_lane_document_layout(context->document);
    OddVec tile = layout->tile, at = pointer_of(context);
    OddVec cells = {at.x / tile.x, at.y / tile.y};
    bool by_halves = odd_tool_edits_objects(odd_page_tool(context->page));
    cells = by_halves ? odd_vec(round(2 * cells.x) / 2, round(2 * cells.y) / 2)
                      : odd_vec(floor(cells.x) + 0.5, floor(cells.y) + 0.5);
    cells = odd_vec_step(cells, way, strides ? STRIDE_TILES : by_halves ? 0.5 : 1);
    at = odd_vec(cells.x * tile.x, cells.y * tile.y);
    OddBounds reach =
        odd_bounds_centred(odd_bounds_centre(layout->bounds),
                           odd_vec_step(odd_bounds_size(layout->bounds), tile, by_halves ? 0 : -1));
    odd_canvas_point_at(
        odd_page_canvas(context->page),
        odd_lane_document_map(context->document)->infinite ? at : odd_plan_within(reach, at));
}

static void click(const OddActionContext *context)
{
    odd_canvas_point_at(odd_page_canvas(context->page), pointer_of(context));
    odd_canvas_click(odd_page_canvas(context->page));
}

static bool can_click(const OddActionContext *context)
{
    return odd_action_is_still(context) && moves_pointer(context);
}

static void shift_cells(const OddActionContext *context, OddCell by)
{
    GError *error = NULL;
    OddLaneDraft *draft = odd_document_draft(context->document);
    odd_lane_command_shift(draft, by, &error);
    odd_page_conclude(context->page, draft, error);
}

static void extend_cells(const OddActionContext *context, OddCell by)
{
    g_autoptr(cairo_region_t) cells = cairo_region_copy(selection_of(context)->cells);
    cairo_region_translate(cells, by.x, by.y);
    cairo_region_union(cells, selection_of(context)->cells);
    odd_document_select(context->document, odd_lane_pick_cells(context->document, cells));
}

static void move_objects(const OddActionContext *context, OddVec way, bool by_pixel)
{
    const OddLayout *layout = odd_lane_document_layout(context->document);
    OddLaneDraft *draft = odd_document_draft(context->document);
    OddVec first = odd_lane_ref_place(draft->map, odd_selection_ref(draft->selection, 0));
    if (!by_pixel)
        way = odd_vec(way.x * layout->tile.x / 2, way.y * layout->tile.y / 2);
    odd_lane_command_move(draft, way, odd_mirror_side(odd_mirror_of(layout), first));
    odd_document_commit(context->document, draft);
}

/* The action's value is set if Shift is held. */
static void move(const OddActionContext *context)
{
    OddVec way = *(const OddVec *)context->action->detail;
    bool shift = context->action->value;
    if (moves_pointer(context))
        move_pointer(context, way, shift);
    else if (has_cells(context))
        (shift ? extend_cells : shift_cells)(context, (OddCell){(int)way.x, (int)way.y});
    else if (selection_of(context)->refs->len)
        move_objects(context, way, shift);
    else
        odd_canvas_pan(odd_page_canvas(context->page), odd_vec_scale(way, PAN_PIXELS));
}

static const OddVec west = {-1, 0}, east = {1, 0}, north = {0, -1}, south = {0, 1};

static const OddAction actions[] = {
    {"move-left", N_("Move Left"), "Left", move, odd_action_is_still, .detail = &west},
    {"move-right", N_("Move Right"), "Right", move, odd_action_is_still, .detail = &east},
    {"move-up", N_("Move Up"), "Up", move, odd_action_is_still, .detail = &north},
    {"move-down", N_("Move Down"), "Down", move, odd_action_is_still, .detail = &south},
    {"nudge-left", N_("Nudge, Extend or Stride Left"), "<Shift>Left", move, odd_action_is_still,
     .value = true, &west},
    {"nudge-right", N_("Nudge, Extend or Stride Right"), "<Shift>Right", move, odd_action_is_still,
     .value = true, &east},
    {"nudge-up", N_("Nudge, Extend or Stride Up"), "<Shift>Up", move, odd_action_is_still,
     .value = true, &north},
    {"nudge-down", N_("Nudge, Extend or Stride Down"), "<Shift>Down", move, odd_action_is_still,
     .value = true, &south},
    {"click", N_("Click at the Pointer"), "space", click, can_click},
};

void odd_lane_arrow_actions_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Selection"), actions);
    odd_page_add_actions(page, &table, NULL);
}
