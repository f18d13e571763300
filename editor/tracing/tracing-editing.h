/* The feature of a town's page that lays a picture under a quarter, to trace over: its actions,
 * its tools and the bar that shows while one of them is in hand. */
#pragma once

#include "editor/frame/page.h"

/* It follows odd_quarter_editing_add(). */
void odd_tracing_editing_add(OddPage *page);
