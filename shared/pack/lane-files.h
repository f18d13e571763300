/* Finds places in a pack for the tilesets, templates and images of its lane maps. A file keeps the
 * place that it has in a pack or a project; any other goes in the folder for its kind. Equal files
 * of one name are stored once, and a different one gets a number. */
#pragma once

#include "shared/pack/pack-builder.h"

typedef struct OddLaneFiles OddLaneFiles;

OddLaneFiles *odd_lane_files_new(OddPackBuilder *builder);
void odd_lane_files_free(OddLaneFiles *files);

/* Adds the files of a map that lacks none, and returns its text for the place `entry`. `origin` is
 * the pack that it was loaded from, or NULL; the set `taken` then gains the names of the entries
 * used there, which it owns. */
GBytes *odd_lane_files_add(OddLaneFiles *files, const OddTmx *map, const char *entry,
                           const OddPack *origin, GHashTable *taken, GError **error);
