/* Passes what the primary button does on a widget on as gestures, in that widget's pixels. */
#pragma once

#include "editor/frame/tool.h"

#include <gtk/gtk.h>

/* A press that moves less is a click. */
#define ODD_CLICK_PIXELS 4.0

typedef void OddPointed(void *data, OddPointerEvent event, const OddGesture *gesture);

/* The gesture that it returns lasts as long as the widget, and it borrows `data` for that time.
 * Escape cancels a drag. */
const OddGesture *odd_pointing_attach(GtkWidget *widget, OddPointed *point, void *data);
