/* What the readers of glTF and OBJ models share. A file has Y up and its front towards +Z. */
#pragma once

#include "shared/mesh/sculpture.h"
#include "shared/models/textures.h"
#include "shared/rules/rule-set.h"

/* The material that takes the colour of a side. */
#define ODD_SIDE_MATERIAL "side"

typedef struct {
    OddSculpture *sculpture; /* which the reader fills */
    OddTextureLoader *textures;
    guint most_triangles;
    bool is_strict; /* it forgives nothing */
} OddImport;

/* Each reads the asset of that name. An error names the file and the cause. */
bool odd_import_gltf(const OddImport *import, const OddRuleSet *set, const char *name,
                     GError **error);
bool odd_import_obj(const OddImport *import, const OddRuleSet *set, const char *name,
                    GError **error);

/* Whether to draw what can be drawn of a faulty file. So a pack that is out in the world goes on
 * playing, although it would not pass the check today. */
bool odd_import_forgives(const OddImport *import, const OddRuleFile *file);

/* Refuses a model with no triangles or too many. */
bool odd_import_check_count(const OddImport *import, guint64 triangles, GError **error);

/* Takes a facet in the file's frame. Its colours may be out of range. */
bool odd_import_add(const OddImport *import, OddFacet facet, GError **error);
