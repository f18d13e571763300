/* Changes to a town. A leader comes back to its spawn after each death, so most hangs on how far it
 * then is from a gun; the rest on how far it is from the flags. */
#include "runtime/fair/candidate.h"
#include "runtime/games/town.h"
#include "shared/base/i18n.h"

/* What a side's lead loses with the logarithm of its routes, in metres plus REACH: to the nearest
 * gun, to the next, and on average to the nearest flags. */
#define FIRST_GUN_WEIGHT 0.5
#define SECOND_GUN_WEIGHT 0.1
#define FLAG_WEIGHT 0.8
#define REACH 30.0
#define FARTHEST 600.0 /* a gun beyond this is as good as none */

#define ITEM_GAP 6.0
#define GATE_GAP 10.0
#define LEAST_GAIN 0.03 /* that a box's move must bring the side that it is meant for */
#define LEAST_APART 0.7 /* of the route between the starts as they were */

/* See OddCandidate. */
#define DOUBT 0.25
#define START_DOUBT 0.38
#define START_KEPT 0.4
#define START_UPSET 3
#define CROSSING_UPSET 1.5

enum {
    NEAR_QUARTERS = 8, /* round each start, within which things move */
    MOST_SPOTS = 80,   /* in a quarter */
    NEAR_FLAGS = 4,
    OTHER_SPAWNS = 8, /* places tried for each side's */
    MOST_BOX_MOVES = 5,
    TRIES = 12,          /* at each box's move */
    OWN_VARIANTS = 600,  /* with the starts as they are */
    OTHER_VARIANTS = 30, /* with each other start */
};

typedef enum {
    SITE_SPOT, /* a node with room for an item */
    SITE_GUN,
    SITE_FLAG,
    SITE_SPAWN,
} SiteKind;

typedef struct {
    SiteKind kind;
    guint quarter;
    OddPoint at;
    const OddItem *item; /* NULL for a spot */
} Site;

/* Where a side might begin. */
typedef struct {
    guint site;
    double *lengths; /* of the route to each site */
} Start;

typedef struct {
    const OddWorld *world;
    OddRouteSearch *search;
    GArray *sites;
    GArray *spots, *guns, *flags, *spawns; /* indices of sites */
    Start starts[ODD_N_SIDES];             /* as they are */
    double lead;                           /* likewise */
    OddRandom random;
    GArray *candidates;
} Town;

/* One candidate in the making. */
typedef struct {
    Start starts[ODD_N_SIDES];
    GArray *guns; /* the site of each of the town's `guns` */
    OddCandidate candidate;
} Variant;

static const Site *site_of(const Town *town, guint index)
{
    return &g_array_index(town->sites, Site, index);
}

static const OddQuarter *quarter_of(const Town *town, guint site)
{
    return odd_town_quarter(town->world->town, site_of(town, site)->quarter);
}

static const OddItem *spawn_of(const OddQuarter *quarter)
{
    const OddItem *spawn = odd_quarter_find_item(quarter, ODD_ITEM_SPAWN);
    return spawn ? spawn : odd_quarter_find_item(quarter, ODD_ITEM_FLAG);
}

static bool are_close(OddPoint a, OddPoint b)
{
    return odd_vec_distance(odd_point_metres(a), odd_point_metres(b)) < ITEM_GAP;
}

/* Sites */

static void add_site(Town *town, Site site)
{
    GArray *lists[] = {town->spots, town->guns, town->flags, town->spawns};
    g_array_append_val(lists[site.kind], town->sites->len);
    g_array_append_val(town->sites, site);
}

static bool has_room(const OddQuarter *quarter, const OddGround *ground, OddVec at)
{
    ODD_EACH (const OddItem, item, quarter->items)
        if (are_close(item->at, odd_point_cm(at)))
            return false;
    for (guint i = 0; i < ground->n_gates; i++)
        if (odd_vec_distance(ground->gates[i].middle, at) < GATE_GAP)
            return false;
    return true;
}

static void add_sites(Town *town, guint index)
{
    const OddQuarter *quarter = odd_town_quarter(town->world->town, index);
    const OddGround *ground = &town->world->grounds[index];
    ODD_EACH (const OddItem, item, quarter->items) {
        if (item->kind == ODD_ITEM_GUN_BOX || item->kind == ODD_ITEM_FLAG)
            add_site(town, (Site){item->kind == ODD_ITEM_FLAG ? SITE_FLAG : SITE_GUN, index,
                                  item->at, item});
        if (item == spawn_of(quarter))
            add_site(town, (Site){SITE_SPAWN, index, item->at, item});
    }
    guint stride = 1 + ground->graph->n_nodes / (MOST_SPOTS + 1);
    for (guint node = 0; node < ground->graph->n_nodes; node += stride)
        if (has_room(quarter, ground, ground->graph->places[node]))
            add_site(town, (Site){SITE_SPOT, index, odd_point_cm(ground->graph->places[node])});
}

static bool holds(const guint *quarters, guint count, guint quarter)
{
    for (guint i = 0; i < count; i++)
        if (quarters[i] == quarter)
            return true;
    return false;
}

/* Those of the starts' quarters, and of the nearest to them by links. */
static void list_sites(Town *town)
{
    const OddWorld *world = town->world;
    guint near[ODD_N_SIDES * NEAR_QUARTERS] = {world->starts[ODD_BLUE], world->starts[ODD_YELLOW]};
    guint count = ODD_N_SIDES;
    for (guint next = 0; next < count; next++) {
        add_sites(town, near[next]);
        for (guint gate = 0;
             gate < world->grounds[near[next]].n_gates && count < G_N_ELEMENTS(near); gate++) {
            guint beyond = odd_world_passage(world, near[next], gate)->quarter;
            if (!holds(near, count, beyond))
                near[count++] = beyond;
        }
    }
}

static OddWaypoint waypoint_of(const OddWorld *world, OddPlace place, double *off)
{
    OddWaypoint node = odd_world_nearest_node(world, place);
    *off += odd_vec_distance(place.at, world->grounds[place.quarter].graph->places[node.node]);
    return node;
}

static OddPlace place_of(const Site *site)
{
    return (OddPlace){site->quarter, odd_point_metres(site->at)};
}

/* The routes from a site, to g_free(). */
static Start measure(const Town *town, guint site)
{
    guint count = town->sites->len;
    g_autofree OddWaypoint *goals = g_new0(OddWaypoint, count);
    g_autofree double *off = g_new0(double, count);
    for (guint i = 0; i < count; i++)
        goals[i] = waypoint_of(town->world, place_of(site_of(town, i)), &off[i]);
    Start start = {site, g_new(double, count)};
    odd_route_measure(town->search, goals[site], goals, count, start.lengths);
    for (guint i = 0; i < count; i++)
        start.lengths[i] += off[site] + off[i];
    return start;
}

/* The guess */

/* Fills `least` with the shortest routes to so many of these sites, in order. */
static void find_nearest(const Start *start, const GArray *sites, double *least, guint count)
{
    for (guint i = 0; i < count; i++)
        least[i] = FARTHEST;
    ODD_EACH (const guint, site, sites) {
        double length = start->lengths[*site];
        for (guint i = 0; i < count; i++) {
            double displaced = MAX(least[i], length);
            least[i] = MIN(least[i], length);
            length = displaced;
        }
    }
}

static double handicap(const Town *town, const Start *start, const GArray *guns)
{
    double to_guns[2], to_flags[NEAR_FLAGS], mean = 0;
    guint n_flags = MIN(NEAR_FLAGS, town->flags->len);
    find_nearest(start, guns, to_guns, G_N_ELEMENTS(to_guns));
    find_nearest(start, town->flags, to_flags, n_flags);
    for (guint i = 0; i < n_flags; i++)
        mean += to_flags[i] / n_flags;
    return FIRST_GUN_WEIGHT * log(to_guns[0] + REACH) +
           SECOND_GUN_WEIGHT * log(to_guns[1] + REACH) + FLAG_WEIGHT * log(mean + REACH);
}

static double guess_lead(const Town *town, const Start starts[ODD_N_SIDES], const GArray *guns)
{
    return handicap(town, &starts[ODD_YELLOW], guns) - handicap(town, &starts[ODD_BLUE], guns);
}

/* Moves */

static OddMove make_move(const Town *town, OddMoveKind kind, OddSide side, guint from, guint to)
{
    return (OddMove){kind,
                     side,
                     kind == ODD_MOVE_START ? 0 : site_of(town, from)->item->id,
                     {quarter_of(town, from)->id, site_of(town, from)->at},
                     {quarter_of(town, to)->id, site_of(town, to)->at}};
}

static bool is_taken(const GArray *moves, const OddMovePlace *place)
{
    ODD_EACH (const OddMove, move, moves)
        if (move->to.quarter == place->quarter && are_close(move->to.at, place->at))
            return true;
    return false;
}

/* The index of the nearest to a start of so many sites that are drawn from a list. */
static guint draw_near(Town *town, const Start *start, const GArray *sites, guint draws)
{
    guint best = odd_random_below(&town->random, sites->len);
    for (guint i = 1; i < draws; i++) {
        guint other = odd_random_below(&town->random, sites->len);
        if (start->lengths[g_array_index(sites, guint, other)] <
            start->lengths[g_array_index(sites, guint, best)])
            best = other;
    }
    return best;
}

/* Tries to move one box in a side's favour: its own box nearer, or the other side's away. */
static bool move_box(Town *town, Variant *variant, OddSide favoured)
{
    OddSide owner = odd_random_chance(&town->random, 0.5) ? ODD_BLUE : ODD_YELLOW;
    guint gun = draw_near(town, &variant->starts[owner], variant->guns, variant->guns->len);
    guint draws = 1U << odd_random_below(&town->random, 8);
    guint to = g_array_index(town->spots, guint,
                             draw_near(town, &variant->starts[favoured], town->spots, draws));
    guint *site = &g_array_index(variant->guns, guint, gun), from = *site;
    if (site_of(town, from)->kind != SITE_GUN || site_of(town, from)->item->pinned)
        return false;
    const double *own = variant->starts[favoured].lengths,
                 *others = variant->starts[odd_side_other(favoured)].lengths;
    OddSide nearest = MIN(own[from], own[to]) < MIN(others[from], others[to])
                          ? favoured
                          : odd_side_other(favoured);
    OddMove move = make_move(town, ODD_MOVE_GUN_BOX, nearest, from, to);
    double before = guess_lead(town, variant->starts, variant->guns);
    *site = to;
    double gain = guess_lead(town, variant->starts, variant->guns) - before;
    if ((favoured == ODD_BLUE ? gain : -gain) < LEAST_GAIN ||
        is_taken(variant->candidate.moves, &move.to)) {
        *site = from;
        return false;
    }
    g_array_append_val(variant->candidate.moves, move);
    variant->candidate.upset += move.from.quarter == move.to.quarter ? 1 : CROSSING_UPSET;
    return true;
}

/* With `start` for that side, and so many boxes moved. */
static void add_variant(Town *town, OddSide side, const Start *start, OddSide favoured, guint boxes)
{
    g_autoptr(GArray) guns = g_array_copy(town->guns);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(OddMove));
    Variant variant = {{town->starts[ODD_BLUE], town->starts[ODD_YELLOW]},
                       guns,
                       {moves, .kept = 1, .doubt = DOUBT}};
    variant.starts[side] = *start;
    guint own = town->starts[side].site;
    if (start->site != own) {
        bool is_spawn = site_of(town, start->site)->kind == SITE_SPOT;
        OddMove move =
            make_move(town, is_spawn ? ODD_MOVE_SPAWN : ODD_MOVE_START, side, own, start->site);
        g_array_append_val(moves, move);
        variant.candidate = is_spawn
                                ? (OddCandidate){moves, 0, 1, DOUBT, CROSSING_UPSET}
                                : (OddCandidate){moves, 0, START_KEPT, START_DOUBT, START_UPSET};
    }
    guint moved = 0;
    for (guint i = 0; moved < boxes && i < boxes * TRIES && guns->len > 0 && town->spots->len > 0;
         i++)
        moved += move_box(town, &variant, favoured);
    if (moves->len == 0 || (boxes > 0 && moved == 0))
        return;
    /* The part of the present lead that routes explain goes with the routes. */
    variant.candidate.shift =
        guess_lead(town, variant.starts, guns) - variant.candidate.kept * town->lead;
    g_array_ref(moves);
    g_array_append_val(town->candidates, variant.candidate);
}

static void add_variants(Town *town, OddSide side, const Start *start, guint count)
{
    add_variant(town, side, start, side, 0);
    for (guint i = 0; i < count; i++)
        add_variant(town, side, start, (OddSide)(i % ODD_N_SIDES),
                    1 + i / ODD_N_SIDES % MOST_BOX_MOVES);
}

static void try_start(Town *town, OddSide side, guint site)
{
    const Start *own = &town->starts[side], *other = &town->starts[odd_side_other(side)];
    if (site == own->site || site_of(town, site)->quarter == site_of(town, other->site)->quarter ||
        other->lengths[site] < LEAST_APART * other->lengths[own->site])
        return;
    Start start = measure(town, site);
    add_variants(town, side, &start, OTHER_VARIANTS);
    g_free(start.lengths);
}

/* A start is pinned if its spawn is. */
static void try_starts(Town *town, OddSide side)
{
    const Site *spawn = site_of(town, town->starts[side].site);
    if (spawn->item->pinned)
        return;
    ODD_EACH (const guint, site, town->spawns)
        try_start(town, side, *site);
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(guint));
    ODD_EACH (const guint, spot, town->spots)
        if (site_of(town, *spot)->quarter == spawn->quarter && spawn->item->kind == ODD_ITEM_SPAWN)
            g_array_append_vals(spots, spot, 1);
    odd_random_shuffle(&town->random, spots->data, spots->len, sizeof(guint));
    for (guint i = 0; i < MIN(spots->len, OTHER_SPAWNS); i++)
        try_start(town, side, g_array_index(spots, guint, i));
}

static void propose(const OddArena *arena, GArray *candidates)
{
    const OddWorld *world = odd_town_game_world(arena);
    g_autoptr(OddRouteSearch) search = odd_route_search_new(world->router);
    g_autoptr(GArray) sites = g_array_new(FALSE, FALSE, sizeof(Site));
    g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) guns = g_array_copy(spots), flags = g_array_copy(spots),
                      spawns = g_array_copy(spots);
    Town town = {world,
                 search,
                 sites,
                 spots,
                 guns,
                 flags,
                 spawns,
                 .random = odd_random_stream(0, "make-fair", 0),
                 .candidates = candidates};
    list_sites(&town);
    for (int side = 0; side < ODD_N_SIDES; side++)
        town.starts[side] = measure(&town, g_array_index(spawns, guint, side));
    town.lead = guess_lead(&town, town.starts, guns);
    add_variants(&town, ODD_BLUE, &town.starts[ODD_BLUE], OWN_VARIANTS);
    for (int side = 0; side < ODD_N_SIDES; side++)
        try_starts(&town, side);
    for (int side = 0; side < ODD_N_SIDES; side++)
        g_free(town.starts[side].lengths);
}

/* Words */

static OddPlace find_place(const OddWorld *world, OddMovePlace place)
{
    return (OddPlace){odd_town_find_quarter(world->town, place.quarter),
                      odd_point_metres(place.at)};
}

static const char *name_of(const OddWorld *world, OddMovePlace place)
{
    return odd_town_quarter(world->town, find_place(world, place).quarter)->name;
}

static double route_from_start(const OddWorld *world, OddSide side, OddMovePlace to)
{
    g_autoptr(OddRouteSearch) search = odd_route_search_new(world->router);
    guint start = world->starts[side];
    double off = 0;
    OddWaypoint from = waypoint_of(world, (OddPlace){start, world->grounds[start].spawn}, &off);
    OddWaypoint goal = waypoint_of(world, find_place(world, to), &off);
    return off + odd_route_find(search, from, goal, NULL);
}

static char *describe_box(const OddWorld *world, const OddMove *move)
{
    const char *from = name_of(world, move->from), *to = name_of(world, move->to);
    g_autofree char *what = move->from.quarter == move->to.quarter
                                ? g_strdup_printf(_("Move a gun box within %s."), from)
                                : g_strdup_printf(_("Move a gun box from %s to %s."), from, to);
    g_autofree char *why = g_strdup_printf(
        move->side == ODD_BLUE ? _("It is then %.0f m from blue’s spawn, in place of %.0f m.")
                               : _("It is then %.0f m from yellow’s spawn, in place of %.0f m."),
        route_from_start(world, move->side, move->to),
        route_from_start(world, move->side, move->from));
    return g_strjoin(" ", what, why, NULL);
}

static char *describe(const OddArena *arena, const OddArena *varied, const OddMove *move)
{
    const OddWorld *world = odd_town_game_world(varied);
    bool is_blue = move->side == ODD_BLUE;
    if (move->kind == ODD_MOVE_GUN_BOX)
        return describe_box(world, move);
    if (move->kind == ODD_MOVE_START)
        return g_strdup_printf(is_blue ? _("Start blue in %s, in place of %s.")
                                       : _("Start yellow in %s, in place of %s."),
                               name_of(world, move->to), name_of(world, move->from));
    return g_strdup_printf(
        is_blue ? _("Move blue’s spawn in %s by %.0f m.")
                : _("Move yellow’s spawn in %s by %.0f m."),
        name_of(world, move->to),
        odd_vec_distance(odd_point_metres(move->from.at), odd_point_metres(move->to.at)));
}

const OddProposer odd_town_proposer = {propose, odd_town_game_vary, describe};
