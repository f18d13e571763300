/* The command line of oddtown-sim. */
#pragma once

#include "runtime/match/arena.h"
#include "shared/base/parse.h"

/* Each text is NULL, and each number 0, unless it was given. */
typedef struct {
    char **paths; /* the maps or packs, or the files of result lines */
    char *map, *rules;
    char *players[ODD_MAX_SEATS], *teams;
    char **entrants; /* of a tournament */
    char *record, *trace, *replay, *report, *survey, *go_on, *output, *save, *resume;
    OddBotOptions bots;
    OddSeedRange seeds; /* unless given, as many from 1 as the mode needs */
    int jobs, max_seconds, budget;
    gboolean json, summarise, ratings, version, until_settled, make_fair;
    bool has_seeds;
} OddSimOptions;

/* For --help it prints and exits. */
bool odd_sim_options_parse(OddSimOptions *options, char **argv, GError **error);
void odd_sim_options_clear(OddSimOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddSimOptions, odd_sim_options_clear)
