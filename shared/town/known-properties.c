#include "shared/town/known-properties.h"

#include "shared/base/json-reader.h"

#include <string.h>

const char *odd_extras_text(const OddExtras *extras, const char *key)
{
    const char *json = extras->properties;
    if (!json || *json != '{' || !strstr(json, key))
        return NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(json, strlen(json));
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(bytes, "", NULL);
    odd_json_enter_object(reader);
    for (const char *found; (found = odd_json_next_key(reader));) {
        if (g_str_equal(found, key) && odd_json_peek(reader) == '"') {
            const char *text = odd_json_read_string(reader);
            return *text ? g_intern_string(text) : NULL;
        }
        odd_json_skip(reader);
    }
    return NULL;
}

const char *odd_object_name(OddList list, const OddObject *object)
{
    const char *own = list == ODD_LIST_STREETS ? ((const OddStreet *)object)->name : NULL;
    return own ? own : odd_extras_text(&object->extras, ODD_NAME_KEY);
}

const char *odd_area_fill(const OddArea *area)
{
    return area->kind == ODD_AREA_CLEAR ? odd_extras_text(&area->extras, ODD_FILL_KEY) : NULL;
}
