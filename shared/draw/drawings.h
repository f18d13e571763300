/* The built-in drawings of units and buildings, as tables of blocks. */
#pragma once

#include "shared/draw/blocks.h"

typedef struct {
    double size; /* the length that it is drawn at */
    const OddBlock *hull, *turret, *rotor;
    OddVec turret_at, rotor_at;
    double muzzle;
    OddVec stern; /* where a unit's engine kit goes, on its hull */
    OddVec mast;  /* where its sights go: on the turret, if it has one */
    bool flies;
} OddBlockDrawing;

extern const OddBlockDrawing odd_unit_drawings[];     /* by OddUnitLook */
extern const OddBlockDrawing odd_building_drawings[]; /* by OddBuildingKind */

/* What any unit gains by upgrades. The last is for a unit with an image, as marks of rank. */
extern const OddBlock odd_engine_kit[], odd_sights_kit[], odd_badge_kit[];

/* A row of a table: a shape, a paint, its middle, its size, and then any other members. */
#define ODD_BLOCK(SHAPE, PAINT, ...)                                                               \
    {                                                                                              \
        ODD_SHAPE_##SHAPE, ODD_PAINT_##PAINT, __VA_ARGS__                                          \
    }
