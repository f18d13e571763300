/* One match or replay on show: its screen and its clock. */
#pragma once

#include "runtime/match/keyframes.h"
#include "runtime/play/kit/screen.h"

#define ODD_NOT_SEEKING (-1)

typedef struct {
    OddMatch *match;         /* which has a replay */
    char *file;              /* the name of the replay that is on show; NULL for a live match */
    OddKeyframes *keyframes; /* for a user who watches */
    OddContent content;
    OddWardrobe *wardrobe;
    OddScreen *screen;
    OddSide side; /* that the user plays, or ODD_NO_SIDE */
    bool watching;

    OddClock clock;
    double due;       /* ticks that the clock has reached and the match has not */
    double waited;    /* seconds for which a bot has held the next tick up */
    OddTick target;   /* of a seek that is under way, or ODD_NOT_SEEKING */
    OddTick furthest; /* that has been played */

    GError *divergence; /* of a replay; it stands still at `diverged` */
    OddTick diverged;

    char *kept_path; /* among the recent replays, or NULL */
    OddTick kept;    /* how much of the match is there */
} OddSession;

/* Takes `match`, and records it if it has no replay. `file` is as above. It sets the context's
 * `clock`, `arena`, `match`, `content`, `wardrobe`, `side` and `watching`. Each decision of an AI
 * is added once to the trace. */
OddSession *odd_session_new(OddScreenContext context, OddMatch *match, const char *file,
                            GError **error);
void odd_session_free(OddSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSession, odd_session_free)

/* Of a replay; of a match, as far as it has come. */
OddTick odd_session_length(const OddSession *session);

/* Seconds of the match to one of real time; 0 while it stands still. */
double odd_session_speed(const OddSession *session);

/* Plays one tick, if there is one, and waits for any bot. */
void odd_session_step(OddSession *session);

/* Plays the ticks that are due after so many seconds of real time, or a part of a seek. */
void odd_session_advance(OddSession *session, double seconds);

/* These two are for a user who watches. A seek takes as many frames as it needs. */
void odd_session_seek(OddSession *session, OddTick tick);
void odd_session_change_pace(OddSession *session, int steps);
