/* The XML trees of Tiled's files: changing them, and laying them out as Tiled does. In memory a
 * tree has no indentation, so that elements come and go without a trace. */
#pragma once

#include "shared/base/xml.h"

/* Points `it` at each child element. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `it` is a name */
#define ODD_TMX_EACH_CHILD(it, parent)                                                             \
    for (xmlNode *it = xmlFirstElementChild((xmlNode *)(parent)); it;                              \
         it = xmlNextElementSibling(it))
/* NOLINTEND(bugprone-macro-parentheses) */

/* As odd_xml_read(), less the indentation. Debris after the root becomes a comment. */
xmlDoc *odd_tmx_tree_read(GBytes *text, const char *name, const char *root, GError **error);
xmlDoc *odd_tmx_tree_new(const char *name, const char *root);

/* The tree exactly as it is. libxml2 writes to it meanwhile, so it must not be a shared one. */
GBytes *odd_tmx_tree_dump(xmlDoc *tree);

/* The same after indenting it, which leaves it of no further use. */
GBytes *odd_tmx_tree_finish(xmlDoc *tree);

/* A line break, and the indentation of an element that is `depth` below the root. */
void odd_tmx_new_line(GString *out, int depth);
int odd_tmx_depth(const xmlNode *element);

bool odd_tmx_is_text(const xmlNode *node);

/* The first child of that name, or NULL. `element` may be NULL. */
xmlNode *odd_tmx_child(const xmlNode *element, const char *name);

/* An attribute's value, or "". `element` may be NULL. */
const char *odd_tmx_text(const xmlNode *element, const char *name);

/* A new element, before the child `before` or with NULL at the end. */
xmlNode *odd_tmx_insert(xmlNode *parent, xmlNode *before, const char *name);
void odd_tmx_delete(xmlNode *node);

/* Whatever XML cannot hold becomes U+FFFD. */
void odd_tmx_append_text(xmlNode *element, const char *text);

/* Likewise for a comment, which is in no place yet. */
xmlNode *odd_tmx_new_comment(xmlDoc *tree, const char *text);

/* Likewise for an attribute, which NULL removes. */
void odd_tmx_set(xmlNode *element, const char *name, const char *value);
void odd_tmx_set_number(xmlNode *element, const char *name, double value);

/* To a millionth, with a dot in every locale. */
void odd_tmx_append_number(GString *out, double value);
