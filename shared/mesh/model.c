/* Chooses a solid's modeller, and fits one that knows only boxes to an outline. */
#include "shared/mesh/model.h"

#include "shared/base/clip.h"
#include "shared/base/random.h"
#include "shared/mesh/water.h"

/* An outline that fills this much of its box has room for anything round. */
#define ROUND_FILL 0.68

enum {
    CORE_TRIALS = 9 /* along each side of the box */
};

guint odd_model_choose(const OddModel *model, guint topic, guint count)
{
    return (guint)(odd_hash_mix(model->variety, topic) % count);
}

/* Half the side of the largest square round (0, 0) that a segment stays out of. */
static double room_before(OddVec a, OddVec b)
{
    OddVec way = odd_vec_sub(b, a);
    const double shares[] = {0, 1, (a.y - a.x) / (way.x - way.y), -(a.x + a.y) / (way.x + way.y)};
    double room = INFINITY;
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
        OddVec at = odd_vec_step(a, way, shares[i]);
        if (shares[i] >= 0 && shares[i] <= 1)
            room = MIN(room, MAX(fabs(at.x), fabs(at.y)));
    }
    return room;
}

/* As a share of the model's box. */
static double room_round(const OddModel *model, OddVec centre)
{
    double room = odd_polygon_contains(model->plan, centre) ? 1 : 0;
    for (guint r = 0; r < odd_polygon_count_rings(model->plan); r++) {
        OddRing ring = odd_polygon_ring(model->plan, r);
        for (guint i = 0; i < ring.count && room > 0; i++) {
            OddVec a = odd_vec_sub(ring.points[i], centre);
            OddVec b = odd_vec_sub(odd_ring_point(ring, i + 1), centre);
            room =
                fmin(room, room_before(odd_vec(a.x / model->half_width, a.y / model->half_depth),
                                       odd_vec(b.x / model->half_width, b.y / model->half_depth)));
        }
    }
    return room;
}

OddBox odd_model_core(const OddModel *model)
{
    OddVec half = {model->half_width, model->half_depth}, best = {0, 0};
    double most = room_round(model, best);
    for (int i = 0; model->solid->outline && i < CORE_TRIALS * CORE_TRIALS; i++) {
        int column = i % CORE_TRIALS, row = i / CORE_TRIALS;
        OddVec centre = {half.x * ((2.0 * column + 1) / CORE_TRIALS - 1),
                         half.y * ((2.0 * row + 1) / CORE_TRIALS - 1)};
        double room = room_round(model, centre);
        if (room > most + 1e-3) {
            most = room;
            best = centre;
        }
    }
    return (OddBox){best, odd_vec_scale(half, most), {1, 0}};
}

static void move_pens(OddModel *model, OddVec3 by)
{
    OddPen *pens[] = {&model->body, &model->face, &model->trim, &model->shadow};
    for (guint i = 0; i < G_N_ELEMENTS(pens); i++)
        *pens[i] = odd_pen_moved(pens[i], by.x, by.y, by.z);
}

OddModel odd_model_part(const OddModel *model, const OddBox *box)
{
    OddModel part = *model;
    move_pens(&part, odd_vec3_above(box->centre, 0));
    part.half_width = box->half.x;
    part.half_depth = box->half.y;
    return part;
}

void odd_model_shade_ground(const OddModel *model, double blur, const bool *is_hidden)
{
    for (guint r = 0, first = 0; !model->is_in_water && r < odd_polygon_count_rings(model->plan);
         r++) {
        OddTrack ring = odd_track_round(odd_polygon_ring(model->plan, r));
        for (guint i = 0; i < ring.count; i++) {
            if (is_hidden && is_hidden[first + i])
                continue;
            guint ends[] = {i, (i + 1) % ring.count};
            guint others[] = {(i + ring.count - 1) % ring.count, ends[1]};
            OddVec inner[] = {ring.points[ends[0]], ring.points[ends[1]]}, outer[2];
            for (guint k = 0; k < 2; k++) {
                /* The neighbour's shade goes on from a square end. */
                bool is_square = is_hidden && is_hidden[first + others[k]];
                OddVec way = is_square ? odd_track_mitre((OddTrack){inner, 2}, k)
                                       : odd_track_mitre(ring, ends[k]);
                outer[k] = odd_vec_step(inner[k], way, blur);
            }
            odd_pen_shadow_strip(&model->shadow, inner, outer);
        }
        first += ring.count;
    }
}

void odd_model_block(OddModel *model)
{
    odd_pen_prism(&model->body, model->wall, model->plan, ODD_FOOTING, model->height);
    odd_model_shade_ground(model, MIN(0.9, model->height * 0.3), NULL);
    model->opaque_height = model->height;
}

static void add_sculpture(OddModel *model)
{
    OddPen foot = odd_pen_moved(&model->body, 0, ODD_FOOTING, 0);
    OddPen box =
        odd_pen_scaled(&foot, model->half_width, model->height - ODD_FOOTING, model->half_depth);
    odd_sculpture_build(&box, model->sculpture, model->wall);
    if (!model->is_in_water)
        odd_pen_shadow_round(&model->shadow, model->half_width, model->half_depth,
                             MIN(0.9, model->height * 0.3));
}

static bool is_round(int look)
{
    static const OddLook looks[] = {ODD_LOOK_CHIMNEY,    ODD_LOOK_WINDMILL, ODD_LOOK_FOUNTAIN,
                                    ODD_LOOK_LIGHTHOUSE, ODD_LOOK_TREE,     ODD_LOOK_PINE,
                                    ODD_LOOK_BUSH,       ODD_LOOK_LAMP,     ODD_LOOK_BIN,
                                    ODD_LOOK_HYDRANT,    ODD_LOOK_BARREL,   ODD_LOOK_BOLLARD,
                                    ODD_LOOK_WELL,       ODD_LOOK_BOAT};
    for (guint i = 0; i < G_N_ELEMENTS(looks); i++) {
        if ((int)looks[i] == look)
            return true;
    }
    return false;
}

/* What knows only boxes stands in the core of an outline. A base fills the rest, so that what stops
 * a walker can be seen; a building's is a low wing. */
static void fit_to_outline(OddModel *model, OddModeller modeller)
{
    double fill = odd_polygon_area(model->plan) / (4 * model->half_width * model->half_depth);
    if (!model->solid->outline ||
        (!model->solid->holes && fill > (is_round(model->look) ? ROUND_FILL : 0.95))) {
        modeller(model);
        model->opaque_height = model->solid->outline ? 0 : model->opaque_height;
        return;
    }
    OddBox core = odd_model_core(model);
    OddModel part = odd_model_part(model, &core);
    g_autoptr(OddPolygon) inner = odd_polygon_new();
    OddConvex piece = odd_convex_box(core);
    odd_polygon_add_convex(inner, &piece);
    g_autoptr(OddPolygon) rest = odd_polygon_subtract(model->plan, inner);
    ODD_EACH (OddVec, point, inner->points)
        *point = odd_vec_sub(*point, core.centre);
    part.plan = inner;
    if (core.half.x > 0)
        modeller(&part);

    bool is_wing = model->solid->kind == ODD_SOLID_BUILDING && model->sculpture;
    OddPen base = odd_pen_finished(&model->body, is_wing ? ODD_FINISH_PLAIN : ODD_FINISH_ASHLAR);
    odd_pen_prism(&base, is_wing ? model->wall : odd_colour_scale(model->colours->sidewalk, 0.9F),
                  rest, ODD_FOOTING, MIN(model->height * 0.4, is_wing ? 3.5 : 0.7));
}

/* NULL for a look that knows only boxes. */
static OddModeller modeller_of_plans(const OddModel *model)
{
    static const OddModeller by_kind[] = {[ODD_SOLID_BUILDING] = odd_model_building,
                                          [ODD_SOLID_WALL] = odd_model_wall,
                                          [ODD_SOLID_FENCE] = odd_model_fence,
                                          [ODD_SOLID_PROP] = odd_model_block};
    static const OddModeller by_look[ODD_N_LOOKS] = {[ODD_LOOK_CHURCH] = odd_model_church,
                                                     [ODD_LOOK_HEDGE] = odd_model_hedge,
                                                     [ODD_LOOK_WALL] = odd_model_wall,
                                                     [ODD_LOOK_TOWN_WALL] = odd_model_town_wall,
                                                     [ODD_LOOK_WALL_TOWER] = odd_model_wall_tower};
    if (model->look < 0)
        return by_kind[model->solid->kind];
    return odd_look_group(model->look) == ODD_LOOKS_OF_BUILDINGS ? odd_model_building
                                                                 : by_look[model->look];
}

/* A boat floats, and anything else stands on a pier of its own. */
static void launch(OddModel *model)
{
    if (model->look == ODD_LOOK_BOAT) {
        move_pens(model, odd_vec3(0, model->water_level, 0));
        return;
    }
    OddPen pier = odd_pen_finished(&model->body, ODD_FINISH_ASHLAR);
    odd_pen_prism(&pier, odd_quay_colour(model->colours), model->plan, ODD_WATER_BED, ODD_FOOTING);
}

void odd_model_build(OddModel *model)
{
    if (model->is_in_water)
        launch(model);
    if (model->sculpture)
        fit_to_outline(model, add_sculpture);
    else if (modeller_of_plans(model))
        modeller_of_plans(model)(model);
    else if (odd_look_group(model->look) == ODD_LOOKS_OF_LANDMARKS)
        fit_to_outline(model, odd_landmark_modellers[model->look]);
    else
        fit_to_outline(model, odd_prop_modellers[model->look]);
}
