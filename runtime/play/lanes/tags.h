/* What the shop says of a purchase, translated. */
#pragma once

#include "runtime/lanes/shop.h"

/* A plain value, with no unset byte. A text that does not apply is empty. */
typedef struct {
    char title[96];
    char level[48];
    char change[128];    /* the value before and after */
    char strengths[192]; /* what a unit is good against */
    char refusal[64];    /* why it cannot be bought now */
    gint32 price;        /* 0 unless it is on sale */
    gint32 counters;     /* whether a unit is good against the one that the enemy makes there */
} OddTag;

/* There must be such a thing. */
OddTag odd_tag(const OddBattle *battle, OddSide side, OddPurchase purchase);

/* A few words that also name the lane, to g_free(). */
char *odd_purchase_label(const OddBattlefield *field, OddSide side, OddPurchase purchase);

/* Money a minute, at that level of income. */
int odd_income_rate(const OddBattle *battle, OddSide side, int level);

/* A lane's name, in the user's language if it is one that the generator gives. */
const char *odd_lane_title(const OddLayout *layout, int lane);
