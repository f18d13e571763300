/* The panel that lists the town graph and each quarter, and goes to the one that is chosen. */
#pragma once

#include "editor/document/problem-watch.h"
#include "editor/document/town/town-document.h"

#include <adwaita.h>

#define ODD_TYPE_QUARTER_LIST (odd_quarter_list_get_type())
G_DECLARE_FINAL_TYPE(OddQuarterList, odd_quarter_list, ODD, QUARTER_LIST, AdwBin)

/* Once. */
void odd_quarter_list_attach(OddQuarterList *self, OddProblemWatch *watch);
