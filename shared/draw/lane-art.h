/* The lane game's units and buildings, seen from above. Each is a sprite of a few parts, which a
 * game draws once into textures and then turns. Lengths are the map's pixels.
 *
 * A part's origin is the point that it turns about, and it faces east. Buildings are lit from the
 * top left, so only their turrets turn. */
#pragma once

#include "shared/draw/colour.h"
#include "shared/lanes/layout.h"
#include "shared/rules/upgrades.h"

/* From the bottom up. */
typedef enum {
    ODD_PART_SHADOW, /* translucent; turns with the hull */
    ODD_PART_HULL,
    ODD_PART_TURRET, /* turns to its target */
    ODD_PART_ROTOR,  /* spins: a helicopter's blades, a factory's fan, a base's radar */
    ODD_N_PARTS,
} OddPart;

typedef enum {
    ODD_CONDITION_WHOLE,
    ODD_CONDITION_DAMAGED, /* a unit looks as if whole */
    ODD_CONDITION_RUINED,  /* a building's ruin, a unit's wreck */
} OddSpriteCondition;

/* What upgrades change in a unit's looks. */
typedef enum {
    ODD_KIT_ARMOUR, /* hit points */
    ODD_KIT_GUNS,   /* damage and attack speed */
    ODD_KIT_SIGHTS, /* range */
    ODD_KIT_ENGINE, /* speed */
    ODD_N_KITS,
} OddKit;

enum {
    ODD_TOP_TIER = 3
};

typedef struct {
    bool is_unit;
    guint kind;   /* the index of a unit's type, or an OddBuildingKind */
    OddSide side; /* grey for ODD_NO_SIDE */
    OddSpriteCondition condition;
    guint8 tiers[ODD_N_KITS]; /* a unit's, from 0 to ODD_TOP_TIER */
} OddSprite;

/* Where a sprite's parts go. */
typedef struct {
    bool has[ODD_N_PARTS];
    OddBounds bounds[ODD_N_PARTS]; /* around all that a part paints, from its origin */
    OddVec pivots[ODD_N_PARTS];    /* a part's origin on the hull */
    OddVec shadow;                 /* how far the shadow falls, on the map, whatever the facing */
    double
        muzzle; /* from the turret's origin (or with no turret, the hull's) to where shots start */
    bool flies; /* it is drawn above all that does not */
} OddRig;

/* The looks of some rules' units. It never changes, so threads may share it. */
typedef struct OddLaneArt OddLaneArt;

/* Decodes the units' images; one that is missing or does not decode is an error that names its
 * file. It needs neither argument afterwards. */
OddLaneArt *odd_lane_art_new(const OddRuleSet *set, const OddUnits *units, GError **error);
void odd_lane_art_free(OddLaneArt *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddLaneArt, odd_lane_art_free)

/* `levels` may be NULL, for none; `upgrades` is then not read. The first level shows at once. */
OddSprite odd_unit_sprite(guint type, OddSide side, const OddUpgrades *upgrades,
                          const guint8 levels[ODD_N_STATS]);

/* `health` is the share of its hit points that is left. */
OddSprite odd_building_sprite(OddBuildingKind kind, OddSide side, double health);

/* In the calls below, `art` may be NULL for a building. They keep the state of `cr`, but not its
 * path. */
OddRig odd_sprite_rig(const OddLaneArt *art, const OddSprite *sprite);

/* Paints one part round the origin of `cr`; nothing if the sprite lacks it. */
void odd_paint_sprite_part(cairo_t *cr, const OddLaneArt *art, const OddSprite *sprite,
                           OddPart part);

/* Paints every part, at rest. `facing` is the unit direction of a unit or of a building's guns. */
void odd_paint_sprite(cairo_t *cr, const OddLaneArt *art, const OddSprite *sprite, OddVec at,
                      OddVec facing);
