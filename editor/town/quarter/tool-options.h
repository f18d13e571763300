/* The row under the tool bar, with what can be set for the tool in hand. */
#pragma once

#include "editor/town/town-page.h"

#define ODD_TYPE_TOOL_OPTIONS (odd_tool_options_get_type())
G_DECLARE_FINAL_TYPE(OddToolOptions, odd_tool_options, ODD, TOOL_OPTIONS, GtkBox)

/* The page must have its quarter's view and the drawing actions. */
GtkWidget *odd_tool_options_new(OddTownPage *page);
