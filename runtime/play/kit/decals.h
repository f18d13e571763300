/* Draws Cairo pictures turned, stretched and tinted, many in one call. A decal is painted into an
 * atlas when it is first shown, and again when the view's scale has changed, so it is always sharp.
 * Places and lengths are the view's own. Every call needs the OpenGL context. */
#pragma once

#include "shared/base/colour.h"
#include "shared/base/geometry.h"

#include <cairo.h>

typedef struct OddDecals OddDecals;
typedef struct OddDecal OddDecal;

/* Its picture must follow from its members. */
struct OddDecal {
    void (*paint)(cairo_t *cr, const OddDecal *decal); /* about (0, 0), facing right */
    const void *data;
    double reach; /* how far it paints from there, across and down */
    int numbers[8];
};

/* Premultiplied. With an `alpha` below the rest it glows. */
typedef struct {
    float red, green, blue, alpha;
} OddTint;

static inline OddTint odd_tint(OddColour colour, double opacity)
{
    float alpha = (float)CLAMP(opacity, 0, 1);
    return (OddTint){colour.red * alpha, colour.green * alpha, colour.blue * alpha, alpha};
}

#define ODD_NO_TINT ((OddTint){1, 1, 1, 1})

/* Where pictures go on the framebuffer. */
typedef struct {
    int pixels[2];  /* its size */
    OddBounds clip; /* in pixels from its top left */
    OddVec origin;  /* likewise: where (0, 0) is */
    double scale;   /* pixels to a unit */
} OddDecalView;

OddDecals *odd_decals_new(GError **error);
void odd_decals_free(OddDecals *decals);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddDecals, odd_decals_free)

/* These two enclose the calls below, which draw in their order. The second gives the number of
 * draw calls. */
void odd_decals_begin(OddDecals *decals, const OddDecalView *view);
guint odd_decals_end(OddDecals *decals);

/* `facing` turns it, and its length scales it. */
void odd_decals_show(OddDecals *decals, const OddDecal *decal, OddVec at, OddVec facing,
                     OddTint tint);

/* The same, stretched to fill `box`. */
void odd_decals_stretch(OddDecals *decals, const OddDecal *decal, const OddBox *box, OddTint tint);

/* A plain rectangle, of a whole number of pixels. */
void odd_decals_fill(OddDecals *decals, OddBounds bounds, OddTint tint);

/* A texture of the caller's, for glDeleteTextures(), from a Cairo image. */
guint odd_texture_new(cairo_surface_t *image);

/* Copies a texture over what is there. Unless `smooth`, its pixels should be the framebuffer's. */
void odd_decals_lay(OddDecals *decals, guint texture, OddBounds bounds, bool smooth);
