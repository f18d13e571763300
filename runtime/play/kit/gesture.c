#include "runtime/play/kit/gesture.h"

#include <glib.h>

/* A press that wanders no further is still a tap. */
#define SLOP 8.0
/* Fingers that are closer give no steady spread. */
#define NARROWEST_PINCH 20.0
#define MOUSE G_MININT64

static int find(const OddPlayGestures *gestures, SDL_FingerID id)
{
    for (int i = 0; i < gestures->count; i++)
        if (gestures->ids[i] == id)
            return i;
    return -1;
}

static OddPlayGesture press(OddPlayGestures *gestures, SDL_FingerID id, OddVec at)
{
    if (gestures->count == 0 || find(gestures, id) >= 0)
        *gestures = (OddPlayGestures){.origin = at};
    if (gestures->count < (int)G_N_ELEMENTS(gestures->ids)) {
        gestures->ids[gestures->count] = id;
        gestures->places[gestures->count++] = at;
        gestures->dragging |= gestures->count > 1;
    }
    return (OddPlayGesture){ODD_GESTURE_NONE};
}

static OddPlayGesture move(OddPlayGestures *gestures, SDL_FingerID id, OddVec at)
{
    int i = find(gestures, id);
    if (i < 0)
        return (OddPlayGesture){id == MOUSE ? ODD_GESTURE_HOVER : ODD_GESTURE_NONE, at};
    gestures->dragging |= odd_vec_distance(at, gestures->origin) > SLOP;
    if (!gestures->dragging)
        return (OddPlayGesture){ODD_GESTURE_NONE};

    OddVec before = gestures->places[i];
    gestures->places[i] = at;
    OddPlayGesture drag = {ODD_GESTURE_DRAG, at, gestures->origin, odd_vec_sub(at, before), 1};
    if (gestures->count > 1) {
        OddVec other = gestures->places[1 - i];
        drag.at = odd_vec_lerp(at, other, 0.5);
        drag.shift = odd_vec_scale(drag.shift, 0.5);
        drag.spread = fmax(odd_vec_distance(at, other), NARROWEST_PINCH) /
                      fmax(odd_vec_distance(before, other), NARROWEST_PINCH);
    }
    return drag;
}

static OddPlayGesture lift(OddPlayGestures *gestures, SDL_FingerID id)
{
    int i = find(gestures, id);
    if (i < 0)
        return (OddPlayGesture){ODD_GESTURE_NONE};
    gestures->count--;
    gestures->ids[i] = gestures->ids[gestures->count];
    gestures->places[i] = gestures->places[gestures->count];
    return (OddPlayGesture){gestures->dragging ? ODD_GESTURE_NONE : ODD_GESTURE_TAP,
                            gestures->origin};
}

static OddPlayGesture feed_mouse_button(OddPlayGestures *gestures,
                                        const SDL_MouseButtonEvent *event, OddVec pointer)
{
    if (event->type == SDL_MOUSEBUTTONUP)
        return lift(gestures, MOUSE);
    OddPlayGesture none = press(gestures, MOUSE, pointer);
    /* The other buttons only drag. */
    gestures->dragging |= event->button != SDL_BUTTON_LEFT;
    return none;
}

static OddVec place_of(const SDL_TouchFingerEvent *finger, OddVec size)
{
    return odd_vec(finger->x * size.x, finger->y * size.y);
}

OddPlayGesture odd_play_gestures_feed(OddPlayGestures *gestures, const SDL_Event *event,
                                      OddVec pointer, OddVec size)
{
    /* SDL tells of each touch again as if a mouse had made it. */
    switch (event->type) {
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        if (event->button.which == SDL_TOUCH_MOUSEID)
            break;
        return feed_mouse_button(gestures, &event->button, pointer);
    case SDL_MOUSEMOTION:
        if (event->motion.which == SDL_TOUCH_MOUSEID)
            break;
        return move(gestures, MOUSE, pointer);
    case SDL_FINGERDOWN:
        return press(gestures, event->tfinger.fingerId, place_of(&event->tfinger, size));
    case SDL_FINGERMOTION:
        return move(gestures, event->tfinger.fingerId, place_of(&event->tfinger, size));
    case SDL_FINGERUP:
        return lift(gestures, event->tfinger.fingerId);
    default:
        break;
    }
    return (OddPlayGesture){ODD_GESTURE_NONE};
}
