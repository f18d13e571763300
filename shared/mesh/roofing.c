#include "shared/mesh/roofing.h"

#include "shared/base/clip.h"
#include "shared/mesh/facade.h"
#include "shared/mesh/triangles.h"

#define EAVES 0.38 /* how far they reach out */
#define VERGE 0.18
#define BOARD 0.14 /* the height of the edge of a roof */
#define TOOTH 5.0  /* the width of one of a sawtooth's */
#define DORMER_SPACING 3.2
#define LOWEST_ATTIC 1.95 /* a mansard with a lower knee has no room for dormers */

enum {
    MOST_TEETH = 60,
    MOST_CHIMNEYS = 3,
    MOST_DORMERS = 12, /* on one slope */
    GABLE_POINTS = 11,
};

enum {
    TOPIC_TILES = 100,
    TOPIC_GABLE,
    TOPIC_CHIMNEY,
};

static const OddColour paint = ODD_RGB(0xf2eee2), soot = ODD_RGB(0x35322f);
static const OddColour felt = ODD_RGB(0x85847f);

/* No two roofs have weathered alike. */
static OddColour tiles_of(const OddModel *model)
{
    return odd_colour_scale(model->roof,
                            0.92F + 0.03F * (float)odd_model_choose(model, TOPIC_TILES, 6));
}

static OddVec3 corner_of(const OddRoof *roof, const OddRoofFace *face, guint index)
{
    const OddSkeletonCorner *corner = &face->corners[index % face->count];
    return odd_vec3_above(corner->at, roof->eaves + corner->height);
}

static OddVec3 shifted(OddVec3 at, OddVec by, double up)
{
    return odd_vec3(at.x + by.x, at.y + up, at.z + by.y);
}

static bool has_eaves(const OddRoofFace *face)
{
    return !face->is_gable && !face->is_shared;
}

/* Where the end of a slope's eaves lies, from the corner that it shares with `other`. */
static OddVec eaves_corner(const OddRoofFace *face, const OddRoofFace *other)
{
    double reach = has_eaves(other) ? EAVES : other->is_shared ? 0 : VERGE;
    double sine = odd_vec_cross(face->outward, other->outward);
    double cosine = odd_vec_dot(face->outward, other->outward);
    double aside = fabs(sine) < 0.02 ? 0 : (reach - EAVES * cosine) / sine;
    return odd_vec_step(odd_vec_scale(face->outward, EAVES), odd_vec_right(face->outward),
                        CLAMP(aside, -2 * EAVES, 2 * EAVES));
}

static void add_eaves(const OddModel *model, const OddRoof *roof, const OddRoofFace *face)
{
    const OddRoofFace *others[] = {&roof->faces[face->before], &roof->faces[face->after]};
    double drop = EAVES * MIN(roof->slope, 0.5);
    /* At each end: the wall's top, the edge's top and bottom, and the wall again. */
    OddVec3 ends[2][4];
    for (guint end = 0; end < 2; end++) {
        OddVec out = eaves_corner(face, others[end]);
        ends[end][0] = corner_of(roof, face, end);
        ends[end][1] = shifted(ends[end][0], out, -drop);
        ends[end][2] = shifted(ends[end][0], out, -drop - BOARD);
        ends[end][3] = shifted(ends[end][0], odd_vec(0, 0), -drop - 1.6 * BOARD);
    }
    OddPen plain = odd_pen_finished(&model->body, ODD_FINISH_PLAIN);
    const OddColour colours[] = {tiles_of(model), odd_colour_scale(model->roof, 0.62F), paint};
    for (int i = 0; i < 3; i++)
        odd_pen_face(&plain, colours[i],
                     (OddVec3[]){ends[1][i + 1], ends[0][i + 1], ends[0][i], ends[1][i]}, 4);
    if (!has_eaves(others[0]))
        odd_pen_face(&plain, paint, ends[0], 4);
    if (!has_eaves(others[1]))
        odd_pen_face(&plain, paint, (OddVec3[]){ends[1][3], ends[1][2], ends[1][1], ends[1][0]}, 4);
}

static void add_verges(const OddModel *model, const OddRoof *roof, const OddRoofFace *gable)
{
    OddPen pen = odd_pen_finished(&model->body, ODD_FINISH_PLAIN);
    OddVec out = odd_vec_scale(gable->outward, VERGE), still = {0, 0};
    for (guint i = 1; i < gable->count; i++) {
        OddVec3 a = corner_of(roof, gable, i + 1), b = corner_of(roof, gable, i);
        if (odd_vec_distance(odd_vec(a.x, a.z), odd_vec(b.x, b.z)) < 0.02)
            continue;
        OddVec3 a_low = shifted(a, out, -1.6 * BOARD), b_low = shifted(b, out, -1.6 * BOARD);
        odd_pen_face(&pen, tiles_of(model),
                     (OddVec3[]){shifted(b, out, 0), shifted(a, out, 0), a, b}, 4);
        odd_pen_face(&pen, paint, (OddVec3[]){b_low, a_low, shifted(a, out, 0), shifted(b, out, 0)},
                     4);
        odd_pen_face(
            &pen, paint,
            (OddVec3[]){shifted(b, still, -2 * BOARD), shifted(a, still, -2 * BOARD), a_low, b_low},
            4);
    }
}

/* A wall that hides a gable, and rises in steps, as a bell or as a neck. */
static void add_ornate_gable(const OddModel *model, const OddRoof *roof, const OddRoofFace *gable)
{
    /* The right half from the bottom, in shares of half the width and of the height. */
    static const struct {
        guint count;
        OddVec points[GABLE_POINTS];
    } shapes[] = {
        {10,
         {{1, 0},
          {1, 0.22},
          {0.8, 0.22},
          {0.8, 0.41},
          {0.6, 0.41},
          {0.6, 0.6},
          {0.4, 0.6},
          {0.4, 0.8},
          {0.18, 0.8},
          {0.18, 1}}},
        {8,
         {{1, 0},
          {1, 0.12},
          {0.8, 0.23},
          {0.6, 0.42},
          {0.49, 0.64},
          {0.44, 0.84},
          {0.3, 0.95},
          {0.1, 1}}},
        {8,
         {{1, 0},
          {1, 0.14},
          {0.72, 0.3},
          {0.42, 0.58},
          {0.42, 0.85},
          {0.5, 0.85},
          {0.5, 0.88},
          {0.02, 1}}},
    };
    static const double thickness = 0.3;
    guint choice = odd_model_choose(model, TOPIC_GABLE, G_N_ELEMENTS(shapes));
    guint count = 2 * shapes[choice].count;
    double half = odd_vec_distance(gable->corners[0].at, gable->corners[1].at) / 2;
    OddVec3 front[2 * GABLE_POINTS], back[2 * GABLE_POINTS];
    for (guint i = 0; i < count; i++) {
        OddVec share = shapes[choice].points[MIN(i, count - 1 - i)];
        front[i] = odd_vec3((2 * i < count ? -half : half) * share.x,
                            roof->eaves + share.y * (model->height - roof->eaves), 0);
        back[count - 1 - i] = odd_vec3(front[i].x, front[i].y, thickness);
    }
    OddPen pen = odd_pen_along(&model->body, gable->corners[0].at, gable->corners[1].at);
    odd_pen_any_face(&pen, model->wall, front, count);
    odd_pen_any_face(&pen, model->wall, back, count);

    /* The coping stands a little proud, so that it draws the outline from the street too. */
    pen.finish = ODD_FINISH_PLAIN;
    OddPen face = odd_pen_along(&model->face, gable->corners[0].at, gable->corners[1].at);
    for (guint i = 0; i + 1 < count; i++) {
        OddVec3 a = front[i], b = front[i + 1];
        odd_pen_face(&pen, paint, (OddVec3[]){b, a, back[count - 1 - i], back[count - 2 - i]}, 4);
        if (a.x < b.x)
            odd_pen_face(&face, paint,
                         (OddVec3[]){odd_vec3(b.x, b.y - 0.2, -0.02),
                                     odd_vec3(a.x, a.y - 0.2, -0.02), odd_vec3(a.x, a.y, -0.02),
                                     odd_vec3(b.x, b.y, -0.02)},
                         4);
    }
}

/* Only a plain triangle at the front, with its apex near the middle, fits behind such a wall. */
static bool is_ornate(const OddModel *model, const OddRoofFace *face)
{
    if (model->look != ODD_LOOK_GABLED || !face->is_gable || face->outward.y > 0 ||
        face->count != 3 || odd_model_choose(model, TOPIC_GABLE + 10, 5) == 0)
        return false;
    OddVec a = face->corners[0].at, b = face->corners[1].at;
    return odd_vec_distance(odd_vec_lerp(a, b, 0.5), face->corners[2].at) <
           0.06 * odd_vec_distance(a, b);
}

/* The part of a triangle below a mansard's knee, or above it, where it flattens. */
static void add_beside_knee(const OddPen *pen, OddColour colour, const OddRoof *roof,
                            const OddVec3 triangle[3], bool is_above)
{
    double knee = roof->eaves + roof->knee;
    OddVec3 corners[4];
    guint count = 0;
    for (int i = 0; i < 3; i++) {
        OddVec3 a = triangle[i], b = triangle[(i + 1) % 3];
        if ((a.y > knee) == is_above)
            corners[count++] = a;
        if ((a.y > knee) != (b.y > knee))
            corners[count++] = odd_vec3_lerp(a, b, (knee - a.y) / (b.y - a.y));
    }
    for (guint i = 0; i < count; i++)
        corners[i].y = (float)(roof->eaves + odd_roof_rise(roof, corners[i].y - roof->eaves));
    odd_pen_face(pen, colour, corners, count);
}

static void add_face(const OddPen *pen, OddColour colour, const OddRoof *roof,
                     const OddVec3 *corners, guint count)
{
    if (roof->knee == 0 || count < 3) {
        odd_pen_any_face(pen, colour, corners, count);
        return;
    }
    g_autoptr(GArray) indices = odd_face_triangulate(corners, count);
    const guint *index = (const void *)indices->data;
    for (guint i = 0; i < indices->len; i += 3) {
        OddVec3 triangle[] = {corners[index[i]], corners[index[i + 1]], corners[index[i + 2]]};
        add_beside_knee(pen, colour, roof, triangle, false);
        add_beside_knee(pen, colour, roof, triangle, true);
    }
}

/* The gables take the finish of the model's body pen. */
static void add_pitched_roof(const OddModel *model, const OddRoof *roof)
{
    OddPen tiled = odd_pen_finished(&model->body, ODD_FINISH_TILES);
    g_autofree OddVec3 *corners = g_new(OddVec3, roof->skeleton->corners->len);
    for (const OddRoofFace *face = roof->faces; face < roof->faces + roof->n_faces; face++) {
        if (is_ornate(model, face)) {
            add_ornate_gable(model, roof, face);
            continue;
        }
        for (guint i = 0; i < face->count; i++)
            corners[i] = corner_of(roof, face, face->count - 1 - i);
        add_face(face->is_gable ? &model->body : &tiled,
                 face->is_gable ? model->wall : tiles_of(model), roof, corners, face->count);
        if (has_eaves(face))
            add_eaves(model, roof, face);
        else if (!face->is_shared)
            add_verges(model, roof, face);
    }
}

/* The parapet and the deck, and a plant room if there is height left for one. */
static void add_flat_roof(const OddModel *model, const OddRoof *roof)
{
    double lip = MIN(roof->eaves + ODD_PARAPET_HEIGHT, model->height);
    double width = MIN(0.3, odd_polygon_thickness(model->plan) / 4);
    OddColour coping = odd_colour_mix(model->wall, paint, 0.6);
    OddProfilePoint parapet[] = {{0, roof->eaves, model->wall},
                                 {0, lip, coping},
                                 {-width, lip, model->wall},
                                 {-width, roof->eaves,
                                  odd_own_colour_or(model->solid->roof_colour,
                                                    odd_colour_mix(tiles_of(model), felt, 0.55))}};
    odd_pen_extrude(&model->body, model->plan, parapet, G_N_ELEMENTS(parapet));
    if (model->height < lip + 0.01 || roof->cupola.plan)
        return;
    OddBox core = odd_model_core(model);
    OddModel room = odd_model_part(model, &core);
    double share = MIN(0.5, 5 / MAX(room.half_width, room.half_depth));
    odd_pen_taper(&room.body, odd_colour_scale(model->wall, 0.9F), 4,
                  odd_model_section(&room, share, roof->eaves),
                  odd_model_section(&room, share, model->height));
}

/* One slope over a plan, which rises from the eaves at `low`. Its walls are of glass where they lie
 * as far east as `glazed`. */
static void add_slope(const OddModel *model, const OddRoof *roof, const OddPolygon *plan,
                      OddVec low, OddVec gradient, double glazed)
{
    /* This pen's ground is the slope. */
    OddPen tilted = odd_pen_moved(&model->body, 0, roof->eaves - odd_vec_dot(gradient, low), 0);
    tilted.axes[0].y = (float)gradient.x;
    tilted.axes[2].y = (float)gradient.y;
    tilted.finish = ODD_FINISH_PLAIN;
    odd_pen_floor(&tilted, tiles_of(model), plan, 0);
    for (guint r = 0; r < odd_polygon_count_rings(plan); r++) {
        OddRing ring = odd_polygon_ring(plan, r);
        for (guint i = 0; i < ring.count; i++) {
            OddVec a = ring.points[i], b = odd_ring_point(ring, i + 1);
            OddVec3 corners[] = {
                odd_vec3_above(b, roof->eaves), odd_vec3_above(a, roof->eaves),
                odd_vec3_above(a, roof->eaves + odd_vec_dot(gradient, odd_vec_sub(a, low))),
                odd_vec3_above(b, roof->eaves + odd_vec_dot(gradient, odd_vec_sub(b, low)))};
            bool is_glass = MIN(a.x, b.x) > glazed;
            OddPen pen =
                odd_pen_finished(&model->body, is_glass ? ODD_FINISH_GLASS : model->body.finish);
            odd_pen_face(&pen, is_glass ? odd_rgb(0x7499b8) : model->wall, corners, 4);
        }
    }
}

/* The part of the plan between two eastings, under a slope that rises to the second. */
static void add_tooth(const OddModel *model, const OddRoof *roof, double left, double right)
{
    g_autoptr(OddPolygon) strip = odd_polygon_new();
    OddConvex box = odd_convex_box(
        (OddBox){{(left + right) / 2, 0}, {(right - left) / 2, model->half_depth + 1}, {1, 0}});
    odd_polygon_add_convex(strip, &box);
    g_autoptr(OddPolygon) plan = odd_polygon_intersect(model->plan, strip);
    double slope = (model->height - roof->eaves) / (right - left);
    add_slope(model, roof, plan, odd_vec(left, 0), odd_vec(slope, 0), right - 0.002);
}

static void add_sawtooth_roof(const OddModel *model, const OddRoof *roof)
{
    int teeth = CLAMP((int)(2 * model->half_width / TOOTH), 1, MOST_TEETH);
    double width = 2 * model->half_width / teeth;
    for (int i = 0; i < teeth; i++)
        add_tooth(model, roof, i * width - model->half_width, (i + 1) * width - model->half_width);
}

void odd_add_roof(const OddModel *model, const OddRoof *roof)
{
    if (roof->form == ODD_ROOF_FLAT)
        add_flat_roof(model, roof);
    else if (roof->form == ODD_ROOF_SAWTOOTH)
        add_sawtooth_roof(model, roof);
    else if (roof->form == ODD_ROOF_SKILLION)
        add_slope(model, roof, model->plan, odd_vec(-model->half_width, -model->half_depth),
                  roof->gradient, INFINITY);
    else if (roof->form != ODD_ROOF_POINTED)
        add_pitched_roof(model, roof);
    if (roof->cupola.plan)
        odd_add_cupola(model, &roof->cupola);
}

static void add_chimney(const OddModel *model, OddVec at, double foot, OddVec size)
{
    static const OddColour brick = ODD_RGB(0xa3624e);
    OddColour colour =
        odd_model_choose(model, TOPIC_CHIMNEY, 2) ? brick : odd_colour_scale(model->wall, 0.9F);
    OddPen pen = odd_pen_moved(&model->body, at.x, 0, at.y);
    pen.finish = ODD_FINISH_PLAIN;
    OddVec corners[4];
    odd_box_corners(&(OddBox){{0, 0}, odd_vec_scale(size, 0.5), {1, 0}}, corners);
    double top = model->height;
    OddProfilePoint stack[] = {{0, foot, colour},
                               {0, top - 0.2, paint},
                               {0.06, top, soot},
                               {-MIN(size.x, size.y) / 2, top}};
    odd_pen_sweep(&pen, (OddTrack){corners, 4, true}, stack, G_N_ELEMENTS(stack));
}

/* They stand near the ends of the highest ridges. */
void odd_add_chimneys(const OddModel *model, const OddRoof *roof)
{
    static const double clearance = 0.7, apart = 7;
    OddVec places[MOST_CHIMNEYS];
    guint count = 0;
    for (const OddRoofFace *face = roof->faces; face < roof->faces + roof->n_faces; face++) {
        for (guint i = 2; i < face->count && count < MOST_CHIMNEYS; i++) {
            double shift = 1 + 0.5 * odd_model_choose(model, TOPIC_CHIMNEY + 1, 3);
            shift *= model->look == ODD_LOOK_GABLED && face->is_gable ? 2 : 1;
            OddVec at =
                odd_vec_step(face->corners[i].at, face->outward, face->is_gable ? -shift : -0.3);
            bool fits = face->corners[i].height > roof->skeleton->height - 0.3;
            for (guint k = 0; k < count; k++)
                fits &= odd_vec_distance(places[k], at) > apart;
            if (!fits || !odd_polygon_contains(model->plan, at) ||
                odd_vec_distance(odd_polygon_nearest_edge(model->plan, at), at) < clearance)
                continue;
            places[count++] = at;
            add_chimney(model, at, roof->eaves, odd_vec(0.55, 0.85));
        }
    }
}

/* The pen stands on the slope, under the middle of the dormer's front. */
static void add_dormer(const OddModel *model, const OddPen *body, const OddPen *face, double slope)
{
    static const double half = 0.6, wall = 1.15, ridge = 1.55, lap = 0.12;
    OddVec3 front[] = {odd_vec3(half, 0, 0), odd_vec3(-half, 0, 0), odd_vec3(-half, wall, 0),
                       odd_vec3(0, ridge, 0), odd_vec3(half, wall, 0)};
    odd_pen_face(body, paint, front, G_N_ELEMENTS(front));
    OddVec3 ridge_ends[] = {odd_vec3(0, ridge, -lap), odd_vec3(0, ridge, ridge / slope)};
    double low = wall - lap * (ridge - wall) / half;
    for (int side = -1; side <= 1; side += 2) {
        double x = side * half, edge = side * (half + lap);
        OddVec3 cheek[] = {odd_vec3(x, 0, 0), odd_vec3(x, wall, side < 0 ? wall / slope : 0),
                           odd_vec3(x, wall, side < 0 ? 0 : wall / slope)};
        OddVec3 edge_ends[] = {odd_vec3(edge, low, -lap), odd_vec3(edge, low, low / slope)};
        int first = side < 0 ? 0 : 1;
        odd_pen_face(body, model->wall, cheek, 3);
        odd_pen_face(body, tiles_of(model),
                     (OddVec3[]){edge_ends[first], edge_ends[1 - first], ridge_ends[1 - first],
                                 ridge_ends[first]},
                     4);
    }
    odd_add_pane(face, odd_upright(0, half - 0.17, 0.25, wall - 0.05), model->variety);
}

static void add_dormer_row(const OddModel *model, const OddRoof *roof, const OddRoofFace *face)
{
    double setback = roof->knee > 0 ? 0.12 : 0.6;
    OddVec a = face->corners[0].at, b = face->corners[1].at;
    g_autofree OddVec *plan = g_new(OddVec, face->count);
    OddBox frame = odd_box_between(a, b, 0);
    for (guint i = 0; i < face->count; i++)
        plan[i] = odd_box_to_local(&frame, face->corners[i].at);
    OddRing ring = {plan, face->count};

    OddPen body = odd_pen_along(&model->body, a, b), glass = odd_pen_along(&model->face, a, b);
    body.finish = ODD_FINISH_PLAIN;
    int count = (int)MIN(2 * frame.half.x / DORMER_SPACING, MOST_DORMERS);
    for (int i = 0; i < count; i++) {
        double x = (2 * i + 1 - count) * frame.half.x / count, back = setback + 1.6 / roof->slope;
        if (!odd_ring_contains(ring, odd_vec(x - 0.8, back)) ||
            !odd_ring_contains(ring, odd_vec(x + 0.8, back)))
            continue;
        double y = roof->eaves + setback * roof->slope;
        OddPen at[] = {odd_pen_moved(&body, x, y, setback), odd_pen_moved(&glass, x, y, setback)};
        add_dormer(model, &at[0], &at[1], roof->slope);
    }
}

void odd_add_dormers(const OddModel *model, const OddRoof *roof)
{
    for (const OddRoofFace *face = roof->faces; face < roof->faces + roof->n_faces; face++) {
        if (has_eaves(face) && roof->slope > 0.4 && face->outward.y < 0.5 &&
            (roof->knee == 0 || roof->knee > LOWEST_ATTIC))
            add_dormer_row(model, roof, face);
    }
}
