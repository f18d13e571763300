/* Streets that branch off others, and feel their way across a block. */
#include "generator/quarter/plan.h"

#define SAMPLE_SPACING 11.0 /* along a street, between the places where a branch is tried */
#define SNAP 5.0            /* a branch starts or ends at a vertex this near */
#define JUNCTION_ROOM 11.0  /* and no nearer than this to any other junction */
#define SQUARE_ON 0.72      /* the sine below which a branch would meet a street too flatly */
#define SHARPEST_TURN 0.55  /* the cosine of that with which it may turn to meet one */
#define MOST_CURL 50.0      /* in degrees; then it curls back */
#define SHORTEST_STREET 12.0
#define BRIDGE_ROOM 1.5    /* against that of a street on land */
#define TURNING_RADIUS 4.5 /* at the head of a close between gardens */

enum {
    MOST_STEPS = 24,
    LONGEST_CLOSE = 4, /* in steps */
    TURNING_SIDES = 10,
};

/* A branch before it is laid. */
typedef struct {
    OddVec points[MOST_STEPS + 1];
    guint count;
    OddHit end;
} Branch;

static bool has_room_beside(const OddPlan *plan, OddVec at, OddVec heading, double room)
{
    OddHit hit;
    if (odd_grid_blocks(plan->channels, at, at, 0))
        room *= BRIDGE_ROOM;
    OddVec right = odd_vec_right(heading);
    return !odd_street_graph_cast(plan->graph, odd_vec_step(at, right, -room), right, 2 * room,
                                  &hit);
}

/* Whether a junction here would just miss another. */
static bool is_staggered(const OddStreetGraph *graph, const OddHit *hit)
{
    bool is_near = false;
    for (guint end = 0; end < 2; end++) {
        const OddStreetVertex *vertex =
            odd_street_vertex(graph, odd_segment(graph, hit->segment)->ends[end]);
        double distance = odd_vec_distance(vertex->at, hit->at);
        if (distance <= SNAP)
            return vertex->degree > 3;
        is_near |= vertex->degree > 2 && distance < JUNCTION_ROOM;
    }
    return is_near;
}

static bool may_end(const OddPlan *plan, const OddHit *hit, OddVec heading)
{
    const OddBox *met = &odd_grid_piece(plan->graph->grid, hit->segment)->box;
    return fabs(odd_vec_cross(met->axis, heading)) > SQUARE_ON &&
           odd_segment(plan->graph, hit->segment)->tag < ODD_RANK_CLOSE &&
           !is_staggered(plan->graph, hit) && !odd_grid_blocks(plan->channels, hit->at, hit->at, 1);
}

static bool may_pass(const OddPlan *plan, OddVec a, OddVec b, const OddGrowth *growth)
{
    OddLayFlags flags = ODD_LAY_INSIDE | (growth->rank > ODD_RANK_SIDE ? ODD_LAY_DRY : 0);
    return has_room_beside(plan, odd_vec_lerp(a, b, 0.5), odd_vec_unit(odd_vec_sub(b, a)),
                           growth->room) &&
           odd_plan_is_open(plan, a, b, growth->rank, flags);
}

/* A street that can go no further turns to the nearest one, if that lies ahead. */
static bool turn_in(const OddPlan *plan, OddVec heading, const OddGrowth *growth, Branch *branch)
{
    OddVec at = branch->points[branch->count - 1];
    if (branch->count < 4 || branch->count > MOST_STEPS ||
        !odd_street_graph_nearest(plan->graph, odd_vec_step(at, heading, growth->step),
                                  growth->room * 1.2, &branch->end))
        return false;
    OddVec way = odd_vec_unit(odd_vec_sub(branch->end.at, at));
    branch->points[branch->count++] = branch->end.at;
    return odd_vec_dot(way, heading) > SHARPEST_TURN && may_end(plan, &branch->end, way) &&
           odd_plan_is_open(plan, at, branch->end.at, growth->rank, ODD_LAY_INSIDE | ODD_LAY_DRY);
}

static bool trace(OddPlan *plan, OddVec heading, const OddGrowth *growth, Branch *branch)
{
    OddRandom *random = &plan->site->random;
    bool is_close = growth->rank == ODD_RANK_CLOSE;
    double curl = odd_random_real(random, -growth->curl, growth->curl);
    double turned = 0;
    double ahead = is_close ? growth->step + growth->room : 1.6 * growth->step;
    while (branch->count <= (is_close ? LONGEST_CLOSE : MOST_STEPS)) {
        OddVec at = branch->points[branch->count - 1];
        bool meets = odd_street_graph_cast(plan->graph, at, heading, ahead, &branch->end);
        OddVec next = meets ? branch->end.at : odd_vec_step(at, heading, growth->step);
        if ((meets && (is_close || !may_end(plan, &branch->end, heading))) ||
            !may_pass(plan, at, next, growth))
            break;
        branch->points[branch->count++] = next;
        if (meets)
            return odd_vec_distance(branch->points[0], next) > SHORTEST_STREET;
        turned += curl;
        curl = fabs(turned) > MOST_CURL && turned * curl > 0 ? -curl : curl;
        heading =
            odd_vec_turn(heading, curl + odd_random_real(random, -growth->wander, growth->wander));
    }
    return is_close ? branch->count > 1 : turn_in(plan, heading, growth, branch);
}

void odd_plan_finish_close(OddPlan *plan, guint vertex)
{
    const OddStreetVertex *end = odd_street_vertex(plan->graph, vertex);
    if (plan->site->style->gardens == 0 || plan->site->style->closes <= 0.6 || end->degree != 1)
        return;
    OddVec heading = odd_vec_scale(odd_segment_heading(plan->graph, end->segments[0], vertex), -1);
    OddVec centre = odd_vec_step(end->at, heading, TURNING_RADIUS);
    OddHit hit;
    if (odd_street_graph_nearest(plan->graph, odd_vec_step(centre, heading, TURNING_RADIUS),
                                 1.9 * TURNING_RADIUS, &hit) ||
        !odd_plan_is_open(plan, centre, odd_vec_step(centre, heading, TURNING_RADIUS),
                          ODD_RANK_MAIN, ODD_LAY_DRY))
        return;
    guint last = vertex;
    for (int i = 1; i <= TURNING_SIDES; i++) {
        OddVec at =
            odd_vec_step(centre, odd_vec_turn(heading, 360.0 * i / TURNING_SIDES), -TURNING_RADIUS);
        guint next = i < TURNING_SIDES ? odd_street_graph_add_vertex(plan->graph, at) : vertex;
        odd_street_graph_join(plan->graph, last, next, ODD_RANK_CLOSE);
        last = next;
    }
}

static void build(OddPlan *plan, guint from, const Branch *branch, OddRank rank)
{
    OddStreetGraph *graph = plan->graph;
    for (guint i = 1; i < branch->count; i++) {
        OddHit end;
        /* Making the first vertex may have split the segment at the end. */
        guint next = i + 1 == branch->count &&
                             odd_street_graph_nearest(graph, branch->points[i], ODD_TOUCH, &end)
                         ? odd_street_graph_tap(graph, &end, SNAP)
                         : odd_street_graph_add_vertex(graph, branch->points[i]);
        odd_street_graph_join(graph, from, next, rank);
        from = next;
    }
    if (rank == ODD_RANK_CLOSE)
        odd_plan_finish_close(plan, from);
}

bool odd_plan_grow(OddPlan *plan, guint from, OddVec heading, const OddGrowth *growth)
{
    Branch branch = {{odd_street_vertex(plan->graph, from)->at}, 1};
    if (!trace(plan, heading, growth, &branch))
        return false;
    build(plan, from, &branch, growth->rank);
    return true;
}

static void try_branch(OddPlan *plan, OddHit start, OddVec heading, const OddGrowth *growth)
{
    OddStreetGraph *graph = plan->graph;
    OddRandom *random = &plan->site->random;
    for (guint end = 0; end < 2; end++)
        if (odd_vec_distance(odd_segment_end(graph, start.segment, end), start.at) <= SNAP)
            start.at = odd_segment_end(graph, start.segment, end);
    if (!has_room_beside(plan, odd_vec_step(start.at, heading, growth->step / 2), heading,
                         growth->room) ||
        is_staggered(graph, &start) || odd_grid_blocks(plan->channels, start.at, start.at, 1))
        return;
    Branch branch = {{start.at}, 1};
    heading = odd_vec_turn(heading, odd_random_real(random, -growth->skew, growth->skew));
    if (trace(plan, heading, growth, &branch))
        build(plan, odd_street_graph_tap(graph, &start, 0), &branch, growth->rank);
}

/* A segment that is split comes round again, as its two halves. */
void odd_plan_branch_out(OddPlan *plan, const OddGrowth *growth)
{
    OddStreetGraph *graph = plan->graph;
    OddRandom *random = &plan->site->random;
    for (guint i = 0; i < graph->segments->len; i++) {
        if (odd_segment(graph, i)->removed || odd_segment(graph, i)->tag >= ODD_RANK_CLOSE)
            continue;
        OddBox line = odd_grid_piece(graph->grid, i)->box;
        double samples = 2 * line.half.x / (SAMPLE_SPACING * plan->site->scale);
        guint tries = 2 * (guint)(samples + odd_random_real(random, 0, 1));
        for (guint try = 0; try < tries && !odd_segment(graph, i)->removed; try++) {
            if (!odd_random_chance(random, growth->chance))
                continue;
            double along = odd_random_real(random, -line.half.x, line.half.x);
            OddVec heading = odd_vec_scale(odd_vec_right(line.axis), try % 2 ? 1 : -1);
            try_branch(plan, (OddHit){i, odd_box_to_map(&line, odd_vec(along, 0))}, heading,
                       growth);
        }
    }
}
