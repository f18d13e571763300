/* A pack that opens has only safe names, and its files can be asked for. Checksums keep a changed
 * manifest from being read out of a zip, so each input is also tried as a manifest. */
#include "shared/base/array.h"
#include "shared/base/limits.h"
#include "shared/pack/entry.h"
#include "shared/pack/pack-lanes.h"
#include "tests/fuzz/fuzz.h"

#define PACK "input" ODD_PACK_ENDING

static void read_manifest(GBytes *text)
{
    g_autoptr(OddManifest) manifest = odd_manifest_read(text, ODD_MANIFEST_ENTRY, NULL, NULL);
    if (!manifest)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) saved = odd_manifest_write(manifest);
    odd_manifest_free(odd_manifest_read(saved, ODD_MANIFEST_ENTRY, NULL, &error));
    g_assert_no_error(error);
}

static void read_pack(void)
{
    g_autoptr(OddPack) pack = odd_pack_open(PACK, NULL, NULL);
    if (!pack)
        return;
    for (const char *const *entry = odd_pack_entries(pack); *entry; entry++) {
        g_assert_true(odd_entry_name_is_safe(*entry));
        g_bytes_unref(odd_pack_read(pack, *entry, ODD_MAX_RULE_BYTES, NULL));
    }
    ODD_EACH (const OddPackMap, map, odd_pack_manifest(pack)->maps) {
        if (map->kind == ODD_MAP_TOWN)
            odd_town_free(odd_pack_load_town(pack, map, NULL, NULL));
        else
            odd_tmx_free(odd_pack_load_lanes(pack, map, NULL));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autoptr(GBytes) text = g_bytes_new_static(data, size);
    read_manifest(text);
    g_assert_true(g_file_set_contents_full(PACK, (const char *)data, (gssize)size,
                                           G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    read_pack();
    return 0;
}
