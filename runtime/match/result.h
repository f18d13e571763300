/* How a match came out, and its JSON line. */
#pragma once

#include "runtime/match/match.h"
#include "shared/balance/tally.h"

/* The match need not be over. */
OddResult odd_match_result(const OddMatch *match);

/* Appends the whole line, with its line break. */
void odd_match_write_result(const OddMatch *match, GString *out);

/* As one object, with a member for each side that has forfeited. */
void odd_match_write_forfeits(const OddMatch *match, GString *out);

/* The same in translated lines, to g_free(); NULL if none has. */
char *odd_match_describe_forfeits(const OddMatch *match);

/* As lines and replays spell it: 16 hexadecimal digits. */
void odd_json_hash(GString *out, guint64 hash);
