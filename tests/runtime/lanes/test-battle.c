#include "runtime/lanes/match.h"
#include "tests/support/battles.h"
#include "tests/support/environment.h"

#define PIXEL ODD_SPAN_PER_PIXEL
#define SECOND ODD_TICKS_PER_SECOND

typedef struct {
    OddLaneRules rules;
    OddLayout *layout;
    OddBattlefield *field;
    OddBattle *battle;
    OddForce *blue, *yellow; /* on the first lane */
} Fixture;

static void set_up(Fixture *f, const void *data)
{
    f->rules = test_round_rules();
    f->layout = test_layout(2, 1000);
}

static void begin(Fixture *f)
{
    f->field = odd_battlefield_new(f->layout, &f->rules);
    f->battle = odd_battle_new(f->field);
    f->blue = &f->battle->fronts[0].forces[ODD_BLUE];
    f->yellow = &f->battle->fronts[0].forces[ODD_YELLOW];
}

static void tear_down(Fixture *f, const void *data)
{
    g_free(f->battle);
    odd_battlefield_free(f->field);
    odd_layout_free(f->layout);
}

static OddUnitType *type_of(Fixture *f, const char *id)
{
    return &f->rules.units.types[odd_units_find(&f->rules.units, id)];
}

static OddUnit *add(Fixture *f, OddSide side, const char *unit, double place, guint file)
{
    return test_add_unit(f->battle, 0, side, unit, place, file);
}

static void run(Fixture *f, OddTick ticks)
{
    test_battle_run(f->battle, ticks, NULL);
}

static bool buy(Fixture *f, OddPurchaseKind kind, guint which)
{
    return odd_shop_buy(f->battle, ODD_BLUE, (OddPurchase){kind, 0, which});
}

static OddOffer offer(Fixture *f, OddPurchaseKind kind, guint which)
{
    return odd_shop_offer(f->battle, ODD_BLUE, (OddPurchase){kind, 0, which});
}

/* The helicopter fires at 0, 3, … 42 s. The tank needs 0.5 s to close from 120 to 80 pixels, and
 * fires at 0.5, 2.5, … 40.5 s: 21 shots of 16 leave 64 of 400. */
static void test_duel(Fixture *f, const void *data)
{
    begin(f);
    add(f, ODD_BLUE, "helicopter", 440, 0);
    add(f, ODD_YELLOW, "tank", 440, 0);
    run(f, 42 * SECOND);
    g_assert_cmpint(f->yellow->units[0].health, ==, 40);
    g_assert_cmpint(f->yellow->units[0].place, ==, 480 * PIXEL);
    g_assert_cmpint(f->blue->units[0].place, ==, 440 * PIXEL);
    run(f, 1);
    g_assert_cmpuint(f->yellow->n_units, ==, 0);
    g_assert_cmpint(f->blue->units[0].health, ==, 64);
}

static void test_pace(Fixture *f, const void *data)
{
    f->rules.pace = 2;
    begin(f);
    add(f, ODD_BLUE, "helicopter", 440, 0);
    add(f, ODD_YELLOW, "tank", 440, 0);
    run(f, 21 * SECOND);
    g_assert_cmpuint(f->yellow->n_units, ==, 1);
    run(f, 1);
    g_assert_cmpuint(f->yellow->n_units, ==, 0);
    g_assert_cmpint(f->blue->units[0].health, ==, 64);
    g_assert_cmpint(f->field->time_limit, ==, 30 * 60 * SECOND);
}

static void test_together(Fixture *f, const void *data)
{
    begin(f);
    add(f, ODD_BLUE, "helicopter", 450, 0)->health = 40;
    add(f, ODD_YELLOW, "helicopter", 450, 0)->health = 40;
    run(f, 1);
    g_assert_cmpuint(f->blue->n_units + f->yellow->n_units, ==, 0);
}

static guint first_victim(Fixture *f)
{
    g_autofree OddBattle *copy = odd_battle_copy(f->battle);
    g_autoptr(GArray) events = g_array_new(FALSE, FALSE, sizeof(OddBattleEvent));
    test_battle_run(copy, 1, events);
    const OddBattleEvent *shot = &g_array_index(events, OddBattleEvent, 0);
    g_assert_cmpint(shot->actor.side, ==, ODD_BLUE);
    return shot->target.index;
}

static void test_choice(Fixture *f, const void *data)
{
    begin(f);
    add(f, ODD_BLUE, "helicopter", 500, 0);
    add(f, ODD_YELLOW, "tank", 400, 0);
    OddUnit *second = add(f, ODD_YELLOW, "tank", 400, 1);
    OddUnit *third = add(f, ODD_YELLOW, "tank", 390, 2);
    add(f, ODD_YELLOW, "tank", 300, 0)->health = 1; /* out of range */
    g_assert_cmpuint(first_victim(f), ==, 0);
    second->place += PIXEL;
    g_assert_cmpuint(first_victim(f), ==, 1);
    third->health--;
    g_assert_cmpuint(first_victim(f), ==, 2);
}

static void test_classes(Fixture *f, const void *data)
{
    int air = type_of(f, "helicopter")->class;
    int armour = type_of(f, "tank")->class;
    type_of(f, "helicopter")->against[armour] = 2.5;
    type_of(f, "tank")->against[air] = 0;
    begin(f);
    add(f, ODD_BLUE, "helicopter", 440, 0);
    add(f, ODD_YELLOW, "tank", 440, 1);
    run(f, 2 * SECOND);
    g_assert_cmpint(f->yellow->units[0].health, ==, 500);
    g_assert_cmpint(f->blue->units[0].health, ==, 400);
    g_assert_cmpint(f->yellow->units[0].place, ==, 530 * PIXEL);
}

static void test_queue(Fixture *f, const void *data)
{
    f->rules.buildings[ODD_BASE].hit_points = 1000000;
    type_of(f, "tank")->stats[ODD_STAT_SPAWN_TIME] = 1;
    test_add_post(f->layout, 0, ODD_BLUE, 100, "tank");
    begin(f);
    run(f, 60 * SECOND);
    g_assert_cmpuint(f->blue->n_units, ==, 12);
    for (guint i = 0; i < 12; i++) {
        g_assert_cmpuint(f->blue->units[i].file, ==, i % 3);
        g_assert_cmpint(f->blue->units[i].place, ==, (920 - 30 * (i / 3)) * PIXEL);
        g_assert_cmpint(f->blue->units[i].engaged, ==, i < 3);
    }
}

static void test_spawning(Fixture *f, const void *data)
{
    test_add_post(f->layout, 0, ODD_YELLOW, 100, "tank");
    f->rules.buildings[ODD_BASE].hit_points = 1000000;
    begin(f);
    run(f, 1 + SECOND);
    g_assert_cmpint(f->yellow->units[0].place, ==, 180 * PIXEL);
    OddVec at = odd_piece_at(f->field, odd_unit_piece(f->yellow, 0, ODD_YELLOW, 0));
    g_assert_cmpfloat_with_epsilon(at.x, 820, 1e-9);
    run(f, 29 * SECOND - 1);
    g_assert_cmpuint(f->yellow->n_units, ==, 1);
    run(f, 1);
    g_assert_cmpuint(f->yellow->n_units, ==, 2);
    f->yellow->posts[0].health = 0;
    run(f, 60 * SECOND);
    g_assert_cmpuint(f->yellow->n_units, ==, 2);
}

static void test_defenders(Fixture *f, const void *data)
{
    f->rules.buildings[ODD_BASE].damage = 7;
    test_add_post(f->layout, 0, ODD_BLUE, 300, NULL);
    begin(f);
    OddUnit *near_tower = add(f, ODD_YELLOW, "tank", 550, 0);
    OddUnit *elsewhere = test_add_unit(f->battle, 1, ODD_YELLOW, "tank", 700, 0);
    OddUnit *near_base = test_add_unit(f->battle, 1, ODD_YELLOW, "tank", 900, 1);
    run(f, SECOND + 1);
    g_assert_cmpint(near_tower->health, ==, 500);
    g_assert_cmpint(elsewhere->health, ==, 600);
    g_assert_cmpint(near_base->health, ==, 586);
    g_assert_cmpint(f->blue->posts[0].health, ==, 984);
}

/* Ten shots of 40 take the base's 400, the last after 27 s. */
static void test_victory(Fixture *f, const void *data)
{
    begin(f);
    add(f, ODD_YELLOW, "helicopter", 880, 0);
    run(f, 60 * SECOND);
    g_assert_cmpint(f->battle->tick, ==, 27 * SECOND + 1);
    g_assert_cmpint(f->battle->outcome.end, ==, ODD_END_VICTORY);
    g_assert_cmpint(f->battle->outcome.winner, ==, ODD_YELLOW);
}

static void test_equal_ends(Fixture *f, const void *data)
{
    begin(f);
    add(f, ODD_YELLOW, "helicopter", 880, 0);
    test_add_unit(f->battle, 1, ODD_BLUE, "helicopter", 880, 0);
    run(f, 60 * SECOND);
    g_assert_cmpint(f->battle->outcome.end, ==, ODD_END_VICTORY);
    g_assert_cmpint(f->battle->outcome.winner, ==, ODD_NO_SIDE);
}

static void test_reach(Fixture *f, const void *data)
{
    f->rules.victory = ODD_VICTORY_REACH;
    begin(f);
    add(f, ODD_BLUE, "tank", 200, 0);
    run(f, 60 * SECOND);
    g_assert_cmpint(f->battle->tick, ==, 10 * SECOND);
    g_assert_cmpint(f->battle->outcome.winner, ==, ODD_BLUE);
}

static void test_time_limit(Fixture *f, const void *data)
{
    f->rules.time_limit = 10;
    begin(f);
    g_autofree OddBattle *even = odd_battle_copy(f->battle);
    f->battle->camps[ODD_BLUE].base.health--;
    run(f, 60 * SECOND);
    test_battle_run(even, 60 * SECOND, NULL);
    g_assert_cmpint(f->battle->tick, ==, 10 * SECOND);
    g_assert_cmpint(f->battle->outcome.end, ==, ODD_END_TIME);
    g_assert_cmpint(f->battle->outcome.winner, ==, ODD_YELLOW);
    g_assert_cmpint(even->outcome.winner, ==, ODD_NO_SIDE);
}

static void test_income(Fixture *f, const void *data)
{
    f->rules.money = 240;
    begin(f);
    g_assert_true(buy(f, ODD_BUY_INCOME, 0));
    g_assert_false(buy(f, ODD_BUY_INCOME, 0));
    run(f, 10 * SECOND);
    g_assert_cmpint(f->battle->camps[ODD_BLUE].money, ==, 200);
    g_assert_cmpint(f->battle->camps[ODD_YELLOW].money, ==, 280);
    g_assert_true(buy(f, ODD_BUY_INCOME, 0));
    g_assert_cmpint(offer(f, ODD_BUY_INCOME, 0).sale, ==, ODD_AT_TOP_LEVEL);
}

static void test_upgrades(Fixture *f, const void *data)
{
    test_add_post(f->layout, 0, ODD_BLUE, 100, "helicopter");
    test_add_post(f->layout, 1, ODD_BLUE, 100, "helicopter");
    begin(f);
    run(f, 1);
    for (int stat = 0; stat < ODD_N_STATS; stat++)
        g_assert_true(buy(f, ODD_BUY_UPGRADE, stat));
    g_assert_cmpint(offer(f, ODD_BUY_UPGRADE, ODD_STAT_RANGE).price, ==, 20);
    run(f, 20 * SECOND);
    const OddStats expected = {600,         60,        2 * SECOND, 20 * SECOND,
                               180 * PIXEL, 2 * PIXEL, 30 * PIXEL};
    g_assert_cmpuint(f->blue->n_units, ==, 2);
    g_assert_cmpmem(&f->blue->units[1].stats, sizeof expected, &expected, sizeof expected);
    g_assert_cmpint(f->blue->units[0].stats.damage, ==, 40);
    g_assert_cmpint(f->battle->fronts[1].forces[ODD_BLUE].stats.damage, ==, 40);

    guint tank = odd_units_find(&f->rules.units, "tank");
    g_assert_cmpint(offer(f, ODD_BUY_UNIT, tank).price, ==, 70);
    g_assert_true(buy(f, ODD_BUY_UNIT, tank));
    g_assert_cmpint(f->blue->stats.hit_points, ==, 900);
    g_assert_cmpint(offer(f, ODD_BUY_UNIT, tank).sale, ==, ODD_NOT_NEEDED);
}

static void test_repairs(Fixture *f, const void *data)
{
    test_add_post(f->layout, 0, ODD_BLUE, 300, NULL);
    test_add_post(f->layout, 0, ODD_BLUE, 100, "tank");
    begin(f);
    g_assert_cmpint(offer(f, ODD_BUY_REPAIR, 1).sale, ==, ODD_NOT_NEEDED);
    f->blue->posts[1].health = 750;
    g_assert_cmpint(offer(f, ODD_BUY_REPAIR, 1).price, ==, 25);
    g_assert_true(buy(f, ODD_BUY_REPAIR, 1));
    g_assert_cmpint(f->blue->posts[1].health, ==, 1000);
    f->blue->posts[0].health = f->blue->posts[1].health = 0;
    g_assert_cmpint(offer(f, ODD_BUY_REPAIR, 1).price, ==, 300);
    add(f, ODD_YELLOW, "tank", 700, 0);
    g_assert_cmpint(offer(f, ODD_BUY_REPAIR, 1).sale, ==, ODD_OVERRUN);
    g_assert_cmpint(offer(f, ODD_BUY_UPGRADE, 0).sale, ==, ODD_FACTORY_IS_DOWN);
    g_assert_true(buy(f, ODD_BUY_REPAIR, 0));
    g_assert_cmpint(f->battle->camps[ODD_BLUE].money, ==, 1000 - 25 - 300);
}

static void test_nonsense(Fixture *f, const void *data)
{
    test_add_post(f->layout, 0, ODD_BLUE, 100, "tank");
    begin(f);
    guint64 before = test_battle_hash(f->battle);
    const OddPurchase wishes[] = {
        {200},
        {ODD_BUY_UPGRADE, 0, 6},
        {ODD_BUY_UPGRADE, 1},
        {ODD_BUY_UNIT, 0, 31},
        {ODD_BUY_REPAIR, 0, 1},
        {ODD_BUY_REPAIR, 255},
    };
    for (guint i = 0; i < G_N_ELEMENTS(wishes); i++)
        g_assert_false(odd_shop_buy(f->battle, ODD_BLUE, wishes[i]));
    g_assert_cmpuint(test_battle_hash(f->battle), ==, before);
}

static void assert_nobody_overlaps(const OddLaneFront *front)
{
    for (int side = 0; side < ODD_N_SIDES; side++) {
        const OddForce *own = &front->forces[side];
        const OddForce *enemy = &front->forces[odd_side_other(side)];
        for (const OddUnit *unit = own->units; unit < own->units + own->n_units; unit++) {
            for (const OddUnit *older = own->units; older < unit; older++)
                g_assert_true(older->file != unit->file ||
                              older->place - unit->place >= 30 * PIXEL);
            for (guint i = 0; i < enemy->n_units; i++)
                g_assert_cmpint(enemy->units[i].place + unit->place, <=, 970 * PIXEL + 1);
        }
    }
}

/* Yellow buys whatever the random blue does, so the two must stay alike to the end. */
static void test_mirror(Fixture *f, const void *data)
{
    f->rules.time_limit = 240;
    f->rules.pace = 3;
    for (int side = 0; side < ODD_N_SIDES; side++)
        for (guint lane = 0; lane < 2; lane++) {
            test_add_post(f->layout, lane, side, 100, lane ? "tank" : "buggy");
            test_add_post(f->layout, lane, side, 400, NULL);
        }
    begin(f);
    OddSetup setup = test_setup(7, ODD_MAP_LANES, "random", "idle");
    g_autoptr(OddController) blue = odd_random_commander_new(&setup, ODD_BLUE);
    while (f->battle->outcome.end == ODD_END_NOT_YET) {
        OddIntent intent = {0};
        blue->type->decide(blue, &(OddObservation){&(OddLaneMatch){f->battle}, f->battle->tick},
                           &intent);
        OddPurchase purchase = intent.command.buy;
        odd_battle_step(f->battle, (OddPurchase[]){purchase, purchase}, NULL);
        g_assert_cmpuint(f->blue->n_units, ==, f->yellow->n_units);
        for (guint i = 0; i < f->blue->n_units; i++) {
            g_assert_cmpint(f->blue->units[i].place, ==, f->yellow->units[i].place);
            g_assert_cmpint(f->blue->units[i].health, ==, f->yellow->units[i].health);
        }
        assert_nobody_overlaps(&f->battle->fronts[0]);
    }
    g_assert_cmpuint(f->battle->camps[ODD_BLUE].last_id, >, 40);
    g_assert_cmpint(f->battle->outcome.winner, ==, ODD_NO_SIDE);
}

static void test_commands(Fixture *f, const void *data)
{
    begin(f);
    OddSetup setup = test_setup(0, ODD_MAP_LANES, "human", "idle");
    g_autoptr(OddLaneMatch) match = odd_lane_match_new(f->field, &setup);
    OddCommand command = {.buy = {ODD_BUY_INCOME}};
    odd_lane_match_step(match, (OddIntent[]){{command}, {{0}}});
    g_assert_cmpint(match->scores[ODD_BLUE].spent.income, ==, 100);
    g_assert_cmpint(match->battle->camps[ODD_YELLOW].money, ==, 1000);
}

static void add_test(const char *claim, void (*test)(Fixture *, const void *))
{
    g_autofree char *path = g_strconcat("/lanes/battle/", claim, NULL);
    g_test_add(path, Fixture, NULL, set_up, test, tear_down);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    add_test("a-helicopter-kills-a-tank-in-42-seconds-and-keeps-64", test_duel);
    add_test("pace-scales-times-and-speeds-but-not-the-limit", test_pace);
    add_test("attacks-of-one-tick-land-together", test_together);
    add_test("the-target-is-the-weakest-then-nearest-then-oldest", test_choice);
    add_test("damage-depends-on-the-class-and-enemies-never-pass", test_classes);
    add_test("units-queue-in-files", test_queue);
    add_test("a-standing-factory-makes-a-unit-every-spawn-time", test_spawning);
    add_test("a-tower-guards-its-lane-and-a-base-every-lane", test_defenders);
    add_test("destroying-the-base-wins", test_victory);
    add_test("equal-ends-draw", test_equal_ends);
    add_test("by-the-other-rule-reaching-the-end-wins", test_reach);
    add_test("at-the-limit-the-healthier-base-wins", test_time_limit);
    add_test("income-arrives-at-intervals-and-can-be-raised", test_income);
    add_test("upgrades-count-for-one-factory-from-then-on", test_upgrades);
    add_test("repairs-cost-by-the-damage-and-more-each-time", test_repairs);
    add_test("what-is-not-on-sale-changes-nothing", test_nonsense);
    add_test("neither-side-gains-from-the-order-of-updates", test_mirror);
    add_test("a-purchase-is-charged-to-its-own-side", test_commands);
    return g_test_run();
}
