/* Random quarters for the generator's tests, and what those tests assert of them. */
#pragma once

#include "generator/quarter/build.h"
#include "shared/base/random.h"

/* A hundred times `quick` when the tests are run with `-m thorough`. */
guint sample_count(guint quick);

/* The styles take turns, by seed. */
OddBuildOptions sample_options(guint64 seed);

/* An unbuilt quarter with up to `gates` gates at random places: as many as fit. */
OddQuarter *sample_plot(guint64 seed, int width_metres, int height_metres, guint gates);

/* A built quarter of 80 to 250 m a side, with 1 to 6 gates. */
OddQuarter *sample_quarter(guint64 seed);

void sample_build(OddQuarter *quarter, OddStage from, const OddBuildOptions *options);

/* Pins that share of the objects, at random. */
void sample_pin(OddQuarter *quarter, guint64 seed, double share);

/* The checker finds nothing, and the paths are connected. `seed` is for the message. */
void assert_sound(const OddQuarter *quarter, guint64 seed);

/* Whether `quarter` has the same object under the same id, or the same edge. */
bool has_same(const OddQuarter *quarter, OddList list, const OddObject *object);
bool lists_equal(const OddQuarter *a, const OddQuarter *b, OddList list);
bool quarters_equal(const OddQuarter *a, const OddQuarter *b);
