/* Gathers the textures of a wardrobe's models, and decodes them once all are known, so that they
 * can share the memory fairly. Equal pictures are kept once. */
#pragma once

#include "shared/mesh/wardrobe.h"

/* The cutoff of a texture that asks to be translucent, which nothing here is. */
#define ODD_USUAL_CUTOFF 0.5F

typedef struct OddTextureLoader OddTextureLoader;

/* It borrows the wardrobe, which owns the textures. */
OddTextureLoader *odd_texture_loader_new(OddWardrobe *wardrobe);
void odd_texture_loader_free(OddTextureLoader *loader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTextureLoader, odd_texture_loader_free)

/* The image of a picture's file, which has no pixels yet. `name` is the file to blame. */
const OddTextureImage *odd_texture_loader_image(OddTextureLoader *loader, GBytes *file,
                                                const char *name, GError **error);

/* The wardrobe's texture like that one. It chooses a `magnify` or `minify` that is none. */
const OddTexture *odd_texture_loader_texture(OddTextureLoader *loader, OddTexture texture);

/* Whether every image decodes and is whole. They get no pixels. */
bool odd_texture_loader_check(const OddTextureLoader *loader, GError **error);

/* Gives every image its pixels. The largest shrink, if the limits ask for it. */
bool odd_texture_loader_finish(OddTextureLoader *loader, GError **error);
