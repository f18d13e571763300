#include "shared/scene/texture-cache.h"

#include <epoxy/gl.h>

/* Both hold OpenGL's names. */
struct OddTextureCache {
    GHashTable *images;   /* by OddTextureImage */
    GHashTable *samplers; /* by OddTexture */
};

static void delete_image(void *name)
{
    glDeleteTextures(1, &(GLuint){GPOINTER_TO_UINT(name)});
}

static void delete_sampler(void *name)
{
    glDeleteSamplers(1, &(GLuint){GPOINTER_TO_UINT(name)});
}

OddTextureCache *odd_texture_cache_new(void)
{
    OddTextureCache *cache = g_new(OddTextureCache, 1);
    *cache = (OddTextureCache){g_hash_table_new_full(NULL, NULL, NULL, delete_image),
                               g_hash_table_new_full(NULL, NULL, NULL, delete_sampler)};
    return cache;
}

void odd_texture_cache_free(OddTextureCache *cache)
{
    g_hash_table_unref(cache->images);
    g_hash_table_unref(cache->samplers);
    g_free(cache);
}

static GLuint upload(const OddTextureImage *image)
{
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image->width, image->height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, g_bytes_get_data(image->pixels, NULL));
    glGenerateMipmap(GL_TEXTURE_2D);
    return name;
}

static GLuint sampler_new(const OddTexture *texture)
{
    static const GLint wraps[] = {[ODD_WRAP_REPEAT] = GL_REPEAT,
                                  [ODD_WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                  [ODD_WRAP_MIRROR] = GL_MIRRORED_REPEAT};
    /* Then by the filter between the mipmaps. */
    static const GLint filters[][3] = {
        [ODD_FILTER_NEAREST] = {GL_NEAREST, GL_NEAREST_MIPMAP_NEAREST, GL_NEAREST_MIPMAP_LINEAR},
        [ODD_FILTER_LINEAR] = {GL_LINEAR, GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR}};
    GLuint name = 0;
    glGenSamplers(1, &name);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_S, wraps[texture->wrap[0]]);
    glSamplerParameteri(name, GL_TEXTURE_WRAP_T, wraps[texture->wrap[1]]);
    glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, filters[texture->magnify][ODD_FILTER_NONE]);
    glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, filters[texture->minify][texture->mipmap]);
    return name;
}

void odd_texture_cache_bind(OddTextureCache *cache, const OddTexture *texture, guint unit)
{
    glActiveTexture(GL_TEXTURE0 + unit);
    if (!g_hash_table_contains(cache->images, texture->image))
        g_hash_table_insert(cache->images, (void *)texture->image,
                            GUINT_TO_POINTER(upload(texture->image)));
    if (!g_hash_table_contains(cache->samplers, texture))
        g_hash_table_insert(cache->samplers, (void *)texture,
                            GUINT_TO_POINTER(sampler_new(texture)));
    glBindTexture(GL_TEXTURE_2D,
                  GPOINTER_TO_UINT(g_hash_table_lookup(cache->images, texture->image)));
    glBindSampler(unit, GPOINTER_TO_UINT(g_hash_table_lookup(cache->samplers, texture)));
    glActiveTexture(GL_TEXTURE0);
}
