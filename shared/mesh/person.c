#include "shared/mesh/person.h"

#include "shared/base/random.h"
#include "shared/base/trig.h"
#include "shared/mesh/gun.h"
#include "shared/mesh/sculpture.h"

/* In metres. */
#define HIP_HEIGHT 0.9
#define LEG_BONE 0.44
#define ARM_BONE 0.29
#define TORSO_HEIGHT 0.58
#define RUNNING_SPEED 5.0
/* One's own hands are shrunk toward the eye, where they look the same but reach into no wall. */
#define HANDS_SCALE 0.33

static const OddColour shirts[] = {ODD_RGB(0xc8553d), ODD_RGB(0xf2efe6), ODD_RGB(0x5b8c5a),
                                   ODD_RGB(0x8e6bb0), ODD_RGB(0xe58fa6), ODD_RGB(0x7a5c48),
                                   ODD_RGB(0x9aa3ad)};
static const OddColour trousers[] = {ODD_RGB(0x39414f), ODD_RGB(0x6b5b4a), ODD_RGB(0x4f5d52),
                                     ODD_RGB(0xb8a98c)};
static const OddColour skins[] = {ODD_RGB(0xf2c9a5), ODD_RGB(0xd9a273), ODD_RGB(0xa9714b),
                                  ODD_RGB(0x74492f)};
static const OddColour hairs[] = {ODD_RGB(0x2b2320), ODD_RGB(0x5d3a22), ODD_RGB(0xc79a4b),
                                  ODD_RGB(0xb9b9b9), ODD_RGB(0x9c4a24)};
static const OddColour dark = ODD_RGB(0x2a2d34), steel = ODD_RGB(0xaab2bc);

typedef struct {
    OddColour shirt, forearms, trousers, skin, hair;
    double build; /* the breadth of body and limbs, against a walker's */
} Dress;

static OddColour pick(const OddColour *colours, size_t count, guint variety, guint64 salt)
{
    return colours[odd_hash_mix(salt, variety) % count];
}

static Dress dress_of(const OddFigure *figure)
{
    OddColour side = odd_side_colour(figure->side);
    if (figure->kind == ODD_FIGURE_GUARD)
        return (Dress){side, steel, odd_colour_scale(steel, 0.7F), dark, steel, 1.25};
    Dress dress = {.shirt = pick(shirts, G_N_ELEMENTS(shirts), figure->variety, 1),
                   .trousers = pick(trousers, G_N_ELEMENTS(trousers), figure->variety, 2),
                   .skin = pick(skins, G_N_ELEMENTS(skins), figure->variety, 3),
                   .hair = pick(hairs, G_N_ELEMENTS(hairs), figure->variety, 4),
                   .build = 1};
    if (figure->kind == ODD_FIGURE_LEADER) {
        dress.shirt = side;
        dress.trousers = odd_colour_scale(side, 0.45F);
        dress.hair = hairs[figure->side == ODD_BLUE];
        dress.build = 1.1;
    }
    dress.forearms =
        figure->kind == ODD_FIGURE_WALKER && figure->variety % 2 ? dress.skin : dress.shirt;
    return dress;
}

/* Draws a bone that hangs from the joint, swung forward, and returns the joint at its end. */
static OddPen add_bone(const OddPen *joint, double swing, OddColour colour, double length,
                       double half)
{
    OddPen bone = odd_pen_pitched(joint, swing);
    odd_pen_taper(&bone, colour, 4, (OddSection){half * 0.85, half * 0.85, -length - 0.02},
                  (OddSection){half, half, 0.02});
    return odd_pen_moved(&bone, 0, -length, 0);
}

/* `side` is 1 for the right and -1 for the left. */
static void add_leg(const OddPen *hips, const Dress *dress, int side, double cycle, double stride)
{
    OddPen hip = odd_pen_moved(hips, side * 0.1 * dress->build, 0, 0);
    OddPen knee = add_bone(&hip, stride * side * odd_sin(cycle), dress->trousers, LEG_BONE,
                           0.085 * dress->build);
    double bend = 1.6 * stride * MAX(0, side * odd_cos(cycle));
    OddPen ankle = add_bone(&knee, -bend, dress->trousers, LEG_BONE - 0.05, 0.068 * dress->build);
    odd_pen_block(&ankle, dark, odd_vec3(0, -0.08, -0.045),
                  odd_vec3(0.13 * dress->build, 0.09, 0.26));
}

/* Returns the hand, with its front along the forearm. */
static OddPen add_arm(const OddPen *shoulder, const Dress *dress, double swing, double bend)
{
    OddPen elbow = add_bone(shoulder, swing, dress->shirt, ARM_BONE, 0.058 * dress->build);
    OddPen wrist = add_bone(&elbow, bend, dress->forearms, ARM_BONE - 0.04, 0.047 * dress->build);
    odd_pen_block(&wrist, dress->skin, odd_vec3(0, -0.1, 0), odd_vec3(0.07, 0.09, 0.075));
    OddPen hand = odd_pen_moved(&wrist, 0, -0.05, 0);
    return odd_pen_pitched(&hand, -90);
}

static void add_arms(const OddPen *neck, const Dress *dress, const OddFigure *figure, double swing,
                     double bend)
{
    OddPen right = odd_pen_moved(neck, 0.26 * dress->build, -0.06, 0);
    OddPen left = odd_pen_moved(neck, -0.26 * dress->build, -0.06, 0);
    OddPen hand;
    if (figure->aiming) {
        OddPen across = odd_pen_turned(&left, 42);
        add_arm(&across, dress, 72, 18);
        bool punches = figure->gun == ODD_HELD_NOTHING;
        hand = add_arm(&right, dress, 55 + (punches ? 35 : -8) * figure->recoil,
                       35 + (punches ? -35 : 16) * figure->recoil);
    } else {
        add_arm(&left, dress, swing, bend);
        hand = figure->gun == ODD_HELD_NOTHING ? add_arm(&right, dress, -swing, bend)
                                               : add_arm(&right, dress, -swing / 3, 60);
    }
    odd_gun_build(&hand, figure);
}

/* Yellow wears a pointed cap and the others a flat one, so that two sides differ without colour. */
static void add_hat(const OddPen *crown, OddSide side)
{
    OddColour colour = odd_side_colour(side);
    if (side == ODD_YELLOW)
        odd_pen_taper(crown, colour, 6, (OddSection){0.19, 0.19, 0}, (OddSection){0, 0, 0.3});
    else
        odd_pen_taper(crown, colour, 6, (OddSection){0.17, 0.17, 0}, (OddSection){0.22, 0.22, 0.1});
}

static void add_head(const OddPen *neck, const Dress *dress, const OddFigure *figure)
{
    odd_pen_block(neck, dress->skin, odd_vec3(0, 0, 0), odd_vec3(0.1, 0.06, 0.1));
    if (figure->kind == ODD_FIGURE_GUARD) {
        odd_pen_block(neck, steel, odd_vec3(0, 0.06, 0), odd_vec3(0.3, 0.22, 0.24));
        odd_pen_block(neck, odd_rgb(0xff4b3e), odd_vec3(0, 0.15, -0.12),
                      odd_vec3(0.22, 0.06, 0.03));
        odd_pen_block(neck, dark, odd_vec3(0, -0.45, 0.19), odd_vec3(0.3, 0.36, 0.12));
    } else {
        double hair = figure->variety % 3 ? 0.16 : 0.3;
        odd_pen_block(neck, dress->skin, odd_vec3(0, 0.05, 0), odd_vec3(0.2, 0.22, 0.21));
        odd_pen_block(neck, dress->hair, odd_vec3(0, 0.24, 0), odd_vec3(0.22, 0.06, 0.23));
        odd_pen_block(neck, dress->hair, odd_vec3(0, 0.24 - hair, 0.07),
                      odd_vec3(0.22, hair, 0.09));
        for (int side = -1; side <= 1; side += 2)
            odd_pen_panel(neck, dark, dark, odd_upright(side * 0.047, 0.016, 0.16, 0.195), -0.11);
    }
    if (figure->kind != ODD_FIGURE_WALKER) {
        OddPen crown = odd_pen_moved(neck, 0, 0.27, 0);
        add_hat(&crown, figure->side);
    }
}

/* It has no joints, so it rocks from foot to foot, and its gun floats at its side. */
static void add_sculpted(const OddPen *feet, const OddFigure *figure, double rock)
{
    OddPen body = odd_pen_rolled(feet, rock);
    double height = figure->sculpture->max.y;
    odd_sculpture_build(&body, figure->sculpture, odd_side_colour(figure->side));
    OddPen hand = odd_pen_moved(&body, 0.3, 0.65 * height, 0.06 * figure->recoil - 0.3);
    OddPen grip = odd_pen_pitched(&hand, figure->aiming ? 0 : -30);
    odd_gun_build(&grip, figure);
    if (figure->kind != ODD_FIGURE_WALKER) {
        OddPen crown = odd_pen_moved(&body, 0, height - 0.03, 0);
        add_hat(&crown, figure->side);
    }
}

void odd_person_build(const OddPen *pen, const OddFigure *figure)
{
    Dress dress = dress_of(figure);
    double fallen = CLAMP(figure->fallen, 0, 1), speed = fabs(figure->speed) * (1 - fallen);
    double running = MIN(speed / RUNNING_SPEED, 1), cycle = 360 * fmod(figure->phase, 1);
    double stride = 20 * MIN(speed, 1) + 24 * running;

    /* The hips sink as the legs part, which keeps the feet on the ground. */
    double sink = HIP_HEIGHT * (1 - odd_cos(stride * odd_sin(cycle))) * (1 - running / 2);
    OddPen lifted = odd_pen_moved(pen, 0, 0.14 * fallen, 0);
    OddPen feet = odd_pen_pitched(&lifted, 90 * fallen * fallen);
    if (figure->sculpture) {
        add_sculpted(&feet, figure, stride / 8 * odd_sin(cycle));
        return;
    }
    OddPen hips = odd_pen_moved(&feet, 0, HIP_HEIGHT - sink, 0);
    add_leg(&hips, &dress, 1, cycle, stride);
    add_leg(&hips, &dress, -1, cycle, stride);

    OddPen torso = odd_pen_pitched(&hips, figure->aiming ? 0 : -12 * running);
    odd_pen_taper(&torso, dress.shirt, 4,
                  (OddSection){0.18 * dress.build, 0.105 * dress.build, -0.04},
                  (OddSection){0.21 * dress.build, 0.115 * dress.build, TORSO_HEIGHT});
    OddPen neck = odd_pen_moved(&torso, 0, TORSO_HEIGHT, 0);
    add_arms(&neck, &dress, figure, stride * odd_sin(cycle), 10 + 65 * running);
    add_head(&neck, &dress, figure);
}

/* A fist round the pen's origin, on a forearm that comes from behind and below, and from `side`. */
static void add_own_arm(const OddPen *grip, const Dress *dress, double side)
{
    odd_pen_loft(
        grip, dress->skin, 6,
        (OddSection[]){
            {0.03, 0.035, -0.06}, {0.044, 0.052, -0.03}, {0.044, 0.052, 0.02}, {0.03, 0.04, 0.042}},
        4);
    OddPen turned = odd_pen_turned(grip, -side);
    OddPen arm = odd_pen_pitched(&turned, -62);
    odd_pen_taper(&arm, dress->skin, 6, (OddSection){0.036, 0.036, -0.1},
                  (OddSection){0.03, 0.03, -0.02});
    odd_pen_taper(&arm, dress->shirt, 6, (OddSection){0.065, 0.065, -0.6},
                  (OddSection){0.044, 0.044, -0.09});
}

void odd_hands_build(const OddPen *pen, const OddFigure *figure)
{
    Dress dress = dress_of(figure);
    dress.shirt = odd_side_colour(figure->side);
    double sway = MIN(figure->speed / RUNNING_SPEED, 1), cycle = 360 * fmod(figure->phase, 1);
    OddPen eye = odd_pen_moved(pen, 0, ODD_EYE_HEIGHT, 0);
    OddPen looking = odd_pen_pitched(&eye, figure->pitch);
    OddPen shrunk = odd_pen_scaled(&looking, HANDS_SCALE, HANDS_SCALE, HANDS_SCALE);
    OddPen chest = odd_pen_moved(&shrunk, 0.014 * sway * odd_sin(cycle),
                                 -0.28 + 0.009 * sway * odd_cos(2 * cycle), -0.62);
    double kick = figure->recoil * figure->recoil;
    if (figure->gun == ODD_HELD_NOTHING) {
        OddPen left = odd_pen_moved(&chest, -0.24, 0, 0);
        OddPen right = odd_pen_moved(&chest, 0.24 - 0.18 * kick, 0.14 * kick, -0.25 * kick);
        add_own_arm(&left, &dress, -20);
        add_own_arm(&right, &dress, 20);
        return;
    }
    OddPen hand = odd_pen_moved(&chest, 0.24, 0, 0.06 * kick);
    OddPen inward = odd_pen_turned(&hand, -4);
    OddPen grip = odd_pen_pitched(&inward, 1 + 7 * kick);
    odd_gun_build(&grip, figure);
    add_own_arm(&grip, &dress, 18);
    if (figure->gun != ODD_HELD_PISTOL) {
        OddPen support = odd_pen_moved(&grip, -0.012, 0.025, -0.3);
        add_own_arm(&support, &dress, -38);
    }
}
