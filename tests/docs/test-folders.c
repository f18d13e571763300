/* The folders depend one way, as docs/architecture.md says. */
#include <glib.h>

/* Adds, for each folder at or under `folder`, the set of other folders whose headers it includes.
 */
static void read_folder(GHashTable *arrows, const GRegex *include, const char *folder)
{
    g_autofree char *root = g_build_filename(SOURCE_ROOT, folder, NULL);
    g_autoptr(GDir) dir = g_dir_open(root, 0, NULL);
    GHashTable *targets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_hash_table_insert(arrows, g_strdup(folder), targets);
    for (const char *name; (name = g_dir_read_name(dir));) {
        g_autofree char *inner = g_build_filename(folder, name, NULL);
        g_autofree char *path = g_build_filename(root, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            read_folder(arrows, include, inner);
        if (!g_str_has_suffix(name, ".c") && !g_str_has_suffix(name, ".h"))
            continue;
        g_autofree char *text = NULL;
        g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
        g_autoptr(GMatchInfo) match = NULL;
        for (g_regex_match(include, text, 0, &match); g_match_info_matches(match);
             g_match_info_next(match, NULL))
            g_hash_table_add(targets, g_match_info_fetch(match, 1));
    }
    g_hash_table_remove(targets, folder);
}

static gboolean needs_none_left(void *folder, void *targets, void *arrows)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, targets);
    for (void *target; g_hash_table_iter_next(&iter, &target, NULL);)
        if (g_hash_table_contains(arrows, target))
            return FALSE;
    return TRUE;
}

/* Takes away the folders that include no remaining one. A cycle is what never goes. */
static void test_no_cycle(void)
{
    g_autoptr(GRegex) include = g_regex_new("^#include \"(.*)/[^/]*\"", G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GHashTable) arrows =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_hash_table_unref);
    read_folder(arrows, include, "editor");
    g_assert_true(
        g_hash_table_contains(g_hash_table_lookup(arrows, "editor/app"), "editor/window"));
    while (g_hash_table_foreach_remove(arrows, needs_none_left, arrows))
        continue;
    g_autofree char **left = (char **)g_hash_table_get_keys_as_array(arrows, NULL);
    g_autofree char *names = g_strjoinv(" ", left);
    g_assert_cmpstr(names, ==, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/folders/the-editors-include-each-other-in-no-cycle", test_no_cycle);
    return g_test_run();
}
