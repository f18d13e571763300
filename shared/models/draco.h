/* Unpacks a mesh that Draco has compressed. That library is in C++, which ends here. */
#pragma once

#include <glib.h>
#include <stdbool.h>

G_BEGIN_DECLS

typedef struct OddDraco OddDraco;

/* Elements that lie end to end. The mesh owns them. */
typedef struct {
    const guint8 *data;
    gsize stride;
    int type; /* glTF's number for the type of the components */
    guint count, components;
} OddDracoArray;

/* NULL if it is damaged, or too large for the memory. */
OddDraco *odd_draco_decode(GBytes *bytes);
void odd_draco_free(OddDraco *mesh);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddDraco, odd_draco_free)

/* Three to a triangle. */
OddDracoArray odd_draco_indices(const OddDraco *mesh);

/* It has no components if the mesh has no attribute of that id. */
OddDracoArray odd_draco_attribute(const OddDraco *mesh, guint id);

G_END_DECLS
