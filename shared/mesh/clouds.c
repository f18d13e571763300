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

/* An eighth of the sky. The large clouds straddle its two mirror lines, where they have no twin. */
static const Puff puffs[] = {
    {0, 31, 5, 3.6},    {5, 31, 4.5, 2}, {45, 17, 4, 3},  {40.5, 17, 4, 1.9},
    {36.5, 17, 3, 0.9}, {17, 7, 3.5, 1}, {20, 7, 3, 1.5}, {45, 48, 9, 3},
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
