/* The terrains of a tileset's Wang sets, as the rows of a list. */
#pragma once

#include "editor/lanes/paint/kit.h"

#include <gtk/gtk.h>

/* Replaces the rows. They borrow the kit. `tileset` may be NULL. */
void odd_terrain_list_fill(GtkListBox *list, OddPaintKit *kit, const OddTmxTileset *tileset);

OddTerrainChoice odd_terrain_list_choice(GtkListBoxRow *row);

/* Selects the row of that terrain, or none. */
void odd_terrain_list_select(GtkListBox *list, OddTerrainChoice terrain);
