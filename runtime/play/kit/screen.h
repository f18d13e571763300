/* What the application asks of a game's in-match screen. The application owns the match, its clock
 * and the menus; the screen shows the match, plays its sounds and turns input into commands.
 *
 * In each frame it calls handle_event() for each event, update(), then take_command() and
 * see_tick() for each tick that is due, and draw(). Under a menu it only calls draw(). */
#pragma once

#include "runtime/match/match.h"
#include "runtime/play/kit/canvas.h"
#include "runtime/play/kit/input.h"
#include "runtime/play/sound/sound.h"

/* The height, in canvas units, of the strip along the bottom that the application keeps for its
 * timeline while the user watches. */
#define ODD_TIMELINE_HEIGHT 64.0

/* How a match keeps time. A screen may change it while the user plays. */
typedef struct {
    bool paused;
    int pace; /* the speed is 2 to this power */
} OddClock;

/* What a screen is lent. All of it outlives the screen. */
typedef struct {
    OddSettings *settings; /* they can change between frames; a screen only notes hints in them */
    OddInput *input;
    OddPlayCanvas *canvas;
    OddSound *sound;
    OddClock *clock;
    OddArena *arena;
    const OddMatch *match;       /* NULL for a backdrop */
    const OddContent *content;   /* from the rules of the match */
    const OddWardrobe *wardrobe; /* likewise */
    OddSide side;                /* that the user plays; ODD_NO_SIDE while watching */
    bool watching;               /* a replay, or a match with no person in it */
    const OddVec *view;          /* where a screen that looks down on its map begins, or NULL */
} OddScreenContext;

typedef struct {
    int size[2];     /* of the framebuffer, in pixels */
    double fraction; /* of the way from the last tick but one to the last, from 0 to 1 */
    double seconds;  /* of real time since the last frame */
    double speed;    /* seconds of the match to one of real time; 0 while it stands still */
    bool covered;    /* a menu lies over it, so the screen shows no panels of its own */
} OddFrame;

/* Of the last frame, without the canvas. */
typedef struct {
    guint draw_calls;
    int render_size[2];
    guint quarter_calls, gates_deep; /* in a town: the most for any quarter in view */
} OddScreenStats;

typedef struct OddScreen OddScreen;

typedef struct {
    /* For what actions cannot say, such as a click or a touch at a place. It sees the event before
     * the actions do, and returns true to keep it from them. `pointer` is where the mouse is on the
     * canvas. May be NULL. */
    bool (*handle_event)(OddScreen *screen, const SDL_Event *event, OddVec pointer);
    /* Takes the input that only changes the picture, also while the match stands still. */
    void (*update)(OddScreen *screen, const OddFrame *frame);
    /* The user's command for the next tick. It is not asked for while the user watches. */
    OddCommand (*take_command)(OddScreen *screen);
    /* The match has played one tick, and its events are fresh. */
    void (*see_tick)(OddScreen *screen);
    /* After a seek, the match is at another tick. */
    void (*see_jump)(OddScreen *screen);
    /* Fills the framebuffer, then shows its panels. The canvas has begun the frame. */
    void (*draw)(OddScreen *screen, const OddFrame *frame);
    OddScreenStats (*stats)(const OddScreen *screen);
    /* Whether the pointer is to be hidden and held, so that the mouse looks around. */
    bool (*wants_mouse)(const OddScreen *screen);
    void (*free)(OddScreen *screen);
} OddScreenType;

/* The first member of each game's screen. */
struct OddScreen {
    const OddScreenType *type;
};

/* Each game has one. It copies `context`. */
typedef OddScreen *(*OddScreenNew)(const OddScreenContext *context, GError **error);

/* The side that a screen looks from: the user's, or else blue. */
static inline OddSide odd_screen_side(const OddScreenContext *context)
{
    return context->watching ? ODD_BLUE : context->side;
}

static inline void odd_screen_free(OddScreen *screen)
{
    screen->type->free(screen);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddScreen, odd_screen_free)
