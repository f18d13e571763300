#include "editor/preview/projection.h"

#include "shared/scene/views.h"

OddProjection odd_projection(const OddCamera *camera, int width, int height)
{
    return (OddProjection){odd_lens(camera, width, height), odd_camera_to_eye(camera)};
}

OddVec odd_projection_direction(const OddProjection *self, double right, double ahead)
{
    OddTransform from_eye = odd_transform_invert(&self->to_eye);
    return odd_transform_direction(&from_eye, odd_vec(right, -ahead));
}

OddRay odd_projection_ray(const OddProjection *self, OddVec pixel)
{
    const OddLens *lens = &self->lens;
    double right = (2 * pixel.x / lens->width - 1) * lens->spread.x;
    double up = (1 - 2 * pixel.y / lens->height) * lens->spread.y;
    return (OddRay){{odd_transform_invert(&self->to_eye).origin, lens->eye_height},
                    odd_projection_direction(self, right, lens->cosine - up * lens->sine),
                    lens->sine + up * lens->cosine};
}

double odd_projection_place(const OddProjection *self, OddAirPoint point, OddVec *pixel)
{
    const OddLens *lens = &self->lens;
    OddLensCorner corner =
        odd_lens_corner(lens, odd_transform_point(&self->to_eye, point.at), point.height);
    if (corner.depth > 0)
        *pixel = odd_vec((1 + corner.across.x / corner.depth) * lens->width / 2,
                         (1 - corner.across.y / corner.depth) * lens->height / 2);
    return corner.depth;
}

double odd_projection_pixel_size(const OddProjection *self, double depth)
{
    return 2 * depth * self->lens.spread.y / self->lens.height;
}
