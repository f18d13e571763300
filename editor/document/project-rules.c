#include "editor/document/project-rules.h"

#include "editor/document/rule-files.h"

/* False if the files are as they were. */
static bool read_rules(OddProjectRules *rules)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GTree) old = rules->files;
    rules->files = odd_rule_files_read(rules->folder, &error);
    if (old && rules->files && odd_rule_files_equal(old, rules->files))
        return false;
    OddRulebook *rulebook = rules->files ? odd_rule_files_open(rules->files, &error) : NULL;
    if (rulebook) {
        g_clear_pointer(&rules->rulebook, odd_rulebook_unref);
        rules->rulebook = rulebook;
    }
    g_free(rules->mistake);
    rules->mistake = error ? g_strdup_printf("%s: %s", rules->folder, error->message) : NULL;
    return true;
}

OddProjectRules *odd_project_rules_new(const char *folder)
{
    OddProjectRules *rules = g_new(OddProjectRules, 1);
    *rules = (OddProjectRules){g_strdup(folder)};
    read_rules(rules);
    return rules;
}

void odd_project_rules_free(OddProjectRules *rules)
{
    g_clear_pointer(&rules->watch, odd_project_watch_free);
    g_clear_pointer(&rules->files, g_tree_unref);
    g_clear_pointer(&rules->rulebook, odd_rulebook_unref);
    g_free(rules->mistake);
    g_free(rules->folder);
    g_free(rules);
}

static void on_folder_changed(void *data)
{
    OddProjectRules *rules = data;
    if (read_rules(rules))
        rules->changed(rules->data);
}

void odd_project_rules_follow(OddProjectRules *rules, GSourceOnceFunc changed, void *data)
{
    rules->changed = changed;
    rules->data = data;
    if (!rules->watch)
        rules->watch = odd_project_watch_new(rules->folder, on_folder_changed, rules);
}
