/* The list of a pack project's rule files, with the actions that override and reset them. A mistake
 * in one shows in a banner. */
#pragma once

#include "editor/frame/page.h"

/* For that page to own. */
GtkWidget *odd_rule_list_new(OddPage *page);
