#include "editor/document/rule-files.h"

#include "shared/assets/assets.h"
#include "shared/base/embedded.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"

#include <gio/gio.h>

#define EACH_NODE(node, tree)                                                                      \
    for (GTreeNode * (node) = g_tree_node_first(tree); (node); (node) = g_tree_node_next(node))

static char *entry_of(const char *name)
{
    return g_strconcat(ODD_RULES_ENTRY "/", name, NULL);
}

void odd_rule_files_set(GTree *files, const char *name, GBytes *text)
{
    if (text)
        g_tree_insert(files, g_strdup(name), g_bytes_ref(text));
    else
        g_tree_remove(files, name);
}

GTree *odd_rule_files_copy(GTree *files)
{
    GTree *copy = odd_entry_tree_new((GDestroyNotify)g_bytes_unref);
    if (files)
        EACH_NODE (node, files)
            odd_rule_files_set(copy, g_tree_node_key(node), g_tree_node_value(node));
    return copy;
}

static bool holds(GTree *files, GTreeNode *node)
{
    GBytes *text = g_tree_lookup(files, g_tree_node_key(node));
    return text && g_bytes_equal(text, g_tree_node_value(node));
}

bool odd_rule_files_equal(GTree *a, GTree *b)
{
    if (a == b)
        return true;
    EACH_NODE (node, a)
        if (!holds(b, node))
            return false;
    return g_tree_nnodes(a) == g_tree_nnodes(b);
}

GTree *odd_rule_files_merge(GTree *files, GTree *before, GTree *after)
{
    GTree *merged = odd_rule_files_copy(files);
    if (before)
        EACH_NODE (node, before)
            if (!g_tree_lookup(after, g_tree_node_key(node)))
                g_tree_remove(merged, g_tree_node_key(node));
    EACH_NODE (node, after)
        if (!before || !holds(before, node))
            odd_rule_files_set(merged, g_tree_node_key(node), g_tree_node_value(node));
    return merged;
}

static gsize size_limit(const char *name)
{
    return odd_is_rule_file(name) ? ODD_MAX_RULE_BYTES : ODD_MAX_ASSET_BYTES;
}

static GTree *files_of_set(const OddRuleSet *set)
{
    GTree *files = odd_rule_files_copy(NULL);
    g_autofree const char **names = odd_rule_set_names(set);
    for (const char **name = names; *name; name++) {
        const OddRuleFile *file = odd_rule_set_file(set, *name);
        if (file->origin != ODD_RULES_EMBEDDED)
            odd_rule_files_set(files, *name, file->text);
    }
    return files;
}

GTree *odd_rule_files_unpack(OddPack *pack, GError **error)
{
    g_autoptr(OddRuleSet) set = odd_rule_set_open(NULL, pack, NULL, error);
    return set ? files_of_set(set) : NULL;
}

GTree *odd_rule_files_read(const char *folder, GError **error)
{
    g_auto(OddEntries) entries = odd_entries();
    if (!odd_project_list_rules(folder, &entries, error))
        return NULL;
    g_autoptr(GTree) files = odd_rule_files_copy(NULL);
    EACH_NODE (node, entries.files) {
        const char *name = odd_path_below(ODD_RULES_ENTRY, g_tree_node_key(node));
        if (!name)
            continue;
        g_autofree char *path = g_build_filename(folder, g_tree_node_key(node), NULL);
        g_autoptr(GBytes) text = odd_file_read(path, size_limit(name), error);
        if (!text)
            return NULL;
        odd_rule_files_set(files, name, text);
    }
    return g_steal_pointer(&files);
}

GTree *odd_rule_files_gather(const char *folder, GError **error)
{
    g_autoptr(OddRuleSet) set = odd_rule_set_open(folder, NULL, NULL, error);
    if (!set)
        return NULL;
    /* Reading the rules is what brings their pictures into the set. */
    g_autofree OddRules *rules = g_new0(OddRules, 1);
    odd_rules_read(set, rules, NULL, NULL);
    g_autoptr(GTree) files = files_of_set(set);
    if (g_tree_nnodes(files) > 0)
        return g_steal_pointer(&files);
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                _("%s: the folder has no rule file, such as guns.xml or units.json"), folder);
    return NULL;
}

GTree *odd_rule_files_pick(const char *const *paths, GError **error)
{
    g_autoptr(GTree) files = odd_rule_files_copy(NULL);
    for (; *paths; paths++) {
        g_autofree char *folder = g_path_get_dirname(*paths);
        g_autofree char *base = g_path_get_basename(*paths);
        g_autofree char *name =
            odd_is_rule_file(base) ? odd_entry_lower_ending(base) : g_strdup(base);
        g_autoptr(GBytes) text = odd_entry_check_name(folder, name, error)
                                     ? odd_file_read(*paths, size_limit(name), error)
                                     : NULL;
        if (!text)
            return NULL;
        odd_rule_files_set(files, name, text);
    }
    return g_steal_pointer(&files);
}

bool odd_rule_files_prune(GTree *files, const char *folder, GError **error)
{
    g_autoptr(GTree) there = odd_rule_files_read(folder, error);
    if (!there)
        return false;
    EACH_NODE (node, there) {
        const char *name = g_tree_node_key(node);
        g_autoptr(GFile) file = g_file_new_build_filename(folder, ODD_RULES_ENTRY, name, NULL);
        if (odd_is_rule_file(name) && !g_tree_lookup(files, name) &&
            !g_file_delete(file, NULL, error))
            return false;
    }
    return true;
}

OddRuleSet *odd_rule_files_as_set(GTree *files)
{
    OddRuleSet *set = odd_rule_set_open(NULL, NULL, NULL, NULL);
    EACH_NODE (node, files) {
        g_autofree char *source = entry_of(g_tree_node_key(node));
        odd_rule_set_put(set, g_tree_node_key(node), source, g_tree_node_value(node));
    }
    return set;
}

OddRulebook *odd_rule_files_open(GTree *files, GError **error)
{
    OddRuleSet *set = odd_rule_files_as_set(files);
    g_autoptr(OddRulebook) rulebook = odd_rulebook_new(set, NULL, error);
    return rulebook && odd_assets_check(set, &rulebook->rules, error) ? g_steal_pointer(&rulebook)
                                                                      : NULL;
}

/* The games' own files come before those in folders. */
static int compare_names(const void *a, const void *b)
{
    const char *first = *(char *const *)a, *second = *(char *const *)b;
    int order = !!strchr(first, '/') - !!strchr(second, '/');
    return order ? order : strcmp(first, second);
}

char **odd_rule_files_list(GTree *files)
{
    g_autoptr(OddRuleSet) set = odd_rule_files_as_set(files);
    g_autofree const char **names = odd_rule_set_names(set);
    qsort(names, g_strv_length((char **)names), sizeof *names, compare_names);
    return g_strdupv((char **)names);
}

GBytes *odd_rule_file_default(const char *name)
{
    g_autofree char *entry = entry_of(name);
    return odd_embedded_read(entry);
}

OddRuleState odd_rule_files_state(GTree *files, const char *name)
{
    GBytes *own = g_tree_lookup(files, name);
    g_autoptr(GBytes) built_in = odd_rule_file_default(name);
    if (!own)
        return ODD_RULE_DEFAULT;
    if (!built_in)
        return ODD_RULE_ADDED;
    return g_bytes_equal(own, built_in) ? ODD_RULE_COPIED : ODD_RULE_CHANGED;
}
