/* One of a lane map's tilesets at a time, from which a stamp or a terrain is chosen. */
#pragma once

#include "editor/frame/page.h"
#include "editor/lanes/paint/kit.h"

#define ODD_TYPE_TILESET_PANEL (odd_tileset_panel_get_type())
G_DECLARE_FINAL_TYPE(OddTilesetPanel, odd_tileset_panel, ODD, TILESET_PANEL, GtkBox)

/* It adds the tilesets' actions to the page, in which it must be put. It borrows the kit, and
 * prunes it. */
OddTilesetPanel *odd_tileset_panel_new(OddPage *page, OddPaintKit *kit);

/* The first gid of the tileset on show, or 0. */
guint32 odd_tileset_panel_tileset(OddTilesetPanel *self);
void odd_tileset_panel_set_tileset(OddTilesetPanel *self, guint32 first_gid);

/* Turns to the terrains, or to the tiles. */
void odd_tileset_panel_show(OddTilesetPanel *self, bool terrains);

/* Gives those the keyboard. */
void odd_tileset_panel_focus(OddTilesetPanel *self);

/* Goes to the kit's terrain, or to its stamp. */
void odd_tileset_panel_follow(OddTilesetPanel *self, bool terrain);
