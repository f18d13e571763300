#include "shared/mesh/figure.h"

#include "shared/base/trig.h"
#include "shared/mesh/gun.h"
#include "shared/mesh/person.h"
#include "shared/mesh/sculpture.h"

#define POLE_HEIGHT 6.0
#define CLOTH_WIDTH 2.0
#define CLOTH_HEIGHT 1.25
#define CLOTH_LOWEST 1.0

enum {
    CLOTH_STRIPS = 6
};

static const OddColour white = ODD_RGB(0xf4f2ec);

/* The upper or lower end of a strip's edge. Yellow's flag is a pennant. */
static OddVec3 cloth_corner(const OddFigure *flag, int edge, int up)
{
    double out = (double)edge / CLOTH_STRIPS;
    double half = CLOTH_HEIGHT / 2 * (flag->side == ODD_YELLOW ? 1 - out : 1);
    double wave = odd_sin(360 * (1.2 * out - fmod(flag->phase, 1)));
    return odd_vec3(CLOTH_WIDTH * out, CLOTH_HEIGHT / 2 + up * half, 0.28 * out * wave);
}

/* The grey of nobody's marks would be lost among the houses. */
static OddColour cloth_colour(OddSide side)
{
    return side == ODD_NO_SIDE ? ODD_WHITE : odd_side_colour(side);
}

static void add_flag(const OddPen *pen, const OddFigure *flag)
{
    if (flag->sculpture) {
        odd_sculpture_build(pen, flag->sculpture, cloth_colour(flag->side));
        return;
    }
    odd_pen_taper(pen, odd_rgb(0x8b9099), 8, (OddSection){0.4, 0.4, -0.06},
                  (OddSection){0.3, 0.3, 0.18});
    odd_pen_taper(pen, white, 6, (OddSection){0.07, 0.07, 0},
                  (OddSection){0.045, 0.045, POLE_HEIGHT});
    odd_pen_loft(pen, odd_rgb(0xe0b040), 6,
                 (OddSection[]){{0, 0, POLE_HEIGHT - 0.05},
                                {0.12, 0.12, POLE_HEIGHT + 0.1},
                                {0, 0, POLE_HEIGHT + 0.25}},
                 3);

    double travel = POLE_HEIGHT - CLOTH_HEIGHT - CLOTH_LOWEST - 0.1;
    OddPen cloth = odd_pen_moved(pen, 0, CLOTH_LOWEST + travel * CLAMP(flag->raised, 0, 1), 0);
    OddColour colour = cloth_colour(flag->side);
    for (int i = 0; i < CLOTH_STRIPS; i++) {
        OddVec3 a = cloth_corner(flag, i, -1), b = cloth_corner(flag, i + 1, -1);
        OddVec3 c = cloth_corner(flag, i + 1, 1), d = cloth_corner(flag, i, 1);
        odd_pen_face(&cloth, colour, (OddVec3[]){a, b, c, d}, 4);
        odd_pen_face(&cloth, colour, (OddVec3[]){d, c, b, a}, 4);
    }
}

static void add_heal_case(const OddPen *pen)
{
    static const OddColour red = ODD_RGB(0xd63a35);
    odd_pen_block(pen, white, odd_vec3(0, 0, 0), odd_vec3(0.6, 0.5, 0.3));
    odd_pen_block(pen, red, odd_vec3(0, 0.19, 0), odd_vec3(0.36, 0.12, 0.33));
    odd_pen_block(pen, red, odd_vec3(0, 0.07, 0), odd_vec3(0.12, 0.36, 0.33));
}

static void add_gun_case(const OddPen *pen)
{
    odd_pen_block(pen, odd_rgb(0x5f6b3a), odd_vec3(0, 0, 0), odd_vec3(0.4, 0.32, 0.85));
    for (int side = -1; side <= 1; side += 2)
        odd_pen_block(pen, odd_rgb(0xf08a24), odd_vec3(0, -0.01, side * 0.27),
                      odd_vec3(0.43, 0.35, 0.1));
}

/* A case that hovers and turns. */
static void add_box(const OddPen *pen, const OddFigure *box)
{
    double cycle = 360 * fmod(box->phase, 1);
    OddPen raised = odd_pen_moved(pen, 0, 0.35 + 0.06 * odd_sin(2 * cycle), 0);
    OddPen turned = odd_pen_turned(&raised, cycle);
    if (box->sculpture)
        odd_sculpture_build(&turned, box->sculpture, odd_side_colour(box->side));
    else if (box->kind == ODD_FIGURE_HEAL_BOX)
        add_heal_case(&turned);
    else
        add_gun_case(&turned);
    if (box->kind == ODD_FIGURE_GUN_BOX) {
        OddFigure stand = *box;
        stand.gun = box->gun == ODD_HELD_NOTHING ? ODD_HELD_RIFLE : box->gun;
        OddPen grip = odd_pen_moved(&turned, 0, 0.45, 0.15);
        odd_gun_build(&grip, &stand);
    }
}

void odd_mesh_add_figure(OddMesh *mesh, const OddFigure *figure)
{
    static void (*const builders[])(const OddPen *, const OddFigure *) = {
        [ODD_FIGURE_WALKER] = odd_person_build, [ODD_FIGURE_GUARD] = odd_person_build,
        [ODD_FIGURE_LEADER] = odd_person_build, [ODD_FIGURE_FLAG] = add_flag,
        [ODD_FIGURE_GUN_BOX] = add_box,         [ODD_FIGURE_HEAL_BOX] = add_box,
        [ODD_FIGURE_HANDS] = odd_hands_build};
    OddPen pen = odd_pen(mesh, figure->at, figure->azimuth, figure->mirrored);
    builders[figure->kind](&pen, figure);
}

void odd_mesh_add_figure_shadow(OddMesh *mesh, const OddFigure *figure)
{
    if (figure->kind == ODD_FIGURE_HANDS)
        return;
    double fallen = CLAMP(figure->fallen, 0, 1);
    OddPen pen = odd_pen(mesh, figure->at, figure->azimuth, figure->mirrored);
    OddPen middle = odd_pen_moved(&pen, 0, 0, 0.9 * fallen);
    OddPen stretched = odd_pen_scaled(&middle, 1, 1, 1 + 1.4 * fallen);
    odd_pen_shadow_disc(&stretched, 0.25, 0.3);
}
