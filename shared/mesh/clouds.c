#include "shared/mesh/clouds.h"

#include "shared/base/trig.h"

/* In metres: it sets how much haze lies over them. */
#define DISTANCE 150

enum {
    PUFF_CORNERS = 7
};

/* A dome on a flat base, in degrees. */
typedef struct {
    double azimuth, elevation, half_width, height;
} Puff;

/* An eighth of the sky. */
static const Puff puffs[] = {
    {11, 27, 5, 2.4},  {16, 27, 5, 4},    {21.5, 27, 4, 2}, {29, 13, 3.5, 1.3},
    {33, 13, 3.2, 2.3}, {36.5, 13, 2.5, 1}, {0, 8, 4, 1.3},   {3.5, 8, 3, 0.7},
    {45, 41, 6, 3.6},  {39, 41, 5, 1.8},
};

static void add_puff(OddMesh *mesh, const Puff *puff, double heading, double handedness)
{
    OddVertex *corners = odd_mesh_add_polygon(mesh, PUFF_CORNERS);
    for (int i = 0; i < PUFF_CORNERS; i++) {
        double angle = 180.0 * i / (PUFF_CORNERS - 1), rise = puff->height * odd_sin(angle);
        OddVec way =
            odd_direction(heading + handedness * puff->azimuth + puff->half_width * odd_cos(angle));
        double elevation = puff->elevation + rise;
        OddVec3 at = odd_vec3_above(odd_vec_scale(way, DISTANCE * odd_cos(elevation)),
                                    DISTANCE * odd_sin(elevation));
        corners[i] = odd_vertex(at, (OddColour){1, 1, 1}, 1);
    }
}

OddMesh *odd_clouds_new(void)
{
    OddMesh *mesh = odd_mesh_new();
    for (int heading = 0; heading < 360; heading += 90) {
        for (guint i = 0; i < G_N_ELEMENTS(puffs); i++) {
            add_puff(mesh, &puffs[i], heading, 1);
            add_puff(mesh, &puffs[i], heading, -1);
        }
    }
    return mesh;
}
