/* One wardrobe's textures in the graphics driver's memory, each put there on first use. */
#pragma once

#include "shared/mesh/texture.h"

typedef struct OddTextureCache OddTextureCache;

OddTextureCache *odd_texture_cache_new(void);
void odd_texture_cache_free(OddTextureCache *cache);

/* Binds its image and its sampler to that unit, and leaves unit 0 the active one. */
void odd_texture_cache_bind(OddTextureCache *cache, const OddTexture *texture, guint unit);
