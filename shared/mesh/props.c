/* Plants, street furniture, and what stands in markets and harbours. */
#include "shared/mesh/model.h"

enum {
    MOST_PANELS = 200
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

static void bollard(OddModel *model)
{
    static const OddRange shape[] = {{0.8, 0.1}, {0.62, 0.72}, {1, 0.8}, {0.9, 0.94}, {0.4, 1}};
    OddSection sections[1 + G_N_ELEMENTS(shape)] = {odd_model_section(model, 1, ODD_FOOTING)};
    for (guint i = 0; i < G_N_ELEMENTS(shape); i++)
        sections[i + 1] = odd_model_section(model, shape[i].low, shape[i].high * model->height);
    odd_pen_loft(&model->body, iron, 6, sections, G_N_ELEMENTS(sections));
    odd_pen_shadow_disc(&model->shadow, model->half_width * 0.8, 0.2);
}

/* Two slopes, from a ridge that runs across the pen, seen from above and below. */
static void add_canopy(const OddPen *pen, OddColour colour, OddRange across, OddSection edge,
                       double ridge)
{
    for (int side = -1; side <= 1; side += 2) {
        double z = side * edge.half_depth;
        OddVec3 a = odd_vec3(across.low, edge.y, z), b = odd_vec3(across.high, edge.y, z);
        OddVec3 c = odd_vec3(across.high, ridge, 0), d = odd_vec3(across.low, ridge, 0);
        odd_pen_face(pen, colour, (OddVec3[]){a, b, c, d}, 4);
        odd_pen_face(pen, colour, (OddVec3[]){d, c, b, a}, 4);
    }
}

static void stall(OddModel *model)
{
    enum {
        STRIPES = 7,
        TRAYS = 4
    };
    static const OddColour colours[] = {ODD_RGB(0xc8463c), ODD_RGB(0x4f8f4a), ODD_RGB(0xe3a530),
                                        ODD_RGB(0x3f74a8), ODD_RGB(0xd9742e)};
    double x = model->half_width, z = model->half_depth, height = model->height;
    add_layer(model, odd_colour_scale(wood, 0.8F), 4, 0.92, 0, 0.28);
    add_layer(model, wood, 4, 1, 0.28, 0.31);
    for (guint i = 0; i < TRAYS; i++) {
        odd_pen_block(&model->face, colours[odd_model_choose(model, i, G_N_ELEMENTS(colours))],
                      odd_vec3((2.0 * i + 1 - TRAYS) * x * 0.9 / TRAYS, height * 0.31, 0),
                      odd_vec3(1.5 * x / TRAYS, height * 0.05, 1.5 * z));
        odd_pen_block(&model->body, bark,
                      odd_vec3((i % 2 ? x : -x) * 0.95, height * 0.31, (i / 2 ? z : -z) * 0.93),
                      odd_vec3(x * 0.05, height * 0.5, x * 0.05));
    }
    OddColour cloth = colours[model->variety % G_N_ELEMENTS(colours)];
    for (int i = 0; i < STRIPES; i++) {
        double width = 2.1 * x / STRIPES, left = (i - STRIPES / 2.0) * width;
        add_canopy(&model->body, i % 2 ? white : cloth, (OddRange){left, left + width},
                   (OddSection){x, z * 1.25, height * 0.76}, height);
    }
    add_contact_shadow(model);
}

static void well(OddModel *model)
{
    double x = model->half_width, height = model->height, rim = height * 0.3;
    OddPen stone = odd_pen_finished(&model->body, ODD_FINISH_ASHLAR);
    OddSection shaft[] = {odd_model_section(model, 1, ODD_FOOTING),
                          odd_model_section(model, 1, rim), odd_model_section(model, 0.74, rim),
                          odd_model_section(model, 0.74, rim * 0.6)};
    odd_pen_loft(&stone, odd_rgb(0xbdb4a4), 10, shaft, G_N_ELEMENTS(shaft));
    add_layer(model, odd_rgb(0x24384a), 10, 0.75, 0.19, 0.2);
    for (int side = -1; side <= 1; side += 2)
        odd_pen_block(&model->body, bark, odd_vec3(side * x * 0.84, rim, 0),
                      odd_vec3(x * 0.13, height * 0.68, x * 0.13));
    odd_pen_block(&model->body, wood, odd_vec3(0, height * 0.56, 0),
                  odd_vec3(1.7 * x, x * 0.16, x * 0.16));
    odd_pen_block(&model->face, iron, odd_vec3(0, height * 0.38, 0),
                  odd_vec3(x * 0.24, height * 0.09, x * 0.24));
    odd_pen_block(&model->face, iron, odd_vec3(0, height * 0.47, 0),
                  odd_vec3(x * 0.03, height * 0.09, x * 0.03));
    OddPen tiles = odd_pen_finished(&model->body, ODD_FINISH_TILES);
    add_canopy(&tiles, model->roof, (OddRange){-1.08 * x, 1.08 * x},
               (OddSection){x, model->half_depth * 0.95, height * 0.74}, height);
    odd_pen_shadow_disc(&model->shadow, MIN(x, model->half_depth), 0.5);
}

/* A beam between two points (z, y) in the pen's middle plane. */
static void add_spar(const OddPen *pen, OddColour colour, OddVec from, OddVec to, double thickness)
{
    OddVec way = odd_vec_sub(to, from);
    OddPen foot = odd_pen_moved(pen, 0, from.y, from.x);
    OddPen tilted = odd_pen_pitched(&foot, odd_azimuth(odd_vec(way.x, -way.y)));
    odd_pen_taper(&tilted, colour, 4, (OddSection){thickness / 2, thickness / 2, 0.001},
                  (OddSection){thickness / 3, thickness / 3, odd_vec_length(way)});
}

/* A quayside crane on a portal, with its jib out over the front. */
static void crane(OddModel *model)
{
    OddColour paint = model->variety % 2 ? odd_rgb(0xd9a52e) : odd_rgb(0x4f8590);
    double height = model->height, half = MIN(model->half_width, model->half_depth);
    add_layer(model, odd_rgb(0xa9a59c), 4, 1, 0, 0.06);
    odd_pen_taper(&model->body, paint, 4, odd_model_section(model, 0.8, 0.06 * height),
                  odd_model_section(model, 0.4, 0.36 * height));
    add_layer(model, iron, 8, 0.6, 0.36, 0.385);
    OddVec3 cabin = odd_vec3(1.3 * half, 0.16 * height, 2 * half);
    odd_pen_block(&model->body, paint, odd_vec3(0, 0.385 * height, 0.25 * half), cabin);
    odd_pen_block(&model->face, odd_rgb(0x33465c), odd_vec3(0, 0.46 * height, -0.4 * half),
                  odd_vec3(1.34 * half, 0.055 * height, 0.74 * half));
    OddVec tip = {-0.55 * height, 0.99 * height}, mast = {0.5 * half, 0.76 * height};
    add_spar(&model->body, paint, odd_vec(-0.5 * half, 0.53 * height), tip, 0.36 * half);
    add_spar(&model->body, paint, odd_vec(0.5 * half, 0.54 * height), mast, 0.25 * half);
    add_spar(&model->body, iron, mast, tip, 0.06 * half);
    add_spar(&model->body, iron, odd_vec(tip.x, 0.6 * height), tip, 0.05 * half);
    odd_pen_block(&model->body, iron, odd_vec3(0, 0.56 * height, tip.x),
                  odd_vec3(0.2 * half, 0.04 * height, 0.2 * half));
    add_contact_shadow(model);
}

/* It lies along the longer side of its box. A tall one has a mast, and a middling one a cabin. */
static void boat(OddModel *model)
{
    static const OddColour hulls[] = {ODD_RGB(0x2f4f73), ODD_RGB(0xa63d35), ODD_RGB(0x35604c),
                                      ODD_RGB(0xe9e4d6), ODD_RGB(0x6a4a34)};
    static const OddVec shares[] = {{0, -1},    {0.62, -0.68},  {0.96, -0.25},
                                    {1, 0.35},  {0.72, 1},      {-0.72, 1},
                                    {-1, 0.35}, {-0.96, -0.25}, {-0.62, -0.68}};
    int side = model->half_width > model->half_depth;
    double beam = odd_model_half_side(model, side), length = odd_model_half_side(model, side + 1);
    double height = model->height, rail = MIN(0.75 * beam, 1.2);
    bool is_open = height < rail + 0.35;
    rail = is_open ? height : rail;
    double deck = rail * 0.55;
    OddPen pen = odd_pen_turned(&model->body, 90.0 * side),
           face = odd_pen_turned(&model->face, 90.0 * side);
    g_autoptr(OddPolygon) plan = odd_polygon_new();
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++)
        g_array_append_vals(plan->points, &(OddVec){shares[i].x * beam, shares[i].y * length}, 1);
    odd_polygon_close_ring(plan, false);
    OddColour hull =
        odd_own_colour_or(model->solid->colour, hulls[model->variety % G_N_ELEMENTS(hulls)]);
    OddProfilePoint profile[] = {{-0.28 * beam, ODD_FOOTING, hull},
                                 {-0.04 * beam, 0.78 * rail, white},
                                 {0, rail, bark},
                                 {-0.1 * beam, rail, odd_colour_scale(wood, 0.8F)},
                                 {-0.16 * beam, deck, wood}};
    odd_pen_extrude(&pen, plan, profile, G_N_ELEMENTS(profile));

    if (is_open) {
        for (int i = 0; i < 2; i++)
            odd_pen_block(&pen, bark, odd_vec3(0, 0.8 * rail, (0.7 * i - 0.25) * length),
                          odd_vec3(1.7 * beam, 0.06 * rail, 0.1 * length));
        return;
    }
    double cabin = MIN(height, rail + 1.1), top = cabin - 0.08, z = 0.3 * length;
    odd_pen_block(&pen, white, odd_vec3(0, deck, z),
                  odd_vec3(1.15 * beam, top - deck, 0.6 * length));
    odd_pen_block(&face, odd_rgb(0x33465c), odd_vec3(0, (rail + top) / 2 - 0.05, z - 0.05 * length),
                  odd_vec3(1.15 * beam + 0.03, (top - rail) * 0.38, 0.5 * length + 0.03));
    odd_pen_block(&pen, hull, odd_vec3(0, top, z), odd_vec3(1.28 * beam, 0.08, 0.68 * length));
    if (height > cabin) {
        add_spar(&pen, wood, odd_vec(-0.2 * length, deck), odd_vec(-0.2 * length, height),
                 0.14 * beam);
        if (height > cabin + 2)
            add_spar(&pen, white, odd_vec(-0.2 * length, cabin + 0.3),
                     odd_vec(0.8 * length, cabin + 0.5), 0.3 * beam);
    }
}

const OddModeller odd_prop_modellers[ODD_N_LOOKS] = {
    [ODD_LOOK_TREE] = tree,           [ODD_LOOK_PINE] = pine,       [ODD_LOOK_BUSH] = bush,
    [ODD_LOOK_LAMP] = lamp,           [ODD_LOOK_BENCH] = bench,     [ODD_LOOK_BIN] = bin,
    [ODD_LOOK_HYDRANT] = hydrant,     [ODD_LOOK_CRATE] = crate,     [ODD_LOOK_BARREL] = barrel,
    [ODD_LOOK_CONTAINER] = container, [ODD_LOOK_PLANTER] = planter, [ODD_LOOK_BOAT] = boat,
    [ODD_LOOK_BOLLARD] = bollard,     [ODD_LOOK_STALL] = stall,     [ODD_LOOK_WELL] = well,
    [ODD_LOOK_CRANE] = crane,
};
