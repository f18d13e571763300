#include "editor/lanes/paint/paint-tools.h"

#include "editor/lanes/cell-tool.h"
#include "editor/lanes/paint/paint-marks.h"
#include "shared/base/i18n.h"

static const char *const labels[] = {
    [ODD_PAINT_BRUSH] = N_("Paint"),
    [ODD_PAINT_TERRAIN] = N_("Paint Terrain"),
    [ODD_PAINT_RECTANGLE] = N_("Paint a Rectangle"),
    [ODD_PAINT_FILL] = N_("Fill"),
    [ODD_PAINT_ERASER] = N_("Erase"),
};

static bool check_paint(const OddPaintTool *self, GError **error)
{
    const OddPaintKit *kit = self->kit;
    if (!odd_tiles_check(odd_lane_document_map(kit->document),
                         odd_lane_document_layer(kit->document), error))
        return false;
    if (self->id == ODD_PAINT_TERRAIN)
        return kit->wang ||
               odd_fail(error, ODD_ERROR_USAGE, _("Choose a terrain in the Tilesets panel"));
    return self->id == ODD_PAINT_ERASER || kit->stamp ||
           odd_fail(error, ODD_ERROR_USAGE,
                    _("Choose a tile in the Tilesets panel, or Ctrl+click one on the map"));
}

static bool apply(const OddPaintTool *self, OddStrokePiece piece, GError **error)
{
    const OddPaintKit *kit = self->kit;
    OddTransform mirror;
    OddTileTarget target = {kit->draft->map, kit->draft->selection->layer,
                            odd_paint_kit_mirror(kit, &mirror) ? &mirror : NULL,
                            kit->draft->selection->cells};
    OddTerrainBrush brush = odd_paint_kit_terrain_brush(kit);
    switch (self->id) {
    case ODD_PAINT_BRUSH:
        return odd_tiles_brush(&target, kit->stamp, piece, error);
    case ODD_PAINT_TERRAIN:
        return odd_tiles_terrain(&target, &brush, piece, error);
    case ODD_PAINT_RECTANGLE:
        return odd_tiles_rectangle(&target, kit->stamp,
                                   odd_tiles_box(target.map, target.layer, piece.start, piece.to),
                                   error);
    case ODD_PAINT_FILL:
        return odd_tiles_fill(&target, kit->stamp, piece.start, error);
    default:
        return odd_tiles_erase(&target, kit->sizes[ODD_PAINT_ERASER], piece, error);
    }
}

/* A free stroke adds to its draft, so that a piece costs the same however long the stroke is. A
 * line or a rectangle starts afresh. */
static bool paint(const OddPaintTool *self, OddStrokePiece piece, GError **error)
{
    g_assert(self->id < G_N_ELEMENTS(labels));
    OddPaintKit *kit = self->kit;
    if (kit->straight || self->id == ODD_PAINT_RECTANGLE)
        g_clear_pointer(&kit->draft, odd_lane_draft_free);
    if (!kit->draft)
        kit->draft = odd_document_draft(kit->document);
    if (!check_paint(self, error) || !apply(self, piece, error))
        return false;
    kit->last = piece.to;
    kit->has_last = true;
    OddLaneDraft *shown = odd_lane_draft_copy(kit->draft);
    shown->label = _(labels[self->id]);
    odd_document_preview(kit->document, shown);
    return true;
}

static bool press(OddTool *tool, GError **error)
{
    const OddPaintTool *self = (OddPaintTool *)tool;
    const OddGesture *gesture = &tool->gesture;
    OddPaintKit *kit = self->kit;
    kit->picking = self->id == ODD_PAINT_PICKER || gesture->control;
    kit->straight = gesture->shift && odd_paint_tool_strokes(self->id);
    OddVec from = kit->straight && kit->has_last ? kit->last : gesture->at;
    return kit->picking || paint(self, (OddStrokePiece){from, from, gesture->at}, error);
}

/* Only the terrain brush tells places within a cell apart. */
static bool has_moved(const OddPaintTool *self, OddVec at)
{
    const OddPaintKit *kit = self->kit;
    if (self->id == ODD_PAINT_TERRAIN)
        return odd_vec_distance(kit->last, at) > 0;
    OddTmxRect passed = odd_tiles_box(kit->draft->map, kit->draft->selection->layer, kit->last, at);
    return passed.width > 1 || passed.height > 1;
}

static bool drag(OddTool *tool, GError **error)
{
    const OddPaintTool *self = (OddPaintTool *)tool;
    const OddGesture *gesture = &tool->gesture;
    const OddPaintKit *kit = self->kit;
    if (kit->picking || self->id == ODD_PAINT_FILL || !has_moved(self, gesture->at))
        return true;
    OddVec from = kit->straight ? gesture->start : kit->last;
    return paint(self, (OddStrokePiece){gesture->start, from, gesture->at}, error);
}

static void cancel(OddTool *tool)
{
    g_clear_pointer(&((OddPaintTool *)tool)->kit->draft, odd_lane_draft_free);
}

static bool is_kept_out(const OddTool *tool)
{
    return !cairo_region_is_empty(odd_document_selection(tool->document)->cells) &&
           !odd_tool_is_on_cells(tool);
}

static bool release(OddTool *tool, GError **error)
{
    const OddPaintTool *self = (OddPaintTool *)tool;
    const OddGesture *gesture = &tool->gesture;
    OddPaintKit *kit = self->kit;
    cancel(tool);
    if (kit->picking)
        return odd_paint_kit_pick(kit, self->id, gesture->start, gesture->at, error);
    OddRevision before = odd_document_revision(kit->document);
    odd_document_commit_preview(kit->document);
    return odd_document_revision(kit->document) != before || !is_kept_out(tool) ||
           odd_fail(error, ODD_ERROR_USAGE,
                    _("Painting keeps within the selected cells. Ctrl+Shift+A deselects them."));
}

static const char *cursor(OddTool *tool)
{
    const OddGesture *gesture = &tool->gesture;
    const OddPaintTool *self = (OddPaintTool *)tool;
    if (self->id == ODD_PAINT_PICKER || gesture->control)
        return "cell";
    return check_paint(self, NULL) && !is_kept_out(tool) ? "crosshair" : "not-allowed";
}

const OddToolType *odd_paint_tool_type(OddPaintToolId id)
{
#define TOOL(hint)                                                                                 \
    {                                                                                              \
        (hint), ODD_NEEDS_TILESETS, .press = press, .drag = drag, .release = release,              \
                                    .cancel = cancel, .paint = odd_paint_tool_marks,               \
                                    .cursor = cursor                                               \
    }
    static const OddToolType types[] = {
        [ODD_PAINT_BRUSH] =
            TOOL(N_("Drag to paint. Shift draws a line, Ctrl picks, X and Y flip, Z turns")),
        [ODD_PAINT_TERRAIN] =
            TOOL(N_("Drag to paint terrain. Shift draws a line, Ctrl picks, [ and ] set the size")),
        [ODD_PAINT_RECTANGLE] = TOOL(N_("Drag from corner to corner. Ctrl picks")),
        [ODD_PAINT_FILL] = TOOL(N_("Click to fill the joined cells of one tile. Ctrl picks")),
        [ODD_PAINT_ERASER] = TOOL(N_("Drag to erase. Shift draws a line, [ and ] set the size")),
        [ODD_PAINT_PICKER] = TOOL(N_("Click a tile, or drag a box, to paint with it")),
    };
#undef TOOL
    return &types[id];
}
