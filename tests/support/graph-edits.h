/* Random edits of a town's graph, for tests and benchmarks. */
#pragma once

#include "editor/document/town/graph-commands.h"
#include "shared/base/random.h"

typedef enum {
    TEST_GRAPH_MOVE,
    TEST_GRAPH_ADD,
    TEST_GRAPH_DELETE,
    TEST_GRAPH_RENAME,
    TEST_GRAPH_RESTYLE,
    TEST_GRAPH_START,
    TEST_GRAPH_LINK,
    TEST_GRAPH_UNLINK,
    TEST_GRAPH_MIRROR,
    TEST_N_GRAPH_EDITS,
} TestGraphEdit;

extern const char *const test_graph_edit_names[TEST_N_GRAPH_EDITS];

/* Its quarters or its link are drawn from all of the town's, whether or not the edit suits them. */
bool test_graph_edit(OddTownDraft *draft, TestGraphEdit edit, OddRandom *random, GError **error);
