/* Why a bot gave a match up. */
#pragma once

#include "shared/base/record.h"
#include "shared/base/side.h"

/* All zeros is none. It owns its texts, which are UTF-8. */
typedef struct {
    char *cause;
    char *log; /* the end of the bot's standard error */
} OddForfeit;

extern const OddField odd_forfeit_fields[];

void odd_forfeit_clear(OddForfeit *forfeit);

/* Translated lines that say who forfeited and why, with the log. To g_free(). */
char *odd_forfeit_describe(const OddForfeit *forfeit, OddSide side, const char *player);
