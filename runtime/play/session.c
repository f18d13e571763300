#include "runtime/play/session.h"

#include "runtime/play/presentation.h"
#include "shared/assets/assets.h"
#include "shared/models/models.h"

#define SLOWEST_PACE (-2)
#define FASTEST_PACE 5

/* For the ticks of one frame. Past it the match slows down, rather than the picture. */
#define TIME_FOR_TICKS (50 * G_TIME_SPAN_MILLISECOND)
/* Of that time, for a bot's answer. */
#define TIME_FOR_BOTS (10 * G_TIME_SPAN_MILLISECOND)

OddSession *odd_session_new(OddScreenContext context, OddMatch *match, const char *file,
                            GError **error)
{
    g_autoptr(OddSession) session = g_new(OddSession, 1);
    OddSide side = file ? ODD_NO_SIDE : odd_setup_person(&match->setup);
    *session = (OddSession){match,
                            g_strdup(file),
                            .side = side,
                            .watching = side == ODD_NO_SIDE,
                            .target = ODD_NOT_SEEKING,
                            .furthest = match->standing.tick,
                            .kept = match->standing.tick};
    if (!match->replay)
        odd_match_record(match);
    if (file)
        session->content = odd_assets_salvage(match->arena->rules);
    else if (!odd_content_read(match->arena->rules, &session->content, error))
        return NULL;
    session->wardrobe = odd_wardrobe_load(match->arena->rules, &session->content, error);
    if (!session->wardrobe)
        return NULL;
    if (session->watching)
        session->keyframes = odd_keyframes_new(match);
    context.clock = &session->clock;
    context.arena = match->arena;
    context.match = match;
    context.content = &session->content;
    context.wardrobe = session->wardrobe;
    context.side = side;
    context.watching = session->watching;
    session->screen = odd_presentation_of(match->arena)->new_screen(&context, error);
    /* Last, so that a match which cannot begin leaves the running one its sounds. */
    return session->screen &&
                   odd_sound_load(context.sound, match->arena->rules, &session->content, error)
               ? g_steal_pointer(&session)
               : NULL;
}

void odd_session_free(OddSession *session)
{
    g_clear_pointer(&session->screen, odd_screen_free);
    odd_keyframes_free(session->keyframes);
    odd_match_free(session->match);
    odd_wardrobe_unref(session->wardrobe);
    g_clear_error(&session->divergence);
    g_free(session->kept_path);
    g_free(session->file);
    g_free(session);
}

OddTick odd_session_length(const OddSession *session)
{
    return session->match->replay->ticks;
}

static bool has_ticks_left(const OddSession *session)
{
    return odd_match_can_step(session->match) &&
           !(session->divergence && session->match->standing.tick >= session->diverged);
}

double odd_session_speed(const OddSession *session)
{
    bool runs =
        !session->clock.paused && session->target == ODD_NOT_SEEKING && has_ticks_left(session);
    return runs ? ldexp(1, session->clock.pace) : 0;
}

static void check(OddSession *session)
{
    if (session->file && !session->divergence &&
        !odd_match_check(session->match, session->file, &session->divergence))
        session->diverged = session->match->standing.tick;
}

/* Unseen by the screen. */
static void play_tick(OddSession *session)
{
    OddMatch *match = session->match;
    GString *trace = match->setup.trace;
    gsize traced = trace ? trace->len : 0;
    bool is_live = !odd_match_is_replaying(match);

    OddIntent given[ODD_MAX_SEATS] = {0};
    if (!session->watching)
        given[session->side].command = session->screen->type->take_command(session->screen);
    odd_match_step(match, given);
    check(session);
    if (is_live && session->keyframes && !odd_match_is_over(match))
        odd_keyframes_note(session->keyframes, match);

    if (match->standing.tick > session->furthest)
        session->furthest = match->standing.tick;
    else if (trace)
        g_string_truncate(trace, traced);
}

void odd_session_step(OddSession *session)
{
    if (!has_ticks_left(session))
        return;
    OddTick before = session->match->standing.tick;
    play_tick(session);
    /* A forfeit plays none. */
    if (session->match->standing.tick > before)
        session->screen->type->see_tick(session->screen);
}

static void go_on_seeking(OddSession *session, gint64 deadline)
{
    OddMatch *match = session->match;
    /* A jump would leave a hole in the trace. */
    odd_keyframes_approach(session->keyframes, match,
                           match->setup.trace ? MIN(session->target, session->furthest)
                                              : session->target);
    check(session);
    while (session->target != ODD_NOT_SEEKING && g_get_monotonic_time() < deadline) {
        if (match->standing.tick >= session->target || !has_ticks_left(session))
            session->target = ODD_NOT_SEEKING;
        else if (odd_match_await(match, deadline))
            play_tick(session);
    }
    session->screen->type->see_jump(session->screen);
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
    for (int i = 0; i < (int)ticks && (i == 0 || g_get_monotonic_time() < deadline); i++) {
        if (!odd_match_await(session->match, g_get_monotonic_time() + TIME_FOR_BOTS)) {
            session->waited += seconds;
            session->due = nextafter(1, 0);
            return;
        }
        session->waited = 0;
        odd_session_step(session);
    }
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
