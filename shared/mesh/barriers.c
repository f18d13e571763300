/* Walls, fences and hedges, which follow any plan, and the town wall with its towers. */
#include "shared/mesh/model.h"
#include "shared/mesh/roofing.h"

#define PIER_SPACING 4.0
#define MERLON_SPACING 1.9
#define SLIT_SPACING 2.6
#define THICKEST_FENCE 0.7 /* a plan that is thicker is a pen, with a fence round it */

enum {
    MOST_PER_SIDE = 200 /* piers, merlons or slits */
};

static const OddColour iron = ODD_RGB(0x3b424c), white = ODD_RGB(0xf1eee4);
static const OddColour slit = ODD_RGB(0x23262d);

/* Dresses one side of the plan. The model's pens stand at the foot of its middle. */
typedef void (*Dresser)(const OddModel *side, double thickness);

static void dress_sides(const OddModel *model, Dresser dress)
{
    double thickness = odd_polygon_thickness(model->plan);
    for (guint r = 0; r < odd_polygon_count_rings(model->plan); r++) {
        OddRing ring = odd_polygon_ring(model->plan, r);
        for (guint i = 0; i < ring.count; i++) {
            OddVec a = ring.points[i], b = odd_ring_point(ring, i + 1);
            OddModel side = *model;
            side.body = odd_pen_along(&model->body, a, b);
            side.face = odd_pen_along(&model->face, a, b);
            side.trim = odd_pen_along(&model->trim, a, b);
            side.half_width = odd_vec_distance(a, b) / 2;
            dress(&side, thickness);
        }
    }
}

/* How many things fit along a side, and where the middle of one is. */
static int count_along(const OddModel *side, double spacing)
{
    return (int)MIN(2 * side->half_width / spacing + 0.4, MOST_PER_SIDE);
}

static double place_along(const OddModel *side, int index, int count)
{
    return (2 * index + 1 - count) * side->half_width / count;
}

static void add_piers(const OddModel *side, double thickness G_GNUC_UNUSED)
{
    OddColour colour = odd_colour_scale(side->wall, 0.8F);
    for (int i = 0, count = count_along(side, PIER_SPACING); i < count; i++)
        odd_pen_panel(&side->trim, colour, colour,
                      odd_upright(place_along(side, i, count), 0.2, 0, side->height * 0.93),
                      -0.015);
}

void odd_model_wall(OddModel *model)
{
    double top = model->height, coping = top - MIN(0.2, top * 0.07);
    double inset = MIN(0.12, odd_polygon_thickness(model->plan) / 4);
    OddColour wall = odd_colour_scale(model->wall, 0.92F);
    OddPen pen = odd_pen_finished(&model->body, ODD_FINISH_BRICKS);
    OddProfilePoint profile[] = {{0, ODD_FOOTING, wall},
                                 {0, coping, model->roof},
                                 {0.04, coping, model->roof},
                                 {0.04, (coping + top) / 2, model->roof},
                                 {-inset, top, model->roof}};
    odd_pen_extrude(&pen, model->plan, profile, G_N_ELEMENTS(profile));
    dress_sides(model, add_piers);
    odd_model_shade_ground(model, MIN(0.9, top * 0.3), NULL);
    model->opaque_height = coping;
}

static double merlon_height(const OddModel *model)
{
    return MIN(0.9, model->height * 0.14);
}

/* The ends of a wall have none. */
static void add_merlons(const OddModel *side, double thickness)
{
    double depth = MIN(0.45, thickness / 3), height = merlon_height(side);
    int count =
        2 * side->half_width > MIN(1.15 * thickness, 2.4) ? count_along(side, MERLON_SPACING) : 0;
    for (int i = 0; i < count; i++) {
        double middle = place_along(side, i, count), half = 0.58 * side->half_width / count;
        OddVec ends[] = {{middle - half, 0}, {middle + half, 0}};
        OddProfilePoint profile[] = {{0, side->height - height, side->wall},
                                     {0, side->height, side->wall},
                                     {-depth, side->height, side->wall},
                                     {-depth, side->height - height}};
        odd_pen_sweep(&side->body, (OddTrack){ends, 2}, profile, G_N_ELEMENTS(profile));
    }
}

static void add_battlements(const OddModel *model)
{
    double sill = model->height - merlon_height(model), walk = sill - merlon_height(model);
    double depth = MIN(0.45, odd_polygon_thickness(model->plan) / 3), foot = MIN(1.2, walk / 3);
    OddColour stone = model->wall, dark = odd_colour_scale(stone, 0.82F);
    OddProfilePoint profile[] = {
        {0.05, ODD_FOOTING, dark}, {0.05, foot, stone},      {0, foot + 0.05, stone},
        {0, walk - 0.3, dark},     {0.1, walk - 0.1, stone}, {0, walk, stone},
        {0, sill, stone},          {-depth, sill, stone},    {-depth, walk, dark}};
    odd_pen_extrude(&model->body, model->plan, profile, G_N_ELEMENTS(profile));
    dress_sides(model, add_merlons);
}

void odd_model_town_wall(OddModel *model)
{
    model->body.finish = ODD_FINISH_ASHLAR;
    add_battlements(model);
    odd_model_shade_ground(model, 1.1, NULL);
    model->opaque_height = model->height - merlon_height(model);
}

/* `height` is that of the tower's walls. */
static void add_slits(const OddModel *side, double thickness G_GNUC_UNUSED)
{
    int count = side->half_width < 0.4 ? 0 : MAX(count_along(side, SLIT_SPACING), 1);
    for (int i = 0; i < count; i++) {
        double middle = place_along(side, i, count), top = side->height;
        odd_pen_panel(&side->face, slit, slit, odd_upright(middle, 0.09, top * 0.45, top * 0.56),
                      -0.02);
        odd_pen_panel(&side->face, slit, slit, odd_upright(middle, 0.25, top * 0.8, top * 0.88),
                      -0.02);
    }
}

void odd_model_wall_tower(OddModel *model)
{
    g_autoptr(OddRoof) roof =
        odd_roof_new(model->neighbours, model->solid, model->plan, model->look);
    model->body.finish = ODD_FINISH_ASHLAR;
    if (roof->form != ODD_ROOF_FLAT) {
        OddColour dark = odd_colour_scale(model->wall, 0.82F);
        double foot = MIN(1.4, roof->eaves / 4), band = roof->eaves * 0.7;
        OddProfilePoint profile[] = {{0.08, ODD_FOOTING, dark},      {0.08, foot, model->wall},
                                     {0, foot + 0.08, model->wall},  {0, band, dark},
                                     {0.1, band + 0.2, model->wall}, {0, band + 0.3, model->wall},
                                     {0, roof->eaves, model->wall}};
        odd_pen_extrude(&model->body, model->plan, profile, G_N_ELEMENTS(profile));
        odd_add_roof(model, roof);
    } else {
        add_battlements(model);
    }
    OddModel shaft = *model;
    shaft.height = MIN(roof->eaves, model->height - merlon_height(model));
    dress_sides(&shaft, add_slits);
    odd_model_shade_ground(model, 1.1, NULL);
    model->opaque_height = shaft.height;
}

void odd_model_hedge(OddModel *model)
{
    double shoulder = model->height * 0.88;
    double inset = MIN(0.15 * odd_polygon_thickness(model->plan), 0.4);
    OddColour colour =
        odd_colour_scale(model->colours->foliage, 0.85F + 0.03F * (float)(model->variety % 4));
    colour = odd_own_colour_or(model->solid->colour, colour);
    OddProfilePoint profile[] = {
        {0, ODD_FOOTING, colour}, {0, shoulder, colour}, {-inset, model->height, colour}};
    OddPen pen = odd_pen_finished(&model->body, ODD_FINISH_LEAVES);
    odd_pen_extrude(&pen, model->plan, profile, G_N_ELEMENTS(profile));
    odd_model_shade_ground(model, MIN(0.9, model->height * 0.3), NULL);
    model->opaque_height = shoulder;
}

/* Each side of a thin plan draws its own face of a railing on the middle line. */
void odd_model_fence(OddModel *model)
{
    /* White pickets round a lawn, and iron railings anywhere else. */
    bool is_garden = odd_is_green(model->colours->ground);
    double thickness = odd_polygon_thickness(model->plan);
    bool is_thin = thickness < THICKEST_FENCE;
    OddRailing railing = {odd_own_colour_or(model->solid->colour, is_garden ? white : iron),
                          model->height, MIN(0.14, thickness), is_garden ? 0.16 : 0.07};
    double inset = is_thin ? thickness / 2 : railing.post;
    for (guint r = 0; r < odd_polygon_count_rings(model->plan); r++) {
        OddTrack ring = odd_track_round(odd_polygon_ring(model->plan, r));
        for (guint i = 0; i < ring.count; i++) {
            guint next = (i + 1) % ring.count;
            if (is_thin && odd_vec_distance(ring.points[i], ring.points[next]) < 1.5 * thickness &&
                MAX(model->half_width, model->half_depth) > 0.75 * thickness)
                continue;
            OddVec a = odd_track_offset(ring, i, -inset);
            OddVec b = odd_track_offset(ring, next, -inset);
            odd_pen_railing(&model->body, &model->trim, a, b, &railing);
            if (!is_thin)
                odd_pen_railing(&model->body, &model->trim, b, a, &railing);
        }
    }
}
