/* A model's material, as the colours that it gives to the corners of triangles. */
#pragma once

#include "shared/mesh/sculpture.h"
#include "shared/rules/model-files.h"

#include <assimp/scene.h>
#include <cairo.h>

typedef struct {
    OddColour base;
    bool linear; /* the base and vertex colours are not in sRGB */
    bool of_side, two_sided;
    cairo_surface_t *texture; /* or NULL */
    guint channel;            /* of texture coordinates */
} OddModelPaint;

/* Reads the material of one of the scene's meshes. */
bool odd_model_paint_read(OddModelPaint *paint, const struct aiScene *scene,
                          const struct aiMesh *mesh, const OddModelFiles *files, bool gltf,
                          GError **error);
void odd_model_paint_clear(OddModelPaint *paint);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(OddModelPaint, odd_model_paint_clear)

/* Colours the facet whose corners are these of the mesh's vertices. */
void odd_model_paint_facet(const OddModelPaint *paint, const struct aiMesh *mesh,
                           const guint vertices[3], OddFacet *facet);
