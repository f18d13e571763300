#include "shared/rules/upgrades.h"

#include "shared/base/i18n.h"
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

static const OddField upgrade_fields[] = {
    ODD_FIELD(OddUpgrade, levels, INT, .min = 0, .max = ODD_MAX_UPGRADE_LEVELS,
              ODD_TEXTS(N_("Levels"), N_("How many can be bought. With 0 it is not on sale."))),
    ODD_FIELD(OddUpgrade, step, NUMBER, .min = 0.001, .max = 2,
              ODD_TEXTS(N_("Step"), N_("The share of the first value that each level adds."))),
    ODD_FIELD(OddUpgrade, price, INT, .min = 1, .max = 1e6,
              ODD_TEXTS(N_("Price"), N_("Of the first level."))),
    ODD_FIELD(OddUpgrade, growth, NUMBER, .min = 1, .max = 10,
              ODD_TEXTS(N_("Growth"), N_("The factor on the price of each further level.")),
              .unit = "×"),
    {0},
};

static void read_upgrade(OddJsonReader *reader, void *slot)
{
    OddUpgrade *upgrade = slot;
    odd_record_read(reader, upgrade_fields, upgrade);
    double price = upgrade->price;
    for (int level = 0; level < upgrade->levels; level++) {
        gint32 least = level ? upgrade->prices[level - 1] + 1 : 1;
        upgrade->prices[level] = MAX(least, (gint32)lround(price));
        price = MIN(price * upgrade->growth, DEAREST);
    }
}

#define UPGRADE(key, member, ...)                                                                  \
    {                                                                                              \
        (key), ODD_FIELD_RECORD, offsetof(OddUpgrades, member), .fields = upgrade_fields,          \
                                                                .read = read_upgrade, __VA_ARGS__  \
    }

static const OddField fields[] = {
    ODD_VERSION_FIELD,
    UPGRADE("income", income, ODD_TEXTS(N_("Income"), N_("Raises the money that arrives."))),
    UPGRADE("hit_points", stats[ODD_STAT_HIT_POINTS],
            ODD_TEXTS(N_("Hit Points"), N_("Makes a factory’s units tougher."))),
    UPGRADE("damage", stats[ODD_STAT_DAMAGE],
            ODD_TEXTS(N_("Damage"), N_("Makes them hit harder."))),
    UPGRADE("attack_speed", stats[ODD_STAT_ATTACK_TIME],
            ODD_TEXTS(N_("Attack Speed"), N_("Makes them attack more often."))),
    UPGRADE("range", stats[ODD_STAT_RANGE],
            ODD_TEXTS(N_("Range"), N_("Makes them attack from farther off."))),
    UPGRADE("speed", stats[ODD_STAT_SPEED], ODD_TEXTS(N_("Speed"), N_("Makes them move faster."))),
    UPGRADE("spawn_time", stats[ODD_STAT_SPAWN_TIME],
            ODD_TEXTS(N_("Spawn Time"), N_("Makes the factory build them faster."))),
    {0},
};

bool odd_upgrades_read(const OddRuleSet *set, OddUpgrades *upgrades, GPtrArray *warnings,
                       GError **error)
{
    *upgrades = (OddUpgrades){0};
    return odd_rule_json_read(set, odd_upgrades_format.file, fields, upgrades, warnings, error);
}

static bool check(const OddRuleSet *set, const char *name, GPtrArray *warnings, GError **error)
{
    OddUpgrades upgrades;
    return odd_upgrades_read(set, &upgrades, warnings, error);
}

static const OddField upgrades_record = {.type = ODD_FIELD_RECORD,
                                         .fields = fields,
                                         ODD_TEXTS(N_("Upgrades"), N_("The lane game’s upgrades"))};

const OddRuleFormat odd_upgrades_format = {"upgrades.json", NULL, &upgrades_record, check};
