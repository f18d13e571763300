/* Adds solids: a click places one of the usual size, and a drag draws one. */
#include "editor/town/tools/tool.h"

#include "editor/document/town/commands.h"
#include "shared/base/i18n.h"

enum {
    THINNEST = 20,     /* centimetres */
    FULL_TURN = 36000, /* centidegrees */
};

static OddPoint middle(OddPoint a, OddPoint b)
{
    return (OddPoint){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

/* An end stops at the quarter's edge, so it is easy to build right up to that. */
static OddPoint end_at(const OddToolContext *context, OddVec place)
{
    OddPoint end = odd_tool_round(context, place);
    OddPoint size = odd_town_document_quarter(context->document)->size;
    return (OddPoint){CLAMP(end.x, 0, size.x), CLAMP(end.y, 0, size.y)};
}

static OddSolid drawn_solid(const OddToolContext *context)
{
    const OddGesture *gesture = &context->gesture;
    OddSolid solid = *(const OddSolid *)context->tool->data;
    solid.look = g_intern_static_string(solid.look);
    if (!gesture->dragged || solid.kind == ODD_SOLID_PROP) {
        solid.at = odd_tool_round(context, gesture->at);
        return solid;
    }

    OddPoint from = end_at(context, gesture->start), to = end_at(context, gesture->at);
    if (solid.kind == ODD_SOLID_BUILDING) {
        solid.at = middle(from, to);
        solid.size =
            (OddPoint){MAX(ABS(to.x - from.x), THINNEST), MAX(ABS(to.y - from.y), THINNEST)};
        return solid;
    }

    if (gesture->shift)
        to = ABS(to.x - from.x) > ABS(to.y - from.y) ? (OddPoint){to.x, from.y}
                                                     : (OddPoint){from.x, to.y};
    OddVec run = odd_vec_sub(odd_point_metres(to), odd_point_metres(from));
    solid.at = middle(from, to);
    solid.size.x = MAX(odd_cm(odd_vec_length(run)), THINNEST);
    /* Unturned, its length runs east and its front faces north: to the left of the run. */
    double azimuth = odd_azimuth(odd_vec_scale(odd_vec_right(run), -1));
    solid.azimuth = (OddCentidegrees)lround(azimuth * 100) % FULL_TURN;
    return solid;
}

static OddDraft *draft_solid(const OddToolContext *context, GError **error)
{
    OddSolid solid = drawn_solid(context);
    g_autoptr(OddDraft) draft = odd_town_document_draft(context->document);
    return odd_command_add(draft, ODD_LIST_SOLIDS, &solid.object, error) ? g_steal_pointer(&draft)
                                                                         : NULL;
}

/* A drag may pass through places that are refused; only where it ends counts. */
static bool drag(OddToolContext *context, GError **error)
{
    OddDraft *draft = draft_solid(context, NULL);
    if (draft)
        odd_document_preview(context->document, draft);
    else
        odd_document_cancel_preview(context->document);
    return true;
}

static bool release(OddToolContext *context, GError **error)
{
    OddDraft *draft = draft_solid(context, error);
    if (draft)
        odd_document_commit(context->document, draft);
    return draft != NULL;
}

static void paint(const OddToolContext *context, cairo_t *cr)
{
    if (!context->gesture.inside || odd_document_is_previewing(context->document))
        return;
    OddSolid solid = drawn_solid(context);
    OddBox box = odd_solid_box(&solid);
    OddVec corners[4];
    odd_box_corners(&box, corners);
    for (int i = 0; i < 4; i++)
        cairo_line_to(cr, corners[i].x, corners[i].y);
    cairo_close_path(cr);
    odd_stroke_rimmed(cr, context->gesture.pixel, ODD_SELECTION_COLOUR, 0.6);
}

#define SOLID_TOOL(tool_name, tool_hint, ...)                                                      \
    {                                                                                              \
        .name = (tool_name), .hint = (tool_hint), .cursor = "crosshair",                           \
        .data = &(const OddSolid){__VA_ARGS__}, .drag = drag, .release = release, .paint = paint   \
    }

const OddTool odd_building_tool =
    SOLID_TOOL("building", N_("Click to place a building, or drag from corner to corner."),
               .kind = ODD_SOLID_BUILDING, .size = {1000, 800}, .height = 900, .look = "townhouse");

const OddTool odd_wall_tool =
    SOLID_TOOL("wall", N_("Drag a wall from end to end. Shift keeps it square."),
               .kind = ODD_SOLID_WALL, .size = {600, 40}, .height = 300);

const OddTool odd_fence_tool =
    SOLID_TOOL("fence", N_("Drag a fence from end to end. Shift keeps it square."),
               .kind = ODD_SOLID_FENCE, .size = {600, 20}, .height = 120);

const OddTool odd_prop_tool =
    SOLID_TOOL("prop", N_("Click to plant a tree. The inspector can give it another look."),
               .kind = ODD_SOLID_PROP, .size = {50, 50}, .height = 700, .look = "tree");
