#include "shared/models/draco.h"

#include <draco/compression/decode.h>
#include <map>

struct OddDraco {
    struct Attribute {
        std::vector<guint8> data;
        OddDracoArray array;
    };
    std::vector<guint32> indices;
    std::map<guint, Attribute> attributes;
};

namespace
{

/* Draco's whole numbers come in the order of glTF's. 0 for a type that glTF lacks. */
int type_in_gltf(draco::DataType type)
{
    if (type >= draco::DT_INT8 && type <= draco::DT_UINT32)
        return 5120 + (type - draco::DT_INT8);
    return type == draco::DT_FLOAT32 ? 5126 : 0;
}

void copy_attribute(OddDraco *result, const draco::PointAttribute *from, guint count)
{
    const int type = type_in_gltf(from->data_type());
    const gsize stride = from->byte_stride();
    if (type == 0)
        return;
    OddDraco::Attribute &to = result->attributes[from->unique_id()];
    to.data.resize(stride * count);
    for (guint i = 0; i < count; i++)
        from->GetMappedValue(draco::PointIndex(i), to.data.data() + i * stride);
    to.array = {to.data.data(), stride, type, count, from->num_components()};
}

} // namespace

OddDraco *odd_draco_decode(GBytes *bytes)
{
    try {
        draco::DecoderBuffer buffer;
        buffer.Init(static_cast<const char *>(g_bytes_get_data(bytes, nullptr)),
                    g_bytes_get_size(bytes));
        draco::Mesh mesh;
        if (!draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh).ok())
            return nullptr;
        auto result = std::make_unique<OddDraco>();
        for (draco::FaceIndex i(0); i < mesh.num_faces(); ++i)
            for (const draco::PointIndex &corner : mesh.face(i))
                result->indices.push_back(corner.value());
        for (int i = 0; i < mesh.num_attributes(); i++)
            copy_attribute(result.get(), mesh.attribute(i), mesh.num_points());
        return result.release();
    } catch (const std::exception &) {
        return nullptr;
    }
}

void odd_draco_free(OddDraco *mesh)
{
    delete mesh;
}

OddDracoArray odd_draco_indices(const OddDraco *mesh)
{
    return {reinterpret_cast<const guint8 *>(mesh->indices.data()), sizeof(guint32),
            type_in_gltf(draco::DT_UINT32), static_cast<guint>(mesh->indices.size()), 1};
}

OddDracoArray odd_draco_attribute(const OddDraco *mesh, guint id)
{
    auto found = mesh->attributes.find(id);
    return found == mesh->attributes.end() ? OddDracoArray{} : found->second.array;
}
