/* Where the user is in the shop, and what is ordered. A tick takes one order, so while the clock
 * stands still they wait, and the shop shows the battle as it will be with them. */
#pragma once

#include "runtime/lanes/shop.h"

enum {
    ODD_SHOP_ROWS = 6,
    ODD_INCOME_ROW = -1,
};

typedef enum {
    ODD_TAB_UPGRADES,
    ODD_TAB_UNITS,
    ODD_TAB_REPAIRS,
    ODD_N_TABS,
} OddShopTab;

typedef struct {
    OddSide side;
    guint lane;
    OddShopTab tab;
    guint page;         /* of a tab with more offers than rows */
    int marked;         /* a row */
    bool marking;       /* the user goes by the mark, so it shows */
    GArray *orders;     /* OddPurchase, oldest first */
    OddBattle *outlook; /* the battle with the orders bought */
} OddCounter;

/* The rows on show. With several pages the last row turns them, and holds ODD_BUY_NOTHING. */
typedef struct {
    guint n_rows, n_pages;
    OddPurchase rows[ODD_SHOP_ROWS];
} OddShopPage;

void odd_counter_init(OddCounter *counter, OddSide side, const OddBattle *battle);
void odd_counter_clear(OddCounter *counter);

/* Renews the outlook. */
void odd_counter_see(OddCounter *counter, const OddBattle *battle);

void odd_counter_go_to(OddCounter *counter, guint lane, OddShopTab tab);
OddShopPage odd_counter_page(const OddCounter *counter);

/* Up or down by so many rows, and round. */
void odd_counter_move_mark(OddCounter *counter, int rows);

typedef enum {
    ODD_PRESS_IDLE, /* the row is empty, or has turned the page */
    ODD_PRESS_ORDERED,
    ODD_PRESS_REFUSED,
} OddPress;

OddPress odd_counter_press(OddCounter *counter, int row);

/* The oldest, or nothing. */
OddPurchase odd_counter_take_order(OddCounter *counter);
