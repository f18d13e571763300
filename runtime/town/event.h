/* What happened in the last tick, for pictures, sounds and messages. */
#pragma once

#include "runtime/town/task.h"

typedef enum {
    ODD_EVENT_SHOT,     /* `who` fired `gun` */
    ODD_EVENT_HIT,      /* `by` hit `who` for `amount`, from `direction` */
    ODD_EVENT_DEATH,    /* `by` killed `who`, who lost `amount` quarters */
    ODD_EVENT_ARRIVAL,  /* `who` appeared, or came back */
    ODD_EVENT_CAPTURE,  /* `who` took the quarter of `place` */
    ODD_EVENT_HEAL,     /* `who` took a heal box, and gained `amount` */
    ODD_EVENT_GUN,      /* `who` took a box with `gun`, and gained `amount` bullets */
    ODD_EVENT_BOX_SHOT, /* `who` destroyed a box */
} OddTownEventKind;

typedef struct {
    OddTownEventKind kind;
    OddPlace place;
    OddPersonId who, by;
    int gun, amount;
    OddVec direction; /* a unit direction in the quarter of `place` */
} OddTownEvent;

static inline void odd_events_add(GArray *events, OddTownEvent event)
{
    g_array_append_val(events, event);
}

/* The part of a pellet's flight that lies in one quarter. */
typedef struct {
    guint quarter;
    OddVec from, to;
    OddPersonId shooter;
    bool first, last; /* it leaves the gun here; it ends here */
} OddTracer;
