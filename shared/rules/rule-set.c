#include "shared/rules/rule-set.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"

#define RULES_FOLDER "rules/"

static const char *const file_names[] = {"content.xml", "guns.xml", "town-rules.xml", NULL};

enum {
    N_FILES = G_N_ELEMENTS(file_names) - 1
};

struct OddRuleSet {
    OddRuleFile files[N_FILES];
};

static void clear_file(OddRuleFile *file)
{
    g_free(file->source);
    g_bytes_unref(file->text);
}

static void replace_file(OddRuleFile *file, const char *source, GBytes *text, OddRuleOrigin origin)
{
    clear_file(file);
    *file = (OddRuleFile){g_strdup(source), g_bytes_ref(text), origin};
}

static bool take_folder(OddRuleSet *set, const char *folder, GPtrArray *warnings, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    if (!dir)
        return false;
    for (const char *name; (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        int index = odd_choice_index(file_names, name);
        if (index >= 0) {
            g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_RULE_BYTES, error);
            if (!text)
                return false;
            replace_file(&set->files[index], path, text, ODD_RULES_FROM_FOLDER);
        } else if (warnings && *name != '.' && odd_path_has_ending(name, ".xml")) {
            g_ptr_array_add(
                warnings,
                g_strdup_printf(_("%s: no rule file has this name, so it is not read"), path));
        }
    }
    return true;
}

bool odd_rule_set_take_pack(OddRuleSet *set, OddPack *pack, GError **error)
{
    for (guint i = 0; i < N_FILES; i++) {
        OddRuleFile *file = &set->files[i];
        g_autofree char *entry = g_strconcat(RULES_FOLDER, file_names[i], NULL);
        if (file->origin == ODD_RULES_FROM_FOLDER ||
            !g_strv_contains(odd_pack_entries(pack), entry))
            continue;
        g_autofree char *source = odd_pack_describe(pack, entry);
        g_autoptr(GBytes) text = odd_pack_read(pack, entry, ODD_MAX_RULE_BYTES, error);
        if (!text)
            return false;
        if (file->origin == ODD_RULES_FROM_PACK && !g_bytes_equal(file->text, text))
            return odd_fail(error, ODD_ERROR_INVALID,
                            _("%s differs from %s; choose the one to keep with --rules"), source,
                            file->source);
        replace_file(file, source, text, ODD_RULES_FROM_PACK);
    }
    return true;
}

OddRuleSet *odd_rule_set_open(const char *folder, OddPack *pack, GPtrArray *warnings,
                              GError **error)
{
    g_autoptr(OddRuleSet) set = g_new(OddRuleSet, 1);
    for (guint i = 0; i < N_FILES; i++) {
        char *name = g_strconcat(RULES_FOLDER, file_names[i], NULL);
        set->files[i] = (OddRuleFile){name, odd_file_embedded(name), ODD_RULES_EMBEDDED};
    }
    if ((folder && !take_folder(set, folder, warnings, error)) ||
        (pack && !odd_rule_set_take_pack(set, pack, error)))
        return NULL;
    return g_steal_pointer(&set);
}

void odd_rule_set_free(OddRuleSet *set)
{
    if (!set)
        return;
    for (guint i = 0; i < N_FILES; i++)
        clear_file(&set->files[i]);
    g_free(set);
}

const OddRuleFile *odd_rule_set_file(const OddRuleSet *set, const char *name)
{
    int index = odd_choice_index(file_names, name);
    g_assert(index >= 0);
    return &set->files[index];
}

bool odd_rule_set_add_to_pack(const OddRuleSet *set, OddPackBuilder *builder, GError **error)
{
    for (guint i = 0; i < N_FILES; i++) {
        g_autofree char *entry = g_strconcat(RULES_FOLDER, file_names[i], NULL);
        if (!odd_pack_builder_impose_file(builder, entry, set->files[i].text, error))
            return false;
    }
    return true;
}
