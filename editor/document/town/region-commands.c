#include "editor/document/town/region-commands.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/properties.h"
#include "editor/document/town/symmetry.h"
#include "generator/quarter/border.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/region.h"
#include "shared/base/clip.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/town/known-properties.h"

#define PLOT_MARGIN 1.5 /* round a solid, besides the style's setback or gap */

enum {
    MAX_ATTEMPTS = 12
};

/* The ground of the selection, by what is to be done there. */
typedef struct {
    OddPolygon *plots; /* of solids, which are built on again */
    OddPolygon *areas; /* which are cleared first */
    OddBounds streets; /* round those that are laid anew */
} Ground;

static void clear_ground(Ground *ground)
{
    odd_polygon_free(ground->plots);
    odd_polygon_free(ground->areas);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Ground, clear_ground)

static void add_box(OddPolygon *rings, OddBox box)
{
    OddConvex piece = odd_convex_box(box);
    odd_polygon_add_convex(rings, &piece);
}

static void add_ground(Ground *ground, OddList list, const OddAnyObject *object,
                       const OddStyle *style)
{
    if (list == ODD_LIST_AREAS) {
        g_autoptr(OddPolygon) plan = odd_footprint_polygon(&object->area.footprint);
        odd_polygon_add(ground->areas, plan);
    } else if (list == ODD_LIST_SOLIDS && !object->object.pinned) {
        OddBox plot = odd_solid_box(&object->solid);
        add_box(ground->plots,
                odd_box_grow(&plot, PLOT_MARGIN + MAX(style->setback.high, style->gap.high)));
    } else if (list == ODD_LIST_STREETS && !object->object.pinned) {
        OddBounds bounds = odd_street_bounds(&object->street, style->block.low / 2);
        ground->streets = odd_bounds_with(odd_bounds_with(ground->streets, bounds.min), bounds.max);
    }
}

static bool is_rerolled(const OddQuarter *quarter, OddList list, const OddObject *object,
                        const void *selection)
{
    return !object->pinned && odd_selection_has(selection, odd_ref_of(list, object)) &&
           !odd_solid_may_be_border((const OddSolid *)object);
}

static bool fill(OddQuarter *quarter, const OddPolygon *rings, OddRegionJob job,
                 const OddBuildOptions *options, GError **error)
{
    g_autoptr(OddPolygon) ground = odd_polygon_unite(rings);
    job.ground = ground;
    return odd_polygon_count_rings(ground) == 0 || odd_quarter_fill(quarter, &job, options, error);
}

/* That of the region in which the first selected solid stands, or else the quarter's. */
static const OddStyle *style_of_plots(const OddTownDraft *draft, const OddQuarter *quarter)
{
    const OddSolid *first = NULL;
    ODD_EACH (const OddRef, ref, draft->selection->refs)
        if (!first && ref->list == ODD_LIST_SOLIDS)
            first = (const OddSolid *)odd_ref_find(*ref, quarter);
    ODD_EACH (const OddArea, area, quarter->areas) {
        const OddStyle *style =
            odd_area_fill(area) ? odd_town_find_style(draft->town, odd_area_fill(area)) : NULL;
        if (first && style &&
            odd_footprint_distance(&area->footprint, odd_point_metres(first->at)) == 0)
            return style;
    }
    return odd_town_quarter_style(draft->town, quarter);
}

static guint count_buildings(const OddQuarter *quarter)
{
    guint count = 0;
    ODD_EACH (const OddSolid, solid, quarter->solids)
        count += solid->kind == ODD_SOLID_BUILDING;
    return count;
}

static bool is_of_garden(const OddQuarter *quarter, OddList list, const OddObject *object,
                         const void *plots)
{
    const OddSolid *solid = (const OddSolid *)object;
    bool is_within = false;
    for (guint r = 0; r < odd_polygon_count_rings(plots); r++)
        is_within |= odd_ring_contains(odd_polygon_ring(plots, r), odd_point_metres(solid->at));
    return is_within && !solid->pinned && solid->kind != ODD_SOLID_BUILDING &&
           !odd_solid_may_be_border(solid);
}

/* A lot may stay vacant by chance, but a plot that has lost its house is to get another. */
static bool fill_plots(OddQuarter *quarter, const OddPolygon *plots, OddRegionJob job,
                       bool needs_house, const OddBuildOptions *options, GError **error)
{
    if (needs_house && job.style->gardens > 0)
        odd_draft_remove(quarter, ODD_LIST_SOLIDS, is_of_garden, plots);
    for (guint attempt = 0; attempt < MAX_ATTEMPTS; attempt++, job.seed++) {
        g_autoptr(OddQuarter) trial = odd_quarter_copy(quarter);
        if (!fill(trial, plots, job, options, error))
            return false;
        if (!needs_house || count_buildings(trial) > count_buildings(quarter)) {
            odd_draft_adopt(quarter, trial);
            return true;
        }
    }
    return odd_fail(error, ODD_ERROR_UNSOUND, _("Nothing else fits there."));
}

/* A region's streets are laid together, so one of them stands for the region. */
static void select_regions_of_streets(OddSelection *selection, const OddQuarter *quarter)
{
    ODD_EACH (const OddStreet, street, quarter->streets) {
        OddRef ref = odd_ref_of(ODD_LIST_STREETS, &street->object);
        if (street->pinned || !odd_selection_has(selection, ref))
            continue;
        OddVec middle = odd_street_nearest(street, odd_bounds_centre(odd_street_bounds(street, 0)));
        ODD_EACH (const OddArea, area, quarter->areas) {
            if (!odd_area_fill(area) || odd_footprint_distance(&area->footprint, middle) > 0)
                continue;
            odd_selection_set(selection, ref, false);
            odd_selection_set(selection, odd_ref_of(ODD_LIST_AREAS, &area->object), true);
        }
    }
}

bool odd_command_reroll_selection(OddTownDraft *draft, guint64 seed, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    if (!odd_edit_require_generated(before, ODD_STAGE_BUILDINGS, error))
        return false;
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    select_regions_of_streets(draft->selection, before);
    odd_draft_remove(quarter, ODD_LIST_SOLIDS, is_rerolled, draft->selection);
    odd_repeat_on_other_side(quarter, before);
    const OddStyle *style = style_of_plots(draft, before);
    bool lost_house = count_buildings(quarter) < count_buildings(before);
    g_auto(Ground) ground = {odd_polygon_new(), odd_polygon_new(), ODD_NO_BOUNDS};
    bool has_region = false;
    ODD_EACH (const OddRef, ref, draft->selection->refs) {
        const OddAnyObject *object = (const void *)odd_ref_find(*ref, before);
        bool is_region = object && ref->list == ODD_LIST_AREAS && odd_area_fill(&object->area);
        has_region |= is_region;
        if (is_region &&
            !odd_quarter_fill_region(quarter, &object->area, seed, true, &options, error))
            return false;
        if (object && !is_region)
            add_ground(&ground, ref->list, object, style);
    }

    OddBounds streets = ground.streets;
    bool lays_streets = streets.min.x <= streets.max.x && !has_region;
    if (lays_streets)
        add_box(ground.areas, odd_box(odd_vec_lerp(streets.min, streets.max, 0.5),
                                      odd_vec_sub(streets.max, streets.min), 0));
    if (!has_region && ground.areas->ends->len + ground.plots->ends->len == 0)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("Select an area, or streets or solids that are not pinned."));
    OddRegionJob areas = {NULL, options.style, seed, lays_streets};
    OddRegionJob plots = {NULL, style, seed, .only_adds = true};
    bool only_plots = !has_region && odd_polygon_count_rings(ground.areas) == 0;
    if (!fill(quarter, ground.areas, areas, &options, error) ||
        !fill_plots(quarter, ground.plots, plots, only_plots && lost_house, &options, error))
        return false;

    /* So that the same ground can be rerolled again. */
    odd_edit_keep_pinned_selected(draft);
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (!solid->pinned && !odd_solid_may_be_border(solid) &&
            odd_quarter_find(before, ODD_LIST_SOLIDS, solid->id) < 0 && !has_region)
            odd_selection_set(draft->selection, odd_ref_of(ODD_LIST_SOLIDS, &solid->object), true);
    draft->label = _("Reroll Selection");
    return true;
}

bool odd_command_fill(OddTownDraft *draft, const char *style, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    if (!odd_edit_require_generated(before, ODD_STAGE_BUILDINGS, error))
        return false;
    if (!odd_town_find_style(draft->town, style))
        return odd_fail(error, ODD_ERROR_INVALID, _("There is no style called “%s”."), style);
    if (odd_selection_count(draft->selection, ODD_LIST_AREAS) == 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("Select an area to fill."));
    ODD_EACH (const OddRef, ref, draft->selection->refs) {
        OddArea *area = (OddArea *)odd_ref_find(*ref, odd_town_draft_quarter(draft));
        if (!area || ref->list != ODD_LIST_AREAS)
            continue;
        area->kind = ODD_AREA_CLEAR;
        area->pinned = true;
        if (!odd_properties_set_text(&area->extras, ODD_FILL_KEY, style, error))
            return false;
    }
    draft->label = _("Fill Region");
    return odd_edit_refit(draft, before, error);
}
