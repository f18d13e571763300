#include "editor/lanes/cell-tool.h"

#include "editor/document/lanes/selection-commands.h"
#include "editor/frame/marks.h"
#include "editor/lanes/lane-pick.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

static const cairo_region_t *selected_cells(const OddTool *tool)
{
    return odd_document_selection(tool->document)->cells;
}

static OddCell cell_at(const OddTool *tool, OddVec at)
{
    return odd_tiles_cell(odd_lane_document_map(tool->document), 0, at);
}

bool odd_tool_is_on_cells(const OddTool *tool)
{
    OddCell cell = cell_at(tool, tool->gesture.at);
    return cairo_region_contains_point(selected_cells(tool), cell.x, cell.y);
}

bool odd_tool_drag_cells(OddTool *tool, GError **error)
{
    OddCell from = cell_at(tool, tool->gesture.start), to = cell_at(tool, tool->gesture.at);
    OddCell by = {to.x - from.x, to.y - from.y};
    if (tool->gesture.shift)
        by = ABS(by.x) > ABS(by.y) ? (OddCell){by.x, 0} : (OddCell){0, by.y};
    g_autoptr(OddLaneDraft) draft = odd_document_draft(tool->document);
    OddTmxRect start = odd_region_extent(draft->selection->cells);
    OddTmxRect shown = odd_region_extent(selected_cells(tool));
    if (shown.x == start.x + by.x && shown.y == start.y + by.y)
        return true;
    if ((by.x || by.y) && !odd_lane_command_shift(draft, by, error))
        return false;
    odd_document_preview(tool->document, g_steal_pointer(&draft));
    return true;
}

static OddCellMode mode_of(const OddCellTool *self)
{
    OddCellMode held = (self->gesture.shift ? ODD_CELLS_ADD : 0) |
                       (self->gesture.control ? ODD_CELLS_SUBTRACT : 0);
    return held ? held : *self->usual;
}

static bool would_hold(const OddCellTool *self)
{
    return mode_of(self) == ODD_CELLS_REPLACE && odd_tool_is_on_cells(&self->tool);
}

static bool press(OddTool *tool, GError **error)
{
    OddCellTool *self = (OddCellTool *)tool;
    self->mode = mode_of(self);
    self->holds = would_hold(self);
    return true;
}

static bool drag(OddTool *tool, GError **error)
{
    return !((OddCellTool *)tool)->holds || odd_tool_drag_cells(tool, error);
}

static OddTmxRect dragged_box(const OddTool *tool)
{
    const OddTmx *map = odd_lane_document_map(tool->document);
    OddVec from = tool->gesture.pressed ? tool->gesture.start : tool->gesture.at;
    return odd_tmx_rect_intersection(odd_tiles_box(map, 0, from, tool->gesture.at),
                                     odd_tmx_area(map));
}

/* Among all layers, the topmost that shows a tile at the pointer; else the current one. */
static OddId layer_to_match(const OddTool *tool)
{
    const OddTmx *map = odd_lane_document_map(tool->document);
    for (guint i = map->layers->len;
         i-- > 0 && !odd_lane_document_keeps_to_layer(tool->document);) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        OddCell cell = odd_tiles_cell(map, layer->id, tool->gesture.at);
        if (layer->kind == ODD_TMX_TILE_LAYER && layer->look.visible &&
            odd_tmx_cells_get(odd_tmx_cells(map, layer->id), cell.x, cell.y))
            return layer->id;
    }
    return odd_lane_document_layer(tool->document);
}

static cairo_region_t *find_cells(const OddCellTool *self, GError **error)
{
    const OddTmx *map = odd_lane_document_map(self->document);
    if (self->id == ODD_CELLS_BY_BOX) {
        bool deselects = !self->gesture.dragged && self->mode == ODD_CELLS_REPLACE &&
                         !cairo_region_is_empty(selected_cells(&self->tool));
        return odd_region_of_rect(deselects ? (OddTmxRect){0} : dragged_box(&self->tool));
    }
    OddId layer = layer_to_match(&self->tool);
    if (!odd_tmx_cells(map, layer) && !odd_tiles_check(map, layer, error))
        return NULL;
    return odd_tiles_alike(map, layer, self->gesture.at, self->id == ODD_CELLS_BY_WAND, error);
}

static bool release(OddTool *tool, GError **error)
{
    static cairo_status_t (*const combine[])(cairo_region_t *, const cairo_region_t *) = {
        [ODD_CELLS_REPLACE] = cairo_region_union,
        [ODD_CELLS_ADD] = cairo_region_union,
        [ODD_CELLS_SUBTRACT] = cairo_region_subtract,
        [ODD_CELLS_INTERSECT] = cairo_region_intersect,
    };
    const OddCellTool *self = (OddCellTool *)tool;
    if (self->holds && self->gesture.dragged) {
        odd_document_commit_preview(self->document);
        return true;
    }
    g_autoptr(cairo_region_t) found = find_cells(self, error);
    if (!found)
        return false;
    g_autoptr(cairo_region_t) cells = self->mode == ODD_CELLS_REPLACE
                                          ? cairo_region_create()
                                          : cairo_region_copy(selected_cells(tool));
    combine[self->mode](cells, found);
    odd_document_select(self->document, odd_lane_pick_cells(self->document, cells));
    return true;
}

static void paint(OddTool *tool, cairo_t *cr)
{
    const OddCellTool *self = (OddCellTool *)tool;
    const OddGesture *gesture = &tool->gesture;
    if (gesture->pressed ? self->holds || self->id != ODD_CELLS_BY_BOX
                         : !gesture->inside || would_hold(self))
        return;
    OddTmxRect box = dragged_box(tool);
    if (!box.width)
        return;
    OddBounds bounds = odd_cells_bounds(odd_lane_document_map(self->document), box);
    OddBounds clip = odd_clip_bounds(cr),
              sight = odd_bounds_around(clip.min, clip.max, 8 * gesture->pixel);
    if (odd_bounds_meet(bounds, sight))
        odd_paint_band(cr, odd_bounds_overlap(bounds, sight), gesture->pixel);
    if (gesture->dragged)
        odd_paint_tag(cr, gesture->at, "%d × %d", box.width, box.height);
}

static const char *cursor(OddTool *tool)
{
    const OddCellTool *self = (OddCellTool *)tool;
    return (self->gesture.pressed ? self->holds : would_hold(self)) ? "move" : "cell";
}

const OddToolType *odd_cell_tool_type(OddCellToolId id)
{
#define TOOL(hint)                                                                                 \
    {                                                                                              \
        (hint), ODD_NEEDS_CELLS, .press = press, .drag = drag, .release = release, .paint = paint, \
                                 .cursor = cursor                                                  \
    }
    static const OddToolType types[] = {
        [ODD_CELLS_BY_BOX] =
            TOOL(N_("Drag a box. Shift adds, Ctrl subtracts. Drag the selection to move it")),
        [ODD_CELLS_BY_WAND] =
            TOOL(N_("Click to select the joined cells of one tile. Shift adds, Ctrl subtracts")),
        [ODD_CELLS_BY_TILE] =
            TOOL(N_("Click to select every cell of one tile. Shift adds, Ctrl subtracts")),
    };
#undef TOOL
    return &types[id];
}
