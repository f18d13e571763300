#include "runtime/town/ray.h"

#define BOX_RADIUS 0.3

/* Range alone would not end a ray that grazes gates in a corner, gaining nothing at each. */
#define MOST_GATES 256

/* How far past the rim a ray looks for the next quarter of the sheet. */
#define OVER_THE_CUT 1e-6

static double distance_to_edge(const OddGround *ground, const OddRay *ray)
{
    OddBox quarter = {odd_vec_scale(ground->size, 0.5), odd_vec_scale(ground->size, 0.5), {1, 0}};
    double enter = -INFINITY;
    double leave = INFINITY;
    odd_box_clip(&quarter, ray->from.at, ray->direction, &enter, &leave);
    return MAX(leave, 0);
}

/* Shortens `length` if the ray enters the disc sooner. */
static bool meets_disc(const OddRay *ray, OddVec centre, double radius, double *length)
{
    OddVec offset = odd_vec_sub(centre, ray->from.at);
    double along = odd_vec_dot(offset, ray->direction);
    double aside = odd_vec_cross(offset, ray->direction);
    if (along < 0 || fabs(aside) > radius)
        return false;
    double enter = along - sqrt(radius * radius - aside * aside);
    if (enter > *length)
        return false;
    *length = MAX(enter, 0);
    return true;
}

static void meet_things(const OddTownMatch *match, const OddRay *ray, OddPersonId spared,
                        double *length, OddImpact *impact)
{
    const OddHolding *holding = &match->holdings[ray->from.quarter];
    for (guint i = holding->first_box; i < holding->first_box + holding->n_boxes; i++)
        if (match->boxes[i].present &&
            meets_disc(ray, match->boxes[i].place.at, BOX_RADIUS, length))
            *impact = (OddImpact){.stopped = true, .person = ODD_NOBODY, .box = (int)i};

    OddPerson *people[ODD_MAX_PEOPLE_IN_QUARTER];
    guint count = odd_town_match_people_in(match, ray->from.quarter, people);
    for (guint i = 0; i < count; i++) {
        OddPersonId id = odd_town_match_id(match, people[i]);
        if (id != spared && meets_disc(ray, people[i]->body.place.at, ODD_WALKER_RADIUS, length))
            *impact = (OddImpact){.stopped = true, .person = id, .box = -1};
    }
}

/* Takes a ray that has come to the rim, or to a `door` other than -1, into the next quarter. False
 * if there is none. */
static bool pass_on(const OddWorld *world, OddRay *ray, int door)
{
    guint here = ray->from.quarter;
    int gate = door >= 0
                   ? door
                   : odd_obstacles_find_rim_gate(world->grounds[here].obstacles, ray->from.at);
    OddPassage passage;
    if (gate >= 0 && !odd_seams_has_gate(world->seams, here, (guint)gate)) {
        passage = *odd_world_passage(world, here, (guint)gate);
    } else {
        int beyond = odd_seams_find_quarter(
            world->seams, here, odd_vec_step(ray->from.at, ray->direction, OVER_THE_CUT));
        if (beyond < 0 || (guint)beyond == here)
            return false;
        passage = (OddPassage){(guint)beyond,
                               .transform = odd_seams_transform(world->seams, here, (guint)beyond)};
    }
    ray->from = (OddPlace){passage.quarter, odd_transform_point(&passage.transform, ray->from.at)};
    ray->direction = odd_transform_direction(&passage.transform, ray->direction);
    return true;
}

OddImpact odd_ray_cast(const OddTownMatch *match, OddRay ray, GArray *tracers)
{
    for (int gates = 0;; gates++) {
        const OddGround *ground = &match->world->grounds[ray.from.quarter];
        double to_edge = distance_to_edge(ground, &ray);
        OddRayEnd end =
            odd_obstacles_cast(ground->cover, ray.from.at, ray.direction, MIN(to_edge, ray.range));
        double length = end.length;
        OddImpact impact = {.stopped = end.stopped, .person = ODD_NOBODY, .box = -1};
        /* Round a loop of gates, one can shoot oneself in the back. */
        if (ray.shooter != ODD_NOBODY)
            meet_things(match, &ray, gates == 0 ? ray.shooter : ODD_NOBODY, &length, &impact);
        impact.place =
            (OddPlace){ray.from.quarter, odd_vec_step(ray.from.at, ray.direction, length)};
        impact.direction = ray.direction;

        OddRay onward = {impact.place, ray.direction, ray.range - length, ray.shooter};
        bool goes_on = !impact.stopped && (end.door >= 0 || to_edge < ray.range);
        if (goes_on) {
            goes_on = gates < MOST_GATES && pass_on(match->world, &onward, end.door);
            impact.stopped = !goes_on;
        }
        if (tracers) {
            OddTracer tracer = {ray.from.quarter, ray.from.at, impact.place.at,
                                ray.shooter,      gates == 0,  !goes_on};
            g_array_append_val(tracers, tracer);
        }
        if (!goes_on)
            return impact;
        ray = onward;
    }
}
