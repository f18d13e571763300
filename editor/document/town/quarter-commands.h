/* The edits to the selection's quarter as a whole, and to its rim; see commands.h. */
#pragma once

#include "editor/document/town/town-draft.h"
#include "generator/quarter/build.h"

/* Gives one of its gates the place and the width of `place`, whose `id` says which. A gate in the
 * rim takes its street along, and a door its node. The gate at the other end of its link takes the
 * same width. */
bool odd_command_place_gate(OddTownDraft *draft, const OddGate *place, GError **error);

/* Makes it the rectangle from `min` to `max`, in its present coordinates. So `min` is {0, 0} unless
 * the north or the west side moves, and then every object's coordinates change. It is refused if it
 * would leave a pinned object outside, or a gate with no room. */
bool odd_command_resize_quarter(OddTownDraft *draft, OddPoint min, OddPoint max, GError **error);

/* Runs the stage `from` and the later ones again around the pins, as `oddtown regenerate` does.
 * Where the pins allow no sound result, the reason names them. A quarter whose pattern is `none` is
 * refused. */
bool odd_command_reroll(OddTownDraft *draft, guint64 seed, OddStage from, GError **error);

/* Removes all but its gates, pinned or not, and leaves it sound: see odd_quarter_empty(). */
bool odd_command_empty_quarter(OddTownDraft *draft, GError **error);

/* Pins or unpins everything in it. */
void odd_command_pin_quarter(OddTownDraft *draft, bool pinned);
