/* The command line of oddtown-sim. */
#pragma once

#include "shared/base/parse.h"
#include "shared/base/side.h"

/* Each text is NULL, and each number 0, unless it was given. */
typedef struct {
    char *path, *map, *rules;
    char *players[ODD_N_SIDES];
    char *record, *trace, *replay, *report, *survey;
    char **shards;      /* the files to summarise */
    OddSeedRange seeds; /* 1..1 unless given */
    int jobs, max_seconds;
    gboolean json, summarise, version;
} OddSimOptions;

/* For --help it prints and exits. */
bool odd_sim_options_parse(OddSimOptions *options, char **argv, GError **error);
void odd_sim_options_clear(OddSimOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddSimOptions, odd_sim_options_clear)
