#include "runtime/match/playback.h"

#include "runtime/match/replay.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

struct OddPlayback {
    char *path;
    OddReplay replay;
    OddMatch *match;
    GError *divergence; /* once it is found */
};

static bool read_replay(OddPlayback *playback, OddPack *pack, GError **error)
{
    if (!g_strv_contains(odd_pack_entries(pack), ODD_REPLAY_ENTRY))
        return odd_fail(error, ODD_ERROR_INVALID, _("%s: this is not a replay, since it has no %s"),
                        playback->path, ODD_REPLAY_ENTRY);
    g_autofree char *name = odd_pack_describe(pack, ODD_REPLAY_ENTRY);
    g_autoptr(GBytes) text = odd_pack_read(pack, ODD_REPLAY_ENTRY, ODD_MAX_MAP_BYTES, error);
    return text && odd_replay_read(&playback->replay, text, name, error);
}

static bool start_match(OddPlayback *playback, OddArena *arena, GString *trace, GError **error)
{
    OddSetup setup = playback->replay.setup;
    setup.trace = trace;
    g_autoptr(GError) refusal = NULL;
    playback->match = odd_match_new(arena, &setup, &refusal);
    /* The fault is the file's, not the command line's. */
    return playback->match ||
           odd_fail(error, ODD_ERROR_INVALID, _("%s: the recorded match cannot begin: %s"),
                    playback->path, refusal->message);
}

static void compare(OddPlayback *playback)
{
    const OddReplay *replay = &playback->replay;
    OddTick tick = playback->match->standing.tick;
    guint index = odd_replay_hash_index(tick);
    bool has_hash = tick % ODD_TICKS_PER_SECOND == 0 || tick == replay->ticks;
    if (has_hash &&
        odd_match_hash(playback->match) != g_array_index(replay->hashes, guint64, index)) {
        if (tick == 0)
            g_set_error(&playback->divergence, ODD_ERROR, ODD_ERROR_INVALID,
                        _("%s: the replay diverges at tick 0, before the first step"),
                        playback->path);
        else
            g_set_error(&playback->divergence, ODD_ERROR, ODD_ERROR_INVALID,
                        _("%s: the replay diverges at tick %d; it last agreed at tick %u"),
                        playback->path, tick, (index - 1) * ODD_TICKS_PER_SECOND);
    } else if (odd_match_is_over(playback->match) && tick < replay->ticks) {
        g_set_error(&playback->divergence, ODD_ERROR, ODD_ERROR_INVALID,
                    _("%s: the replay diverges at tick %d, where the match ends; the record goes "
                      "on to tick %d"),
                    playback->path, tick, replay->ticks);
    }
}

static bool agrees(const OddPlayback *playback, GError **error)
{
    if (playback->divergence)
        g_propagate_error(error, g_error_copy(playback->divergence));
    return !playback->divergence;
}

static bool load(OddPlayback *playback, const OddGame *const *games, const char *path,
                 GString *trace, GError **error)
{
    g_autoptr(OddPack) pack = odd_pack_open_whole(path, NULL, error);
    if (!pack || !read_replay(playback, pack, error))
        return false;
    g_autoptr(OddArena) arena =
        odd_arena_load(games, pack, &(OddArenaSource){.path = path}, NULL, error);
    return arena && start_match(playback, arena, trace, error);
}

OddPlayback *odd_playback_open(const OddGame *const *games, const char *path, GString *trace,
                               GError **error)
{
    g_autoptr(OddPlayback) playback = g_new0(OddPlayback, 1);
    playback->path = g_strdup(odd_input_title(path));
    odd_replay_init(&playback->replay);

    if (!load(playback, games, path, trace, error))
        return NULL;
    compare(playback);
    return agrees(playback, error) ? g_steal_pointer(&playback) : NULL;
}

void odd_playback_free(OddPlayback *playback)
{
    if (!playback)
        return;
    g_clear_error(&playback->divergence);
    odd_match_free(playback->match);
    odd_replay_clear(&playback->replay);
    g_free(playback->path);
    g_free(playback);
}

const OddMatch *odd_playback_match(const OddPlayback *playback)
{
    return playback->match;
}

OddTick odd_playback_length(const OddPlayback *playback)
{
    return playback->replay.ticks;
}

bool odd_playback_at_end(const OddPlayback *playback)
{
    return playback->match->standing.tick == playback->replay.ticks;
}

bool odd_playback_step(OddPlayback *playback, GError **error)
{
    if (!playback->divergence && !odd_playback_at_end(playback)) {
        OddCommand commands[ODD_N_SIDES];
        for (int side = 0; side < ODD_N_SIDES; side++)
            commands[side] =
                odd_command_log_at(playback->replay.commands[side], playback->match->standing.tick);
        odd_match_step(playback->match, commands);
        compare(playback);
    }
    return agrees(playback, error);
}

void odd_playback_rewind(OddPlayback *playback)
{
    g_autoptr(OddMatch) old = playback->match;
    playback->match = odd_match_new(old->arena, &old->setup, NULL);
    g_assert(playback->match);
    g_clear_error(&playback->divergence);
}

bool odd_playback_seek(OddPlayback *playback, OddTick tick, GError **error)
{
    tick = CLAMP(tick, 0, playback->replay.ticks);
    if (tick < playback->match->standing.tick)
        odd_playback_rewind(playback);
    while (!playback->divergence && playback->match->standing.tick < tick)
        odd_playback_step(playback, NULL);
    return agrees(playback, error);
}
