#include "editor/recovery/recovery-pack.h"

#include "shared/base/i18n.h"
#include "shared/base/variant.h"
#include "shared/tmx/bundle.h"
#include "shared/town/town-file.h"

/* A rule file is its name and its text. A map is its path or, with an empty one, its content. */
#define LIST_TYPE "a(ayay)"

/* The pack's name, its origin or nothing, its manifest, its rule files and its maps. */
#define BUNDLE_TYPE "(ayayay" LIST_TYPE LIST_TYPE ")"

static void add_source(GVariantBuilder *maps, OddMapSource *source)
{
    g_autofree char *path = odd_map_source_path(source);
    g_auto(OddMapContent) content = {0};
    g_autoptr(GBytes) bytes = NULL;
    if (!path && odd_map_source_read(source, NULL, &content, NULL))
        bytes = content.town ? odd_town_write(content.town) : odd_tmx_bundle(content.lanes);
    else
        bytes = g_bytes_new(NULL, 0);
    g_variant_builder_add(maps, "(^ay@ay)", path ? path : "", odd_variant_of_bytes(bytes));
}

GBytes *odd_pack_draft_bundle(const OddPackDraft *draft)
{
    GVariantBuilder rules = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(LIST_TYPE));
    for (GTreeNode *node = g_tree_node_first(draft->rules); node; node = g_tree_node_next(node))
        g_variant_builder_add(&rules, "(^ay@ay)", g_tree_node_key(node),
                              odd_variant_of_bytes(g_tree_node_value(node)));
    GVariantBuilder maps = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(LIST_TYPE));
    for (guint i = 0; i < draft->sources->len; i++)
        add_source(&maps, draft->sources->pdata[i]);
    g_autoptr(GBytes) manifest = odd_manifest_write(draft->manifest);
    return odd_variant_to_bytes(g_variant_new(
        "(^ay^ay@ay" LIST_TYPE LIST_TYPE ")", draft->manifest->name,
        draft->origin ? draft->origin : "", odd_variant_of_bytes(manifest), &rules, &maps));
}

static OddMapSource *read_source(GVariant *maps, guint index, const OddPackMap *map, GError **error)
{
    const char *path;
    g_autoptr(GVariant) block = NULL;
    g_variant_get_child(maps, index, "(^&ay@ay)", &path, &block);
    if (*path)
        return odd_map_source_new_stored(path);
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(block);
    OddMapContent content = {0};
    if (map->kind == ODD_MAP_TOWN)
        content.town = odd_town_read(bytes, map->path, NULL, error);
    else
        content.lanes = odd_tmx_unbundle(bytes, error);
    return content.town || content.lanes ? odd_map_source_new_held(content, ODD_NO_REVISION) : NULL;
}

static bool read_maps(OddPackDraft *draft, GVariant *text, GVariant *maps, GError **error)
{
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(text);
    g_autoptr(OddManifest) manifest = odd_manifest_read(bytes, ODD_MANIFEST_ENTRY, NULL, error);
    if (!manifest)
        return false;
    if (manifest->maps->len != g_variant_n_children(maps))
        return odd_fail(error, ODD_ERROR_INVALID, _("%s: maps are missing"), manifest->name);
    odd_manifest_adopt(draft->manifest, manifest);
    ODD_EACH (const OddPackMap, map, manifest->maps) {
        OddMapSource *source = read_source(maps, draft->sources->len, map, error);
        if (!source)
            return false;
        odd_manifest_add(draft->manifest, map);
        g_ptr_array_add(draft->sources, source);
    }
    draft->selection->map = 0;
    return true;
}

OddPackDraft *odd_pack_draft_unbundle(GBytes *bundle, GError **error)
{
    g_autoptr(GVariant) whole = odd_variant_read(BUNDLE_TYPE, bundle);
    const char *name, *origin;
    g_autoptr(GVariant) manifest = NULL;
    g_autoptr(GVariant) rules = NULL;
    g_autoptr(GVariant) maps = NULL;
    g_variant_get(whole, "(^&ay^&ay@ay@" LIST_TYPE "@" LIST_TYPE ")", &name, &origin, &manifest,
                  &rules, &maps);

    g_autoptr(OddPackDraft) draft = odd_pack_draft_new(name);
    draft->origin = *origin ? g_strdup(origin) : NULL;
    for (gsize i = 0; i < g_variant_n_children(rules); i++) {
        const char *file;
        g_autoptr(GVariant) block = NULL;
        g_variant_get_child(rules, i, "(^&ay@ay)", &file, &block);
        g_autoptr(GBytes) text = odd_variant_copy_bytes(block);
        odd_rule_files_set(draft->rules, file, text);
    }
    /* A manifest with no maps cannot be read. */
    bool ok = g_variant_n_children(maps) == 0 || read_maps(draft, manifest, maps, error);
    return ok ? g_steal_pointer(&draft) : NULL;
}
