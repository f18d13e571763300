/* Draws blue's score and its interval over the range that counts as fair. */
#pragma once

#include "shared/balance/fairness.h"

#include <gtk/gtk.h>

/* It copies both. `earlier`, which may be NULL, is drawn faintly below. */
void odd_gauge_show(GtkDrawingArea *area, const OddFairness *fairness, const OddFairness *earlier);
