#include "editor/document/snapshot.h"

void odd_snapshot_free(OddSnapshot *snapshot)
{
    snapshot->type->free(snapshot->draft);
    g_free(snapshot->name);
    g_free(snapshot->path);
    odd_rulebook_unref(snapshot->rulebook);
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

bool odd_snapshot_add_to_pack(const OddSnapshot *snapshot, const char *name,
                              OddPackBuilder *builder, GError **error)
{
    return snapshot->type->add_to_pack(snapshot->draft, name, builder, error);
}
