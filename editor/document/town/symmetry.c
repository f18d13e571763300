#include "editor/document/town/symmetry.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/properties.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/line.h"
#include "shared/base/clip.h"
#include "shared/base/i18n.h"
#include "shared/town/known-properties.h"

#include <string.h>

#define NEAR 0.05 /* between places that count as one, in metres */

typedef struct {
    OddQuarter *quarter;
    const OddQuarter *before;
    OddReflection reflection;
    OddList list;
    GHashTable *led; /* the ids of the objects that have followed another */
} Pass;

bool odd_command_set_quarter_symmetry(OddTownDraft *draft, OddQuarterSymmetry symmetry,
                                      GError **error)
{
    draft->label = _("Change Symmetry");
    return odd_properties_set_text(&odd_town_draft_quarter(draft)->extras, ODD_SYMMETRY_KEY,
                                   odd_quarter_symmetry_name(symmetry), error);
}

static OddAnyObject *find(const OddQuarter *quarter, OddList list, const OddAnyObject *object)
{
    return (OddAnyObject *)odd_ref_find(odd_ref_of(list, &object->object), quarter);
}

static OddFootprint *footprint_of(OddList list, const OddAnyObject *object)
{
    return (OddFootprint *)odd_object_footprint(list, &object->object);
}

static bool is_near(OddPoint a, OddPoint b)
{
    return odd_vec_distance(odd_point_metres(a), odd_point_metres(b)) < NEAR;
}

static bool runs_alike(const OddStreet *a, const OddStreet *b, bool backward)
{
    guint count = odd_street_count_points(a);
    bool alike = count == odd_street_count_points(b);
    for (guint i = 0; alike && i < count; i++)
        alike = odd_vec_distance(odd_street_point(a, i),
                                 odd_street_point(b, backward ? count - 1 - i : i)) < NEAR;
    return alike;
}

static bool lies_within(const OddFootprint *inner, const OddFootprint *outer)
{
    if (!odd_bounds_meet(odd_footprint_bounds(inner), odd_footprint_bounds(outer)))
        return false;
    g_autoptr(OddPolygon) first = odd_footprint_polygon(inner);
    g_autoptr(OddPolygon) second = odd_footprint_polygon(outer);
    g_autoptr(OddPolygon) room = odd_polygon_offset(second, NEAR);
    g_autoptr(OddPolygon) beyond = odd_polygon_subtract(first, room);
    return odd_polygon_area(beyond) < NEAR * NEAR;
}

static bool overlap(const OddFootprint *a, const OddFootprint *b)
{
    g_autoptr(OddPolygon) first = odd_footprint_polygon(a);
    g_autoptr(OddPolygon) second = odd_footprint_polygon(b);
    g_autoptr(OddPolygon) shared = odd_polygon_intersect(first, second);
    return odd_polygon_area(shared) > 0;
}

static bool coincide(OddList list, const OddAnyObject *a, const OddAnyObject *b)
{
    if (list == ODD_LIST_STREETS)
        return runs_alike(&a->street, &b->street, false) ||
               runs_alike(&a->street, &b->street, true);
    if (list == ODD_LIST_ITEMS)
        return a->item.kind == b->item.kind && is_near(a->item.at, b->item.at);
    const OddFootprint *first = footprint_of(list, a), *second = footprint_of(list, b);
    return (list == ODD_LIST_SOLIDS ? a->solid.kind == b->solid.kind
                                    : a->area.kind == b->area.kind) &&
           (is_near(first->at, second->at) || a->object.id == b->object.id) &&
           lies_within(first, second) && lies_within(second, first);
}

/* It may be the object itself. */
static const OddAnyObject *find_twin(const Pass *pass, const OddQuarter *quarter,
                                     const OddAnyObject *object)
{
    OddAnyObject image = odd_object_image(pass->reflection, pass->list, &object->object);
    const OddAnyObject *twin = coincide(pass->list, &image, object) ? object : NULL;
    for (guint i = 0; !twin && i < quarter->lists[pass->list]->len; i++) {
        const OddAnyObject *other = (const void *)odd_quarter_object(quarter, pass->list, i);
        twin = coincide(pass->list, &image, other) ? other : NULL;
    }
    odd_object_type(pass->list)->clear(&image);
    return twin;
}

/* A twin stays in a group of its own, or a drag would take it the same way. */
static void add_twin(const Pass *pass, const OddAnyObject *object)
{
    OddAnyObject image = odd_object_image(pass->reflection, pass->list, &object->object);
    const char *group = odd_extras_text(&image.object.extras, ODD_GROUP_KEY);
    g_autofree char *own = group ? g_strdup_printf(_("Twin of %s"), group) : NULL;
    odd_properties_set_text(&image.object.extras, ODD_GROUP_KEY, own, NULL);
    image.object.id = odd_quarter_unused_id(pass->quarter);
    g_array_append_vals(pass->quarter->lists[pass->list], &image, 1);
}

static void update_twin(const Pass *pass, OddAnyObject *twin, const OddAnyObject *object)
{
    static const char *const own_keys[] = {ODD_NAME_KEY, ODD_GROUP_KEY};
    OddAnyObject image = odd_object_image(pass->reflection, pass->list, &object->object);
    image.object.id = twin->object.id;
    for (guint i = 0; i < G_N_ELEMENTS(own_keys); i++)
        odd_properties_set_text(&image.object.extras, own_keys[i],
                                odd_extras_text(&twin->object.extras, own_keys[i]), NULL);
    if (pass->list == ODD_LIST_STREETS && twin->street.name)
        image.street.name = twin->street.name;
    odd_object_type(pass->list)->clear(twin);
    memcpy(twin, &image, odd_object_size(pass->list));
}

static void centre(const Pass *pass, OddAnyObject *object)
{
    OddPoint middle =
        odd_extent_centre(odd_extent_with(ODD_NO_EXTENT, pass->list, &object->object));
    OddPoint image = odd_reflect_point(pass->reflection, middle);
    odd_object_shift(pass->list, &object->object,
                     (OddPoint){(image.x - middle.x) / 2, (image.y - middle.y) / 2});
}

/* The indices, from the last, of the new objects that a cut has split off `old`. Their ground is
 * added to `rings`. */
static GArray *gather_offcuts(const Pass *pass, const OddFootprint *old, OddPolygon *rings)
{
    GArray *indices = g_array_new(false, false, sizeof(guint));
    for (guint i = pass->quarter->lists[pass->list]->len; old && i-- > 0;) {
        const OddAnyObject *other = (const void *)odd_quarter_object(pass->quarter, pass->list, i);
        if (find(pass->before, pass->list, other) ||
            !lies_within(footprint_of(pass->list, other), old))
            continue;
        g_autoptr(OddPolygon) plan = odd_footprint_polygon(footprint_of(pass->list, other));
        odd_polygon_add(rings, plan);
        g_hash_table_add(pass->led, GINT_TO_POINTER(other->object.id));
        g_array_append_val(indices, i);
    }
    return indices;
}

/* Gives a shape across the axis on both sides what it has gained or lost on either, since `old`. */
static void merge_with_image(const Pass *pass, const OddAnyObject *object, const OddFootprint *old)
{
    OddId id = object->object.id, next_id = odd_quarter_unused_id(pass->quarter);
    g_autoptr(OddPolygon) was = old ? odd_footprint_polygon(old) : odd_polygon_new();
    g_autoptr(OddPolygon) is = odd_footprint_polygon(footprint_of(pass->list, object));
    g_autoptr(GArray) offcuts = gather_offcuts(pass, old, is);

    /* A cut rounds the sides that it leaves, and that is no loss. */
    g_autoptr(OddPolygon) kept = odd_polygon_offset(is, ODD_TOUCH);
    g_autoptr(OddPolygon) core = odd_polygon_subtract(was, kept);
    if (offcuts->len > 0 && odd_polygon_count_rings(core) == 0)
        return;
    ODD_EACH (const guint, index, offcuts)
        g_array_remove_index(pass->quarter->lists[pass->list], *index);
    g_autoptr(OddPolygon) lost = odd_polygon_offset(core, ODD_TOUCH);
    g_autoptr(OddPolygon) both = odd_polygon_with_image(pass->reflection, is);
    g_autoptr(OddPolygon) both_lost = odd_polygon_with_image(pass->reflection, lost);
    g_autoptr(OddPolygon) whole = odd_polygon_subtract(both, both_lost);
    if (odd_polygon_count_rings(whole) > 0)
        odd_draft_reshape(pass->quarter, pass->list,
                          odd_quarter_find(pass->quarter, pass->list, id), whole, &next_id);
}

/* How many points they have in common at their starts, or at their ends. */
static guint count_common(const OddStreet *a, const OddStreet *b, bool at_end)
{
    guint n_a = odd_street_count_points(a), n_b = odd_street_count_points(b), count = 0;
    while (count < MIN(n_a, n_b) &&
           odd_vec_distance(odd_street_point(a, at_end ? n_a - 1 - count : count),
                            odd_street_point(b, at_end ? n_b - 1 - count : count)) == 0)
        count++;
    return count;
}

/* If only one half of a street that crosses the axis has changed, the other follows it. */
static bool repeat_half(const Pass *pass, OddStreet *street, const OddStreet *old)
{
    guint count = odd_street_count_points(street), half = odd_street_count_points(old) / 2;
    bool keeps_end = count_common(street, old, true) >= half;
    if (!is_near(odd_reflect_point(pass->reflection, old->from), old->to) || count <= half ||
        (!keeps_end && count_common(street, old, false) < half))
        return false;
    g_autoptr(GArray) line = odd_line_new();
    for (guint i = 0; i < count - half; i++)
        odd_line_add(line, odd_street_point(street, keeps_end ? i : count - 1 - i));
    for (guint i = line->len; i-- > 0;) {
        OddVec image = odd_reflect_place(pass->reflection, g_array_index(line, OddVec, i));
        if (odd_vec_distance(image, g_array_index(line, OddVec, line->len - 1)) > NEAR)
            odd_line_add(line, image);
    }
    if (line->len < 2)
        return false;
    g_clear_pointer(&street->via, g_array_unref);
    odd_street_follow(street, odd_line_ring(line));
    return true;
}

static bool meets_image(const Pass *pass, const OddAnyObject *object)
{
    OddAnyObject image = odd_object_image(pass->reflection, pass->list, &object->object);
    bool meets = false;
    if (pass->list == ODD_LIST_STREETS) {
        double reach = odd_street_reach(&image.street);
        meets = odd_bounds_meet(odd_street_bounds(&object->street, reach),
                                odd_street_bounds(&image.street, reach));
    } else if (pass->list != ODD_LIST_ITEMS) {
        meets = overlap(footprint_of(pass->list, object), footprint_of(pass->list, &image));
    }
    odd_object_type(pass->list)->clear(&image);
    return meets;
}

/* For an object that is new, or was its own twin: while it lies across the axis, it stays one. */
static void repeat_single(const Pass *pass, OddAnyObject *object, const OddAnyObject *own_twin)
{
    OddFootprint *is = footprint_of(pass->list, object);
    const OddFootprint *was = own_twin ? footprint_of(pass->list, own_twin) : NULL;
    if (was && lies_within(is, was)) {
        merge_with_image(pass, object, was);
        return;
    }
    if (find_twin(pass, pass->quarter, object))
        return;
    if (!meets_image(pass, object) || (!is && !own_twin)) {
        add_twin(pass, object);
    } else if (!is) {
        if (!repeat_half(pass, &object->street, &own_twin->street))
            centre(pass, object);
    } else if ((was && odd_point_equal(was->size, is->size) && was->outline == is->outline &&
                was->holes == is->holes) ||
               (pass->list == ODD_LIST_SOLIDS && object->solid.kind == ODD_SOLID_PROP && !was)) {
        centre(pass, object);
    } else {
        merge_with_image(pass, object, was);
    }
}

static void repeat_changes(const Pass *pass, const OddQuarter *edited)
{
    for (guint i = 0; i < edited->lists[pass->list]->len; i++) {
        const OddAnyObject *object = (const void *)odd_quarter_object(edited, pass->list, i);
        const OddAnyObject *old =
            object->object.pinned ? find(pass->before, pass->list, object) : NULL;
        if (!object->object.pinned ||
            (old && odd_object_equal(pass->list, &old->object, &object->object)) ||
            (pass->list == ODD_LIST_ITEMS && object->item.kind <= ODD_ITEM_SPAWN) ||
            g_hash_table_contains(pass->led, GINT_TO_POINTER(object->object.id)))
            continue;
        const OddAnyObject *was = old ? find_twin(pass, pass->before, old) : NULL;
        OddAnyObject *twin = was && was != old ? find(pass->quarter, pass->list, was) : NULL;
        if (twin) {
            g_hash_table_add(pass->led, GINT_TO_POINTER(twin->object.id));
            update_twin(pass, twin, object);
        } else if (!old || !coincide(pass->list, old, object)) {
            repeat_single(pass, find(pass->quarter, pass->list, object), was == old ? old : NULL);
        }
    }
}

static void repeat_deletions(const Pass *pass, const OddQuarter *edited)
{
    for (guint i = 0; i < pass->before->lists[pass->list]->len; i++) {
        const OddAnyObject *old = (const void *)odd_quarter_object(pass->before, pass->list, i);
        const OddAnyObject *twin =
            find(edited, pass->list, old) ? NULL : find_twin(pass, pass->before, old);
        const OddAnyObject *now = twin ? find(pass->quarter, pass->list, twin) : NULL;
        if (now && odd_object_equal(pass->list, &now->object, &twin->object))
            g_array_remove_index(pass->quarter->lists[pass->list],
                                 odd_quarter_find(pass->quarter, pass->list, twin->object.id));
    }
}

void odd_repeat_on_other_side(OddQuarter *quarter, const OddQuarter *before)
{
    Pass pass = {quarter, before, odd_quarter_reflection(quarter)};
    if (!pass.reflection.kind)
        return;
    g_autoptr(OddQuarter) edited = odd_quarter_copy(quarter);
    g_autoptr(GHashTable) led = pass.led = g_hash_table_new(NULL, NULL);
    for (pass.list = ODD_LIST_STREETS; pass.list <= ODD_LIST_ITEMS; pass.list++) {
        repeat_changes(&pass, edited);
        repeat_deletions(&pass, edited);
    }
}
