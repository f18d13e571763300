/* A tileset, template or image that a map names, as it was when it was read. It never changes, and
 * copies of the map share it. */
#pragma once

#include "shared/base/xml.h"
#include "shared/tmx/tmx-file.h"

enum {
    ODD_TMX_N_FILE_KINDS = ODD_TMX_IMAGE_FILE + 1
};

typedef struct {
    OddTmxFileKind kind;
    char *path, *folder; /* absolute */
    bool carried;        /* it is on no disk, and goes where the map goes */
    GError *error;       /* why it is missing; it has none of what follows then */
    GBytes *bytes;
    xmlDoc *tree;      /* of a tileset or a template; its _private is the folder */
    int width, height; /* of an image in a known format, else 0 */
} OddTmxFile;

/* Neither fails: see the file's `error`. */
OddTmxFile *odd_tmx_file_new(const char *path, OddTmxFileKind kind, GBytes *bytes);
OddTmxFile *odd_tmx_file_fetch(const char *path, OddTmxFileKind kind, const OddTmxSource *source);

OddTmxFile *odd_tmx_file_ref(OddTmxFile *file);
void odd_tmx_file_unref(OddTmxFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTmxFile, odd_tmx_file_unref)
