/* The orders that a leader can be given, and the tasks that carry them out. */
#pragma once

#include "runtime/town/match.h"

/* Whether the order names something that there is. It may have been done already. */
bool odd_order_is_known(const OddTownMatch *match, OddSide side, const OddOrder *order);

/* Whether it is known, and would set the side's leader to work now. */
bool odd_order_is_legal(const OddTownMatch *match, OddSide side, const OddOrder *order);

/* They take the place of the leader's earlier orders, behind what its reflexes have it do. */
void odd_orders_give(const OddTownMatch *match, OddPerson *leader, const OddOrder *orders,
                     guint count);

/* The order that a leader's task comes from. It is not one of a reflex. */
OddOrder odd_task_order(const OddTask *task);
