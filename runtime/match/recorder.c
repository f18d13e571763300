#include "runtime/match/recorder.h"

#include "runtime/match/replay.h"

struct OddRecorder {
    OddMatch *match;
    OddReplay replay; /* with the hashes of whole seconds only */
};

static void add_hash(GArray *hashes, const OddMatch *match)
{
    guint64 hash = odd_match_hash(match);
    g_array_append_val(hashes, hash);
}

OddRecorder *odd_recorder_new(OddMatch *match)
{
    g_assert(match->standing.tick == 0);
    OddRecorder *recorder = g_new(OddRecorder, 1);
    recorder->match = match;
    odd_replay_init(&recorder->replay);
    recorder->replay.setup = match->setup;
    recorder->replay.setup.trace = NULL;
    add_hash(recorder->replay.hashes, match);
    return recorder;
}

void odd_recorder_free(OddRecorder *recorder)
{
    if (!recorder)
        return;
    odd_replay_clear(&recorder->replay);
    g_free(recorder);
}

void odd_recorder_step(OddRecorder *recorder, const OddCommand commands[ODD_N_SIDES])
{
    OddReplay *replay = &recorder->replay;
    odd_match_step(recorder->match, commands);
    OddTick tick = recorder->match->standing.tick;
    if (tick == replay->ticks || tick > ODD_MAX_REPLAY_TICKS)
        return;
    g_assert(tick == replay->ticks + 1);

    for (int side = 0; side < ODD_N_SIDES; side++) {
        if (!commands || !odd_setup_is_human(&replay->setup, side))
            continue;
        g_array_set_size(replay->commands[side], replay->ticks);
        g_array_append_val(replay->commands[side], commands[side]);
    }
    replay->ticks = tick;
    if (tick % ODD_TICKS_PER_SECOND == 0)
        add_hash(replay->hashes, recorder->match);
}

bool odd_recorder_save(const OddRecorder *recorder, const char *path, GError **error)
{
    OddReplay replay = recorder->replay;
    g_autoptr(GArray) hashes = replay.hashes = g_array_copy(replay.hashes);
    if (replay.ticks % ODD_TICKS_PER_SECOND != 0)
        add_hash(hashes, recorder->match);
    g_autoptr(GBytes) text = odd_replay_write(&replay);

    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    return odd_arena_pack(recorder->match->arena, builder, error) &&
           odd_pack_builder_add_file(builder, ODD_REPLAY_ENTRY, text, error) &&
           odd_pack_builder_save(builder, path, error);
}
