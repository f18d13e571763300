#include "shared/rules/upgrades.h"

#include "shared/rules/rule-json.h"

#include <math.h>

#define DEAREST 1e9

const char *const odd_upgrade_names[] = {
    [ODD_STAT_HIT_POINTS] = "hit_points",
    [ODD_STAT_DAMAGE] = "damage",
    [ODD_STAT_ATTACK_TIME] = "attack_speed",
    [ODD_STAT_RANGE] = "range",
    [ODD_STAT_SPEED] = "speed",
    [ODD_STAT_SPAWN_TIME] = "spawn_time",
    NULL,
};

static void read_upgrade(OddJsonReader *reader, void *slot)
{
    static const OddField fields[] = {
        ODD_FIELD(OddUpgrade, levels, INT, .min = 0, .max = ODD_MAX_UPGRADE_LEVELS),
        ODD_FIELD(OddUpgrade, step, NUMBER, .min = 0.001, .max = 2),
        ODD_FIELD(OddUpgrade, price, INT, .min = 1, .max = 1e6),
        ODD_FIELD(OddUpgrade, growth, NUMBER, .min = 1, .max = 10),
        {0},
    };
    OddUpgrade *upgrade = slot;
    odd_record_read(reader, fields, upgrade);
    double price = upgrade->price;
    for (int level = 0; level < upgrade->levels; level++) {
        gint32 least = level ? upgrade->prices[level - 1] + 1 : 1;
        upgrade->prices[level] = MAX(least, (gint32)lround(price));
        price = MIN(price * upgrade->growth, DEAREST);
    }
}

bool odd_upgrades_read(const OddRuleSet *set, OddUpgrades *upgrades, GPtrArray *warnings,
                       GError **error)
{
    OddField fields[2 + ODD_N_STATS + 1] = {
        ODD_VERSION_FIELD,
        ODD_FIELD(OddUpgrades, income, CUSTOM, .read = read_upgrade),
    };
    for (size_t stat = 0; stat < ODD_N_STATS; stat++)
        fields[2 + stat] = (OddField){odd_upgrade_names[stat], ODD_FIELD_CUSTOM,
                                      offsetof(OddUpgrades, stats) + stat * sizeof(OddUpgrade),
                                      .read = read_upgrade};
    *upgrades = (OddUpgrades){0};
    return odd_rule_json_read(set, "upgrades.json", fields, upgrades, warnings, error);
}
