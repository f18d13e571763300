/* The widget that shows a town's document in 3D, with the game's renderer, from a viewpoint that
 * the user steers, and lets the pointer edit it there. While it is on show, the viewpoint and the
 * document keep to the same quarter.
 *
 * Signals, with no arguments but for the last:
 *   "moved"    the viewpoint may have changed
 *   "climbed"  the user has steered it up or down
 *   "refused"  a drag was turned down, for the reason given as a string */
#pragma once

#include "editor/preview/viewpoint.h"
#include "editor/town/tools/quarter-tool.h"

#include <adwaita.h>

#define ODD_TYPE_PREVIEW (odd_preview_get_type())
G_DECLARE_FINAL_TYPE(OddPreview, odd_preview, ODD, PREVIEW, AdwBin)

/* It starts hidden, and takes no OpenGL until it is shown. It borrows the settings. */
OddPreview *odd_preview_new(OddDocument *document, const OddToolSettings *settings);

/* Call it when other layers may be hidden. */
void odd_preview_follow_settings(OddPreview *self);

/* Puts a button in the picture's corner. */
void odd_preview_add_button(OddPreview *self, GtkWidget *button);

/* NULL while it is hidden or has no picture. */
const OddViewpoint *odd_preview_viewpoint(OddPreview *self);

/* In degrees, from the picture's left to its right. */
double odd_preview_breadth(OddPreview *self);

/* Both are for a preview that has a viewpoint. `at` is in the viewpoint's quarter. */
void odd_preview_look_from(OddPreview *self, OddVec at);
void odd_preview_set_height(OddPreview *self, double height);
