/* The edits to the points of the one selected street, solid or area; see commands.h. An index is
 * one of odd_object_contour(). A box becomes an outline when it is no longer a rectangle. */
#pragma once

#include "editor/document/town/contour.h"
#include "editor/document/town/town-draft.h"

bool odd_command_move_point(OddTownDraft *draft, guint index, OddPoint to, GError **error);

/* Moves a point and the next, which must exist. */
bool odd_command_move_side(OddTownDraft *draft, guint index, OddPoint by, GError **error);

/* Puts one between a point and the next. An outline keeps none that lies on a straight side. */
bool odd_command_insert_point(OddTownDraft *draft, guint after, OddPoint at, GError **error);

/* A hole with three points goes whole. */
bool odd_command_delete_point(OddTownDraft *draft, guint index, GError **error);

/* Makes each selected street run smoothly through its points, or straight from one to the next. */
bool odd_command_curve_streets(OddTownDraft *draft, bool is_curved, GError **error);
