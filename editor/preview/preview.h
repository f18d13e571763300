/* The widget that shows a town's document in 3D, with the game's renderer, from a viewpoint that
 * the user steers. While it is on show, the viewpoint and the document keep to the same quarter.
 *
 * Signals, with no arguments:
 *   "moved"    the viewpoint may have changed
 *   "climbed"  the user has steered it up or down */
#pragma once

#include "editor/document/document.h"
#include "editor/preview/viewpoint.h"

#include <adwaita.h>

#define ODD_TYPE_PREVIEW (odd_preview_get_type())
G_DECLARE_FINAL_TYPE(OddPreview, odd_preview, ODD, PREVIEW, AdwBin)

/* It starts hidden, and takes no OpenGL until it is shown. */
OddPreview *odd_preview_new(OddDocument *document);

/* Puts a button in the picture's corner. */
void odd_preview_add_button(OddPreview *self, GtkWidget *button);

/* NULL while it is hidden or has no picture. */
const OddViewpoint *odd_preview_viewpoint(OddPreview *self);

/* In degrees, from the picture's left to its right. */
double odd_preview_breadth(OddPreview *self);

/* Both are for a preview that has a viewpoint. `at` is in the viewpoint's quarter. */
void odd_preview_look_from(OddPreview *self, OddVec at);
void odd_preview_set_height(OddPreview *self, double height);
