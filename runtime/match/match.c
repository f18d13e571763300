#include "runtime/match/match.h"

#include <math.h>

static double to_hundredths(double value)
{
    return (double)lround(value * 100) / 100;
}

/* A replay then holds it exactly. */
static OddStart round_start(const OddStart *start)
{
    if (!start->quarter)
        return (OddStart){0};
    OddVec at = {to_hundredths(start->at.x), to_hundredths(start->at.y)};
    return (OddStart){start->quarter, at, to_hundredths(fmod(start->azimuth, 360))};
}

OddMatch *odd_match_new(OddArena *arena, const OddSetup *setup, GError **error)
{
    static const char *const options[ODD_N_SIDES] = {"--blue", "--yellow"};
    OddSetup own = *setup;
    own.start = round_start(&setup->start);
    for (int side = 0; side < ODD_N_SIDES; side++) {
        own.players[side] = odd_arena_player(arena, options[side], setup->players[side], error);
        if (!own.players[side])
            return NULL;
    }
    void *state = arena->game->start(arena->board, &own, error);
    if (!state)
        return NULL;
    OddMatch *match = g_new(OddMatch, 1);
    *match = (OddMatch){odd_arena_ref(arena),
                        own,
                        arena->game->standing(state),
                        state,
                        {.is_of_lanes = arena->game->kind == ODD_MAP_LANES}};
    return match;
}

void odd_match_free(OddMatch *match)
{
    if (!match)
        return;
    match->arena->game->free_state(match->state);
    odd_story_clear(&match->story);
    odd_arena_unref(match->arena);
    g_free(match);
}

void odd_match_step(OddMatch *match, const OddCommand commands[ODD_N_SIDES])
{
    static const OddCommand nothing[ODD_N_SIDES] = {0};
    if (odd_match_is_over(match))
        return;
    const OddGame *game = match->arena->game;
    game->step(match->state, commands ? commands : nothing);
    match->standing = game->standing(match->state);
    game->surveyor->tell(match->state, &match->story);
}

guint64 odd_match_hash(const OddMatch *match)
{
    return match->arena->game->hash(match->state);
}
