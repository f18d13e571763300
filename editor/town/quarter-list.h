/* The list of a town's quarters, with a field that searches their names, ids and styles.
 *
 * It emits "chosen" (OddId quarter) for a row that is clicked or entered, when it is to choose. */
#pragma once

#include "editor/document/problem-watch.h"
#include "editor/document/town/town-document.h"

#include <adwaita.h>

#define ODD_TYPE_QUARTER_LIST (odd_quarter_list_get_type())
G_DECLARE_FINAL_TYPE(OddQuarterList, odd_quarter_list, ODD, QUARTER_LIST, AdwBin)

typedef enum {
    ODD_LIST_TO_NAVIGATE, /* it starts with the town graph, and its row is what the canvas shows */
    ODD_LIST_TO_CHOOSE,
} OddListPurpose;

/* Once. */
void odd_quarter_list_attach(OddQuarterList *self, OddProblemWatch *watch, OddListPurpose purpose);
