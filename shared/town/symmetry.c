#include "shared/town/symmetry.h"

#include "shared/base/clip.h"
#include "shared/town/known-properties.h"

#include <string.h>

enum {
    FULL_TURN = 36000
};

static const struct {
    const char *name;
    bool flips_x, flips_y;
} kinds[] = {
    [ODD_QUARTER_ASYMMETRIC] = {NULL},
    [ODD_QUARTER_LEFT_RIGHT] = {"left-right", true, false},
    [ODD_QUARTER_TOP_BOTTOM] = {"top-bottom", false, true},
    [ODD_QUARTER_HALF_TURN] = {"half-turn", true, true},
};

const char *odd_quarter_symmetry_name(OddQuarterSymmetry symmetry)
{
    return kinds[symmetry].name;
}

OddReflection odd_quarter_reflection(const OddQuarter *quarter)
{
    const char *name = odd_extras_text(&quarter->extras, ODD_SYMMETRY_KEY);
    OddQuarterSymmetry kind = ODD_QUARTER_HALF_TURN;
    while (kind != ODD_QUARTER_ASYMMETRIC && g_strcmp0(name, kinds[kind].name) != 0)
        kind--;
    return (OddReflection){kind, quarter->size};
}

OddPoint odd_reflect_point(OddReflection reflection, OddPoint point)
{
    return (OddPoint){kinds[reflection.kind].flips_x ? reflection.span.x - point.x : point.x,
                      kinds[reflection.kind].flips_y ? reflection.span.y - point.y : point.y};
}

OddVec odd_reflect_place(OddReflection reflection, OddVec metres)
{
    OddVec flipped = odd_vec_sub(odd_point_metres(reflection.span), metres);
    return odd_vec(kinds[reflection.kind].flips_x ? flipped.x : metres.x,
                   kinds[reflection.kind].flips_y ? flipped.y : metres.y);
}

OddPolygon *odd_polygon_with_image(OddReflection reflection, const OddPolygon *polygon)
{
    g_autoptr(OddPolygon) rings = odd_polygon_new();
    odd_polygon_add(rings, polygon);
    for (guint r = 0; r < odd_polygon_count_rings(polygon); r++) {
        OddRing ring = odd_polygon_ring(polygon, r);
        for (guint i = 0; i < ring.count; i++) {
            OddVec point = odd_reflect_place(reflection, ring.points[i]);
            g_array_append_val(rings->points, point);
        }
        odd_polygon_close_ring(rings, odd_ring_area(ring) < 0);
    }
    return odd_polygon_unite(rings);
}

static OddCentidegrees reflect_azimuth(OddReflection reflection, OddCentidegrees azimuth)
{
    azimuth = kinds[reflection.kind].flips_x ? -azimuth : azimuth;
    azimuth = kinds[reflection.kind].flips_y ? FULL_TURN / 2 - azimuth : azimuth;
    return (azimuth % FULL_TURN + FULL_TURN) % FULL_TURN;
}

static GArray *flip_ring(const GArray *ring)
{
    GArray *flipped = g_array_copy((GArray *)ring);
    ODD_EACH (OddPoint, point, flipped)
        point->x = -point->x;
    return flipped;
}

static GPtrArray *flip_rings(const GPtrArray *rings)
{
    if (!rings)
        return NULL;
    GPtrArray *flipped = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < rings->len; i++)
        g_ptr_array_add(flipped, flip_ring(rings->pdata[i]));
    return flipped;
}

/* Its front stays its front, so it is its left and right that change places. */
static void flip_plan(OddFootprint *footprint)
{
    OddFootprint old = *footprint;
    if (old.outline)
        footprint->outline = flip_ring(old.outline);
    footprint->holes = flip_rings(old.holes);
    footprint->whole = flip_rings(old.whole);
    odd_footprint_clear(&old);
}

static OddPoint move_point(OddPoint point, const void *reflection)
{
    return odd_reflect_point(*(const OddReflection *)reflection, point);
}

void odd_reflect_object(OddReflection reflection, OddList list, OddObject *object)
{
    odd_object_map_points(list, object, move_point, &reflection);
    OddGate *door = (OddGate *)object;
    if (list == ODD_LIST_GATES && door->is_door)
        door->azimuth = reflect_azimuth(reflection, door->azimuth);
    OddFootprint *footprint = (OddFootprint *)odd_object_footprint(list, object);
    if (!footprint)
        return;
    footprint->azimuth = reflect_azimuth(reflection, footprint->azimuth);
    if (kinds[reflection.kind].flips_x != kinds[reflection.kind].flips_y)
        flip_plan(footprint);
}

OddAnyObject odd_object_image(OddReflection reflection, OddList list, const OddObject *object)
{
    OddAnyObject image = {0};
    memcpy(&image, object, odd_object_size(list));
    odd_object_type(list)->retain(&image);
    odd_reflect_object(reflection, list, &image.object);
    return image;
}
