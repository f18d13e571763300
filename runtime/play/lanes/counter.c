#include "runtime/play/lanes/counter.h"

void odd_counter_init(OddCounter *counter, OddSide side, const OddBattle *battle)
{
    *counter = (OddCounter){side, .orders = g_array_new(FALSE, FALSE, sizeof(OddPurchase))};
    odd_counter_see(counter, battle);
}

void odd_counter_clear(OddCounter *counter)
{
    g_array_unref(counter->orders);
    g_free(counter->outlook);
}

void odd_counter_see(OddCounter *counter, const OddBattle *battle)
{
    g_free(counter->outlook);
    counter->outlook = odd_battle_copy(battle);
    ODD_EACH (const OddPurchase, order, counter->orders)
        odd_shop_buy(counter->outlook, counter->side, *order);
}

void odd_counter_go_to(OddCounter *counter, guint lane, OddShopTab tab)
{
    counter->lane = lane;
    counter->tab = tab;
    counter->page = 0;
    counter->marked = MIN(counter->marked, (int)odd_counter_page(counter).n_rows - 1);
}

OddShopPage odd_counter_page(const OddCounter *counter)
{
    static const OddPurchaseKind kinds[ODD_N_TABS] = {ODD_BUY_UPGRADE, ODD_BUY_UNIT,
                                                      ODD_BUY_REPAIR};
    OddPurchase wares[MAX((int)ODD_MAX_UNIT_TYPES, (int)ODD_MAX_POSTS)];
    guint count = 0;
    for (guint which = 0; which < G_N_ELEMENTS(wares); which++) {
        wares[count] = (OddPurchase){kinds[counter->tab], counter->lane, which};
        count +=
            odd_shop_offer(counter->outlook, counter->side, wares[count]).sale != ODD_NO_SUCH_THING;
    }
    guint per_page = count > ODD_SHOP_ROWS ? ODD_SHOP_ROWS - 1 : ODD_SHOP_ROWS;
    OddShopPage page = {.n_pages = (count + per_page - 1) / per_page};
    for (guint i = counter->page * per_page; i < count && page.n_rows < per_page; i++)
        page.rows[page.n_rows++] = wares[i];
    page.n_rows += page.n_pages > 1;
    return page;
}

void odd_counter_move_mark(OddCounter *counter, int rows)
{
    int count = (int)odd_counter_page(counter).n_rows - ODD_INCOME_ROW;
    counter->marked =
        ((counter->marked - ODD_INCOME_ROW + rows) % count + count) % count + ODD_INCOME_ROW;
    counter->marking = true;
}

OddPress odd_counter_press(OddCounter *counter, int row)
{
    OddShopPage page = odd_counter_page(counter);
    if (row >= (int)page.n_rows)
        return ODD_PRESS_IDLE;
    counter->marked = row;
    OddPurchase purchase = row == ODD_INCOME_ROW ? (OddPurchase){ODD_BUY_INCOME} : page.rows[row];
    if (purchase.kind == ODD_BUY_NOTHING) {
        counter->page = (counter->page + 1) % page.n_pages;
        counter->marked = (int)odd_counter_page(counter).n_rows - 1;
        return ODD_PRESS_IDLE;
    }
    if (!odd_shop_buy(counter->outlook, counter->side, purchase))
        return ODD_PRESS_REFUSED;
    g_array_append_val(counter->orders, purchase);
    return ODD_PRESS_ORDERED;
}

OddPurchase odd_counter_take_order(OddCounter *counter)
{
    if (counter->orders->len == 0)
        return (OddPurchase){ODD_BUY_NOTHING};
    OddPurchase order = g_array_index(counter->orders, OddPurchase, 0);
    g_array_remove_index(counter->orders, 0);
    return order;
}
