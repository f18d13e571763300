#include "editor/lanes/paint/paint-marks.h"

#include "generator/terrain/brush.h"
#include "shared/draw/shapes.h"

#define GHOST_OPACITY 0.7

enum {
    MOST_GHOST_TILES = 4096 /* a larger stamp shows as its outline */
};

typedef struct {
    cairo_t *cr;
    const OddPaintKit *kit;
    const OddTmx *map;
    OddId layer;
    OddVec offset;
    double pixel;
} Marks;

static OddBounds bounds_of(const Marks *marks, OddTmxRect cells)
{
    OddBounds bounds = odd_cells_bounds(marks->map, cells);
    return (OddBounds){odd_vec_add(bounds.min, marks->offset),
                       odd_vec_add(bounds.max, marks->offset)};
}

/* Light on dark, to show on any tiles. */
static void outline(const Marks *marks, double opacity)
{
    cairo_set_source_rgba(marks->cr, 0, 0, 0, 0.55 * opacity);
    cairo_set_line_width(marks->cr, 3.5 * marks->pixel);
    cairo_stroke_preserve(marks->cr);
    cairo_set_source_rgba(marks->cr, 1, 1, 1, opacity);
    cairo_set_line_width(marks->cr, 1.5 * marks->pixel);
    cairo_stroke(marks->cr);
}

/* Also its mirror image, more faintly. */
static void outline_shape(const Marks *marks, OddBounds bounds, bool round, bool mirrored)
{
    OddTransform mirror;
    OddVec size = odd_bounds_size(bounds);
    double radius = round ? MIN(size.x, size.y) / 2 : marks->pixel;
    odd_path_rounded(marks->cr, bounds, radius);
    outline(marks, 1);
    if (mirrored && odd_paint_kit_mirror(marks->kit, &mirror)) {
        odd_path_rounded(marks->cr,
                         odd_bounds_around(odd_transform_point(&mirror, bounds.min),
                                           odd_transform_point(&mirror, bounds.max), 0),
                         radius);
        outline(marks, 0.5);
    }
}

static void paint_cell(const Marks *marks, int x, int y, guint32 gid)
{
    OddTmxTileRef tile = odd_tmx_tile(marks->map, gid);
    OddBounds box = odd_cell_tile_box(marks->map, &tile, gid);
    OddVec corner = bounds_of(marks, (OddTmxRect){x, y, 1, 1}).min;
    odd_paint_tile(marks->cr, marks->kit->painter, marks->map, gid,
                   (OddBounds){odd_vec_add(box.min, corner), odd_vec_add(box.max, corner)});
}

/* Until end_ghost(), all that is painted on these cells is seen through. */
static void begin_ghost(const Marks *marks, OddTmxRect cells)
{
    OddBounds reach = odd_tiles_reach(marks->map, cells);
    cairo_save(marks->cr);
    cairo_rectangle(marks->cr, reach.min.x, reach.min.y, reach.max.x - reach.min.x,
                    reach.max.y - reach.min.y);
    cairo_clip(marks->cr);
    cairo_push_group(marks->cr);
}

static void end_ghost(const Marks *marks)
{
    cairo_pop_group_to_source(marks->cr);
    cairo_paint_with_alpha(marks->cr, GHOST_OPACITY);
    cairo_restore(marks->cr);
}

static void mark_stamp(const Marks *marks, const OddTileStamp *stamp, OddTmxRect cells)
{
    if (cells.width * cells.height > MOST_GHOST_TILES)
        return;
    begin_ghost(marks, cells);
    for (int y = 0; y < cells.height; y++)
        for (int x = 0; x < cells.width; x++)
            paint_cell(marks, cells.x + x, cells.y + y, odd_tile_stamp_repeat(stamp, x, y));
    end_ghost(marks);
}

static void mark_terrain(const Marks *marks, OddVec at, bool ghost)
{
    OddTerrainBrush brush = odd_paint_kit_terrain_brush(marks->kit);
    g_autoptr(GArray) spots =
        odd_tiles_terrain_spots(marks->map, marks->layer, &brush, (OddStrokePiece){at, at, at});
    OddTmxRect halves = {0}, cells = {0};
    ODD_EACH (const OddBrushSpot, spot, spots)
        halves = odd_tmx_rect_union(halves, (OddTmxRect){spot->x, spot->y, 1, 1});
    if (ghost) {
        OddBrushStroke stroke = {brush.wang, brush.colour, (void *)spots->data, spots->len,
                                 marks->layer};
        g_autoptr(GArray) changes = odd_brush_plan(marks->map, marks->layer, &stroke);
        ODD_EACH (const OddCellChange, change, changes)
            cells = odd_tmx_rect_union(cells, (OddTmxRect){change->x, change->y, 1, 1});
        begin_ghost(marks, cells);
        ODD_EACH (const OddCellChange, change, changes)
            paint_cell(marks, change->x, change->y, change->after);
        end_ghost(marks);
    }
    OddVec cell = {marks->map->tile_width, marks->map->tile_height};
    OddVec centre = {(halves.x + (halves.width - 1) / 2.0) * cell.x / 2,
                     (halves.y + (halves.height - 1) / 2.0) * cell.y / 2};
    OddVec size = odd_vec_scale(cell, brush.size);
    outline_shape(marks, odd_bounds_centred(odd_vec_add(centre, marks->offset), size), true, true);
}

static void mark_block(const Marks *marks, OddPaintToolId id, OddVec at, bool ghost)
{
    const OddTileStamp *stamp = id == ODD_PAINT_ERASER ? NULL : marks->kit->stamp;
    int width = MAX(marks->kit->sizes[id], 1), height = width;
    if (stamp && id != ODD_PAINT_RECTANGLE) {
        width = stamp->width;
        height = stamp->height;
    }
    OddTmxRect cells = odd_tiles_under(marks->map, marks->layer, at, width, height);
    if (stamp && ghost)
        mark_stamp(marks, stamp, cells);
    outline_shape(marks, bounds_of(marks, cells), false, true);
}

void odd_paint_tool_marks(OddTool *tool, cairo_t *cr)
{
    const OddGesture *gesture = &tool->gesture;
    OddPaintToolId id = ((OddPaintTool *)tool)->id;
    const OddPaintKit *kit = ((OddPaintTool *)tool)->kit;
    const OddTmx *map = odd_lane_document_map(kit->document);
    const OddTmxLayer *layer = odd_tmx_layer(map, odd_lane_document_layer(kit->document));
    if (!layer || !(gesture->inside || gesture->pressed))
        return;
    Marks marks = {cr, kit, map, layer->id, layer->look.offset, gesture->pixel};
    bool picks = gesture->pressed ? kit->picking : id == ODD_PAINT_PICKER || gesture->control;
    if (!picks && !odd_tiles_check(map, layer->id, NULL))
        return;

    odd_save_plain(cr);
    if (picks || (id == ODD_PAINT_RECTANGLE && gesture->pressed)) {
        OddVec from = gesture->pressed ? gesture->start : gesture->at;
        outline_shape(&marks, bounds_of(&marks, odd_tiles_box(map, layer->id, from, gesture->at)),
                      false, !picks);
    } else if (id != ODD_PAINT_TERRAIN) {
        mark_block(&marks, id, gesture->at, !gesture->pressed);
    } else if (kit->wang) {
        mark_terrain(&marks, gesture->at, !gesture->pressed);
    }
    if (!picks && !gesture->pressed && gesture->shift && kit->has_last &&
        odd_paint_tool_strokes(id)) {
        odd_path_segment(cr, kit->last, gesture->at);
        outline(&marks, 1);
    }
    cairo_restore(cr);
}
