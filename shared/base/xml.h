/* Reads an XML document whole: from memory, with nothing fetched or expanded, and with errors
 * that name the file and the line. Names are compared without their namespace. */
#pragma once

#include "shared/base/error.h"

#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* `name` is the file to blame, here and in odd_xml_fail(). Refuses a document whose root is not
 * called `root`, which declares entities, which is past a limit, or which the memory would not
 * hold. */
xmlDoc *odd_xml_read(GBytes *text, const char *name, const char *root, GError **error);

/* Sets "FILE:LINE: MESSAGE", and returns false. A node that was made in memory has no line. */
bool odd_xml_fail(const xmlNode *node, GError **error, OddErrorCode code, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Whether it is an element of that name. */
bool odd_xml_is(const xmlNode *node, const char *name);

/* `node` or the first sibling after it that is an element of that name, or NULL. */
xmlNode *odd_xml_find(xmlNode *node, const char *name);

/* Points `it` at each child element of that name. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `it` is a name */
#define ODD_XML_EACH(it, parent, name)                                                             \
    for (xmlNode *it = odd_xml_find((parent)->children, (name)); it;                               \
         it = odd_xml_find(it->next, (name)))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The value, which the document owns, or NULL. */
const char *odd_xml_attribute(const xmlNode *element, const char *name);

/* Likewise, but its absence is an error. */
const char *odd_xml_require_attribute(const xmlNode *element, const char *name, GError **error);

/* The element's own text, without that of its children and without the space around it. To
 * g_free(). */
char *odd_xml_text(const xmlNode *element);
