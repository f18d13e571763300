#include "shared/models/paint.h"

#include "shared/base/i18n.h"
#include "shared/draw/image-file.h"

#include <assimp/material.h>

#define SIDE_MATERIAL "side"
/* A corner takes its colour from this share of the way to its triangle's middle, which keeps it off
 * the edge of a patch of the texture. */
#define INSET 0.2

enum {
    TEXTURE_PIXELS = 512
};

static cairo_surface_t *load_texture(const struct aiScene *scene, const OddModelFiles *files,
                                     const char *path, GError **error)
{
    guint64 index = 0;
    if (path[0] == '*' && scene->mNumTextures > 0 &&
        g_ascii_string_to_unsigned(path + 1, 10, 0, scene->mNumTextures - 1, &index, NULL)) {
        /* glTF's stay encoded, and then the width counts bytes. */
        const struct aiTexture *embedded = scene->mTextures[index];
        g_autoptr(GBytes) bytes = g_bytes_new(embedded->pcData, embedded->mWidth);
        return odd_image_decode(bytes, _("its own texture"), TEXTURE_PIXELS, error);
    }
    const OddRuleFile *file = odd_model_files_find(files, path);
    if (file)
        return odd_image_decode(file->text, file->source, TEXTURE_PIXELS, error);
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("there is no texture “%s”"), path);
    return NULL;
}

bool odd_model_paint_read(OddModelPaint *paint, const struct aiScene *scene,
                          const struct aiMesh *mesh, const OddModelFiles *files, bool gltf,
                          GError **error)
{
    const struct aiMaterial *material = scene->mMaterials[mesh->mMaterialIndex];
    struct aiString name = {0}, path = {0};
    struct aiColor4D base = {1, 1, 1, 1};
    int two_sided = 0;
    *paint = (OddModelPaint){.linear = gltf};
    aiGetMaterialString(material, AI_MATKEY_NAME, &name);
    aiGetMaterialIntegerArray(material, AI_MATKEY_TWOSIDED, &two_sided, NULL);
    aiGetMaterialTexture(material, aiTextureType_DIFFUSE, 0, &path, NULL, &paint->channel, NULL,
                         NULL, NULL, NULL);
    bool textured = path.length > 0 && paint->channel < AI_MAX_NUMBER_OF_TEXTURECOORDS &&
                    mesh->mTextureCoords[paint->channel];
    /* Assimp makes up a grey for an OBJ material with no colour, which would dim the others. */
    if (gltf || !(textured || mesh->mColors[0]))
        aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &base);

    paint->base = (OddColour){base.r, base.g, base.b};
    paint->of_side = g_str_equal(name.data, SIDE_MATERIAL);
    paint->two_sided = two_sided;
    if (textured)
        paint->texture = load_texture(scene, files, path.data, error);
    return !textured || paint->texture;
}

void odd_model_paint_clear(OddModelPaint *paint)
{
    g_clear_pointer(&paint->texture, cairo_surface_destroy);
}

/* The texture repeats. */
static int texel_of(double coordinate, int size)
{
    return (int)fmin(fmax((coordinate - floor(coordinate)) * size, 0), size - 1);
}

static OddColour sample(cairo_surface_t *texture, OddVec at)
{
    ptrdiff_t row = texel_of(1 - at.y, cairo_image_surface_get_height(texture));
    const guint32 *pixels = (const void *)(cairo_image_surface_get_data(texture) +
                                           row * cairo_image_surface_get_stride(texture));
    guint32 pixel = pixels[texel_of(at.x, cairo_image_surface_get_width(texture))];
    guint32 alpha = pixel >> 24;
    return alpha ? odd_colour_scale(odd_rgb(pixel), 255.0F / (float)alpha) : ODD_WHITE;
}

static OddColour texture_colour(const OddModelPaint *paint, const struct aiMesh *mesh,
                                const guint vertices[3], int corner)
{
    OddVec at = {0};
    for (int i = 0; i < 3; i++) {
        const struct aiVector3D *place = &mesh->mTextureCoords[paint->channel][vertices[i]];
        at = odd_vec_step(at, odd_vec(place->x, place->y), INSET / 3 + (1 - INSET) * (i == corner));
    }
    return sample(paint->texture, at);
}

static OddColour multiply(OddColour a, OddColour b)
{
    return (OddColour){a.red * b.red, a.green * b.green, a.blue * b.blue};
}

/* It makes 0 of what is not a number. */
static float to_srgb(float value, bool linear)
{
    value = fminf(fmaxf(value, 0), 1);
    if (!linear)
        return value;
    return value <= 0.0031308F ? 12.92F * value : 1.055F * powf(value, 1 / 2.4F) - 0.055F;
}

void odd_model_paint_facet(const OddModelPaint *paint, const struct aiMesh *mesh,
                           const guint vertices[3], OddFacet *facet)
{
    facet->of_side = paint->of_side;
    for (int i = 0; i < 3; i++) {
        OddColour colour = paint->base;
        if (mesh->mColors[0]) {
            const struct aiColor4D *own = &mesh->mColors[0][vertices[i]];
            colour = multiply(colour, (OddColour){own->r, own->g, own->b});
        }
        colour =
            (OddColour){to_srgb(colour.red, paint->linear), to_srgb(colour.green, paint->linear),
                        to_srgb(colour.blue, paint->linear)};
        facet->colours[i] =
            paint->texture ? multiply(colour, texture_colour(paint, mesh, vertices, i)) : colour;
    }
}
