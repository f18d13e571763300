#include "editor/document/town/editing.h"

#include "editor/document/town/junctions.h"
#include "editor/document/town/symmetry.h"
#include "editor/document/town/town-change.h"
#include "generator/quarter/changes.h"
#include "generator/quarter/make-way.h"
#include "generator/quarter/mend.h"
#include "generator/quarter/refit.h"
#include "generator/quarter/region.h"
#include "shared/base/clip.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/town/shape.h"

static OddExtent extent_with_point(OddExtent extent, OddPoint point)
{
    return (OddExtent){{MIN(extent.min.x, point.x), MIN(extent.min.y, point.y)},
                       {MAX(extent.max.x, point.x), MAX(extent.max.y, point.y)}};
}

OddExtent odd_extent_with(OddExtent extent, OddList list, const OddObject *object)
{
    OddPoint *places[2];
    for (int i = odd_object_places(list, (OddObject *)object, places); i-- > 0;)
        extent = extent_with_point(extent, *places[i]);
    const GArray *bends = list == ODD_LIST_STREETS ? ((const OddStreet *)object)->via : NULL;
    for (guint i = 0; bends && i < bends->len; i++)
        extent = extent_with_point(extent, g_array_index(bends, OddPoint, i));
    return extent;
}

/* The rows of the labels that follow those for the lists. */
enum {
    A_DOOR = ODD_N_LISTS,
    SEVERAL,
};

/* Whole phrases, since languages do not all join a verb and a noun alike. */
static const char *const labels[][ODD_N_VERBS] = {
    [ODD_LIST_GATES] = {N_("Move Gate"), NULL, NULL, N_("Delete Gate"), N_("Change Gate")},
    [ODD_LIST_STREETS] = {N_("Move Street"), N_("Turn Street"), N_("Add Street"),
                          N_("Delete Street"), N_("Change Street")},
    [ODD_LIST_SOLIDS] = {N_("Move Solid"), N_("Turn Solid"), N_("Add Solid"), N_("Delete Solid"),
                         N_("Change Solid")},
    [ODD_LIST_AREAS] = {N_("Move Area"), N_("Turn Area"), N_("Add Area"), N_("Delete Area"),
                        N_("Change Area")},
    [ODD_LIST_ITEMS] = {N_("Move Item"), N_("Turn Item"), N_("Add Item"), N_("Delete Item"),
                        N_("Change Item")},
    [ODD_LIST_NODES] = {N_("Move Node"), N_("Turn Node"), N_("Add Node"), N_("Delete Node"),
                        N_("Change Node")},
    [ODD_LIST_EDGES] = {N_("Move Edge"), N_("Turn Edge"), N_("Add Edge"), N_("Delete Edge"),
                        N_("Change Edge")},
    [A_DOOR] = {N_("Move Door"), N_("Turn Door"), NULL, NULL, N_("Change Door")},
    [SEVERAL] = {N_("Move Objects"), N_("Turn Objects"), NULL, N_("Delete Objects"),
                 N_("Change Objects")},
};

void odd_edit_label(OddTownDraft *draft, OddVerb verb)
{
    const GArray *refs = draft->selection->refs;
    g_autoptr(OddQuarter) quarter = odd_edit_begin(draft);
    guint row = SEVERAL;
    if (refs->len == 1) {
        OddRef ref = g_array_index(refs, OddRef, 0);
        row = odd_ref_is_door(ref, quarter) ? A_DOOR : ref.list;
    }
    draft->label = _(labels[row][verb]);
}

OddQuarter *odd_edit_begin(const OddTownDraft *draft)
{
    int index = odd_town_find_quarter(draft->town, draft->selection->quarter);
    g_assert(index >= 0);
    return odd_quarter_ref(odd_town_quarter(draft->town, (guint)index));
}

OddBuildOptions odd_edit_options(const OddTown *town, const OddQuarter *quarter)
{
    OddBuildOptions options =
        odd_build_options(quarter->seed, odd_town_quarter_style(town, quarter));
    options.own_styles = town->styles;
    return options;
}

bool odd_edit_may_refit(const OddTownDraft *draft, const OddQuarter *quarter)
{
    return !draft->is_rough && !odd_quarter_is_frozen(quarter);
}

/* OddBox that cover the ground which is water in only one of the two. */
static GArray *list_flooded_and_drained(const OddQuarter *before, const OddQuarter *after)
{
    GArray *boxes = g_array_new(false, false, sizeof(OddBox));
    if (odd_lists_equal(before, after, ODD_LIST_AREAS))
        return boxes;
    g_autoptr(OddPolygon) was = odd_quarter_water(before);
    g_autoptr(OddPolygon) is = odd_quarter_water(after);
    g_autoptr(OddPolygon) flooded = odd_polygon_subtract(is, was);
    g_autoptr(OddPolygon) drained = odd_polygon_subtract(was, is);
    odd_boxes_cover(boxes, flooded);
    odd_boxes_cover(boxes, drained);
    return boxes;
}

static bool refit(OddQuarter *quarter, const OddQuarter *before, const OddBuildOptions *options,
                  GError **error)
{
    g_autoptr(GArray) razed = list_flooded_and_drained(before, quarter);
    odd_quarter_make_way(quarter, before, razed, options);
    bool ground_differs = razed->len > 0 || !odd_lists_equal(before, quarter, ODD_LIST_STREETS);
    if (!odd_quarter_refit(quarter, before, razed, options, error))
        return false;
    if (ground_differs)
        odd_quarter_reroute(quarter, before, NULL, options);
    if (ground_differs || !odd_lists_equal(before, quarter, ODD_LIST_SOLIDS) ||
        !odd_lists_equal(before, quarter, ODD_LIST_ITEMS))
        odd_quarter_tidy_open_ground(quarter, options);
    return quarter->pattern == ODD_PATTERN_IMPORTED ||
           odd_quarter_refill(quarter, before, options, error);
}

/* Selected objects whose images follow during a drag. Those of any more wait until it ends. */
enum {
    MOST_MIRRORED_LIVE = 30
};

bool odd_edit_refit(OddTownDraft *draft, const OddQuarter *before, GError **error)
{
    if (draft->holds_junctions)
        odd_hold_junctions(odd_town_draft_quarter(draft), before);
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    if (!draft->is_rough || draft->selection->refs->len <= MOST_MIRRORED_LIVE)
        odd_repeat_on_other_side(quarter, before);
    if (odd_edit_may_refit(draft, quarter) && !refit(quarter, before, &options, error))
        return false;
    odd_edit_prune_selection(draft);
    return odd_quarter_count_objects(quarter) <= odd_quarter_count_objects(before) ||
           odd_edit_require_room(quarter, 0, error);
}

void odd_edit_prune_selection(OddTownDraft *draft)
{
    g_autoptr(OddQuarter) quarter = odd_edit_begin(draft);
    GArray *refs = draft->selection->refs;
    for (guint i = refs->len; i-- > 0;)
        if (!odd_ref_find(g_array_index(refs, OddRef, i), quarter))
            g_array_remove_index(refs, i);
}

void odd_edit_keep_pinned_selected(OddTownDraft *draft)
{
    g_autoptr(OddQuarter) quarter = odd_edit_begin(draft);
    GArray *refs = draft->selection->refs;
    for (guint i = refs->len; i-- > 0;) {
        const OddObject *object = odd_ref_find(g_array_index(refs, OddRef, i), quarter);
        if (!object || !object->pinned)
            g_array_remove_index(refs, i);
    }
}

void odd_edit_select_only(OddTownDraft *draft, OddRef ref)
{
    odd_selection_clear(draft->selection);
    odd_selection_set(draft->selection, ref, true);
}

void odd_edit_pin(OddQuarter *quarter, OddRef ref, bool pinned)
{
    bool is_edge = ref.list == ODD_LIST_EDGES;
    OddRef refs[] = {is_edge ? odd_node_ref(ref.id) : ref, odd_node_ref(ref.part)};
    for (int i = 0; i < (is_edge ? 2 : 1); i++) {
        OddObject *object = odd_ref_find(refs[i], quarter);
        if (object)
            object->pinned = pinned;
    }
}

bool odd_edit_append(OddTownDraft *draft, OddList list, const OddObject *object, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    if (!odd_edit_require_room(quarter, 1, error))
        return false;
    odd_quarter_append(quarter, list, object);
    odd_edit_select_only(draft, odd_ref_of(list, object));
    odd_edit_label(draft, ODD_VERB_ADD);
    return true;
}

bool odd_edit_require_generated(const OddQuarter *quarter, OddStage stage, GError **error)
{
    if (quarter->pattern == ODD_PATTERN_IMPORTED && stage < ODD_STAGE_ITEMS)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s is a real place, so only its items and paths are generated."),
                        quarter->name);
    return !odd_quarter_is_frozen(quarter) ||
           odd_fail(error, ODD_ERROR_INVALID,
                    _("Nothing is generated in %s, because its pattern is None. Choose another "
                      "pattern first."),
                    quarter->name);
}

bool odd_edit_require_room(const OddQuarter *quarter, guint more, GError **error)
{
    return odd_quarter_count_objects(quarter) + more <= ODD_MAX_OBJECTS ||
           odd_fail(error, ODD_ERROR_LIMIT, _("A quarter holds at most %d objects."),
                    ODD_MAX_OBJECTS);
}

bool odd_edit_require_inside(const OddQuarter *quarter, OddPoint at, GError **error)
{
    return (at.x >= 0 && at.x <= quarter->size.x && at.y >= 0 && at.y <= quarter->size.y) ||
           odd_fail(error, ODD_ERROR_INVALID, _("That place is outside the quarter."));
}

bool odd_edit_require_node(const OddQuarter *quarter, OddId id, GError **error)
{
    return odd_quarter_find(quarter, ODD_LIST_NODES, id) >= 0 ||
           odd_fail(error, ODD_ERROR_INVALID, _("This quarter has no node %d."), id);
}
