/* The tool bar of a pack's tab while it shows the form of a rule file. */
#pragma once

#include "editor/frame/page.h"

GtkWidget *odd_rule_bar_new(OddPage *page);
