#include "runtime/town/orders.h"

static OddPlace place_of(const OddOrder *order)
{
    return (OddPlace){order->index, odd_point_metres((OddPoint){order->x, order->y})};
}

bool odd_order_is_known(const OddTownMatch *match, OddSide side, const OddOrder *order)
{
    switch (order->kind) {
    case ODD_ORDER_CAPTURE:
        return order->index < match->n_quarters;
    case ODD_ORDER_TAKE:
        return order->index < match->n_boxes;
    case ODD_ORDER_KILL:
        return order->index < match->n_seats &&
               odd_town_match_are_enemies(match, side, order->index);
    case ODD_ORDER_MOVE:
        return order->index < match->n_quarters &&
               odd_ground_contains(&match->world->grounds[order->index], place_of(order).at);
    default:
        return order->kind == ODD_ORDER_STOP;
    }
}

static bool can_stand_at(const OddTownMatch *match, OddPlace place)
{
    return odd_ground_is_clear(&match->world->grounds[place.quarter], place.at, place.at);
}

bool odd_order_is_legal(const OddTownMatch *match, OddSide side, const OddOrder *order)
{
    if (!match->people[side].alive || !odd_order_is_known(match, side, order))
        return false;
    switch (order->kind) {
    case ODD_ORDER_CAPTURE:
        return !odd_town_match_holds(match, side, order->index);
    case ODD_ORDER_TAKE:
        return match->boxes[order->index].present;
    case ODD_ORDER_KILL:
        return match->people[order->index].alive;
    case ODD_ORDER_MOVE:
        return can_stand_at(match, place_of(order));
    default:
        return true;
    }
}

static OddTask task_for(const OddTownMatch *match, const OddOrder *order)
{
    switch (order->kind) {
    case ODD_ORDER_CAPTURE:
        return (OddTask){ODD_TASK_USE,
                         .place = {order->index, match->world->grounds[order->index].flag}};
    case ODD_ORDER_TAKE:
        return (OddTask){ODD_TASK_MOVE, ODD_WHILE_BOX_THERE, match->boxes[order->index].place,
                         .box = order->index};
    case ODD_ORDER_KILL:
        return (OddTask){ODD_TASK_KILL, .target = (OddPersonId)order->index};
    default:
        return (OddTask){ODD_TASK_MOVE, .place = place_of(order)};
    }
}

/* One that is not legal now is queued all the same, since it may be so when its turn comes. */
void odd_orders_give(const OddTownMatch *match, OddPerson *leader, const OddOrder *orders,
                     guint count)
{
    odd_person_drop_plan(leader);
    for (const OddOrder *order = orders; order < orders + count; order++)
        if (order->kind != ODD_ORDER_STOP && odd_order_is_known(match, leader->side, order) &&
            (order->kind != ODD_ORDER_MOVE || can_stand_at(match, place_of(order))))
            odd_person_queue_task(leader, task_for(match, order));
}

OddOrder odd_task_order(const OddTask *task)
{
    if (task->kind == ODD_TASK_USE)
        return (OddOrder){ODD_ORDER_CAPTURE, task->place.quarter};
    if (task->kind == ODD_TASK_KILL)
        return (OddOrder){ODD_ORDER_KILL, task->target};
    if (task->condition == ODD_WHILE_BOX_THERE)
        return (OddOrder){ODD_ORDER_TAKE, task->box};
    OddPoint at = odd_point_cm(task->place.at);
    return (OddOrder){ODD_ORDER_MOVE, task->place.quarter, at.x, at.y};
}
