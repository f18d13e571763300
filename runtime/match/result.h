/* How a match came out, and its JSON line. */
#pragma once

#include "runtime/match/match.h"
#include "shared/balance/tally.h"

/* The match need not be over. */
OddResult odd_match_result(const OddMatch *match);

/* Appends the whole line, with its line break. */
void odd_match_write_result(const OddMatch *match, GString *out);

/* As lines and replays spell it: 16 hexadecimal digits. */
void odd_json_hash(GString *out, guint64 hash);
