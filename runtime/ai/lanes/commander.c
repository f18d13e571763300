#include "runtime/ai/lanes/commander.h"

#include "shared/base/json-writer.h"

static const OddMember members[] = {
    ODD_OUTSIDE(OddCommander, controller),
    ODD_OUTSIDE(OddCommander, agent),
    ODD_ONE(OddCommander, random, .record = &odd_random_state),
    ODD_ONE(OddCommander, goal, .record = &odd_purchase_state),
    {0},
};
const OddStateType odd_commander_state = {members};

void *odd_commander_new(size_t size, const OddControllerType *type, const OddAgent *agent,
                        const OddSetup *setup, OddSide side)
{
    OddCommander *commander = odd_controller_new(size, type, setup, side);
    commander->agent = agent;
    commander->random = odd_random_stream(setup->seed, "commander", side);
    return commander;
}

OddPurchase odd_commander_pursue(OddCommander *commander, const OddBattle *battle)
{
    const OddPurchase nothing = {0};
    OddSide side = commander->controller.side;
    OddOffer offer = odd_shop_offer(battle, side, commander->goal);
    if (offer.sale == ODD_ON_SALE && offer.price > battle->camps[side].money)
        return nothing;
    commander->goal = nothing;
    return offer.sale == ODD_ON_SALE ? offer.purchase : nothing;
}

OddPurchase odd_commander_pick_any(OddCommander *commander, const OddBattle *battle)
{
    OddOffer offers[ODD_MAX_OFFERS];
    guint count = odd_shop_offers(battle, commander->controller.side, offers);
    if (count == 0)
        return (OddPurchase){0};
    return offers[odd_random_below(&commander->random, count)].purchase;
}

GString *odd_commander_open_trace(const OddCommander *commander, const OddBattle *battle,
                                  OddPurchase chosen)
{
    GString *out = odd_trace_open(&commander->controller, battle->tick);
    if (!out)
        return NULL;
    odd_json_int_member(out, "money", battle->camps[commander->controller.side].money);
    odd_json_open_member(out, "chosen", '{');
    odd_purchase_write(out, battle->field, chosen);
    odd_json_close(out, '}');
    return out;
}

static void decide_at_random(OddController *controller, const OddObservation *observation,
                             OddIntent *intent)
{
    OddCommander *commander = (OddCommander *)controller;
    const OddBattle *battle = odd_observed_battle(observation);
    if (commander->goal.kind == ODD_BUY_NOTHING) {
        commander->goal = odd_commander_pick_any(commander, battle);
        if (commander->goal.kind == ODD_BUY_NOTHING)
            return;
        GString *trace = odd_commander_open_trace(commander, battle, commander->goal);
        if (trace)
            odd_trace_close(trace);
    }
    intent->command.buy = odd_commander_pursue(commander, battle);
}

OddController *odd_random_commander_new(const OddSetup *setup, OddSide side)
{
    static const OddControllerType type = {decide_at_random, .memory = &odd_commander_state};
    return odd_commander_new(sizeof(OddCommander), &type, NULL, setup, side);
}
