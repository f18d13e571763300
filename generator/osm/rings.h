/* The ground that a closed way, a multipolygon or a coast encloses, as far as it lies in a frame.
 */
#pragma once

#include "generator/osm/data.h"
#include "generator/osm/frame.h"

typedef enum {
    ODD_SHAPE_ELSEWHERE, /* it is outside the frame, or a node */
    ODD_SHAPE_BROKEN,
    ODD_SHAPE_MENDED,
    ODD_SHAPE_WHOLE,
} OddShapeState;

/* NULL unless the state is whole or mended. Small gaps are closed, and a ring that crosses itself
 * is untangled.
 *
 * An extract often holds only a piece of the rim of a lake or a wood. With `homes`, the OddVec of
 * buildings and streets, that piece divides the frame, and the ground is the side with fewer of
 * them. Without, such a shape is broken, as is a way that lacks nodes. */
OddPolygon *odd_feature_ground(const OddMapFrame *frame, const OddOsmFeature *feature,
                               const GArray *homes, OddShapeState *state);

/* What lies to the right of coastlines, which are OddOsmElement ways. NULL if they miss the frame.
 */
OddPolygon *odd_coast_sea(const OddMapFrame *frame, const GPtrArray *coastlines);
