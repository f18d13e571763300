#include "shared/mesh/gun.h"

#include "shared/mesh/sculpture.h"

#define BORE_HEIGHT 0.09
#define LEAST_FLASH_RECOIL 0.6

enum {
    MOST_PARTS = 8,
    FLASH_RAYS = 7,
    BLACK = 0x33373f,
    STEEL = 0x6d7581,
    WOOD = 0x96592c,
    OLIVE = 0x66714a,
    SIGHT = 0xff8a3c,
};

/* A block or a tube along the barrel, in metres ahead of the grip and above it. */
typedef struct {
    guint32 colour;
    guint sides;
    double from, to, middle, width, height;
} Part;

typedef struct {
    double muzzle;
    Part parts[MOST_PARTS];
} Shape;

static const Shape shapes[] = {
    [ODD_HELD_PISTOL] = {0.22,
                         {{STEEL, 4, -0.04, 0.2, 0.09, 0.04, 0.04},
                          {BLACK, 4, -0.03, 0.18, 0.06, 0.036, 0.025},
                          {BLACK, 4, -0.035, -0.02, 0.115, 0.028, 0.01},
                          {SIGHT, 4, 0.175, 0.19, 0.116, 0.008, 0.012}}},
    [ODD_HELD_RIFLE] = {0.64,
                        {{BLACK, 4, -0.05, 0.22, 0.08, 0.048, 0.07},
                         {STEEL, 6, -0.04, 0.2, 0.112, 0.04, 0.03},
                         {WOOD, 4, 0.22, 0.42, 0.08, 0.052, 0.06},
                         {STEEL, 6, 0.42, 0.64, 0.09, 0.024, 0.024},
                         {BLACK, 4, 0.58, 0.6, 0.12, 0.01, 0.05},
                         {STEEL, 4, 0.1, 0.17, -0.03, 0.03, 0.16},
                         {WOOD, 4, -0.18, -0.05, 0.05, 0.04, 0.08}}},
    [ODD_HELD_LONG_RIFLE] = {0.85,
                             {{OLIVE, 4, -0.05, 0.45, 0.065, 0.048, 0.06},
                              {STEEL, 6, 0, 0.8, 0.095, 0.026, 0.026},
                              {BLACK, 6, 0.78, 0.85, 0.095, 0.04, 0.04},
                              {BLACK, 4, 0.05, 0.16, 0.12, 0.016, 0.04},
                              {BLACK, 8, -0.02, 0.22, 0.155, 0.038, 0.038},
                              {STEEL, 8, 0.2, 0.28, 0.155, 0.056, 0.056},
                              {OLIVE, 4, -0.18, -0.05, 0.045, 0.04, 0.09}}},
    [ODD_HELD_SHOTGUN] = {0.66,
                          {{STEEL, 4, -0.05, 0.16, 0.08, 0.05, 0.07},
                           {BLACK, 6, 0.16, 0.66, 0.1, 0.036, 0.036},
                           {BLACK, 6, 0.16, 0.58, 0.062, 0.03, 0.03},
                           {WOOD, 6, 0.23, 0.44, 0.06, 0.066, 0.06},
                           {SIGHT, 4, 0.63, 0.645, 0.123, 0.008, 0.012},
                           {WOOD, 4, -0.18, -0.05, 0.05, 0.042, 0.085}}},
};

/* A star of flames that lean forward, so that it shows from the side too. */
static void add_flash(const OddPen *muzzle, double size)
{
    /* Brighter than any light, so that shading leaves it glowing. */
    OddColour flame = odd_colour_scale(odd_rgb(0xff8020), 1.6F),
              core = odd_colour_scale(odd_rgb(0xfff0b0), 2);
    for (int i = 0; i < FLASH_RAYS; i++) {
        OddPen rolled = odd_pen_rolled(muzzle, 360.0 * i / FLASH_RAYS);
        OddPen ray = odd_pen_pitched(&rolled, -25);
        odd_pen_taper(&ray, flame, 3, (OddSection){0.2 * size, 0.2 * size, 0},
                      (OddSection){0, 0, size * (i % 2 ? 0.65 : 1)});
    }
    OddPen ahead = odd_pen_pitched(muzzle, -90);
    odd_pen_loft(
        &ahead, core, 5,
        (OddSection[]){{0, 0, -0.3 * size}, {0.35 * size, 0.35 * size, 0}, {0, 0, 2 * size}}, 3);
}

static void add_shape(const OddPen *pen, const Shape *shape)
{
    odd_pen_block(pen, odd_rgb(BLACK), odd_vec3(0, -0.06, 0), odd_vec3(0.034, 0.11, 0.05));
    for (const Part *part = shape->parts; part < shape->parts + MOST_PARTS && part->sides; part++) {
        OddPen raised = odd_pen_moved(pen, 0, part->middle, 0);
        OddPen along = odd_pen_pitched(&raised, -90);
        odd_pen_taper(&along, odd_rgb(part->colour), part->sides,
                      (OddSection){part->width / 2, part->height / 2, part->from},
                      (OddSection){part->width / 2, part->height / 2, part->to});
    }
}

void odd_gun_build(const OddPen *pen, const OddFigure *holder)
{
    if (holder->gun == ODD_HELD_NOTHING)
        return;
    const OddSculpture *sculpture = holder->gun_sculpture;
    if (sculpture)
        odd_sculpture_build(pen, sculpture, odd_side_colour(holder->side));
    else
        add_shape(pen, &shapes[holder->gun]);
    if (holder->recoil > LEAST_FLASH_RECOIL) {
        double front = sculpture ? sculpture->min.z : -shapes[holder->gun].muzzle;
        OddPen muzzle = odd_pen_moved(pen, 0, BORE_HEIGHT, front - 0.05);
        muzzle.finish = ODD_FINISH_GLOWING;
        add_flash(&muzzle, 0.17 * holder->recoil);
    }
}
