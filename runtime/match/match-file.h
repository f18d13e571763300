/* Replays and saves on disk. A replay is a pack of one map and its rules, with the entry
 * replay.json. A save is the replay of an unfinished match, with the entry save.json more.
 *
 * Opening either starts no program, whoever the file says played. */
#pragma once

#include "runtime/match/match.h"

/* Both are atomic, and the match is a recorded one. It may go on afterwards. The second refuses a
 * match that is over, or is not at the end of its replay. */
bool odd_match_save_replay(OddMatch *match, const char *path, GError **error);
bool odd_match_save(OddMatch *match, const char *path, GError **error);

/* What a file does not say of how its match is to be run. */
typedef struct {
    const OddGame *const *games; /* as for odd_arena_open() */
    GString *trace;              /* these three are as in an OddSetup */
    bool is_real_time;
    OddBotOptions bots;

    /* For a save. The user's own choice of players takes the place of the saved ones. A saved one
     * who is out of the scope, or is a bot, gives way to the game's default AI with a warning. */
    OddLineUp line_up;  /* whose teams do not count */
    bool keeps_players; /* the line-up counts only where it names the saved player again */
    OddPlayerScope scope;
    GPtrArray *warnings; /* may be NULL, and gains strings to g_free() */
} OddOpening;

/* The match at its first tick. Step it, and odd_match_check() it after each step. A replay of
 * version 1 is played through as it opens, and refused if its match ends too soon. */
OddMatch *odd_match_open_replay(const char *path, const OddOpening *opening, GError **error);

/* The match as it was saved, to go on with. */
OddMatch *odd_match_open_save(const char *path, const OddOpening *opening, GError **error);
