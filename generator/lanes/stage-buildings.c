/* Finds room for factories and towers beside any lanes. A blue building and its yellow twin stand
 * equally far along the lane from their bases, which is all that counts in play. */
#include "generator/lanes/options.h"
#include "generator/lanes/stages.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/random.h"

/* Lengths are pixels. */
#define TILE ((double)ODD_LANE_TILE)
#define VERGE 8.0        /* between a building and its road, or another building */
#define NUDGE (TILE / 2) /* between the places that are tried */
#define SAME_PLACE (2 * TILE)
#define FACE_TO_FACE (5 * TILE)

enum {
    MAX_TOWERS = 5, /* of one side on one lane */
    FACTORY_NUDGES = 128,
    TOWER_NUDGES = 10,
};

static const char *const first_units[] = {"helicopter", "tank"};

/* How much a spot has to offer; each is asked for only when the one before cannot be had. */
typedef enum {
    PLAINLY_OURS, /* it is nearer to its own lane than to any other, and not at the map's edge */
    FREE,         /* it is on the map, and clear of roads and buildings */
    OFF_ROAD,     /* it may be off the map: a factory has to stand somewhere */
    N_DEMANDS,
} Demand;

/* A lane as each side walks it. */
typedef struct {
    const OddLane *lane;
    OddVec *points[ODD_N_SIDES];
    double half; /* its length to the middle */
    OddRandom random;
} Road;

typedef struct {
    OddBuildingKind kind;
    double place; /* from the base */
    int hand;     /* 1 for blue's right, which is yellow's left; or -1 */
    const char *unit;
    OddSide only; /* ODD_NO_SIDE for a pair */
} Wish;

static Road road_open(const OddLayout *layout, guint index, guint64 seed)
{
    const OddLane *lane = odd_layout_lane(layout, index);
    OddPolyline line = odd_lane_line(lane);
    Road road = {lane,
                 {g_new(OddVec, line.count), g_new(OddVec, line.count)},
                 odd_polyline_length(line) / 2,
                 odd_random_stream(seed, "buildings", index + 1)};
    for (guint i = 0; i < line.count; i++)
        road.points[ODD_BLUE][i] = road.points[ODD_YELLOW][line.count - 1 - i] = line.points[i];
    return road;
}

static void road_clear(void *data)
{
    Road *road = data;
    g_free(road->points[ODD_BLUE]);
    g_free(road->points[ODD_YELLOW]);
}

static OddPolyline road_line(const Road *road, OddSide side)
{
    return (OddPolyline){road->points[side], road->lane->points->len};
}

static OddBox footprint(const OddBuilding *building)
{
    double size = odd_building_sizes[building->kind];
    return odd_box(building->at, odd_vec(size, size), 0);
}

static bool collide(const OddBuilding *a, const OddBuilding *b)
{
    OddBox first = footprint(a), second = footprint(b);
    first = odd_box_grow(&first, VERGE);
    return odd_boxes_overlap(&first, &second);
}

/* `away` is how near another lane's middle may come to the building's. */
static bool clears_roads(const OddLayout *layout, const Road *road, const OddBuilding *building,
                         double away)
{
    OddBox box = footprint(building);
    ODD_EACH (const OddLane, lane, layout->lanes) {
        OddPolyline line = odd_lane_line(lane);
        if (lane != road->lane && odd_polyline_foot(line, building->at).away < away)
            return false;
        for (guint i = 1; i < line.count; i++)
            if (odd_box_segment_distance(&box, line.points[i - 1], line.points[i]) <
                ODD_ROAD_REACH + VERGE / 2)
                return false;
    }
    return true;
}

static bool has_room(const OddLayout *layout, const Road *road, const OddBuilding *building,
                     double away, Demand demand)
{
    double inset =
        odd_building_sizes[building->kind] / 2 + (demand == PLAINLY_OURS ? 2 * VERGE : 0);
    OddBounds inner = odd_bounds_around(layout->bounds.min, layout->bounds.max, -inset);
    if (demand <= FREE && !odd_bounds_meet(inner, (OddBounds){building->at, building->at}))
        return false;
    ODD_EACH (const OddBuilding, other, layout->buildings)
        if (collide(building, other))
            return false;
    return clears_roads(layout, road, building, demand == PLAINLY_OURS ? away + VERGE : 0);
}

/* Sets where the building stands. False if there is no room, or if the game would take it to be
 * elsewhere on the lane, as inside a bend. */
static bool try_spot(const OddLayout *layout, const Road *road, const Wish *wish, Demand demand,
                     OddBuilding *building)
{
    OddPolyline line = road_line(road, building->side);
    OddVec onward = odd_vec_unit(odd_vec_sub(odd_polyline_at(line, wish->place + 1),
                                             odd_polyline_at(line, wish->place - 1)));
    OddVec outward =
        odd_vec_scale(odd_vec_right(onward), building->side == ODD_BLUE ? wish->hand : -wish->hand);
    double depth = odd_building_sizes[wish->kind] / 2 * (fabs(outward.x) + fabs(outward.y));
    double away = ODD_ROAD_REACH + VERGE + depth;
    OddVec at = odd_vec_step(odd_polyline_at(line, wish->place), outward, away);
    building->at = odd_vec(round(at.x), round(at.y));

    /* Of two feet that are as near, each direction finds another. */
    double forward = odd_polyline_foot(line, building->at).along;
    double backward =
        odd_polyline_foot(road_line(road, odd_side_other(building->side)), building->at).along;
    return fabs(forward - wish->place) < 1 && fabs(2 * road->half - backward - wish->place) < 1 &&
           has_room(layout, road, building, away, demand);
}

static bool try_wish(OddLayout *layout, const Road *road, Wish wish, Demand demand)
{
    OddBuilding found[ODD_N_SIDES];
    guint count = 0;
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++) {
        if (wish.only == odd_side_other(side))
            continue;
        OddBuilding *building = &found[count++];
        *building = (OddBuilding){0, wish.kind, side, {0}, road->lane->name, (char *)wish.unit};
        bool fits = try_spot(layout, road, &wish, demand, building);
        /* Where the halves are no mirror images, the twin may need the other hand. */
        if (!fits && count == 2) {
            wish.hand = -wish.hand;
            fits = try_spot(layout, road, &wish, demand, building);
        }
        if (!fits)
            return false;
    }
    if (count == 2 && collide(&found[0], &found[1]))
        return false;
    for (guint i = 0; i < count; i++)
        odd_layout_add_building(layout, &found[i]);
    return true;
}

/* Tries the place wished for, and then ever farther ones on either side of it. */
static bool grant(OddLayout *layout, const Road *road, Wish wish)
{
    bool factory = wish.kind == ODD_FACTORY;
    double last = MAX(wish.place, road->half - TILE);
    for (Demand demand = PLAINLY_OURS; demand < (factory ? N_DEMANDS : OFF_ROAD); demand++) {
        /* A factory strays far only when it must, and a twin hardly at all. */
        int nudges = factory && demand > PLAINLY_OURS ? FACTORY_NUDGES
                     : wish.only != ODD_NO_SIDE       ? 0
                                                      : TOWER_NUDGES;
        for (int i = 0; i <= 2 * nudges; i++) {
            int steps = i % 2 ? (i + 1) / 2 : -i / 2;
            Wish near = wish;
            near.place += steps * NUDGE;
            for (int turn = 0; turn < 2 && near.place > 0 && near.place <= last; turn++) {
                if (try_wish(layout, road, near, demand))
                    return true;
                near.hand = -near.hand;
            }
        }
    }
    return false;
}

static bool stands_on(const OddBuilding *building, const Road *road, OddBuildingKind kind)
{
    return building->kind == kind && building->side != ODD_NO_SIDE &&
           g_strcmp0(building->lane, road->lane->name) == 0;
}

static double place_of(const OddBuilding *building, const Road *road)
{
    return odd_polyline_foot(road_line(road, building->side), building->at).along;
}

/* As seen by blue. */
static int hand_of(const OddBuilding *building, const Road *road)
{
    OddPolyline line = road_line(road, ODD_BLUE);
    OddFoot foot = odd_polyline_foot(line, building->at);
    OddVec onward = odd_vec_sub(line.points[foot.piece + 1], line.points[foot.piece]);
    return odd_vec_cross(onward, odd_vec_sub(building->at, foot.at)) < 0 ? -1 : 1;
}

/* How many of the side's buildings of that kind are within `reach` of a place on the road. */
static guint count_near(const OddLayout *layout, const Road *road, OddBuildingKind kind,
                        OddSide side, double place, double reach)
{
    guint count = 0;
    ODD_EACH (const OddBuilding, building, layout->buildings)
        count += stands_on(building, road, kind) && building->side == side &&
                 fabs(place_of(building, road) - place) <= reach;
    return count;
}

static guint count_on(const OddLayout *layout, const Road *road, OddBuildingKind kind, OddSide side)
{
    return count_near(layout, road, kind, side, 0, INFINITY);
}

static void add_twins(OddLayout *layout, const Road *road, OddBuildingKind kind)
{
    for (guint i = 0, kept = layout->buildings->len; i < kept; i++) {
        const OddBuilding *own = &g_array_index(layout->buildings, OddBuilding, i);
        if (!stands_on(own, road, kind))
            continue;
        OddSide other = odd_side_other(own->side);
        double place = place_of(own, road);
        if (count_on(layout, road, kind, other) >= count_on(layout, road, kind, own->side) ||
            count_near(layout, road, kind, other, place, SAME_PLACE))
            continue;
        grant(layout, road, (Wish){kind, place, hand_of(own, road), own->unit, other});
    }
}

static double on_grid(double place)
{
    return round(place / NUDGE) * NUDGE;
}

static int draw_hand(Road *road)
{
    return odd_random_chance(&road->random, 0.5) ? 1 : -1;
}

static double factory_place(const Road *road)
{
    return CLAMP(0.26 * road->half, 4 * TILE, 12 * TILE);
}

static bool add_factories(OddLayout *layout, Road *road, const char *unit, GError **error)
{
    double shift = odd_random_real(&road->random, -TILE, TILE);
    double place = on_grid(MIN(factory_place(road) + shift, 0.6 * road->half));
    Wish wish = {ODD_FACTORY, place, draw_hand(road), unit, ODD_NO_SIDE};
    add_twins(layout, road, ODD_FACTORY);
    return count_on(layout, road, ODD_FACTORY, ODD_BLUE) ||
           count_on(layout, road, ODD_FACTORY, ODD_YELLOW) || grant(layout, road, wish) ||
           odd_fail(error, ODD_ERROR_UNSOUND, _("Lane %d “%s” has no room for factories beside it"),
                    road->lane->id, road->lane->name);
}

/* Evenly from the factory to the front, which is out of range of the other side's. */
static void add_towers(OddLayout *layout, Road *road)
{
    double rear = factory_place(road);
    double open_ground = odd_random_real(&road->random, 0.2, 0.28) * road->half;
    double front = road->half - MAX(open_ground, 3 * TILE);
    int count = front - rear < 6 * TILE ? 1 : MIN(2 + (int)(road->half / (56 * TILE)), MAX_TOWERS);
    double spacing = (front - rear) / count;
    add_twins(layout, road, ODD_TOWER);
    for (int i = 0; i < count; i++) {
        Wish wish = {ODD_TOWER, on_grid(front - i * spacing), draw_hand(road), NULL, ODD_NO_SIDE};
        guint most = MAX(count_on(layout, road, ODD_TOWER, ODD_BLUE),
                         count_on(layout, road, ODD_TOWER, ODD_YELLOW));
        if (most < (guint)count &&
            !count_near(layout, road, ODD_TOWER, ODD_BLUE, wish.place, 0.45 * spacing))
            grant(layout, road, wish);
    }
}

/* Enemy towers inside one bend look as if they should shoot at each other. Where there is room they
 * step straight across the road, which changes nothing in play. */
static void part_towers(OddLayout *layout, const Road *road)
{
    for (guint i = 0; i + 1 < layout->buildings->len; i++) {
        OddBuilding *pair = &g_array_index(layout->buildings, OddBuilding, i);
        if (pair[0].id || pair[0].side != ODD_BLUE || pair[1].side != ODD_YELLOW ||
            !stands_on(&pair[0], road, ODD_TOWER) || !stands_on(&pair[1], road, ODD_TOWER) ||
            odd_vec_distance(pair[0].at, pair[1].at) >= FACE_TO_FACE)
            continue;
        Wish across = {ODD_TOWER, place_of(&pair[0], road), -hand_of(&pair[0], road)};
        OddBuilding moved[] = {pair[0], pair[1]};
        bool fits = true;
        for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
            fits = fits && try_spot(layout, road, &across, FREE, &moved[side]) &&
                   fabs(place_of(&moved[side], road) - place_of(&pair[side], road)) < 1e-6;
        if (fits && odd_vec_distance(moved[0].at, moved[1].at) >= FACE_TO_FACE)
            memcpy(pair, moved, sizeof moved);
    }
}

bool odd_stage_buildings(OddLayout *layout, guint64 seed, GError **error)
{
    g_autoptr(GArray) roads = g_array_new(false, false, sizeof(Road));
    g_array_set_clear_func(roads, road_clear);
    /* The checker has the last word on lanes past the limits, or with no length. */
    for (guint i = 0; i < MIN(layout->lanes->len, ODD_MAX_LANES); i++) {
        double length = odd_polyline_length(odd_lane_line(odd_layout_lane(layout, i)));
        if (length >= 1 && length <= ODD_MAX_LANE_PIXELS) {
            Road road = road_open(layout, i, seed);
            g_array_append_val(roads, road);
        }
    }

    OddRandom random = odd_random_stream(seed, "buildings", 0);
    const char *units[ODD_MAX_LANES];
    guint first = odd_random_below(&random, G_N_ELEMENTS(first_units));
    for (guint i = 0; i < ODD_MAX_LANES; i++)
        units[i] = first_units[(first + i) % G_N_ELEMENTS(first_units)];
    odd_random_shuffle(&random, units, roads->len, sizeof *units);

    for (guint i = 0; i < roads->len; i++)
        if (!add_factories(layout, &g_array_index(roads, Road, i), units[i], error))
            return false;
    ODD_EACH (Road, road, roads)
        add_towers(layout, road);
    ODD_EACH (const Road, road, roads)
        part_towers(layout, road);
    return true;
}
