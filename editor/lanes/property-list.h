/* The part of the inspector that edits the custom properties of one object, or of the map. */
#pragma once

#include "editor/frame/page.h"

/* For that page's inspector. It adds the action that starts a new property. */
GtkWidget *odd_lane_property_list_new(OddPage *page);
