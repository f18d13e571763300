#include "shared/models/accessor.h"

#include "shared/base/i18n.h"

G_STATIC_ASSERT(G_BYTE_ORDER == G_LITTLE_ENDIAN);

/* From ODD_COMPONENT_BYTE on. */
static const struct {
    gsize size;
    double greatest; /* which stands for 1 if it is normalized */
} types[] = {{1, G_MAXINT8},  {1, G_MAXUINT8},  {2, G_MAXINT16}, {2, G_MAXUINT16},
             {4, G_MAXINT32}, {4, G_MAXUINT32}, {4, 1}};

GBytes *odd_gltf_view_bytes(const OddGltf *gltf, guint index, GError **error)
{
    const OddGltfView *view = odd_gltf_element(gltf->views, "bufferViews", index, error);
    const OddGltfResource *buffer =
        view ? odd_gltf_element(gltf->buffers, "buffers", view->buffer, error) : NULL;
    if (!buffer)
        return NULL;
    if (buffer->bytes && (gsize)view->offset + view->length <= g_bytes_get_size(buffer->bytes))
        return g_bytes_new_from_bytes(buffer->bytes, view->offset, view->length);
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                _("bufferViews[%u] runs past the end of its buffer"), index);
    return NULL;
}

static bool locate(OddElements *elements, const OddGltf *gltf, OddGltfArray array, gint32 count,
                   guint components, GError **error)
{
    if (array.component_type < ODD_COMPONENT_BYTE || array.component_type > ODD_COMPONENT_FLOAT)
        return odd_fail(error, ODD_ERROR_INVALID, _("%d is not a type of component"),
                        array.component_type);
    gsize size = components * types[array.component_type - ODD_COMPONENT_BYTE].size;
    *elements = (OddElements){NULL, size, array.component_type, count};
    if (!array.view.given || count == 0)
        return true;
    g_autoptr(GBytes) bytes = odd_gltf_view_bytes(gltf, array.view.value, error);
    if (!bytes)
        return false;
    gint32 stride = g_array_index(gltf->views, OddGltfView, array.view.value).stride;
    elements->stride = stride ? (gsize)stride : size;
    elements->data =
        g_bytes_get_region(bytes, (count - 1) * elements->stride + size, array.offset, 1);
    return elements->data ||
           odd_fail(error, ODD_ERROR_INVALID, _("it runs past the end of its buffer view"));
}

static double component(const OddElements *elements, guint index, guint which)
{
    union {
        gint8 i8;
        guint8 u8;
        gint16 i16;
        guint16 u16;
        gint32 i32;
        guint32 u32;
        float real;
    } value = {.u32 = 0};
    guint type = elements->type - ODD_COMPONENT_BYTE;
    if (elements->data)
        memcpy(&value, elements->data + index * elements->stride + which * types[type].size,
               types[type].size);
    const double readings[] = {value.i8,  value.u8,  value.i16, value.u16,
                               value.i32, value.u32, value.real};
    return readings[type];
}

static bool open_sparse(OddAccessor *accessor, const OddGltf *gltf, const OddGltfAccessor *stated,
                        GError **error)
{
    OddGltfArray values = stated->sparse.values;
    values.component_type = stated->array.component_type;
    gint32 count = stated->sparse.count;
    if (!locate(&accessor->sparse_indices, gltf, stated->sparse.indices, count, 1, error) ||
        !locate(&accessor->sparse_values, gltf, values, count, accessor->components, error))
        return false;
    for (gint32 i = 1; i < count; i++)
        if (!(component(&accessor->sparse_indices, i - 1, 0) <
              component(&accessor->sparse_indices, i, 0)))
            return odd_fail(error, ODD_ERROR_INVALID, _("its sparse indices do not rise"));
    return true;
}

bool odd_accessor_open(OddAccessor *accessor, const OddGltf *gltf, guint index, guint components,
                       GError **error)
{
    const OddGltfAccessor *stated = odd_gltf_element(gltf->accessors, "accessors", index, error);
    if (!stated)
        return false;
    *accessor = (OddAccessor){.components = stated->type + 1, .normalized = stated->normalized};
    if (accessor->components < components || accessor->components > 4)
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("its type does not suit its use"));
    else if (locate(&accessor->elements, gltf, stated->array, stated->count, accessor->components,
                    error) &&
             (stated->sparse.count == 0 || open_sparse(accessor, gltf, stated, error)))
        return true;
    g_prefix_error(error, "accessors[%u]: ", index);
    return false;
}

void odd_accessor_read(const OddAccessor *accessor, guint index, double *numbers, guint count)
{
    const OddElements *elements = &accessor->elements;
    for (guint low = 0, high = accessor->sparse_indices.count; low < high;) {
        guint middle = (low + high) / 2;
        double replaced = component(&accessor->sparse_indices, middle, 0);
        if (replaced == index) {
            elements = &accessor->sparse_values;
            index = middle;
            break;
        }
        if (replaced < index)
            low = middle + 1;
        else
            high = middle;
    }
    for (guint i = 0; i < count; i++) {
        numbers[i] = component(elements, index, i);
        if (accessor->normalized && elements->type != ODD_COMPONENT_FLOAT)
            numbers[i] = MAX(numbers[i] / types[elements->type - ODD_COMPONENT_BYTE].greatest, -1);
    }
}
