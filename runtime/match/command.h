/* What a player asks for in one tick: all that passes from input to the rules. */
#pragma once

#include <glib.h>

#define ODD_TICKS_PER_SECOND 60
#define ODD_TICK_SECONDS (1.0 / ODD_TICKS_PER_SECOND)

/* A stick pushed all the way. */
#define ODD_FULL_STICK 100

/* Ticks since the match began. */
typedef gint32 OddTick;

typedef enum {
    ODD_BUTTON_RUN = 1 << 0,
} OddButtons;

/* Right and clockwise are as the player sees them, mirrored or not. */
typedef struct {
    gint8 forward, right; /* from -ODD_FULL_STICK to ODD_FULL_STICK */
    gint16 turn;          /* clockwise, in hundredths of a degree */
    guint8 buttons;       /* the OddButtons that are held */
} OddCommand;
