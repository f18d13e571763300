/* Adding and removing a lane map's tilesets, with the dialogs that go with that. */
#pragma once

#include "editor/lanes/paint/tileset-panel.h"

void odd_tileset_actions_add(OddPage *page, OddTilesetPanel *panel);
