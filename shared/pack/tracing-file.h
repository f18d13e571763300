/* The pictures that a town's quarters are traced over, one to a quarter. They are the editor's
 * alone, so they lie in a file of their own beside the town's, which no pack or export takes.
 *
 * A list of them is a GArray of OddTracing, which is shared and so never changed; NULL is none. */
#pragma once

#include "shared/town/quarter.h"

/* What follows the name of the town's file. */
#define ODD_TRACING_ENDING ".tracing"

/* Of a picture's width, in metres. */
#define ODD_NARROWEST_TRACING 1
#define ODD_WIDEST_TRACING 20000

typedef struct {
    OddId quarter;
    const char *picture; /* an absolute path, interned */
    OddPoint at;         /* its middle */
    OddCm width;         /* its height follows from the picture's shape */
    OddCentidegrees azimuth;
    gint32 opacity; /* per cent */
    bool on_top;    /* of the streets and solids */
    bool hidden;
} OddTracing;

/* NULL if the quarter has none. */
const OddTracing *odd_tracings_find(const GArray *tracings, OddId quarter);

/* Either may be NULL. */
bool odd_tracing_equal(const OddTracing *a, const OddTracing *b);
bool odd_tracings_equal(const GArray *a, const GArray *b);

/* From the text of the file at `path`. Each picture's path is resolved from there. */
GArray *odd_tracings_read(GBytes *text, const char *path, GError **error);

/* Both take the path of the town. With no file there are none, and with none there is no file. A
 * file that cannot be read is never lost: to be replaced, it gets a tilde after its name. */
bool odd_tracings_load(const char *town_path, GArray **tracings, GError **error);
bool odd_tracings_save(const GArray *tracings, const char *town_path, GError **error);
