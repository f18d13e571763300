/* Turns the events of the keyboard, the mouse and gamepads into actions. Presses and mouse motion
 * add up until they are taken, so nothing is lost between ticks. */
#pragma once

#include "runtime/play/kit/settings.h"

typedef struct OddInput OddInput;

/* The settings must outlive it. */
OddInput *odd_input_new(const OddSettings *settings);
void odd_input_free(OddInput *input);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddInput, odd_input_free)

/* Also opens and closes gamepads as they are plugged in and out. */
void odd_input_feed(OddInput *input, const SDL_Event *event);

/* Drops the presses and the motion that have not been taken, and lets go of every button. */
void odd_input_reset(OddInput *input);

/* For a button on the screen that stands for an action. */
void odd_input_press(OddInput *input, OddPlayAction action);

bool odd_input_held(const OddInput *input, OddPlayAction action);

/* How often it was pressed since it was last taken: for toggles and steps. */
int odd_input_take_presses(OddInput *input, OddPlayAction action);

/* Whether it is held, or was pressed since it was last taken: for a command's buttons. */
bool odd_input_take_held(OddInput *input, OddPlayAction action);

/* From the four movement actions and the left stick: x is right, y forward, and its length at
 * most 1. */
OddVec odd_input_take_move(OddInput *input);

/* Likewise from the four scrolling actions, but y is down. */
OddVec odd_input_take_scroll(OddInput *input);

/* Degrees, x clockwise and y upward, with sensitivity and inversion applied: the captured mouse's
 * motion since it was last taken, and the right stick and the turning actions over `seconds`. */
OddVec odd_input_take_look(OddInput *input, double seconds);

/* Whether a gamepad was used more recently than the keyboard and the mouse. */
bool odd_input_uses_pad(const OddInput *input);

/* Whether the event, which it has not been fed yet, unplugs the gamepad in use. */
bool odd_input_loses_pad(const OddInput *input, const SDL_Event *event);

/* What to press for it on the device in use, for hints; to g_free(). */
char *odd_input_label(const OddInput *input, OddPlayAction action);
