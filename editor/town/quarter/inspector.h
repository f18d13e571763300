/* The panel that shows and edits the selected objects of a quarter.
 * It emits "refused" (const char *reason) for a value that cannot be set. */
#pragma once

#include "editor/document/town/town-document.h"

#include <adwaita.h>

#define ODD_TYPE_INSPECTOR (odd_inspector_get_type())
G_DECLARE_FINAL_TYPE(OddInspector, odd_inspector, ODD, INSPECTOR, AdwBin)

/* Once. */
void odd_inspector_attach(OddInspector *self, OddDocument *document);
