/* A tileset's tiles in a grid, where a click, a drag or the arrow keys choose the stamp. It belongs
 * in a scrolled window. Ctrl and the wheel zoom it. */
#pragma once

#include "editor/lanes/paint/kit.h"

#include <gtk/gtk.h>

#define ODD_TYPE_TILE_SHEET (odd_tile_sheet_get_type())
G_DECLARE_FINAL_TYPE(OddTileSheet, odd_tile_sheet, ODD, TILE_SHEET, GtkWidget)

/* Borrows the kit. Call again whenever the map's tilesets change; with 0 it shows none. */
void odd_tile_sheet_show(OddTileSheet *self, OddPaintKit *kit, guint32 first_gid);

/* Marks the tiles of the kit's stamp, and scrolls to them. */
void odd_tile_sheet_follow(OddTileSheet *self);
