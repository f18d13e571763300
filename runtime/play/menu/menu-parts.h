/* The inside of a menu, shared by its rows, its events and its painter. */
#pragma once

#include "runtime/play/menu/menu.h"

typedef enum {
    ODD_ROW_BUTTON,
    ODD_ROW_CHOICE,
    ODD_ROW_SLIDER,
    ODD_ROW_SEED,
    ODD_ROW_KEYS,
} OddMenuRowKind;

/* All that a row's picture follows from. */
typedef struct {
    double share; /* of a slider */
    OddMenuRowKind kind;
    int focus; /* the cell that has it, or -1; only keys have more than one */
    char label[160];
    char values[ODD_BINDINGS_PER_ACTION + 1][96]; /* the last is the gamepad's */
} OddMenuRow;

typedef enum {
    ODD_DEED_NONE,
    ODD_DEED_PRESS,
    ODD_DEED_STEP,
    ODD_DEED_SLIDE,
    ODD_DEED_TYPE,
    ODD_DEED_ERASE,
    ODD_DEED_BIND,
    ODD_DEED_BACK,
} OddDeedKind;

/* What the user has just done to the row with the focus. */
typedef struct {
    OddDeedKind kind;
    int step;
    double share;
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
    OddBinding binding;
} OddDeed;

struct OddMenu {
    OddPlayCanvas *canvas;
    char *title, *subtitle, *help;
    GArray *rows; /* OddMenuRow */
    bool wide;
    int focus, cell;
    int first; /* row on show */
    OddDeed deed;
    bool listening;      /* for a key to bind */
    bool dragging;       /* a slider */
    SDL_Keycode held;    /* the arrow that a gamepad stands in for, or 0 */
    double until_repeat; /* seconds */
};

/* Scrolls as little as will show the focus. */
void odd_menu_show_focus(OddMenu *menu);

/* The layout, in canvas units. */
int odd_menu_rows_on_show(const OddMenu *menu);
OddBounds odd_menu_row_bounds(const OddMenu *menu, int row);

/* These are inside a row of `size`: the value with its arrows, a slider's bar, and a key's cell. */
OddBounds odd_menu_row_value_bounds(OddVec size);
OddBounds odd_menu_row_bar_bounds(OddVec size);
OddBounds odd_menu_row_cell_bounds(OddVec size, int cell);
