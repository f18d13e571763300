#include "editor/town/tools/draw-tool.h"

#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define CIRCLE_SIDE 3.0 /* metres, which has room for a door */

enum {
    RING_POINTS = 8, /* through which a round street curves */
    FEWEST_SIDES = 16,
    MOST_SIDES = 48,
    AREA_SIDES = 64, /* no door stands against those */
};

static const OddDrawJob *job_of(const OddDrawTool *tool)
{
    return (const OddDrawJob *)tool->type;
}

static bool is_clicked(const OddDrawTool *tool)
{
    return tool->shape >= ODD_SHAPE_POLYGON;
}

static OddVec click_at(const OddDrawTool *tool, guint index)
{
    return g_array_index(tool->clicks, OddVec, index);
}

/* Where the first point goes. A circle may have its middle on a street. */
static OddSnap snap_start(const OddDrawTool *tool, OddVec at)
{
    OddSnapQuery query = {job_of(tool)->targets};
    if (tool->shape == ODD_SHAPE_CIRCLE)
        query.targets |= ODD_SNAP_TO_STREETS;
    return odd_snap(&tool->base, at, &query);
}

/* Where the pointer puts the next point. */
static OddSnap snap_pointer(const OddDrawTool *tool)
{
    guint count = tool->clicks->len;
    if (count == 0 && !tool->gesture.dragged)
        return snap_start(tool, tool->gesture.at);
    OddSnapQuery query = {job_of(tool)->targets};
    if (!is_clicked(tool))
        return odd_snap(&tool->base, tool->gesture.at, &query);

    OddVec last = count ? click_at(tool, count - 1) : snap_start(tool, tool->gesture.start).at;
    const OddVec ends[] = {last, count ? click_at(tool, 0) : last};
    query.own = (OddRing){ends, count > 2 ? 2 : MIN(count, 1)};
    /* A curve has no use for square corners. */
    if (tool->shape == ODD_SHAPE_POLYGON || tool->gesture.shift || count == 0) {
        query.anchors[query.n_anchors++] = last;
        if (count > 1) {
            query.anchors[query.n_anchors++] = ends[1];
            query.heading = odd_vec_unit(odd_vec_sub(last, click_at(tool, count - 2)));
        }
    }
    return odd_snap(&tool->base, tool->gesture.at, &query);
}

static OddContour rectangle(OddVec corner, OddVec opposite)
{
    OddBounds bounds = odd_bounds_around(corner, opposite, 0);
    const OddVec corners[] = {
        bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}};
    OddContour contour = odd_contour_new(true, false);
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++)
        odd_contour_append(&contour, corners[i]);
    return contour;
}

/* A street's is a curve through a few points, which stays easy to reshape. */
static OddContour circle(const OddDrawTool *tool, OddVec middle, double radius)
{
    bool is_street = tool->preset.list == ODD_LIST_STREETS;
    int sides = CLAMP(4 * (int)(2 * G_PI * radius / CIRCLE_SIDE / 4), FEWEST_SIDES, MOST_SIDES);
    if (tool->preset.list == ODD_LIST_AREAS)
        sides = AREA_SIDES;
    int count = is_street ? RING_POINTS : sides;
    OddContour contour = odd_contour_new(true, is_street);
    for (int i = 0; i < count; i++)
        odd_contour_append(&contour,
                           odd_vec_step(middle, odd_direction(360.0 * i / count), radius));
    return contour;
}

static double radius_of(const OddDrawTool *tool, OddVec middle, const OddSnap *rim)
{
    if (rim->kind > ODD_SNAP_GRID)
        return odd_vec_distance(middle, rim->at);
    double radius = odd_vec_distance(middle, tool->gesture.at);
    return odd_metres(odd_tool_round(&tool->base, odd_vec(radius, 0)).x);
}

/* A click places a building or an area of its usual size. */
static bool has_usual_size(const OddDrawTool *tool)
{
    return !is_clicked(tool) && tool->preset.drawing == ODD_DRAWN_AS_GROUND;
}

static OddContour usual_contour(const OddDrawTool *tool, OddVec middle)
{
    OddPoint size = odd_object_footprint(tool->preset.list, &tool->preset.object.object)->size;
    OddVec half = odd_vec_scale(odd_point_metres(size), 0.5);
    return tool->shape == ODD_SHAPE_CIRCLE
               ? circle(tool, middle, half.x)
               : rectangle(odd_vec_sub(middle, half), odd_vec_add(middle, half));
}

/* Shift makes a rectangle square. */
static OddContour dragged_contour(const OddDrawTool *tool, const OddSnap *pointer)
{
    OddVec start = snap_start(tool, tool->gesture.start).at;
    if (tool->shape == ODD_SHAPE_CIRCLE)
        return circle(tool, start, radius_of(tool, start, pointer));
    OddVec run = odd_vec_sub(pointer->at, start);
    double side = MAX(fabs(run.x), fabs(run.y));
    if (tool->gesture.shift)
        run = odd_vec(copysign(side, run.x), copysign(side, run.y));
    return rectangle(start, odd_vec_add(start, run));
}

static bool is_click(const OddDrawTool *tool, guint index, OddVec at)
{
    return index < tool->clicks->len && odd_vec_distance(click_at(tool, index), at) == 0;
}

static bool closes(const OddDrawTool *tool, OddVec at)
{
    return tool->clicks->len > 2 && is_click(tool, 0, at);
}

/* Through the clicks, and on to the pointer unless that is NULL. */
static OddContour clicked_contour(const OddDrawTool *tool, const OddSnap *pointer)
{
    bool is_closing = pointer && closes(tool, pointer->at);
    OddContour contour =
        odd_contour_new(!job_of(tool)->draws_lines || is_closing, tool->shape == ODD_SHAPE_CURVE);
    /* So a coast can be drawn from rim to rim. */
    if (!job_of(tool)->draws_lines)
        contour.rim = odd_point_metres(odd_tool_quarter(&tool->base)->size);
    if (tool->clicks->len == 0 && tool->gesture.dragged)
        odd_contour_append(&contour, snap_start(tool, tool->gesture.start).at);
    ODD_EACH (const OddVec, click, tool->clicks)
        odd_contour_append(&contour, *click);
    if (pointer && !is_closing && !is_click(tool, tool->clicks->len - 1, pointer->at))
        odd_contour_append(&contour, pointer->at);
    return contour;
}

static OddContour contour_to(const OddDrawTool *tool, const OddSnap *pointer)
{
    if (is_clicked(tool) || !pointer)
        return clicked_contour(tool, pointer);
    return tool->gesture.dragged ? dragged_contour(tool, pointer)
                                 : usual_contour(tool, pointer->at);
}

static bool make_to_pointer(const OddQuarterTool *base, OddTownDraft *draft, GError **error)
{
    const OddDrawTool *tool = (const OddDrawTool *)base;
    OddSnap pointer = snap_pointer(tool);
    g_auto(OddContour) contour = contour_to(tool, &pointer);
    return job_of(tool)->make(tool, &contour, draft, error);
}

static bool make_of_clicks(const OddQuarterTool *base, OddTownDraft *draft, GError **error)
{
    const OddDrawTool *tool = (const OddDrawTool *)base;
    g_auto(OddContour) contour = clicked_contour(tool, NULL);
    return job_of(tool)->make(tool, &contour, draft, error);
}

bool odd_draw_tool_preview(OddTool *self, GError **error)
{
    const OddDrawTool *tool = (OddDrawTool *)self;
    bool follows_pointer = tool->gesture.inside || tool->gesture.dragged;
    if ((tool->clicks->len || tool->gesture.dragged) &&
        !odd_tool_preview(&tool->base, follows_pointer ? make_to_pointer : make_of_clicks))
        odd_document_cancel_preview(tool->document);
    return true;
}

/* The clicks outlast a refusal, so that the last can be taken back. */
static bool commit(OddDrawTool *tool, OddToolCommand *command, GError **error)
{
    if (!odd_tool_commit(&tool->base, command, error))
        return false;
    g_array_set_size(tool->clicks, 0);
    return true;
}

bool odd_draw_tool_finish(OddTool *self, GError **error)
{
    return commit((OddDrawTool *)self, make_of_clicks, error);
}

static bool add_click(OddDrawTool *tool, GError **error)
{
    OddVec at = snap_pointer(tool).at;
    guint count = tool->clicks->len;
    if (count == 0 && tool->gesture.dragged && job_of(tool)->draws_lines)
        return commit(tool, make_to_pointer, error);
    if (closes(tool, at))
        return commit(tool, make_to_pointer, error);
    if (is_click(tool, count - 1, at))
        return count == 1 || commit(tool, make_of_clicks, error);
    if (count == 0 && tool->gesture.dragged) {
        OddVec start = snap_start(tool, tool->gesture.start).at;
        g_array_append_val(tool->clicks, start);
    }
    g_array_append_val(tool->clicks, at);
    return true;
}

static const char *how_to_drag(const OddDrawTool *tool)
{
    return tool->shape == ODD_SHAPE_CIRCLE
               ? _("Drag from the middle of the circle to its edge.")
               : _("Drag from one corner of the rectangle to the other.");
}

/* One that adds nothing says what it is for, whatever its shape. */
const char *odd_draw_tool_hint(const OddDrawTool *tool)
{
    return is_clicked(tool) || tool->preset.drawing == ODD_DRAWN_NOT ? _(tool->type->hint)
                                                                     : how_to_drag(tool);
}

bool odd_draw_tool_release(OddTool *self, GError **error)
{
    OddDrawTool *tool = (OddDrawTool *)self;
    /* The first half of a double click has done all else that there is to do. */
    if (tool->gesture.clicks == 2 && !tool->gesture.dragged)
        return tool->clicks->len < 2 || commit(tool, make_of_clicks, error);
    if (is_clicked(tool))
        return add_click(tool, error);
    if (!tool->gesture.dragged && !has_usual_size(tool))
        return odd_fail(error, ODD_ERROR_INVALID, "%s", how_to_drag(tool));
    return commit(tool, make_to_pointer, error);
}

bool odd_draw_tool_has_begun(const OddTool *self)
{
    return ((const OddDrawTool *)self)->clicks->len > 0;
}

void odd_draw_tool_take_back(OddTool *self)
{
    OddDrawTool *tool = (OddDrawTool *)self;
    g_array_set_size(tool->clicks, tool->clicks->len - 1);
    odd_document_cancel_preview(tool->document);
}

void odd_draw_tool_abandon(OddTool *self)
{
    g_array_set_size(((OddDrawTool *)self)->clicks, 0);
}

static void paint_contour(cairo_t *cr, const OddContour *contour, double pixel, double strength)
{
    g_autoptr(GArray) line = odd_contour_line(contour);
    (contour->is_closed ? odd_path_polygon : odd_path_line)(cr, (const void *)line->data,
                                                            line->len);
    odd_stroke_rimmed(cr, 0.75 * pixel, ODD_SELECTION_COLOUR, strength);
}

/* The last stretch's length, with its azimuth if it is the first, and else the corner before it. */
static void paint_stretches(cairo_t *cr, const OddContour *contour, OddVec at, double pixel)
{
    guint count = odd_contour_count(contour);
    const OddVec *points = odd_contour_point(contour, 0);
    for (guint i = 0; i + 1 < count; i++) {
        if (i + 2 < count && !contour->is_curved)
            odd_paint_length(cr, points[i], points[i + 1], pixel);
        odd_path_circle(cr, points[i], 3.5 * pixel);
        odd_fill_outlined(cr, ODD_WHITE, ODD_INK, 1.2 * pixel);
    }
    if (count < 2)
        return;
    OddVec run = odd_vec_sub(points[count - 1], points[count - 2]);
    if (count == 2) {
        /* Translators: the length and the azimuth of a line. */
        odd_paint_tag(cr, at, _("%.1f m, heading %.0f°"), odd_vec_length(run),
                      fmod(round(odd_azimuth(run)), 360));
        return;
    }
    double back = odd_azimuth(odd_vec_sub(points[count - 3], points[count - 2]));
    odd_paint_tag(cr, at, _("%.1f m, corner %.0f°"), odd_vec_length(run),
                  fabs(remainder(odd_azimuth(run) - back, 360)));
}

void odd_draw_tool_paint(OddTool *self, cairo_t *cr)
{
    const OddDrawTool *tool = (OddDrawTool *)self;
    const OddGesture *gesture = &tool->gesture;
    bool follows_pointer = gesture->inside || gesture->dragged;
    bool is_drawing = gesture->dragged || tool->clicks->len;
    OddSnap pointer = snap_pointer(tool);
    if (is_drawing || (follows_pointer && has_usual_size(tool))) {
        g_auto(OddContour) contour = contour_to(tool, follows_pointer ? &pointer : NULL);
        paint_contour(cr, &contour, gesture->pixel, is_drawing ? 1 : 0.6);
        OddVec size = odd_bounds_size(odd_polygon_bounds(contour.rings));
        if (is_clicked(tool))
            paint_stretches(cr, &contour,
                            *odd_contour_point(&contour, odd_contour_count(&contour) - 1),
                            gesture->pixel);
        else if (is_drawing && tool->shape == ODD_SHAPE_CIRCLE)
            odd_paint_tag(cr, gesture->at, _("Radius %.1f m"), size.x / 2);
        else if (is_drawing)
            odd_paint_tag(cr, gesture->at, _("%.1f × %.1f m"), size.x, size.y);
    }
    if (follows_pointer)
        odd_paint_snap(cr, &pointer, gesture->pixel);
}
