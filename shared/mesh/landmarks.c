/* Landmarks. Their parts are measured in shares of the ground plan and of the height. */
#include "shared/mesh/model.h"

static const OddColour stone = ODD_RGB(0xe3dac6), dark = ODD_RGB(0x2f3540);
static const OddColour white = ODD_RGB(0xf7f4ec), water = ODD_RGB(0x6fb7dd);

/* A square or round part, from one share of the plan at the bottom to another at the top. */
static void add_part(const OddModel *model, OddColour colour, guint sides, OddRange width,
                     OddRange level)
{
    double bottom = level.low > 0 ? level.low * model->height : ODD_FOOTING;
    odd_pen_taper(&model->body, colour, sides, odd_model_section(model, width.low, bottom),
                  odd_model_section(model, width.high, level.high * model->height));
}

#define PART(colour, sides, bottom_width, top_width, bottom, top)                                  \
    add_part(model, colour, sides, (OddRange){bottom_width, top_width}, (OddRange){bottom, top})

/* It fills the ground plan, so that what stops a walker can be seen. */
static void add_plinth(const OddModel *model, double top)
{
    OddPen pen = odd_pen_finished(&model->body, ODD_FINISH_ASHLAR);
    odd_pen_prism(&pen, odd_colour_scale(stone, 0.85F), model->plan, ODD_FOOTING,
                  top * model->height);
    odd_model_shade_ground(model, 1.1, NULL);
}

/* A dark opening in each side of a square part. */
static void add_openings(const OddModel *model, double out, double width, OddRange level)
{
    for (int side = 0; side < 4; side++) {
        OddPen pen = odd_model_side(model, &model->face, side, out);
        OddBounds span = odd_upright(0, width * odd_model_half_side(model, side),
                                     level.low * model->height, level.high * model->height);
        odd_pen_panel(&pen, dark, odd_colour_scale(water, 0.6F), span, -0.04);
    }
}

static void clock_tower(OddModel *model)
{
    add_plinth(model, 0.05);
    PART(model->wall, 4, 0.85, 0.85, 0.05, 0.6);
    PART(stone, 4, 0.85, 1, 0.6, 0.62);
    PART(model->wall, 4, 0.95, 0.95, 0.62, 0.78);
    PART(model->roof, 4, 1.08, 0.45, 0.78, 0.85);
    PART(model->roof, 4, 0.45, 0, 0.85, 1);
    for (int i = 0; i < 3; i++)
        add_openings(model, 0.85, 0.15, (OddRange){0.12 + 0.16 * i, 0.21 + 0.16 * i});
    double radius = MIN(0.07 * model->height, 0.75 * MIN(model->half_width, model->half_depth));
    for (int side = 0; side < 4; side++) {
        OddPen wall = odd_model_side(model, &model->face, side, 0.95);
        OddPen dial = odd_pen_moved(&wall, 0, 0.7 * model->height, -0.06);
        odd_pen_disc(&dial, white, radius, 12);
        OddPen hour = odd_pen_rolled(&dial, -120);
        odd_pen_panel(&dial, dark, dark, odd_upright(0, radius * 0.06, 0, radius * 0.85), -0.06);
        odd_pen_panel(&hour, dark, dark, odd_upright(0, radius * 0.08, 0, radius * 0.55), -0.06);
    }
}

static void spire(OddModel *model)
{
    static const struct {
        double width, bottom, top;
    } stages[] = {{0.95, 0.03, 0.4}, {0.72, 0.41, 0.6}, {0.48, 0.61, 0.74}};
    add_plinth(model, 0.03);
    for (guint i = 0; i < G_N_ELEMENTS(stages); i++) {
        double width = stages[i].width, bottom = stages[i].bottom, top = stages[i].top;
        PART(model->wall, 4, width, width, bottom, top);
        PART(model->roof, 4, width + 0.04, width + 0.04, top, top + 0.01);
        for (int row = 0; bottom + 0.04 * (row + 1) < top; row++)
            add_openings(model, width, width * 0.75,
                         (OddRange){bottom + 0.04 * row + 0.015, bottom + 0.04 * (row + 1)});
    }
    PART(model->roof, 4, 0.4, 0.06, 0.75, 0.88);
    PART(white, 4, 0.04, 0.01, 0.88, 1);
}

/* The nave is a building on the whole plan, and the tower stands at the front of its core. One with
 * a cupola has no tower. */
void odd_model_church(OddModel *model)
{
    model->wall = odd_own_colour_or(model->solid->colour, stone);
    model->body.finish = ODD_FINISH_ASHLAR;
    if (odd_model_house(model))
        return;

    OddBox base = odd_model_core(model);
    double half = MIN(0.48 * MIN(base.half.x, base.half.y), 4);
    base.centre.y += half + 0.02 - base.half.y;
    base.half = odd_vec(half, half);
    OddModel tower = odd_model_part(model, &base);
    add_part(&tower, model->wall, 4, (OddRange){1, 1}, (OddRange){0.25, 0.68});
    add_part(&tower, white, 4, (OddRange){1.06, 1.06}, (OddRange){0.54, 0.55});
    add_openings(&tower, 1, 0.3, (OddRange){0.57, 0.65});
    tower.body.finish = ODD_FINISH_TILES;
    add_part(&tower, model->roof, 4, (OddRange){1.18, 0.72}, (OddRange){0.68, 0.72});
    add_part(&tower, model->roof, 8, (OddRange){0.8, 0}, (OddRange){0.72, 1});
}

static void water_tower(OddModel *model)
{
    add_plinth(model, 0.04);
    for (int corner = 0; corner < 4; corner++) {
        OddPen leg = odd_pen_moved(&model->body, (corner % 2 ? 0.6 : -0.6) * model->half_width, 0,
                                   (corner / 2 ? 0.6 : -0.6) * model->half_depth);
        odd_pen_taper(&leg, odd_colour_scale(stone, 0.6F), 4, odd_model_section(model, 0.07, 0),
                      odd_model_section(model, 0.05, 0.68 * model->height));
    }
    PART(odd_colour_scale(stone, 0.7F), 8, 0.16, 0.16, 0.04, 0.62);
    PART(odd_colour_scale(stone, 0.6F), 4, 0.7, 0.7, 0.33, 0.345);
    PART(white, 12, 0.4, 1.1, 0.6, 0.68);
    PART(white, 12, 1.1, 1.1, 0.68, 0.75);
    PART(model->roof, 12, 1.1, 1.1, 0.75, 0.81);
    PART(white, 12, 1.1, 1.1, 0.81, 0.88);
    PART(model->roof, 12, 1.2, 0, 0.88, 1);
}

static void chimney(OddModel *model)
{
    add_plinth(model, 0.07);
    PART(odd_rgb(0xa5624c), 10, 0.9, 0.66, 0.07, 0.72);
    for (int i = 0; i < 4; i++)
        PART(i % 2 ? model->roof : white, 10, 0.66 - 0.025 * i, 0.635 - 0.025 * i, 0.72 + 0.065 * i,
             0.785 + 0.065 * i);
    PART(dark, 10, 0.66, 0.66, 0.98, 1);
}

static void windmill(OddModel *model)
{
    add_plinth(model, 0.06);
    PART(white, 8, 1, 0.6, 0.06, 0.6);
    PART(model->roof, 8, 0.72, 0.6, 0.6, 0.68);
    PART(model->roof, 8, 0.6, 0, 0.68, 0.76);
    double sail = 0.42 * model->height, level = 0.65 * model->height;
    OddPen hub = odd_pen_moved(&model->body, 0, level, -model->half_depth * 0.95);
    odd_pen_block(&hub, dark, odd_vec3(0, -sail * 0.04, model->half_depth * 0.2),
                  odd_vec3(sail * 0.08, sail * 0.08, model->half_depth * 0.5));
    for (int i = 0; i < 4; i++) {
        OddPen arm = odd_pen_rolled(&hub, 45 + 90.0 * i);
        odd_pen_block(&arm, odd_rgb(0x6a4430), odd_vec3(0, 0, 0),
                      odd_vec3(sail * 0.03, sail, 0.25));
        odd_pen_block(&arm, stone, odd_vec3(sail * 0.1, sail * 0.22, 0),
                      odd_vec3(sail * 0.18, sail * 0.76, 0.08));
    }
}

static void obelisk(OddModel *model)
{
    add_plinth(model, 0.04);
    PART(stone, 4, 0.75, 0.75, 0.04, 0.12);
    PART(stone, 4, 0.58, 0.36, 0.12, 0.92);
    PART(model->roof, 4, 0.36, 0, 0.92, 1);
}

static void fountain(OddModel *model)
{
    add_plinth(model, 0.07);
    PART(stone, 12, 0.95, 1, 0.07, 0.14);
    PART(water, 12, 0.88, 0.88, 0.14, 0.145);
    PART(stone, 8, 0.18, 0.1, 0.14, 0.42);
    PART(stone, 12, 0.1, 0.55, 0.42, 0.52);
    PART(model->roof, 8, 0.1, 0.06, 0.52, 0.68);
    PART(stone, 8, 0.06, 0.28, 0.68, 0.75);
    PART(water, 6, 0.02, 0.12, 0.75, 0.94);
    PART(white, 6, 0.12, 0, 0.94, 1);
}

/* A robed figure that raises a torch. */
static void statue(OddModel *model)
{
    static const OddColour bronze = ODD_RGB(0x5f9c88);
    add_plinth(model, 0.07);
    PART(stone, 4, 0.7, 0.62, 0.07, 0.36);
    PART(model->roof, 4, 0.75, 0.75, 0.36, 0.39);
    PART(bronze, 6, 0.5, 0.28, 0.39, 0.64);
    PART(bronze, 6, 0.28, 0.42, 0.64, 0.77);
    PART(bronze, 6, 0.42, 0.1, 0.77, 0.8);
    PART(bronze, 6, 0.14, 0.2, 0.8, 0.85);
    PART(bronze, 6, 0.2, 0.1, 0.85, 0.88);
    OddPen arm = odd_pen_moved(&model->body, model->half_width * 0.38, 0, 0);
    odd_pen_taper(&arm, bronze, 4, odd_model_section(model, 0.1, 0.74 * model->height),
                  odd_model_section(model, 0.06, 0.94 * model->height));
    odd_pen_taper(&arm, odd_rgb(0xf0b83c), 6, odd_model_section(model, 0.15, 0.94 * model->height),
                  odd_model_section(model, 0, model->height));
}

static void lighthouse(OddModel *model)
{
    static const OddColour red = ODD_RGB(0xc2413a);
    add_plinth(model, 0.05);
    for (int i = 0; i < 5; i++)
        PART(i % 2 ? red : white, 12, 0.92 - 0.07 * i, 0.85 - 0.07 * i, 0.05 + 0.14 * i,
             0.19 + 0.14 * i);
    PART(white, 12, 0.57, 0.82, 0.75, 0.78);
    PART(dark, 12, 0.82, 0.82, 0.78, 0.81);
    OddModel lantern = *model;
    lantern.body.finish = ODD_FINISH_GLOWING;
    add_part(&lantern, odd_rgb(0xfff3c4), 8, (OddRange){0.42, 0.42}, (OddRange){0.81, 0.9});
    PART(red, 12, 0.56, 0.08, 0.9, 0.97);
    PART(dark, 4, 0.04, 0.01, 0.97, 1);
}

const OddModeller odd_landmark_modellers[ODD_N_LOOKS] = {
    [ODD_LOOK_CLOCK_TOWER] = clock_tower, [ODD_LOOK_SPIRE] = spire,
    [ODD_LOOK_WATER_TOWER] = water_tower, [ODD_LOOK_CHIMNEY] = chimney,
    [ODD_LOOK_WINDMILL] = windmill,       [ODD_LOOK_OBELISK] = obelisk,
    [ODD_LOOK_FOUNTAIN] = fountain,       [ODD_LOOK_STATUE] = statue,
    [ODD_LOOK_LIGHTHOUSE] = lighthouse,
};
