/* A match of any game: a pure function of the arena, the setup and the commands. */
#pragma once

#include "runtime/match/arena.h"

typedef struct {
    OddArena *arena;      /* a reference */
    OddSetup setup;       /* its players have their full names, interned */
    OddStanding standing; /* after the last tick */
    void *state;          /* the game's own; see odd_town_game_match() */
    OddStory story;
} OddMatch;

/* A player who is unknown, or a start where nobody can stand, fails with ODD_ERROR_USAGE. */
OddMatch *odd_match_new(OddArena *arena, const OddSetup *setup, GError **error);
void odd_match_free(OddMatch *match);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddMatch, odd_match_free)

/* Plays one tick, unless the match is over. Only a human side's command counts, and NULL asks for
 * nothing. */
void odd_match_step(OddMatch *match, const OddCommand commands[ODD_N_SIDES]);

/* Of the whole state. It holds on every machine, within one ODD_ENGINE_VERSION. */
guint64 odd_match_hash(const OddMatch *match);

static inline bool odd_match_is_over(const OddMatch *match)
{
    return match->standing.outcome.end != ODD_END_NOT_YET;
}

static inline bool odd_setup_is_human(const OddSetup *setup, OddSide side)
{
    return g_str_equal(setup->players[side], ODD_HUMAN);
}
