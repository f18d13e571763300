/* The elements of some extracts, or those of them that bear on a box. The files may be in any
 * order, and may complete or repeat each other. */
#pragma once

#include "generator/osm/geo-box.h"

#include <gio/gio.h>

typedef struct OddOsmData OddOsmData;

typedef struct {
    const char *const *paths; /* ends with NULL */
    const OddGeoBox *near;    /* or NULL for everything */
    guint most_nodes;
    GCancellable *cancellable;
} OddOsmRequest;

/* Small files are held whole in any case. Of others it holds the ways with a node near the box, and
 * the multipolygons of those ways, each with all its nodes. Past `most_nodes` it stops, and returns
 * NULL with no error. */
OddOsmData *odd_osm_data_read(const OddOsmRequest *request, GError **error);
void odd_osm_data_free(OddOsmData *data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddOsmData, odd_osm_data_free)

/* Its ways know where their nodes are, as far as any file does. */
typedef struct {
    OddOsmElement element;
    const OddOsmElement **members; /* of a relation: a way or NULL for each part */
} OddOsmFeature;

/* The OddOsmFeature of all that has tags, once each and in the order of their ids. */
const GArray *odd_osm_data_features(const OddOsmData *data);

/* What the head of a file says that it covers; empty if it does not say. */
bool odd_osm_read_bounds(const char *path, OddGeoBox *bounds, GError **error);
