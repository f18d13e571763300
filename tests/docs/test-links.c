/* Follows the manual's links from the README on, as a reader would. */
#include "tests/support/environment.h"

#include <stdbool.h>

/* What the pattern's first group holds at each match in the page, outside its code blocks. */
static GPtrArray *find_all(const char *page, const char *pattern)
{
    g_autofree char *text = test_read(page);
    g_auto(GStrv) parts = g_strsplit(text, "```", -1);
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < g_strv_length(parts); i += 2) {
        g_autoptr(GMatchInfo) match = NULL;
        g_regex_match(regex, parts[i], 0, &match);
        for (; g_match_info_matches(match); g_match_info_next(match, NULL))
            g_ptr_array_add(found, g_match_info_fetch(match, 1));
    }
    return found;
}

/* A heading's anchor is in small letters, with hyphens for spaces and no other punctuation. */
static bool has_anchor(const char *page, const char *anchor)
{
    g_autoptr(GRegex) punctuation = g_regex_new("[^\\w -]", 0, 0, NULL);
    g_autoptr(GPtrArray) headings = find_all(page, "^#+ (.+)$");
    for (guint i = 0; i < headings->len; i++) {
        g_autofree char *small = g_utf8_strdown(headings->pdata[i], -1);
        g_autofree char *bare = g_regex_replace_literal(punctuation, small, -1, 0, "", 0, NULL);
        if (g_str_equal(g_strdelimit(bare, " ", '-'), anchor))
            return true;
    }
    return false;
}

static void follow_links(const char *page, GHashTable *reached)
{
    g_autofree char *folder = g_path_get_dirname(page);
    g_autoptr(GPtrArray) links = find_all(page, "\\]\\((?!https?:)([^)]+)\\)");
    for (guint i = 0; i < links->len; i++) {
        const char *link = links->pdata[i];
        g_auto(GStrv) parts = g_strsplit(link, "#", 2);
        g_autofree char *target = g_canonicalize_filename(*parts[0] ? parts[0] : page, folder);
        if (!g_file_test(target, G_FILE_TEST_EXISTS) || (parts[1] && !has_anchor(target, parts[1])))
            g_error("%s: the link to %s leads nowhere", page, link);
        if (g_hash_table_add(reached, g_strdup(target)) && g_str_has_suffix(target, ".md"))
            follow_links(target, reached);
    }
}

static void assert_all_reached(const char *folder, GHashTable *reached)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(listing);
    for (const char *name; (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_canonicalize_filename(name, folder);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            assert_all_reached(path, reached);
        else if (g_regex_match_simple("\\.(md|png|jpg|svg)$", name, 0, 0) &&
                 !g_hash_table_contains(reached, path))
            g_error("No page leads to %s", path);
    }
}

static void test_links(void)
{
    g_autoptr(GHashTable) reached = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    follow_links(SOURCE_ROOT "/README.md", reached);
    assert_all_reached(SOURCE_ROOT "/docs", reached);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/docs/links/resolve-and-reach-every-page-and-image", test_links);
    return g_test_run();
}
