#include "shared/mesh/sculpture.h"

#include "shared/base/array.h"

#include <float.h>

/* The share of a figure's height that counts as its foot. */
#define FOOT_SHARE 0.1
/* The share of a gun's length that lies behind the hand, and the metres that its top is above. */
#define STOCK_SHARE 0.22
#define GUN_TOP 0.13

OddSculpture *odd_sculpture_new(void)
{
    OddSculpture *sculpture = g_new0(OddSculpture, 1);
    sculpture->facets = g_array_new(false, false, sizeof(OddFacet));
    return sculpture;
}

void odd_sculpture_free(OddSculpture *sculpture)
{
    if (!sculpture)
        return;
    g_array_unref(sculpture->facets);
    g_free(sculpture);
}

/* Sets the bounds round the corners that are no higher than `ceiling`. */
static void measure(OddSculpture *sculpture, double ceiling)
{
    OddVec3 min = {FLT_MAX, FLT_MAX, FLT_MAX}, max = {-FLT_MAX, -FLT_MAX, -FLT_MAX};
    ODD_EACH (const OddFacet, facet, sculpture->facets) {
        for (const OddVec3 *at = facet->corners; at < facet->corners + 3; at++) {
            if (at->y > ceiling)
                continue;
            min = (OddVec3){MIN(min.x, at->x), MIN(min.y, at->y), MIN(min.z, at->z)};
            max = (OddVec3){MAX(max.x, at->x), MAX(max.y, at->y), MAX(max.z, at->z)};
        }
    }
    sculpture->min = min;
    sculpture->max = max;
}

/* Brings `origin` to zero, and then scales. */
static void reframe(OddSculpture *sculpture, OddVec3 origin, OddVec3 scale)
{
    ODD_EACH (OddFacet, facet, sculpture->facets) {
        for (OddVec3 *at = facet->corners; at < facet->corners + 3; at++)
            *at = (OddVec3){(at->x - origin.x) * scale.x, (at->y - origin.y) * scale.y,
                            (at->z - origin.z) * scale.z};
    }
    measure(sculpture, INFINITY);
}

/* A flat model stays flat. */
static double ratio(double wanted, double actual)
{
    return wanted / MAX(actual, 1e-9);
}

static OddVec3 middle_of_underside(const OddSculpture *sculpture)
{
    OddVec3 min = sculpture->min, max = sculpture->max;
    return (OddVec3){(min.x + max.x) / 2, min.y, (min.z + max.z) / 2};
}

void odd_sculpture_fit_box(OddSculpture *sculpture)
{
    measure(sculpture, INFINITY);
    OddVec3 min = sculpture->min, max = sculpture->max;
    reframe(sculpture, middle_of_underside(sculpture),
            odd_vec3(ratio(2, max.x - min.x), ratio(1, max.y - min.y), ratio(2, max.z - min.z)));
}

void odd_sculpture_fit_figure(OddSculpture *sculpture, double height, double reach)
{
    measure(sculpture, INFINITY);
    OddVec3 min = sculpture->min, max = sculpture->max;
    measure(sculpture, min.y + FOOT_SHARE * (max.y - min.y));
    OddVec3 foot = middle_of_underside(sculpture);
    double across = MAX(max.x - foot.x, foot.x - min.x),
           along = MAX(max.z - foot.z, foot.z - min.z);
    double scale = MIN(ratio(height, max.y - min.y), ratio(reach, hypot(across, along)));
    reframe(sculpture, foot, odd_vec3(scale, scale, scale));
}

void odd_sculpture_fit_gun(OddSculpture *sculpture, double length)
{
    measure(sculpture, INFINITY);
    OddVec3 min = sculpture->min, max = sculpture->max;
    double scale = ratio(length, MAX(max.z - min.z, MAX(max.x - min.x, max.y - min.y)));
    OddVec3 grip = odd_vec3(middle_of_underside(sculpture).x, max.y - GUN_TOP / scale,
                            max.z - STOCK_SHARE * (max.z - min.z));
    reframe(sculpture, grip, odd_vec3(scale, scale, scale));
}

void odd_sculpture_build(const OddPen *pen, const OddSculpture *sculpture, OddColour side)
{
    const OddColour livery[] = {side, side, side};
    OddPen own = *pen;
    ODD_EACH (const OddFacet, facet, sculpture->facets) {
        own.finish = facet->glowing ? ODD_FINISH_GLOWING : pen->finish;
        odd_pen_triangle(&own, facet->of_side ? livery : facet->colours, facet->corners,
                         facet->texture, facet->texels);
    }
}
