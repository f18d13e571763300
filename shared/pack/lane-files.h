/* Finds places in a pack for the tilesets, templates and images of its lane maps. A file keeps the
 * place that it has in a pack or a project; any other goes in the folder for its kind. Equal files
 * of one name are stored once, and a different one gets a number. */
#pragma once

#include "shared/pack/pack-builder.h"

typedef struct OddLaneFiles OddLaneFiles;

OddLaneFiles *odd_lane_files_new(OddPackBuilder *builder);
void odd_lane_files_free(OddLaneFiles *files);

/* Adds the files of a map that lacks none, and returns its text for the place `entry`. `root` is
 * the absolute path of the pack or project that it belongs to, or NULL. Refuses a file that a
 * symbolic link brings in from elsewhere. */
GBytes *odd_lane_files_add(OddLaneFiles *files, const OddTmx *map, const char *entry,
                           const char *root, GError **error);

/* Whether a map has brought the file at this absolute path along. */
bool odd_lane_files_has(const OddLaneFiles *files, const char *path);
