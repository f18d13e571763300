/* The levels that money buys in the lane game, from upgrades.json. */
#pragma once

#include "shared/rules/units.h"

enum {
    ODD_MAX_UPGRADE_LEVELS = 20
};

typedef struct {
    gint32 levels;                         /* that can be bought; 0 takes it out of the shop */
    double step;                           /* the share of the first value that each level adds */
    gint32 price;                          /* of the first level */
    double growth;                         /* a factor on the price of each further one */
    gint32 prices[ODD_MAX_UPGRADE_LEVELS]; /* of the next level, by those owned; each is higher */
} OddUpgrade;

typedef struct {
    OddUpgrade income;
    OddUpgrade stats[ODD_N_STATS];
} OddUpgrades;

/* The upgrades of the stats, as files and traces spell them, and NULL-terminated. */
extern const char *const odd_upgrade_names[];

bool odd_upgrades_read(const OddRuleSet *set, OddUpgrades *upgrades, GPtrArray *warnings,
                       GError **error);

/* What so many levels multiply a value by. A time is divided by it. */
static inline double odd_upgrade_factor(const OddUpgrade *upgrade, int level)
{
    return 1 + upgrade->step * level;
}
