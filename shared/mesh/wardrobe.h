/* The models that stand in for the usual ones. It is filled once, and then never changes, so
 * threads may share it. Wherever one is asked for, NULL means the usual models. */
#pragma once

#include "shared/mesh/figure.h"

typedef struct OddSculpture OddSculpture;

/* It owns the sculptures, each fitted to its use. The keys are interned. */
typedef struct OddWardrobe {
    GHashTable *aliases; /* from a look to the name of the built-in model that it stands for */
    GHashTable *looks;   /* OddSculpture, by look */
    GHashTable *guns;    /* OddSculpture, by a gun's name */
    OddSculpture *figures[ODD_N_FIGURE_KINDS]; /* or NULL */
    GPtrArray *textures, *images; /* the OddTexture and OddTextureImage of the sculptures */
} OddWardrobe;

OddWardrobe *odd_wardrobe_new(void);
OddWardrobe *odd_wardrobe_ref(const OddWardrobe *wardrobe);
void odd_wardrobe_unref(OddWardrobe *wardrobe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddWardrobe, odd_wardrobe_unref)

/* Sets the figure's sculptures, which the wardrobe still owns. */
void odd_wardrobe_dress(const OddWardrobe *wardrobe, OddFigure *figure);
