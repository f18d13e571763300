/* A quarter in the style that a tab edits. It is generated on another thread after each change. */
#pragma once

#include "editor/frame/page.h"

/* Adds its action to the page, whose document must be a style. */
GtkWidget *odd_sample_new(OddPage *page);
