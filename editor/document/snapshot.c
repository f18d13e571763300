#include "editor/document/snapshot.h"

#include "shared/assets/assets.h"
#include "shared/draw/picture-check.h"
#include "shared/pack/entry.h"

void odd_snapshot_free(OddSnapshot *snapshot)
{
    snapshot->type->free(snapshot->draft);
    g_free(snapshot->name);
    g_free(snapshot->path);
    odd_rulebook_unref(snapshot->rulebook);
    g_free(snapshot->rules_mistake);
    g_free(snapshot);
}

GBytes *odd_snapshot_write(const OddSnapshot *snapshot, const char *path)
{
    return snapshot->type->write(snapshot->draft, path);
}

bool odd_snapshot_save(const OddSnapshot *snapshot, const char *path, GError **error)
{
    return snapshot->type->save(snapshot->draft, path, error);
}

OddPackBuilder *odd_snapshot_pack(const OddSnapshot *snapshot, GError **error)
{
    if (snapshot->rules_mistake) {
        g_set_error_literal(error, ODD_ERROR, ODD_ERROR_INVALID, snapshot->rules_mistake);
        return NULL;
    }
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_autofree const char **units = odd_units_ids(&snapshot->rulebook->rules.lanes.units);
    g_autofree char *name = odd_entry_name_for(snapshot->name);
    odd_pack_builder_set_units(builder, units);
    odd_pack_builder_set_lane_check(builder, odd_picture_check_require);
    return odd_assets_check(snapshot->rulebook->set, &snapshot->rulebook->rules, error) &&
                   odd_rule_set_add_to_pack(snapshot->rulebook->set, builder, error) &&
                   snapshot->type->add_to_pack(snapshot->draft, name, builder, error)
               ? g_steal_pointer(&builder)
               : NULL;
}
