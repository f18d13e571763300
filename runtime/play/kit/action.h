/* The things that a player can ask for, and the keys and buttons that ask for them. */
#pragma once

#include <SDL.h>
#include <glib.h>
#include <stdbool.h>

/* First a town's, then a lane map's, then those of both. */
typedef enum {
    ODD_ACTION_FORWARD,
    ODD_ACTION_BACK,
    ODD_ACTION_LEFT,
    ODD_ACTION_RIGHT,
    ODD_ACTION_TURN_LEFT,
    ODD_ACTION_TURN_RIGHT,
    ODD_ACTION_WALK, /* a leader runs unless it is held */
    ODD_ACTION_FIRE,
    ODD_ACTION_ACT,
    ODD_ACTION_NEXT_GUN,
    ODD_ACTION_PREVIOUS_GUN,
    ODD_ACTION_TOWN_MAP,
    ODD_ACTION_QUARTER_MAP,
    ODD_ACTION_VIEW, /* first or third person */
    ODD_ACTION_GOD_MODE,
    ODD_ACTION_WATCH_NEXT, /* the other leader */
    ODD_ACTION_FREE_CAMERA,
    ODD_ACTION_UP,
    ODD_ACTION_DOWN,
    ODD_ACTION_SCROLL_UP,
    ODD_ACTION_SCROLL_DOWN,
    ODD_ACTION_SCROLL_LEFT,
    ODD_ACTION_SCROLL_RIGHT,
    ODD_ACTION_ZOOM_IN,
    ODD_ACTION_ZOOM_OUT,
    ODD_ACTION_SHOP,
    ODD_ACTION_PREVIOUS_LANE,
    ODD_ACTION_NEXT_LANE,
    ODD_ACTION_NEXT_TAB,
    ODD_ACTION_BUY_INCOME,
    ODD_ACTION_BUY_1,
    ODD_ACTION_BUY_2,
    ODD_ACTION_BUY_3,
    ODD_ACTION_BUY_4,
    ODD_ACTION_BUY_5,
    ODD_ACTION_BUY_6,
    ODD_ACTION_PREVIOUS_OFFER,
    ODD_ACTION_NEXT_OFFER,
    ODD_ACTION_BUY,
    ODD_ACTION_HALT, /* the clock stops, and the shop stays open */
    ODD_ACTION_FAST_FORWARD,
    ODD_ACTION_AI_OVERLAY,
    /* The application takes the rest. */
    ODD_ACTION_MENU,
    ODD_ACTION_PAUSE,
    ODD_ACTION_STEP,
    ODD_ACTION_SLOWER,
    ODD_ACTION_FASTER,
    ODD_ACTION_SEEK_BACK,
    ODD_ACTION_SEEK_FORWARD,
    ODD_N_ACTIONS,
} OddPlayAction;

/* Two actions may share a key if no game has both. */
typedef enum {
    ODD_IN_TOWNS = 1 << 0,
    ODD_ON_LANES = 1 << 1,
} OddActionGames;

OddActionGames odd_action_games(OddPlayAction action);

enum {
    ODD_BINDINGS_PER_ACTION = 2
};

typedef enum {
    ODD_BINDING_NONE,
    ODD_BINDING_KEY,     /* `code` is an SDL_Scancode */
    ODD_BINDING_MOUSE,   /* an SDL_BUTTON_… */
    ODD_BINDING_WHEEL,   /* 1 for up, -1 for down */
    ODD_BINDING_PAD,     /* an SDL_GameControllerButton */
    ODD_BINDING_TRIGGER, /* an SDL_GameControllerAxis */
} OddBindingKind;

typedef struct {
    OddBindingKind kind;
    int code;
} OddBinding;

typedef struct {
    const char *name;  /* in the settings file */
    const char *label; /* to be translated */
    OddBinding defaults[ODD_BINDINGS_PER_ACTION];
    OddBinding pad;    /* one button may serve one action in play and another while watching */
    const char *stick; /* that serves it in place of a button, to be translated; or NULL */
} OddActionInfo;

const OddActionInfo *odd_action_info(OddPlayAction action);

static inline bool odd_binding_equal(OddBinding a, OddBinding b)
{
    return a.kind == b.kind && a.code == b.code;
}

/* The key, button, notch of the wheel or trigger that an event is about, if any. */
OddBinding odd_binding_of_event(const SDL_Event *event, bool *down);

/* As the user knows it, such as "W" or "Right button"; to g_free(). */
char *odd_binding_label(OddBinding binding);

/* As the settings file spells a key, a mouse button or the wheel. */
const char *odd_binding_name(OddBinding binding);
bool odd_binding_parse(const char *name, OddBinding *binding);
