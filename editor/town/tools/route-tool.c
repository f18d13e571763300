/* Marks two places, in any quarters, and shows the route between them. */
#include "editor/town/tools/path-tools.h"

#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/text.h"

static bool release(OddTool *self, GError **error)
{
    OddRouteTool *tool = (OddRouteTool *)self;
    const OddQuarter *quarter = odd_town_document_quarter(tool->document);
    OddVec at = tool->gesture.at;
    if (!odd_bounds_hold((OddBounds){.max = odd_point_metres(quarter->size)}, at))
        return true;
    OddRef node;
    if (odd_tool_pick(&tool->base, ODD_LIST_BIT(ODD_LIST_NODES), &node))
        at = odd_point_metres(((const OddNode *)odd_ref_find(node, quarter))->at);
    OddRouteEnds *ends = &tool->ends;
    ends->count %= 2;
    ends->places[ends->count++] = (OddTownPlace){quarter->id, at};
    return true;
}

static void paint_end(cairo_t *cr, OddVec at, const char *letter)
{
    OddTextStyle style = {.size = 12, .bold = true, .colour = ODD_WHITE, .anchor = {0.5, 0.5}};
    odd_save_upright(cr, at);
    odd_path_circle(cr, odd_vec(0, 0), 9);
    odd_fill_outlined(cr, ODD_INK, ODD_ROUTE_COLOUR, 2.5);
    odd_text_draw(cr, letter, odd_vec(0, 0), &style);
    cairo_restore(cr);
}

static void paint(OddTool *self, cairo_t *cr)
{
    const OddRouteTool *tool = (OddRouteTool *)self;
    /* Translators: the marks on the two ends of a route. */
    const char *letters[] = {_("A"), _("B")};
    OddId quarter = odd_document_selection(tool->document)->quarter;
    const OddRouteLine *route = tool->route;
    if (route) {
        odd_save_plain(cr);
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
        ODD_EACH (const OddRouteLeg, leg, route->legs)
            if (leg->quarter == quarter)
                odd_path_segment(cr, leg->from, leg->to);
        odd_stroke_rimmed(cr, 2 * tool->gesture.pixel, ODD_ROUTE_COLOUR, 1);
        cairo_restore(cr);
    }
    for (int i = 0; i < 2; i++) {
        const OddTownPlace *end = &tool->ends.places[i];
        if (i >= tool->ends.count || end->quarter != quarter)
            continue;
        paint_end(cr, end->at, letters[i]);
        if (i == 1 && route && isinf(route->length))
            odd_paint_tag(cr, end->at, "%s", _("No route"));
        else if (i == 1 && route)
            odd_paint_tag(cr, end->at, _("%.1f m"), route->length);
    }
}

const OddToolType odd_route_tool = {
    .hint = N_("Click two places, in any quarters, to see the shortest route."),
    .release = release,
    .paint = paint,
};
