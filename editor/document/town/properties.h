/* The author's own keys and values, which the model holds as the text of a JSON object.
 *
 * A value is typed and shown as JSON where it is that (12, true, [1, 2], "12"), and any other text
 * stands for a string. Values that are not edited keep every digit. */
#pragma once

#include "editor/document/town/town-draft.h"

typedef struct {
    char *key;
    char *json;
} OddProperty;

/* A new array that owns an OddProperty for each member, in order. It is empty if `extras` has none,
 * or has some other value than an object. */
GArray *odd_properties_list(const OddExtras *extras);

/* The value as a user would type it. To g_free(). */
char *odd_property_text(const OddProperty *property);

typedef enum {
    ODD_PROPERTY_SET,    /* `text` is the value; a new key goes last */
    ODD_PROPERTY_RENAME, /* `text` is the new key */
    ODD_PROPERTY_REMOVE, /* `text` is not used */
} OddPropertyVerb;

typedef struct {
    OddPropertyVerb verb;
    const char *key, *text;
} OddPropertyEdit;

/* Renaming or removing a key that is not there does nothing. */
bool odd_properties_edit(OddExtras *extras, OddPropertyEdit edit, GError **error);

/* Edits those of each selected object; with none selected, the quarter's; with no quarter, the
 * town's. See commands.h. */
bool odd_command_edit_property(OddTownDraft *draft, OddPropertyEdit edit, GError **error);
