/* A bot's answer that reads can be obeyed, in either game. */
#include "runtime/bot/protocol.h"
#include "tests/fuzz/matches.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) line = g_bytes_new_static(data, size);
    for (int i = 0; i < FUZZ_N_MAPS; i++) {
        g_autoptr(OddMatch) match = fuzz_match(i, "caller", "idle");
        OddAnswer answer;
        if (!odd_protocol_read_answer(match->arena->game, match->state, ODD_BLUE, line, "answer",
                                      &answer, NULL))
            continue;
        fuzz_play(match, (OddIntent[ODD_MAX_SEATS]){answer.intent});
        odd_notes_unref(answer.notes);
    }
    return 0;
}
