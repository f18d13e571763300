/* The author's own names and values, as any kind of map shows and edits them. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    char *name;
    char *text;        /* the value, as a user would type it */
    int type;          /* an index into the kind's `types`, if it has any */
    bool is_inherited; /* so it can be set, but neither renamed nor removed */
    bool is_fixed;     /* its value cannot be edited here */
} OddProperty;

/* An empty array that owns the texts of its OddProperty. */
GArray *odd_property_array_new(void);

typedef enum {
    ODD_PROPERTY_SET,    /* `text` is the value; a new name goes last */
    ODD_PROPERTY_RENAME, /* `text` is the new name */
    ODD_PROPERTY_RETYPE,
    ODD_PROPERTY_REMOVE,
} OddPropertyVerb;

typedef struct {
    OddPropertyVerb verb;
    const char *key, *text;
    int type; /* to retype it to */
} OddPropertyEdit;

/* Translated, for Undo to show. */
const char *odd_property_edit_label(OddPropertyEdit edit);

/* Refuses an empty name, and with `is_taken` any. */
bool odd_property_require_new_name(const char *name, bool is_taken, GError **error);

/* The properties of what a draft has selected or, with nothing, of what is open. */
typedef struct {
    /* Untranslated, and ending with NULL. NULL where a value's text alone says its type. */
    const char *const *types;
    GArray *(*list)(const void *draft); /* of the first, if several are selected */
    bool (*edit)(void *draft, OddPropertyEdit edit, GError **error); /* of each */
} OddPropertiesType;
