#include "editor/preview/viewpoint.h"

#include "shared/town/gate.h"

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
        ahead = odd_vec_scale(odd_compass_outward(gate->side), -1);
        at = odd_vec_step(odd_gate_middle(entered, gate), ahead, ENTRY_DEPTH);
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

static OddVec clear_of_solids(const OddQuarter *quarter, OddVec at, double height)
{
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        if (height > ODD_EYE_HEIGHT && height > odd_metres(solid->height))
            continue;
        OddBox plan = odd_solid_box(solid);
        at = odd_box_push_out(&plan, at, ODD_WALKER_RADIUS);
    }
    return at;
}

/* The linked gate in whose mouth a place lies, or NULL. `past` is how far beyond its plane. */
static const OddPassage *find_mouth(const OddQuarter *quarter, guint index, const OddAtlas *atlas,
                                    OddVec at, double *past)
{
    for (guint i = 0; i < quarter->gates->len; i++) {
        const OddGate *gate = &g_array_index(quarter->gates, OddGate, i);
        const OddPassage *passage = odd_atlas_passage(atlas, index, i);
        OddVec off = odd_vec_sub(at, odd_gate_middle(quarter, gate));
        OddVec outward = odd_compass_outward(gate->side);
        *past = odd_vec_dot(off, outward);
        if (passage && *past > -ODD_WALKER_RADIUS &&
            fabs(odd_vec_cross(off, outward)) < odd_metres(gate->width) / 2)
            return passage;
    }
    return NULL;
}

static void take_step(OddCamera *camera, const OddTown *town, const OddAtlas *atlas, OddVec step)
{
    const OddQuarter *quarter = odd_town_quarter(town, camera->quarter);
    OddVec ahead = odd_direction(camera->azimuth);
    OddVec to = odd_vec_step(camera->at, odd_vec_right(ahead), camera->mirrored ? -step.x : step.x);
    to = clear_of_solids(quarter, odd_vec_step(to, ahead, step.y), camera->height);

    double past = 0;
    const OddPassage *passage = find_mouth(quarter, camera->quarter, atlas, to, &past);
    camera->at = passage ? to : within(quarter, to, ODD_WALKER_RADIUS);
    if (!passage || past <= 0)
        return;
    camera->quarter = passage->quarter;
    camera->at = odd_transform_point(&passage->transform, to);
    camera->azimuth = odd_azimuth(odd_transform_direction(&passage->transform, ahead));
    camera->mirrored ^= passage->mirror;
}

void odd_viewpoint_walk(OddViewpoint *self, const OddTown *town, const OddAtlas *atlas,
                        double right, double ahead)
{
    int steps = (int)ceil(hypot(right, ahead) / LONGEST_STEP);
    for (int i = 0; i < steps; i++)
        take_step(&self->camera, town, atlas, odd_vec(right / steps, ahead / steps));
    self->quarter = odd_town_quarter(town, self->camera.quarter)->id;
}
