#include "editor/document/town/junctions.h"

#include "editor/document/town/contour.h"
#include "shared/town/gate.h"

/* To one street, since some that end on each other in a loop could follow each other for ever. */
enum {
    MOST_CHANGES = 4
};

typedef struct {
    OddStreet *street;
    const OddStreet *was;
    OddBounds bounds; /* round where it was, and all that was joined to it */
    bool leads;       /* the user has moved it */
    int changes;
} Member;

typedef struct {
    const OddQuarter *quarter;
    GArray *members;  /* Member: each street that was there before */
    GPtrArray *hosts; /* of those, the ones that have changed, in that order */
} Network;

static bool same_line(const OddStreet *a, const OddStreet *b)
{
    guint count = odd_street_count_points(a);
    bool same = count == odd_street_count_points(b);
    for (guint i = 0; same && i < count; i++)
        same = odd_vec_distance(odd_street_point(a, i), odd_street_point(b, i)) == 0;
    return same;
}

static bool is_on(const OddStreet *street, OddVec at)
{
    return odd_vec_distance(odd_street_nearest(street, at), at) <= ODD_JOINED;
}

static bool was_on(const Member *member, OddVec at)
{
    return odd_bounds_hold(member->bounds, at) && is_on(member->was, at);
}

static OddContour contour_of(const Network *network, const OddStreet *street)
{
    return odd_object_contour(network->quarter, ODD_LIST_STREETS, &street->object);
}

/* One that would be left with no length stays as it is. */
static void change(Network *network, Member *member, const OddContour *contour)
{
    if (!odd_object_set_contour(network->quarter, ODD_LIST_STREETS, &member->street->object,
                                contour, NULL))
        return;
    member->street->pinned = true;
    if (!member->leads && member->changes++ < MOST_CHANGES)
        g_ptr_array_add(network->hosts, member);
}

static bool is_in_a_gate(const OddQuarter *quarter, OddVec at)
{
    ODD_EACH (const OddGate, gate, quarter->gates) {
        OddVec ends[2];
        odd_gate_ends(quarter, gate, ends);
        if (!gate->is_door && odd_segment_distance(ends[0], ends[1], at) <= ODD_JOINED)
            return true;
    }
    return false;
}

static bool has_point(const Network *network, const OddStreet *street, OddVec at)
{
    g_auto(OddContour) contour = contour_of(network, street);
    return odd_contour_find(&contour, at, ODD_JOINED) >= 0;
}

/* Where a point lands that goes from `from` to `to`: it slides along a street whose side it met,
 * for as long as it stays on that road. */
static OddVec slide(const Network *network, OddVec from, OddVec to)
{
    ODD_EACH (const Member, member, network->members) {
        if (member->leads || !was_on(member, from) || has_point(network, member->was, from))
            continue;
        OddVec nearest = odd_street_nearest(member->street, to);
        if (odd_vec_distance(nearest, to) <= odd_street_kerb(member->street))
            return nearest;
    }
    return to;
}

/* Takes along each street that met a point. */
static void pull(Network *network, OddVec from, OddVec to)
{
    ODD_EACH (Member, member, network->members) {
        if (member->leads || !was_on(member, from))
            continue;
        g_auto(OddContour) contour = contour_of(network, member->street);
        int index = odd_contour_find(&contour, from, ODD_JOINED);
        if (index >= 0)
            *odd_contour_point(&contour, index) = to;
        else if (is_on(member->street, to))
            continue;
        else
            odd_contour_insert_after(
                &contour, odd_contour_span(&contour, odd_street_locate(member->street, from)), to);
        change(network, member, &contour);
    }
}

static void lead(Network *network, Member *leader)
{
    g_auto(OddContour) was = contour_of(network, leader->was);
    g_auto(OddContour) is = contour_of(network, leader->street);
    guint count = odd_contour_count(&is);
    if (count != odd_contour_count(&was))
        return;
    bool moves_whole = !odd_point_equal(leader->was->from, leader->street->from) &&
                       !odd_point_equal(leader->was->to, leader->street->to);
    bool is_held = false;
    for (guint i = 0; i < count; i++) {
        OddVec from = *odd_contour_point(&was, i), *to = odd_contour_point(&is, i), wanted = *to;
        if (odd_vec_distance(from, wanted) == 0)
            continue;
        bool stays = moves_whole && is_in_a_gate(network->quarter, from);
        *to = stays ? from : slide(network, from, wanted);
        is_held |= odd_vec_distance(*to, wanted) > 0;
        if (!stays)
            pull(network, from, *to);
    }
    if (is_held)
        change(network, leader, &is);
}

/* Where a place on a street has gone. If it has gained or lost points, that is the nearest. */
static OddVec carried(const Member *host, OddVec at)
{
    if (odd_street_count_points(host->was) != odd_street_count_points(host->street))
        return odd_street_nearest(host->street, at);
    OddStreetPlace place = odd_street_locate(host->was, at);
    return odd_vec_lerp(odd_street_point(host->street, place.stretch),
                        odd_street_point(host->street, place.stretch + 1), place.share);
}

static void keep_ends_on(Network *network, Member *member, const Member *host)
{
    for (int is_last = 0; is_last < 2; is_last++) {
        OddVec was = odd_point_metres(is_last ? member->was->to : member->was->from);
        OddVec is = odd_point_metres(is_last ? member->street->to : member->street->from);
        if (!was_on(host, was) || is_on(host->street, is))
            continue;
        g_auto(OddContour) contour = contour_of(network, member->street);
        guint index = is_last && !contour.is_closed ? odd_contour_count(&contour) - 1 : 0;
        *odd_contour_point(&contour, index) = carried(host, was);
        change(network, member, &contour);
    }
}

static GArray *list_members(OddQuarter *quarter, const OddQuarter *before)
{
    GArray *members = g_array_new(false, false, sizeof(Member));
    ODD_EACH (OddStreet, street, quarter->streets) {
        int index = odd_quarter_find(before, ODD_LIST_STREETS, street->id);
        if (index < 0)
            continue;
        const OddStreet *was = &g_array_index(before->streets, OddStreet, index);
        Member member = {street, was, odd_street_bounds(was, ODD_JOINED), !same_line(was, street)};
        g_array_append_val(members, member);
    }
    return members;
}

void odd_hold_junctions(OddQuarter *quarter, const OddQuarter *before)
{
    g_autoptr(GArray) members = list_members(quarter, before);
    g_autoptr(GPtrArray) hosts = g_ptr_array_new();
    Network network = {quarter, members, hosts};
    ODD_EACH (Member, member, members) {
        if (member->leads) {
            g_ptr_array_add(hosts, member);
            lead(&network, member);
        }
    }
    for (guint i = 0; i < hosts->len; i++)
        ODD_EACH (Member, member, members)
            if (!member->leads && member != hosts->pdata[i])
                keep_ends_on(&network, member, hosts->pdata[i]);
}
