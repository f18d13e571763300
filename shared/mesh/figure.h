/* The things that a game moves or changes, as triangles: people, flags and boxes. */
#pragma once

#include "shared/base/side.h"
#include "shared/mesh/mesh.h"

/* No part of a figure is farther than this from its place, or higher, in metres. */
#define ODD_FIGURE_REACH 2.5
#define ODD_FIGURE_HEIGHT 6.5

/* Of somebody standing. */
#define ODD_EYE_HEIGHT 1.65

typedef enum {
    ODD_FIGURE_WALKER,
    ODD_FIGURE_GUARD,
    ODD_FIGURE_LEADER,
    ODD_FIGURE_FLAG,
    ODD_FIGURE_GUN_BOX,
    ODD_FIGURE_HEAL_BOX,
    ODD_FIGURE_HANDS, /* a leader's arms and gun as its own eye sees them; `at` is under the eye */
    ODD_N_FIGURE_KINDS,
} OddFigureKind;

typedef enum {
    ODD_HELD_NOTHING,
    ODD_HELD_PISTOL,
    ODD_HELD_RIFLE,
    ODD_HELD_LONG_RIFLE,
    ODD_HELD_SHOTGUN,
} OddHeldGun;

typedef struct {
    OddFigureKind kind;
    OddVec at;      /* metres, in its quarter */
    double azimuth; /* the way it faces */
    OddSide side;   /* a guard's, a leader's or a flag's; ODD_NO_SIDE for an unowned flag */
    bool mirrored;  /* left-handed, in its quarter's coordinates */
    guint variety;  /* any number; it chooses a walker's clothes, skin and hair */
    /* In cycles, of any size. People: two steps a cycle. A flag waves, and a box turns, with it. */
    double phase;
    double speed; /* metres a second; it sets how far the limbs swing */
    bool aiming;
    double fallen; /* from 0, upright, to 1, on the ground */
    OddHeldGun gun;
    const char *gun_name; /* interned, or NULL; a wardrobe knows a gun by it */
    double recoil; /* from 1, as it shoots or punches, back to 0; the muzzle flashes at first */
    double pitch;  /* of the hands, in degrees upward */
    double raised; /* a flag's cloth: from 0, at the foot of the pole, to 1 */
    /* In place of the built-in models, or NULL. A scene sets them from its wardrobe. */
    const struct OddSculpture *sculpture, *gun_sculpture;
} OddFigure;

void odd_mesh_add_figure(OddMesh *mesh, const OddFigure *figure);

/* Its translucent shadow. */
void odd_mesh_add_figure_shadow(OddMesh *mesh, const OddFigure *figure);
