#include "editor/document/pack/pack-draft.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/pack/entry.h"

OddPackDraft *odd_pack_draft_new(const char *name)
{
    OddPackDraft *draft = g_new(OddPackDraft, 1);
    *draft = (OddPackDraft){
        .manifest = odd_manifest_new(name),
        .sources = g_ptr_array_new_with_free_func((GDestroyNotify)odd_map_source_unref),
        .rules = odd_rule_files_copy(NULL),
        .selection = odd_selection_new(ODD_NO_MAP),
    };
    return draft;
}

/* Takes `rules`. */
static void set_rules(OddPackDraft *draft, GTree *rules, const char *label)
{
    g_tree_unref(draft->rules);
    draft->rules = rules;
    draft->label = label;
}

OddPackDraft *odd_pack_draft_copy(const OddPackDraft *draft)
{
    OddPackDraft *copy = odd_pack_draft_new(NULL);
    odd_manifest_adopt(copy->manifest, draft->manifest);
    for (int i = 0; i < odd_pack_draft_count(draft); i++) {
        odd_manifest_add(copy->manifest, odd_pack_draft_map(draft, i));
        g_ptr_array_add(copy->sources, odd_map_source_ref(draft->sources->pdata[i]));
    }
    set_rules(copy, g_tree_ref(draft->rules), NULL);
    copy->origin = g_strdup(draft->origin);
    odd_draft_select(copy, odd_selection_copy(draft->selection));
    return copy;
}

void odd_pack_draft_free(OddPackDraft *draft)
{
    odd_manifest_free(draft->manifest);
    g_ptr_array_unref(draft->sources);
    g_tree_unref(draft->rules);
    g_free(draft->origin);
    odd_selection_free(draft->selection);
    g_free(draft);
}

bool odd_pack_draft_equal(const OddPackDraft *a, const OddPackDraft *b)
{
    g_autoptr(GBytes) first = odd_manifest_write(a->manifest);
    g_autoptr(GBytes) second = odd_manifest_write(b->manifest);
    return g_bytes_equal(first, second) && odd_rule_files_equal(a->rules, b->rules);
}

int odd_pack_draft_count(const OddPackDraft *draft)
{
    return (int)draft->sources->len;
}

const OddPackMap *odd_pack_draft_map(const OddPackDraft *draft, int index)
{
    g_assert(index >= 0 && index < odd_pack_draft_count(draft));
    return &g_array_index(draft->manifest->maps, OddPackMap, index);
}

int odd_pack_draft_find(const OddPackDraft *draft, const OddMapSource *source)
{
    guint index;
    return g_ptr_array_find(draft->sources, source, &index) ? (int)index : ODD_NO_MAP;
}

bool odd_pack_command_rename(OddPackDraft *draft, const char *name, GError **error)
{
    if (!*name)
        return odd_fail(error, ODD_ERROR_INVALID, _("A pack needs a name."));
    g_free(draft->manifest->name);
    draft->manifest->name = g_strdup(name);
    draft->label = _("Rename Pack");
    return true;
}

static bool has_entry(const OddPackDraft *draft, const char *entry)
{
    for (int i = 0; i < odd_pack_draft_count(draft); i++)
        if (g_str_equal(odd_pack_draft_map(draft, i)->path, entry))
            return true;
    return false;
}

static bool is_on_disk(const OddPackDraft *draft, const char *entry)
{
    g_autofree char *path = draft->origin ? g_build_filename(draft->origin, entry, NULL) : NULL;
    return path && g_file_test(path, G_FILE_TEST_EXISTS);
}

/* Sets the name of `map` and, if it has none, its path. */
static void find_place(const OddPackDraft *draft, OddPackMap *map, const char *wanted)
{
    g_autofree char *stem = odd_entry_name_for(wanted);
    for (int number = 1; !map->name; number++) {
        g_autofree char *suffix = g_strdup_printf("-%d", number);
        g_autofree char *name = g_strconcat(stem, number > 1 ? suffix : "", NULL);
        g_autofree char *entry = odd_map_entry(name, map->kind);
        if (odd_manifest_find(draft->manifest, name) ||
            (!map->path && (has_entry(draft, entry) || is_on_disk(draft, entry))))
            continue;
        map->name = g_steal_pointer(&name);
        if (!map->path)
            map->path = g_steal_pointer(&entry);
    }
}

/* The entry that a file has in the project's folder, or NULL. */
static const char *entry_at(const OddPackDraft *draft, const char *path)
{
    const char *entry = draft->origin && path ? odd_path_below(draft->origin, path) : NULL;
    return entry && odd_entry_name_is_safe(entry) && !odd_entry_is_clutter(entry) ? entry : NULL;
}

OddMapSource *odd_pack_command_add(OddPackDraft *draft, OddMapContent content, const char *name,
                                   const char *path, GError **error)
{
    OddPackMap map = {.kind = content.lanes ? ODD_MAP_LANES : ODD_MAP_TOWN};
    const char *entry = entry_at(draft, path);
    if (entry)
        odd_map_content_clear(&content);
    if (entry && has_entry(draft, entry)) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("“%s” is in the pack already."), name);
        return NULL;
    }
    map.path = g_strdup(entry);
    find_place(draft, &map, name);
    g_array_append_val(draft->manifest->maps, map);
    OddMapSource *source =
        entry ? odd_map_source_new_stored(path) : odd_map_source_new_held(content, ODD_NO_REVISION);
    odd_draft_select(draft, odd_selection_new(odd_pack_draft_count(draft)));
    g_ptr_array_add(draft->sources, source);
    draft->label = _("Add Map");
    return source;
}

void odd_pack_command_remove(OddPackDraft *draft, int index)
{
    g_array_remove_index(draft->manifest->maps, index);
    g_ptr_array_remove_index(draft->sources, index);
    draft->selection->map = MIN(index, odd_pack_draft_count(draft) - 1);
    draft->label = _("Remove Map");
}

void odd_pack_command_move(OddPackDraft *draft, int index, int to)
{
    OddPackMap *place = &g_array_index(draft->manifest->maps, OddPackMap, index);
    OddPackMap map = *place;
    *place = (OddPackMap){0};
    g_array_remove_index(draft->manifest->maps, index);
    g_array_insert_val(draft->manifest->maps, to, map);
    g_ptr_array_insert(draft->sources, to, g_ptr_array_steal_index(draft->sources, index));
    draft->selection->map = to;
    draft->label = _("Move Map");
}

void odd_pack_command_describe(OddPackDraft *draft, int index, OddPackText which, const char *text)
{
    OddPackMap *map = &g_array_index(draft->manifest->maps, OddPackMap, index);
    const struct {
        char **text;
        const char *label;
    } fields[] = {
        [ODD_PACK_TITLE] = {&map->title, _("Change Title")},
        [ODD_PACK_DESCRIPTION] = {&map->description, _("Change Description")},
        [ODD_PACK_OPPONENT] = {&map->opponent, _("Change Opponent")},
    };
    g_free(*fields[which].text);
    *fields[which].text = text && *text ? g_strdup(text) : NULL;
    draft->label = fields[which].label;
}

void odd_pack_command_take_rules(OddPackDraft *draft, GTree *files)
{
    set_rules(draft, odd_rule_files_merge(draft->rules, NULL, files), _("Take Rules"));
}

void odd_pack_command_copy_rule(OddPackDraft *draft, const char *name)
{
    g_autoptr(GBytes) text = odd_rule_file_default(name);
    set_rules(draft, odd_rule_files_copy(draft->rules), _("Copy Rule File"));
    odd_rule_files_set(draft->rules, name, text);
}

void odd_pack_command_reset_rule(OddPackDraft *draft, const char *name)
{
    set_rules(draft, odd_rule_files_copy(name ? draft->rules : NULL), _("Reset Rules"));
    if (name)
        odd_rule_files_set(draft->rules, name, NULL);
    /* The form that is open may be of a persona that has gone. */
    odd_selection_clear(draft->selection);
}
