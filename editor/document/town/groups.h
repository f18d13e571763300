/* Groups, and the names of objects and groups; see commands.h. A group is all the objects of a
 * quarter whose property `group` begins with its name. Gates and edges are in none. */
#pragma once

#include "editor/document/town/town-draft.h"

/* The name of an object's outermost group, interned; or NULL. */
const char *odd_object_group(const OddObject *object);

/* Adds the rest of each group that it has a part of. */
void odd_selection_add_groups(OddSelection *selection, const OddQuarter *quarter);

/* Puts a thing that is clicked in, or takes it out if it is in, with its group. It goes alone if
 * the click `reaches_inside`, or if `present` holds only a part of that group. */
void odd_selection_set_clicked(OddSelection *selection, const OddSelection *present,
                               const OddQuarter *quarter, OddRef ref, bool reaches_inside);

/* The name of the group, if just one whole group is selected; else NULL. */
const char *odd_selection_group(const OddSelection *selection, const OddQuarter *quarter);

/* Whether anything that is selected is in a group. */
bool odd_selection_has_grouped(const OddSelection *selection, const OddQuarter *quarter);

/* Groups that are selected go into the new one. Generated paths stay out of it. */
bool odd_command_group(OddTownDraft *draft, GError **error);

/* Takes the selected objects out of their outermost groups. */
bool odd_command_ungroup(OddTownDraft *draft, GError **error);

/* Names the selected group, or else each selected object. "" takes an object's name away. */
bool odd_command_name(OddTownDraft *draft, const char *name, GError **error);

/* Renames each group of `part` whose name the quarter has, so that the two stay apart. */
void odd_groups_keep_apart(OddQuarter *part, const OddQuarter *quarter);
