#include "shared/models/gltf-primitive.h"

#include "shared/base/i18n.h"
#include "shared/models/accessor.h"
#include "shared/models/draco.h"
#include "shared/models/gltf-material.h"

typedef enum {
    MODE_TRIANGLES = 4,
    MODE_STRIP,
    MODE_FAN,
} Mode;

/* An accessor that the primitive lacks has no components. */
typedef struct {
    const OddGltf *gltf;
    OddDraco *draco; /* or NULL */
    bool skips_bad_faces;
    OddGltfSurface surface;
    OddAccessor indices, positions, colours, texels;
} Reading;

static Mode mode_of(const OddGltfPrimitive *primitive)
{
    return primitive->mode.given ? primitive->mode.value : MODE_TRIANGLES;
}

bool odd_gltf_primitive_count(const OddGltf *gltf, const OddGltfPrimitive *primitive,
                              guint64 *count, GError **error)
{
    Mode mode = mode_of(primitive);
    if (mode < MODE_TRIANGLES || mode > MODE_FAN || !primitive->attributes.position.given)
        return true;
    OddGltfInt corners =
        primitive->indices.given ? primitive->indices : primitive->attributes.position;
    const OddGltfAccessor *accessor =
        odd_gltf_element(gltf->accessors, "accessors", corners.value, error);
    if (accessor)
        *count += mode == MODE_TRIANGLES ? accessor->count / 3 : MAX(accessor->count - 2, 0);
    return accessor;
}

static bool fail_to_unpack(GError **error)
{
    return odd_fail(error, ODD_ERROR_SYNTAX, _("its Draco data is damaged"));
}

static OddAccessor accessor_of(OddDracoArray array, bool normalized)
{
    return (OddAccessor){{array.data, array.stride, array.type, array.count},
                         .components = array.components,
                         .normalized = normalized};
}

/* `packed` is the attribute's id in the Draco data. */
static bool open_attribute(const Reading *reading, OddAccessor *accessor, OddGltfInt index,
                           OddGltfInt packed, guint components, GError **error)
{
    if (!index.given)
        return true;
    if (!odd_accessor_open(accessor, reading->gltf, index.value, components, error))
        return false;
    if (!reading->draco || !packed.given)
        return true;
    *accessor =
        accessor_of(odd_draco_attribute(reading->draco, packed.value), accessor->normalized);
    return accessor->components >= components || fail_to_unpack(error);
}

static bool open_accessors(Reading *reading, const OddGltfPrimitive *primitive, GError **error)
{
    const OddGltfAttributes *own = &primitive->attributes, *packed = &primitive->draco_attributes;
    guint set = reading->surface.texcoord;
    if (!open_attribute(reading, &reading->indices, primitive->indices, (OddGltfInt){0}, 1,
                        error) ||
        !open_attribute(reading, &reading->positions, own->position, packed->position, 3, error) ||
        !open_attribute(reading, &reading->colours, own->colour, packed->colour, 3, error))
        return false;
    if (reading->draco)
        reading->indices = accessor_of(odd_draco_indices(reading->draco), false);
    reading->indices.normalized = false;
    reading->colours.normalized = true;
    return !reading->surface.texture ||
           open_attribute(reading, &reading->texels, own->texcoords[set], packed->texcoords[set], 2,
                          error);
}

/* Leaves the numbers alone if the primitive lacks the accessor. False if that is too short. */
static bool fetch(const OddAccessor *accessor, double index, double *numbers, guint count)
{
    if (accessor->components == 0)
        return true;
    if (!(index >= 0 && index < accessor->elements.count))
        return false;
    odd_accessor_read(accessor, (guint)index, numbers, count);
    return true;
}

static float to_srgb(double linear)
{
    linear = fmin(fmax(linear, 0), 1);
    return (float)(linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055);
}

/* `place` counts the primitive's indices. */
static bool read_corner(const Reading *reading, guint place, OddFacet *facet, int corner)
{
    double index = place, at[3] = {0}, colour[] = {1, 1, 1}, texel[2] = {0};
    if (!fetch(&reading->indices, place, &index, 1) || !fetch(&reading->positions, index, at, 3) ||
        !fetch(&reading->colours, index, colour, 3) || !fetch(&reading->texels, index, texel, 2))
        return false;
    const double *factor = reading->surface.factor;
    OddVec moved = odd_transform_point(&reading->surface.transform, odd_vec(texel[0], texel[1]));
    facet->corners[corner] = odd_vec3(at[0], at[1], at[2]);
    facet->colours[corner] =
        (OddColour){to_srgb(colour[0] * factor[0]), to_srgb(colour[1] * factor[1]),
                    to_srgb(colour[2] * factor[2])};
    facet->texels[corner] = (OddTexel){(float)moved.x, (float)moved.y};
    return true;
}

static guint place_of(Mode mode, guint triangle, guint corner)
{
    if (mode == MODE_TRIANGLES)
        return 3 * triangle + corner;
    if (mode == MODE_FAN)
        return corner == 0 ? 0 : triangle + corner;
    return triangle + (triangle % 2 && corner ? 3 - corner : corner);
}

OddFacet odd_facet_reversed(OddFacet facet)
{
    OddFacet reversed = facet;
    for (int i = 0; i < 3; i++) {
        reversed.corners[i] = facet.corners[2 - i];
        reversed.colours[i] = facet.colours[2 - i];
        reversed.texels[i] = facet.texels[2 - i];
    }
    return reversed;
}

static bool add_facets(const Reading *reading, Mode mode, guint count, GArray *facets,
                       GError **error)
{
    const OddGltfSurface *surface = &reading->surface;
    for (guint i = 0; i < count; i++) {
        OddFacet facet = {
            .texture = surface->texture, .of_side = surface->of_side, .glowing = surface->glowing};
        bool is_whole = true;
        for (int corner = 0; corner < 3; corner++)
            is_whole &= read_corner(reading, place_of(mode, i, corner), &facet, corner);
        if (!is_whole && reading->skips_bad_faces)
            continue;
        if (!is_whole)
            return odd_fail(error, ODD_ERROR_INVALID, _("a face has an index out of range"));
        g_array_append_val(facets, facet);
        if (surface->two_sided) {
            OddFacet back = odd_facet_reversed(facet);
            g_array_append_val(facets, back);
        }
    }
    return true;
}

bool odd_gltf_primitive_read(const OddGltf *gltf, const OddGltfPrimitive *primitive,
                             const OddImport *import, GArray *facets, GError **error)
{
    guint64 count = 0;
    if (!odd_gltf_primitive_count(gltf, primitive, &count, error))
        return false;
    if (count == 0)
        return true;
    g_autoptr(OddDraco) draco = NULL;
    if (primitive->draco_view.given) {
        g_autoptr(GBytes) packed = odd_gltf_view_bytes(gltf, primitive->draco_view.value, error);
        draco = packed ? odd_draco_decode(packed) : NULL;
        if (!draco)
            return packed && fail_to_unpack(error);
        /* Its encoder drops the triangles that have no area. */
        count = MIN(count, odd_draco_indices(draco).count / 3);
    }
    Reading reading = {gltf, draco, odd_import_forgives(import, gltf->file)};
    return odd_gltf_surface_read(&reading.surface, gltf, primitive, import->textures, error) &&
           open_accessors(&reading, primitive, error) &&
           add_facets(&reading, draco ? MODE_TRIANGLES : mode_of(primitive), (guint)count, facets,
                      error);
}
