#include "editor/document/town/shape-commands.h"

#include "editor/document/town/commands.h"
#include "editor/document/town/editing.h"
#include "editor/document/town/junctions.h"
#include "generator/quarter/line.h"
#include "shared/base/clip.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/palette.h"
#include "shared/town/symmetry.h"

#include <string.h>

/* In metres. */
#define HAIR 0.015      /* half the width of the gaps and slivers that rounding leaves */
#define BLADE 0.004     /* so thin that both its sides round to the same centimetre */
#define LEAST_AREA 0.01 /* of a part that is kept */

/* The objects that a rough draft cuts, so that a drag across a whole town keeps up. */
enum {
    MOST_PREVIEWED = 8
};

bool odd_command_draw_street(OddTownDraft *draft, const OddStreet *model, const OddContour *contour,
                             GError **error)
{
    g_autoptr(OddQuarter) quarter = odd_edit_begin(draft);
    OddStreet street = *model;
    street.via = NULL;
    if (!odd_object_set_contour(quarter, ODD_LIST_STREETS, &street.object, contour, error))
        return false;
    bool done = odd_command_add(draft, ODD_LIST_STREETS, &street.object, error);
    g_clear_pointer(&street.via, g_array_unref);
    return done;
}

OddPolygon *odd_contour_ground(const OddContour *contour, GError **error)
{
    g_autoptr(GArray) line = odd_contour_line(contour);
    g_autoptr(OddPolygon) ground = odd_polygon_new();
    g_array_append_vals(ground->points, line->data, line->len);
    odd_polygon_close_ring(ground, false);
    OddArea trial = {0};
    if (!odd_object_set_contour(NULL, ODD_LIST_AREAS, &trial.object, &(OddContour){ground}, error))
        return NULL;
    odd_footprint_clear(&trial.footprint);
    return g_steal_pointer(&ground);
}

/* Out and in again, which closes gaps; or with a negative distance in and out, which drops slivers.
 */
static OddPolygon *smoothed(const OddPolygon *ground, double distance)
{
    g_autoptr(OddPolygon) moved = odd_polygon_offset(ground, distance);
    return odd_polygon_offset(moved, -distance);
}

static int compare_areas(const void *a, const void *b)
{
    return ODD_COMPARE(odd_polygon_area(*(OddPolygon *const *)b),
                       odd_polygon_area(*(OddPolygon *const *)a));
}

/* Those that are worth keeping, the largest first. */
static GPtrArray *parts_of(const OddPolygon *ground)
{
    GPtrArray *parts = odd_polygon_parts(ground);
    g_ptr_array_sort(parts, compare_areas);
    while (parts->len && odd_polygon_area(parts->pdata[parts->len - 1]) < LEAST_AREA)
        g_ptr_array_remove_index(parts, parts->len - 1);
    return parts;
}

/* Adds a pinned copy of an object to the quarter and to the selection, and gives it a contour. */
static bool add_like(OddTownDraft *draft, OddList list, const OddObject *model,
                     const OddContour *contour, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    if (!odd_edit_require_room(quarter, 1, error))
        return false;
    OddAnyObject copy = {0};
    memcpy(&copy, model, odd_object_size(list));
    copy.object.id = odd_quarter_unused_id(quarter);
    copy.object.pinned = true;
    odd_quarter_append(quarter, list, &copy.object);
    odd_selection_set(draft->selection, odd_ref_of(list, &copy.object), true);
    OddObject *added = odd_quarter_object(quarter, list, quarter->lists[list]->len - 1);
    return odd_object_set_contour(quarter, list, added, contour, error) &&
           odd_object_check_fields(list, added, error);
}

bool odd_command_draw_shape(OddTownDraft *draft, OddList list, const OddObject *model,
                            const OddPolygon *ground, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    g_autoptr(OddPolygon) room = odd_quarter_ground(before);
    g_autoptr(OddPolygon) inside = odd_polygon_intersect(ground, room);
    g_autoptr(GPtrArray) parts = parts_of(inside);
    if (parts->len == 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("That covers no ground within the quarter."));
    odd_selection_clear(draft->selection);
    for (guint i = 0; i < parts->len; i++)
        if (!add_like(draft, list, model, &(OddContour){parts->pdata[i]}, error))
            return false;
    draft->label = list == ODD_LIST_SOLIDS ? _("Add Solid") : _("Add Area");
    return odd_edit_refit(draft, before, error);
}

static void remove_object(OddTownDraft *draft, OddRef ref)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    g_array_remove_index(quarter->lists[ref.list], odd_quarter_find(quarter, ref.list, ref.id));
}

/* Gives an object another contour, pins it and adds it to the selection. */
static bool reform(OddTownDraft *draft, OddRef ref, const OddContour *contour, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddObject *object = odd_ref_find(ref, quarter);
    object->pinned = true;
    odd_selection_set(draft->selection, ref, true);
    return odd_object_set_contour(quarter, ref.list, object, contour, error) &&
           odd_object_check_fields(ref.list, object, error);
}

/* The style colours a solid by its id, so the lengths of one wall would differ. */
static void fix_colour(OddTownDraft *draft, OddRef ref)
{
    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddSolid *wall = (OddSolid *)odd_ref_find(ref, quarter);
    if (ref.list != ODD_LIST_SOLIDS || wall->kind != ODD_SOLID_WALL)
        return;
    OddColour colour =
        odd_solid_colours(odd_town_quarter_style(draft->town, quarter), quarter, wall).wall;
    wall->colour = odd_own_colour(colour);
}

/* The largest part keeps the shape's id. With no part, the shape goes. */
static bool replace(OddTownDraft *draft, OddRef ref, const GPtrArray *parts, GError **error)
{
    if (parts->len == 0) {
        remove_object(draft, ref);
        return true;
    }
    if (parts->len > 1 || odd_quarter_reflection(odd_town_draft_quarter(draft)).kind)
        fix_colour(draft, ref);
    for (guint i = 1; i < parts->len; i++)
        if (!add_like(draft, ref.list, odd_ref_find(ref, odd_town_draft_quarter(draft)),
                      &(OddContour){parts->pdata[i]}, error))
            return false;
    return reform(draft, ref, &(OddContour){parts->pdata[0]}, error);
}

static OddPolygon *ground_of(const OddQuarter *quarter, OddRef ref)
{
    return odd_footprint_polygon(odd_object_footprint(ref.list, odd_ref_find(ref, quarter)));
}

static GPtrArray *parts_left(const OddPolygon *ground, const OddPolygon *taken)
{
    g_autoptr(OddPolygon) left = odd_polygon_subtract(ground, taken);
    g_autoptr(OddPolygon) tidy = smoothed(left, -HAIR);
    return parts_of(tidy);
}

static bool overlap(const OddPolygon *a, const OddPolygon *b)
{
    g_autoptr(OddPolygon) common = odd_polygon_intersect(a, b);
    return odd_polygon_area(common) >= LEAST_AREA;
}

/* Uniting and subtracting */

static double size_of(const OddQuarter *quarter, OddRef ref)
{
    if (ref.list == ODD_LIST_STREETS)
        return odd_street_length((const OddStreet *)odd_ref_find(ref, quarter));
    g_autoptr(OddPolygon) ground = ground_of(quarter, ref);
    return odd_polygon_area(ground);
}

/* Empties the selection, and deletes all that was in it but the largest, which it returns. `others`
 * gets the OddRef of those. */
static OddRef keep_largest(OddTownDraft *draft, const OddQuarter *before, GArray *others)
{
    OddRef largest = odd_selection_ref(draft->selection, 0);
    ODD_EACH (const OddRef, ref, draft->selection->refs)
        if (size_of(before, *ref) > size_of(before, largest))
            largest = *ref;
    odd_selection_set(draft->selection, largest, false);
    ODD_EACH (const OddRef, ref, draft->selection->refs) {
        g_array_append_val(others, *ref);
        remove_object(draft, *ref);
    }
    odd_selection_clear(draft->selection);
    return largest;
}

/* Rings that may overlap. */
static OddPolygon *ground_of_all(const OddQuarter *quarter, const GArray *refs)
{
    OddPolygon *rings = odd_polygon_new();
    ODD_EACH (const OddRef, ref, refs) {
        g_autoptr(OddPolygon) ground = ground_of(quarter, *ref);
        odd_polygon_add(rings, ground);
    }
    return rings;
}

static bool unite_shapes(OddTownDraft *draft, const OddQuarter *before, OddRef largest,
                         GArray *others, GError **error)
{
    g_array_append_val(others, largest);
    g_autoptr(OddPolygon) rings = ground_of_all(before, others);
    g_autoptr(OddPolygon) united = odd_polygon_unite(rings);
    g_autoptr(OddPolygon) whole = smoothed(united, HAIR);
    g_autoptr(GPtrArray) parts = parts_of(whole);
    if (parts->len != 1)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("Only shapes that overlap or share a side can be united."));
    return replace(draft, largest, parts, error);
}

static void reverse(OddContour *contour)
{
    for (guint i = 0, k = odd_contour_count(contour) - 1; i < k; i++, k--) {
        OddVec first = *odd_contour_point(contour, i);
        *odd_contour_point(contour, i) = *odd_contour_point(contour, k);
        *odd_contour_point(contour, k) = first;
    }
}

static bool ends_at(const OddContour *contour, OddVec at)
{
    OddVec end = *odd_contour_point(contour, odd_contour_count(contour) - 1);
    return !contour->is_closed && odd_vec_distance(end, at) <= ODD_JOINED;
}

/* Adds a street's points if it goes on from either end of the line. */
static bool chain(OddContour *line, const OddQuarter *quarter, OddRef ref)
{
    g_auto(OddContour) more = odd_object_contour(quarter, ref.list, odd_ref_find(ref, quarter));
    for (int way = 0; way < 4 && !more.is_closed; way++) {
        reverse(way % 2 ? line : &more);
        if (!ends_at(line, *odd_contour_point(&more, 0)))
            continue;
        for (guint i = 1; i < odd_contour_count(&more); i++)
            odd_contour_append(line, *odd_contour_point(&more, i));
        line->is_curved |= more.is_curved;
        return true;
    }
    return false;
}

static bool unite_streets(OddTownDraft *draft, const OddQuarter *before, OddRef largest,
                          GArray *others, GError **error)
{
    g_auto(OddContour) line =
        odd_object_contour(before, largest.list, odd_ref_find(largest, before));
    for (guint next = 0; next < others->len;) {
        if (!chain(&line, before, g_array_index(others, OddRef, next++)))
            continue;
        g_array_remove_index(others, next - 1);
        next = 0;
    }
    if (others->len)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("Only streets that run end to end can be united."));
    if (odd_contour_count(&line) > 3 && ends_at(&line, *odd_contour_point(&line, 0))) {
        odd_contour_remove(&line, odd_contour_count(&line) - 1);
        line.is_closed = true;
    }
    return reform(draft, largest, &line, error);
}

bool odd_command_unite(OddTownDraft *draft, GError **error)
{
    guint count = draft->selection->refs->len;
    OddList list = count ? odd_selection_ref(draft->selection, 0).list : ODD_N_LISTS;
    if (count < 2 || !odd_list_has_contours(list) ||
        odd_selection_count(draft->selection, list) < count)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("Select two or more solids, areas or streets, all of one sort."));
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    g_autoptr(GArray) others = g_array_new(false, false, sizeof(OddRef));
    OddRef largest = keep_largest(draft, before, others);
    draft->label = _("Unite");
    return (list == ODD_LIST_STREETS ? unite_streets : unite_shapes)(draft, before, largest, others,
                                                                     error) &&
           odd_edit_refit(draft, before, error);
}

bool odd_command_subtract(OddTownDraft *draft, GError **error)
{
    const OddSelection *selection = draft->selection;
    guint shapes = odd_selection_count(selection, ODD_LIST_SOLIDS) +
                   odd_selection_count(selection, ODD_LIST_AREAS);
    if (shapes < 2 || shapes < selection->refs->len)
        return odd_fail(error, ODD_ERROR_INVALID, _("Select two or more solids or areas."));
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    g_autoptr(GArray) others = g_array_new(false, false, sizeof(OddRef));
    OddRef largest = keep_largest(draft, before, others);
    g_autoptr(OddPolygon) ground = ground_of(before, largest);
    g_autoptr(OddPolygon) taken = ground_of_all(before, others);
    if (!overlap(ground, taken))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("None of the smaller shapes overlaps the largest."));
    g_autoptr(GPtrArray) parts = parts_left(ground, taken);
    draft->label = _("Subtract");
    return replace(draft, largest, parts, error) && odd_edit_refit(draft, before, error);
}

/* Cutting and splitting */

typedef struct {
    OddTownDraft *draft;
    const OddQuarter *before;
    const OddPolygon *ground; /* that is taken away */
    OddRing line;             /* along which it splits; with no points, it cuts out */
    guint count;              /* of the objects that it has changed */
} Knife;

static bool may_cross(const Knife *knife, OddRef ref)
{
    OddBox box =
        odd_footprint_box(odd_object_footprint(ref.list, odd_ref_find(ref, knife->before)));
    for (guint i = 1; i < knife->line.count; i++)
        if (odd_box_segment_distance(&box, knife->line.points[i - 1], knife->line.points[i]) == 0)
            return true;
    return false;
}

static bool cut_shape(Knife *knife, OddRef ref, GError **error)
{
    if (knife->line.count && !may_cross(knife, ref))
        return true;
    g_autoptr(OddPolygon) ground = ground_of(knife->before, ref);
    g_autoptr(GPtrArray) parts = parts_left(ground, knife->ground);
    if (knife->line.count ? parts->len < 2 : !overlap(ground, knife->ground))
        return true;
    knife->count++;
    return replace(knife->draft, ref, parts, error);
}

/* Where the line first crosses the street, away from its ends. */
static bool find_crossing(const OddStreet *street, OddRing line, OddVec *at)
{
    for (guint i = 1; i < odd_street_count_points(street); i++) {
        OddVec from = odd_street_point(street, i - 1);
        OddVec run = odd_vec_sub(odd_street_point(street, i), from);
        for (guint k = 1; k < line.count; k++) {
            double share = odd_ray_segment(from, run, line.points[k - 1], line.points[k]);
            *at = odd_vec_step(from, run, MIN(share, 1));
            if (share <= 1 && odd_vec_distance(*at, odd_point_metres(street->from)) > ODD_JOINED &&
                odd_vec_distance(*at, odd_point_metres(street->to)) > ODD_JOINED)
                return true;
        }
    }
    return false;
}

static bool cut_street(Knife *knife, OddRef ref, GError **error)
{
    const OddStreet *street = (const OddStreet *)odd_ref_find(ref, knife->before);
    OddVec at;
    if (!find_crossing(street, knife->line, &at))
        return true;
    g_auto(OddContour) whole = odd_object_contour(knife->before, ref.list, &street->object);
    g_auto(OddContour) head = odd_contour_new(false, whole.is_curved);
    g_auto(OddContour) tail = odd_contour_new(false, whole.is_curved);
    guint span = odd_contour_span(&whole, odd_street_locate(street, at));
    guint count = odd_contour_count(&whole);
    odd_contour_append(&tail, at);
    for (guint i = 0; i < count + whole.is_closed; i++) {
        OddVec point = *odd_contour_point(&whole, i < count ? i : 0);
        if (odd_vec_distance(point, at) > ODD_JOINED)
            odd_contour_append(i <= span ? &head : &tail, point);
    }
    odd_contour_append(&head, at);
    knife->count++;
    return add_like(knife->draft, ref.list, &street->object, &tail, error) &&
           reform(knife->draft, ref, &head, error);
}

static bool cut_object(Knife *knife, OddRef ref, GError **error)
{
    if (knife->draft->is_rough && knife->count >= MOST_PREVIEWED)
        return true;
    if (ref.list == ODD_LIST_STREETS)
        return cut_street(knife, ref, error);
    return !odd_list_has_contours(ref.list) || cut_shape(knife, ref, error);
}

static bool cut_list(Knife *knife, OddList list, GError **error)
{
    OddBounds bounds = odd_polygon_bounds(knife->ground);
    for (guint i = 0; i < knife->before->lists[list]->len; i++) {
        const OddAnyObject *any = (const void *)odd_quarter_object(knife->before, list, i);
        if ((list != ODD_LIST_SOLIDS || any->solid.kind != ODD_SOLID_PROP) &&
            odd_bounds_meet(bounds, odd_object_bounds(knife->before, list, i)) &&
            !cut_object(knife, odd_ref_of(list, &any->object), error))
            return false;
    }
    return true;
}

static bool cut(Knife knife, guint lists, const char *complaint, GError **error)
{
    static const OddList top_down[] = {ODD_LIST_SOLIDS, ODD_LIST_STREETS, ODD_LIST_AREAS};
    g_autoptr(OddQuarter) before = odd_edit_begin(knife.draft);
    g_autoptr(OddSelection) selection = odd_selection_copy(knife.draft->selection);
    knife.before = before;
    odd_selection_clear(knife.draft->selection);
    ODD_EACH (const OddRef, ref, selection->refs)
        if (!cut_object(&knife, *ref, error))
            return false;
    for (size_t i = 0; i < G_N_ELEMENTS(top_down) && knife.count == 0; i++)
        if (lists & 1U << top_down[i] && !cut_list(&knife, top_down[i], error))
            return false;
    return knife.count ? odd_edit_refit(knife.draft, before, error)
                       : odd_fail(error, ODD_ERROR_INVALID, "%s", complaint);
}

bool odd_command_cut_out(OddTownDraft *draft, const OddPolygon *ground, guint lists, GError **error)
{
    draft->label = _("Cut Out");
    return cut((Knife){draft, .ground = ground}, lists,
               _("There is no building, wall or area there to cut."), error);
}

/* Its ends reach a little further, so that a line from side to side parts a shape. */
static OddPolygon *blade_along(OddRing line)
{
    g_autoptr(GArray) longer = odd_line_new();
    g_array_append_vals(longer, line.points, line.count);
    for (int is_last = 0; is_last < 2; is_last++) {
        OddVec *end = &g_array_index(longer, OddVec, is_last ? line.count - 1 : 0);
        OddVec inner = line.points[is_last ? line.count - 2 : 1];
        *end = odd_vec_step(*end, odd_vec_unit(odd_vec_sub(*end, inner)), 2 * HAIR);
    }
    return odd_polygon_stroke(odd_line_ring(longer), false, BLADE);
}

bool odd_command_split_along(OddTownDraft *draft, OddRing line, guint lists, GError **error)
{
    const char *complaint =
        _("Draw the line right across a building, a wall, an area or a street.");
    if (line.count < 2)
        return odd_fail(error, ODD_ERROR_INVALID, "%s", complaint);
    g_autoptr(OddPolygon) blade = blade_along(line);
    draft->label = _("Split");
    return cut((Knife){draft, .ground = blade, .line = line}, lists, complaint, error);
}
