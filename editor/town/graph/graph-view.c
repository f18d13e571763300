#include "editor/town/graph/graph-view.h"

#include "shared/base/i18n.h"
#include "shared/draw/diagram-painter.h"
#include "shared/draw/shapes.h"

/* In pixels. */
#define MARGIN 64.0
#define REACH 6.0
#define SMALLEST_DISC 4.0
#define WIDEST_RING 14.0

static const OddTown *town_of(const OddGraphView *self)
{
    return odd_town_document_town(self->document);
}

const OddDiagram *odd_graph_view_diagram(OddGraphView *self)
{
    if (!self->diagram) {
        self->diagram = odd_diagram_new(town_of(self));
        self->backdrop = odd_backdrop_new(town_of(self), self->diagram);
    }
    return self->diagram;
}

OddVec odd_graph_view_place(OddGraphView *self, OddId quarter)
{
    return odd_diagram_place(odd_graph_view_diagram(self),
                             (guint)odd_town_find_quarter(town_of(self), quarter));
}

OddRange odd_graph_view_radii(OddGraphView *self, double pixel)
{
    double drawn = odd_diagram_vertex_radius(odd_graph_view_diagram(self));
    double disc = MAX(drawn, SMALLEST_DISC * pixel);
    return (OddRange){disc, MAX(disc, drawn + MIN(drawn, WIDEST_RING * pixel))};
}

OddGraphHit odd_graph_view_hit(OddGraphView *self, const OddGesture *gesture)
{
    const OddDiagram *diagram = odd_graph_view_diagram(self);
    OddRange radii = odd_graph_view_radii(self, gesture->pixel);
    int index = odd_diagram_pick_quarter(diagram, gesture->at,
                                         radii.high - odd_diagram_vertex_radius(diagram));
    if (index >= 0) {
        double distance = odd_vec_distance(odd_diagram_place(diagram, (guint)index), gesture->at);
        return (OddGraphHit){odd_town_quarter(town_of(self), (guint)index)->id,
                             .rim = distance > radii.low};
    }
    index = odd_diagram_pick_link(diagram, gesture->at, REACH * gesture->pixel);
    return (OddGraphHit){
        .link = index < 0 ? 0 : g_array_index(town_of(self)->links, OddLink, index).id};
}

OddSelection *odd_graph_view_enclose(OddGraphView *self, OddBounds bounds)
{
    const OddTown *town = town_of(self);
    OddSelection *selection = odd_selection_new(0);
    for (guint i = 0; i < town->quarters->len; i++)
        if (odd_bounds_hold(bounds, odd_diagram_place(odd_graph_view_diagram(self), i)))
            odd_graph_selection_set(selection, ODD_GRAPH_QUARTERS, odd_town_quarter(town, i)->id,
                                    true);
    ODD_EACH (const OddLink, link, town->links)
        if (odd_graph_selection_has(selection, ODD_GRAPH_QUARTERS, link->a.quarter) &&
            odd_graph_selection_has(selection, ODD_GRAPH_QUARTERS, link->b.quarter))
            odd_graph_selection_set(selection, ODD_GRAPH_LINKS, link->id, true);
    return selection;
}

static OddGraphPart part_of(OddGraphHit hit)
{
    return hit.link ? ODD_GRAPH_LINKS : ODD_GRAPH_QUARTERS;
}

static OddId id_of(OddGraphHit hit)
{
    return hit.link ? hit.link : hit.quarter;
}

static bool is_selected(const OddGraphView *self, OddGraphHit hit)
{
    return odd_graph_selection_has(odd_document_selection(self->document), part_of(hit),
                                   id_of(hit));
}

/* All the links that share a line with this one, which is the first of them. */
static void set_bundle(OddGraphView *self, OddSelection *selection, OddId first, bool selected)
{
    const OddDiagram *diagram = odd_graph_view_diagram(self);
    const GArray *links = town_of(self)->links;
    for (guint i = 0; i < links->len; i++)
        if (g_array_index(links, OddLink, odd_diagram_bundle(diagram, i)).id == first)
            odd_graph_selection_set(selection, ODD_GRAPH_LINKS, g_array_index(links, OddLink, i).id,
                                    selected);
}

/* Alone; or with `toggle`, in or out among the others. */
static void select_hit(OddGraphView *self, OddGraphHit hit, bool toggle)
{
    OddSelection *selection =
        toggle ? odd_selection_copy(odd_document_selection(self->document)) : odd_selection_new(0);
    bool selected = !toggle || !is_selected(self, hit);
    if (hit.quarter)
        odd_graph_selection_set(selection, ODD_GRAPH_QUARTERS, hit.quarter, selected);
    else if (hit.link)
        set_bundle(self, selection, hit.link, selected);
    odd_document_select(self->document, selection);
}

void odd_graph_view_focus(OddGraphView *self, OddGraphHit hit)
{
    if (!is_selected(self, hit))
        select_hit(self, hit, false);
}

static bool press(OddTool *tool, GError **error)
{
    OddGraphView *self = ((OddGraphTool *)tool)->view;
    const OddGesture *gesture = &tool->gesture;
    self->pressed = odd_graph_view_hit(self, gesture);
    self->has_left = false;
    if (!self->pressed.quarter)
        self->hold = ODD_HOLD_BOX;
    else
        self->hold = odd_graph_view_is_linking(self) || self->pressed.rim ? ODD_HOLD_BAND
                                                                          : ODD_HOLD_QUARTERS;
    return true;
}

static bool drag(OddTool *tool, GError **error)
{
    OddGraphView *self = ((OddGraphTool *)tool)->view;
    const OddGesture *gesture = &tool->gesture;
    if (self->hold == ODD_HOLD_BAND)
        self->has_left |= odd_graph_view_hit(self, gesture).quarter != self->pressed.quarter;
    if (self->hold != ODD_HOLD_QUARTERS)
        return true;
    odd_graph_view_focus(self, self->pressed);
    OddTownDraft *draft = odd_document_draft(self->document);
    odd_command_move_quarters(draft, odd_point_cm(odd_vec_sub(gesture->at, gesture->start)));
    odd_document_preview(self->document, draft);
    return true;
}

static void close_box(OddGraphView *self, const OddGesture *gesture)
{
    OddSelection *selection =
        odd_graph_view_enclose(self, odd_bounds_around(gesture->start, gesture->at, 0));
    if (gesture->shift)
        ODD_EACH (const OddRef, ref, odd_document_selection(self->document)->refs)
            odd_selection_set(selection, *ref, true);
    odd_document_select(self->document, selection);
}

/* On open ground it gets a new quarter to end in. */
static void drop_band(OddGraphView *self, const OddGesture *gesture)
{
    OddId to = odd_graph_view_hit(self, gesture).quarter;
    if (self->has_left && odd_bounds_hold(self->sight, gesture->at))
        odd_town_request(self->page,
                         (OddTownRequest){to ? ODD_REQUEST_LINK : ODD_REQUEST_ADD,
                                          self->pressed.quarter, to, gesture->shift, true,
                                          odd_point_cm(gesture->at), .by_doors = gesture->control});
}

static bool release(OddTool *tool, GError **error)
{
    OddGraphView *self = ((OddGraphTool *)tool)->view;
    const OddGesture *gesture = &tool->gesture;
    OddGraphHold hold = self->hold;
    self->hold = ODD_HOLD_NOTHING;
    if (!gesture->dragged)
        select_hit(self, self->pressed, gesture->shift || gesture->control);
    else if (hold == ODD_HOLD_BOX)
        close_box(self, gesture);
    else if (hold == ODD_HOLD_BAND)
        drop_band(self, gesture);
    else
        odd_document_commit_preview(self->document);
    return true;
}

static void cancel(OddTool *tool)
{
    ((OddGraphTool *)tool)->view->hold = ODD_HOLD_NOTHING;
}

static void activate(OddView *view, const OddGesture *gesture)
{
    OddGraphView *self = (OddGraphView *)view;
    OddId quarter = odd_graph_view_hit(self, gesture).quarter;
    if (quarter && !gesture->shift && !gesture->control)
        odd_document_select(self->document, odd_selection_new(quarter));
}

static const char *cursor(OddTool *tool)
{
    OddGraphView *self = ((OddGraphTool *)tool)->view;
    const OddGesture *gesture = &tool->gesture;
    if (gesture->dragged)
        return self->hold == ODD_HOLD_QUARTERS ? "grabbing" : "crosshair";
    OddGraphHit hit = odd_graph_view_hit(self, gesture);
    if (hit.quarter)
        return hit.rim || odd_graph_view_is_linking(self) ? "crosshair" : "grab";
    return hit.link ? "pointer" : NULL;
}

static OddFraming frame(OddView *view)
{
    OddGraphView *self = (OddGraphView *)view;
    const OddDiagram *diagram = odd_graph_view_diagram(self);
    double natural = odd_diagram_natural_scale(diagram);
    return (OddFraming){
        odd_bounds_union(odd_diagram_bounds(diagram), odd_backdrop_bounds(self->backdrop)),
        {MARGIN, MARGIN},
        {MARGIN, MARGIN},
        1.4 * natural,
        4 * natural};
}

static void paint(OddView *view, cairo_t *cr, bool dark)
{
    OddGraphView *self = (OddGraphView *)view;
    const OddDiagram *diagram = odd_graph_view_diagram(self);
    odd_paint_backdrop(cr, self->backdrop, dark);
    odd_paint_diagram(cr, diagram, &(OddDiagramLook){.dark = dark});
}

static OddSelection *select_all(OddView *view)
{
    return odd_graph_view_enclose((OddGraphView *)view, ODD_EVERYWHERE);
}

#define TOOL(text)                                                                                 \
    {                                                                                              \
        (text), .press = press, .drag = drag, .release = release, .cancel = cancel,                \
                .cursor = cursor                                                                   \
    }

static const OddToolType select_tool =
    TOOL(N_("Double-click a quarter to open it. Drag from its rim to link it."));
static const OddToolType link_tool = TOOL(
    N_("Drag to another quarter to link it, with Ctrl by doors, or to open ground to add one."));

void odd_graph_view_init(OddGraphView *self, struct _OddPage *page, OddDocument *document,
                         OddProblemWatch *watch)
{
    static const OddViewType type = {
        .frame = frame,
        .paint = paint,
        .paint_marks = odd_graph_view_paint_marks,
        .select_all = select_all,
        .activate = activate,
    };
    *self = (OddGraphView){{&type, &self->select.tool, &self->select.tool},
                           {{{&select_tool, document}}, self},
                           {{{&link_tool, document}}, self},
                           page,
                           document,
                           watch};
}

void odd_graph_view_forget(OddGraphView *self)
{
    g_clear_pointer(&self->diagram, odd_diagram_free);
    g_clear_pointer(&self->backdrop, odd_backdrop_free);
}
