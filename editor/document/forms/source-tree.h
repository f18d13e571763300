/* Finds where the values of a source's text stand. */
#pragma once

#include "editor/document/forms/source.h"

/* The tree of the source's text, or NULL with an error that says where the mistake is. `file` is
 * that text in the source's encoding. */
OddSourceNode *odd_source_tree_new(const OddSource *source, GBytes *file, GError **error);
void odd_source_tree_free(OddSourceNode *node);
