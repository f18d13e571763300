#include "runtime/town/body.h"

#include "shared/base/trig.h"

/* How far round a body looks for solids. The wider, the longer it can go without looking again. */
#define LOOKOUT 1.5

/* Sliding into a corner pushes a body from wall to wall; it gives up after so many rounds. */
#define SLIDE_ROUNDS 4
#define PENETRATION 0.005

/* The cosine of a turn too slight to be worth the trigonometry. */
#define STRAIGHT_AHEAD 0.99999

void odd_body_turn(OddBody *body, double degrees)
{
    if (degrees == 0)
        return;
    OddVec ahead = odd_vec_scale(body->facing, odd_cos(degrees));
    body->facing = odd_vec_unit(odd_vec_step(ahead, odd_body_right(body), odd_sin(degrees)));
}

bool odd_body_turn_toward(OddBody *body, OddVec direction, double most_degrees)
{
    double ahead = odd_vec_dot(body->facing, direction);
    if (ahead > STRAIGHT_AHEAD || ahead >= odd_cos(MIN(most_degrees, 180))) {
        body->facing = direction;
        return true;
    }
    odd_body_turn(body, copysign(most_degrees, odd_vec_dot(odd_body_right(body), direction)));
    return false;
}

/* Pushes the disc out of each solid in turn, and returns the least gap that it had to any. */
static double push_from_solids(const OddGround *ground, OddVec *at)
{
    double least = LOOKOUT;
    OddGridSearch search = odd_grid_search(ground->obstacles->grid,
                                           odd_bounds_around(*at, *at, ODD_BODY_RADIUS + LOOKOUT));
    for (guint i = 0; odd_grid_next(&search, &i);) {
        const OddConvex *piece = odd_grid_piece(ground->obstacles->grid, i);
        double gap = odd_convex_distance(piece, *at) - ODD_BODY_RADIUS;
        least = MIN(least, gap);
        if (gap < 0)
            *at = odd_convex_push_out(piece, *at, ODD_BODY_RADIUS);
    }
    return least;
}

/* The ends of an opening are posts, which keeps a body clear of what stands on the far side. */
static double push_from_posts(const OddGround *ground, OddVec *at)
{
    double least = LOOKOUT;
    for (guint i = 0; i < ground->n_gates; i++) {
        const OddOpening *gate = &ground->gates[i];
        double aside = copysign(gate->half_width, odd_opening_aside(gate, *at));
        OddBox post = {odd_vec_step(gate->middle, odd_vec_right(gate->outward), aside),
                       .axis.x = 1};
        least = MIN(least, odd_vec_distance(post.centre, *at) - ODD_BODY_RADIUS);
        *at = odd_box_push_out(&post, *at, ODD_BODY_RADIUS);
    }
    return least;
}

/* Negative outside the quarter. */
static double gap_to_edge(const OddGround *ground, OddVec at)
{
    return MIN(MIN(at.x, ground->size.x - at.x), MIN(at.y, ground->size.y - at.y));
}

/* Moves `at` clear of everything, and returns how far it then is from anything; or less than 0. */
static double settle(const OddGround *ground, bool confined, OddVec *at)
{
    for (int round = 0; round < SLIDE_ROUNDS; round++) {
        double margin = confined ? ODD_BODY_RADIUS : 0;
        double gap = push_from_solids(ground, at);
        double to_edge = gap_to_edge(ground, *at) - margin;
        if (confined && to_edge < 0) {
            *at = odd_vec(CLAMP(at->x, margin, ground->size.x - margin),
                          CLAMP(at->y, margin, ground->size.y - margin));
            gap = MIN(gap, to_edge);
        } else if (to_edge < LOOKOUT + ODD_BODY_RADIUS) {
            double to_posts = push_from_posts(ground, at);
            gap = MIN(gap, to_posts);
        }
        if (gap > -PENETRATION)
            return MAX(MIN(gap, to_edge), 0);
    }
    return -1;
}

static void cross(OddBody *body, const OddGround *ground, OddVec to)
{
    int gate = odd_ground_find_gate(ground, to);
    if (gate < 0)
        return;
    const OddPassage *passage = ground->gates[gate].passage;
    body->place = (OddPlace){passage->quarter, odd_transform_point(&passage->transform, to)};
    body->facing = odd_transform_direction(&passage->transform, body->facing);
    body->mirrored ^= passage->mirror;
    body->exit_gate = gate;
    body->crossings++;
}

void odd_body_move(OddBody *body, const OddWorld *world, OddVec step)
{
    OddVec to = odd_vec_add(body->place.at, step);
    body->clearance -= odd_vec_length(step);
    if (body->clearance > 0) {
        body->place.at = to;
        return;
    }

    const OddGround *ground = &world->grounds[body->place.quarter];
    double clearance = settle(ground, body->confined, &to);
    body->clearance = MAX(clearance, 0);
    if (clearance < 0)
        return;
    if (odd_ground_contains(ground, to))
        body->place.at = to;
    else
        cross(body, ground, to);
}
