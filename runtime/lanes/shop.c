#include "runtime/lanes/shop.h"

#include "shared/base/json-writer.h"

#define DEAREST 1e9

static OddOffer offer_level(const OddUpgrade *upgrade, int owned)
{
    if (upgrade->levels == 0)
        return (OddOffer){.sale = ODD_NO_SUCH_THING};
    if (owned == upgrade->levels)
        return (OddOffer){.sale = ODD_AT_TOP_LEVEL};
    return (OddOffer){.price = upgrade->prices[owned]};
}

static inline OddOffer offer_repair(const OddBattle *battle, OddSide side, guint lane, guint index)
{
    const OddLaneRules *rules = &battle->field->rules;
    const OddHalf *half = &battle->field->courses[lane].halves[side];
    if (index >= half->n_posts)
        return (OddOffer){.sale = ODD_NO_SUCH_THING};
    const OddBuildingRules *building = &rules->buildings[half->posts[index].kind];
    const OddStructure *structure = &battle->fronts[lane].forces[side].posts[index];
    if (structure->health == building->hit_points)
        return (OddOffer){.sale = ODD_NOT_NEEDED};
    if (structure->health == 0 &&
        odd_battle_is_overrun(battle, lane, side, half->posts[index].place))
        return (OddOffer){.sale = ODD_OVERRUN};
    double price = building->rebuild;
    if (structure->health > 0)
        price = (double)building->repair * (building->hit_points - structure->health) /
                building->hit_points;
    for (int i = 0; i < structure->mendings; i++)
        price = MIN(price * rules->repair_growth, DEAREST);
    return (OddOffer){.price = MAX(1, (gint32)lround(price))};
}

static inline OddOffer offer_at_factory(const OddBattle *battle, OddSide side, OddPurchase purchase)
{
    const OddLaneRules *rules = &battle->field->rules;
    const OddForce *force = &battle->fronts[purchase.lane].forces[side];
    int factory = battle->field->courses[purchase.lane].halves[side].factory;
    guint choices = purchase.kind == ODD_BUY_UNIT ? rules->units.n_types : ODD_N_STATS;
    if (factory == ODD_NO_POST || purchase.which >= choices)
        return (OddOffer){.sale = ODD_NO_SUCH_THING};
    if (force->posts[factory].health == 0)
        return (OddOffer){.sale = ODD_FACTORY_IS_DOWN};
    if (purchase.kind == ODD_BUY_UPGRADE)
        return offer_level(&rules->upgrades.stats[purchase.which], force->levels[purchase.which]);
    if (purchase.which == force->unit)
        return (OddOffer){.sale = ODD_NOT_NEEDED};
    return (OddOffer){.price = rules->units.types[purchase.which].price};
}

/* Without its purchase. */
static inline OddOffer offer_of(const OddBattle *battle, OddSide side, OddPurchase purchase)
{
    OddOffer offer = {.sale = ODD_NO_SUCH_THING};
    bool has_lane = purchase.lane < battle->field->n_lanes;
    if (purchase.kind == ODD_BUY_INCOME)
        offer =
            offer_level(&battle->field->rules.upgrades.income, battle->camps[side].income_level);
    else if (has_lane && purchase.kind == ODD_BUY_REPAIR)
        offer = offer_repair(battle, side, purchase.lane, purchase.which);
    else if (has_lane && (purchase.kind == ODD_BUY_UPGRADE || purchase.kind == ODD_BUY_UNIT))
        offer = offer_at_factory(battle, side, purchase);
    return offer;
}

OddOffer odd_shop_offer(const OddBattle *battle, OddSide side, OddPurchase purchase)
{
    OddOffer offer = offer_of(battle, side, purchase);
    return (OddOffer){purchase, offer.sale, offer.price};
}

guint odd_shop_offers(const OddBattle *battle, OddSide side, OddOffer offers[ODD_MAX_OFFERS])
{
    const OddBattlefield *field = battle->field;
    offers[0] = odd_shop_offer(battle, side, (OddPurchase){ODD_BUY_INCOME});
    guint count = offers[0].sale == ODD_ON_SALE;
    for (guint lane = 0; lane < field->n_lanes; lane++) {
        const guint choices[] = {
            [ODD_BUY_UPGRADE] = ODD_N_STATS,
            [ODD_BUY_UNIT] = field->rules.units.n_types,
            [ODD_BUY_REPAIR] = field->courses[lane].halves[side].n_posts,
        };
        for (OddPurchaseKind kind = ODD_BUY_UPGRADE; kind <= ODD_BUY_REPAIR; kind++)
            for (guint which = 0; which < choices[kind]; which++) {
                offers[count] = odd_shop_offer(battle, side, (OddPurchase){kind, lane, which});
                count += offers[count].sale == ODD_ON_SALE;
            }
    }
    return count;
}

static bool is_affordable(OddOffer offer, gint32 money)
{
    return offer.sale == ODD_ON_SALE && offer.price <= money;
}

bool odd_shop_can_buy(const OddBattle *battle, OddSide side, OddPurchase purchase)
{
    return is_affordable(offer_of(battle, side, purchase), battle->camps[side].money);
}

void odd_shop_mark_affordable(const OddBattle *battle, OddSide side, guint lane,
                              bool *restrict marks)
{
    gint32 money = battle->camps[side].money;
    for (guint stat = 0; stat < ODD_N_STATS; stat++)
        *marks++ = is_affordable(
            offer_at_factory(battle, side, (OddPurchase){ODD_BUY_UPGRADE, lane, stat}), money);
    for (guint type = 0; type < battle->field->rules.units.n_types; type++)
        *marks++ = is_affordable(
            offer_at_factory(battle, side, (OddPurchase){ODD_BUY_UNIT, lane, type}), money);
    for (guint post = 0; post < battle->field->courses[lane].halves[side].n_posts; post++)
        *marks++ = is_affordable(offer_repair(battle, side, lane, post), money);
}

void odd_shop_deliver(const OddBattlefield *field, OddSide side, OddPurchase purchase,
                      OddForce *force)
{
    if (purchase.kind == ODD_BUY_REPAIR) {
        const OddPost *post = &field->courses[purchase.lane].halves[side].posts[purchase.which];
        force->posts[purchase.which].health = field->buildings[post->kind].hit_points;
        force->posts[purchase.which].mendings++;
        return;
    }
    if (purchase.kind == ODD_BUY_UNIT)
        force->unit = purchase.which;
    else
        force->levels[purchase.which]++;
    /* The unit in hand is as far on as it was, as a share of its time. */
    OddTick before = force->stats.spawn_ticks;
    force->stats = odd_battlefield_stats(field, force->unit, force->levels);
    force->progress = (OddTick)((gint64)force->progress * force->stats.spawn_ticks / before);
}

bool odd_shop_buy(OddBattle *battle, OddSide side, OddPurchase purchase)
{
    OddCamp *camp = &battle->camps[side];
    OddOffer offer = odd_shop_offer(battle, side, purchase);
    if (!is_affordable(offer, camp->money))
        return false;
    camp->money -= offer.price;
    if (purchase.kind == ODD_BUY_INCOME)
        camp->income_level++;
    else
        odd_shop_deliver(battle->field, side, purchase,
                         &battle->fronts[purchase.lane].forces[side]);
    return true;
}

void odd_purchase_write(GString *out, const OddBattlefield *field, OddPurchase purchase)
{
    static const char *const names[] = {
        [ODD_BUY_NOTHING] = "nothing",
        [ODD_BUY_INCOME] = "income",
        [ODD_BUY_UNIT] = "unit",
        [ODD_BUY_REPAIR] = "repair",
    };
    odd_json_string_member(out, "buy",
                           purchase.kind == ODD_BUY_UPGRADE ? odd_upgrade_names[purchase.which]
                                                            : names[purchase.kind]);
    if (purchase.kind == ODD_BUY_NOTHING || purchase.kind == ODD_BUY_INCOME)
        return;
    odd_json_string_member(out, "lane", odd_layout_lane(field->layout, purchase.lane)->name);
    if (purchase.kind == ODD_BUY_UNIT) {
        odd_json_string_member(out, "unit", field->rules.units.types[purchase.which].id);
    } else if (purchase.kind == ODD_BUY_REPAIR) {
        odd_json_int_member(out, "post", purchase.which);
    }
}
