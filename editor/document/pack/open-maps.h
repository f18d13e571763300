/* The documents of maps that are open beside a pack project, and which of them are its own. It
 * keeps those in step with the project: their rules, their files, and the maps that it holds in
 * memory. It is a part of OddPackDocument, whose header says more. */
#pragma once

#include "editor/document/pack/pack-draft.h"

typedef struct OddOpenMaps OddOpenMaps;

/* Borrows the project. */
OddOpenMaps *odd_open_maps_new(OddDocument *project);
void odd_open_maps_free(OddOpenMaps *maps);

/* `source` is NULL unless the map is known to be that one. Adding again changes only this. */
void odd_open_maps_add(OddOpenMaps *maps, OddDocument *document, OddMapSource *source);
void odd_open_maps_remove(OddOpenMaps *maps, OddDocument *document);

/* The document of that map, or NULL. */
OddDocument *odd_open_maps_find(const OddOpenMaps *maps, const OddMapSource *source);

/* After any change to the project. */
void odd_open_maps_update(OddOpenMaps *maps);

/* The project has just been saved in this folder, with all its maps. */
void odd_open_maps_settle(OddOpenMaps *maps, const char *folder);
