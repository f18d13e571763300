/* A graph that reads is within the limits of a town, and its links end at its nodes. */
#include "generator/town/graphml.h"
#include "shared/base/array.h"
#include "shared/base/limits.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    g_autoptr(OddGraph) graph = odd_graph_read(text, "sample.graphml", NULL, NULL);
    if (!graph)
        return 0;
    guint count = g_strv_length(graph->names);
    g_assert_true(count >= ODD_MIN_QUARTERS && count <= ODD_MAX_QUARTERS);
    ODD_EACH (const OddGraphLink, link, graph->links)
        g_assert_true(link->a < count && link->b < count);
    return 0;
}
