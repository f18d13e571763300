/* What a player asks for in one tick: all that passes from people, replays and tests to the rules.
 * All zeros asks for nothing. */
#pragma once

#include "shared/base/tick.h"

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

/* Right and clockwise are as the player sees them, mirrored or not. */
typedef struct {
    gint8 forward, right; /* from -ODD_FULL_STICK to ODD_FULL_STICK */
    gint16 turn;          /* clockwise, in hundredths of a degree */
    guint8 buttons;       /* the OddButtons that are held */
    gint8 change_gun;     /* so many guns on, or back, among those that are loaded */
    OddPurchase buy;      /* all that counts on a lane map */
} OddCommand;
