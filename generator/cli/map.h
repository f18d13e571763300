/* The one place where a command's MAP or PACK is opened, and where a map is saved. Warnings go to
 * standard error. */
#pragma once

#include "generator/cli/command.h"
#include "shared/base/i18n.h"
#include "shared/pack/file-type.h"
#include "shared/pack/pack.h"
#include "shared/tmx/tmx.h"

#define ODD_MAP_OPTION(text)                                                                       \
    ODD_TEXT_OPTION("map", (text), N_("NAME"), N_("Take this map of a pack"))
#define ODD_RULES_OPTION(text)                                                                     \
    ODD_TEXT_OPTION("rules", (text), N_("DIR"), N_("Use the rule files in this folder"))

/* It has a town or a TMX map. */
typedef struct {
    char *file;  /* as messages name it */
    char *name;  /* in its pack, or NULL for a lone map */
    bool zipped; /* rather than a file of its own */
    OddTown *town;
    OddTmx *tmx;
    guint jobs; /* the threads that save it, or 0 for every core */
} OddOpenMap;

/* The map called `name`, or with NULL the first. It may be unsound. */
OddOpenMap *odd_map_open(const char *path, const char *name, GError **error);
void odd_map_close(OddOpenMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddOpenMap, odd_map_close)

/* Opens the map called `name`, or with NULL each in turn. */
bool odd_map_visit(const char *path, const char *name,
                   void (*visit)(const OddOpenMap *map, void *data), void *data, GError **error);

/* Reads the text of --quarter, and gives that quarter's index, or -1 for no text. A lane map has
 * none. */
bool odd_map_find_quarter(const OddOpenMap *map, const char *text, int *index, GError **error);

/* Such as ".tmx". */
const char *odd_map_ending(OddMapKind kind);

/* Requires the text of -o, refuses a name that promises a file of another kind, and goes on as
 * odd_check_output() does. */
bool odd_check_map_output(OddMapKind kind, const char *path, GError **error);

/* Likewise, but the map may replace its own file. */
bool odd_map_check_rewrite(const OddOpenMap *map, const char *path, GError **error);

/* Refuses a device or a pipe. A dash stands for a file in the current folder. */
bool odd_check_tiled_output(const char *path, GError **error);

/* A zipped lane map is refused, as nothing could name its tilesets. */
bool odd_map_save(const OddOpenMap *map, const char *path, GError **error);
