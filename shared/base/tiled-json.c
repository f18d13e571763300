#include "shared/base/tiled-json.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/json-reader.h"

static bool is_tiled_map(GBytes *text, const char *name)
{
    static const char *const town_keys[] = {"format", "quarters", "links", "starts", NULL};
    static const char *const map_keys[] = {"layers", "tilesets", NULL};
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, name, NULL);
    if (odd_json_peek(reader) != '{')
        return false;
    bool is_map = odd_path_has_ending(name, ".tmj");
    odd_json_enter_object(reader);
    for (const char *key; (key = odd_json_next_key(reader));) {
        if (g_strv_contains(town_keys, key))
            return false;
        is_map |= g_strv_contains(map_keys, key);
        odd_json_skip(reader);
    }
    return is_map;
}

bool odd_refuse_tiled_json(GBytes *text, const char *name, GError **error)
{
    return !is_tiled_map(text, name) ||
           odd_fail(error, ODD_ERROR_INVALID,
                    _("%s: this is a Tiled JSON map; open it in Tiled and save it as .tmx"), name);
}
