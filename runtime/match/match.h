/* A match of any game: a pure function of the arena, the setup and what its seats ask for. */
#pragma once

#include "runtime/match/arena.h"
#include "runtime/match/replay.h"

typedef struct {
    OddArena *arena; /* a reference */
    OddSetup setup;
    OddStanding standing; /* after the last tick */

    /* The state. */
    void *state;    /* the game's own; see odd_town_game_match() */
    OddStory story; /* of a match of two sides */

    OddController *controllers[ODD_MAX_SEATS];
    /* NULL unless it is recorded. Short of the replay's end, its recordings play the seats. */
    OddReplay *replay;
    OddController *recordings[ODD_MAX_SEATS];
    bool has_strayed[ODD_MAX_SEATS]; /* the seat's AI no longer does what the replay says */

    OddTick forfeit_tick; /* at which the seats that have a cause here gave it up, or -1 */
    OddForfeit forfeits[ODD_MAX_SEATS];
} OddMatch;

/* Its context is the game's state. */
extern const OddStateType odd_story_state;

/* A setup that does not suit the map, such as a start where nobody can stand, fails with
 * ODD_ERROR_USAGE. */
OddMatch *odd_match_new(OddArena *arena, const OddSetup *setup, GError **error);
void odd_match_free(OddMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddMatch, odd_match_free)

/* Has a match that has not begun keep its replay. Past a replay's longest it goes on unrecorded. */
void odd_match_record(OddMatch *match);

/* Has it follow this replay, which it takes. */
void odd_match_follow(OddMatch *match, OddReplay *replay);

/* One that goes on as this one would, with its AIs but with no replay, trace or threads. A bot's
 * program is not copied. */
OddMatch *odd_match_copy(OddMatch *match);

/* Gives it the state and the AIs' memory of another that has its arena and its setup. */
void odd_match_restore(OddMatch *match, OddMatch *from);

/* Works the standing out again, after the state has been replaced. */
void odd_match_refresh(OddMatch *match);

/* Whether a step would play a tick: the match is not over, nor at the end of a finished replay. */
bool odd_match_can_step(const OddMatch *match);

/* Asks any bots, and waits for them until the monotonic time is `deadline`. Returns whether a step
 * can do without waiting. */
bool odd_match_await(OddMatch *match, gint64 deadline);

/* Plays one tick, if it can; or ends the match, if a bot fails. `given` is NULL, or has an intent
 * for each seat, which counts if a person or the library's caller has that seat. */
void odd_match_step(OddMatch *match, const OddIntent *given);

/* Of the whole state. It holds on every machine, within one ODD_ENGINE_VERSION. */
guint64 odd_match_hash(const OddMatch *match);

/* Notes in a growing replay how it ends so far, if the match stands at its end. */
void odd_match_seal(OddMatch *match);

/* Fails if the last tick has left the match other than its replay says. `name` is to be blamed. */
bool odd_match_check(const OddMatch *match, const char *name, GError **error);

/* Follows the replay up to `tick` or its end, and stands still where that check fails. */
bool odd_match_replay_to(OddMatch *match, OddTick tick, const char *name, GError **error);

/* Has the built-in AIs no longer think alongside the replay, which is faster. */
void odd_match_silence_ais(OddMatch *match);

/* The built-in AI whose thoughts explain the seat just now, or NULL. */
const OddController *odd_match_ai(const OddMatch *match, OddSide side);

/* What a bot has last had to say in a recorded match, or NULL. */
const OddNotes *odd_match_notes(const OddMatch *match, OddSide side);

static inline bool odd_match_is_over(const OddMatch *match)
{
    return match->standing.outcome.end != ODD_END_NOT_YET;
}

/* Whether the next tick comes from the replay. */
static inline bool odd_match_is_replaying(const OddMatch *match)
{
    return match->replay && match->standing.tick < match->replay->ticks;
}
