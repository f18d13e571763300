#include "runtime/lanes/match.h"

OddLaneMatch *odd_lane_match_new(const OddBattlefield *field, const OddSetup *setup)
{
    OddLaneMatch *match = g_new0(OddLaneMatch, 1);
    match->battle = odd_battle_new(field);
    match->events = g_array_new(FALSE, FALSE, sizeof(OddBattleEvent));
    for (int side = 0; side < ODD_N_SIDES; side++)
        if (setup->seats[side].skill != ODD_NO_LEVEL)
            match->battle->camps[side].income_factor =
                field->rules.levels[setup->seats[side].skill].income;
    return match;
}

void odd_lane_match_free(OddLaneMatch *match)
{
    if (!match)
        return;
    odd_state_clear(&odd_lane_match_state, match);
    g_array_unref(match->events);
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

void odd_lane_match_step(OddLaneMatch *match, const OddIntent *intents)
{
    if (match->battle->outcome.end != ODD_END_NOT_YET)
        return;
    const OddPurchase purchases[] = {intents[ODD_BLUE].command.buy,
                                     intents[ODD_YELLOW].command.buy};
    if (match->events->len)
        g_array_set_size(match->events, 0);
    odd_battle_step(match->battle, purchases, match->events);
    ODD_EACH (const OddBattleEvent, event, match->events)
        count(&match->scores[event->actor.side], event);
}
