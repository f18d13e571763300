/* Reading a sketch as slow work. */
#pragma once

#include "editor/frame/work.h"
#include "generator/osm/sketch.h"

/* On the main thread, unless the work was cancelled. It takes the sketch, which is NULL with an
 * error. */
typedef void OddSketched(void *owner, const char *const *paths, OddSketch *sketch,
                         const GError *error);

/* Cancels the work in `*running`, if any, and leaves there a reference to what cancels this. It
 * copies `paths`, and `view`, which may be NULL. */
void odd_sketching_start(void *owner, const char *const *paths, const OddGeoBox *view,
                         OddSketched *done, GCancellable **running);
