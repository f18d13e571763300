/* The state of oddtown-play, and the steps between its menus and its matches. Once the window is
 * open, a step that fails says so in a notice. */
#pragma once

#include "runtime/play/examples.h"
#include "runtime/play/file-watch.h"
#include "runtime/play/menu/menu.h"
#include "runtime/play/notice.h"
#include "runtime/play/options.h"
#include "runtime/play/session.h"
#include "runtime/play/window.h"
#include "shared/base/output.h"

typedef struct OddApp OddApp;

/* One menu. */
typedef struct {
    void (*declare)(OddApp *app); /* its rows, answering what the user did to them */
    void (*draw)(OddApp *app);    /* what lies beside them; may be NULL */
} OddMenuPage;

typedef enum {
    ODD_WISH_NONE,
    ODD_WISH_PLAY,
    ODD_WISH_WATCH,
} OddWish;

enum {
    ODD_DEEPEST_MENU = 4
};

struct OddApp {
    const OddPlayOptions *options;
    OddSettings *settings; /* in force, with what the command line overrides */
    OddSettings *stored;   /* as the file has them; only the plain values are kept up */
    OddPlayWindow *window;
    OddScreenContext context; /* it owns the input, the canvas and the sound */
    OddVec pointer;           /* on the canvas */
    OddPlayNotice notice;
    bool quit;

    OddMenu *menu;
    const OddMenuPage *pages[ODD_DEEPEST_MENU]; /* the last is on show */
    int focuses[ODD_DEEPEST_MENU];              /* of those under it */
    int depth;

    OddShelf *shelf;
    GArray *examples;        /* OddExample */
    GArray *replays, *saves; /* OddStoredMatch, as of the last visit to the main menu */
    guint answers;           /* of the shelf, that have been acted on */
    OddWish wish;            /* what to do once the chosen map has loaded */
    OddSide side;            /* that the user is to play */
    bool opponent_chosen;    /* in the menu; it then outranks --yellow and the pack */
    OddFileWatch *watch;     /* with --reload */
    bool reloading;          /* the wish comes from a changed file */

    OddSession *session; /* or, behind the main menu, the backdrop; both may be NULL */
    OddScreen *backdrop;
    double over_for; /* seconds since the match ended */

    GString *trace; /* these two with --trace */
    OddOutput *trace_file;
    GError *trace_fault; /* why it could not be written, or NULL */
};

/* Loads what the options name, then opens the window. They must outlive it. */
OddApp *odd_app_new(const OddPlayOptions *options, GError **error);
void odd_app_free(OddApp *app);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddApp, odd_app_free)

/* Saves the replay, the record, the trace and the settings. */
bool odd_app_finish(OddApp *app, GError **error);

void odd_app_open_page(OddApp *app, const OddMenuPage *page);
void odd_app_close_page(OddApp *app);

/* Leaves any match for the main menu. */
void odd_app_go_home(OddApp *app);

/* Begins the match or the replay on show again. */
void odd_app_restart(OddApp *app);

/* A map, a pack, a replay or a save. */
void odd_app_open_file(OddApp *app, const char *path);

/* Puts the match on show among the recent replays, unless it is there already. */
void odd_app_keep_replay(OddApp *app);

/* Saves the match on show in the XDG data folder, and plays that replay. */
void odd_app_watch_replay(OddApp *app);

/* Saves the match on show there too, to go on with. */
void odd_app_save_match(OddApp *app);

/* Acts on changed files, on the shelf's answer and on the wish, and writes the trace. */
void odd_app_keep_up(OddApp *app);

void odd_app_save_settings(OddApp *app);
