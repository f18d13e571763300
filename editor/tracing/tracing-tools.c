#include "editor/tracing/tracing-tools.h"

#include "editor/frame/marks.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

/* In pixels. */
#define HANDLE_RADIUS 5.0
#define HANDLE_REACH 9.0
#define KNOB_INSET 36.0 /* it lies within the picture, whose edge is often the canvas's */

/* The four corners come first. */
enum {
    N_CORNERS = 4,
    KNOB = N_CORNERS,
    BODY,

    COARSE_TURN = 1500, /* centidegrees, like the next */
    FINE_TURN = 10,
};

static const OddTracing *shown(const OddTracingTool *self)
{
    return self->image ? odd_draft_tracing(odd_document_shown(self->document)) : NULL;
}

static void find_handles(const OddTracingTool *self, const OddTracing *tracing, OddVec places[BODY])
{
    OddBox box = odd_tracing_box(tracing, self->image);
    odd_box_corners(&box, places);
    double out =
        MAX(box.half.y - KNOB_INSET * self->gesture.pixel, KNOB_INSET * self->gesture.pixel);
    places[KNOB] = odd_box_to_map(&box, odd_vec(0, -out));
}

static int grip_under(const OddTracingTool *self)
{
    OddVec places[BODY];
    find_handles(self, shown(self), places);
    int grip = 0;
    while (grip < BODY &&
           odd_vec_distance(places[grip], self->gesture.at) > HANDLE_REACH * self->gesture.pixel)
        grip++;
    return grip;
}

static bool press(OddTool *tool, GError **error)
{
    OddTracingTool *self = (OddTracingTool *)tool;
    self->grip = shown(self) ? grip_under(self) : BODY;
    return true;
}

/* The opposite corner stays where it is. */
static OddTracing scaled(const OddTracingTool *self, const OddTracing *tracing, OddVec travel)
{
    OddVec places[BODY];
    find_handles(self, tracing, places);
    OddVec fixed = places[(self->grip + 2) % N_CORNERS];
    OddVec diagonal = odd_vec_sub(places[self->grip], fixed);
    return odd_tracing_scaled(*tracing, fixed,
                              1 + odd_vec_dot(travel, diagonal) / odd_vec_dot(diagonal, diagonal));
}

static OddTownDraft *dragged_draft(const OddTracingTool *self)
{
    OddTownDraft *draft = odd_document_draft(self->document);
    if (!self->image || !odd_draft_tracing(draft))
        return draft;
    OddTracing tracing = *odd_draft_tracing(draft);
    OddVec middle = odd_point_metres(tracing.at);
    OddVec travel = odd_vec_sub(self->gesture.at, self->gesture.start);
    if (self->grip == BODY) {
        tracing.at = odd_point_cm(odd_vec_add(middle, travel));
        odd_command_trace(draft, tracing, _("Move Picture"));
    } else if (self->grip == KNOB) {
        int step = self->gesture.shift ? COARSE_TURN : FINE_TURN;
        tracing.azimuth =
            step * (int)lround(100 * odd_azimuth(odd_vec_sub(self->gesture.at, middle)) / step);
        odd_command_trace(draft, tracing, _("Turn Picture"));
    } else {
        odd_command_trace(draft, scaled(self, &tracing, travel), _("Scale Picture"));
    }
    return draft;
}

static bool drag(OddTool *tool, GError **error)
{
    odd_document_preview(tool->document, dragged_draft((OddTracingTool *)tool));
    return true;
}

static bool release(OddTool *tool, GError **error)
{
    if (tool->gesture.dragged)
        odd_document_commit(tool->document, dragged_draft((OddTracingTool *)tool));
    return true;
}

static void paint_dot(cairo_t *cr, OddVec at, double pixel)
{
    odd_path_circle(cr, at, HANDLE_RADIUS * pixel);
    odd_fill_outlined(cr, ODD_PAPER, ODD_INK, 1.5 * pixel);
}

/* While the picture moves, it is not in the canvas's kept painting. */
static void paint(OddTool *tool, cairo_t *cr)
{
    const OddTracingTool *self = (OddTracingTool *)tool;
    const OddTracing *tracing = shown(self);
    double pixel = self->gesture.pixel;
    if (!tracing)
        return;
    if (odd_document_is_previewing(self->document) && !tracing->hidden)
        odd_paint_tracing(cr, tracing, self->image, true);
    OddVec places[BODY];
    find_handles(self, tracing, places);
    odd_path_polygon(cr, places, N_CORNERS);
    odd_path_segment(cr, odd_vec_lerp(places[0], places[1], 0.5), places[KNOB]);
    odd_stroke_rimmed(cr, pixel, ODD_SELECTION_COLOUR, 1);
    for (int i = 0; i < BODY; i++)
        paint_dot(cr, places[i], pixel);
}

static const char *cursor(OddTool *tool)
{
    const OddTracingTool *self = (OddTracingTool *)tool;
    if (!shown(self))
        return NULL;
    int grip = self->gesture.pressed ? self->grip : grip_under(self);
    static const char *const names[] = {"nwse-resize", "nesw-resize",   "nwse-resize",
                                        "nesw-resize", [KNOB] = "grab", [BODY] = "move"};
    return names[grip];
}

const OddToolType odd_tracing_tool = {
    .hint = N_("Drag the picture to move it, a corner to scale it, and the knob to turn it."),
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
    .cursor = cursor,
    .has_own_options = true,
};

/* Measuring */

static bool has_line(const OddTool *tool)
{
    return ((const OddTracingTool *)tool)->has_line;
}

static void forget_line(OddTool *tool)
{
    OddTracingTool *self = (OddTracingTool *)tool;
    self->has_line = false;
    self->marked(self->data);
}

static bool mark_line(OddTool *tool, GError **error)
{
    OddTracingTool *self = (OddTracingTool *)tool;
    self->line[0] = self->gesture.start;
    self->line[1] = self->gesture.at;
    self->has_line =
        odd_vec_distance(self->line[0], self->line[1]) > HANDLE_REACH * self->gesture.pixel;
    self->marked(self->data);
    return true;
}

static void paint_line(OddTool *tool, cairo_t *cr)
{
    const OddTracingTool *self = (OddTracingTool *)tool;
    const OddGesture *gesture = &self->gesture;
    const OddVec *ends = gesture->dragged ? (OddVec[]){gesture->start, gesture->at} : self->line;
    if (!gesture->dragged && !self->has_line)
        return;
    odd_path_line(cr, ends, 2);
    odd_stroke_rimmed(cr, gesture->pixel, ODD_SELECTION_COLOUR, 1);
    paint_dot(cr, ends[0], gesture->pixel);
    paint_dot(cr, ends[1], gesture->pixel);
    odd_paint_tag(cr, ends[1], _("%.1f m"), odd_vec_distance(ends[0], ends[1]));
}

void odd_measuring_tool_apply(OddTracingTool *tool, double metres)
{
    g_autoptr(OddTownDraft) draft = odd_document_draft(tool->document);
    if (!tool->has_line || !odd_draft_tracing(draft))
        return;
    double factor = metres / odd_vec_distance(tool->line[0], tool->line[1]);
    odd_command_trace(draft, odd_tracing_scaled(*odd_draft_tracing(draft), tool->line[0], factor),
                      _("Scale Picture"));
    odd_document_commit(tool->document, g_steal_pointer(&draft));
    forget_line(&tool->tool);
}

const OddToolType odd_measuring_tool = {
    .hint = N_("Drag along something in the picture whose length you know."),
    .release = mark_line,
    .paint = paint_line,
    .has_begun = has_line,
    .abandon = forget_line,
    .has_own_options = true,
};
