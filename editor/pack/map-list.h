/* The list of a pack project's maps. While it is on show it keeps their pictures and their
 * soundness up to date, on another thread. */
#pragma once

#include "editor/frame/page.h"

/* For that page to own. */
GtkWidget *odd_map_list_new(OddPage *page);
