/* The words that a label in a GraphML file shows to its author. Each result is one line to
 * g_free(), or NULL if there are no words. */
#pragma once

#include "shared/base/xml.h"

/* Of a text, which may be HTML as yEd writes it, or NULL. */
char *odd_label_words(const char *text);

/* Of the first visible label in a node's picture, as yEd and yEd Live write it. */
char *odd_label_drawn(xmlNode *node);
