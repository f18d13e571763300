#include "tests/support/battles.h"

#include "runtime/ai/lanes/fuzzy.h"
#include "runtime/ai/lanes/minimax.h"

OddLaneRules test_round_rules(void)
{
    OddLaneRules rules = odd_lane_rules_default();
    rules.pace = 1;
    rules.money = 1000;
    rules.income = 20;
    rules.income_time = 5;
    rules.abreast = 3;
    rules.most_units = 12;
    rules.repair_growth = 1.5;
    rules.buildings[ODD_BASE] = (OddBuildingRules){400, 0, 1, 100};
    rules.buildings[ODD_FACTORY] = (OddBuildingRules){200, .repair = 100, .rebuild = 300};
    rules.buildings[ODD_TOWER] = (OddBuildingRules){1000, 50, 1, 150, 100, 200};
    rules.upgrades.income = (OddUpgrade){2, 0.5, .prices = {100, 150}};
    for (int stat = 0; stat < ODD_N_STATS; stat++)
        rules.upgrades.stats[stat] = (OddUpgrade){2, 0.5, .prices = {10, 20}};
    for (guint i = 0; i < rules.units.n_types; i++) {
        rules.units.types[i].size = 30;
        rules.units.types[i].price = 70;
        rules.units.types[i].against[ODD_CLASS_BUILDING] = 1;
    }
    return rules;
}

OddLayout *test_layout(guint n_lanes, double length)
{
    OddLayout *layout = odd_layout_new((OddBounds){{0, -100}, {length, 100}}, odd_vec(32, 32));
    const OddVec ends[] = {{0, 0}, {length, 0}};
    for (guint lane = 0; lane < n_lanes; lane++) {
        g_autofree char *name = g_strdup_printf("%u", lane);
        odd_layout_add_lane(layout, 0, name, ends, 2);
    }
    for (int side = 0; side < ODD_N_SIDES; side++)
        odd_layout_add_building(layout, &(OddBuilding){0, ODD_BASE, side, ends[side]});
    return layout;
}

void test_add_post(OddLayout *layout, guint lane, OddSide side, double place, const char *unit)
{
    g_autofree char *own_unit = g_strdup(unit);
    OddVec at = {side == ODD_BLUE ? place : layout->bounds.max.x - place, 50};
    odd_layout_add_building(layout, &(OddBuilding){0, unit ? ODD_FACTORY : ODD_TOWER, side, at,
                                                   odd_layout_lane(layout, lane)->name, own_unit});
}

OddUnit *test_add_unit(OddBattle *battle, guint lane, OddSide side, const char *unit, double place,
                       guint file)
{
    OddForce *force = &battle->fronts[lane].forces[side];
    guint8 own_type = force->unit;
    OddStats own_stats = force->stats;
    force->unit = odd_units_find(&battle->field->rules.units, unit);
    force->stats = odd_battlefield_stats(battle->field, force->unit, force->levels);
    OddUnit *added =
        odd_battle_add_unit(battle, lane, side, (OddSpan)(place * ODD_SPAN_PER_PIXEL), file);
    force->unit = own_type;
    force->stats = own_stats;
    return added;
}

void test_battle_run(OddBattle *battle, OddTick ticks, GArray *events)
{
    for (OddTick i = 0; i < ticks; i++)
        odd_battle_step(battle, NULL, events);
}

OddController *test_commander_new(const OddSetup *setup, OddSide side, const OddAgent *agent)
{
    OddPlayerKind kind = setup->seats[side].player.kind;
    return kind == ODD_PLAYER_FUZZY     ? odd_fuzzy_commander_new(agent, setup, side)
           : kind == ODD_PLAYER_MINIMAX ? odd_minimax_commander_new(agent, setup, side)
           : kind == ODD_PLAYER_RANDOM  ? odd_random_commander_new(setup, side)
                                        : NULL;
}

void test_lane_step(OddLaneMatch *match, OddController *const ais[ODD_N_SIDES],
                    const OddCommand *commands)
{
    OddIntent intents[ODD_N_SIDES] = {0};
    for (int side = 0; side < ODD_N_SIDES && match->battle->outcome.end == ODD_END_NOT_YET;
         side++) {
        if (ais[side])
            ais[side]->type->decide(ais[side], &(OddObservation){match, match->battle->tick},
                                    &intents[side]);
        else if (commands)
            intents[side].command = commands[side];
    }
    odd_lane_match_step(match, intents);
}

guint64 test_battle_hash(const OddBattle *battle)
{
    return odd_state_hash(&odd_lane_match_state, &(OddLaneMatch){(OddBattle *)battle}, 0);
}
