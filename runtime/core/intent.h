/* What a seat asks for in one tick: all that passes from a controller to the rules. */
#pragma once

#include "shared/base/tick.h"

#include <stdbool.h>

/* A stick pushed all the way. */
#define ODD_FULL_STICK 100

typedef enum {
    ODD_BUTTON_RUN = 1 << 0,
    ODD_BUTTON_FIRE = 1 << 1,
    ODD_BUTTON_ACT = 1 << 2,
    ODD_BUTTON_GOD = 1 << 3, /* nothing hurts for as long as it is held */
} OddButtons;

typedef enum {
    ODD_BUY_NOTHING,
    ODD_BUY_INCOME,
    ODD_BUY_UPGRADE, /* `which` is an OddStat, to be raised at the lane's factory */
    ODD_BUY_UNIT,    /* `which` is the kind of unit that the lane's factory is to make */
    ODD_BUY_REPAIR,  /* `which` is one of the side's posts on the lane, standing or fallen */
} OddPurchaseKind;

typedef struct {
    guint8 kind; /* an OddPurchaseKind */
    guint8 lane, which;
} OddPurchase;

/* All zeros asks for nothing. Right and clockwise are as the player sees them, mirrored or not. */
typedef struct {
    gint8 forward, right; /* from -ODD_FULL_STICK to ODD_FULL_STICK */
    gint16 turn;          /* clockwise, in hundredths of a degree */
    guint8 buttons;       /* the OddButtons that are held */
    gint8 change_gun;     /* so many guns on, or back, among those that are loaded */
    OddPurchase buy;      /* all that counts on a lane map */
    bool
        steers; /* in a town: the rest counts, and the leader forgets its orders and its reflexes */
} OddCommand;

enum {
    ODD_MAX_ORDERS = 16
};

typedef enum {
    ODD_ORDER_CAPTURE, /* the flag of the quarter `index` */
    ODD_ORDER_TAKE,    /* the match's box `index` */
    ODD_ORDER_KILL,    /* the leader of the side `index` */
    ODD_ORDER_MOVE,    /* to `x` and `y`, in centimetres, of the quarter `index` */
    ODD_ORDER_STOP,    /* nothing, which serves to drop the earlier orders */
} OddOrderKind;

/* As JSON spells them, and NULL-terminated. */
#define ODD_ORDER_NAMES ((const char *const[]){"capture", "take", "kill", "move", "stop", NULL})

/* A goal that a leader pursues by itself. The rules pass over one that names nothing. */
typedef struct {
    OddOrderKind kind;
    guint index;
    gint32 x, y;
} OddOrder;

typedef struct {
    OddCommand command;
    guint n_orders; /* if there are any, they take the place of all earlier ones */
    OddOrder orders[ODD_MAX_ORDERS];
} OddIntent;

/* Has it ask for nothing, without touching all of its bytes. */
static inline void odd_intent_clear(OddIntent *intent)
{
    intent->command = (OddCommand){0};
    intent->n_orders = 0;
}

/* Leaves what lasts past its first tick: the stick and the buttons stay held. */
static inline void odd_intent_hold(OddIntent *intent)
{
    intent->command.turn = 0;
    intent->command.change_gun = 0;
    intent->command.buy = (OddPurchase){0};
    intent->n_orders = 0;
}

/* Neither a command nor an order has any padding. */
static inline bool odd_commands_are_alike(OddCommand a, OddCommand b)
{
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline bool odd_intents_are_alike(const OddIntent *a, const OddIntent *b)
{
    return odd_commands_are_alike(a->command, b->command) && a->n_orders == b->n_orders &&
           memcmp(a->orders, b->orders, a->n_orders * sizeof(OddOrder)) == 0;
}
