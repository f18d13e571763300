/* The edits that draw streets, solids and areas, and that combine and divide them; see commands.h.
 * A shape is a solid or an area. Where one falls into parts, each becomes an object. Places are in
 * metres. */
#pragma once

#include "editor/document/town/contour.h"
#include "editor/document/town/town-draft.h"

/* Adds a street like `model` along a contour, and selects it. */
bool odd_command_draw_street(OddTownDraft *draft, const OddStreet *model, const OddContour *contour,
                             GError **error);

/* Adds a shape like `model`, with its azimuth, on what lies within the quarter of some ground, and
 * selects it. */
bool odd_command_draw_shape(OddTownDraft *draft, OddList list, const OddObject *model,
                            const OddPolygon *ground, GError **error);

/* The ground within a closed contour; or NULL, with an error, if that crosses itself or is flat. */
OddPolygon *odd_contour_ground(const OddContour *contour, GError **error);

/* Makes one of the selected solids, or areas, or streets that run end to end. The largest gives it
 * its kind, look and colour. */
bool odd_command_unite(OddTownDraft *draft, GError **error);

/* Takes the ground of the other selected shapes out of the largest, and deletes them. */
bool odd_command_subtract(OddTownDraft *draft, GError **error);

/* These two work on the selected objects that they meet. If they meet none of those, they work on
 * all that they meet in the uppermost of `lists`, a set with a bit for each OddList: solids other
 * than props, else streets, else areas. They select what is left. */

/* Takes some ground out of shapes, as a hole or a notch. */
bool odd_command_cut_out(OddTownDraft *draft, const OddPolygon *ground, guint lists,
                         GError **error);

/* Divides the shapes that a line runs right across, and the streets that it crosses. */
bool odd_command_split_along(OddTownDraft *draft, OddRing line, guint lists, GError **error);
