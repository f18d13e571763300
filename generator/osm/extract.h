/* Turns OpenStreetMap extracts, in XML or PBF, into a real place. */
#pragma once

#include "generator/osm/geo-box.h"
#include "generator/osm/place.h"

#include <gio/gio.h>

/* `paths` ends with NULL, and its files make one place. That covers `box`; or if that is NULL, the
 * files' bounds; or else their buildings. Files that lie far apart then make a list of places. Any
 * thread may call it. */
OddRealPlace *odd_real_place_load(const char *const *paths, const OddGeoBox *box,
                                  GCancellable *cancellable, GError **error);

/* What the features cover: their buildings, or else their streets. It may be empty. */
OddGeoBox odd_features_extent(const GArray *features);
