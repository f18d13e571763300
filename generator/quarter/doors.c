#include "generator/quarter/doors.h"

#include "generator/quarter/landmark.h"
#include "generator/quarter/mend.h"
#include "shared/town/gate.h"

#define PROUD 0.06 /* how far a door stands before its wall */
#define JAMB 0.5   /* the least wall beside it */
#define LINTEL 1.0 /* and above it */
#define DOORSTEP 2.0
#define DOOR_SPACING 12.0

/* The wall that stands furthest forward, with its back to the building. */
static OddFront find_front(const OddSolid *solid)
{
    g_autoptr(OddPolygon) plan = odd_footprint_local_polygon(&solid->footprint);
    OddRing ring = odd_polygon_ring(plan, 0);
    guint best = 0;
    for (guint i = 1; i < ring.count; i++)
        if (ring.points[i].y + odd_ring_point(ring, i + 1).y <
            ring.points[best].y + odd_ring_point(ring, best + 1).y)
            best = i;
    OddBox frame = odd_solid_box(solid);
    return odd_front(odd_box_to_map(&frame, ring.points[best]),
                     odd_box_to_map(&frame, odd_ring_point(ring, best + 1)));
}

static bool is_apart(const OddSite *site, const OddGate *door, OddVec at)
{
    ODD_EACH (const OddGate, gate, site->quarter->gates)
        if (gate != door && !odd_door_is_unplaced(gate) &&
            odd_vec_distance(odd_gate_middle(site->quarter, gate), at) < DOOR_SPACING)
            return false;
    return true;
}

static void stand(OddGate *door, OddVec at, OddVec outward)
{
    door->at = odd_point_cm(at);
    door->azimuth = (OddCentidegrees)lround(odd_azimuth(outward) * 100) % 36000;
}

static bool try_house(const OddSite *site, OddGate *door, const OddSolid *house)
{
    if (house->kind != ODD_SOLID_BUILDING || house->height < door->height + odd_cm(LINTEL))
        return false;
    OddFront wall = find_front(house);
    double half = odd_metres(door->width) / 2;
    OddVec at = odd_front_point(&wall, wall.length / 2, -PROUD);
    OddBox step = odd_front_box(&wall, (OddRange){wall.length / 2 - half, wall.length / 2 + half},
                                (OddRange){-PROUD - DOORSTEP, -PROUD});
    double range = site->style->setback.high + 2 * DOORSTEP;
    double to_street =
        odd_grid_cast(site->covers[ODD_COVER_PAVING], at, odd_vec_scale(wall.back, -1), range);
    if (wall.length < 2 * (half + JAMB) || to_street >= range || !is_apart(site, door, at) ||
        !odd_site_has_room(site, &step, ODD_SOLIDS | ODD_STOPS) ||
        !odd_site_is_walkable(site, step.centre, odd_vec_step(at, wall.back, -to_street - 1)))
        return false;
    stand(door, at, wall.back);
    return true;
}

typedef struct {
    const OddSite *site;
    const OddGate *door;
} Search;

static bool has_room(OddVec at, const void *data)
{
    const Search *search = data;
    OddBox plot = {at, {odd_metres(search->door->width) / 2 + DOORSTEP, DOORSTEP}, {1, 0}};
    return odd_site_has_room(search->site, &plot, ODD_SOLIDS | ODD_STOPS | ODD_WAYS);
}

/* Against the middle of a side's wall. */
static bool try_rim(const OddSite *site, OddGate *door, OddCompass side)
{
    OddVec outward = odd_compass_outward(side);
    OddVec middle = odd_vec_scale(site->size, 0.5);
    OddVec near = odd_vec_step(middle, outward, fabs(odd_vec_dot(middle, outward)) - 2 * DOORSTEP);
    double to_wall = odd_grid_cast(site->covers[ODD_COVER_SOLIDS], near, outward, 2 * DOORSTEP);
    OddVec at = odd_vec_step(near, outward, to_wall - PROUD);
    OddBox step =
        odd_box_between(odd_vec_step(at, outward, -DOORSTEP), at, odd_metres(door->width));
    if (to_wall >= 2 * DOORSTEP || !is_apart(site, door, at) ||
        !odd_site_has_room(site, &step, ODD_SOLIDS | ODD_STOPS))
        return false;
    stand(door, at, outward);
    return true;
}

static void place_door(OddSite *site, OddGate *door)
{
    const GArray *solids = site->quarter->solids;
    guint first = odd_random_below(&site->random, MAX(solids->len, 1));
    const OddSolid *landmark = odd_find_landmark(site);
    for (guint i = 0; i < solids->len; i++) {
        const OddSolid *house = &g_array_index(solids, OddSolid, (first + i) % solids->len);
        if (house != landmark && try_house(site, door, house))
            return;
    }
    static const OddCompass sides[] = {ODD_SOUTH, ODD_NORTH, ODD_WEST, ODD_EAST};
    for (guint i = 0; i < G_N_ELEMENTS(sides) && site->quarter->streets->len == 0; i++)
        if (try_rim(site, door, sides[i]))
            return;
    OddVec at = odd_vec_scale(site->size, 0.5);
    odd_find_nearby(&at, MAX(site->size.x, site->size.y), has_room, &(Search){site, door});
    stand(door, at, odd_vec(0, -1));
}

void odd_place_doors(OddSite *site)
{
    ODD_EACH (OddGate, gate, site->quarter->gates) {
        if (!odd_door_is_unplaced(gate))
            continue;
        place_door(site, gate);
        OddGateFrame frame = odd_gate_frame(site->quarter, gate);
        OddBox opening = odd_gate_frame_threshold(&frame, 0);
        odd_grid_add(site->covers[ODD_COVER_STOPS], &opening);
    }
}
