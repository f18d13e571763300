#include "generator/cli/pins.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/output.h"
#include "shared/lanes/lane-map.h"
#include "shared/tmx/tmx-file.h"
#include "shared/town/town-file.h"

static guint count_quarter_pins(const OddQuarter *quarter)
{
    guint count = 0;
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        for (guint i = 0; i < quarter->lists[list]->len; i++)
            count += odd_quarter_object(quarter, list, i)->pinned;
    return count;
}

static bool count_town_pins(GBytes *text, const char *path, guint *count, GError **error)
{
    /* Reading a large town takes longer than generating one. */
    if (!odd_bytes_match(text, "\"pinned\""))
        return true;
    g_autoptr(OddTown) town = odd_town_read(text, path, NULL, error);
    for (guint i = 0; town && i < town->quarters->len; i++)
        *count += count_quarter_pins(odd_town_quarter(town, i));
    return town;
}

static bool count_lane_pins(GBytes *text, const char *path, guint *count, GError **error)
{
    g_autoptr(OddTmx) map = odd_tmx_read(text, path, NULL, error);
    for (guint i = 0; map && i < map->layers->len; i++) {
        const OddTmxLayer *layer = odd_tmx_layer_at(map, i);
        *count += odd_tmx_property_is_true(layer->properties, ODD_PINNED_PROPERTY);
        for (guint j = 0; j < layer->objects->len; j++)
            *count += odd_tmx_property_is_true(odd_tmx_object_at(layer, j)->properties,
                                               ODD_PINNED_PROPERTY);
    }
    return map;
}

bool odd_check_no_pins(const char *path, OddMapKind kind, GError **error)
{
    if (odd_output_is_standard(path) || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    g_autoptr(GError) cause = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, &cause);
    g_autoptr(GBytes) text = file ? g_mapped_file_get_bytes(file) : NULL;
    guint count = 0;
    if (text && g_bytes_get_size(text) > 0)
        (kind == ODD_MAP_TOWN ? count_town_pins : count_lane_pins)(text, path, &count, &cause);
    if (cause)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s was not written: the map that is there may hold pins, and cannot be "
                          "read (%s). --force replaces it."),
                        path, cause->message);
    return count == 0 ||
           odd_fail(error, ODD_ERROR_INVALID,
                    P_("%s was not written: the map that is there holds %u pin. “oddtown "
                       "regenerate” builds around pins, and --force replaces the map.",
                       "%s was not written: the map that is there holds %u pins. “oddtown "
                       "regenerate” builds around pins, and --force replaces the map.",
                       count),
                    path, count);
}
