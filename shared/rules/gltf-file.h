/* What a glTF 2 file says of its triangles and their base colours, and the files that it names.
 * Members mean what the specification says. A list that the file leaves out is NULL, and no index
 * has been checked against its list. */
#pragma once

#include "shared/rules/rule-set.h"

enum {
    ODD_GLTF_TEXCOORD_SETS = 8
};

/* For values whose absence does not mean zero. */
typedef struct {
    bool given;
    guint value;
} OddGltfInt;

typedef struct {
    bool given;
    double value;
} OddGltfNumber;

/* A buffer or an image. */
typedef struct {
    char *uri;
    OddGltfInt view;
    GBytes *bytes;      /* what the URI or a binary file's own chunk holds, or NULL */
    const char *source; /* the file to blame, or NULL if it is the model itself */
} OddGltfResource;

typedef struct {
    gint32 buffer, offset, length, stride;
} OddGltfView;

/* Where an array of numbers lies. */
typedef struct {
    OddGltfInt view;
    gint32 offset, component_type;
} OddGltfArray;

typedef struct {
    OddGltfArray array;
    bool normalized;
    gint32 count;
    int type; /* the components of a scalar or a vector, less one */
    struct {
        gint32 count;
        OddGltfArray indices, values;
    } sparse;
} OddGltfAccessor;

typedef struct {
    OddGltfInt position, colour, texcoords[ODD_GLTF_TEXCOORD_SETS];
} OddGltfAttributes;

typedef struct {
    OddGltfAttributes attributes;
    OddGltfInt indices, material, mode;
    OddGltfInt draco_view;
    OddGltfAttributes draco_attributes;
} OddGltfPrimitive;

typedef struct {
    GArray *primitives; /* OddGltfPrimitive */
} OddGltfMesh;

typedef struct {
    OddGltfInt mesh;
    GArray *children;                                /* gint32 */
    GArray *matrix, *translation, *rotation, *scale; /* double */
} OddGltfNode;

typedef struct {
    GArray *nodes; /* gint32 */
} OddGltfScene;

/* A colour factor, and the texture that it multiplies. */
typedef struct {
    GArray *factor; /* double */
    OddGltfInt texture;
    OddGltfInt texcoord, transform_texcoord;
    GArray *offset, *scale; /* double */
    double rotation;
} OddGltfPaint;

typedef enum {
    ODD_GLTF_OPAQUE,
    ODD_GLTF_MASK,
    ODD_GLTF_BLEND,
} OddGltfAlphaMode;

typedef struct {
    char *name; /* as JSON text, with its quotes */
    OddGltfPaint base;
    OddGltfPaint diffuse; /* of KHR_materials_pbrSpecularGlossiness */
    char *unlit;          /* not NULL with KHR_materials_unlit */
    bool double_sided;
    OddGltfAlphaMode alpha_mode;
    OddGltfNumber alpha_cutoff;
} OddGltfMaterial;

typedef struct {
    OddGltfInt sampler, image, webp_image;
} OddGltfTexture;

/* OpenGL's numbers, or 0. */
typedef struct {
    gint32 magnify, minify, wrap[2];
} OddGltfSampler;

typedef struct {
    const OddRuleFile *file;
    char *version;
    GArray *required; /* char *, the names of extensions */
    gint32 scene;
    GArray *buffers, *images; /* OddGltfResource */
    GArray *views, *accessors, *meshes, *nodes, *scenes, *materials, *textures, *samplers;
} OddGltf;

/* Takes the model and its files as model-files.h says, and borrows from the set. */
OddGltf *odd_gltf_open(const OddRuleSet *set, const char *name, GError **error);
void odd_gltf_free(OddGltf *gltf);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddGltf, odd_gltf_free)

/* An element of the list that the file calls `key`, or an error if it has no such. */
const void *odd_gltf_element(const GArray *list, const char *key, guint index, GError **error);
