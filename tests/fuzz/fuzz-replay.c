/* The commands of a replay.json that reads can be played, in either game. */
#include "runtime/games/games.h"
#include "runtime/match/match.h"
#include "runtime/match/replay.h"
#include "tests/fuzz/fuzz.h"

enum {
    TICKS = 90
};

static void play(OddArena *arena, const OddReplay *replay)
{
    g_autoptr(OddMatch) match = odd_match_new(arena, &replay->setup, NULL);
    for (OddTick tick = 0; match && tick < MIN(replay->ticks, TICKS); tick++) {
        OddCommand commands[ODD_N_SIDES];
        for (int side = 0; side < ODD_N_SIDES; side++)
            commands[side] = odd_command_log_at(replay->commands[side], tick);
        odd_match_step(match, commands);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const maps[] = {FUZZ_TOWN, FUZZ_LANES};
    static OddArena *arenas[G_N_ELEMENTS(maps)];

    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    OddReplay replay;
    odd_replay_init(&replay);
    bool ok = odd_replay_read(&replay, text, ODD_REPLAY_ENTRY, NULL);
    for (size_t i = 0; ok && i < G_N_ELEMENTS(maps); i++) {
        if (!arenas[i])
            arenas[i] = odd_arena_open(odd_games, &(OddArenaSource){.path = maps[i]}, NULL, NULL);
        play(arenas[i], &replay);
    }
    odd_replay_clear(&replay);
    return 0;
}
