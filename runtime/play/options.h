/* The command line of oddtown-play. */
#pragma once

#include "runtime/core/game.h"

/* Each text is NULL unless it was given. */
typedef struct {
    char *path, *map, *rules;
    char *players[ODD_MAX_SEATS], *teams;
    OddBotOptions bots;
    char *record, *replay, *resume, *trace, *screenshot;
    bool has_seed;
    guint64 seed;
    OddStart start;
    bool has_view; /* --start names a place on a lane map */
    OddVec view;
    int size[2]; /* zeros for the settings' */
    int quality; /* an OddQuality, or -1 for the settings' */
    int frames;  /* 0 to play until the window is closed */
    int skip;    /* ticks that are played before the first of those frames */
    gboolean peaceful, reload, json, version;
} OddPlayOptions;

bool odd_play_options_parse(OddPlayOptions *options, char **argv, GError **error);
void odd_play_options_clear(OddPlayOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddPlayOptions, odd_play_options_clear)

/* The side that they give to the user: the one called "human", or else blue unless --blue names
 * another player. Then it is ODD_NO_SIDE, and the user watches. */
OddSide odd_play_options_side(const OddPlayOptions *options);

/* Whether they ask for a match at once. */
bool odd_play_options_skip_menu(const OddPlayOptions *options);
