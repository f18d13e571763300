/* What a lane map is to be like, and how a map's file records that. */
#pragma once

#include "shared/base/error.h"

enum {
    ODD_LANE_TILE = 32, /* pixels */
    ODD_MAX_GENERATED_LANES = 5,
    ODD_MAX_GENERATED_TILES = 1024, /* a side */
};

typedef struct {
    int lanes;
    int size[2]; /* in tiles */
} OddLaneOptions;

/* Three lanes on 48 × 32 tiles. */
OddLaneOptions odd_lane_options_default(void);

/* The least width and height, in tiles, that hold so many lanes. */
const int *odd_lane_least_size(int lanes);

/* Fails with ODD_ERROR_USAGE, and says what would fit. */
bool odd_lane_options_check(const OddLaneOptions *options, GError **error);

/* As one line of JSON, to g_free(). */
char *odd_lane_options_write(const OddLaneOptions *options);

/* Leaves alone what the text does not record. `name` is the property to blame. */
bool odd_lane_options_read(const char *json, const char *name, OddLaneOptions *options,
                           GError **error);
