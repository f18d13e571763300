/* What every seat did in a match, tick by tick, and how the match went. With the map, the rules and
 * the setup it plays the match again, and needs none of the players. */
#pragma once

#include "runtime/core/game.h"

/* The longest one. */
enum {
    ODD_MAX_REPLAY_HOURS = 12,
    ODD_MAX_REPLAY_TICKS = ODD_MAX_REPLAY_HOURS * 3600 * ODD_TICKS_PER_SECOND,
};

/* Each of these begins with its tick, by which their lists are in order. */
typedef struct {
    OddTick tick;
    OddCommand command; /* from then on; before the first it is all zeros */
} OddTimedCommand;

typedef struct {
    OddTick tick;
    OddOrder order;
} OddTimedOrder;

typedef struct {
    OddTick tick;
    OddNotes *notes; /* from then on; a reference */
} OddTimedNotes;

/* One seat's part. */
typedef struct {
    GArray *commands, *orders, *notes;
} OddTrack;

typedef struct {
    OddTick ticks;
    bool grows; /* its match is live, and goes on past its end */
    OddTrack tracks[ODD_MAX_SEATS];
    GArray *standings; /* OddStanding: the first, and each with new scores */
    GArray *hashes;    /* guint64: at tick 0 and after each whole second */
    /* After the last tick. Of one that grows, they are as of the last odd_match_seal(). */
    guint64 last_hash;
    OddEnd end;
    gsize note_bytes; /* roughly */
} OddReplay;

OddReplay *odd_replay_new(void);
OddReplay *odd_replay_copy(const OddReplay *replay);
void odd_replay_free(OddReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddReplay, odd_replay_free)

/* Each tick is later than, or for notes the same as, all before it. */
void odd_track_add_intent(OddTrack *track, OddTick tick, const OddIntent *intent);
void odd_replay_add_notes(OddReplay *replay, OddSide side, OddTick tick, OddNotes *notes);

/* Keeps it only if its scores are new. */
void odd_replay_add_standing(OddReplay *replay, const OddStanding *standing);

OddCommand odd_track_command(const OddTrack *track, OddTick tick);

/* The last that were given before that tick, or NULL. */
const OddNotes *odd_track_notes(const OddTrack *track, OddTick tick);

/* The controller that does what the track says. The track outlives it. */
OddController *odd_recording_new(const OddTrack *track, const OddSetup *setup, OddSide side);
