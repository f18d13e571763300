/* An extract in either format that reads has a sketch, and its place becomes a sound town unless it
 * is refused for a stated reason. */
#include "generator/import/import.h"
#include "generator/osm/extract.h"
#include "generator/osm/sketch.h"
#include "shared/base/error.h"
#include "tests/fuzz/fuzz.h"

#define LARGEST 250000 /* in square metres; a larger place only takes longer */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const paths[] = {"input.osm", NULL};
    static const OddTopology topologies[] = {ODD_TOPOLOGY_GRID, ODD_TOPOLOGY_KLEIN,
                                             ODD_TOPOLOGY_CLASSIC};
    g_file_set_contents_full(paths[0], (const char *)data, (gssize)size, G_FILE_SET_CONTENTS_NONE,
                             0600, NULL);
    g_autoptr(OddRealPlace) place = odd_real_place_load(paths, NULL, NULL, NULL);
    if (!place || place->size.x * place->size.y > LARGEST)
        return 0;
    g_autoptr(OddSketch) sketch = odd_sketch_load(paths, NULL, NULL, NULL);
    g_assert_nonnull(sketch);

    OddImportOptions options = odd_import_options_default();
    options.topology = topologies[size % G_N_ELEMENTS(topologies)];
    g_autoptr(GError) error = NULL;
    guint changes[ODD_N_CHANGES];
    g_autoptr(OddTown) town =
        odd_town_import(place, &options, &(OddGenerateControl){.jobs = 1}, changes, &error);
    if (g_error_matches(error, ODD_ERROR, ODD_ERROR_UNSOUND))
        g_error("%s", error->message);
    return 0;
}
