/* The dialog in which an action asks for one of the town's quarters, by a few letters of its name.
 */
#pragma once

#include "editor/frame/page.h"
#include "shared/base/id.h"

typedef void OddQuarterChosen(const OddActionContext *context, OddId quarter);

/* `title` is translated. `chosen` gets a copy of the context, unless the dialog is dismissed. */
void odd_quarter_chooser_show(const OddActionContext *context, const char *title,
                              OddQuarterChosen *chosen);
