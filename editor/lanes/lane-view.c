#include "editor/lanes/lane-view.h"

#include "editor/document/lanes/cell-region.h"
#include "editor/document/lanes/plan.h"
#include "editor/frame/marks.h"
#include "editor/lanes/lane-marks.h"
#include "editor/lanes/lane-pick.h"
#include "shared/draw/shapes.h"

#define MARGIN 20.0     /* pixels round the fitted map */
#define FINEST_GRID 8.0 /* pixels to a cell */
#define LARGEST_SCALE 16.0

static const OddVec badge_offset = {-12, -12}; /* pixels, to leave a waypoint in sight */

static OddFraming frame(OddView *view)
{
    return (OddFraming){
        ((OddLaneView *)view)->bounds, {MARGIN, MARGIN}, {MARGIN, MARGIN}, 4, LARGEST_SCALE};
}

/* The part of the map that the clip holds, since Cairo cannot hold far points. */
static OddBounds part_in_sight(const OddLaneView *self, cairo_t *cr)
{
    OddBounds clip = odd_clip_bounds(cr), all = self->bounds;
    return (OddBounds){odd_plan_within(all, clip.min), odd_plan_within(all, clip.max)};
}

static void paint_grid(cairo_t *cr, const OddTmx *map, OddBounds part)
{
    double pixel = odd_pixel_size(cr);
    OddVec tile = {map->tile_width, map->tile_height};
    if (MIN(tile.x, tile.y) < FINEST_GRID * pixel)
        return;
    for (int i = (int)floor(part.min.x / tile.x); i * tile.x < part.max.x + pixel; i++)
        cairo_rectangle(cr, i * tile.x, part.min.y, pixel, part.max.y - part.min.y);
    for (int i = (int)floor(part.min.y / tile.y); i * tile.y < part.max.y + pixel; i++)
        cairo_rectangle(cr, part.min.x, i * tile.y, part.max.x - part.min.x, pixel);
    cairo_set_source_rgba(cr, 0, 0, 0, 0.25);
    cairo_fill(cr);
}

static void paint(OddView *view, cairo_t *cr, bool dark)
{
    OddLaneView *self = (OddLaneView *)view;
    const OddTmx *map = odd_lane_document_map(self->document);
    OddBounds part = part_in_sight(self, cr);
    OddVec size = odd_bounds_size(part);
    cairo_save(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_rectangle(cr, part.min.x, part.min.y, size.x, size.y);
    odd_fill(cr, odd_rgb(dark ? 0x3a3a3e : 0xc9c9c4));
    odd_paint_tiles(cr, self->painter, map,
                    ODD_TILES_OBJECTS | ODD_TILES_PLACEHOLDERS | ODD_TILES_BACKGROUND);
    if (self->shows_grid)
        paint_grid(cr, map, part);
    cairo_restore(cr);
}

static void paint_overlay(OddView *view, cairo_t *cr, bool dark)
{
    OddLaneView *self = (OddLaneView *)view;
    const OddRules *rules = &odd_document_rulebook(self->document)->rules;
    if (!self->art && odd_document_selection(self->document)->refs->len)
        self->art =
            odd_lane_art_new(odd_document_rulebook(self->document)->set, &rules->lanes.units, NULL);
    odd_paint_lane_objects(cr, self->document, self->art, odd_tool_edits_objects(view->tool));
}

static void paint_marks(OddView *view, cairo_t *cr, const OddGesture *gesture)
{
    OddLaneView *self = (OddLaneView *)view;
    ODD_EACH (const OddLaneProblem, problem, odd_problem_watch_problems(self->watch)) {
        OddVec at = odd_vec_step(problem->at, badge_offset, gesture->pixel);
        if (problem->has_place && odd_lane_problem_rule(problem->kind) &&
            odd_bounds_hold(odd_clip_bounds(cr), at))
            odd_paint_problem_badge(cr, at, gesture->pixel);
    }
}

static OddSelection *select_all(OddView *view)
{
    OddDocument *document = ((OddLaneView *)view)->document;
    if (view->tool->type->needs & ODD_NEEDS_TILES) {
        g_autoptr(cairo_region_t) cells =
            odd_region_of_rect(odd_tmx_area(odd_lane_document_map(document)));
        return odd_lane_pick_cells(document, cells);
    }
    OddSelection *selection = odd_document_new_selection(document);
    odd_lane_pick_within(document, ODD_EVERYWHERE, selection);
    return selection;
}

/* Pasting does the rest, since it knows whether the clip has tiles and how many. */
static OddVec snap(OddView *view, OddVec at, double pixel)
{
    OddVec step =
        odd_vec_scale(odd_lane_document_layout(((OddLaneView *)view)->document)->tile, 0.25);
    return odd_vec((floor(at.x / step.x) + 0.5) * step.x, (floor(at.y / step.y) + 0.5) * step.y);
}

static OddVec beside(OddView *view)
{
    return odd_lane_document_layout(((OddLaneView *)view)->document)->tile;
}

void odd_lane_view_init(OddLaneView *self, OddDocument *document, OddProblemWatch *watch)
{
    static const OddViewType type = {
        .frame = frame,
        .paint = paint,
        .paint_marks = paint_marks,
        .select_all = select_all,
        .paint_overlay = paint_overlay,
        .snap = snap,
        .beside = beside,
    };
    *self = (OddLaneView){{&type}, document, watch, .painter = odd_tile_painter_new()};
    odd_lane_view_measure(self);
}

void odd_lane_view_clear(OddLaneView *self)
{
    g_clear_pointer(&self->art, odd_lane_art_free);
    g_clear_pointer(&self->painter, odd_tile_painter_free);
}

bool odd_lane_view_measure(OddLaneView *self)
{
    OddBounds old = self->bounds;
    self->bounds = odd_tiles_bounds(odd_lane_document_map(self->document));
    return odd_vec_distance(old.min, self->bounds.min) > 0 ||
           odd_vec_distance(old.max, self->bounds.max) > 0;
}
