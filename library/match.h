/* What stands behind the public library's arenas and matches. */
#pragma once

#include "library/bridge.h"
#include "library/include/oddtown-match.h"
#include "runtime/match/match.h"

/* An OddtownArena is only another name for it. */
static inline OddArena *odd_public_arena(const OddtownArena *arena)
{
    return (OddArena *)arena;
}

struct OddtownMatch {
    OddMatch *model;
    OddtownMatchInfo info;
    bool steering;
    OddIntent given[ODD_MAX_SEATS]; /* for the next tick */
    GString *text;                  /* that was last lent out, or NULL */
};

/* The caller's options, which may be NULL, laid over the defaults and checked. */
bool odd_public_match_options(const OddtownMatchOptions *given, OddtownMatchOptions *options,
                              GError **error);

OddtownMatch *odd_public_match_start(OddArena *arena, guint64 seed,
                                     const OddtownMatchOptions *options, GError **error);

static inline bool odd_public_match_goes_on(const OddtownMatch *match)
{
    return !match->info.is_over && !match->info.is_stopped;
}

static inline bool odd_public_is_caller(const OddtownMatch *match, int side)
{
    return side >= 0 && side < match->model->setup.teams.n_seats &&
           match->model->setup.seats[side].player.kind == ODD_PLAYER_CALLER;
}

bool odd_public_check_action(const OddtownMatch *match, gint32 action, GError **error);
bool odd_public_check_steering(const OddArena *arena, GError **error);

/* These three check nothing. */
void odd_public_match_act(OddtownMatch *match, OddSide side, gint32 action);
void odd_public_match_steer(OddtownMatch *match, OddSide side, const OddtownSteering *steering);
void odd_public_match_encode(const OddtownMatch *match, OddSide side, float *features, bool *legal);
