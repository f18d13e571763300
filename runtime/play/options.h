/* The command line of oddtown-play. */
#pragma once

#include "shared/scene/scene.h"

/* Where the player begins. */
typedef struct {
    OddId quarter; /* 0 for the map's own start */
    OddVec at;
    double azimuth;
} OddPlayStart;

typedef struct {
    char *path, *map, *screenshot;
    guint64 seed;
    OddPlayStart start;
    int size[2];
    int quality; /* an OddQuality, or -1 to suit the renderer */
    int frames;  /* 0 to play until the window is closed */
    gboolean json, version;
} OddPlayOptions;

bool odd_play_options_parse(OddPlayOptions *options, char **argv, GError **error);
void odd_play_options_clear(OddPlayOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddPlayOptions, odd_play_options_clear)
