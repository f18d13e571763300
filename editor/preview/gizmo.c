#include "editor/preview/gizmo.h"

#include "editor/document/town/commands.h"
#include "editor/document/town/groups.h"
#include "editor/preview/ray-pick.h"
#include "editor/town/tools/grips.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/town/shape.h"

/* In pixels. */
#define HANDLE_RADIUS 14.0
#define HANDLE_SPACING 36.0
#define HANDLE_LIFT 30.0   /* above the selection's top */
#define HANDLE_MARGIN 58.0 /* from the picture's edges, which clears its captions */

#define DEGREES_PER_PIXEL 0.5
/* Along a flatter ray, a pixel would throw the selection tens of metres. */
#define LEAST_SLOPE 0.15
/* Seen from straight above, a height has no length in the picture. */
#define LEAST_FORESHORTENING 0.4

enum {
    LEAST_HEIGHT = 10,  /* centimetres */
    COARSE_TURN = 1500, /* centidegrees, like the next */
    FINE_TURN = 100,
};

/* The selection */

/* NULL unless it is open and in view. */
static const OddQuarter *open_quarter(const OddGizmo *self)
{
    const OddQuarter *quarter = odd_town_document_quarter(self->document);
    return quarter && quarter->id == self->quarter ? quarter : NULL;
}

static bool has_part(OddGizmoPart part, OddRef ref, const OddQuarter *quarter, bool is_alone)
{
    bool is_door = odd_ref_is_door(ref, quarter);
    if (part == ODD_GIZMO_RAISE)
        return ref.list == ODD_LIST_SOLIDS || is_door;
    if (ref.list == ODD_LIST_GATES && !is_door)
        return part == ODD_GIZMO_MOVE && is_alone;
    return part == ODD_GIZMO_MOVE || !is_alone ||
           (ref.list != ODD_LIST_ITEMS && ref.list != ODD_LIST_NODES);
}

/* The highest selected object that has such a handle. */
static bool find_holder(const OddGizmo *self, OddGizmoPart part, OddRef *holder, double *top)
{
    const OddQuarter *quarter = open_quarter(self);
    const GArray *refs = odd_document_selection(self->document)->refs;
    *top = -1;
    ODD_EACH (const OddRef, ref, refs) {
        const OddObject *object = quarter ? odd_ref_find(*ref, quarter) : NULL;
        if (object && has_part(part, *ref, quarter, refs->len == 1) &&
            odd_object_top(ref->list, object) > *top) {
            *holder = *ref;
            *top = odd_object_top(ref->list, object);
        }
    }
    return *top >= 0;
}

/* The middle of the selection's top. */
static bool find_anchor(const OddGizmo *self, OddAirPoint *anchor)
{
    OddRef holder;
    OddBounds bounds;
    if (!find_holder(self, ODD_GIZMO_MOVE, &holder, &anchor->height) ||
        !odd_selection_bounds(odd_document_selection(self->document), open_quarter(self), &bounds))
        return false;
    anchor->at = odd_bounds_centre(bounds);
    return true;
}

/* The handles */

/* They stand in a row over the anchor, and stay in the picture when a roof is above it. */
static bool find_row(const OddGizmo *self, OddVec *top, OddVec *middle)
{
    const OddLens *lens = &self->projection.lens;
    OddAirPoint anchor;
    if (!find_anchor(self, &anchor) || odd_projection_place(&self->projection, anchor, top) <= 0 ||
        top->x < 0 || top->x > lens->width)
        return false;
    *middle = odd_vec(CLAMP(top->x, HANDLE_MARGIN, lens->width - HANDLE_MARGIN),
                      CLAMP(top->y - HANDLE_LIFT, HANDLE_MARGIN, lens->height - HANDLE_MARGIN));
    return true;
}

bool odd_gizmo_find_handle(const OddGizmo *self, OddGizmoPart part, OddVec *pixel)
{
    OddRef holder;
    OddVec top;
    double height;
    if (!find_holder(self, part, &holder, &height) || !find_row(self, &top, pixel))
        return false;
    pixel->x += ((int)part - ODD_GIZMO_RAISE) * HANDLE_SPACING;
    return true;
}

static OddGizmoPart handle_under(const OddGizmo *self)
{
    OddVec pixel;
    for (OddGizmoPart part = ODD_GIZMO_MOVE; part < ODD_N_GIZMO_PARTS; part++)
        if (odd_gizmo_find_handle(self, part, &pixel) &&
            odd_vec_distance(pixel, self->gesture.at) <= HANDLE_RADIUS + 2)
            return part;
    return ODD_GIZMO_NONE;
}

/* The drags */

static OddVec travel(const OddGizmo *self)
{
    return odd_vec_sub(self->gesture.at, self->gesture.start);
}

static double pixel_size(const OddGizmo *self)
{
    OddVec pixel;
    double depth = odd_projection_place(&self->projection, self->grip, &pixel);
    return odd_projection_pixel_size(&self->projection, depth);
}

/* For the map's own rules of snapping. */
static OddQuarterTool as_map_tool(const OddGizmo *self)
{
    OddQuarterTool tool = self->base;
    tool.gesture.pixel = pixel_size(self);
    return tool;
}

/* Where the pointer's ray comes down to the height of the grip. */
static OddVec point_on_level(const OddGizmo *self, OddVec pixel)
{
    OddRay ray = odd_projection_ray(&self->projection, pixel);
    double fall = MAX(-ray.rise, LEAST_SLOPE / 3);
    return odd_ray_point(&ray, (ray.from.height - self->grip.height) / fall).at;
}

/* Seen from above, the grip stays under the pointer. Seen level, up the picture is away. */
static OddVec ground_travel(const OddGizmo *self)
{
    OddRay ray = odd_projection_ray(&self->projection, self->gesture.start);
    double drop = ray.from.height - self->grip.height;
    if (-ray.rise > LEAST_SLOPE &&
        drop > LEAST_SLOPE * odd_vec_distance(ray.from.at, self->grip.at))
        return odd_vec_sub(point_on_level(self, self->gesture.at),
                           point_on_level(self, self->gesture.start));
    OddVec by = odd_vec_scale(travel(self), pixel_size(self));
    return odd_projection_direction(&self->projection, by.x, -by.y);
}

/* It is the same drag as one over that ground on the map. */
static bool move(const OddGizmo *self, OddTownDraft *draft, GError **error)
{
    OddGripTool tool = {.base = as_map_tool(self), .grip = {ODD_GRIP_BODY}, .held = self->held};
    tool.gesture.start = self->grip.at;
    tool.gesture.at = odd_vec_add(self->grip.at, ground_travel(self));
    return odd_grip_command(&tool.base, draft, error);
}

static const OddField *height_field(OddList list)
{
    const OddField *field = odd_object_fields(list);
    while (!g_str_equal(field->key, "height"))
        field++;
    return field;
}

/* As in the inspector, all that are selected get the one height. */
static bool set_height(const OddGizmo *self, OddTownDraft *draft, GError **error)
{
    const OddObject *held = odd_ref_find(self->held, odd_town_draft_quarter(draft));
    double rise = -travel(self).y * pixel_size(self) /
                  MAX(self->projection.lens.cosine, LEAST_FORESHORTENING);
    OddQuarterTool tool = as_map_tool(self);
    OddCm height =
        odd_tool_round(&tool, odd_vec(odd_object_top(self->held.list, held) + rise, 0)).x;
    return odd_command_set_field(draft, height_field(self->held.list),
                                 (OddFieldValue){{MAX(height, LEAST_HEIGHT)}}, error);
}

/* The near side follows the pointer. One shape comes to a round azimuth, and anything else turns by
 * a round angle. */
static OddCentidegrees angle(const OddGizmo *self, const OddTownDraft *draft,
                             const OddQuarter *quarter)
{
    OddQuarterTool tool = as_map_tool(self);
    int step = self->gesture.shift || odd_tool_snaps(&tool) ? COARSE_TURN : FINE_TURN;
    double by = 100 * DEGREES_PER_PIXEL * travel(self).x *
                (odd_transform_mirrors(&self->projection.to_eye) ? 1 : -1);
    const OddFootprint *shape =
        odd_object_footprint(self->held.list, odd_ref_find(self->held, quarter));
    OddCentidegrees present = shape && draft->selection->refs->len == 1 ? shape->azimuth : 0;
    return (OddCentidegrees)lround((present + by) / step) * step - present;
}

static bool turn(const OddGizmo *self, OddTownDraft *draft, GError **error)
{
    draft->holds_junctions = self->settings->holds_junctions && !self->gesture.alt;
    return odd_command_turn(draft, angle(self, draft, odd_town_draft_quarter(draft)), error);
}

static const struct {
    bool (*command)(const OddGizmo *self, OddTownDraft *draft, GError **error);
    const char *name, *cursor;
} parts[ODD_N_GIZMO_PARTS] = {
    [ODD_GIZMO_MOVE] = {move, N_("Move"), "move"},
    [ODD_GIZMO_RAISE] = {set_height, N_("Height"), "ns-resize"},
    [ODD_GIZMO_TURN] = {turn, N_("Turn"), "ew-resize"},
};

static bool drag_command(const OddQuarterTool *tool, OddTownDraft *draft, GError **error)
{
    const OddGizmo *self = (const OddGizmo *)tool;
    /* An undo in the middle of the drag may have taken it away. */
    return draft->selection->quarter != self->quarter ||
           !odd_selection_has(draft->selection, self->held) ||
           parts[self->part].command(self, draft, error);
}

/* The pointer */

static bool pick(const OddGizmo *self, OddRef *ref, OddAirPoint *point)
{
    const OddTown *town = odd_town_document_town(self->document);
    const OddQuarter *quarter =
        odd_town_quarter(town, (guint)odd_town_find_quarter(town, self->quarter));
    OddRay ray = odd_projection_ray(&self->projection, self->gesture.at);
    OddRayHit hit;
    if (!odd_ray_pick(&ray, quarter, odd_town_quarter_style(town, quarter),
                      odd_document_rulebook(self->document)->wardrobe,
                      odd_pickable_lists(self->settings), &hit))
        return false;
    *ref = hit.ref;
    *point = odd_ray_point(&ray, hit.depth);
    return true;
}

/* Only what is selected can be dragged, or in a street no drag would be left for looking. */
static bool press(OddTool *tool, GError **error)
{
    OddGizmo *self = (OddGizmo *)tool;
    double top;
    self->part = handle_under(self);
    if (self->part) {
        find_holder(self, self->part, &self->held, &top);
        find_anchor(self, &self->grip);
    } else if (find_holder(self, ODD_GIZMO_MOVE, &self->held, &top) &&
               pick(self, &self->held, &self->grip) &&
               odd_selection_has(odd_document_selection(self->document), self->held)) {
        self->part = ODD_GIZMO_MOVE;
    }
    return true;
}

static bool drag(OddTool *tool, GError **error)
{
    if (((OddGizmo *)tool)->part)
        odd_tool_preview((OddQuarterTool *)tool, drag_command);
    return true;
}

static void click(const OddGizmo *self)
{
    OddRef ref;
    OddAirPoint point;
    bool found = pick(self, &ref, &point);
    if (!found && !open_quarter(self))
        return;
    const OddTown *town = odd_town_document_town(self->document);
    OddSelection *selection = self->gesture.shift && open_quarter(self)
                                  ? odd_selection_copy(odd_document_selection(self->document))
                                  : odd_selection_new(self->quarter);
    if (found)
        odd_selection_set_clicked(
            selection, open_quarter(self) ? odd_document_selection(self->document) : selection,
            odd_town_quarter(town, odd_town_find_quarter(town, self->quarter)), ref,
            self->gesture.clicks > 1);
    odd_document_select(self->document, selection);
}

static bool release(OddTool *tool, GError **error)
{
    OddGizmo *self = (OddGizmo *)tool;
    if (self->gesture.dragged)
        return !self->part || odd_tool_commit((OddQuarterTool *)tool, drag_command, error);
    if (!handle_under(self))
        click(self);
    return true;
}

static OddGizmoPart active_part(const OddGizmo *self)
{
    if (self->gesture.dragged)
        return self->part;
    return self->gesture.inside ? handle_under(self) : ODD_GIZMO_NONE;
}

static const char *cursor(OddTool *tool)
{
    return parts[active_part((OddGizmo *)tool)].cursor;
}

/* The picture */

static void path_arrowhead(cairo_t *cr, OddVec tip, OddVec way)
{
    OddVec back = odd_vec_step(tip, way, -3), side = odd_vec_right(way);
    odd_path_line(cr, (OddVec[]){odd_vec_step(back, side, 3), tip, odd_vec_step(back, side, -3)},
                  3);
}

static void path_symbol(cairo_t *cr, OddGizmoPart part)
{
    if (part == ODD_GIZMO_TURN) {
        cairo_arc(cr, 0, 0, 7, -G_PI / 8, 3 * G_PI / 2);
        path_arrowhead(cr, odd_vec(3, -7), odd_vec(1, 0));
        return;
    }
    for (int azimuth = 0; azimuth < 360; azimuth += part == ODD_GIZMO_MOVE ? 90 : 180) {
        OddVec way = odd_direction(azimuth), tip = odd_vec_scale(way, 9.5);
        odd_path_segment(cr, odd_vec(0, 0), tip);
        path_arrowhead(cr, tip, way);
    }
}

static void paint_handle(cairo_t *cr, OddGizmoPart part, OddVec at, bool is_active)
{
    odd_save_upright(cr, at);
    odd_path_circle(cr, odd_vec(0, 0), HANDLE_RADIUS);
    odd_fill_outlined(cr, is_active ? ODD_PAPER : ODD_SELECTION_COLOUR, ODD_INK, 1.5);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    path_symbol(cr, part);
    odd_stroke(cr, ODD_INK, 1.6);
    cairo_restore(cr);
}

/* What the drag has set. */
static void paint_measure(const OddGizmo *self, cairo_t *cr)
{
    const OddQuarter *quarter = open_quarter(self);
    const OddObject *held = quarter ? odd_ref_find(self->held, quarter) : NULL;
    OddBox plan;
    OddVec at = self->gesture.at;
    if (!held || !odd_object_plan(quarter, self->held.list, held, &plan))
        return;
    if (self->part == ODD_GIZMO_RAISE)
        odd_paint_tag(cr, at, _("%.1f m"), odd_object_top(self->held.list, held));
    else if (self->part == ODD_GIZMO_TURN)
        odd_paint_tag(cr, at, _("%.0f°"), fmod(round(odd_azimuth(plan.axis)) + 270, 360));
    else
        odd_paint_tag(cr, at, _("%.1f, %.1f m"), plan.centre.x, plan.centre.y);
}

static void paint(OddTool *tool, cairo_t *cr)
{
    const OddGizmo *self = (OddGizmo *)tool;
    OddGizmoPart active = active_part(self);
    OddVec top, at;
    if (find_row(self, &top, &at) && top.y > at.y) {
        odd_path_segment(cr, top, at);
        odd_stroke_rimmed(cr, 1, ODD_SELECTION_COLOUR, 1);
    }
    for (OddGizmoPart part = ODD_GIZMO_MOVE; part < ODD_N_GIZMO_PARTS; part++)
        if (odd_gizmo_find_handle(self, part, &at))
            paint_handle(cr, part, at, part == active);
    if (active && self->gesture.dragged)
        paint_measure(self, cr);
    else if (active)
        odd_paint_tag(cr, self->gesture.at, "%s", _(parts[active].name));
}

const OddToolType odd_gizmo_tool = {
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
    .cursor = cursor,
};
