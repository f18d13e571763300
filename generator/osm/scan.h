/* Reads an extract from end to end, and holds one element at a time. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#include "generator/osm/element.h"
#include "generator/osm/projection.h"

typedef struct {
    guint types; /* to visit, with a bit for each OddOsmType. With none, only the head is read */
    /* False ends the scan, which is no error. */
    bool (*visit)(const OddOsmElement *element, void *data);
    void (*visit_bounds)(OddGeoBox bounds, void *data); /* or NULL */
    void *data;
    GCancellable *cancellable;
} OddOsmScan;

#define ODD_OSM_ALL_TYPES ((1U << ODD_N_OSM_TYPES) - 1)

/* The format is told by the contents. */
bool odd_osm_scan(const char *path, const OddOsmScan *scan, GError **error);

/* The two formats. Their errors do not name the file. */
bool odd_osm_scan_xml(GInputStream *stream, const OddOsmScan *scan, GError **error);
bool odd_osm_scan_pbf(GInputStream *stream, const OddOsmScan *scan, GError **error);

G_END_DECLS
