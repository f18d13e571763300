/* Turns a real place into a sound town. The same place and options give the same town on every
 * machine, with any number of threads. */
#pragma once

#include "generator/import/options.h"
#include "generator/osm/place.h"
#include "generator/town/generate.h"

/* `changes` is told what was left out or changed, in reading the place too. Bad options fail with
 * ODD_ERROR_USAGE. */
OddTown *odd_town_import(const OddRealPlace *place, const OddImportOptions *options,
                         const OddGenerateControl *control, guint changes[ODD_N_CHANGES],
                         GError **error);

/* The same of extracts, as odd_real_place_load() reads them. */
OddTown *odd_town_import_files(const char *const *paths, const OddGeoBox *box,
                               const OddImportOptions *options, const OddGenerateControl *control,
                               guint changes[ODD_N_CHANGES], GError **error);

/* A few translated lines, each ending in a newline; or "" if nothing gave way. */
char *odd_import_describe_changes(const guint changes[ODD_N_CHANGES]);
