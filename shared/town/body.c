#include "shared/town/body.h"

#include "shared/base/trig.h"

/* How far round a body looks for solids. The wider, the longer it can go without looking again. */
#define LOOKOUT 1.5

/* Sliding into a corner pushes a body from wall to wall; it gives up after so many rounds. */
#define SLIDE_ROUNDS 4
#define PENETRATION 0.005

/* From this far before a door, a body's next step may touch what stands behind it. */
#define DOORWAY_DEPTH (2 * ODD_BODY_RADIUS + ODD_DOOR_LIP)

#define ROUNDING 1e-9

/* The cosine of a turn too slight to be worth the trigonometry. */
#define STRAIGHT_AHEAD 0.99999

/* One step of a body. */
typedef struct {
    const OddBody *body;
    const OddFooting *footing;
    const OddObstacles *obstacles;
    const OddGateFrame *door; /* the open door that it stands before, or NULL */
    OddVec at;
} Slide;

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

/* Pushes the disc out of a piece, and returns the gap that it had. */
static double push_from_piece(Slide *slide, const OddConvex *piece)
{
    double gap = odd_convex_distance(piece, slide->at) - ODD_BODY_RADIUS;
    if (gap >= 0)
        return gap;
    if (slide->door && odd_doorway_hides(slide->door, piece, slide->at))
        return 0;
    slide->at = odd_convex_push_out(piece, slide->at, ODD_BODY_RADIUS);
    return gap;
}

/* `end` is 0 for the left one, and 1 for the right. */
static double push_from_post(Slide *slide, const OddGateFrame *gate, int end)
{
    double aside = end ? gate->half_width : -gate->half_width;
    OddBox post = {odd_vec_step(gate->middle, odd_vec_right(gate->outward), aside), .axis.x = 1};
    double gap = odd_vec_distance(post.centre, slide->at) - ODD_BODY_RADIUS;
    slide->at = odd_box_push_out(&post, slide->at, ODD_BODY_RADIUS);
    return gap;
}

static int nearer_end(const OddGateFrame *gate, OddVec at)
{
    return !signbit(odd_gate_frame_local(gate, at).x);
}

/* Each of these three returns the least gap that the disc had to anything. */
static double push_from_solids(Slide *slide, const OddGrid *grid)
{
    double least = LOOKOUT;
    OddGridSearch search =
        odd_grid_search(grid, odd_bounds_around(slide->at, slide->at, ODD_BODY_RADIUS + LOOKOUT));
    for (guint i = 0; odd_grid_next(&search, &i);)
        least = fmin(least, push_from_piece(slide, odd_grid_piece(grid, i)));
    return least;
}

static double push_from_doors(Slide *slide)
{
    double least = slide->door
                       ? push_from_post(slide, slide->door, nearer_end(slide->door, slide->at))
                       : LOOKOUT;
    for (guint i = 0; i < slide->obstacles->n_gates; i++) {
        const OddGateFrame *gate = &slide->obstacles->gates[i];
        if (gate->is_door && gate->height > slide->body->height) {
            OddConvex leaf = odd_door_leaf(gate);
            least = fmin(least, push_from_piece(slide, &leaf));
        }
    }
    return least;
}

static double push_from_rim(Slide *slide)
{
    const OddFooting *footing = slide->footing;
    double least = footing->fringe ? push_from_solids(slide, footing->fringe) : LOOKOUT;
    for (guint i = 0; i < slide->obstacles->n_gates; i++) {
        const OddGateFrame *gate = &slide->obstacles->gates[i];
        int end = nearer_end(gate, slide->at);
        if (!footing->has_post[i][end])
            end = !end;
        if (!gate->is_door && footing->has_post[i][end])
            least = fmin(least, push_from_post(slide, gate, end));
    }
    return least;
}

static OddVec within(OddVec size, OddVec at, double margin)
{
    return odd_vec(CLAMP(at.x, margin, size.x - margin), CLAMP(at.y, margin, size.y - margin));
}

/* Moves the disc clear of everything, and returns how far it then is from anything; or less than 0.
 */
static double settle(Slide *slide)
{
    OddVec size = slide->obstacles->size;
    bool confined = slide->body->confined;
    double margin = confined ? ODD_BODY_RADIUS : 0;
    for (int round = 0; round < SLIDE_ROUNDS; round++) {
        double gap = push_from_solids(slide, slide->obstacles->grid);
        gap = fmin(gap, push_from_doors(slide));
        double to_rim = odd_gap_to_rim(size, slide->at) - margin;
        if (confined && to_rim < 0) {
            slide->at = within(size, slide->at, margin);
            gap = MIN(gap, to_rim);
        } else if (to_rim < LOOKOUT + ODD_BODY_RADIUS) {
            gap = fmin(gap, push_from_rim(slide));
        }
        if (gap > -PENETRATION)
            return MAX(MIN(gap, to_rim), 0);
    }
    return -1;
}

double odd_body_clearance_along(const OddObstacles *obstacles, OddVec from, OddVec to)
{
    const double reach = ODD_BODY_RADIUS + LOOKOUT;
    double least = fmin(odd_gap_to_rim(obstacles->size, from), odd_gap_to_rim(obstacles->size, to));
    least = fmin(least - LOOKOUT, reach);
    OddGridSearch search = odd_grid_search(obstacles->grid, odd_bounds_around(from, to, least));
    for (guint i = 0; least > ODD_BODY_RADIUS && odd_grid_next_unordered(&search, &i);)
        least =
            fmin(least, odd_convex_segment_distance(odd_grid_piece(obstacles->grid, i), from, to));
    for (guint i = 0; i < obstacles->n_gates; i++) {
        if (obstacles->gates[i].is_door) {
            OddConvex leaf = odd_door_leaf(&obstacles->gates[i]);
            least = fmin(least, odd_convex_segment_distance(&leaf, from, to));
        }
    }
    return fmax(least - ODD_BODY_RADIUS, 0);
}

int odd_obstacles_find_rim_gate(const OddObstacles *obstacles, OddVec point)
{
    for (guint i = 0; i < obstacles->n_gates; i++) {
        const OddGateFrame *gate = &obstacles->gates[i];
        OddVec local = odd_gate_frame_local(gate, point);
        if (!gate->is_door && local.y > -ROUNDING && fabs(local.x) < gate->half_width)
            return (int)i;
    }
    return -1;
}

bool odd_is_inner_door(const OddObstacles *obstacles, const OddAtlas *atlas, guint quarter,
                       guint gate)
{
    const OddPassage *passage = odd_atlas_passage(atlas, quarter, gate);
    return passage && passage->quarter == quarter && obstacles->gates[gate].is_door &&
           obstacles->gates[passage->gate].is_door;
}

/* `gate` may be -1. */
static bool may_pass(const OddBody *body, const OddObstacles *obstacles, const OddAtlas *atlas,
                     int gate)
{
    const OddPassage *passage =
        gate < 0 ? NULL : odd_atlas_passage(atlas, body->place.quarter, (guint)gate);
    return passage && passage->height > body->height &&
           (!body->confined ||
            odd_is_inner_door(obstacles, atlas, body->place.quarter, (guint)gate));
}

void odd_body_cross(OddBody *body, const OddAtlas *atlas, guint gate)
{
    const OddPassage *passage = odd_atlas_passage(atlas, body->place.quarter, gate);
    body->place =
        (OddPlace){passage->quarter, odd_transform_point(&passage->transform, body->place.at)};
    body->facing = odd_transform_direction(&passage->transform, body->facing);
    body->mirrored ^= passage->mirror;
    body->exit_gate = (int)gate;
    body->crossings++;
}

static bool move_on_sheet(OddPlace *place, const OddSeams *seams)
{
    int quarter = odd_seams_find_quarter(seams, place->quarter, place->at);
    if (quarter < 0 || (guint)quarter == place->quarter)
        return false;
    OddBounds ground = odd_seams_bounds(seams, (guint)quarter);
    OddVec at = odd_vec_add(place->at, odd_seams_shift(seams, place->quarter, (guint)quarter));
    /* Rounding must not leave it outside. */
    OddVec size = odd_point_metres(odd_point_cm(odd_vec_sub(ground.max, ground.min)));
    *place = (OddPlace){(guint)quarter, within(size, at, 0)};
    return true;
}

bool odd_body_cross_cut(OddBody *body, const OddSeams *seams)
{
    if (!move_on_sheet(&body->place, seams))
        return false;
    body->exit_gate = -1;
    body->crossings++;
    return true;
}

OddTransform odd_body_crossing(const OddBody *body, const OddAtlas *atlas, const OddSeams *seams,
                               guint from)
{
    if (body->exit_gate < 0)
        return odd_seams_transform(seams, from, body->place.quarter);
    const OddPassage *passage = odd_atlas_passage(atlas, from, (guint)body->exit_gate);
    OddTransform crossing = passage->transform;
    if (passage->quarter != body->place.quarter)
        crossing.origin = odd_vec_add(
            crossing.origin, odd_seams_shift(seams, passage->quarter, body->place.quarter));
    return crossing;
}

/* As odd_obstacles_find_rim_gate(), without the seams. An opening goes on past an end that has no
 * post, for a step that leaves by a corner. */
static int find_way_out(const OddFooting *footing, OddPlace place)
{
    int found = -1;
    double least = ODD_BODY_RADIUS;
    for (guint i = 0; i < footing->obstacles->n_gates && least >= 0; i++) {
        const OddGateFrame *gate = &footing->obstacles->gates[i];
        OddVec local = odd_gate_frame_local(gate, place.at);
        double past_end = fabs(local.x) - gate->half_width;
        if (gate->is_door || local.y <= -ROUNDING || past_end >= least ||
            (past_end >= 0 && footing->has_post[i][nearer_end(gate, place.at)]) ||
            odd_seams_has_gate(footing->seams, place.quarter, i))
            continue;
        found = (int)i;
        least = past_end;
    }
    return found;
}

static void leave_by_rim(OddBody *body, const OddFooting *footing)
{
    int gate = find_way_out(footing, body->place);
    if (may_pass(body, footing->obstacles, footing->atlas, gate)) {
        odd_body_cross(body, footing->atlas, (guint)gate);
        move_on_sheet(&body->place, footing->seams);
    } else if (body->confined || !odd_body_cross_cut(body, footing->seams)) {
        body->place.at = within(footing->obstacles->size, body->place.at, 0);
    }
}

bool odd_body_move(OddBody *body, const OddFooting *footing, OddVec step)
{
    const OddObstacles *obstacles = footing->obstacles;
    Slide slide = {body, footing, obstacles, NULL, odd_vec_add(body->place.at, step)};
    body->clearance -= odd_vec_length(step);
    if (body->clearance > 0) {
        body->place.at = slide.at;
        return true;
    }

    int gate = odd_doorway_find(obstacles, body->place.at, DOORWAY_DEPTH);
    if (may_pass(body, obstacles, footing->atlas, gate))
        slide.door = &obstacles->gates[gate];
    double clearance = settle(&slide);
    body->clearance = MAX(clearance, 0);
    if (clearance < 0)
        return false;

    body->place.at = slide.at;
    if (slide.door && odd_gate_frame_local(slide.door, slide.at).y > ROUNDING)
        odd_body_cross(body, footing->atlas, (guint)gate);
    else if (odd_gap_to_rim(obstacles->size, slide.at) < 0)
        leave_by_rim(body, footing);
    return true;
}
