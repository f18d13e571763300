/* A picture to trace over, decoded at several sizes so that it is quick to paint at any zoom. It
 * has no GTK, and any thread may load one. */
#pragma once

#include "editor/document/town/tracing.h"

#include <cairo.h>

typedef struct OddTracingImage OddTracingImage;

/* One of more than 4,096 pixels a side is shrunk to that. */
OddTracingImage *odd_tracing_image_load(const char *path, GError **error);
void odd_tracing_image_free(OddTracingImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTracingImage, odd_tracing_image_free)

/* Its height over its width. */
double odd_tracing_image_ratio(const OddTracingImage *image);

/* The ground that it covers, in metres. */
OddBox odd_tracing_box(const OddTracing *tracing, const OddTracingImage *image);

/* The units of `cr` are metres. `is_rough` gives up smoothness for speed. */
void odd_paint_tracing(cairo_t *cr, const OddTracing *tracing, const OddTracingImage *image,
                       bool is_rough);
