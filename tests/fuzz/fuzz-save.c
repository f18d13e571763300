/* A save.json that reads can be played on, whatever its hash. */
#include "runtime/bot/protocol.h"
#include "runtime/match/result.h"
#include "runtime/match/save-json.h"
#include "tests/fuzz/matches.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const players[FUZZ_N_MAPS][ODD_N_SIDES] = {{"planner", "greedy"},
                                                                  {"fuzzy", "minimax"}};
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    for (int i = 0; i < FUZZ_N_MAPS; i++) {
        g_autoptr(OddMatch) match = fuzz_match(i, players[i][ODD_BLUE], players[i][ODD_YELLOW]);
        if (!odd_save_read(text, ODD_SAVE_ENTRY, &match->setup, match, NULL))
            continue;
        g_autoptr(GString) out = g_string_new(NULL);
        odd_protocol_write_observation(match->arena->game, match->state, ODD_BLUE, out);
        fuzz_play(match, NULL);
        odd_match_write_result(match, out);
    }
    return 0;
}
