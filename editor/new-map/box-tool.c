#include "editor/new-map/box-tool.h"

#include "editor/frame/marks.h"
#include "shared/draw/shapes.h"

/* In pixels. */
#define GRIP_REACH 8.0
#define GRIP_SIDE 8.0

/* What a press takes hold of. */
typedef struct {
    int x, y;     /* a side along each axis: -1 the lesser, 1 the greater, or 0 neither */
    bool is_body; /* with no side, and without this, it draws a new box */
} Hold;

static bool is_same(OddBounds a, OddBounds b)
{
    return a.min.x == b.min.x && a.min.y == b.min.y && a.max.x == b.max.x && a.max.y == b.max.y;
}

bool odd_box_tool_has_all(const OddBoxTool *tool)
{
    return is_same(tool->box, tool->limits);
}

/* The middle third of a small box is left for moving it. */
static int side_at(double min, double max, double at, double reach)
{
    double inward = fmin(reach, (max - min) / 3);
    return (at >= max - inward) - (at <= min + inward);
}

static Hold find_hold(const OddBoxTool *tool)
{
    const OddGesture *gesture = &tool->gesture;
    OddBounds box = gesture->pressed ? tool->before : tool->box;
    OddVec at = gesture->pressed ? gesture->start : gesture->at;
    double reach = GRIP_REACH * gesture->pixel;
    if (!odd_bounds_hold(odd_bounds_around(box.min, box.max, reach), at))
        return (Hold){0};
    return (Hold){side_at(box.min.x, box.max.x, at.x, reach),
                  side_at(box.min.y, box.max.y, at.y, reach), !is_same(box, tool->limits)};
}

static OddVec keep_within(OddBounds bounds, OddVec at)
{
    return odd_vec(CLAMP(at.x, bounds.min.x, bounds.max.x),
                   CLAMP(at.y, bounds.min.y, bounds.max.y));
}

static OddBounds resized(const OddBoxTool *tool, Hold hold, OddVec shift)
{
    OddVec min = tool->before.min;
    OddVec max = tool->before.max;
    OddVec moved_min = keep_within(tool->limits, odd_vec_add(min, shift));
    OddVec moved_max = keep_within(tool->limits, odd_vec_add(max, shift));
    return odd_bounds_around(
        odd_vec(hold.x < 0 ? moved_min.x : min.x, hold.y < 0 ? moved_min.y : min.y),
        odd_vec(hold.x > 0 ? moved_max.x : max.x, hold.y > 0 ? moved_max.y : max.y), 0);
}

static OddBounds moved(const OddBoxTool *tool, OddVec shift)
{
    /* A box that was typed may lie beyond the limits, and must not jump. */
    OddBounds room = odd_bounds_union(tool->limits, tool->before);
    shift = keep_within((OddBounds){odd_vec_sub(room.min, tool->before.min),
                                    odd_vec_sub(room.max, tool->before.max)},
                        shift);
    return (OddBounds){odd_vec_add(tool->before.min, shift), odd_vec_add(tool->before.max, shift)};
}

static OddBounds dragged(const OddBoxTool *tool)
{
    const OddGesture *gesture = &tool->gesture;
    Hold hold = find_hold(tool);
    OddVec shift = odd_vec_sub(gesture->at, gesture->start);
    if (hold.x || hold.y)
        return resized(tool, hold, shift);
    if (hold.is_body)
        return moved(tool, shift);
    return odd_bounds_around(keep_within(tool->limits, gesture->start),
                             keep_within(tool->limits, gesture->at), 0);
}

static void set_box(OddBoxTool *tool, OddBounds box)
{
    if (is_same(box, tool->box))
        return;
    tool->box = box;
    tool->changed(tool->data);
}

static bool press(OddTool *base, GError **error)
{
    OddBoxTool *tool = (OddBoxTool *)base;
    tool->before = tool->box;
    return true;
}

static bool drag(OddTool *base, GError **error)
{
    OddBoxTool *tool = (OddBoxTool *)base;
    OddBounds box = dragged(tool);
    OddVec size = odd_bounds_size(box);
    set_box(tool, fmin(size.x, size.y) >= tool->gesture.pixel ? box : tool->before);
    return true;
}

static void cancel(OddTool *base)
{
    OddBoxTool *tool = (OddBoxTool *)base;
    set_box(tool, tool->before);
}

static const char *cursor(OddTool *base)
{
    static const char *const names[3][3] = {
        {"nw-resize", "n-resize", "ne-resize"},
        {"w-resize", "crosshair", "e-resize"},
        {"sw-resize", "s-resize", "se-resize"},
    };
    Hold hold = find_hold((OddBoxTool *)base);
    return hold.is_body && !hold.x && !hold.y ? "move" : names[hold.y + 1][hold.x + 1];
}

static void path_bounds(cairo_t *cr, OddBounds bounds)
{
    OddVec size = odd_bounds_size(bounds);
    cairo_rectangle(cr, bounds.min.x, bounds.min.y, fmax(size.x, 0), fmax(size.y, 0));
}

static void paint_grips(cairo_t *cr, OddBounds box, double pixel)
{
    OddVec size = odd_bounds_size(box);
    int step = fmin(size.x, size.y) < 4 * GRIP_SIDE * pixel ? 2 : 1;
    for (int row = 0; row <= 2; row += step)
        for (int column = 0; column <= 2; column += step) {
            OddVec at = odd_vec_add(box.min, odd_vec(size.x * column / 2, size.y * row / 2));
            if (row != 1 || column != 1)
                path_bounds(cr, odd_bounds_around(at, at, GRIP_SIDE * pixel / 2));
        }
    odd_fill_outlined(cr, ODD_WHITE, ODD_INK, pixel);
}

static void paint(OddTool *base, cairo_t *cr)
{
    const OddBoxTool *tool = (OddBoxTool *)base;
    double pixel = tool->gesture.pixel;
    /* Cairo's coordinates overflow far outside a picture. */
    OddBounds clip = odd_clip_bounds(cr);
    clip = odd_bounds_around(clip.min, clip.max, 4 * GRIP_SIDE * pixel);
    OddBounds limits = odd_bounds_overlap(tool->limits, clip);
    path_bounds(cr, limits);
    path_bounds(cr, odd_bounds_overlap(tool->box, limits));
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    odd_fill_faintly(cr, ODD_INK, 0.35);
    if (!odd_bounds_meet(tool->box, clip))
        return;
    path_bounds(cr, odd_bounds_overlap(tool->box, clip));
    odd_stroke_rimmed(cr, pixel, ODD_SELECTION_COLOUR, 1);
    paint_grips(cr, tool->box, pixel);
}

OddBoxTool odd_box_tool(OddBounds limits, void (*changed)(void *data), void *data)
{
    static const OddToolType type = {
        .press = press, .drag = drag, .cancel = cancel, .paint = paint, .cursor = cursor};
    return (OddBoxTool){
        .type = &type, .limits = limits, .box = limits, .changed = changed, .data = data};
}
