#include "editor/document/pack/pack-files.h"

#include "editor/document/pack/opponent.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/pack/lane-files.h"
#include "shared/pack/project.h"
#include "shared/tmx/tmx-file.h"
#include "shared/town/town-file.h"

static OddMapSource *load_source(OddPack *pack, const OddPackMap *map, bool zipped,
                                 GPtrArray *warnings, GError **error)
{
    g_autofree char *path = odd_pack_describe(pack, map->path);
    if (!zipped)
        return odd_map_source_new_stored(path);
    OddMapContent content;
    return odd_map_content_unpack(&content, pack, map, warnings, error)
               ? odd_map_source_new_held(content, ODD_NO_REVISION)
               : NULL;
}

OddPackDraft *odd_pack_draft_load(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(OddPack) pack = odd_pack_open(path, warnings, error);
    GTree *rules = pack ? odd_rule_files_unpack(pack, error) : NULL;
    if (!rules)
        return NULL;
    g_autoptr(OddPackDraft) draft = odd_pack_draft_new(NULL);
    g_tree_unref(draft->rules);
    draft->rules = rules;
    draft->origin = g_canonicalize_filename(path, NULL);
    draft->selection->map = 0;
    odd_manifest_adopt(draft->manifest, odd_pack_manifest(pack));
    bool zipped = !g_file_test(path, G_FILE_TEST_IS_DIR);
    ODD_EACH (const OddPackMap, map, odd_pack_manifest(pack)->maps) {
        OddMapSource *source = load_source(pack, map, zipped, warnings, error);
        if (!source)
            return NULL;
        odd_manifest_add(draft->manifest, map);
        g_ptr_array_add(draft->sources, source);
    }
    return g_steal_pointer(&draft);
}

/* Whether a file is one that the draft itself knows nothing of. */
static bool is_other_file(const char *entry)
{
    return !g_str_equal(entry, ODD_MANIFEST_ENTRY) &&
           !g_str_has_prefix(entry, ODD_RULES_ENTRY "/") &&
           !odd_path_has_ending(entry, ODD_TOWN_ENDING) &&
           !odd_path_has_ending(entry, ODD_LANES_ENDING);
}

/* Sets `origin` to NULL if there is none. One that has gone has no files to lose. Its manifest is
 * not read, since that may name maps that have since been removed. */
static bool open_origin(const OddPackDraft *draft, OddPack **origin, GError **error)
{
    bool exists = draft->origin && g_file_test(draft->origin, G_FILE_TEST_EXISTS);
    *origin = exists ? odd_pack_open_files(draft->origin, error) : NULL;
    return *origin || !exists;
}

/* The origin's styles, tilesets and so on. */
static bool carry_other_files(const OddPackDraft *draft, OddPackBuilder *builder, GError **error)
{
    g_autoptr(OddPack) origin = NULL;
    if (!open_origin(draft, &origin, error))
        return false;
    for (const char *const *entry = origin ? odd_pack_entries(origin) : NULL; entry && *entry;
         entry++) {
        if (!is_other_file(*entry))
            continue;
        g_autoptr(GBytes) contents = odd_pack_read(origin, *entry, ODD_MAX_PACK_BYTES, error);
        if (!contents || !odd_pack_builder_add_file(builder, *entry, contents, error))
            return false;
    }
    return true;
}

/* Sound or not. */
static bool add_map_file(OddPackBuilder *builder, OddMapSource *source, const char *entry,
                         const char *origin, const char *target, GError **error)
{
    g_auto(OddMapContent) content = {0};
    if (!odd_map_source_read(source, target, &content, error))
        return false;
    g_autoptr(GBytes) text = NULL;
    if (content.town) {
        text = odd_town_write(content.town);
    } else if (content.lanes->missing->len > 0) {
        text = odd_tmx_write(content.lanes, target);
    } else {
        OddLaneFiles *files = odd_lane_files_new(builder);
        text = odd_lane_files_add(files, content.lanes, entry, origin, error);
        odd_lane_files_free(files);
    }
    return text && odd_pack_builder_add_file(builder, entry, text, error);
}

static bool gather_files(const OddPackDraft *draft, const char *folder, OddPackBuilder *builder,
                         GError **error)
{
    if (!carry_other_files(draft, builder, error))
        return false;
    for (int i = 0; i < odd_pack_draft_count(draft); i++) {
        const char *entry = odd_pack_draft_map(draft, i)->path;
        g_autofree char *target = g_build_filename(folder, entry, NULL);
        g_autofree char *stored = odd_map_source_path(draft->sources->pdata[i]);
        if (g_strcmp0(stored, target) != 0 &&
            !add_map_file(builder, draft->sources->pdata[i], entry, draft->origin, target, error))
            return false;
    }
    for (GTreeNode *node = g_tree_node_first(draft->rules); node; node = g_tree_node_next(node)) {
        g_autofree char *entry = g_strconcat(ODD_RULES_ENTRY "/", g_tree_node_key(node), NULL);
        if (!odd_pack_builder_add_file(builder, entry, g_tree_node_value(node), error))
            return false;
    }
    return true;
}

static bool write_files(GTree *files, const char *folder, bool replace, GError **error)
{
    for (GTreeNode *node = g_tree_node_first(files); node; node = g_tree_node_next(node))
        if (!odd_project_check_write(folder, g_tree_node_key(node), g_tree_node_value(node),
                                     replace, error))
            return false;
    for (GTreeNode *node = g_tree_node_first(files); node; node = g_tree_node_next(node))
        if (!odd_project_write(folder, g_tree_node_key(node), g_tree_node_value(node), error))
            return false;
    return true;
}

static bool require_maps(const OddPackDraft *draft, GError **error)
{
    return odd_pack_draft_count(draft) > 0 ||
           odd_fail(error, ODD_ERROR_INVALID, _("A pack needs at least one map. Add one first."));
}

bool odd_pack_draft_save(const OddPackDraft *draft, const char *path, GError **error)
{
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    g_autofree char *folder = g_path_get_dirname(whole);
    bool is_project = g_file_test(whole, G_FILE_TEST_EXISTS);
    g_autoptr(OddPackBuilder) builder = odd_pack_builder_new(NULL);
    g_autoptr(GBytes) manifest = odd_manifest_write(draft->manifest);
    return require_maps(draft, error) && gather_files(draft, folder, builder, error) &&
           write_files(odd_pack_builder_files(builder), folder, is_project, error) &&
           (!is_project || odd_rule_files_prune(draft->rules, folder, error)) &&
           odd_project_write(folder, ODD_MANIFEST_ENTRY, manifest, error);
}

static bool export_map(const OddPackDraft *draft, int index, const OddRulebook *rulebook,
                       OddPackBuilder *builder, GError **error)
{
    const OddPackMap *map = odd_pack_draft_map(draft, index);
    g_auto(OddMapContent) content = {0};
    if (!odd_opponent_check(map, rulebook, error) ||
        !odd_map_source_read(draft->sources->pdata[index], NULL, &content, error))
        return false;
    return content.town
               ? odd_pack_builder_place_town(builder, map, content.town, map->name, error)
               : odd_pack_builder_place_lanes(builder, map, content.lanes, draft->origin, error);
}

bool odd_pack_draft_export(const OddPackDraft *draft, OddPackBuilder *builder, GError **error)
{
    g_autoptr(OddRulebook) rulebook = odd_rule_files_open(draft->rules, error);
    if (!rulebook || !require_maps(draft, error))
        return false;
    if (rulebook->persona_fault)
        return odd_fail(error, ODD_ERROR_INVALID, "%s", rulebook->persona_fault);
    g_autoptr(GString) faults = g_string_new(NULL);
    for (int i = 0; i < odd_pack_draft_count(draft); i++) {
        g_autoptr(GError) fault = NULL;
        if (!export_map(draft, i, rulebook, builder, &fault))
            g_string_append_printf(faults, "%s%s", faults->len ? "\n\n" : "", fault->message);
    }
    if (faults->len)
        return odd_fail(error, ODD_ERROR_UNSOUND, "%s", faults->str);
    odd_pack_builder_describe(builder, draft->manifest);
    g_autoptr(OddPack) origin = NULL;
    return open_origin(draft, &origin, error) &&
           (!origin || odd_pack_builder_add_other_files(builder, origin, error));
}
