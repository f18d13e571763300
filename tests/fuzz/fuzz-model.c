/* A model loads or is refused. The first line is its name, and the rest is also its m.mtl. */
#include "shared/models/models.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const names[] = {"m.gltf", "m.glb", "m.obj", NULL};
    const uint8_t *end = memchr(data, '\n', size);
    g_autofree char *name = end ? g_strndup((const char *)data, end - data) : NULL;
    if (!name || !g_strv_contains(names, name))
        return 0;
    g_autoptr(GBytes) text = g_bytes_new(end + 1, data + size - end - 1);
    g_autoptr(OddRuleSet) set = odd_rule_set_open(NULL, NULL, NULL, NULL);
    odd_rule_set_put(set, name, name, text);
    odd_rule_set_put(set, "m.mtl", "m.mtl", text);
    odd_model_loads(set, name, ODD_MODEL_OF_LOOK);
    return 0;
}
