/* A town that reads can be checked and measured, and what it saves reads back the same. */
#include "shared/town/check.h"
#include "shared/town/info.h"
#include "shared/town/town-file.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(OddTown) town = odd_town_read(text, FUZZ_TOWN, warnings, NULL);
    if (!town)
        return 0;
    g_array_unref(odd_town_check(town));
    odd_town_info_free(odd_town_info_new(town));

    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) saved = odd_town_write(town);
    g_autoptr(OddTown) again = odd_town_read(saved, FUZZ_TOWN, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) saved_again = odd_town_write(again);
    g_assert_true(g_bytes_equal(saved, saved_again));
    return 0;
}
