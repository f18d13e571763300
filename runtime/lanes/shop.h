/* What a side can buy in a battle, at what price and to what effect. */
#pragma once

#include "runtime/lanes/battle.h"

enum {
    ODD_MAX_OFFERS = 1 + ODD_MAX_LANES * (ODD_N_STATS + ODD_MAX_UNIT_TYPES + ODD_MAX_POSTS)
};

/* Whether it is on sale, money apart. */
typedef enum {
    ODD_ON_SALE,
    ODD_NO_SUCH_THING,
    ODD_AT_TOP_LEVEL,
    ODD_NOT_NEEDED,      /* the factory makes that unit already, or the building is whole */
    ODD_FACTORY_IS_DOWN, /* it must be rebuilt first */
    ODD_OVERRUN,         /* the enemy holds the ground that the building stood on */
} OddSale;

typedef struct {
    OddPurchase purchase;
    OddSale sale;
    gint32 price; /* when it is on sale */
} OddOffer;

/* Any bytes may be asked about. */
OddOffer odd_shop_offer(const OddBattle *battle, OddSide side, OddPurchase purchase);

/* Lists all that is on sale, affordable or not: income, then each lane's upgrades, units and
 * repairs. Returns how many there are. */
guint odd_shop_offers(const OddBattle *battle, OddSide side, OddOffer offers[ODD_MAX_OFFERS]);

/* Whether it is on sale and the money is there. */
bool odd_shop_can_buy(const OddBattle *battle, OddSide side, OddPurchase purchase);

/* Says the same of each of a lane's upgrades, units and repairs, in that order. */
void odd_shop_mark_affordable(const OddBattle *battle, OddSide side, guint lane, bool *marks);

/* Pays and takes it, if it is on sale and the money is there. */
bool odd_shop_buy(OddBattle *battle, OddSide side, OddPurchase purchase);

/* What a purchase on a lane that is on sale does to the side's force there, for no money. */
void odd_shop_deliver(const OddBattlefield *field, OddSide side, OddPurchase purchase,
                      OddForce *force);

/* Appends its members to an open JSON object: "buy", and "lane", "unit" or "post" as they apply. */
void odd_purchase_write(GString *out, const OddBattlefield *field, OddPurchase purchase);
