/* From a test's extract to a place and a town. */
#pragma once

#include "generator/import/import.h"
#include "generator/osm/extract.h"
#include "tests/support/environment.h"
#include "tests/support/extracts.h"
#include "tests/support/program.h"

void put_extract(const char *name, const TestExtract *extract);

/* `names` has spaces between scratch files, and `box` may be NULL. */
OddRealPlace *load_files(const char *names, const OddGeoBox *box, GError **error);
OddRealPlace *place_of(const TestExtract *extract);

/* It asserts that the town is sound. `changes` may be NULL. */
OddTown *town_of(const OddRealPlace *place, OddImportOptions options, guint *changes);

double built_area(const OddRealPlace *place);
bool place_has(const OddRealPlace *place, OddAreaKind kind, OddVec at);
