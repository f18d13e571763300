/* Reads the numbers of a glTF accessor, whatever their type, stride and sparseness. */
#pragma once

#include "shared/rules/gltf-file.h"

/* glTF's numbers for the types of components. */
typedef enum {
    ODD_COMPONENT_BYTE = 5120,
    ODD_COMPONENT_UNSIGNED_BYTE,
    ODD_COMPONENT_SHORT,
    ODD_COMPONENT_UNSIGNED_SHORT,
    ODD_COMPONENT_INT,
    ODD_COMPONENT_UNSIGNED_INT,
    ODD_COMPONENT_FLOAT,
} OddComponentType;

typedef struct {
    const guint8 *data; /* NULL for all zeros */
    gsize stride;
    OddComponentType type;
    guint count;
} OddElements;

/* It borrows from the file. */
typedef struct {
    OddElements elements;
    OddElements sparse_indices, sparse_values;
    guint components;
    bool normalized;
} OddAccessor;

/* What a buffer view holds, to g_bytes_unref(). */
GBytes *odd_gltf_view_bytes(const OddGltf *gltf, guint index, GError **error);

/* Checks that it is a scalar or a vector of at least so many components, and lies in its buffer. */
bool odd_accessor_open(OddAccessor *accessor, const OddGltf *gltf, guint index, guint components,
                       GError **error);

/* Gives its first `count` components. `index` is below the count of its elements. */
void odd_accessor_read(const OddAccessor *accessor, guint index, double *numbers, guint count);
