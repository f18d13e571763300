/* A light drawing of extracts of any size, over which to choose a box. Its memory is bounded. */
#pragma once

#include "generator/osm/geo-box.h"
#include "generator/osm/place.h"

#include <gio/gio.h>

/* In the order in which to draw them. */
typedef enum {
    ODD_SKETCH_GREEN, /* the first three are filled, by the even-odd rule */
    ODD_SKETCH_WATER,
    ODD_SKETCH_BUILDING,
    ODD_SKETCH_SHORE, /* a coast, a river, or a part of a lake's rim */
    ODD_SKETCH_PATH,
    ODD_SKETCH_STREET,
    ODD_SKETCH_MAIN_STREET,
    ODD_N_SKETCH_KINDS,
} OddSketchKind;

typedef struct {
    OddProjection projection; /* (0, 0) is the north-west corner of `bounds` */
    OddGeoBox bounds;         /* the view, or else what an import covers by default, if it can */
    /* Each ring of these is a line, in metres, which may run past the bounds. A closed one repeats
     * its first point. */
    OddPolygon *lines[ODD_N_SKETCH_KINDS];
    /* OddVec. Where there is too much to draw there are no lines, but this even sample of the
     * nodes, which shows where the towns are. A sketch of a smaller view then has lines. */
    GArray *dots;
} OddSketch;

/* `paths` ends with NULL, and `view` may be NULL. Any thread may call it. */
OddSketch *odd_sketch_load(const char *const *paths, const OddGeoBox *view,
                           GCancellable *cancellable, GError **error);
void odd_sketch_free(OddSketch *sketch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSketch, odd_sketch_free)
