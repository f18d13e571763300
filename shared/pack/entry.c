#include "shared/pack/entry.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/pack/pack.h"

bool odd_entry_name_is_safe(const char *name)
{
    if (!*name || !g_utf8_validate(name, -1, NULL) || (g_ascii_isalpha(*name) && name[1] == ':'))
        return false;
    for (const char *c = name; *c; c++)
        if (*c == '\\' || g_ascii_iscntrl(*c))
            return false;
    g_auto(GStrv) parts = g_strsplit(name, "/", -1);
    for (char **part = parts; *part; part++)
        if (!**part || g_str_equal(*part, ".") || g_str_equal(*part, ".."))
            return false;
    return g_strv_length(parts) <= ODD_MAX_DEPTH;
}

bool odd_entry_is_desktop_file(const char *name)
{
    const char *slash = strrchr(name, '/');
    const char *base = slash ? slash + 1 : name;
    return g_str_has_prefix(name, "__MACOSX/") || g_str_equal(base, "Icon\r") ||
           g_ascii_strcasecmp(base, "Thumbs.db") == 0 ||
           g_ascii_strcasecmp(base, "desktop.ini") == 0;
}

bool odd_entry_is_clutter(const char *name)
{
    return *name == '.' || strstr(name, "/.") || odd_entry_is_desktop_file(name) ||
           g_str_has_suffix(name, "~") || odd_path_has_ending(name, ODD_PACK_ENDING);
}

/* NULL if it is that already, or no text. */
static char *compose(const char *name)
{
    return g_str_is_ascii(name) || !g_utf8_validate(name, -1, NULL)
               ? NULL
               : g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
}

static int compare_names(const void *a, const void *b, void *unused)
{
    g_autofree char *first = compose(a);
    g_autofree char *second = compose(b);
    return strcmp(first ? first : a, second ? second : b);
}

char *odd_entry_lower_ending(const char *name)
{
    char *lower = g_strdup(name);
    for (char *c = strrchr(lower, '.'); c && *c; c++)
        *c = g_ascii_tolower(*c);
    return lower;
}

char *odd_entry_name_for(const char *wanted)
{
    g_autofree char *name = g_strdelimit(g_strdup(wanted), "/\\:", '-');
    return g_strdup(odd_entry_name_is_safe(name) && !odd_entry_is_clutter(name) ? name : "map");
}

GTree *odd_entry_tree_new(GDestroyNotify free_value)
{
    return g_tree_new_full(compare_names, NULL, g_free, free_value);
}

OddEntries odd_entries(void)
{
    return (OddEntries){
        .files = odd_entry_tree_new(g_free),
        .folders = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
    };
}

void odd_entries_clear(OddEntries *entries)
{
    g_tree_unref(entries->files);
    g_hash_table_unref(entries->folders);
}

bool odd_entry_check_name(const char *pack, const char *name, GError **error)
{
    if (odd_entry_name_is_safe(name))
        return true;
    g_autofree char *shown = g_utf8_make_valid(name, -1);
    for (char *c = shown; *c; c++)
        *c = g_ascii_iscntrl(*c) ? '?' : *c;
    return odd_fail(error, ODD_ERROR_INVALID,
                    _("%s: “%s” is not a plain path within the pack, at most %d deep"), pack, shown,
                    ODD_MAX_DEPTH);
}

bool odd_entries_check_count(const char *pack, guint64 count, GError **error)
{
    return count <= ODD_MAX_PACK_ENTRIES ||
           odd_fail(error, ODD_ERROR_LIMIT, _("%s: the pack is past the limit of %d entries"), pack,
                    ODD_MAX_PACK_ENTRIES);
}

static bool refuse_repeat(const char *pack, const char *name, GError **error)
{
    return odd_fail(error, ODD_ERROR_INVALID, _("%s: two different entries are called “%s”"), pack,
                    name);
}

bool odd_entries_add(OddEntries *entries, const char *pack, const char *name, OddEntry entry,
                     GError **error)
{
    if (!odd_entry_check_name(pack, name, error) ||
        !odd_entries_check_count(pack, g_tree_nnodes(entries->files) + 1, error))
        return false;
    if (entry.size > ODD_MAX_PACK_BYTES - entries->size)
        return odd_fail(error, ODD_ERROR_LIMIT,
                        _("%s: with “%s” the pack is past the limit of %d GB unpacked"), pack, name,
                        ODD_MAX_PACK_BYTES >> 30);
    if (g_tree_lookup(entries->files, name) || g_hash_table_contains(entries->folders, name))
        return refuse_repeat(pack, name, error);
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        g_autofree char *folder = g_strndup(name, slash - name);
        if (g_tree_lookup(entries->files, folder))
            return refuse_repeat(pack, folder, error);
        g_hash_table_add(entries->folders, g_steal_pointer(&folder));
    }
    entries->size += entry.size;
    g_tree_insert(entries->files, g_strdup(name), g_memdup2(&entry, sizeof entry));
    return true;
}

bool odd_entry_refuse_link(const char *pack, const char *name, GError **error)
{
    return odd_fail(error, ODD_ERROR_INVALID,
                    _("%s: “%s” is a symbolic link or a special file, which a pack cannot hold"),
                    pack, name);
}
