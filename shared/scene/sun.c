#include "shared/scene/sun.h"

/* In the south-east and 46° up. It grazes no wall that is square to the map. */
static const OddVec sun_slope = {0.57, 0.78};

void odd_sky_follow(OddSky *sky, const OddSceneStage *stage, const OddCamera *camera)
{
    if (!sky->placed || sky->quarter >= stage->town->quarters->len)
        *sky = (OddSky){true, camera->quarter, camera->at, ODD_IDENTITY};

    OddTransform crossing = ODD_IDENTITY;
    double least = INFINITY;
    if (odd_seams_share_sheet(stage->seams, sky->quarter, camera->quarter)) {
        OddVec shift = odd_seams_shift(stage->seams, sky->quarter, camera->quarter);
        least = odd_vec_distance(odd_vec_add(sky->at, shift), camera->at);
    }
    for (guint i = 0; i < odd_town_quarter(stage->town, sky->quarter)->gates->len; i++) {
        const OddPassage *passage = odd_stage_portal(stage, sky->quarter, i);
        if (!passage || !odd_seams_share_sheet(stage->seams, passage->quarter, camera->quarter))
            continue;
        OddVec shift = odd_seams_shift(stage->seams, passage->quarter, camera->quarter);
        double step = odd_vec_distance(
            odd_vec_add(odd_transform_point(&passage->transform, sky->at), shift), camera->at);
        if (step < least) {
            least = step;
            crossing = passage->transform;
        }
    }
    *sky = (OddSky){true, camera->quarter, camera->at,
                    odd_transform_then(&sky->to_quarter, &crossing)};
    sky->to_quarter.origin = odd_vec(0, 0);
}

OddVec odd_sun_slope(const OddTransform *from_sky)
{
    return odd_transform_direction(from_sky, sun_slope);
}
