#include "runtime/lanes/commander.h"

#include "shared/base/json-writer.h"

OddPurchase odd_commander_pursue(OddCommander *commander, const OddBattle *battle)
{
    const OddPurchase nothing = {0};
    OddSide side = commander->commission.side;
    OddOffer offer = odd_shop_offer(battle, side, commander->goal);
    if (offer.sale == ODD_ON_SALE && offer.price > battle->camps[side].money)
        return nothing;
    commander->goal = nothing;
    return offer.sale == ODD_ON_SALE ? offer.purchase : nothing;
}

OddPurchase odd_commander_pick_any(OddCommander *commander, const OddBattle *battle)
{
    OddOffer offers[ODD_MAX_OFFERS];
    guint count = odd_shop_offers(battle, commander->commission.side, offers);
    if (count == 0)
        return (OddPurchase){0};
    return offers[odd_random_below(&commander->commission.random, count)].purchase;
}

GString *odd_commander_open_trace(const OddCommander *commander, const OddBattle *battle,
                                  OddPurchase chosen)
{
    const OddCommission *commission = &commander->commission;
    GString *out = commission->trace;
    if (!out)
        return NULL;
    odd_json_open(out, '{');
    odd_json_key(out, "seed");
    odd_json_seed(out, commission->seed);
    odd_json_int_member(out, "tick", battle->tick);
    odd_json_key(out, "side");
    odd_json_string(out, odd_side_names[commission->side]);
    odd_json_int_member(out, "money", battle->camps[commission->side].money);
    odd_json_key(out, "chosen");
    odd_json_open(out, '{');
    odd_purchase_write(out, battle->field, chosen);
    odd_json_close(out, '}');
    return out;
}

void odd_commander_close_trace(GString *trace)
{
    g_string_append(trace, "}\n");
}

static OddPurchase decide_at_random(OddCommander *commander, const OddBattle *battle)
{
    if (commander->goal.kind == ODD_BUY_NOTHING) {
        commander->goal = odd_commander_pick_any(commander, battle);
        if (commander->goal.kind == ODD_BUY_NOTHING)
            return commander->goal;
        GString *trace = odd_commander_open_trace(commander, battle, commander->goal);
        if (trace)
            odd_commander_close_trace(trace);
    }
    return odd_commander_pursue(commander, battle);
}

static void free_plain(OddCommander *commander)
{
    g_free(commander);
}

OddCommander *odd_random_commander_new(const OddCommission *commission)
{
    OddCommander commander = {*commission, .decide = decide_at_random, .free = free_plain};
    return g_memdup2(&commander, sizeof commander);
}
