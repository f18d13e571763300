/* Plants, street furniture, walls and fences. */
#include "shared/mesh/model.h"

#define FENCE_PANEL 2.4
#define PICKET_SPACING 0.3
#define WALL_PANEL 4.0

enum {
    MOST_PANELS = 200,
    MOST_PICKETS = 1000,
};

static const OddColour bark = ODD_RGB(0x74543a), wood = ODD_RGB(0xb98a55);
static const OddColour iron = ODD_RGB(0x3b424c), white = ODD_RGB(0xf1eee4);

/* The plan, scaled by `share`, between two shares of the height. */
static void add_layer(const OddModel *model, OddColour colour, guint sides, double share,
                      double bottom, double top)
{
    odd_pen_taper(
        &model->body, colour, sides,
        odd_model_section(model, share, bottom > 0 ? bottom * model->height : ODD_FOOTING),
        odd_model_section(model, share, top * model->height));
}

static void add_contact_shadow(const OddModel *model)
{
    odd_pen_shadow_round(&model->shadow, model->half_width, model->half_depth,
                         MIN(0.9, model->height * 0.3));
}

static OddColour leaves(const OddModel *model)
{
    OddColour colour =
        odd_colour_scale(model->colours->foliage, 0.95F + 0.08F * (float)(model->variety % 4));
    colour.red *= 1 + 0.14F * (float)(model->variety / 4 % 3);
    return colour;
}

static void add_ball(const OddPen *pen, OddColour colour, OddSection widest, double top)
{
    OddPen foot = odd_pen_moved(pen, 0, widest.y, 0);
    OddPen scaled = odd_pen_scaled(&foot, widest.half_width, top - widest.y, widest.half_depth);
    odd_pen_ball(&scaled, colour);
}

static void add_trunk(const OddModel *model, double top)
{
    odd_pen_taper(&model->body, bark, 5, odd_model_section(model, 1, ODD_FOOTING),
                  odd_model_section(model, 0.55, top * model->height));
}

static void tree(OddModel *model)
{
    double height = model->height, radius = MIN(height * 0.3, 3);
    add_trunk(model, 0.55);
    OddPen crown = odd_pen_turned(&model->body, (double)(model->variety / 16 % 360));
    add_ball(&crown, leaves(model), (OddSection){radius, radius, height * 0.42}, height);
    OddPen bough = odd_pen_moved(&crown, radius * 0.55, 0, 0);
    add_ball(&bough, odd_colour_scale(leaves(model), 0.9F),
             (OddSection){radius * 0.62, radius * 0.62, height * 0.38}, height * 0.7);
    odd_pen_shadow_disc(&model->shadow, model->half_width, radius * 0.45);
}

static void pine(OddModel *model)
{
    double height = model->height, radius = MIN(height * 0.22, 2.6);
    add_trunk(model, 0.35);
    for (int i = 0; i < 3; i++) {
        double half = radius * (1 - 0.24 * i), bottom = 0.3 + 0.19 * i;
        odd_pen_taper(&model->body,
                      odd_colour_scale(model->colours->foliage, 0.7F + 0.08F * (float)i), 7,
                      (OddSection){half, half, bottom * height},
                      (OddSection){0, 0, (bottom + 0.32) * height});
    }
    odd_pen_shadow_disc(&model->shadow, model->half_width, radius * 0.45);
}

static void bush(OddModel *model)
{
    add_ball(&model->body, leaves(model), odd_model_section(model, 1, -0.25 * model->height),
             model->height);
    odd_pen_shadow_disc(&model->shadow, MIN(model->half_width, model->half_depth) * 0.8, 0.4);
}

static void lamp(OddModel *model)
{
    double height = model->height;
    add_layer(model, iron, 6, 1, 0, 0.15);
    add_layer(model, iron, 4, 0.36, 0.15, 0.87);
    OddPen lantern = model->body;
    lantern.finish = ODD_FINISH_GLOWING;
    odd_pen_taper(&lantern, odd_rgb(0xfff3c4), 4, odd_model_section(model, 0.8, height * 0.87),
                  odd_model_section(model, 1.5, height * 0.955));
    odd_pen_taper(&model->body, iron, 4, odd_model_section(model, 1.9, height * 0.955),
                  odd_model_section(model, 0, height));
    odd_pen_shadow_disc(&model->shadow, model->half_width, 0.25);
}

static void bench(OddModel *model)
{
    double x = model->half_width, z = model->half_depth, height = model->height;
    odd_pen_block(&model->body, wood, odd_vec3(0, height * 0.44, 0),
                  odd_vec3(2 * x, height * 0.07, 2 * z));
    odd_pen_block(&model->body, wood, odd_vec3(0, height * 0.64, z * 0.72),
                  odd_vec3(2 * x, height * 0.36, z * 0.16));
    for (int side = -1; side <= 1; side += 2) {
        odd_pen_block(&model->body, iron, odd_vec3(side * x * 0.8, ODD_FOOTING, -z * 0.7),
                      odd_vec3(x * 0.08, height * 0.44 - ODD_FOOTING, z * 0.2));
        odd_pen_block(&model->body, iron, odd_vec3(side * x * 0.8, ODD_FOOTING, z * 0.88),
                      odd_vec3(x * 0.08, height, z * 0.16));
    }
    add_contact_shadow(model);
}

static void bin(OddModel *model)
{
    add_layer(model, odd_colour_scale(model->colours->accent, 0.7F), 8, 0.88, 0, 0.86);
    add_layer(model, iron, 8, 1, 0.86, 1);
    odd_pen_shadow_disc(&model->shadow, model->half_width * 0.8, 0.25);
}

static void hydrant(OddModel *model)
{
    static const OddColour red = ODD_RGB(0xcf3b30);
    add_layer(model, red, 6, 0.62, 0, 0.8);
    odd_pen_taper(&model->body, white, 6, odd_model_section(model, 0.8, 0.8 * model->height),
                  odd_model_section(model, 0.2, model->height));
    odd_pen_block(&model->body, red, odd_vec3(0, model->height * 0.5, 0),
                  odd_vec3(2 * model->half_width, model->height * 0.16, model->half_depth * 0.6));
    odd_pen_shadow_disc(&model->shadow, model->half_width * 0.6, 0.2);
}

/* Upright strips on each side, as planks, ribs or panels. */
static void add_ribs(const OddModel *model, OddColour colour, double spacing)
{
    for (int side = 0; side < 4; side++) {
        OddPen pen = odd_model_side(model, &model->trim, side, 1);
        double half = odd_model_half_side(model, side);
        int count = CLAMP((int)(2 * half / spacing), 1, MOST_PANELS);
        for (int i = 0; i < count; i++)
            odd_pen_panel(&pen, colour, colour,
                          odd_upright((2 * i + 1 - count) * half * 0.9 / count, half * 0.62 / count,
                                      model->height * 0.1, model->height * 0.9),
                          -0.015);
    }
}

static void crate(OddModel *model)
{
    add_layer(model, wood, 4, 1, 0, 1);
    add_ribs(model, odd_colour_scale(wood, 0.78F), 0.28);
    add_contact_shadow(model);
}

static void barrel(OddModel *model)
{
    OddColour colour = model->variety % 2 ? odd_colour_scale(model->colours->accent, 0.85F) : bark;
    add_layer(model, colour, 8, 0.94, 0, 1);
    add_layer(model, iron, 8, 1, 0.2, 0.27);
    add_layer(model, iron, 8, 1, 0.73, 0.8);
    odd_pen_shadow_disc(&model->shadow, model->half_width * 0.9, 0.3);
}

static void container(OddModel *model)
{
    static const OddColour paints[] = {ODD_RGB(0xb5483a), ODD_RGB(0x3f7f8c), ODD_RGB(0xd98a32),
                                       ODD_RGB(0x5e8455)};
    OddColour colour = paints[model->variety % G_N_ELEMENTS(paints)];
    add_layer(model, colour, 4, 1, 0, 1);
    add_ribs(model, odd_colour_scale(colour, 0.82F), 0.45);
    add_contact_shadow(model);
    model->opaque_height = model->height;
}

static void planter(OddModel *model)
{
    add_layer(model, odd_colour_scale(model->colours->sidewalk, 0.85F), 4, 1, 0, 0.6);
    add_ball(&model->body, leaves(model), odd_model_section(model, 0.9, 0.3 * model->height),
             model->height);
    add_contact_shadow(model);
}

static void hedge(OddModel *model)
{
    double shoulder = model->height * 0.88, inset = 0.3 * MIN(model->half_width, model->half_depth);
    OddSection rings[] = {odd_model_section(model, 1, ODD_FOOTING),
                          odd_model_section(model, 1, shoulder),
                          {model->half_width - inset, model->half_depth - inset, model->height}};
    odd_pen_loft(
        &model->body,
        odd_colour_scale(model->colours->foliage, 0.85F + 0.03F * (float)(model->variety % 4)), 4,
        rings, G_N_ELEMENTS(rings));
    add_contact_shadow(model);
    model->opaque_height = shoulder;
}

const OddModeller odd_prop_modellers[ODD_N_LOOKS] = {
    [ODD_LOOK_TREE] = tree,
    [ODD_LOOK_PINE] = pine,
    [ODD_LOOK_BUSH] = bush,
    [ODD_LOOK_LAMP] = lamp,
    [ODD_LOOK_BENCH] = bench,
    [ODD_LOOK_BIN] = bin,
    [ODD_LOOK_HYDRANT] = hydrant,
    [ODD_LOOK_CRATE] = crate,
    [ODD_LOOK_BARREL] = barrel,
    [ODD_LOOK_CONTAINER] = container,
    [ODD_LOOK_PLANTER] = planter,
    [ODD_LOOK_HEDGE] = hedge,
    [ODD_LOOK_BOAT] = crate,
    [ODD_LOOK_BOLLARD] = bin,
    [ODD_LOOK_STALL] = crate,
    [ODD_LOOK_WELL] = barrel,
    [ODD_LOOK_CRANE] = container,
    [ODD_LOOK_TOWN_WALL] = odd_model_wall,
    [ODD_LOOK_WALL_TOWER] = odd_model_wall,
};

void odd_model_sculpture(OddModel *model)
{
    OddPen foot = odd_pen_moved(&model->body, 0, ODD_FOOTING, 0);
    OddPen box =
        odd_pen_scaled(&foot, model->half_width, model->height - ODD_FOOTING, model->half_depth);
    odd_sculpture_build(&box, model->sculpture, model->wall);
    add_contact_shadow(model);
}

void odd_model_block(OddModel *model)
{
    add_layer(model, model->wall, 4, 1, 0, 1);
    add_contact_shadow(model);
    model->opaque_height = model->height;
}

void odd_model_wall(OddModel *model)
{
    add_layer(model, odd_colour_scale(model->wall, 0.92F), 4, 1, 0, 0.94);
    add_layer(model, model->roof, 4, 1, 0.94, 1);
    add_ribs(model, odd_colour_scale(model->wall, 0.84F), WALL_PANEL);
    add_contact_shadow(model);
    model->opaque_height = model->height;
}

void odd_model_fence(OddModel *model)
{
    int side = model->half_width >= model->half_depth ? 0 : 1;
    double half = odd_model_half_side(model, side), height = model->height;
    double post = MIN(0.16, 2 * odd_model_half_side(model, side + 1));
    /* White pickets round a lawn, and iron railings anywhere else. */
    OddColour ground = model->colours->ground;
    bool garden = ground.green > 1.1F * MAX(ground.red, ground.blue);
    OddColour colour = garden ? white : iron;
    OddPen body = odd_pen_turned(&model->body, 90.0 * side);

    int panels = CLAMP((int)(2 * half / FENCE_PANEL), 1, MOST_PANELS);
    for (int i = 0; i <= panels; i++)
        odd_pen_block(&body, colour,
                      odd_vec3((2.0 * i / panels - 1) * (half - post / 2), ODD_FOOTING, 0),
                      odd_vec3(post, height - ODD_FOOTING, post));
    for (int rail = 0; rail < 2; rail++)
        odd_pen_block(&body, colour, odd_vec3(0, height * (0.15 + 0.6 * rail), 0),
                      odd_vec3(2 * half - post, height * 0.06, post / 2));

    int pickets = MIN((int)(2 * half / PICKET_SPACING), MOST_PICKETS);
    for (int face = 0; face < 2; face++) {
        OddPen trim = odd_pen_turned(&model->trim, 90.0 * side + 180.0 * face);
        for (int i = 0; i < pickets; i++)
            odd_pen_panel(&trim, colour, colour,
                          odd_upright((2 * i + 1 - pickets) * half / pickets, garden ? 0.08 : 0.035,
                                      ODD_FOOTING, height * 0.93),
                          0);
    }
    odd_pen_shadow_round(&model->shadow, model->half_width, model->half_depth, 0.2);
}
