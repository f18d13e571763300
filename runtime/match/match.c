#include "runtime/match/match.h"

#include "runtime/bot/bot.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

#include <math.h>

static bool losses_are_sound(const void *record, const void *context)
{
    return ((const OddLosses *)record)->place;
}

static const OddStateType losses_state = {
    ODD_MEMBERS(ODD_ONE(OddLosses, place), ODD_ROW(OddLosses, of)), .is_flat = true,
    .is_sound = losses_are_sound};

static const OddMember story_members[] = {
    ODD_OUTSIDE(OddStory, is_of_lanes),
    ODD_GRID(OddStory, firsts),
    ODD_ONE(OddStory, meeting),
    ODD_ONE(OddStory, meeting_place),
    ODD_LIST(OddStory, losses, OddLosses, ODD_MAX_QUARTERS, .record = &losses_state),
    {0},
};
const OddStateType odd_story_state = {story_members};

/* Making and copying */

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

static OddController *new_controller(const OddArena *arena, const OddSetup *setup, OddSide side)
{
    switch (setup->seats[side].player.kind) {
    case ODD_PLAYER_HUMAN:
    case ODD_PLAYER_CALLER:
        return odd_relay_new(setup, side);
    case ODD_PLAYER_IDLE:
        return odd_idler_new(setup, side);
    case ODD_PLAYER_BOT:
        return odd_bot_new(arena->game, arena->name, setup, side);
    default:
        return arena->game->new_ai(arena->board, setup, side);
    }
}

static OddMatch *new_empty(OddArena *arena, const OddSetup *setup)
{
    OddMatch *match = g_new(OddMatch, 1);
    *match = (OddMatch){odd_arena_ref(arena), *setup,
                        .story = {.is_of_lanes = arena->game->kind == ODD_MAP_LANES},
                        .forfeit_tick = -1};
    match->setup.start = round_start(&setup->start);
    match->state = arena->game->new_state(arena->board, &match->setup);
    ODD_EACH_SEAT (side, &match->setup)
        match->controllers[side] = new_controller(arena, &match->setup, side);
    return match;
}

OddMatch *odd_match_new(OddArena *arena, const OddSetup *setup, GError **error)
{
    g_autoptr(OddMatch) match = new_empty(arena, setup);
    if (!arena->game->begin(match->state, &match->setup, error))
        return NULL;
    odd_match_refresh(match);
    return g_steal_pointer(&match);
}

static void finish(OddMatch *match)
{
    ODD_EACH_SEAT (side, &match->setup) {
        OddController *controller = match->controllers[side];
        if (controller->type->finish)
            controller->type->finish(controller, match->standing.tick, match->standing.outcome);
    }
}

void odd_match_free(OddMatch *match)
{
    if (!match)
        return;
    finish(match);
    ODD_EACH_SEAT (side, &match->setup) {
        odd_controller_free(match->recordings[side]);
        odd_controller_free(match->controllers[side]);
        odd_forfeit_clear(&match->forfeits[side]);
    }
    odd_replay_free(match->replay);
    match->arena->game->free_state(match->state);
    odd_story_clear(&match->story);
    odd_arena_unref(match->arena);
    g_free(match);
}

static void copy_memory(OddController *to, OddController *from)
{
    if (!to->type->memory)
        return;
    odd_controller_settle(to);
    odd_controller_settle(from);
    odd_state_copy(to->type->memory, to, from);
}

void odd_match_restore(OddMatch *match, OddMatch *from)
{
    odd_match_seal(match);
    odd_state_copy(match->arena->game->state, match->state, from->state);
    odd_state_copy(&odd_story_state, &match->story, &from->story);
    ODD_EACH_SEAT (side, &match->setup) {
        copy_memory(match->controllers[side], from->controllers[side]);
        match->has_strayed[side] = from->has_strayed[side];
    }
    odd_match_refresh(match);
}

OddMatch *odd_match_copy(OddMatch *match)
{
    OddSetup setup = match->setup;
    setup.trace = NULL;
    setup.is_real_time = false;
    OddMatch *copy = new_empty(match->arena, &setup);
    odd_match_restore(copy, match);
    return copy;
}

/* The best of the teams that have not forfeited wins. */
static OddOutcome judge_forfeit(const OddMatch *match)
{
    double scores[ODD_MAX_SEATS] = {0};
    ODD_EACH_SEAT (side, &match->setup)
        scores[side] = match->forfeits[side].cause ? -INFINITY : match->standing.scores[side];
    return (OddOutcome){ODD_END_FORFEIT, odd_team_ahead(&match->setup.teams, scores)};
}

void odd_match_refresh(OddMatch *match)
{
    match->standing = match->arena->game->standing(match->state);
    if (match->standing.tick == match->forfeit_tick)
        match->standing.outcome = judge_forfeit(match);
}

guint64 odd_match_hash(const OddMatch *match)
{
    return odd_state_hash(&odd_story_state, &match->story,
                          odd_state_hash(match->arena->game->state, match->state, 0));
}

/* The replay */

void odd_match_follow(OddMatch *match, OddReplay *replay)
{
    g_assert(!match->replay);
    match->replay = replay;
    ODD_EACH_SEAT (side, &match->setup)
        match->recordings[side] = odd_recording_new(&replay->tracks[side], &match->setup, side);
}

static void record_state(OddMatch *match)
{
    match->replay->ticks = match->standing.tick;
    odd_replay_add_standing(match->replay, &match->standing);
    if (match->standing.tick % ODD_TICKS_PER_SECOND == 0)
        g_array_append_vals(match->replay->hashes, &(guint64){odd_match_hash(match)}, 1);
    if (match->standing.tick == ODD_MAX_REPLAY_TICKS)
        odd_match_seal(match);
}

void odd_match_record(OddMatch *match)
{
    g_assert(match->standing.tick == 0);
    odd_match_follow(match, odd_replay_new());
    match->replay->grows = true;
    record_state(match);
}

void odd_match_seal(OddMatch *match)
{
    OddReplay *replay = match->replay;
    if (replay && replay->grows && replay->ticks == match->standing.tick) {
        replay->last_hash = odd_match_hash(match);
        replay->end = match->standing.outcome.end;
    }
}

bool odd_match_check(const OddMatch *match, const char *name, GError **error)
{
    const OddReplay *replay = match->replay;
    OddTick tick = match->standing.tick;
    bool is_last = tick == replay->ticks;
    if (is_last || tick % ODD_TICKS_PER_SECOND == 0) {
        guint64 expected =
            is_last ? replay->last_hash
                    : g_array_index(replay->hashes, guint64, tick / ODD_TICKS_PER_SECOND);
        bool agrees = odd_match_hash(match) == expected;
        if (!agrees && tick == 0)
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("%s: the replay diverges at tick 0, before the first step"), name);
        if (!agrees)
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("%s: the replay diverges at tick %d; it last agreed at tick %u"),
                            name, tick,
                            (guint)(tick - 1) / ODD_TICKS_PER_SECOND * ODD_TICKS_PER_SECOND);
    }
    if (odd_match_is_over(match) && !is_last)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s: the replay diverges at tick %d, where the match ends; the record "
                          "goes on to tick %d"),
                        name, tick, replay->ticks);
    return !is_last || match->standing.outcome.end == replay->end ||
           odd_fail(error, ODD_ERROR_INVALID,
                    _("%s: the match does not end at tick %d as it was recorded to"), name, tick);
}

bool odd_match_replay_to(OddMatch *match, OddTick tick, const char *name, GError **error)
{
    while (odd_match_check(match, name, error)) {
        if (match->standing.tick >= tick || !odd_match_can_step(match))
            return true;
        odd_match_step(match, NULL);
    }
    return false;
}

void odd_match_silence_ais(OddMatch *match)
{
    ODD_EACH_SEAT (side, &match->setup)
        match->has_strayed[side] = true;
}

const OddController *odd_match_ai(const OddMatch *match, OddSide side)
{
    const OddController *controller = match->controllers[side];
    return controller->type->memory && !match->has_strayed[side] ? controller : NULL;
}

const OddNotes *odd_match_notes(const OddMatch *match, OddSide side)
{
    return match->replay ? odd_track_notes(&match->replay->tracks[side], match->standing.tick)
                         : NULL;
}

/* Playing */

bool odd_match_can_step(const OddMatch *match)
{
    return !odd_match_is_over(match) &&
           (!match->replay || match->replay->grows || odd_match_is_replaying(match));
}

bool odd_match_await(OddMatch *match, gint64 deadline)
{
    OddObservation observation = {match->state, match->standing.tick};
    bool is_ready = true;
    ODD_EACH_SEAT (side, &match->setup) {
        OddController *controller = match->controllers[side];
        if (controller->type->await && odd_match_can_step(match) && !odd_match_is_replaying(match))
            is_ready &= controller->type->await(controller, &observation, deadline);
    }
    return is_ready;
}

static void ask(const OddMatch *match, OddController *controller, const OddIntent *given,
                OddIntent *intent)
{
    controller->type->decide(controller,
                             &(OddObservation){match->state, match->standing.tick, given}, intent);
}

/* An AI that played the seat is asked too, for the overlay and the trace, until it disagrees. */
static void ask_recording(OddMatch *match, OddSide side, OddIntent *intent)
{
    ask(match, match->recordings[side], NULL, intent);
    if (!odd_match_ai(match, side))
        return;
    OddIntent own;
    odd_intent_clear(&own);
    ask(match, match->controllers[side], NULL, &own);
    match->has_strayed[side] = !odd_intents_are_alike(&own, intent);
}

static void ask_player(OddMatch *match, OddSide side, const OddIntent *given, OddIntent *intent)
{
    OddController *controller = match->controllers[side];
    OddTick tick = match->standing.tick;
    ask(match, controller, given, intent);
    match->has_strayed[side] = false;
    if (controller->notes) {
        if (match->replay && tick < ODD_MAX_REPLAY_TICKS)
            odd_replay_add_notes(match->replay, side, tick, controller->notes);
        g_clear_pointer(&controller->notes, odd_notes_unref);
    }
    if (controller->forfeit.cause) {
        match->forfeit_tick = tick;
        match->forfeits[side] = controller->forfeit;
        controller->forfeit = (OddForfeit){0};
    }
}

void odd_match_step(OddMatch *match, const OddIntent *given)
{
    if (!odd_match_can_step(match))
        return;
    OddTick tick = match->standing.tick;
    bool is_live = !odd_match_is_replaying(match);
    OddIntent intents[ODD_MAX_SEATS];
    for (int side = 0; side < ODD_MAX_SEATS; side++)
        odd_intent_clear(&intents[side]);
    ODD_EACH_SEAT (side, &match->setup) {
        if (is_live)
            ask_player(match, side, given ? &given[side] : NULL, &intents[side]);
        else
            ask_recording(match, side, &intents[side]);
    }

    const OddGame *game = match->arena->game;
    if (match->forfeit_tick != tick) {
        game->step(match->state, intents);
        if (match->setup.teams.n_seats == ODD_N_SIDES)
            game->surveyor->tell(match->state, &match->story);
    }
    odd_match_refresh(match);
    if (is_live && match->replay && match->standing.tick > tick && tick < ODD_MAX_REPLAY_TICKS) {
        ODD_EACH_SEAT (side, &match->setup)
            odd_track_add_intent(&match->replay->tracks[side], tick, &intents[side]);
        record_state(match);
    }
    if (odd_match_is_over(match))
        finish(match);
}
