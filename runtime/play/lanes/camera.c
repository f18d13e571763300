#include "runtime/play/lanes/camera.h"

#include "shared/draw/shapes.h"

#define LEGIBLE_ZOOM 0.36
#define HOME_ZOOM 0.75
#define GLIDE_SECONDS 0.06
#define ARRIVED 0.01 /* the share of the zoom that a glide may have left */

static double least_zoom(const OddLaneCamera *camera)
{
    OddVec room = odd_bounds_size(camera->room), map = odd_bounds_size(camera->map);
    double whole = fmin(room.x / map.x, room.y / map.y);
    return CLAMP(whole, ODD_FARTHEST_ZOOM, ODD_NEAREST_ZOOM);
}

static double allowed_zoom(const OddLaneCamera *camera, double zoom)
{
    return fmin(fmax(zoom, least_zoom(camera)), ODD_NEAREST_ZOOM);
}

static double hold(double centre, double reach, double min, double max)
{
    return 2 * reach >= max - min ? (min + max) / 2 : CLAMP(centre, min + reach, max - reach);
}

void odd_lane_camera_look_at(OddLaneCamera *camera, OddVec centre)
{
    OddVec reach = odd_vec_scale(odd_bounds_size(camera->room), 0.5 / camera->zoom);
    camera->centre = odd_vec(hold(centre.x, reach.x, camera->map.min.x, camera->map.max.x),
                             hold(centre.y, reach.y, camera->map.min.y, camera->map.max.y));
}

void odd_lane_camera_visit(OddLaneCamera *camera, OddVec centre)
{
    camera->zoom = camera->wanted_zoom = fmax(camera->zoom, 1);
    odd_lane_camera_look_at(camera, centre);
}

OddLaneCamera odd_lane_camera(OddBounds map, OddBounds room, OddVec home)
{
    OddLaneCamera camera = {map, room};
    double least = least_zoom(&camera);
    camera.zoom = camera.wanted_zoom = least >= LEGIBLE_ZOOM ? least : HOME_ZOOM;
    odd_lane_camera_look_at(&camera, home);
    return camera;
}

void odd_lane_camera_set_room(OddLaneCamera *camera, OddBounds room)
{
    bool farthest = fmax(camera->zoom, camera->wanted_zoom) <= least_zoom(camera);
    camera->room = room;
    camera->zoom = allowed_zoom(camera, farthest ? 0 : camera->zoom);
    camera->wanted_zoom = allowed_zoom(camera, farthest ? 0 : camera->wanted_zoom);
    odd_lane_camera_look_at(camera, camera->centre);
}

void odd_lane_camera_cover(OddLaneCamera *camera, OddVec size)
{
    OddVec map = odd_bounds_size(camera->map);
    camera->room = (OddBounds){.max = size};
    camera->zoom = allowed_zoom(camera, fmax(camera->zoom, fmax(size.x / map.x, size.y / map.y)));
    camera->wanted_zoom = camera->zoom;
    odd_lane_camera_look_at(camera, camera->centre);
}

void odd_lane_camera_drag(OddLaneCamera *camera, OddVec shift)
{
    odd_lane_camera_look_at(camera, odd_vec_step(camera->centre, shift, -1 / camera->zoom));
}

static void set_zoom(OddLaneCamera *camera, double zoom, OddVec pivot)
{
    OddVec held = odd_lane_camera_to_map(camera, pivot);
    camera->zoom = zoom;
    OddVec slip = odd_vec_sub(held, odd_lane_camera_to_map(camera, pivot));
    odd_lane_camera_look_at(camera, odd_vec_add(camera->centre, slip));
}

void odd_lane_camera_zoom(OddLaneCamera *camera, double factor, OddVec pivot)
{
    camera->wanted_zoom = allowed_zoom(camera, camera->zoom * factor);
    set_zoom(camera, camera->wanted_zoom, pivot);
}

void odd_lane_camera_ask_zoom(OddLaneCamera *camera, double factor, OddVec pivot)
{
    camera->wanted_zoom = allowed_zoom(camera, camera->wanted_zoom * factor);
    camera->pivot = pivot;
}

void odd_lane_camera_glide(OddLaneCamera *camera, double seconds)
{
    double left = log(camera->zoom / camera->wanted_zoom) * exp(-seconds / GLIDE_SECONDS);
    set_zoom(camera, camera->wanted_zoom * (fabs(left) < ARRIVED ? 1 : exp(left)), camera->pivot);
}

OddVec odd_lane_camera_to_map(const OddLaneCamera *camera, OddVec on_canvas)
{
    return odd_vec_step(camera->centre, odd_vec_sub(on_canvas, odd_bounds_centre(camera->room)),
                        1 / camera->zoom);
}

OddVec odd_lane_camera_to_canvas(const OddLaneCamera *camera, OddVec on_map)
{
    return odd_vec_step(odd_bounds_centre(camera->room), odd_vec_sub(on_map, camera->centre),
                        camera->zoom);
}

OddBounds odd_lane_camera_seen(const OddLaneCamera *camera)
{
    return (OddBounds){odd_lane_camera_to_map(camera, camera->room.min),
                       odd_lane_camera_to_map(camera, camera->room.max)};
}

static OddVec whole_pixel(OddVec at, double scale)
{
    return odd_vec(round(at.x * scale), round(at.y * scale));
}

OddDecalView odd_lane_camera_view(const OddLaneCamera *camera, const int pixels[2], double scale)
{
    OddVec origin = odd_vec_step(odd_bounds_centre(camera->room), camera->centre, -camera->zoom);
    return (OddDecalView){
        {pixels[0], pixels[1]},
        {whole_pixel(camera->room.min, scale), whole_pixel(camera->room.max, scale)},
        whole_pixel(origin, scale),
        camera->zoom * scale};
}
