/* Reads a glTF or OBJ file with Assimp. */
#pragma once

#include "shared/mesh/sculpture.h"
#include "shared/rules/rule-set.h"

/* The asset of that name, with at least one triangle and not yet fitted. The file has Y up and its
 * front towards +Z. An error names the file and the cause. */
OddSculpture *odd_sculpture_import(const OddRuleSet *set, const char *name, guint most_triangles,
                                   GError **error);
