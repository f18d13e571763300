/* The form with a pack's name, and the selected map's title, description and opponent. A text is
 * taken when the focus leaves it. */
#pragma once

#include "editor/frame/page.h"

/* For that page to own. */
GtkWidget *odd_pack_form_new(OddPage *page);
