#include "runtime/play/town/rig.h"

#include "shared/base/trig.h"

/* The share of the way that is left after a second of easing. */
#define BOOM_EASE 0.0005
#define UNFOLD_EASE 0.05
#define HEAD_RADIUS 0.7
#define PROBE_STEP 0.05
#define LOWEST_FLIGHT 0.6
#define HIGHEST_FLIGHT 120.0
/* Roofs and ornaments rise about this far above a solid's height. */
#define HEADROOM 1.0

static const OddBoom mounts[] = {
    [ODD_MOUNT_HEAD] = {0},
    [ODD_MOUNT_BEHIND] = {.back = 3.6, .rise = 0.95, .tilt = -4},
    [ODD_MOUNT_SHOULDER] = {.back = 3.4, .aside = 0.9, .rise = 0.6, .tilt = -6},
    [ODD_MOUNT_ABOVE] = {.back = 5, .aside = 1, .rise = 2.2, .tilt = -32},
};

static bool touches_solid(const OddWorld *world, OddPlace place, double height)
{
    const OddGrid *grid = world->grounds[place.quarter].solids;
    const GArray *solids = odd_town_quarter(world->town, place.quarter)->solids;
    OddGridSearch search =
        odd_grid_search(grid, odd_bounds_around(place.at, place.at, ODD_CAMERA_CLEARANCE));
    for (guint i = 0; odd_grid_next(&search, &i);) {
        if (odd_metres(g_array_index(solids, OddSolid, i).height) + HEADROOM > height &&
            odd_box_distance(odd_grid_box(grid, i), place.at) < ODD_CAMERA_CLEARANCE)
            return true;
    }
    return false;
}

static void carry_through_gate(OddBody *body, const OddWorld *world)
{
    const OddGround *ground = &world->grounds[body->place.quarter];
    for (const OddOpening *gate = ground->gates; gate < ground->gates + ground->n_gates; gate++) {
        if (odd_opening_beyond(gate, body->place.at) > 0 &&
            fabs(odd_opening_aside(gate, body->place.at)) <
                gate->half_width - ODD_CAMERA_CLEARANCE) {
            const OddPassage *passage = gate->passage;
            body->place = (OddPlace){passage->quarter,
                                     odd_transform_point(&passage->transform, body->place.at)};
            body->facing = odd_transform_direction(&passage->transform, body->facing);
            body->mirrored ^= passage->mirror;
            return;
        }
    }
}

/* Takes one short step in the body's own directions, unless something is in the way. */
static bool try_step(OddBody *body, const OddWorld *world, double forward, double right,
                     double height)
{
    OddBody moved = *body;
    moved.place.at = odd_vec_step(odd_vec_step(body->place.at, body->facing, forward),
                                  odd_body_right(body), right);
    carry_through_gate(&moved, world);
    OddBounds quarter = {.max = world->grounds[moved.place.quarter].size};
    if (!odd_bounds_meet(quarter, (OddBounds){moved.place.at, moved.place.at}) ||
        touches_solid(world, moved.place, height))
        return false;
    *body = moved;
    return true;
}

/* Moves the body out along `share` of the boom, and returns the share that it managed. */
static double run_out(const OddBoom *boom, const OddWorld *world, OddBody *body, double share)
{
    int steps = (int)ceil(hypot(boom->back, boom->aside) * share / PROBE_STEP);
    for (int i = 0; i < steps; i++) {
        double each = share / steps;
        if (!try_step(body, world, -boom->back * each, boom->aside * each,
                      ODD_EYE_HEIGHT + boom->rise * each * (i + 1)))
            return each * i;
    }
    return share;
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
        if (odd_vec_length(tries[i]) > 0 &&
            try_step(body, world, odd_vec_dot(tries[i], body->facing), odd_vec_dot(tries[i], side),
                     flight->height))
            return;
    }
}

void odd_flight_move(OddFlight *flight, const OddWorld *world, double pitch, double forward,
                     double right)
{
    int steps = (int)ceil(hypot(forward, right) / PROBE_STEP);
    for (int i = 0; i < steps; i++) {
        double height =
            CLAMP(flight->height + odd_sin(pitch) * forward / steps, LOWEST_FLIGHT, HIGHEST_FLIGHT);
        if (height > flight->height || !touches_solid(world, flight->body.place, height))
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
