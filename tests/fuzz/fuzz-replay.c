/* A replay.json that reads can be played, in either game. */
#include "runtime/match/replay-json.h"
#include "tests/fuzz/matches.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    OddReplayHeader header = {0};
    bool ok = odd_replay_read_header(text, ODD_REPLAY_ENTRY, &header, NULL);
    for (int i = 0;
         ok && i < FUZZ_N_MAPS && header.setup.teams.n_seats <= fuzz_arena(i)->game->most_seats;
         i++) {
        ODD_EACH_SEAT (side, &header.setup)
            header.setup.seats[side].player = odd_player(ODD_PLAYER_IDLE);
        g_autoptr(OddMatch) match = odd_match_new(fuzz_arena(i), &header.setup, NULL);
        OddReplay *replay =
            match ? odd_replay_read(text, ODD_REPLAY_ENTRY, &header, match, NULL) : NULL;
        if (!replay)
            continue;
        odd_match_follow(match, replay);
        fuzz_play(match, NULL);
    }
    return 0;
}
