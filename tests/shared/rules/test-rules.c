#include "shared/rules/town-rules.h"

static void test_default_guns(void)
{
    OddTownRules rules = odd_town_rules_default();
    g_assert_cmpint(odd_town_rules_find_gun(&rules, "bow"), ==, -1);
    const OddGunType *ak47 = &rules.guns[odd_town_rules_find_gun(&rules, "ak47")];
    g_assert_cmpint(ak47->availability, ==, ODD_FOR_BOXES);
    g_assert_cmpint(ak47->pellets, ==, 1);
    g_assert_cmpfloat(ak47->interval, ==, 0.13);
    g_assert_cmpfloat(rules.levels[ODD_LEVEL_HARD].skill.aim, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rules/default/has-the-guns", test_default_guns);
    return g_test_run();
}
