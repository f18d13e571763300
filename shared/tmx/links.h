/* The paths by which Tiled's files name other files. Each is relative to the file that holds it.
 * As in Tiled, ".." is taken by the letter, whatever symbolic links there are. */
#pragma once

#include "shared/tmx/linked-file.h"

/* An attribute that holds a path. */
typedef struct {
    xmlNode *element;
    const char *attribute;
    const char *path; /* as spelled, and not empty */
    bool needed;      /* unlike the value of a file property, which is never opened */
    OddTmxFileKind kind;
} OddTmxLink;

/* An array of OddTmxLink, in the file's order. */
GArray *odd_tmx_links(xmlDoc *tree);
GArray *odd_tmx_links_within(xmlNode *element);

/* The file that the map has read for a link in a file of that folder, or NULL. */
const OddTmxFile *odd_tmx_link_target(const OddTmx *map, const char *folder,
                                      const OddTmxLink *link);

/* Whether it depends on the folder, unlike "/a", "C:/a" or a URL. */
bool odd_tmx_path_is_relative(const char *path);

/* Makes a relative path lead to the same file from another folder. */
void odd_tmx_move_link(const OddTmxLink *link, const char *from, const char *to);

/* These return strings to g_free(). A `folder` is absolute, with no "." or "..". */
char *odd_tmx_folder_of(const char *path);
char *odd_tmx_resolve(const char *folder, const char *path);

/* The way from a folder to a resolved path. */
char *odd_tmx_relative_path(const char *folder, const char *path);
