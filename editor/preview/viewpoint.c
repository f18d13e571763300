#include "editor/preview/viewpoint.h"

#include "shared/town/body.h"

/* Or half way to whatever stands opposite the gate. */
#define ENTRY_DEPTH 4.0
#define GREATEST_HEIGHT 150.0
#define STEEPEST_PITCH 89.0
/* It looks at the ground this far ahead, and as much farther as it has risen. */
#define GAZE_DISTANCE 12.0
/* Shorter than its radius, so that it jumps no fence. */
#define LONGEST_STEP 0.25

OddViewpoint odd_viewpoint_entering(const OddTown *town, guint quarter)
{
    const OddQuarter *entered = odd_town_quarter(town, quarter);
    OddVec at = odd_vec_scale(odd_point_metres(entered->size), 0.5), ahead = odd_direction(0);
    if (entered->gates->len > 0) {
        const OddGate *gate = &g_array_index(entered->gates, OddGate, 0);
        ahead = odd_vec_scale(odd_gate_outward(gate), -1);
        g_autoptr(OddObstacles) obstacles = odd_obstacles_new(entered);
        at = odd_gate_middle(entered, gate);
        double room = odd_obstacles_cast(obstacles, at, ahead, 2 * ENTRY_DEPTH).length;
        at = odd_vec_step(at, ahead, MAX(room, ODD_GATE_THRESHOLD) / 2);
    }
    OddViewpoint viewpoint = {.camera = odd_camera_standing(quarter, at, odd_azimuth(ahead))};
    odd_viewpoint_place(&viewpoint, town, quarter, at);
    return viewpoint;
}

static OddVec within(const OddQuarter *quarter, OddVec at, double margin)
{
    OddVec size = odd_point_metres(quarter->size);
    return odd_vec(CLAMP(at.x, margin, size.x - margin), CLAMP(at.y, margin, size.y - margin));
}

void odd_viewpoint_place(OddViewpoint *self, const OddTown *town, guint quarter, OddVec at)
{
    self->quarter = odd_town_quarter(town, quarter)->id;
    self->camera.quarter = quarter;
    self->camera.at = within(odd_town_quarter(town, quarter), at, ODD_WALKER_RADIUS);
    self->camera.mirrored = false;
}

bool odd_viewpoint_refit(OddViewpoint *self, const OddTown *town)
{
    int index = odd_town_find_quarter(town, self->quarter);
    if (index < 0)
        return false;
    self->camera.quarter = (guint)index;
    self->camera.at = within(odd_town_quarter(town, (guint)index), self->camera.at, 0);
    return true;
}

void odd_viewpoint_turn(OddViewpoint *self, double right, double up)
{
    OddCamera *camera = &self->camera;
    camera->azimuth = fmod(camera->azimuth + (camera->mirrored ? -right : right), 360);
    camera->pitch = CLAMP(camera->pitch + up, -STEEPEST_PITCH, STEEPEST_PITCH);
}

static double usual_pitch(double height)
{
    double rise = height - ODD_EYE_HEIGHT;
    return -atan2(rise, GAZE_DISTANCE + rise) * 180 / G_PI;
}

void odd_viewpoint_set_height(OddViewpoint *self, double height)
{
    height = CLAMP(height, ODD_EYE_HEIGHT, GREATEST_HEIGHT);
    odd_viewpoint_turn(self, 0, usual_pitch(height) - usual_pitch(self->camera.height));
    self->camera.height = height;
}

/* An edit, or Look from Here, may put the eye in the middle of a terrace or a river. It then goes
 * through everything until it finds room. */
static void take_step(OddBody *body, const OddFooting *footing, OddVec step)
{
    OddVec at = body->place.at;
    if (!odd_body_move(body, footing, step) &&
        odd_grid_blocks(footing->obstacles->grid, at, at, ODD_BODY_RADIUS - ODD_SLACK))
        body->place.at = odd_vec_add(at, step);
}

void odd_viewpoint_walk(OddViewpoint *self, const OddTown *town, const OddAtlas *atlas,
                        const OddSeams *seams, double right, double ahead)
{
    int steps = (int)ceil(hypot(right, ahead) / LONGEST_STEP);
    if (steps == 0)
        return;
    OddCamera *camera = &self->camera;
    OddBody body = {.place = {camera->quarter, camera->at},
                    .facing = odd_direction(camera->azimuth),
                    .mirrored = camera->mirrored,
                    .height = camera->height > ODD_EYE_HEIGHT ? camera->height : 0};
    g_autoptr(OddFooting) footing =
        odd_footing_new(town, atlas, seams, body.place.quarter, body.height);
    for (int i = 0; i < steps; i++) {
        guint quarter = body.place.quarter;
        take_step(&body, footing,
                  odd_vec_step(odd_vec_scale(body.facing, ahead / steps), odd_body_right(&body),
                               right / steps));
        if (body.place.quarter != quarter) {
            odd_footing_free(footing);
            footing = odd_footing_new(town, atlas, seams, body.place.quarter, body.height);
        }
    }

    const OddQuarter *reached = odd_town_quarter(town, body.place.quarter);
    self->quarter = reached->id;
    camera->quarter = body.place.quarter;
    camera->at = within(reached, body.place.at, 0);
    camera->mirrored = body.mirrored;
    if (body.crossings > 0)
        camera->azimuth = odd_azimuth(body.facing);
}
