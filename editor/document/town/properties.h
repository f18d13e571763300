/* The author's own keys and values, which the model holds as the text of a JSON object.
 *
 * A value is typed and shown as JSON where it is that (12, true, [1, 2], "12"), and any other text
 * stands for a string. Values that are not edited keep every digit. */
#pragma once

#include "editor/document/town/town-draft.h"

/* A new array of an OddProperty for each member, in order. It is empty if `extras` has none, or has
 * some other value than an object. */
GArray *odd_properties_list(const OddExtras *extras);

/* Renaming or removing a key that is not there does nothing. */
bool odd_properties_edit(OddExtras *extras, OddPropertyEdit edit, GError **error);

/* Sets one to a string, or with NULL removes it. */
bool odd_properties_set_text(OddExtras *extras, const char *key, const char *text, GError **error);

/* Edits those of each selected object; with none selected, the quarter's. In the town graph, those
 * of the quarter or the link that is selected alone, or else the town's. See commands.h. */
bool odd_command_edit_property(OddTownDraft *draft, OddPropertyEdit edit, GError **error);

extern const OddPropertiesType odd_town_properties_type;
