#include "generator/quarter/items.h"

#include "generator/quarter/landmark.h"
#include "generator/quarter/mend.h"
#include "shared/town/gate.h"

#define GATE_DISTANCE 15.0  /* a place further than this from every gate is as good as any */
#define DOORWAY 7.0         /* round a door, where an item would hide it */
#define DOORWAY_COST 1000.0 /* against any merit */
#define FLAG_MARGIN 30.0    /* from a cut, beyond which the next flag may stand */
#define CROWDING_COST 5.0   /* of each metre within that */
#define PARTING_STEP 0.5    /* between the places on a path that are tried */

/* How well a place suits an item. `heart` is where the landmark stands. */
typedef double (*Merit)(const OddSite *site, OddVec at, OddVec heart);

static double flag_merit(const OddSite *site, OddVec at, OddVec heart)
{
    bool is_cut_out = site->quarter->pattern == ODD_PATTERN_IMPORTED;
    double crowding = is_cut_out ? MAX(FLAG_MARGIN - odd_gap_to_rim(site->size, at), 0) : 0;
    return -odd_vec_distance(at, heart) - CROWDING_COST * crowding;
}

static double spawn_merit(const OddSite *site, OddVec at, OddVec heart)
{
    const OddItem *flag = odd_quarter_find_item(site->quarter, ODD_ITEM_FLAG);
    return flag ? -fabs(odd_vec_distance(at, odd_point_metres(flag->at)) - ODD_SPAWN_DISTANCE) : 0;
}

static double box_merit(const OddSite *site, OddVec at, OddVec heart)
{
    double room = site->size.x + site->size.y;
    ODD_EACH (const OddItem, item, site->quarter->items)
        room = MIN(room, odd_vec_distance(at, odd_point_metres(item->at)));
    ODD_EACH (const OddGate, gate, site->quarter->gates) {
        double distance = odd_vec_distance(at, odd_gate_middle(site->quarter, gate));
        if (distance < GATE_DISTANCE)
            room = MIN(room, distance);
    }
    return room;
}

/* Segments that a walker can use, as pairs of OddVec; failing those, lone joints given twice. */
static GArray *list_segments(const OddNetwork *network)
{
    GArray *points = g_array_sized_new(false, false, sizeof(OddVec), 2 * network->strands->len);
    ODD_EACH (const OddStrand, strand, network->strands) {
        OddVec ends[] = {odd_strand_end(network, strand, 0), odd_strand_end(network, strand, 1)};
        if (odd_strand_is_live(network, strand))
            g_array_append_vals(points, ends, 2);
    }
    ODD_EACH (const OddJoint, joint, network->joints)
        if (points->len == 0 && !joint->dropped)
            g_array_append_vals(points, (OddVec[]){joint->at, joint->at}, 2);
    return points;
}

static bool is_in_doorway(const OddSite *site, OddVec at)
{
    ODD_EACH (const OddGate, gate, site->quarter->gates)
        if (gate->is_door && odd_vec_distance(at, odd_point_metres(gate->at)) < DOORWAY)
            return true;
    return false;
}

/* The best of a few random places. */
static OddPoint choose_place(OddSite *site, const GArray *segments, Merit merit, guint tries)
{
    const OddSolid *landmark = odd_find_landmark(site);
    OddVec heart = landmark ? odd_point_metres(landmark->at) : odd_vec_scale(site->size, 0.5);
    OddVec best = heart;
    double best_merit = -INFINITY;
    for (guint i = 0; i < tries; i++) {
        guint choice = odd_random_below(&site->random, segments->len / 2);
        const OddVec *ends = &g_array_index(segments, OddVec, 2 * choice);
        OddVec at = odd_vec_lerp(ends[0], ends[1], odd_random_real(&site->random, 0.2, 0.8));
        double value = merit(site, at, heart) - (is_in_doorway(site, at) ? DOORWAY_COST : 0);
        if (value > best_merit) {
            best_merit = value;
            best = at;
        }
    }
    return odd_point_cm(best);
}

void odd_part_item(OddNetwork *network, OddItem *item)
{
    const OddSite *site = network->site;
    OddVec from = odd_point_metres(item->at);
    double most_room = odd_item_room(site->quarter, item, from);
    double least_way = 0;
    g_autoptr(GArray) segments = list_segments(network);
    for (guint i = 0; i < segments->len; i += 2) {
        const OddVec *ends = &g_array_index(segments, OddVec, i);
        int steps = 1 + (int)(odd_vec_distance(ends[0], ends[1]) / PARTING_STEP);
        for (int step = 0; step <= steps; step++) {
            OddPoint place = odd_point_cm(odd_vec_lerp(ends[0], ends[1], (double)step / steps));
            OddVec at = odd_point_metres(place);
            double way = odd_vec_distance(from, at);
            if (most_room == ODD_ITEM_GAP && way >= least_way)
                continue;
            double room = odd_item_room(site->quarter, item, at);
            if (room >= most_room && odd_site_is_walkable(site, at, at)) {
                most_room = room;
                least_way = way;
                item->at = place;
            }
        }
    }
}

void odd_place_items(OddNetwork *network, guint gun_boxes, guint heal_boxes)
{
    OddSite *site = network->site;
    const struct {
        OddItemKind kind;
        guint count;
        Merit merit;
        guint tries;
    } wanted[] = {
        {ODD_ITEM_FLAG, 1, flag_merit, 150},
        {ODD_ITEM_SPAWN, 1, spawn_merit, 24},
        {ODD_ITEM_GUN_BOX, gun_boxes, box_merit, 16},
        {ODD_ITEM_HEAL_BOX, heal_boxes, box_merit, 16},
    };
    g_autoptr(GArray) segments = list_segments(network);
    for (guint i = 0; i < G_N_ELEMENTS(wanted) && segments->len > 0; i++) {
        guint count = 0;
        ODD_EACH (const OddItem, item, site->quarter->items)
            count += item->kind == wanted[i].kind;
        for (; count < wanted[i].count; count++) {
            OddItem item = {.id = odd_site_take_id(site), .kind = wanted[i].kind};
            item.at = choose_place(site, segments, wanted[i].merit, wanted[i].tries);
            g_array_append_val(site->quarter->items, item);
        }
    }
}
