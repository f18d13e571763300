/* Buildings on any plan: which facade each look has, and the walls under the roof. */
#include "shared/mesh/facade.h"
#include "shared/mesh/roofing.h"

#define LOWEST_STOREY 2.2

enum {
    TOPIC_DRESSING = 300,
    TOPIC_SHOP,
    TOPIC_DORMERS,
    N_DRESSINGS = 6,
};

typedef struct {
    OddFacadeDesign facade;
    OddDressing dressings[N_DRESSINGS]; /* the id chooses one */
    guint shops, dormers;               /* how many in ten have them; shops only in a terrace */
} Design;

#define SHUT ODD_DRESSING_SHUTTERS
#define FLOWER ODD_DRESSING_FLOWERS
#define LINTEL ODD_DRESSING_LINTELS
#define TIMBER ODD_DRESSING_TIMBERS
#define BALCONY ODD_DRESSING_BALCONIES
#define ARCH ODD_DRESSING_ARCHES

/* clang-format off */
static const Design designs[ODD_N_LOOKS] = {
    [ODD_LOOK_TOWER]      = {{3.6, 2.6, 1,    {0.25, 0.9},  ODD_ENTRANCE_LOBBY}},
    [ODD_LOOK_OFFICE]     = {{3.4, 3,   0.68, {0.3, 0.8},   ODD_ENTRANCE_LOBBY}},
    [ODD_LOOK_SHOP]       = {{3.4, 2.6, 0.46, {0.3, 0.78},  ODD_ENTRANCE_SHOP},
                             {LINTEL, LINTEL, LINTEL, SHUT}, 0, 4},
    [ODD_LOOK_TOWNHOUSE]  = {{3,   2.2, 0.42, {0.3, 0.78},  ODD_ENTRANCE_DOOR},
                             {SHUT, FLOWER, LINTEL, LINTEL, TIMBER}, 2, 6},
    [ODD_LOOK_HOUSE]      = {{2.8, 2.7, 0.42, {0.35, 0.76}, ODD_ENTRANCE_DOOR},
                             {SHUT, SHUT, FLOWER}, 0, 3},
    [ODD_LOOK_VILLA]      = {{2.9, 2.7, 0.44, {0.3, 0.78},  ODD_ENTRANCE_DOOR},
                             {SHUT, SHUT, FLOWER, LINTEL, LINTEL}, 0, 5},
    [ODD_LOOK_WAREHOUSE]  = {{8,   4.5, 0.7,  {0.66, 0.84}, ODD_ENTRANCE_LOADING}},
    [ODD_LOOK_FACTORY]    = {{4.8, 4,   0.62, {0.3, 0.82},  ODD_ENTRANCE_LOADING}},
    [ODD_LOOK_PAVILION]   = {{4.5, 2.1, 0.66, {0.2, 0.8},   ODD_ENTRANCE_DOOR}},
    [ODD_LOOK_GABLED]     = {{3,   1.9, 0.54, {0.26, 0.82}, ODD_ENTRANCE_DOOR},
                             {LINTEL, FLOWER, TIMBER}, 2},
    [ODD_LOOK_APARTMENTS] = {{3,   2.8, 0.48, {0.3, 0.8},   ODD_ENTRANCE_DOOR},
                             {BALCONY, BALCONY, BALCONY, LINTEL, LINTEL}, 4},
    [ODD_LOOK_NAVE]       = {{40,  3.8, 0.32, {0.3, 0.72},  ODD_ENTRANCE_PORCH},
                             {ARCH, ARCH, ARCH, ARCH, ARCH, ARCH}},
    [ODD_LOOK_CHURCH]     = {{40,  3.8, 0.32, {0.3, 0.72},  ODD_ENTRANCE_PORCH},
                             {ARCH, ARCH, ARCH, ARCH, ARCH, ARCH}},
};
static const Design tenement = {{3.2, 3, 0.42, {0.3, 0.78}, ODD_ENTRANCE_DOOR}};
/* clang-format on */

/* Dark walls of a warm colour are bare brick. */
static bool is_brick(OddColour wall)
{
    return wall.red > 1.25F * wall.green && wall.green < 0.5F;
}

/* Only plaster of a light, warm colour goes with timbers. */
static bool suits_timbers(OddColour wall)
{
    return wall.green > 0.7F && wall.red > 1.08F * wall.blue;
}

static OddFacadeDesign choose_facade(const OddModel *model, const Design *design,
                                     const OddRoof *roof)
{
    OddFacadeDesign facade = design->facade;
    facade.dressing = design->dressings[odd_model_choose(model, TOPIC_DRESSING, N_DRESSINGS)];
    if (facade.dressing == ODD_DRESSING_TIMBERS && !suits_timbers(model->wall))
        facade.dressing = ODD_DRESSING_NONE;
    /* A church is one hall. */
    if (model->solid->storeys > 0 && model->look != ODD_LOOK_CHURCH && model->look != ODD_LOOK_NAVE)
        facade.storey = MAX(roof->eaves / model->solid->storeys, LOWEST_STOREY);
    if (roof->is_in_terrace && odd_model_choose(model, TOPIC_SHOP, 10) < design->shops)
        facade.entrance = ODD_ENTRANCE_SHOP;
    return facade;
}

bool odd_model_house(OddModel *model)
{
    const Design *design = model->look < 0 ? &tenement : &designs[model->look];
    g_autoptr(OddRoof) roof =
        odd_roof_new(model->neighbours, model->solid, model->plan, model->look);
    if (is_brick(model->wall))
        model->body.finish = ODD_FINISH_BRICKS;
    else if (model->look == ODD_LOOK_NAVE)
        model->body.finish = ODD_FINISH_ASHLAR;
    OddProfilePoint walls[] = {{0, ODD_FOOTING, model->wall}, {0, roof->eaves}};
    for (guint r = 0; r < odd_polygon_count_rings(model->plan); r++)
        odd_pen_sweep(&model->body, odd_track_round(odd_polygon_ring(model->plan, r)), walls, 2);
    odd_add_roof(model, roof);
    if (roof->has_chimneys)
        odd_add_chimneys(model, roof);
    if (roof->form == ODD_ROOF_MANSARD ||
        odd_model_choose(model, TOPIC_DORMERS, 10) < design->dormers)
        odd_add_dormers(model, roof);
    OddFacadeDesign facade = choose_facade(model, design, roof);
    odd_add_facades(model, roof, &facade);
    model->opaque_height = roof->eaves;
    return roof->cupola.plan;
}

void odd_model_building(OddModel *model)
{
    odd_model_house(model);
}
