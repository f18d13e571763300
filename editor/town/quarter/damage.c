#include "editor/town/quarter/damage.h"

#include "editor/document/town/town-change.h"
#include "shared/draw/scenery.h"

#include <string.h>

/* An object, and the quarter that it is in. */
typedef struct {
    const OddQuarter *quarter;
    OddList list;
    guint index;
} Entry;

static const OddObject *object_of(Entry entry)
{
    return odd_quarter_object(entry.quarter, entry.list, entry.index);
}

/* Grown to take in a node, if there is one of that id. */
static OddBounds with_node(OddBounds bounds, const OddQuarter *quarter, OddId id)
{
    int index = odd_quarter_find(quarter, ODD_LIST_NODES, id);
    return index < 0
               ? bounds
               : odd_bounds_union(bounds, odd_object_bounds(quarter, ODD_LIST_NODES, (guint)index));
}

static OddBounds bounds_of(Entry entry)
{
    const OddAnyObject *any = (const void *)object_of(entry);
    if (entry.list == ODD_LIST_EDGES)
        return with_node(with_node(ODD_NO_BOUNDS, entry.quarter, any->edge.a), entry.quarter,
                         any->edge.b);
    if (entry.list == ODD_LIST_SOLIDS)
        return odd_solid_picture_bounds(&any->solid);
    OddBounds bounds = odd_object_bounds(entry.quarter, entry.list, entry.index);
    if (entry.list == ODD_LIST_AREAS)
        return odd_bounds_around(bounds.min, bounds.max, ODD_AREA_PICTURE_REACH);
    return entry.list == ODD_LIST_GATES ? with_node(bounds, entry.quarter, any->gate.node) : bounds;
}

/* Equal objects whose bytes differ are only painted again, which is quicker than telling. An edge
 * and a gate's path also move with their nodes. */
static bool look_alike(Entry a, Entry b)
{
    if (memcmp((const char *)object_of(a), (const char *)object_of(b), odd_object_size(a.list)) !=
        0)
        return false;
    if (a.list != ODD_LIST_EDGES && a.list != ODD_LIST_GATES)
        return true;
    OddBounds these = bounds_of(a), those = bounds_of(b);
    return these.min.x == those.min.x && these.min.y == those.min.y && these.max.x == those.max.x &&
           these.max.y == those.max.y;
}

/* Appends to `part`, unless that is NULL, the objects of a list that `other` lacks, or has
 * otherwise. It matches the lists' ends, and then the rest pair by pair from their starts. Returns
 * their bounds. */
static OddBounds find_differences(const OddQuarter *quarter, const OddQuarter *other, OddList list,
                                  OddQuarter *part)
{
    guint own = quarter->lists[list]->len, others = other->lists[list]->len;
    while (own && others &&
           look_alike((Entry){quarter, list, own - 1}, (Entry){other, list, others - 1})) {
        own--;
        others--;
    }
    OddBounds bounds = ODD_NO_BOUNDS;
    for (guint i = 0; i < own; i++) {
        Entry entry = {quarter, list, i};
        if (i < others && look_alike(entry, (Entry){other, list, i}))
            continue;
        bounds = odd_bounds_union(bounds, bounds_of(entry));
        if (part)
            odd_quarter_append(part, list, object_of(entry));
    }
    return bounds;
}

/* Comparing every edge by the places of its nodes takes long, and most edits change neither. */
static bool may_differ(const OddQuarter *a, const OddQuarter *b, OddList list)
{
    return list != ODD_LIST_EDGES || !odd_lists_equal(a, b, ODD_LIST_NODES) ||
           !odd_lists_equal(a, b, ODD_LIST_EDGES);
}

static OddBounds compare_lists(const OddQuarter *before, const OddQuarter *after, OddList list)
{
    if (!may_differ(before, after, list))
        return ODD_NO_BOUNDS;
    return odd_bounds_union(find_differences(before, after, list, NULL),
                            find_differences(after, before, list, NULL));
}

OddQuarter *odd_quarter_difference(const OddQuarter *quarter, const OddQuarter *other)
{
    OddQuarter *part = odd_quarter_new(quarter->id, NULL, quarter->size);
    part->style = quarter->style;
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        if (may_differ(quarter, other, list))
            find_differences(quarter, other, list, part);
    return part;
}

/* The form of a roof depends on which of its walls it shares. */
static OddBounds with_roofs_beside(OddBounds changed, const OddQuarter *quarter)
{
    OddBounds bounds = changed;
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        OddVec at = odd_point_metres(solid->at);
        OddBounds rough = odd_bounds_around(at, at, odd_metres(MAX(solid->size.x, solid->size.y)));
        if (odd_bounds_meet(changed, rough) && odd_solid_has_roof(solid) &&
            odd_bounds_meet(changed, odd_footprint_bounds(&solid->footprint)))
            bounds = odd_bounds_union(bounds, odd_footprint_bounds(&solid->footprint));
    }
    return bounds;
}

/* A quarter that is linked to itself is its own neighbour, so any edit reaches past its gates. */
static bool same_surroundings(const OddTown *before, const OddTown *after, guint index)
{
    if (before->quarters->len != after->quarters->len || before->links->len != after->links->len)
        return false;
    for (guint i = 0; i < after->quarters->len; i++)
        if (i != index && odd_town_quarter(before, i) != odd_town_quarter(after, i))
            return false;
    OddId id = odd_town_quarter(after, index)->id;
    for (guint i = 0; i < after->links->len; i++) {
        const OddLink *old = &g_array_index(before->links, OddLink, i);
        const OddLink *new = &g_array_index(after->links, OddLink, i);
        if (memcmp(&old->a, &new->a, sizeof new->a) != 0 ||
            memcmp(&old->b, &new->b, sizeof new->b) != 0 || old->mirror != new->mirror ||
            (new->a.quarter == id &&new->b.quarter == id))
            return false;
    }
    return true;
}

OddDamage odd_damage_between(const OddTown *before, const OddTown *after, guint index)
{
    const OddQuarter *old = odd_town_quarter(before, index), *new = odd_town_quarter(after, index);
    if (old->size.x != new->size.x || old->size.y != new->size.y)
        return (OddDamage){.is_total = true, .is_resized = true};
    /* Gates move labels and neighbours, and a street changes the markings of those that it meets.
     */
    if (old->id != new->id || !same_surroundings(before, after, index) ||
        odd_town_quarter_style(before, old) != odd_town_quarter_style(after, new) ||
        !odd_lists_equal(old, new, ODD_LIST_GATES) || !odd_lists_equal(old, new, ODD_LIST_STREETS))
        return (OddDamage){.is_total = true};

    OddDamage damage = {.bounds = ODD_NO_BOUNDS};
    for (OddList list = 0; list < ODD_N_LISTS; list++) {
        OddBounds changed = compare_lists(old, new, list);
        damage.bounds = odd_bounds_union(
            damage.bounds, list == ODD_LIST_SOLIDS ? with_roofs_beside(changed, new) : changed);
    }
    return damage;
}
