/* The command palette: finds any action by a few letters of its title, or by its name, and runs it.
 * It lies over the window's content, and hides itself. */
#pragma once

#include "editor/frame/action-set.h"

#include <adwaita.h>

#define ODD_TYPE_COMMAND_PALETTE (odd_command_palette_get_type())
G_DECLARE_FINAL_TYPE(OddCommandPalette, odd_command_palette, ODD, COMMAND_PALETTE, AdwBin)

/* Takes an array of OddBoundAction, which must live until it is closed. */
void odd_command_palette_open(OddCommandPalette *self, GPtrArray *actions);

/* Gives the focus back. Does nothing if it is not open. */
void odd_command_palette_close(OddCommandPalette *self);
