/* The part of a lane map that is in view. It never leaves the map: a map that is smaller than the
 * view lies in its middle. */
#pragma once

#include "runtime/play/kit/decals.h"

/* Canvas units to a pixel of the map. A small map stops sooner on the way out, once it is all in
 * view. */
#define ODD_NEAREST_ZOOM 3.0
#define ODD_FARTHEST_ZOOM 0.125

typedef struct {
    OddBounds map;
    OddBounds room; /* on the canvas */
    OddVec centre;  /* on the map */
    double zoom;
    double wanted_zoom; /* that it glides to, about `pivot` on the canvas */
    OddVec pivot;
} OddLaneCamera;

/* It shows the whole map if units can then be told apart, and otherwise the land about `home`. */
OddLaneCamera odd_lane_camera(OddBounds map, OddBounds room, OddVec home);

/* One that showed the whole map still does. */
void odd_lane_camera_set_room(OddLaneCamera *camera, OddBounds room);

/* Takes a whole canvas for its room, and comes near enough for the map to fill that. */
void odd_lane_camera_cover(OddLaneCamera *camera, OddVec size);

void odd_lane_camera_look_at(OddLaneCamera *camera, OddVec centre);

/* Likewise, from no farther than the map's own size. */
void odd_lane_camera_visit(OddLaneCamera *camera, OddVec centre);

/* Moves the map by so many canvas units. */
void odd_lane_camera_drag(OddLaneCamera *camera, OddVec shift);

/* What is at `pivot` stays there. The first acts at once, and the second as the camera glides. */
void odd_lane_camera_zoom(OddLaneCamera *camera, double factor, OddVec pivot);
void odd_lane_camera_ask_zoom(OddLaneCamera *camera, double factor, OddVec pivot);
void odd_lane_camera_glide(OddLaneCamera *camera, double seconds);

OddVec odd_lane_camera_to_map(const OddLaneCamera *camera, OddVec on_canvas);
OddVec odd_lane_camera_to_canvas(const OddLaneCamera *camera, OddVec on_map);
OddBounds odd_lane_camera_seen(const OddLaneCamera *camera);

/* For a framebuffer of so many `pixels`, with `scale` of them to a canvas unit. */
OddDecalView odd_lane_camera_view(const OddLaneCamera *camera, const int pixels[2], double scale);
