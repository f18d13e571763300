/* The Tiled project that a map belongs to, for this folder alone. It holds the classes and enums.
 * It never changes, and copies of the map share it. */
#pragma once

#include "shared/base/xml.h"
#include "shared/tmx/tmx-file.h"

typedef struct {
    char *path;    /* absolute */
    GError *error; /* why it, or its file of object types, could not be read; or NULL */
    /* Has a <type> for each class and enum. A class's members are its <properties>, and its uses
     * are <use> elements; an enum's words are <word> elements. NULL if it could not be read. */
    xmlDoc *tree;
    GBytes *digest;             /* equal for two projects that say the same */
    GHashTable *types, *folded; /* those elements by name, as it is and case-folded */
} OddTmxProject;

/* The nearest one in the map's folder or above it, unless that lists only other folders. NULL if
 * there is none. `source` counts only where the folder is on no disk, and may be NULL. */
OddTmxProject *odd_tmx_project_find(const char *folder, const OddTmxSource *source);

/* Both take NULL. */
OddTmxProject *odd_tmx_project_ref(OddTmxProject *project);
void odd_tmx_project_unref(OddTmxProject *project);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddTmxProject, odd_tmx_project_unref)

/* The <type> of that name in any case, or NULL. The project may be NULL. */
const xmlNode *odd_tmx_project_type(const OddTmxProject *project, const char *name);
