#include "editor/town/quarter/damage.h"

#include "editor/town/tools/pick.h"
#include "shared/draw/shapes.h"

#include <string.h>

/* How far past its plan a solid's crown and shadow can reach, in metres. */
#define SOLID_REACH 9.0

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

static OddBounds bounds_of(Entry entry)
{
    OddBox plan;
    if (!odd_object_plan(entry.quarter, entry.list, object_of(entry), &plan))
        return ODD_NOWHERE;
    OddBounds bounds = odd_box_bounds(&plan);
    if (entry.list == ODD_LIST_SOLIDS) {
        /* A crown is round, however long the plan is. */
        double radius = 1.15 * MAX(plan.half.x, plan.half.y) + SOLID_REACH;
        return odd_bounds_union(odd_bounds_around(bounds.min, bounds.max, SOLID_REACH),
                                odd_bounds_around(plan.centre, plan.centre, radius));
    }
    if (entry.list != ODD_LIST_GATES)
        return bounds;
    const OddNode *node = (const OddNode *)odd_ref_find(
        odd_node_ref(((const OddGate *)object_of(entry))->node), entry.quarter);
    OddVec at = node ? odd_point_metres(node->at) : plan.centre;
    return odd_bounds_union(bounds, (OddBounds){at, at});
}

/* An edge and a gate's path also move with their nodes. */
static bool look_alike(Entry a, Entry b)
{
    if (!odd_object_equal(a.list, object_of(a), object_of(b)))
        return false;
    if (a.list != ODD_LIST_EDGES && a.list != ODD_LIST_GATES)
        return true;
    OddBounds these = bounds_of(a), those = bounds_of(b);
    return these.min.x == those.min.x && these.min.y == those.min.y && these.max.x == those.max.x &&
           these.max.y == those.max.y;
}

/* Matches the lists' ends, and then the rest pair by pair from their starts. */
static OddBounds compare_lists(const OddQuarter *before, const OddQuarter *after, OddList list)
{
    guint old = before->lists[list]->len, new = after->lists[list]->len;
    for (; old && new &&look_alike((Entry){before, list, old - 1}, (Entry){after, list, new - 1});
         new --)
        old--;
    OddBounds bounds = ODD_NOWHERE;
    for (guint i = 0; i < MAX(old, new); i++) {
        Entry a = {before, list, i}, b = {after, list, i};
        if (i < old && i < new &&look_alike(a, b))
            continue;
        if (i < old)
            bounds = odd_bounds_union(bounds, bounds_of(a));
        if (i < new)
            bounds = odd_bounds_union(bounds, bounds_of(b));
    }
    return bounds;
}

static bool lists_equal(const OddQuarter *a, const OddQuarter *b, OddList list)
{
    bool equal = a->lists[list]->len == b->lists[list]->len;
    for (guint i = 0; equal && i < a->lists[list]->len; i++)
        equal =
            odd_object_equal(list, odd_quarter_object(a, list, i), odd_quarter_object(b, list, i));
    return equal;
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
        !lists_equal(old, new, ODD_LIST_GATES) || !lists_equal(old, new, ODD_LIST_STREETS))
        return (OddDamage){.is_total = true};

    OddDamage damage = {.bounds = ODD_NOWHERE};
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        damage.bounds = odd_bounds_union(damage.bounds, compare_lists(old, new, list));
    return damage;
}
