/* What the `generate` commands share: one seed to a file, or a range of them to a list. */
#pragma once

#include "generator/cli/map.h"

/* The options as they were typed. */
typedef struct {
    char *seed, *seeds, *jobs, *output;
    gboolean json, force;
} OddSeedRequest;

void odd_seed_request_clear(OddSeedRequest *request);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddSeedRequest, odd_seed_request_clear)

/* Rows of a GOptionEntry table: those before a command's own, and those after. */
#define ODD_SEED_OPTIONS(request)                                                                  \
    ODD_TEXT_OPTION("seed", &(request)->seed, "S", N_("A number, or any text")),                   \
        ODD_TEXT_OPTION("seeds", &(request)->seeds, "A..B",                                        \
                        N_("Print the figures of each of these seeds"))
#define ODD_BATCH_OPTIONS(request)                                                                 \
    ODD_TEXT_OPTION("jobs", &(request)->jobs, "J",                                                 \
                    N_("Threads to use (default: one for each core)")),                            \
        ODD_FLAG_OPTION("json", &(request)->json,                                                  \
                        N_("Print each map's figures as a line of JSON")),                         \
        ODD_FLAG_OPTION("force", &(request)->force, N_("Replace a map that holds pins")),          \
        ODD_OUTPUT_OPTION(&(request)->output, N_("FILE|DIR"),                                      \
                          N_("Write this file, or with --seeds into this folder"))

/* Requires one of --seed and --seeds. */
bool odd_seed_request_check(const OddSeedRequest *request, GError **error);

typedef struct {
    OddMapKind kind;
    /* Sets the map's `town` or its `tmx`. It may run on any thread, and use `jobs` threads itself,
     * or with 0 every core. */
    bool (*make)(OddOpenMap *map, guint64 seed, const void *options, guint jobs, GError **error);
    const void *options;
} OddMapMaker;

bool odd_generate_maps(const OddSeedRequest *request, const OddMapMaker *maker, GError **error);
