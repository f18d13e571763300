/* A column of rows that the mouse, the keys and a gamepad all work.
 *
 * A page declares its rows anew after each event and before each frame, and each call answers what
 * the user has just done to that row. So a menu keeps no copy of what it edits. */
#pragma once

#include "runtime/play/kit/action.h"
#include "runtime/play/kit/canvas.h"

typedef struct OddMenu OddMenu;

/* The whole numbers that a slider offers. */
typedef struct {
    int min, max, step;
} OddNotches;

/* The canvas must outlive it. */
OddMenu *odd_menu_new(OddPlayCanvas *canvas);
void odd_menu_free(OddMenu *menu);

/* `pointer` is where the mouse is on the canvas. True if the page now has something to answer. */
bool odd_menu_feed(OddMenu *menu, const SDL_Event *event, OddVec pointer);

/* Repeats a direction that is held on a gamepad, and answers likewise. */
bool odd_menu_wait(OddMenu *menu, double seconds);

int odd_menu_focus(const OddMenu *menu);

/* For a change of page. */
void odd_menu_reset(OddMenu *menu, int focus);

/* These two enclose the rows. `subtitle` may be NULL. The second is true if the user went back. */
void odd_menu_begin(OddMenu *menu, const char *title, const char *subtitle);
bool odd_menu_end(OddMenu *menu);

/* True when it is pressed. `note`, at its right, may be NULL. */
bool odd_menu_button(OddMenu *menu, const char *label, const char *note);

/* 1 for the next value, -1 for the one before, else 0. */
int odd_menu_choice(OddMenu *menu, const char *label, const char *value);

/* Each of these three is true when it has changed the value. `unit` follows the number. */
bool odd_menu_switch(OddMenu *menu, const char *label, bool *value);
bool odd_menu_slider(OddMenu *menu, const char *label, int *value, OddNotches range,
                     const char *unit);
/* Takes typing. Its arrows count up and down, and pressing it draws a random number. */
bool odd_menu_seed(OddMenu *menu, const char *label, GString *text);

/* Short enough to remember. */
int odd_menu_random_seed(void);

/* The slot for which the user has given `*binding`, or -1. It makes the menu wide. */
int odd_menu_keys(OddMenu *menu, const OddActionInfo *action,
                  const OddBinding bindings[ODD_BINDINGS_PER_ACTION], OddBinding *binding);

/* These two are about the row that was declared last. The help shows while it has the focus. */
bool odd_menu_is_focused(const OddMenu *menu);
void odd_menu_explain(OddMenu *menu, const char *help);

const char *odd_menu_title(const OddMenu *menu);
bool odd_menu_takes_text(const OddMenu *menu);

/* `pad` says whose buttons it names at the foot. */
void odd_menu_draw(const OddMenu *menu, bool pad);

/* The part of the canvas that it leaves free, less a margin. */
OddBounds odd_menu_beside(const OddMenu *menu);
