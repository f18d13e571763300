/* Changes to a Tiled map. Each is written into its tree, and touches nothing else there.
 *
 * The view is up to date after each call, and pointers into the old one are void, except after a
 * change of cells. Arguments may point into it. An id that the map lacks is the programmer's fault.
 * To undo, see patch.h. */
#pragma once

#include "shared/base/error.h"
#include "shared/tmx/tmx.h"

/* With no layers or tilesets, in the current folder. The sizes are within the limits. */
OddTmx *odd_tmx_new(int width, int height, int tile_width, int tile_height, bool infinite);

/* Makes `area`, in the present cells, the whole of a finite map. Tiles beyond it are dropped.
 * Objects and images move with the tiles. It refuses to pass the limits. */
bool odd_tmx_resize(OddTmx *map, OddTmxRect area, GError **error);

/* Cells */

/* Takes `gids` row by row, and leaves out what lies beyond a finite layer. Refuses, changing
 * nothing, to take an infinite one past the limits. */
bool odd_tmx_set_cells(OddTmx *map, OddId layer, OddTmxRect area, const guint32 *gids,
                       GError **error);
bool odd_tmx_set_cell(OddTmx *map, OddId layer, int x, int y, guint32 gid, GError **error);
void odd_tmx_clear_cells(OddTmx *map, OddId layer);

/* Layers. A place is within the group `parent`, or with 0 the map; and just under its member
 * `under`, or with 0 on top. */

/* Returns its id, or 0 past a limit. A tile layer is empty, as large as the map, and CSV. */
OddId odd_tmx_add_layer(OddTmx *map, OddTmxLayerKind kind, const char *name, OddId parent,
                        OddId under, GError **error);

/* Refuses to put a group within itself, or to nest past the limit. */
bool odd_tmx_move_layer(OddTmx *map, OddId layer, OddId parent, OddId under, GError **error);

/* Just above it, with all that is in it, and with fresh ids. Returns its id, or 0 past a limit. */
OddId odd_tmx_duplicate_layer(OddTmx *map, OddId layer, GError **error);

/* With all that is in it. */
void odd_tmx_remove_layer(OddTmx *map, OddId layer);

void odd_tmx_rename_layer(OddTmx *map, OddId layer, const char *name);
void odd_tmx_set_layer_look(OddTmx *map, OddId layer, const OddTmxLook *own);
void odd_tmx_set_layer_encoding(OddTmx *map, OddId layer, OddTmxEncoding encoding);

/* Tilesets and images. A `path` is absolute, or relative to the map's folder. */

/* Gives the map a file that is on no disk, such as a built-in tileset and, before it, its image.
 * `name` has no folder: the file lies beside the map wherever that is saved. It does nothing if the
 * map has read a file of that name there. */
bool odd_tmx_carry_file(OddTmx *map, const char *name, OddTmxFileKind kind, GBytes *contents,
                        GError **error);

/* Names a TSX or JSON tileset, unless the map does already. Returns its first gid, or 0. */
guint32 odd_tmx_add_tileset(OddTmx *map, const char *path, GError **error);

typedef struct {
    const char *name;
    const char *image; /* a path */
    int tile_width, tile_height, margin, spacing;
} OddTmxSheet;

/* Embeds a new tileset that is cut from one image. Returns its first gid, or 0. */
guint32 odd_tmx_add_sheet(OddTmx *map, const OddTmxSheet *sheet, GError **error);

/* Also empties the cells, and removes the objects, that show its tiles. Other gids stay. */
void odd_tmx_remove_tileset(OddTmx *map, guint32 first_gid);

bool odd_tmx_set_layer_image(OddTmx *map, OddId layer, const char *path, GError **error);

/* Objects */

/* On top of an object layer, with a fresh id, which it returns. A NULL name or type is none. A
 * polygon or a polyline is `at` its first point. */
OddId odd_tmx_add_object(OddTmx *map, OddId layer, const OddTmxObject *object);

/* Takes a changed copy of one of the map's objects, and writes what differs, so that the rest is
 * still inherited. To move a line, move its `points` as well as `at`. */
void odd_tmx_change_object(OddTmx *map, const OddTmxObject *object);

/* With all that it holds, on top of its layer. Returns the fresh id. */
OddId odd_tmx_duplicate_object(OddTmx *map, OddId object);

/* To the top of an object layer, keeping its place on the map. */
void odd_tmx_move_object(OddTmx *map, OddId object, OddId layer);

void odd_tmx_remove_object(OddTmx *map, OddId object);

/* Properties */

typedef struct {
    OddId layer, object; /* at most one; with neither it is the map */
} OddTmxOwner;

#define ODD_TMX_OF_MAP ((OddTmxOwner){0})
#define ODD_TMX_OF_LAYER(id) ((OddTmxOwner){.layer = (id)})
#define ODD_TMX_OF_OBJECT(id) ((OddTmxOwner){.object = (id)})

/* With those that it inherits. */
const GArray *odd_tmx_properties(const OddTmx *map, OddTmxOwner owner);

/* `value` is as files spell it, such as "true" or "1.5". `type` is one before ODD_TMX_CLASS. A
 * property that is there in another letter case keeps its spelling, and one of an enum its type. */
void odd_tmx_set_property(OddTmx *map, OddTmxOwner owner, const char *name, OddTmxType type,
                          const char *value);

/* Removes the owner's own, if it has one. */
void odd_tmx_remove_property(OddTmx *map, OddTmxOwner owner, const char *name);
