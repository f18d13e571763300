/* The text of a JSON or XML file, with a tree that says where each value stands in it. An edit
 * changes as few bytes as it can, and new text follows the layout that is around it. Each edit
 * replaces the tree. */
#pragma once

#include "shared/base/json-reader.h"

typedef enum {
    ODD_SOURCE_VALUE,  /* also an attribute */
    ODD_SOURCE_OBJECT, /* also an element, whose attributes come before its elements */
    ODD_SOURCE_LIST,
} OddSourceKind;

typedef struct OddSourceNode OddSourceNode;
struct OddSourceNode {
    OddSourceKind kind;
    char *key;                      /* or tag; NULL in a list */
    char *text;                     /* of a value, decoded */
    OddTextSpan whole, name, value; /* the last two with their quotes */
    OddSourceNode *parent;
    GPtrArray *children;
};

typedef struct {
    char *name;          /* the file to blame */
    const char *xml;     /* the tag of the root, or NULL for JSON */
    char *encoding;      /* of the file, or NULL for UTF-8 */
    GString *text;       /* UTF-8 */
    OddSourceNode *root; /* NULL if there is a mistake */
    GError *mistake;     /* in its syntax, or NULL */
} OddSource;

OddSource *odd_source_new(GBytes *text, const char *name, const char *xml);
void odd_source_free(OddSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSource, odd_source_free)

/* A new copy of the file as it is now. */
GBytes *odd_source_write(const OddSource *source);

/* The first child with that key, or NULL. `node` may be NULL. */
const OddSourceNode *odd_source_child(const OddSourceNode *node, const char *key);

/* These three give new strings: a part of the text; a string in quotes; a key with its value. */
char *odd_source_slice(const OddSource *source, OddTextSpan span);
char *odd_source_quote(const OddSource *source, const char *text);
char *odd_source_member(const OddSource *source, const char *key, const char *value);

/* Line breaks in new text become those of the file, and an attribute keeps its kind of quotes. */
void odd_source_replace(OddSource *source, OddTextSpan span, const char *text);

/* Adds a member, an attribute or an element behind `after` or, with NULL, behind the last. */
void odd_source_insert(OddSource *source, const OddSourceNode *parent, const OddSourceNode *after,
                       const char *text);
void odd_source_remove(OddSource *source, const OddSourceNode *node);

/* `first` stands before `second`. A comment on the same line goes along. */
void odd_source_swap(OddSource *source, const OddSourceNode *first, const OddSourceNode *second);
