/* One match or replay on show: its screen, its clock, its record and its score over time. */
#pragma once

#include "runtime/match/playback.h"
#include "runtime/match/recorder.h"
#include "runtime/play/kit/screen.h"

#define ODD_NOT_SEEKING (-1)

typedef struct {
    OddMatch *live; /* with its recorder, unless it is a replay */
    OddRecorder *recorder;
    OddPlayback *playback;
    OddContent content;
    OddWardrobe *wardrobe;
    OddScreen *screen;
    bool watching;

    OddClock clock;
    double due;       /* ticks that the clock has reached and the match has not */
    OddTick target;   /* of a seek that is under way, or ODD_NOT_SEEKING */
    OddTick furthest; /* that has been played */

    GArray *history;    /* OddStanding: the first, and each with new scores */
    GError *divergence; /* of a replay; it stands still at `diverged` */
    OddTick diverged;

    char *kept_path; /* among the recent replays, or NULL */
    OddTick kept;    /* how much of the match is there */
} OddSession;

/* Both set the context's `clock`, `arena`, `content`, `wardrobe` and `watching`. Each decision
 * of an AI is added once to the trace. */
OddSession *odd_session_new(OddScreenContext context, OddArena *arena, const OddSetup *setup,
                            GError **error);
/* Takes `playback`. */
OddSession *odd_session_new_replay(OddScreenContext context, OddPlayback *playback, GError **error);
void odd_session_free(OddSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSession, odd_session_free)

const OddMatch *odd_session_match(const OddSession *session);

/* Of a replay; of a match, as far as it has come. */
OddTick odd_session_length(const OddSession *session);

/* Seconds of the match to one of real time; 0 while it stands still. */
double odd_session_speed(const OddSession *session);

/* Plays one tick, if there is one. */
void odd_session_step(OddSession *session);

/* Plays the ticks that are due after so many seconds of real time, or a part of a seek. */
void odd_session_advance(OddSession *session, double seconds);

/* These two are for a user who watches. A seek takes as many frames as it needs. */
void odd_session_seek(OddSession *session, OddTick tick);
void odd_session_change_pace(OddSession *session, int steps);
