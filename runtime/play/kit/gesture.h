/* Turns the events of a mouse and of fingers into taps, drags and pinches, in canvas units. */
#pragma once

#include "shared/base/geometry.h"

#include <SDL.h>

typedef enum {
    ODD_GESTURE_NONE,
    ODD_GESTURE_HOVER,
    ODD_GESTURE_TAP,
    ODD_GESTURE_DRAG, /* with two fingers it is also a pinch */
} OddPlayGestureKind;

typedef struct {
    OddPlayGestureKind kind;
    OddVec at;
    /* Of a drag: where it began, and how far it has moved and spread since the last gesture. */
    OddVec origin, shift;
    double spread;
} OddPlayGesture;

/* All zeros while nothing is pressed. */
typedef struct {
    int count; /* of fingers that count; the mouse is one */
    SDL_FingerID ids[2];
    OddVec places[2];
    OddVec origin;
    bool dragging;
} OddPlayGestures;

/* `pointer` is where the mouse is on a canvas of `size`. */
OddPlayGesture odd_play_gestures_feed(OddPlayGestures *gestures, const SDL_Event *event,
                                      OddVec pointer, OddVec size);
