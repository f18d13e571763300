/* Keeps the route between the route tool's two places up to date, searching on another thread, and
 * gives its length in the status line. */
#pragma once

#include "editor/town/town-page.h"

void odd_route_probe_add(OddTownPage *page);
