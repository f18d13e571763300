#include "shared/mesh/clouds.h"

#include "shared/base/trig.h"
#include "shared/mesh/pen.h"

/* In metres: it sets how much haze lies over them. */
#define DISTANCE 150

/* In degrees. None covers the sun. */
static const struct {
    double azimuth, elevation, half_width;
} clouds[] = {{4, 21, 9},  {27, 8, 6},   {52, 15, 7},  {71, 33, 10},  {88, 6, 5},   {104, 18, 8},
              {131, 9, 6}, {163, 14, 7}, {187, 27, 9}, {204, 7, 6},   {229, 17, 8}, {252, 38, 11},
              {268, 9, 6}, {291, 22, 9}, {316, 12, 7}, {333, 45, 10}, {345, 6, 4}};

/* In half widths of the cloud, from the back to the front. */
static const struct {
    double middle, radius, height;
} puffs[] = {{-0.72, 0.34, 0.26}, {0.7, 0.36, 0.3}, {0.3, 0.45, 0.46}, {-0.2, 0.5, 0.62}};

OddMesh *odd_clouds_new(void)
{
    static const OddColour white = {1.16F, 1.16F, 1.2F};
    OddMesh *mesh = odd_mesh_new();
    for (guint i = 0; i < G_N_ELEMENTS(clouds); i++) {
        double size = DISTANCE * odd_sin(clouds[i].half_width), elevation = clouds[i].elevation;
        OddVec at = odd_vec_scale(odd_direction(clouds[i].azimuth), DISTANCE * odd_cos(elevation));
        OddPen pen = odd_pen(mesh, at, clouds[i].azimuth + 180, i % 2);
        for (guint j = 0; j < G_N_ELEMENTS(puffs); j++) {
            OddPen foot =
                odd_pen_moved(&pen, puffs[j].middle * size, DISTANCE * odd_sin(elevation), 0);
            OddPen puff = odd_pen_scaled(&foot, puffs[j].radius * size, puffs[j].height * size,
                                         puffs[j].radius * size * 0.6);
            odd_pen_ball(&puff, white);
        }
    }
    return mesh;
}
