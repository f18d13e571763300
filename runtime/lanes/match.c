#include "runtime/lanes/match.h"

#include "runtime/lanes/fuzzy.h"
#include "runtime/lanes/minimax.h"

static OddCommander *new_commander(const OddCommission *commission)
{
    switch (commission->player.kind) {
    case ODD_LANE_RANDOM:
        return odd_random_commander_new(commission);
    case ODD_LANE_FUZZY:
        return odd_fuzzy_commander_new(commission);
    case ODD_LANE_MINIMAX:
        return odd_minimax_commander_new(commission);
    default:
        return NULL;
    }
}

OddLaneMatch *odd_lane_match_new(const OddBattlefield *field, const OddLaneSetup *setup)
{
    OddLaneMatch *match = g_new0(OddLaneMatch, 1);
    match->setup = *setup;
    match->battle = odd_battle_new(field);
    match->events = g_array_new(FALSE, FALSE, sizeof(OddBattleEvent));
    for (int side = 0; side < ODD_N_SIDES; side++) {
        OddLanePlayer player = setup->players[side];
        if (player.kind == ODD_LANE_FUZZY || player.kind == ODD_LANE_MINIMAX)
            match->battle->camps[side].income_factor = field->rules.levels[player.level].income;
        OddRandom random = odd_random_stream(setup->seed, "commander", side);
        match->commanders[side] =
            new_commander(&(OddCommission){player, side, setup->seed, random, setup->trace});
    }
    return match;
}

void odd_lane_match_free(OddLaneMatch *match)
{
    if (!match)
        return;
    for (int side = 0; side < ODD_N_SIDES; side++)
        if (match->commanders[side])
            match->commanders[side]->free(match->commanders[side]);
    g_array_unref(match->events);
    g_free(match->battle);
    g_free(match);
}

static gint64 *account_of(OddSpending *spent, OddPurchase purchase)
{
    switch (purchase.kind) {
    case ODD_BUY_INCOME:
        return &spent->income;
    case ODD_BUY_UNIT:
        return &spent->units;
    case ODD_BUY_REPAIR:
        return &spent->repairs;
    default:
        return &spent->upgrades[purchase.which];
    }
}

static void count(OddLaneScore *score, const OddBattleEvent *event)
{
    if (event->kind == ODD_BATTLE_PURCHASE)
        *account_of(&score->spent, event->purchase) += event->amount;
    else if (event->kind == ODD_BATTLE_SPAWN)
        score->units_made++;
    else if (event->kind == ODD_BATTLE_FALL && event->actor.kind == ODD_PIECE_UNIT)
        score->units_lost++;
    else if (event->kind == ODD_BATTLE_FALL)
        score->buildings_lost++;
}

void odd_lane_match_step(OddLaneMatch *match, const OddCommand commands[ODD_N_SIDES])
{
    if (match->battle->outcome.end != ODD_END_NOT_YET)
        return;
    OddPurchase purchases[ODD_N_SIDES] = {0};
    for (int side = 0; side < ODD_N_SIDES; side++) {
        OddCommander *commander = match->commanders[side];
        if (commander)
            purchases[side] = commander->decide(commander, match->battle);
        else if (commands && match->setup.players[side].kind == ODD_LANE_HUMAN)
            purchases[side] = commands[side].buy;
    }
    if (match->events->len)
        g_array_set_size(match->events, 0);
    odd_battle_step(match->battle, purchases, match->events);
    ODD_EACH (const OddBattleEvent, event, match->events)
        count(&match->scores[event->actor.side], event);
}
