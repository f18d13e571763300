/* Buildings: walls on the ground plan, storeys of windows, a street front and a roof. */
#include "shared/base/random.h"
#include "shared/mesh/model.h"

/* How far each layer of a facade stands off the wall. */
#define BAND_LAYER (-0.015)
#define FRAME_LAYER (-0.03)
#define GLASS_LAYER (-0.045)
#define BAR_LAYER (-0.06)
#define EAVES 0.35
#define FRAME 0.11

enum {
    MOST_STOREYS = 40,
    MOST_BAYS = 60,
    FRAMED_STOREYS = 5,
};

static const OddColour paint = ODD_RGB(0xf7f4ec), door_wood = ODD_RGB(0x6a4430);
static const OddColour low_glass = ODD_RGB(0x33465c), high_glass = ODD_RGB(0x7499b8);

typedef struct {
    OddPen face, trim; /* on the wall, at the foot of its middle */
    double half_length, storey, bay;
    int bays;
    guint64 variety;
} Facade;

typedef void (*Front)(const OddModel *model, const Facade *facade);
typedef void (*Roof)(const OddModel *model, double eaves);

typedef struct {
    double storey, bay;  /* wished for, in metres */
    double window_width; /* as a share of a bay; 1 makes a ribbon */
    OddRange window;     /* its bottom and top, as shares of a storey */
    double pitch;        /* the roof's rise as a share of the shorter side; 0 is flat */
    bool shutters;
    Front front;
    Roof roofs[2];
} Design;

static void add_plain(const OddPen *pen, OddColour colour, OddBounds span, double layer)
{
    odd_pen_panel(pen, colour, colour, span, layer);
}

static OddBounds framing(OddBounds span)
{
    return odd_bounds_around(span.min, span.max, FRAME);
}

static double bay_middle(const Facade *facade, int bay)
{
    return (bay + 0.5 - facade->bays / 2.0) * facade->bay;
}

static void add_glass(const Facade *facade, OddBounds span)
{
    /* Panes differ a little, by their height and their distance from the middle. */
    guint64 pane = (guint64)lround(span.min.y * 100 + fabs(span.min.x + span.max.x) * 1000);
    float brightness = 0.85F + 0.1F * (float)(odd_hash_mix(facade->variety, pane) % 4);
    odd_pen_panel(&facade->face, odd_colour_scale(low_glass, brightness),
                  odd_colour_scale(high_glass, brightness), span, GLASS_LAYER);
}

/* It has only the two faces that show from the street. */
static void add_window_box(const OddModel *model, const Facade *facade, OddBounds span)
{
    static const OddColour blooms[] = {ODD_RGB(0xe0485a), ODD_RGB(0xf2c23e), ODD_RGB(0xe98ac0)};
    double left = span.min.x, right = span.max.x, sill = span.min.y, low = sill - 0.3, out = -0.24;
    odd_pen_face(&facade->trim, door_wood,
                 (OddVec3[]){odd_vec3(right, low, 0), odd_vec3(left, low, 0),
                             odd_vec3(left, sill, out), odd_vec3(right, sill, out)},
                 4);
    odd_pen_panel(&facade->trim, model->colours->foliage,
                  blooms[model->variety / 64 % G_N_ELEMENTS(blooms)],
                  (OddBounds){{left, sill}, {right, sill + 0.2}}, out);
}

static void add_window(const OddModel *model, const Design *design, const Facade *facade,
                       OddBounds span, bool framed)
{
    add_glass(facade, span);
    if (!framed)
        return;
    double middle = (span.min.x + span.max.x) / 2, half = (span.max.x - span.min.x) / 2;
    add_plain(&facade->trim, paint, framing(span), FRAME_LAYER);
    add_plain(&facade->trim, paint, odd_upright(middle, 0.035, span.min.y, span.max.y), BAR_LAYER);
    double transom = span.min.y + 0.68 * (span.max.y - span.min.y);
    add_plain(&facade->trim, paint, odd_upright(middle, half, transom, transom + 0.06), BAR_LAYER);
    if (design->shutters && model->variety / 32 % 2 && (int)(span.min.y / facade->storey) == 1)
        add_window_box(model, facade, span);
    if (design->shutters && model->variety / 8 % 2)
        add_plain(&facade->trim, model->roof,
                  odd_upright(middle, MIN(half * 1.9, facade->bay * 0.46), span.min.y, span.max.y),
                  BAND_LAYER);
}

/* `spared` is the half width in the middle that a door takes. */
static void add_storey(const OddModel *model, const Design *design, const Facade *facade,
                       int storey, double spared)
{
    double bottom = (storey + design->window.low) * facade->storey;
    double top = (storey + design->window.high) * facade->storey;
    if (design->window_width == 1) {
        add_glass(facade, odd_upright(0, facade->bays * facade->bay / 2, bottom, top));
        return;
    }
    double half = design->window_width * facade->bay / 2;
    for (int bay = 0; bay < facade->bays; bay++) {
        double middle = bay_middle(facade, bay);
        if (spared == 0 || fabs(middle) - half - FRAME > spared)
            add_window(model, design, facade, odd_upright(middle, half, bottom, top),
                       storey < FRAMED_STOREYS);
    }
}

static double door_half_width(const Facade *facade)
{
    return MIN(0.55, facade->half_length / 2);
}

static void add_door(const OddModel *model, const Facade *facade)
{
    double half = door_half_width(facade), top = MIN(2.15, facade->storey * 0.8);
    OddBounds span = odd_upright(0, half, 0.05, top);
    add_plain(&facade->face, paint, framing(span), FRAME_LAYER);
    add_plain(&facade->face, model->variety / 16 % 2 ? door_wood : model->colours->accent, span,
              GLASS_LAYER);
    odd_pen_panel(&facade->trim, low_glass, high_glass,
                  odd_upright(0, half / 2, top * 0.62, top * 0.88), BAR_LAYER);
    odd_pen_block(&facade->trim, model->roof, odd_vec3(0, top + 0.2, -0.22),
                  odd_vec3(2 * half + 0.6, 0.1, 0.44));
}

static void add_glazing(const OddModel *model, const Facade *facade)
{
    double top = facade->storey * 0.74;
    add_plain(&facade->face, odd_colour_scale(model->roof, 0.7F),
              odd_upright(0, facade->bays * facade->bay / 2, 0, top + FRAME), FRAME_LAYER);
    for (int bay = 0; bay < facade->bays; bay++) {
        double middle = bay_middle(facade, bay);
        bool door = fabs(middle) < facade->bay * 0.6;
        add_glass(facade, odd_upright(middle, facade->bay * 0.46, door ? 0.08 : 0.6, top));
    }
}

static void add_lobby(const OddModel *model, const Facade *facade)
{
    add_glazing(model, facade);
    odd_pen_block(&facade->face, model->colours->accent, odd_vec3(0, facade->storey * 0.8, -0.5),
                  odd_vec3(MIN(6, facade->half_length), 0.3, 1));
}

/* Glass under a striped awning. */
static void add_shop_front(const OddModel *model, const Facade *facade)
{
    add_glazing(model, facade);
    int stripes = 4 * facade->bays + 1;
    double width = facade->bays * facade->bay / stripes;
    double high = facade->storey * 0.95, low = facade->storey * 0.75, out = -0.9;
    OddColour colour = model->variety / 16 % 3 ? model->colours->accent : model->roof;
    for (int i = 0; i < stripes; i++) {
        double left = (i - stripes / 2.0) * width, right = left + width;
        OddVec3 a = odd_vec3(right, low, out), b = odd_vec3(left, low, out);
        OddVec3 c = odd_vec3(left, high, 0), d = odd_vec3(right, high, 0);
        odd_pen_face(&facade->face, i % 2 ? paint : colour, (OddVec3[]){a, b, c, d}, 4);
        odd_pen_face(&facade->face, i % 2 ? paint : colour, (OddVec3[]){d, c, b, a}, 4);
    }
}

static void add_loading_doors(const OddModel *model, const Facade *facade)
{
    enum {
        SLATS = 6
    };
    double top = MIN(4, facade->storey * 0.75);
    for (int bay = 0; bay < facade->bays; bay++) {
        if (MIN(bay, facade->bays - 1 - bay) % 2)
            continue;
        double middle = bay_middle(facade, bay), half = facade->bay * 0.4;
        add_plain(&facade->face, model->colours->accent,
                  framing(odd_upright(middle, half, 0.05, top)), FRAME_LAYER);
        for (int i = 0; i < SLATS; i++)
            odd_pen_panel(&facade->face, odd_rgb(0x7d858c), odd_rgb(0xb4bbc0),
                          odd_upright(middle, half, top * i / SLATS, top * (i + 1) / SLATS),
                          GLASS_LAYER);
    }
}

static void add_flat_roof(const OddModel *model, double eaves)
{
    double rise = model->height - eaves, lip = eaves + MIN(rise, 0.5);
    odd_pen_taper(&model->body, model->roof, 4,
                  (OddSection){model->half_width, model->half_depth + 0.2, eaves},
                  (OddSection){model->half_width, model->half_depth + 0.3, lip});
    if (model->height > lip)
        odd_pen_taper(&model->body, odd_colour_scale(model->wall, 0.9F), 4,
                      odd_model_section(model, 0.5, lip),
                      odd_model_section(model, 0.5, model->height));
}

/* Two slopes over a ridge that runs across the pen, with wall in the gables. */
static void add_gable(const OddModel *model, const OddPen *pen, OddSection base, double overhang)
{
    static const double thickness = 0.18;
    double ridge = model->height - thickness, x = base.half_width + overhang;
    double z = base.half_depth + EAVES, low = base.y - (ridge - base.y) * EAVES / base.half_depth;
    for (int half = 0; half < 2; half++) {
        OddPen side = odd_pen_turned(pen, 180.0 * half);
        OddVec3 gable[] = {odd_vec3(base.half_width, base.y, base.half_depth),
                           odd_vec3(base.half_width, base.y, -base.half_depth),
                           odd_vec3(base.half_width, ridge, 0)};
        odd_pen_face(&side, model->wall, gable, 3);

        OddVec3 under[] = {odd_vec3(x, low, -z), odd_vec3(x, ridge, 0), odd_vec3(-x, ridge, 0),
                           odd_vec3(-x, low, -z)};
        OddVec3 over[4];
        for (int i = 0; i < 4; i++)
            over[i] = odd_vec3(under[3 - i].x, under[3 - i].y + thickness, under[3 - i].z);
        odd_pen_face(&side, model->roof, under, 4);
        odd_pen_face(&side, model->roof, over, 4);
        for (int i = 0, last = 3; i < 4; last = i++)
            odd_pen_face(&side, odd_colour_scale(model->roof, 0.8F),
                         (OddVec3[]){under[i], under[last], over[3 - last], over[3 - i]}, 4);
    }
}

static void add_chimney(const OddModel *model, double eaves)
{
    odd_pen_block(
        &model->body, odd_colour_scale(model->wall, 0.8F),
        odd_vec3(0, eaves, model->half_depth * 0.4),
        odd_vec3(model->half_width * 0.22, model->height - eaves, model->half_depth * 0.15));
}

static void add_side_gable_roof(const OddModel *model, double eaves)
{
    add_gable(model, &model->body, odd_model_section(model, 1, eaves), 0.04);
    add_chimney(model, eaves);
}

static void add_front_gable_roof(const OddModel *model, double eaves)
{
    OddPen turned = odd_pen_turned(&model->body, 90);
    add_gable(model, &turned, (OddSection){model->half_depth, model->half_width, eaves}, EAVES);
    double rise = model->height - eaves;
    OddPen loft =
        odd_pen_moved(&model->face, 0, eaves + rise * 0.36, GLASS_LAYER - model->half_depth);
    odd_pen_disc(&loft, low_glass, MIN(0.5, rise / 6), 8);
}

static void add_hipped_roof(const OddModel *model, double eaves)
{
    double x = model->half_width + EAVES, z = model->half_depth + EAVES, inset = MIN(x, z);
    double lip = eaves + (model->height - eaves) * 0.08;
    odd_pen_loft(&model->body, model->roof, 4,
                 (OddSection[]){{x, z, eaves}, {x, z, lip}, {x - inset, z - inset, model->height}},
                 3);
}

static void add_sawtooth_roof(const OddModel *model, double eaves)
{
    int teeth = CLAMP((int)(model->half_width / 2.5), 1, MOST_BAYS);
    double width = 2 * model->half_width / teeth, z = model->half_depth, top = model->height;
    for (int i = 0; i < teeth; i++) {
        double left = i * width - model->half_width, right = left + width;
        OddVec3 front[] = {odd_vec3(right, eaves, -z), odd_vec3(left, eaves, -z),
                           odd_vec3(right, top, -z)};
        OddVec3 back[] = {odd_vec3(left, eaves, z), odd_vec3(right, eaves, z),
                          odd_vec3(right, top, z)};
        odd_pen_face(&model->body, model->wall, front, 3);
        odd_pen_face(&model->body, model->wall, back, 3);
        odd_pen_face(&model->body, model->roof, (OddVec3[]){front[1], back[0], back[2], front[2]},
                     4);
        odd_pen_face(&model->body, high_glass, (OddVec3[]){back[1], front[0], front[2], back[2]},
                     4);
    }
}

static void add_facade(const OddModel *model, const Design *design, int side, double eaves)
{
    int storeys = CLAMP((int)lround(eaves / design->storey), 1, MOST_STOREYS);
    Facade facade = {.face = odd_model_side(model, &model->face, side, 1),
                     .trim = odd_model_side(model, &model->trim, side, 1),
                     .half_length = odd_model_half_side(model, side),
                     .storey = eaves / storeys,
                     .variety = model->variety};
    double usable = 2 * facade.half_length - 0.8;
    facade.bays = MIN((int)(usable / design->bay + 0.3), MOST_BAYS);
    if (facade.bays < 1 || eaves < 2)
        return;
    facade.bay = usable / facade.bays;

    add_plain(&facade.trim, odd_colour_scale(model->wall, 0.75F),
              odd_upright(0, facade.half_length, ODD_FOOTING, 0.5), BAND_LAYER);
    if (storeys > 1)
        add_plain(&facade.face, odd_colour_scale(model->wall, 1.12F),
                  odd_upright(0, facade.half_length, facade.storey, facade.storey + 0.2),
                  BAND_LAYER);
    odd_pen_panel(
        &facade.face, odd_colour_scale(model->wall, 1.15F), paint,
        odd_upright(0, facade.half_length, eaves - MIN(0.35, facade.storey * 0.08), eaves),
        BAND_LAYER);
    if (side == 0)
        design->front(model, &facade);
    if (side != 0 || design->front == add_door)
        add_storey(model, design, &facade, 0, side == 0 ? door_half_width(&facade) + FRAME : 0);
    for (int storey = 1; storey < storeys; storey++)
        add_storey(model, design, &facade, storey, 0);

    for (int i = 1; design->window_width == 1 && i < facade.bays; i++)
        add_plain(&facade.face, model->wall,
                  odd_upright(bay_middle(&facade, i) - facade.bay / 2, 0.14,
                              side == 0 ? facade.storey : 0.5, eaves),
                  2 * BAR_LAYER);
}

static void build(OddModel *model, const Design *design)
{
    double rise = design->pitch * 2 * MIN(model->half_width, model->half_depth);
    if (design->pitch == 0)
        rise = model->height > 14 ? 2.5 : 0.5;
    double eaves = model->height - MIN(rise, model->height * 0.38);
    odd_pen_taper(&model->body, model->wall, 4, odd_model_section(model, 1, ODD_FOOTING),
                  odd_model_section(model, 1, eaves));
    design->roofs[model->variety % 2](model, eaves);
    for (int side = 0; side < 4; side++)
        add_facade(model, design, side, eaves);
    odd_pen_shadow_round(&model->shadow, model->half_width, model->half_depth, 1.1);
    model->opaque_height = eaves;
}

/* clang-format off */
#define DESIGN(name, ...)                                                                          \
    static void name(OddModel *model) { build(model, &(Design){__VA_ARGS__}); }

DESIGN(tower,     3.6, 2.6, 1,    {0.25, 0.9},  0,    false, add_lobby,
       {add_flat_roof, add_flat_roof})
DESIGN(office,    3.4, 3,   0.68, {0.3, 0.8},   0,    false, add_lobby,
       {add_flat_roof, add_flat_roof})
DESIGN(shop,      3.5, 2.7, 0.46, {0.3, 0.78},  0.16, false, add_shop_front,
       {add_flat_roof, add_hipped_roof})
DESIGN(townhouse, 3,   2.2, 0.42, {0.3, 0.8},   0.45, true,  add_door,
       {add_front_gable_roof, add_side_gable_roof})
DESIGN(house,     2.8, 2.7, 0.42, {0.35, 0.76}, 0.34, true,  add_door,
       {add_front_gable_roof, add_side_gable_roof})
DESIGN(villa,     2.9, 2.7, 0.44, {0.3, 0.8},   0.26, true,  add_door,
       {add_hipped_roof, add_hipped_roof})
DESIGN(warehouse, 8,   4.5, 0.7,  {0.66, 0.84}, 0.16, false, add_loading_doors,
       {add_front_gable_roof, add_hipped_roof})
DESIGN(factory,   4.8, 4,   0.62, {0.3, 0.82},  0.2,  false, add_loading_doors,
       {add_sawtooth_roof, add_sawtooth_roof})
DESIGN(pavilion,  4.5, 2.1, 0.66, {0.2, 0.82},  0.3,  false, add_door,
       {add_hipped_roof, add_hipped_roof})
DESIGN(tenement,  3.2, 3,   0.42, {0.3, 0.78},  0,    false, add_door,
       {add_flat_roof, add_flat_roof})
/* clang-format on */

const OddModeller odd_building_modellers[ODD_N_LOOKS] = {
    [ODD_LOOK_TOWER] = tower,         [ODD_LOOK_OFFICE] = office,
    [ODD_LOOK_SHOP] = shop,           [ODD_LOOK_TOWNHOUSE] = townhouse,
    [ODD_LOOK_HOUSE] = house,         [ODD_LOOK_VILLA] = villa,
    [ODD_LOOK_WAREHOUSE] = warehouse, [ODD_LOOK_FACTORY] = factory,
    [ODD_LOOK_PAVILION] = pavilion,   [ODD_LOOK_GABLED] = townhouse,
    [ODD_LOOK_APARTMENTS] = tenement,
};

void odd_model_building(OddModel *model)
{
    tenement(model);
}
