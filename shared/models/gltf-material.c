#include "shared/models/gltf-material.h"

#include "shared/base/i18n.h"
#include "shared/models/accessor.h"
#include "shared/models/import.h"

/* OpenGL's numbers, which glTF uses. */
enum {
    NEAREST = 9728,
    LINEAR,
    NEAREST_MIPMAP_NEAREST = 9984,
    LINEAR_MIPMAP_NEAREST,
    NEAREST_MIPMAP_LINEAR,
    LINEAR_MIPMAP_LINEAR,
    CLAMP_TO_EDGE = 33071,
    MIRRORED_REPEAT = 33648,
};

static const struct {
    gint32 number;
    OddFilter within, between;
} filters[] = {
    {NEAREST, ODD_FILTER_NEAREST, ODD_FILTER_NONE},
    {LINEAR, ODD_FILTER_LINEAR, ODD_FILTER_NONE},
    {NEAREST_MIPMAP_NEAREST, ODD_FILTER_NEAREST, ODD_FILTER_NEAREST},
    {LINEAR_MIPMAP_NEAREST, ODD_FILTER_LINEAR, ODD_FILTER_NEAREST},
    {NEAREST_MIPMAP_LINEAR, ODD_FILTER_NEAREST, ODD_FILTER_LINEAR},
    {LINEAR_MIPMAP_LINEAR, ODD_FILTER_LINEAR, ODD_FILTER_LINEAR},
};

static bool read_sampler(OddTexture *texture, const OddGltf *gltf, guint index, GError **error)
{
    const OddGltfSampler *sampler = odd_gltf_element(gltf->samplers, "samplers", index, error);
    if (!sampler)
        return false;
    for (int axis = 0; axis < 2; axis++)
        texture->wrap[axis] = sampler->wrap[axis] == CLAMP_TO_EDGE     ? ODD_WRAP_CLAMP
                              : sampler->wrap[axis] == MIRRORED_REPEAT ? ODD_WRAP_MIRROR
                                                                       : ODD_WRAP_REPEAT;
    for (guint i = 0; i < G_N_ELEMENTS(filters); i++) {
        if (sampler->magnify == filters[i].number)
            texture->magnify = filters[i].within;
        if (sampler->minify == filters[i].number) {
            texture->minify = filters[i].within;
            texture->mipmap = filters[i].between;
        }
    }
    return true;
}

static const OddTextureImage *read_image(const OddGltf *gltf, guint index, OddTextureLoader *loader,
                                         GError **error)
{
    const OddGltfResource *image = odd_gltf_element(gltf->images, "images", index, error);
    if (!image)
        return NULL;
    g_autoptr(GBytes) file = image->bytes ? g_bytes_ref(image->bytes)
                             : image->view.given
                                 ? odd_gltf_view_bytes(gltf, image->view.value, error)
                                 : g_bytes_new(NULL, 0);
    g_autofree char *name = image->source
                                ? g_strdup(image->source)
                                : g_strdup_printf("%s: images[%u]", gltf->file->source, index);
    return file ? odd_texture_loader_image(loader, file, name, error) : NULL;
}

static double number_or(const GArray *list, guint index, double otherwise)
{
    return list ? g_array_index(list, double, index) : otherwise;
}

/* It scales, then turns anticlockwise, which with v running down is towards -v, and then moves. */
static OddTransform transform_of(const OddGltfPaint *paint)
{
    double sine = sin(paint->rotation), cosine = cos(paint->rotation);
    return (OddTransform){odd_vec_scale(odd_vec(cosine, -sine), number_or(paint->scale, 0, 1)),
                          odd_vec_scale(odd_vec(sine, cosine), number_or(paint->scale, 1, 1)),
                          {number_or(paint->offset, 0, 0), number_or(paint->offset, 1, 0)}};
}

static float cutoff_of(const OddGltfMaterial *material, const OddGltfPaint *paint)
{
    if (material->alpha_mode != ODD_GLTF_MASK)
        return material->alpha_mode == ODD_GLTF_BLEND ? ODD_USUAL_CUTOFF : 0;
    double opacity = paint->factor && paint->factor->len == 4 ? number_or(paint->factor, 3, 1) : 1;
    double cutoff = material->alpha_cutoff.given ? material->alpha_cutoff.value : ODD_USUAL_CUTOFF;
    return (float)MIN(cutoff / MAX(opacity, 1e-6), 2);
}

static bool read_texture(OddGltfSurface *surface, const OddGltf *gltf, guint index, float cutoff,
                         OddTextureLoader *loader, GError **error)
{
    const OddGltfTexture *stated = odd_gltf_element(gltf->textures, "textures", index, error);
    OddTexture texture = {.cutoff = cutoff};
    if (!stated ||
        (stated->sampler.given && !read_sampler(&texture, gltf, stated->sampler.value, error)))
        return false;
    OddGltfInt image = stated->webp_image.given ? stated->webp_image : stated->image;
    if (!image.given)
        return true;
    texture.image = read_image(gltf, image.value, loader, error);
    if (texture.image)
        surface->texture = odd_texture_loader_texture(loader, texture);
    return texture.image;
}

bool odd_gltf_surface_read(OddGltfSurface *surface, const OddGltf *gltf,
                           const OddGltfPrimitive *primitive, OddTextureLoader *loader,
                           GError **error)
{
    static const OddGltfMaterial plain = {0};
    const OddGltfMaterial *material =
        primitive->material.given
            ? odd_gltf_element(gltf->materials, "materials", primitive->material.value, error)
            : &plain;
    if (!material)
        return false;
    bool has_diffuse = material->diffuse.factor || material->diffuse.texture.given;
    const OddGltfPaint *paint = has_diffuse ? &material->diffuse : &material->base;
    *surface = (OddGltfSurface){
        .of_side = g_strcmp0(material->name, "\"" ODD_SIDE_MATERIAL "\"") == 0,
        .glowing = material->unlit,
        .two_sided = material->double_sided,
        .texcoord =
            (paint->transform_texcoord.given ? paint->transform_texcoord : paint->texcoord).value,
        .transform = transform_of(paint),
    };
    for (guint i = 0; i < 3; i++)
        surface->factor[i] = number_or(paint->factor, i, 1);
    if (!paint->texture.given || surface->of_side || surface->texcoord >= ODD_GLTF_TEXCOORD_SETS ||
        !primitive->attributes.texcoords[surface->texcoord].given)
        return true;
    return read_texture(surface, gltf, paint->texture.value, cutoff_of(material, paint), loader,
                        error);
}
