/* Shows why a trial came out as it did. */
#pragma once

#include "shared/balance/explanation.h"

#include <gtk/gtk.h>

/* Fills the grid with its sentences and its tables, in place of what it had. */
void odd_figures_show(const OddExplanation *explanation, GtkGrid *grid);
