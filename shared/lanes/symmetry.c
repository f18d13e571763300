#include "shared/lanes/symmetry.h"

#include "shared/base/words.h"

#include "shared/base/limits.h"

#define TOLERANCE 1.0 /* pixels */

enum {
    MOST_BUILDINGS = ODD_N_SIDES * (1 + ODD_MAX_LANES * (1 + ODD_MAX_TOWERS))
};

static OddVec reflect(OddVec point, const OddVec bases[ODD_N_SIDES])
{
    OddVec across = odd_vec_unit(odd_vec_sub(bases[ODD_YELLOW], bases[ODD_BLUE]));
    OddVec middle = odd_vec_lerp(bases[ODD_BLUE], bases[ODD_YELLOW], 0.5);
    return odd_vec_step(point, across, -2 * odd_vec_dot(odd_vec_sub(point, middle), across));
}

/* Walks from both ends at once, since a waypoint on a straight stretch needs no partner. */
static bool lane_is_symmetric(OddPolyline line, const OddVec bases[ODD_N_SIDES])
{
    double along = 0, passed = 0;
    guint back = line.count - 1;
    for (guint i = 0; i < line.count; i++) {
        along += i ? odd_vec_distance(line.points[i - 1], line.points[i]) : 0;
        OddVec partner = line.points[0];
        for (; back > 0; back--) {
            double piece = odd_vec_distance(line.points[back], line.points[back - 1]);
            if (along - passed < piece) {
                partner = odd_vec_lerp(line.points[back], line.points[back - 1],
                                       (along - passed) / piece);
                break;
            }
            passed += piece;
        }
        if (!(odd_vec_distance(reflect(line.points[i], bases), partner) <= TOLERANCE))
            return false;
    }
    return true;
}

static bool has_twin(const OddLayout *layout, const OddBuilding *own,
                     const OddVec bases[ODD_N_SIDES])
{
    OddVec place = reflect(own->at, bases);
    ODD_EACH (const OddBuilding, other, layout->buildings)
        if (other->kind == own->kind && other->side == odd_side_other(own->side) &&
            g_strcmp0(other->lane, own->lane) == 0 && odd_same_word(other->unit, own->unit) &&
            odd_vec_distance(other->at, place) <= TOLERANCE)
            return true;
    return false;
}

bool odd_layout_is_symmetric(const OddLayout *layout)
{
    const OddBuilding *blue = odd_layout_find_base(layout, ODD_BLUE);
    const OddBuilding *yellow = odd_layout_find_base(layout, ODD_YELLOW);
    if (!blue || !yellow || layout->buildings->len > MOST_BUILDINGS)
        return false;
    const OddVec bases[] = {blue->at, yellow->at};
    ODD_EACH (const OddLane, lane, layout->lanes)
        if (!lane_is_symmetric(odd_lane_line(lane), bases))
            return false;
    ODD_EACH (const OddBuilding, building, layout->buildings)
        if (!has_twin(layout, building, bases))
            return false;
    return true;
}
