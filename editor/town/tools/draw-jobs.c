#include "editor/town/tools/draw-jobs.h"

#include "editor/document/town/shape-commands.h"
#include "generator/quarter/line.h"
#include "shared/base/clip.h"
#include "shared/base/i18n.h"

enum {
    FULL_TURN = 36000 /* centidegrees */
};

OddAnyObject odd_preset_model(const OddPreset *preset, const OddTown *town,
                              const OddQuarter *quarter)
{
    OddAnyObject model = preset->object;
    if (preset->list == ODD_LIST_SOLIDS)
        model.solid.look = g_intern_string(model.solid.look);
    if (preset->list != ODD_LIST_STREETS || model.street.width)
        return model;
    const OddStyle *style = odd_town_quarter_style(town, quarter);
    model.street.width = odd_cm(style->road);
    model.street.sidewalk = odd_cm(style->sidewalk);
    /* A quarter with no pattern may be of version 1, which has no surfaces. */
    model.street.surface = quarter->pattern ? style->surface : ODD_SURFACE_UNSET;
    return model;
}

static OddAnyObject model_of(const OddDrawTool *tool, const OddTownDraft *draft)
{
    return odd_preset_model(&tool->preset, draft->town, odd_tool_quarter(&tool->base));
}

static bool make_street(const OddDrawTool *tool, const OddContour *contour, OddTownDraft *draft,
                        GError **error)
{
    OddAnyObject model = model_of(tool, draft);
    return odd_command_draw_street(draft, &model.street, contour, error);
}

/* A shape's frame lies along its longest side, so that its handles and its roof do. A single
 * stretch has its front on its left, and any other shape faces as near north as it can. */
static OddCentidegrees azimuth_of(const OddDrawTool *tool, const OddContour *contour)
{
    OddVec longest = {0, 0};
    for (guint i = 0; tool->shape != ODD_SHAPE_CIRCLE && i < odd_contour_count(contour); i++) {
        int next = odd_contour_neighbour(contour, i, 1);
        OddVec run = odd_vec_sub(*odd_contour_point(contour, next < 0 ? i : (guint)next),
                                 *odd_contour_point(contour, i));
        if (odd_vec_length(run) > odd_vec_length(longest))
            longest = run;
    }
    double azimuth = odd_azimuth(longest) - 90;
    if (odd_contour_count(contour) > 2)
        azimuth = remainder(azimuth, 90);
    return ((OddCentidegrees)lround(100 * azimuth) + FULL_TURN) % FULL_TURN;
}

static bool add_shape(const OddDrawTool *tool, const OddContour *contour, const OddPolygon *ground,
                      OddTownDraft *draft, GError **error)
{
    OddAnyObject model = model_of(tool, draft);
    OddList list = tool->preset.list;
    ((OddFootprint *)odd_object_footprint(list, &model.object))->azimuth =
        azimuth_of(tool, contour);
    return odd_command_draw_shape(draft, list, &model.object, ground, error);
}

static bool make_shape(const OddDrawTool *tool, const OddContour *contour, OddTownDraft *draft,
                       GError **error)
{
    g_autoptr(OddPolygon) ground = odd_contour_ground(contour, error);
    return ground && add_shape(tool, contour, ground, draft, error);
}

static bool make_wall(const OddDrawTool *tool, const OddContour *contour, OddTownDraft *draft,
                      GError **error)
{
    g_autoptr(GArray) line = odd_contour_line(contour);
    if (line->len < 2)
        return odd_fail(error, ODD_ERROR_INVALID, _("A wall needs two different ends."));
    g_autoptr(OddPolygon) ground =
        odd_polygon_stroke(odd_line_ring(line), contour->is_closed && line->len > 2,
                           odd_metres(tool->preset.object.solid.size.y));
    return add_shape(tool, contour, ground, draft, error);
}

static bool cut_out(const OddDrawTool *tool, const OddContour *contour, OddTownDraft *draft,
                    GError **error)
{
    g_autoptr(OddPolygon) ground = odd_contour_ground(contour, error);
    return ground && odd_command_cut_out(draft, ground, odd_pickable_lists(tool->settings), error);
}

static bool split(const OddDrawTool *tool, const OddContour *contour, OddTownDraft *draft,
                  GError **error)
{
    g_autoptr(GArray) line = odd_contour_line(contour);
    if (contour->is_closed)
        odd_line_add(line, *odd_contour_point(contour, 0));
    return odd_command_split_along(draft, odd_line_ring(line), odd_pickable_lists(tool->settings),
                                   error);
}

const OddDrawJob odd_street_job = {
    {N_("Click each point of the street, and end with a double click. Or drag a straight one."),
     ODD_LIST_BIT(ODD_LIST_STREETS), ODD_DRAW_TOOL_HANDLERS},
    make_street,
    ODD_SNAP_TO_STREETS,
    true};

const OddDrawJob odd_wall_job = {
    {N_("Click each point of the wall, and end with a double click. Or drag a straight one."),
     ODD_LIST_BIT(ODD_LIST_SOLIDS), ODD_DRAW_TOOL_HANDLERS},
    make_wall,
    ODD_SNAP_TO_SHAPES,
    true};

#define GROUND_HINT N_("Click each point, and end on the first one or with a double click.")

const OddDrawJob odd_building_job = {
    {GROUND_HINT, ODD_LIST_BIT(ODD_LIST_SOLIDS), ODD_DRAW_TOOL_HANDLERS},
    make_shape,
    ODD_SNAP_TO_SHAPES};

const OddDrawJob odd_area_job = {
    {GROUND_HINT, ODD_LIST_BIT(ODD_LIST_AREAS), ODD_DRAW_TOOL_HANDLERS},
    make_shape,
    ODD_SNAP_TO_SHAPES};

/* These two must reach across a wall, which would draw both their ends to itself. */
const OddDrawJob odd_cut_job = {
    {N_("Draw a hole or a notch in a building, a wall or an area."), 0, ODD_DRAW_TOOL_HANDLERS},
    cut_out,
    ODD_SNAP_TO_GROUND};

const OddDrawJob odd_split_job = {
    {N_("Draw a line right across a building, a wall, an area or a street."), 0,
     ODD_DRAW_TOOL_HANDLERS},
    split,
    ODD_SNAP_TO_GROUND,
    true};
