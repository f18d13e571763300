#include "runtime/play/town/rig.h"

#include "shared/base/trig.h"
#include "shared/town/neighbours.h"

/* The share of the way that is left after a second of easing. */
#define BOOM_EASE 0.0005
#define UNFOLD_EASE 0.05
#define HEAD_RADIUS 0.7
#define PROBE_STEP 0.05
#define BROADEST_POST 1.0
#define LOWEST_FLIGHT 0.6
#define HIGHEST_FLIGHT 120.0
/* Roofs and ornaments rise about this far above a building's height. */
#define HEADROOM 1.0
#define LINTEL_CLEARANCE 0.2

static const OddBoom mounts[] = {
    [ODD_MOUNT_HEAD] = {0},
    [ODD_MOUNT_BEHIND] = {.back = 4.2, .rise = 1.05, .tilt = -7},
    [ODD_MOUNT_SHOULDER] = {.back = 4, .aside = 0.9, .rise = 0.8, .tilt = -9},
    [ODD_MOUNT_ABOVE] = {.back = 5, .aside = 1, .rise = 2.2, .tilt = -32},
};

/* The gate that a camera at that height is in line with and fits through, or -1. In the rim it must
 * have passed the gate's plane; at a door it is enough to be near. */
static int find_opening(const OddWorld *world, OddPlace place, double height)
{
    const OddObstacles *obstacles = world->grounds[place.quarter].obstacles;
    int gate = odd_doorway_find(obstacles, place.at, ODD_CAMERA_CLEARANCE + ODD_DOOR_LIP);
    if (gate < 0)
        gate = odd_obstacles_find_rim_gate(obstacles, place.at);
    if (gate < 0 || odd_seams_has_gate(world->seams, place.quarter, (guint)gate))
        return -1;
    const OddGateFrame *frame = &obstacles->gates[gate];
    double aside = fabs(odd_gate_frame_local(frame, place.at).x);
    double lintel = odd_world_passage(world, place.quarter, (guint)gate)->height;
    return aside < frame->half_width - ODD_CAMERA_CLEARANCE && height < lintel - LINTEL_CLEARANCE
               ? gate
               : -1;
}

/* `opening`, which may be NULL, is the gate that the camera is in. */
static bool touches(const OddConvex *piece, OddVec at, const OddGateFrame *opening)
{
    return odd_convex_distance(piece, at) < ODD_CAMERA_CLEARANCE &&
           !(opening && opening->is_door && odd_doorway_hides(opening, piece, at));
}

/* Whether the camera would touch either of a door's posts, or the lantern before it. */
static bool touches_frame(const OddGateFrame *door, OddVec at)
{
    const double half = ODD_DOOR_FRAME_WIDTH / 2;
    OddVec local = odd_gate_frame_local(door, at);
    OddBox post = {{door->half_width + half, -half}, {half, half}, {1, 0}};
    return odd_box_distance(&post, odd_vec(fabs(local.x), local.y)) < ODD_CAMERA_CLEARANCE;
}

/* The greatest breadth among the things that the camera would touch there, or 0 for none. That of
 * a door's leaf is infinite, since no boom may reach through one's back. */
static double broadest_in_quarter(const OddWorld *world, OddPlace place, double height)
{
    const OddGround *ground = &world->grounds[place.quarter];
    int gate = find_opening(world, place, height);
    const OddGateFrame *opening = gate < 0 ? NULL : &ground->gates[gate];
    double broadest = 0;
    for (const OddGateFrame *door = ground->gates; door < ground->gates + ground->n_gates; door++) {
        if (!door->is_door || door->height + HEADROOM <= height)
            continue;
        OddConvex leaf = odd_door_leaf(door);
        if (touches(&leaf, place.at, opening))
            return INFINITY;
        if (touches_frame(door, place.at))
            broadest = ODD_DOOR_FRAME_WIDTH;
    }

    const OddGrid *grid = ground->obstacles->grid;
    const GArray *solids = odd_town_quarter(world->town, place.quarter)->solids;
    OddGridSearch search =
        odd_grid_search(grid, odd_bounds_around(place.at, place.at, ODD_CAMERA_CLEARANCE));
    for (guint i = 0; odd_grid_next(&search, &i);) {
        if (odd_grid_owner(grid, i) >= solids->len)
            continue;
        const OddSolid *solid = &g_array_index(solids, OddSolid, odd_grid_owner(grid, i));
        double above = solid->kind == ODD_SOLID_BUILDING ? HEADROOM : ODD_CAMERA_CLEARANCE;
        if (odd_metres(solid->height) + above > height &&
            touches(odd_grid_piece(grid, i), place.at, opening))
            broadest = MAX(broadest, odd_metres(MAX(solid->size.x, solid->size.y)));
    }
    return broadest;
}

/* The same, on either side of a cut. */
static double broadest_touched(const OddWorld *world, OddPlace place, double height)
{
    double broadest = broadest_in_quarter(world, place, height);
    if (odd_gap_to_rim(world->grounds[place.quarter].size, place.at) >= ODD_CAMERA_CLEARANCE)
        return broadest;
    ODD_EACH (const OddBorder, border, odd_seams_borders(world->seams, place.quarter)) {
        OddVec shift = odd_seams_shift(world->seams, place.quarter, border->quarter);
        OddPlace beyond = {border->quarter, odd_vec_add(place.at, shift)};
        broadest = fmax(broadest, broadest_in_quarter(world, beyond, height));
    }
    return broadest;
}

static void carry_through_gate(OddBody *body, const OddWorld *world, double height)
{
    int gate = find_opening(world, body->place, height);
    const OddGateFrame *gates = world->grounds[body->place.quarter].gates;
    if (gate >= 0 && odd_gate_frame_local(&gates[gate], body->place.at).y > 0)
        odd_body_cross(body, world->atlas, (guint)gate);
}

/* Takes one short step in the body's own directions. Returns the breadth of what it then touches,
 * which is infinite outside the sheet. */
static double take_step(OddBody *body, const OddWorld *world, double forward, double right,
                        double height)
{
    OddPlace *place = &body->place;
    place->at =
        odd_vec_step(odd_vec_step(place->at, body->facing, forward), odd_body_right(body), right);
    carry_through_gate(body, world, height);
    odd_body_cross_cut(body, world->seams);
    OddBounds quarter = {.max = world->grounds[place->quarter].size};
    if (!odd_bounds_meet(quarter, (OddBounds){place->at, place->at}))
        return INFINITY;
    return broadest_touched(world, *place, height);
}

/* Moves the body out along `share` of the boom, and returns the share that it managed. The boom
 * reaches past posts and trunks, or the picture would jump at every one. */
static double run_out(const OddBoom *boom, const OddWorld *world, OddBody *body, double share)
{
    int steps = (int)ceil(hypot(boom->back, boom->aside) * share / PROBE_STEP);
    OddBody probe = *body;
    double reached = steps ? 0 : share;
    for (int i = 1; i <= steps; i++) {
        double each = share / steps;
        double breadth = take_step(&probe, world, -boom->back * each, boom->aside * each,
                                   ODD_EYE_HEIGHT + boom->rise * each * i);
        if (breadth > BROADEST_POST)
            break;
        if (breadth == 0) {
            *body = probe;
            reached = each * i;
        }
    }
    return reached;
}

static double ease(double from, double to, double left)
{
    return to + (from - to) * left;
}

static OddCamera camera_of(const OddBody *body, double height, double pitch)
{
    OddCamera camera =
        odd_camera_standing(body->place.quarter, body->place.at, odd_azimuth(body->facing));
    camera.height = height;
    camera.pitch = pitch;
    camera.mirrored = body->mirrored;
    return camera;
}

OddCamera odd_boom_follow(OddBoom *boom, const OddWorld *world, const OddBody *body, OddMount mount,
                          double pitch, double seconds)
{
    const OddBoom *goal = &mounts[mount];
    double left = mount == ODD_MOUNT_HEAD ? 0 : pow(BOOM_EASE, seconds);
    *boom = (OddBoom){ease(boom->back, goal->back, left), ease(boom->aside, goal->aside, left),
                      ease(boom->rise, goal->rise, left), ease(boom->tilt, goal->tilt, left),
                      boom->folded * pow(UNFOLD_EASE, seconds)};
    OddBody end = *body;
    double share = run_out(boom, world, &end, 1 - boom->folded);
    boom->folded = 1 - share;
    return camera_of(&end, ODD_EYE_HEIGHT + boom->rise * share, pitch + boom->tilt);
}

bool odd_boom_is_in_head(const OddBoom *boom)
{
    return boom->back * (1 - boom->folded) < HEAD_RADIUS;
}

OddFlight odd_flight_from(const OddCamera *camera)
{
    OddBody body = {.place = {camera->quarter, camera->at},
                    .facing = odd_direction(camera->azimuth),
                    .mirrored = camera->mirrored};
    return (OddFlight){body, camera->height};
}

/* Tries the step whole, then along each of the map's axes, so as to slide along walls. */
static void fly_step(OddFlight *flight, const OddWorld *world, double forward, double right)
{
    OddBody *body = &flight->body;
    OddVec side = odd_body_right(body);
    OddVec step = odd_vec_step(odd_vec_scale(body->facing, forward), side, right);
    const OddVec tries[] = {step, {step.x, 0}, {0, step.y}};
    for (guint i = 0; i < G_N_ELEMENTS(tries); i++) {
        OddBody moved = *body;
        if (take_step(&moved, world, odd_vec_dot(tries[i], body->facing),
                      odd_vec_dot(tries[i], side), flight->height) == 0) {
            *body = moved;
            return;
        }
    }
}

void odd_flight_move(OddFlight *flight, const OddWorld *world, double pitch, double forward,
                     double right)
{
    int steps = (int)ceil(hypot(forward, right) / PROBE_STEP);
    for (int i = 0; i < steps; i++) {
        double height =
            CLAMP(flight->height + odd_sin(pitch) * forward / steps, LOWEST_FLIGHT, HIGHEST_FLIGHT);
        if (height > flight->height || broadest_touched(world, flight->body.place, height) == 0)
            flight->height = height;
        fly_step(flight, world, odd_cos(pitch) * forward / steps, right / steps);
    }
}

OddCamera odd_flight_camera(const OddFlight *flight, double pitch)
{
    return camera_of(&flight->body, flight->height, pitch);
}

OddVec3 odd_camera_sees(const OddCamera *camera, OddVec at, double height)
{
    OddBody eye = odd_flight_from(camera).body;
    OddVec off = odd_vec_sub(at, camera->at);
    double ahead = odd_vec_dot(off, eye.facing), up = height - camera->height;
    double sine = odd_sin(camera->pitch), cosine = odd_cos(camera->pitch);
    return odd_vec3(odd_vec_dot(off, odd_body_right(&eye)), up * cosine - ahead * sine,
                    ahead * cosine + up * sine);
}
