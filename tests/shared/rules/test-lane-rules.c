#include "shared/base/embedded.h"
#include "shared/rules/lane-rules.h"
#include "tests/support/environment.h"
#include "tests/support/towns.h"

#include <glib/gstdio.h>

#define STATS                                                                                      \
    "\"price\": 5, \"size\": 20, \"hit_points\": 90, \"damage\": 9, \"spawn_time\": 7.5, "         \
    "\"attack_time\": 1, \"range\": 50, \"speed\": 60"
#define UNIT(id, more) "{\"id\": \"" id "\", \"class\": \"" id "s\", " STATS more "}"
#define UNITS(list) "{\"version\": 1, \"units\": [\n" list "]}"

static OddRuleSet *set_with(const char *name, const char *text)
{
    g_autofree char *path = test_write(name, text);
    g_autofree char *folder = g_path_get_dirname(path);
    OddRuleSet *set = odd_rule_set_open(folder, NULL, NULL, NULL);
    g_assert_cmpint(g_remove(path), ==, 0);
    return set;
}

static void assert_refused(const char *name, const char *text, const char *place, const char *cause)
{
    g_autoptr(OddRuleSet) set = set_with(name, text);
    g_autoptr(GError) error = NULL;
    OddLaneRules rules;
    g_assert_false(odd_lane_rules_read(set, &rules, NULL, &error));
    assert_contains(error->message, name);
    assert_contains(error->message, place);
    assert_contains(error->message, cause);
}

/* An embedded file in which the value of the first such key is `value`. */
static char *with_value(const char *name, const char *key, const char *value)
{
    g_autofree char *path = g_strconcat("rules/", name, NULL);
    g_autoptr(GBytes) bytes = odd_embedded_read(path);
    const char *text = g_bytes_get_data(bytes, NULL);
    g_autofree char *quoted = g_strdup_printf("\"%s\":", key);
    const char *start = strstr(text, quoted) + strlen(quoted);
    return g_strdup_printf("%.*s%s%s", (int)(start - text), text, value, strpbrk(start, ",}"));
}

static void assert_value_refused(const char *name, const char *key, const char *value,
                                 const char *cause)
{
    g_autofree char *text = with_value(name, key, value);
    assert_refused(name, text, key, cause);
}

static void test_defaults(void)
{
    OddLaneRules rules = odd_lane_rules_default();
    const OddUnitType *helicopter = &rules.units.types[odd_units_find(&rules.units, "helicopter")];
    const OddUnitType *tank = &rules.units.types[odd_units_find(&rules.units, "tank")];
    const double table[][ODD_N_STATS] = {{400, 40, 3, 120, 80, 30}, {600, 16, 2, 80, 80, 30}};
    g_assert_cmpmem(helicopter->stats, sizeof table[0], table[0], sizeof table[0]);
    g_assert_cmpmem(tank->stats, sizeof table[1], table[1], sizeof table[1]);
    for (OddLevel level = 0; level < ODD_N_LEVELS; level++)
        g_assert_cmpint(rules.levels[level].income != 1, ==, level == ODD_LEVEL_BRUTAL);
}

static void test_prices(void)
{
    g_autofree char *text = with_value("upgrades.json", "growth", "1");
    g_autoptr(OddRuleSet) set = set_with("upgrades.json", text);
    OddUpgrades upgrades;
    g_assert_true(odd_upgrades_read(set, &upgrades, NULL, NULL));
    g_assert_cmpint(upgrades.income.prices[2], ==, upgrades.income.price + 2);
    const OddUpgrade *damage = &upgrades.stats[ODD_STAT_DAMAGE];
    g_assert_cmpfloat_with_epsilon(damage->prices[2],
                                   damage->price * damage->growth * damage->growth, 0.51);
}

static void test_own_units(void)
{
    test_enter_comma_locale();
    g_autoptr(OddRuleSet) set =
        set_with("units.json",
                 "\xef\xbb\xbf" UNITS(UNIT("cat", ", \"against\": {\"žoks\": 2.5}") ",\r\n" UNIT(
                     "žok", ", \"colour\": 1")));
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    OddUnits units;
    g_assert_true(odd_units_read(set, &units, warnings, NULL));
    test_leave_comma_locale();
    g_assert_cmpstr(units.types[1].name, ==, "žok");
    g_assert_cmpfloat(units.types[0].stats[ODD_STAT_SPAWN_TIME], ==, 7.5);
    g_assert_cmpfloat(units.types[0].against[units.types[1].class], ==, 2.5);
    g_assert_cmpfloat(units.types[1].against[units.types[0].class], ==, 1);
    g_assert_cmpuint(warnings->len, ==, 1);
}

static void test_mistakes(void)
{
    const char *name = "units.json";
    assert_refused(name, UNITS(UNIT("a", "") ",\n" UNIT("a", "")), ":3:", "a unit “a” already");
    assert_refused(name, UNITS(UNIT("a", ", \"against\": {\"b\": 2}")), ":2:", "“b” is neither");
    assert_refused(name, UNITS(UNIT("a", ", \"image\": \"a.png\"")), "image", "no file “a.png”");
    assert_refused(name, UNITS(UNIT("a", ", \"image\": \"../a.png\"")), "image",
                   "not a plain path");
    assert_refused(name, UNITS("{\"id\": \"a\"}"), "units[0]", "“class” is missing");
    assert_refused(name, UNITS(""), "units", "at least one");
    assert_value_refused(name, "spawn_time", "0", "0.1");
    assert_value_refused(name, "version", "2", "newer");
    assert_value_refused("upgrades.json", "price", "-1", "-1");
    assert_value_refused("lane-rules.json", "victory", "\"win\"", "destroy, reach");
    assert_value_refused("lane-rules.json", "pace", "0", "0.1");
}

static void test_carried(void)
{
    g_autofree char *path =
        test_write("mod/units.json", UNITS(UNIT("a", ", \"image\": \"art/a.png\"")));
    g_autofree char *folder = g_path_get_dirname(path);
    g_free(test_write("mod/art/a.png", "picture"));
    g_free(test_write("mod/art/unused.png", "picture"));
    g_free(test_write("mod/agents/mine.json", "{}"));
    g_autoptr(OddRuleSet) set = odd_rule_set_open(folder, NULL, NULL, NULL);
    OddUnits units;
    g_assert_true(odd_units_read(set, &units, NULL, NULL));

    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_autoptr(OddTown) town = test_ring(2, 40);
    g_autofree char *zip = test_path("a.oddpack");
    g_assert_true(odd_rule_set_add_to_pack(set, builder, NULL));
    g_assert_true(odd_pack_builder_add_town(builder, "ring", town, NULL));
    g_assert_true(odd_pack_builder_save(builder, zip, NULL));
    g_autoptr(OddPack) pack = odd_pack_open(zip, NULL, NULL);
    g_autoptr(OddRuleSet) carried = odd_rule_set_open(NULL, pack, NULL, NULL);
    g_autofree const char **agents = odd_rule_set_agents(carried);
    g_assert_true(g_strv_contains(agents, "agents/mine.json"));
    g_assert_cmpuint(g_bytes_get_size(odd_rule_set_asset(carried, "art/a.png", NULL)->text), ==, 7);
    g_assert_null(odd_rule_set_asset(carried, "art/unused.png", NULL));
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/rules/lanes/the-defaults-are-the-designed-game", test_defaults);
    g_test_add_func("/rules/lanes/each-level-costs-more", test_prices);
    g_test_add_func("/rules/lanes/a-unit-may-name-a-later-class", test_own_units);
    g_test_add_func("/rules/lanes/a-mistake-gets-its-file-place-and-cause", test_mistakes);
    g_test_add_func("/rules/lanes/a-pack-carries-personas-and-named-images", test_carried);
    return g_test_run();
}
