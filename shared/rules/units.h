/* The lane game's kinds of unit, from units.json. Times are seconds and lengths are pixels, before
 * the rules' pace. */
#pragma once

#include "shared/rules/rule-set.h"

enum {
    ODD_MAX_UNIT_TYPES = 32,
    ODD_MAX_CLASSES = ODD_MAX_UNIT_TYPES + 1,
    ODD_CLASS_BUILDING = 0,
};

/* What an upgrade can raise. */
typedef enum {
    ODD_STAT_HIT_POINTS,
    ODD_STAT_DAMAGE,
    ODD_STAT_ATTACK_TIME,
    ODD_STAT_RANGE,
    ODD_STAT_SPEED,
    ODD_STAT_SPAWN_TIME,
    ODD_N_STATS,
} OddStat;

/* The drawings that are built in. */
typedef enum {
    ODD_UNIT_LOOK_TANK,
    ODD_UNIT_LOOK_HELICOPTER,
    ODD_UNIT_LOOK_FLAK,
    ODD_UNIT_LOOK_BUGGY,
    ODD_UNIT_LOOK_ARTILLERY,
} OddUnitLook;

/* Its strings are interned. */
typedef struct {
    const char *id;    /* as a factory's `unit` spells it */
    const char *name;  /* players see odd_unit_title() */
    const char *image; /* its path among the rule set's assets, or NULL; the unit faces right */
    OddUnitLook look;  /* when it has no image */
    int class;
    gint32 price; /* of changing a factory over to it */
    double size;  /* its length */
    double stats[ODD_N_STATS];
    double against[ODD_MAX_CLASSES]; /* factors on its damage; it never attacks a class with 0 */
} OddUnitType;

typedef struct {
    guint n_types, n_classes;
    OddUnitType types[ODD_MAX_UNIT_TYPES];
    const char *classes[ODD_MAX_CLASSES]; /* interned */
} OddUnits;

bool odd_units_read(const OddRuleSet *set, OddUnits *units, GPtrArray *warnings, GError **error);

/* The index of the type, in any letter case though the very spelling goes first; or -1. */
int odd_units_find(const OddUnits *units, const char *id);

/* The types' ids, NULL-terminated, as the lane map's checker takes them. g_free() the list. */
const char **odd_units_ids(const OddUnits *units);

/* Its name, in the user's language if a built-in unit has that name. */
const char *odd_unit_title(const OddUnitType *type);
