/* Writes a binary glTF 2.0 file from parts, and keeps none of them in memory. The file must begin
 * with its length and all of its JSON, so until the end they wait on the disk. */
#pragma once

#include "generator/export/glb-part.h"

/* The format counts its bytes in 32 bits. */
#define ODD_MAX_GLB_BYTES G_MAXUINT32

typedef struct OddGlb OddGlb;

OddGlb *odd_glb_open(const char *path, GError **error);

/* Unless it was finished, an old file stays as it was. */
void odd_glb_free(OddGlb *glb);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddGlb, odd_glb_free)

bool odd_glb_add_part(OddGlb *glb, const OddGlbPart *part, GError **error);

/* The bytes of the parts so far. */
guint64 odd_glb_size(const OddGlb *glb);

/* What the file says apart from its parts, whose roots are the children of its own. */
typedef struct {
    const char *root_name, *root_extras;
    const char *copyright; /* or NULL */
    bool is_unlit;
} OddGlbHead;

/* The parts must have a mesh. Past the format's limit it fails as odd_glb_refuse() does. */
bool odd_glb_finish(OddGlb *glb, const OddGlbHead *head, GError **error);

/* Sets the ODD_ERROR_LIMIT for a file that would have about that many bytes, and is false. */
bool odd_glb_refuse(const OddGlb *glb, double size, GError **error);
