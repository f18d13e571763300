/* Carries the camera: in a leader's head, on a boom behind it, or in free flight. The camera stays
 * out of solids, and passes through gates and over cuts and water. */
#pragma once

#include "runtime/town/world.h"
#include "shared/scene/scene.h"

/* The least gap between the camera and a solid, in metres. */
#define ODD_CAMERA_CLEARANCE 0.3

typedef enum {
    ODD_MOUNT_HEAD,
    ODD_MOUNT_BEHIND,   /* in line with the gun, so that the crosshair holds */
    ODD_MOUNT_SHOULDER, /* off to the right, for watching */
    ODD_MOUNT_ABOVE,    /* looking down on the fallen */
} OddMount;

/* All zeros starts in the head. */
typedef struct {
    double back, aside, rise, tilt; /* the boom's shape, which eases from mount to mount */
    double folded; /* the share of its length that it has lost to solids; it unfolds gently */
} OddBoom;

/* A camera that nobody carries. */
typedef struct {
    OddBody body;
    double height;
} OddFlight;

/* The camera for a body, `seconds` after the last one. It has the usual field of view. */
OddCamera odd_boom_follow(OddBoom *boom, const OddWorld *world, const OddBody *body, OddMount mount,
                          double pitch, double seconds);

/* Whether the camera is so close that the body would fill the picture. */
bool odd_boom_is_in_head(const OddBoom *boom);

OddFlight odd_flight_from(const OddCamera *camera);

/* Flies `forward` metres along the line of sight, and `right` metres across it. */
void odd_flight_move(OddFlight *flight, const OddWorld *world, double pitch, double forward,
                     double right);

OddCamera odd_flight_camera(const OddFlight *flight, double pitch);

/* A point of the camera's quarter as the camera has it: x to the right of the picture, y up and z
 * ahead, in metres. */
OddVec3 odd_camera_sees(const OddCamera *camera, OddVec at, double height);
