#include "runtime/match/keyframes.h"

enum {
    /* At first. Whenever they would take too much memory, every second one goes. */
    INTERVAL = 3 * ODD_TICKS_PER_SECOND,
    MOST_BYTES = 256 << 20,
};

struct OddKeyframes {
    GMutex lock;       /* over these three */
    GPtrArray *frames; /* OddMatch, by multiples of the interval; NULL until it is made */
    OddTick interval;
    guint most;

    GThread *thread;
    OddReplay *replay; /* the thread's copy */
    bool needs_ais;    /* in each frame, since the match is to go on or is traced */
    gint is_cancelled;
};

static gsize size_of(const OddMatch *match)
{
    gsize size = odd_state_owned_size(match->arena->game->state, match->state);
    ODD_EACH_SEAT (side, &match->setup)
        size += match->controllers[side]->size;
    return size;
}

static void thin_out(OddKeyframes *keyframes)
{
    for (guint i = 1; i < keyframes->frames->len; i++)
        g_ptr_array_remove_index(keyframes->frames, i);
    keyframes->interval *= 2;
}

/* It takes the place of any at that tick. */
void odd_keyframes_note(OddKeyframes *keyframes, OddMatch *match)
{
    OddTick tick = match->standing.tick;
    if (tick % INTERVAL != 0)
        return;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&keyframes->lock);
    while ((guint)(tick / keyframes->interval) >= keyframes->most)
        thin_out(keyframes);
    if (tick % keyframes->interval != 0)
        return;
    GPtrArray *frames = keyframes->frames;
    guint index = tick / keyframes->interval;
    g_ptr_array_set_size(frames, (gint)MAX(frames->len, index + 1));
    odd_match_free(frames->pdata[index]);
    frames->pdata[index] = odd_match_copy(match);
}

static void play_through(OddKeyframes *keyframes, OddMatch *first, bool with_ais)
{
    g_autoptr(OddMatch) match = odd_match_copy(first);
    odd_match_follow(match, odd_replay_copy(keyframes->replay));
    if (!with_ais)
        odd_match_silence_ais(match);
    while (odd_match_is_replaying(match) && odd_match_can_step(match) &&
           !g_atomic_int_get(&keyframes->is_cancelled)) {
        odd_match_step(match, NULL);
        /* Whoever plays up to here is to find the fault for itself. */
        if (match->standing.tick < match->replay->ticks && !odd_match_check(match, "", NULL))
            return;
        if (!odd_match_is_over(match))
            odd_keyframes_note(keyframes, match);
    }
}

static void *make_ahead(void *data)
{
    OddKeyframes *keyframes = data;
    g_mutex_lock(&keyframes->lock);
    g_autoptr(OddMatch) first = odd_match_copy(keyframes->frames->pdata[0]);
    g_mutex_unlock(&keyframes->lock);
    /* The AIs may take far longer than the match, so a replay has its first ones without their
     * thoughts.  */
    if (!keyframes->needs_ais)
        play_through(keyframes, first, false);
    play_through(keyframes, first, true);
    return NULL;
}

OddKeyframes *odd_keyframes_new(OddMatch *match)
{
    OddKeyframes *keyframes = g_new0(OddKeyframes, 1);
    g_mutex_init(&keyframes->lock);
    keyframes->frames = g_ptr_array_new_with_free_func((GDestroyNotify)odd_match_free);
    keyframes->interval = INTERVAL;
    keyframes->most = MAX(MOST_BYTES / size_of(match), 2);
    g_autoptr(OddMatch) first =
        match->standing.tick ? odd_match_new(match->arena, &match->setup, NULL) : NULL;
    odd_keyframes_note(keyframes, first ? first : match);
    if (match->replay->ticks > 0) {
        keyframes->replay = odd_replay_copy(match->replay);
        keyframes->needs_ais = match->replay->grows || match->setup.trace;
        keyframes->thread = g_thread_new("keyframes", make_ahead, keyframes);
    }
    return keyframes;
}

void odd_keyframes_free(OddKeyframes *keyframes)
{
    if (!keyframes)
        return;
    g_atomic_int_set(&keyframes->is_cancelled, true);
    if (keyframes->thread)
        g_thread_join(keyframes->thread);
    odd_replay_free(keyframes->replay);
    g_ptr_array_unref(keyframes->frames);
    g_mutex_clear(&keyframes->lock);
    g_free(keyframes);
}

static OddMatch *last_up_to(const OddKeyframes *keyframes, OddTick tick)
{
    guint index = MIN((guint)(tick / keyframes->interval), keyframes->frames->len - 1);
    while (!keyframes->frames->pdata[index])
        index--;
    return keyframes->frames->pdata[index];
}

void odd_keyframes_approach(OddKeyframes *keyframes, OddMatch *match, OddTick tick)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&keyframes->lock);
    OddMatch *frame = last_up_to(keyframes, tick);
    if (match->standing.tick > tick || match->standing.tick < frame->standing.tick)
        odd_match_restore(match, frame);
}

OddTick odd_keyframes_reach(OddKeyframes *keyframes)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&keyframes->lock);
    return last_up_to(keyframes, G_MAXINT32)->standing.tick;
}
