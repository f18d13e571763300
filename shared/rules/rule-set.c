#include "shared/rules/rule-set.h"

#include "shared/base/embedded.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/pack/entry.h"
#include "shared/pack/project.h"

#define RULES_FOLDER ODD_RULES_ENTRY "/"
#define AGENTS_FOLDER "agents/"

static const char *const file_names[] = {
    "content.xml",   "guns.xml", "lane-rules.json", "town-rules.xml", "units.json",
    "upgrades.json", NULL,
};

struct OddRuleSet {
    char *folder;       /* or NULL */
    GTree *files;       /* from a path below the rules folder to its OddRuleFile */
    const char *excuse; /* see odd_pack_excuse() */
    GPtrArray *links;   /* a GError for each file that was refused for its symbolic link */
};

static bool is_agent(const char *name)
{
    return g_str_has_prefix(name, AGENTS_FOLDER) && !strchr(name + strlen(AGENTS_FOLDER), '/') &&
           odd_path_has_ending(name, ".json");
}

bool odd_is_rule_file(const char *name)
{
    g_autofree char *lower = odd_entry_lower_ending(name);
    return g_strv_contains(file_names, lower) || is_agent(lower);
}

/* A rule file's ending may be in capitals. An asset is known as the rules spell it. */
static char *key_of(const char *name)
{
    return odd_is_rule_file(name) ? odd_entry_lower_ending(name) : g_strdup(name);
}

static const OddRuleFile *find_file(const OddRuleSet *set, const char *name)
{
    g_autofree char *key = key_of(name);
    return g_tree_lookup(set->files, key);
}

static gsize size_limit(const char *name)
{
    return odd_is_rule_file(name) ? ODD_MAX_RULE_BYTES : ODD_MAX_ASSET_BYTES;
}

static void free_file(void *data)
{
    OddRuleFile *file = data;
    g_free(file->source);
    g_bytes_unref(file->text);
    g_free(file);
}

static void put_file(GTree *files, const char *name, const char *source, GBytes *text,
                     OddRuleOrigin origin)
{
    OddRuleFile file = {g_strdup(source), g_bytes_ref(text), origin};
    g_tree_insert(files, key_of(name), g_memdup2(&file, sizeof file));
}

/* Here and below, `within` is "" or a folder of the rules with its slash. */
static void take_embedded(OddRuleSet *set, const char *within)
{
    g_autofree char *folder = g_strconcat(RULES_FOLDER, within, NULL);
    g_auto(GStrv) children = odd_embedded_list(folder);
    for (char **child = children; child && *child; child++) {
        g_autofree char *name = g_strconcat(within, *child, NULL);
        g_autofree char *source = g_strconcat(RULES_FOLDER, name, NULL);
        g_autoptr(GBytes) text = odd_embedded_read(source);
        if (text)
            put_file(set->files, name, source, text, ODD_RULES_EMBEDDED);
    }
}

static bool take_from_folder(const OddRuleSet *set, const char *name, GError **error)
{
    g_autofree char *path = g_build_filename(set->folder, name, NULL);
    const OddRuleFile *known = find_file(set, name);
    if (known && known->origin == ODD_RULES_FROM_FOLDER)
        return odd_fail(error, ODD_ERROR_INVALID, _("%s and %s are one rule file; keep only one"),
                        path, known->source);
    GError *link = NULL;
    if (!odd_path_check_links(set->folder, path, &link)) {
        g_ptr_array_add(set->links, link);
        g_propagate_error(error, g_error_copy(link));
        return false;
    }
    g_autoptr(GBytes) text = odd_file_read(path, size_limit(name), error);
    if (text)
        put_file(set->files, name, path, text, ODD_RULES_FROM_FOLDER);
    return text;
}

static bool take_folder(OddRuleSet *set, const char *within, GPtrArray *warnings, GError **error)
{
    g_autofree char *folder = g_build_filename(set->folder, within, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    if (!dir)
        return false;
    for (const char *child; (child = g_dir_read_name(dir));) {
        g_autofree char *name = g_strconcat(within, child, NULL);
        g_autofree char *as_folder = g_strconcat(name, "/", NULL);
        if (odd_entry_is_clutter(name))
            continue;
        if (odd_is_rule_file(name)) {
            if (!odd_entry_check_name(set->folder, name, error) ||
                !take_from_folder(set, name, error))
                return false;
        } else if (g_str_equal(as_folder, AGENTS_FOLDER)) {
            if (!take_folder(set, AGENTS_FOLDER, warnings, error))
                return false;
        } else if (warnings &&
                   (odd_path_has_ending(name, ".xml") || odd_path_has_ending(name, ".json"))) {
            g_autofree char *path = g_build_filename(set->folder, name, NULL);
            g_ptr_array_add(
                warnings,
                g_strdup_printf(_("%s: no rule file has this name, so it is not read"), path));
        }
    }
    return true;
}

bool odd_rule_set_take_pack(OddRuleSet *set, OddPack *pack, GError **error)
{
    if (!odd_pack_check_rules(pack, error))
        return false;
    set->excuse = odd_pack_excuse(pack);
    for (const char *const *entry = odd_pack_entries(pack); *entry; entry++) {
        if (!g_str_has_prefix(*entry, RULES_FOLDER))
            continue;
        const char *name = *entry + strlen(RULES_FOLDER);
        const OddRuleFile *known = find_file(set, name);
        if (known && known->origin == ODD_RULES_FROM_FOLDER)
            continue;
        g_autofree char *source = odd_pack_describe(pack, *entry);
        g_autoptr(GBytes) text = odd_pack_read(pack, *entry, size_limit(name), error);
        if (!text)
            return false;
        if (known && known->origin == ODD_RULES_FROM_PACK && !g_bytes_equal(known->text, text))
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("%s differs from %s; choose the one to keep with --rules"), source,
                            known->source);
        put_file(set->files, name, source, text, ODD_RULES_FROM_PACK);
    }
    return true;
}

OddRuleSet *odd_rule_set_open(const char *folder, OddPack *pack, GPtrArray *warnings,
                              GError **error)
{
    g_autoptr(OddRuleSet) set = g_new(OddRuleSet, 1);
    *set = (OddRuleSet){g_strdup(folder), odd_entry_tree_new(free_file), "",
                        g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free)};
    take_embedded(set, "");
    take_embedded(set, AGENTS_FOLDER);
    if ((folder && !take_folder(set, "", warnings, error)) ||
        (pack && !odd_rule_set_take_pack(set, pack, error)))
        return NULL;
    return g_steal_pointer(&set);
}

void odd_rule_set_free(OddRuleSet *set)
{
    if (!set)
        return;
    g_ptr_array_unref(set->links);
    g_tree_unref(set->files);
    g_free(set->folder);
    g_free(set);
}

const OddRuleFile *odd_rule_set_file(const OddRuleSet *set, const char *name)
{
    const OddRuleFile *file = find_file(set, name);
    g_assert(file);
    return file;
}

void odd_rule_set_put(OddRuleSet *set, const char *name, const char *source, GBytes *text)
{
    put_file(set->files, name, source, text, ODD_RULES_FROM_PACK);
}

/* `wanted` may be NULL, for all. */
static const char **list_names(const OddRuleSet *set, bool (*wanted)(const char *name))
{
    GPtrArray *names = g_ptr_array_new();
    for (GTreeNode *node = g_tree_node_first(set->files); node; node = g_tree_node_next(node))
        if (!wanted || wanted(g_tree_node_key(node)))
            g_ptr_array_add(names, g_tree_node_key(node));
    g_ptr_array_add(names, NULL);
    return (const char **)g_ptr_array_free(names, FALSE);
}

const char **odd_rule_set_names(const OddRuleSet *set)
{
    return list_names(set, NULL);
}

const char **odd_rule_set_agents(const OddRuleSet *set)
{
    return list_names(set, is_agent);
}

static bool folder_has(const OddRuleSet *set, const char *name)
{
    g_autofree char *path = set->folder ? g_build_filename(set->folder, name, NULL) : NULL;
    return path && g_file_test(path, G_FILE_TEST_EXISTS);
}

const OddRuleFile *odd_rule_set_asset(const OddRuleSet *set, const char *name, GError **error)
{
    if (!odd_entry_name_is_safe(name) || odd_entry_is_clutter(name)) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                    _("“%s” is not a plain path within the rules folder"), name);
        return NULL;
    }
    const OddRuleFile *known = find_file(set, name);
    if (known && known->origin == ODD_RULES_FROM_FOLDER)
        return known;
    if (folder_has(set, name))
        return take_from_folder(set, name, error) ? odd_rule_set_file(set, name) : NULL;
    if (!known)
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("the rules folder has no file “%s”%s"),
                    name, g_str_is_ascii(name) ? "" : set->excuse);
    return known;
}

bool odd_rule_set_add_to_pack(const OddRuleSet *set, OddPackBuilder *builder, GError **error)
{
    if (set->links->len > 0) {
        g_propagate_error(error, g_error_copy(set->links->pdata[0]));
        return false;
    }
    for (GTreeNode *node = g_tree_node_first(set->files); node; node = g_tree_node_next(node)) {
        const OddRuleFile *file = g_tree_node_value(node);
        g_autofree char *entry = g_strconcat(RULES_FOLDER, g_tree_node_key(node), NULL);
        if (!odd_pack_builder_impose_file(builder, entry, file->text, error))
            return false;
    }
    return true;
}
