#include "runtime/play/session.h"

#include "runtime/play/presentation.h"
#include "shared/assets/assets.h"
#include "shared/models/models.h"

#define SLOWEST_PACE (-2)
#define FASTEST_PACE 5

/* For the ticks of one frame. Past it the match slows down, rather than the picture. */
#define TIME_FOR_TICKS (50 * G_TIME_SPAN_MILLISECOND)

const OddMatch *odd_session_match(const OddSession *session)
{
    return session->playback ? odd_playback_match(session->playback) : session->live;
}

static OddSession *open_screen(OddSession *opened, OddScreenContext context, GError **error)
{
    g_autoptr(OddSession) session = opened;
    const OddMatch *match = odd_session_match(session);
    session->target = ODD_NOT_SEEKING;
    session->history = g_array_new(FALSE, FALSE, sizeof(OddStanding));
    g_array_append_val(session->history, match->standing);
    session->watching = session->playback || !odd_setup_is_human(&match->setup, ODD_BLUE);
    if (session->playback)
        session->content = odd_assets_salvage(match->arena->rules);
    else if (!odd_content_read(match->arena->rules, &session->content, error))
        return NULL;
    session->wardrobe = odd_wardrobe_load(match->arena->rules, &session->content, error);
    if (!session->wardrobe)
        return NULL;
    context.clock = &session->clock;
    context.arena = match->arena;
    context.content = &session->content;
    context.wardrobe = session->wardrobe;
    context.watching = session->watching;
    session->screen = odd_presentation_of(match->arena)->new_screen(&context, match->state, error);
    /* Last, so that a match which cannot begin leaves the running one its sounds. */
    return session->screen &&
                   odd_sound_load(context.sound, match->arena->rules, &session->content, error)
               ? g_steal_pointer(&session)
               : NULL;
}

OddSession *odd_session_new(OddScreenContext context, OddArena *arena, const OddSetup *setup,
                            GError **error)
{
    OddMatch *match = odd_match_new(arena, setup, error);
    if (!match)
        return NULL;
    OddSession *session = g_new0(OddSession, 1);
    session->live = match;
    session->recorder = odd_recorder_new(match);
    return open_screen(session, context, error);
}

OddSession *odd_session_new_replay(OddScreenContext context, OddPlayback *playback, GError **error)
{
    OddSession *session = g_new0(OddSession, 1);
    session->playback = playback;
    return open_screen(session, context, error);
}

void odd_session_free(OddSession *session)
{
    g_clear_pointer(&session->screen, odd_screen_free);
    g_clear_pointer(&session->recorder, odd_recorder_free);
    g_clear_pointer(&session->live, odd_match_free);
    g_clear_pointer(&session->playback, odd_playback_free);
    odd_wardrobe_unref(session->wardrobe);
    g_clear_error(&session->divergence);
    g_array_unref(session->history);
    g_free(session->kept_path);
    g_free(session);
}

OddTick odd_session_length(const OddSession *session)
{
    return session->playback ? odd_playback_length(session->playback) : session->furthest;
}

static bool has_ticks_left(const OddSession *session)
{
    const OddMatch *match = odd_session_match(session);
    if (session->divergence && match->standing.tick >= session->diverged)
        return false;
    return session->playback ? !odd_playback_at_end(session->playback) : !odd_match_is_over(match);
}

double odd_session_speed(const OddSession *session)
{
    bool runs =
        !session->clock.paused && session->target == ODD_NOT_SEEKING && has_ticks_left(session);
    return runs ? ldexp(1, session->clock.pace) : 0;
}

static void note_scores(OddSession *session, const OddStanding *now)
{
    const OddStanding *last =
        &g_array_index(session->history, OddStanding, session->history->len - 1);
    if (now->scores[ODD_BLUE] != last->scores[ODD_BLUE] ||
        now->scores[ODD_YELLOW] != last->scores[ODD_YELLOW])
        g_array_append_vals(session->history, now, 1);
}

/* Unseen by the screen. */
static void play_tick(OddSession *session)
{
    const OddMatch *match = odd_session_match(session);
    GString *trace = match->setup.trace;
    gsize traced = trace ? trace->len : 0;

    if (!session->playback) {
        OddCommand commands[ODD_N_SIDES] = {0};
        if (!session->watching)
            commands[ODD_BLUE] = session->screen->type->take_command(session->screen);
        odd_recorder_step(session->recorder, commands);
    } else if (!odd_playback_step(session->playback,
                                  session->divergence ? NULL : &session->divergence)) {
        session->diverged = match->standing.tick;
    }

    if (match->standing.tick > session->furthest) {
        session->furthest = match->standing.tick;
        note_scores(session, &match->standing);
    } else if (trace) {
        g_string_truncate(trace, traced);
    }
}

void odd_session_step(OddSession *session)
{
    if (!has_ticks_left(session))
        return;
    play_tick(session);
    session->screen->type->see_tick(session->screen);
}

/* With AI on both sides, a match that is begun anew plays out the same. */
static void rewind_match(OddSession *session)
{
    if (session->playback) {
        odd_playback_rewind(session->playback);
        return;
    }
    g_autoptr(OddMatch) old = session->live;
    odd_recorder_free(session->recorder);
    session->live = odd_match_new(old->arena, &old->setup, NULL);
    g_assert(session->live);
    session->recorder = odd_recorder_new(session->live);
}

static void go_on_seeking(OddSession *session, gint64 deadline)
{
    if (session->target < odd_session_match(session)->standing.tick)
        rewind_match(session);
    const OddMatch *match = odd_session_match(session);
    while (session->target != ODD_NOT_SEEKING && g_get_monotonic_time() < deadline) {
        if (match->standing.tick < session->target && has_ticks_left(session))
            play_tick(session);
        else
            session->target = ODD_NOT_SEEKING;
    }
    session->screen->type->see_jump(session->screen, match->state);
}

void odd_session_advance(OddSession *session, double seconds)
{
    gint64 deadline = g_get_monotonic_time() + TIME_FOR_TICKS;
    if (session->target != ODD_NOT_SEEKING) {
        go_on_seeking(session, deadline);
        return;
    }
    session->due += seconds * odd_session_speed(session) * ODD_TICKS_PER_SECOND;
    double ticks = floor(session->due);
    session->due -= ticks;
    for (int i = 0; i < (int)ticks && (i == 0 || g_get_monotonic_time() < deadline); i++)
        odd_session_step(session);
}

void odd_session_seek(OddSession *session, OddTick tick)
{
    g_assert(session->watching);
    session->target = MAX(tick, 0);
}

void odd_session_change_pace(OddSession *session, int steps)
{
    session->clock.pace = CLAMP(session->clock.pace + steps, SLOWEST_PACE, FASTEST_PACE);
}
