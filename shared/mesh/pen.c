#include "shared/mesh/pen.h"

#include "shared/base/trig.h"

#define SHADOW_OPACITY 0.2
#define SHADOW_LEVEL 0.01
/* Walls darken towards the ground, over this many metres. */
#define DUSK_HEIGHT 7.0F
#define DUSK_DEPTH 0.1F
/* How far OddVertex.along counts before it starts again. */
#define COURSE_RANGE 4096

/* What falls on a face that looks each way. Shade is bluish, as it is lit by the sky alone. */
static const OddColour front_light = {1.03F, 1.02F, 1.0F};
static const OddColour back_light = {0.96F, 0.95F, 0.94F};
static const OddColour side_light = {0.92F, 0.92F, 0.94F};
static const OddColour top_light = {1.08F, 1.07F, 1.04F};
static const OddColour under_light = {0.74F, 0.74F, 0.76F};
static const OddColour shadow_colour = ODD_RGB(0x101828);

static OddVec3 step(OddVec3 from, OddVec3 direction, float distance)
{
    return (OddVec3){from.x + direction.x * distance, from.y + direction.y * distance,
                     from.z + direction.z * distance};
}

static OddVec3 stretch(OddVec3 v, double factor)
{
    return step((OddVec3){0}, v, (float)factor);
}

static OddVec3 to_thing(const OddPen *pen, OddVec3 at)
{
    OddVec3 across = step(pen->origin, pen->axes[0], at.x);
    return step(step(across, pen->axes[1], at.y), pen->axes[2], at.z);
}

OddPen odd_pen(OddMesh *mesh, OddVec at, double azimuth, bool mirrored)
{
    OddVec front = odd_direction(azimuth);
    OddVec right = odd_vec_scale(odd_vec_right(front), mirrored ? -1 : 1);
    return (OddPen){.mesh = mesh,
                    .place = {right, odd_vec_scale(front, -1), at},
                    .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
}

OddPen odd_pen_on_map(OddMesh *mesh)
{
    OddPen pen = odd_pen(mesh, odd_vec(0, 0), 0, false);
    pen.has_no_front = true;
    return pen;
}

OddPen odd_pen_moved(const OddPen *pen, double x, double y, double z)
{
    OddPen moved = *pen;
    moved.origin = to_thing(pen, odd_vec3(x, y, z));
    return moved;
}

OddPen odd_pen_scaled(const OddPen *pen, double x, double y, double z)
{
    OddPen scaled = *pen;
    scaled.axes[0] = stretch(pen->axes[0], x);
    scaled.axes[1] = stretch(pen->axes[1], y);
    scaled.axes[2] = stretch(pen->axes[2], z);
    return scaled;
}

OddPen odd_pen_along(const OddPen *pen, OddVec a, OddVec b)
{
    OddVec middle = odd_vec_lerp(a, b, 0.5), along = odd_vec_unit(odd_vec_sub(b, a));
    OddPen result = odd_pen_moved(pen, middle.x, 0, middle.y);
    result.axes[0] = step(stretch(pen->axes[0], along.x), pen->axes[2], (float)along.y);
    result.axes[2] = step(stretch(pen->axes[2], along.x), pen->axes[0], (float)-along.y);
    return result;
}

/* Swings one axis towards another. */
static OddPen swung(const OddPen *pen, int from, int towards, double degrees)
{
    double sine = odd_sin(degrees), cosine = odd_cos(degrees);
    OddPen result = *pen;
    result.axes[from] = step(stretch(pen->axes[from], cosine), pen->axes[towards], (float)sine);
    result.axes[towards] = step(stretch(pen->axes[towards], cosine), pen->axes[from], (float)-sine);
    return result;
}

OddPen odd_pen_turned(const OddPen *pen, double degrees)
{
    return swung(pen, 0, 2, degrees);
}

OddPen odd_pen_pitched(const OddPen *pen, double degrees)
{
    return swung(pen, 1, 2, degrees);
}

OddPen odd_pen_rolled(const OddPen *pen, double degrees)
{
    return swung(pen, 0, 1, degrees);
}

OddVec3 odd_polygon_normal(const OddVec3 *corners, guint count)
{
    OddVec3 normal = {0};
    for (guint i = 0, last = count - 1; i < count; last = i++) {
        OddVec3 a = corners[last], b = corners[i];
        normal.x += (a.y - b.y) * (a.z + b.z);
        normal.y += (a.z - b.z) * (a.x + b.x);
        normal.z += (a.x - b.x) * (a.y + b.y);
    }
    return normal;
}

static bool light_on(const OddPen *pen, OddVec3 normal, OddColour *light)
{
    float x = normal.x * normal.x, y = normal.y * normal.y, z = normal.z * normal.z;
    float sum = x + y + z;
    if (sum < 1e-12F)
        return false;
    OddColour upright = normal.y > 0 ? top_light : under_light;
    OddColour ahead = pen->has_no_front ? side_light : normal.z < 0 ? front_light : back_light;
    *light = (OddColour){(x * side_light.red + y * upright.red + z * ahead.red) / sum,
                         (x * side_light.green + y * upright.green + z * ahead.green) / sum,
                         (x * side_light.blue + y * upright.blue + z * ahead.blue) / sum};
    return true;
}

/* Courses are measured from the thing's own origin, so that they run on from one triangle of a wall
 * to the next, and turn with the thing. A level face can have none. */
static void lay_courses(OddVertex *vertices, guint count, OddVec3 normal)
{
    OddVec way = {-normal.z, normal.x};
    bool is_level = odd_vec_dot(way, way) < 0.02 * normal.y * normal.y;
    way = odd_vec_scale(odd_vec_unit(way), ODD_ALONG_STEPS);
    double start = odd_vec_dot(odd_vec(vertices->at.x, vertices->at.z), way);
    double origin = COURSE_RANGE * trunc(start / COURSE_RANGE);
    for (OddVertex *it = vertices; it < vertices + count; it++) {
        double along = odd_vec_dot(odd_vec(it->at.x, it->at.z), way) - origin;
        it->along = (gint16)lround(CLAMP(along, -G_MAXINT16, G_MAXINT16));
        it->finish = is_level ? ODD_FINISH_PLAIN : it->finish;
    }
}

/* Takes vertices in the thing's frame. */
static void emit(const OddPen *pen, const OddVertex *vertices, guint count)
{
    bool reversed = odd_transform_mirrors(&pen->place);
    OddVertex *out = odd_mesh_add_polygon(pen->mesh, count);
    for (guint i = 0; i < count; i++) {
        out[i] = vertices[reversed ? count - 1 - i : i];
        OddVec place = odd_transform_point(&pen->place, odd_vec(out[i].at.x, out[i].at.z));
        out[i].at = odd_vec3_above(place, out[i].at.y);
    }
}

/* See odd_mesh_texture_triangle(). */
static OddVertex textured_vertex(OddVec3 at, OddColour lit)
{
    float share = 1 / fmaxf(fmaxf(lit.red, lit.green), fmaxf(lit.blue, 1));
    return odd_vertex(at, odd_colour_scale(lit, share), share);
}

/* The third paint is also for the corners after the third. False if it adds nothing. */
static bool add_lit(const OddPen *pen, const OddColour paints[3], const OddVec3 *corners,
                    guint count, bool textured)
{
    g_assert(count <= ODD_PEN_MAX_CORNERS);
    if (count < 3)
        return false;
    OddVec3 placed[ODD_PEN_MAX_CORNERS];
    for (guint i = 0; i < count; i++)
        placed[i] = to_thing(pen, corners[i]);
    OddColour light;
    OddVec3 normal = odd_polygon_normal(placed, count);
    if (!light_on(pen, normal, &light))
        return false;

    OddVertex vertices[ODD_PEN_MAX_CORNERS];
    for (guint i = 0; i < count; i++) {
        OddColour paint = paints[MIN(i, 2)];
        float dusk = 1 - DUSK_DEPTH * (1 - CLAMP(placed[i].y / DUSK_HEIGHT, 0, 1));
        OddColour lit = {paint.red * light.red * dusk, paint.green * light.green * dusk,
                         paint.blue * light.blue * dusk};
        if (pen->mesh->is_unlit)
            lit = paint;
        vertices[i] = textured ? textured_vertex(placed[i], lit) : odd_vertex(placed[i], lit, 1);
        vertices[i].finish = (guint8)pen->finish;
    }
    if (pen->finish >= ODD_FINISH_TILES)
        lay_courses(vertices, count, normal);
    emit(pen, vertices, count);
    return true;
}

void odd_pen_face(const OddPen *pen, OddColour colour, const OddVec3 *corners, guint count)
{
    add_lit(pen, (OddColour[]){colour, colour, colour}, corners, count, false);
}

void odd_pen_triangle(const OddPen *pen, const OddColour colours[3], const OddVec3 corners[3],
                      const OddTexture *texture, const OddTexel texels[3])
{
    if (!add_lit(pen, colours, corners, 3, texture) || !texture)
        return;
    const OddTexel reversed[] = {texels[2], texels[1], texels[0]};
    odd_mesh_texture_triangle(pen->mesh, texture,
                              odd_transform_mirrors(&pen->place) ? reversed : texels);
}

void odd_pen_panel(const OddPen *pen, OddColour bottom, OddColour top, OddBounds span, double z)
{
    OddVec3 corners[] = {odd_vec3(span.max.x, span.min.y, z), odd_vec3(span.min.x, span.min.y, z),
                         odd_vec3(span.min.x, span.max.y, z), odd_vec3(span.max.x, span.max.y, z)};
    add_lit(pen, (OddColour[]){bottom, bottom, top}, corners, G_N_ELEMENTS(corners), false);
}

void odd_pen_disc(const OddPen *pen, OddColour colour, double radius, guint sides)
{
    g_assert(sides <= ODD_PEN_MAX_CORNERS);
    OddVec3 corners[ODD_PEN_MAX_CORNERS];
    for (guint i = 0; i < sides; i++) {
        OddVec spoke = odd_direction(360.0 * i / sides);
        corners[i] = odd_vec3(spoke.x * radius, -spoke.y * radius, 0);
    }
    odd_pen_face(pen, colour, corners, sides);
}

/* Anticlockwise from above. `twist` is in sides. */
static void ring_corners(OddSection ring, guint sides, double twist, OddVec3 *corners)
{
    static const OddVec square[] = {{-1, -1}, {-1, 1}, {1, 1}, {1, -1}};
    for (guint i = 0; i < sides; i++) {
        OddVec spoke = sides == 4 ? square[i] : odd_direction(-360 * (i + twist) / sides);
        corners[i] = odd_vec3(spoke.x * ring.half_width, ring.y, spoke.y * ring.half_depth);
    }
}

void odd_pen_loft(const OddPen *pen, OddColour colour, guint sides, const OddSection *rings,
                  guint count)
{
    g_assert(sides >= 3 && sides <= ODD_PEN_MAX_CORNERS);
    OddVec3 lower[ODD_PEN_MAX_CORNERS], upper[ODD_PEN_MAX_CORNERS];
    ring_corners(rings[0], sides, 0.5, upper);

    bool grounded = to_thing(pen, odd_vec3(0, rings[0].y, 0)).y <= 0 && pen->axes[1].x == 0 &&
                    pen->axes[1].z == 0;
    if (!grounded) {
        for (guint i = 0; i < sides; i++)
            lower[i] = upper[sides - 1 - i];
        odd_pen_face(pen, colour, lower, sides);
    }
    for (guint ring = 1; ring < count; ring++) {
        memcpy(lower, upper, sides * sizeof *upper);
        ring_corners(rings[ring], sides, 0.5, upper);
        for (guint i = 0, last = sides - 1; i < sides; last = i++)
            odd_pen_face(pen, colour, (OddVec3[]){lower[last], lower[i], upper[i], upper[last]}, 4);
    }
    odd_pen_face(pen, colour, upper, sides);
}

void odd_pen_taper(const OddPen *pen, OddColour colour, guint sides, OddSection bottom,
                   OddSection top)
{
    odd_pen_loft(pen, colour, sides, (OddSection[]){bottom, top}, 2);
}

void odd_pen_block(const OddPen *pen, OddColour colour, OddVec3 foot, OddVec3 size)
{
    OddPen at_foot = odd_pen_moved(pen, foot.x, foot.y, foot.z);
    odd_pen_taper(&at_foot, colour, 4, (OddSection){size.x / 2, size.z / 2, 0},
                  (OddSection){size.x / 2, size.z / 2, size.y});
}

void odd_pen_ball(const OddPen *pen, OddColour colour)
{
    enum {
        SIDES = 6
    };
    static const OddSection rings[] = {
        {0, 0, 0}, {0.8, 0.8, 0.15}, {1, 1, 0.5}, {0.62, 0.62, 0.87}, {0, 0, 1}};
    OddVec3 lower[SIDES], upper[SIDES];
    ring_corners(rings[0], SIDES, 0, upper);
    for (guint ring = 1; ring < G_N_ELEMENTS(rings); ring++) {
        memcpy(lower, upper, sizeof upper);
        ring_corners(rings[ring], SIDES, 0.5 * ring, upper);
        for (guint i = 0, last = SIDES - 1; i < SIDES; last = i++) {
            odd_pen_face(pen, colour, (OddVec3[]){lower[last], lower[i], upper[last]}, 3);
            odd_pen_face(pen, colour, (OddVec3[]){lower[i], upper[i], upper[last]}, 3);
        }
    }
}

static OddVertex shadow_vertex(const OddPen *pen, OddVec3 at, double opacity)
{
    OddVec3 placed = to_thing(pen, at);
    placed.y = (float)SHADOW_LEVEL;
    return odd_vertex(placed, shadow_colour, opacity);
}

static void add_shadow(const OddPen *pen, guint sides, OddSection core, double blur)
{
    OddVec3 inner[ODD_PEN_MAX_CORNERS], outer[ODD_PEN_MAX_CORNERS];
    ring_corners(core, sides, 0.5, inner);
    ring_corners((OddSection){core.half_width + blur, core.half_depth + blur, 0}, sides, 0.5,
                 outer);

    OddVertex middle[ODD_PEN_MAX_CORNERS] = {0};
    for (guint i = 0; i < sides; i++)
        middle[i] = shadow_vertex(pen, inner[i], SHADOW_OPACITY);
    emit(pen, middle, sides);
    for (guint i = 0, last = sides - 1; i < sides; last = i++) {
        OddVertex fringe[] = {shadow_vertex(pen, outer[last], 0), shadow_vertex(pen, outer[i], 0),
                              middle[i], middle[last]};
        emit(pen, fringe, G_N_ELEMENTS(fringe));
    }
}

void odd_pen_shadow_round(const OddPen *pen, double half_width, double half_depth, double blur)
{
    add_shadow(pen, 4, (OddSection){half_width, half_depth, 0}, blur);
}

void odd_pen_shadow_disc(const OddPen *pen, double radius, double blur)
{
    add_shadow(pen, 8, (OddSection){radius, radius, 0}, blur);
}

void odd_pen_shadow_strip(const OddPen *pen, const OddVec inner[2], const OddVec outer[2])
{
    OddVertex fringe[] = {shadow_vertex(pen, odd_vec3_above(outer[1], 0), 0),
                          shadow_vertex(pen, odd_vec3_above(outer[0], 0), 0),
                          shadow_vertex(pen, odd_vec3_above(inner[0], 0), SHADOW_OPACITY),
                          shadow_vertex(pen, odd_vec3_above(inner[1], 0), SHADOW_OPACITY)};
    emit(pen, fringe, G_N_ELEMENTS(fringe));
}
