/* A Tiled map that reads can be checked, and what it saves reads again. After a zero byte comes the
 * text of every tileset, template and image that the map names. */
#include "shared/lanes/lane-map.h"
#include "shared/tmx/tmx-file.h"
#include "tests/fuzz/fuzz.h"

static GBytes *read_linked(void *linked, const char *path, gsize limit, GError **error)
{
    return g_bytes_ref(linked);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    size_t length = strnlen((const char *)data, size);
    size_t rest = MIN(length + 1, size);
    g_autoptr(GBytes) text = g_bytes_new(data, length);
    g_autoptr(GBytes) linked = g_bytes_new(data + rest, size - rest);
    OddTmxSource source = {read_linked, linked};
    g_autoptr(OddTmx) map = odd_tmx_read(text, FUZZ_LANES, &source, NULL);
    if (!map)
        return 0;
    g_array_unref(odd_lane_map_check(map, NULL));

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) saved = odd_tmx_write(map, NULL);
    odd_tmx_free(odd_tmx_read(saved, FUZZ_LANES, &source, &error));
    g_assert_no_error(error);
    return 0;
}
