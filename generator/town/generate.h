/* Makes a town from a seed, and builds its quarters anew. The same seed and options give the same
 * town on every machine, with any number of threads. */
#pragma once

#include "generator/quarter/build.h"
#include "generator/town/graphml.h"
#include "generator/town/options.h"

#include <gio/gio.h>

/* It rises with each release in which some seed gives another town. */
#define ODD_GENERATOR_VERSION 2

/* How the work is run, which has no bearing on its result. NULL stands for all zeros. */
typedef struct {
    guint jobs;                /* threads, or 0 for every core */
    GCancellable *cancellable; /* may be NULL; cancelling fails with G_IO_ERROR_CANCELLED */
    /* Called on the calling thread after each quarter. May be NULL. */
    void (*progress)(guint done, guint total, void *data);
    void *data;
    bool must_fit_file; /* refuses a town that would be too large to save, as soon as that shows */
} OddGenerateControl;

/* A sound town whose quarters have the ids 1, 2, 3… Bad options fail with ODD_ERROR_USAGE. */
OddTown *odd_town_generate(guint64 seed, const OddTownOptions *options,
                           const OddGenerateControl *control, GError **error);

/* The seed from which a town's seed builds the quarter with that id. */
guint64 odd_quarter_seed(guint64 town_seed, OddId quarter);

/* In place of a quarter's id. */
#define ODD_ALL_QUARTERS ((OddId)0)

/* Runs the stage `from` and the later ones again, around the pins and with the options that the
 * town records. Each quarter that it builds is sound and replaces the old one; the others are not
 * touched. After a failure the town is as it was. Where the pins allow no sound result the error
 * is ODD_ERROR_UNSOUND, and names them. A town of another generator version comes to record this
 * run. */
bool odd_town_regenerate(OddTown *town, guint64 seed, OddId quarter, OddStage from,
                         const OddGenerateControl *control, GError **error);
