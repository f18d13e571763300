#include "generator/export/compression.h"

#include <algorithm>
#include <draco/compression/expert_encode.h>

namespace
{

enum {
    NORMAL_BITS = 8,
    /* Of 0 to 10. Up to 3, Draco predicts normals and texture coordinates from the positions. */
    SPEED = 3,
};

void add_attribute(draco::Mesh &mesh, const GArray *vertices, gsize offset,
                   draco::GeometryAttribute::Type kind, int components, draco::DataType type)
{
    draco::GeometryAttribute layout;
    layout.Init(kind, nullptr, components, type, type == draco::DT_UINT8,
                static_cast<int64_t>(components) * draco::DataTypeLength(type), 0);
    const int id = mesh.AddAttribute(layout, true, vertices->len);
    for (guint i = 0; i < vertices->len; i++)
        mesh.attribute(id)->SetAttributeValue(draco::AttributeValueIndex(i),
                                              vertices->data + i * sizeof(OddSceneVertex) + offset);
}

/* Gives the attribute a grid that its values lie on already, so that none moves and no crack opens
 * between two primitives. It has `steps` to a metre. */
void keep_steps(draco::ExpertEncoder &encoder, const draco::Mesh &mesh, int id, float steps)
{
    const draco::PointAttribute *attribute = mesh.attribute(id);
    const int components = attribute->num_components();
    float least[3] = {INFINITY, INFINITY, INFINITY}, most[3] = {-INFINITY, -INFINITY, -INFINITY};
    float span = 0;
    for (guint i = 0; i < attribute->size(); i++) {
        float value[3];
        attribute->GetValue(draco::AttributeValueIndex(i), value);
        for (int c = 0; c < components; c++) {
            least[c] = std::min(least[c], value[c]);
            most[c] = std::max(most[c], value[c]);
            span = std::max(span, most[c] - least[c]);
        }
    }
    const int bits = static_cast<int>(g_bit_storage(lroundf(span * steps) + 2));
    encoder.SetAttributeExplicitQuantization(id, bits, components, least,
                                             static_cast<float>((1 << bits) - 1) / steps);
}

} // namespace

OddCompressed odd_primitive_compress(const OddPrimitive *primitive, bool is_visible)
{
    using Attribute = draco::GeometryAttribute;
    const GArray *vertices = primitive->vertices;
    draco::Mesh mesh;
    mesh.set_num_points(vertices->len);
    add_attribute(mesh, vertices, offsetof(OddSceneVertex, at), Attribute::POSITION, 3,
                  draco::DT_FLOAT32);
    if (is_visible) {
        add_attribute(mesh, vertices, offsetof(OddSceneVertex, normal), Attribute::NORMAL, 3,
                      draco::DT_FLOAT32);
        add_attribute(mesh, vertices, offsetof(OddSceneVertex, texel), Attribute::TEX_COORD, 2,
                      draco::DT_FLOAT32);
        add_attribute(mesh, vertices, offsetof(OddSceneVertex, colour), Attribute::COLOR, 4,
                      draco::DT_UINT8);
    }
    for (guint i = 0; i < primitive->indices->len; i += 3) {
        const guint32 *corners = &g_array_index(primitive->indices, guint32, i);
        mesh.AddFace({draco::PointIndex(corners[0]), draco::PointIndex(corners[1]),
                      draco::PointIndex(corners[2])});
    }
    mesh.DeduplicateAttributeValues();
    mesh.DeduplicatePointIds();

    draco::ExpertEncoder encoder(mesh);
    encoder.SetSpeedOptions(SPEED, SPEED);
    encoder.SetTrackEncodedProperties(true);
    keep_steps(encoder, mesh, mesh.GetNamedAttributeId(Attribute::POSITION), ODD_COMPRESSED_STEPS);
    if (is_visible) {
        encoder.SetAttributeQuantization(mesh.GetNamedAttributeId(Attribute::NORMAL), NORMAL_BITS);
        keep_steps(encoder, mesh, mesh.GetNamedAttributeId(Attribute::TEX_COORD),
                   ODD_COMPRESSED_TEXEL_STEPS);
    }
    draco::EncoderBuffer buffer;
    const draco::Status status = encoder.EncodeToBuffer(&buffer);
    if (!status.ok())
        g_error("Draco failed: %s", status.error_msg());
    return {g_bytes_new(buffer.data(), buffer.size()),
            static_cast<guint>(encoder.num_encoded_points()),
            static_cast<guint>(3 * encoder.num_encoded_faces())};
}
