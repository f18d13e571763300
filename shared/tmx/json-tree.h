/* Tiled's JSON tilesets and templates. They are read as the XML that says the same. */
#pragma once

#include "shared/base/xml.h"

/* Whether the file's ending says so, or it starts as a JSON object does. */
bool odd_tmx_is_json(const char *path, GBytes *text);

/* `root` is the name for the root element. */
xmlDoc *odd_tmx_json_tree(GBytes *text, const char *name, const char *root, GError **error);

/* Likewise for a file that is an array, as if that were the value of `key`. */
xmlDoc *odd_tmx_json_list(GBytes *text, const char *name, const char *key, GError **error);

/* A text that was read so, with other paths: `paths` maps old spellings to new ones. */
GBytes *odd_tmx_json_relink(GBytes *text, GHashTable *paths);
