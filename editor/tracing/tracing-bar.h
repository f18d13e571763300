/* The bar under the tool bar with a picture's settings, and the notice that it is missing. */
#pragma once

#include "editor/frame/page.h"
#include "editor/tracing/tracing-tools.h"

#define ODD_TYPE_TRACING_BAR (odd_tracing_bar_get_type())
G_DECLARE_FINAL_TYPE(OddTracingBar, odd_tracing_bar, ODD, TRACING_BAR, GtkBox)

/* It borrows all three. The page must have the tracing's actions. */
OddTracingBar *odd_tracing_bar_new(OddPage *page, OddTracingTool *fitting,
                                   OddTracingTool *measuring);

/* `tracing` may be NULL, and so may `fault`, which says why its picture does not show. */
void odd_tracing_bar_show(OddTracingBar *self, const OddTracing *tracing, bool has_tool,
                          const char *fault);
