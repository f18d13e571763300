/* Where the 3D preview looks from, and how that walks through a town, which may be unsound. It has
 * no GTK. Lengths are metres and angles degrees. */
#pragma once

#include "shared/scene/scene.h"
#include "shared/town/atlas.h"
#include "shared/town/seams.h"

/* A plain value. It names its quarter by id, so it stays true while the town is edited. */
typedef struct {
    OddId quarter;
    OddCamera camera; /* its `quarter` is the index, as of the last call that was given a town */
} OddViewpoint;

/* Stands just inside the quarter's first gate or, with none, in its middle. */
OddViewpoint odd_viewpoint_entering(const OddTown *town, guint quarter);

/* Moves to a place in a quarter, unmirrored, and keeps its height and direction. */
void odd_viewpoint_place(OddViewpoint *self, const OddTown *town, guint quarter, OddVec at);

/* For after an edit: keeps it within its quarter. False if the town has no such quarter. */
bool odd_viewpoint_refit(OddViewpoint *self, const OddTown *town);

/* As the picture shows it: to the right, and upward. */
void odd_viewpoint_turn(OddViewpoint *self, double right, double up);

/* It looks farther down as it rises. The least height is a person's eye. */
void odd_viewpoint_set_height(OddViewpoint *self, double height);

/* To the picture's right and ahead. On foot it walks as a leader does. Raised, it passes over
 * water and whatever is lower. */
void odd_viewpoint_walk(OddViewpoint *self, const OddTown *town, const OddAtlas *atlas,
                        const OddSeams *seams, double right, double ahead);
