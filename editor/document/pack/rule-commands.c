#include "editor/document/pack/rule-commands.h"

#include "editor/document/forms/form-document.h"
#include "editor/document/forms/form-problems.h"
#include "editor/document/pack/opponent.h"
#include "shared/base/i18n.h"
#include "shared/rules/agent.h"

/* With NULL for `text`, takes the file out. */
static void set_file(OddPackDraft *draft, const char *name, GBytes *text)
{
    g_autoptr(GTree) old = draft->rules;
    draft->rules = odd_rule_files_copy(old);
    odd_rule_files_set(draft->rules, name, text);
}

static OddForm *open_form(const void *data)
{
    const OddPackDraft *draft = data;
    const char *name = odd_form_selected_file(draft->selection);
    return name ? odd_form_of_rule_file(name, g_tree_lookup(draft->rules, name)) : NULL;
}

static OddForm *form_of(const OddPackDraft *draft, const OddRuleFormat *format)
{
    return odd_form_of_rule_file(format->file, g_tree_lookup(draft->rules, format->file));
}

static const OddFormItem *find_gun(const OddForm *form, const char *name)
{
    const OddFormItem *guns = odd_form_find(form, "gun");
    for (guint i = 0; guns && name && i < guns->children->len; i++)
        if (g_strcmp0(odd_form_entry_name(odd_form_child(guns, i)), name) == 0)
            return odd_form_child(guns, i);
    return NULL;
}

/* A gun that has another name in the same place keeps its title, model and sound. */
static void follow_renamed_guns(OddPackDraft *draft, const OddForm *before)
{
    g_autoptr(OddForm) after = form_of(draft, &odd_guns_format);
    g_autoptr(OddForm) content = form_of(draft, &odd_content_format);
    const OddFormItem *old = odd_form_find(before, "gun"), *new = odd_form_find(after, "gun");
    for (guint i = 0; old && new &&i < MIN(old->children->len, new->children->len); i++) {
        const char *was = odd_form_entry_name(odd_form_child(old, i));
        const char *is = odd_form_entry_name(odd_form_child(new, i));
        const OddFormItem *entry = find_gun(content, was);
        if (!entry || !is || !*is || find_gun(after, was) || find_gun(before, is) ||
            find_gun(content, is))
            continue;
        g_free(odd_form_edit(content, ODD_FORM_RENAME, entry->path, is, NULL));
        g_autoptr(GBytes) text = odd_source_write(content->source);
        set_file(draft, odd_content_format.file, text);
    }
}

static void put_text(void *data, GBytes *text)
{
    OddPackDraft *draft = data;
    const char *name = odd_form_selected_file(draft->selection);
    g_autoptr(OddForm) guns =
        g_str_equal(name, odd_guns_format.file) ? form_of(draft, &odd_guns_format) : NULL;
    set_file(draft, name, text);
    if (guns)
        follow_renamed_guns(draft, guns);
}

const OddFormHost odd_pack_form_host = {open_form, put_text};

GArray *odd_pack_draft_check(const OddPackDraft *draft)
{
    GArray *problems = odd_form_problems_new();
    g_autoptr(OddRuleSet) set = odd_rule_files_as_set(draft->rules);
    for (GTreeNode *node = g_tree_node_first(draft->rules); node; node = g_tree_node_next(node)) {
        const OddRuleFormat *format = odd_rule_format_find(g_tree_node_key(node));
        if (format)
            odd_form_check(format, g_tree_node_key(node), g_tree_node_value(node), set, problems);
    }
    for (guint i = 0; i < problems->len; i++) {
        OddFormProblem *problem = &g_array_index(problems, OddFormProblem, i);
        g_autofree char *place = problem->place;
        problem->place = *problem->path ? g_strconcat(problem->file, ": ", place, NULL)
                                        : g_strdup(problem->file);
    }
    return problems;
}

/* Personas */

static char *file_of(const char *persona)
{
    return g_strconcat("agents/", persona, ".json", NULL);
}

char *odd_persona_name(const char *file)
{
    if (odd_rule_format_find(file) != &odd_agent_format)
        return NULL;
    const char *name = strchr(file, '/') + 1;
    return g_strndup(name, strrchr(name, '.') - name);
}

char *odd_rule_file_title(const char *name)
{
    const OddRuleFormat *format = odd_rule_format_find(name);
    g_autofree char *persona = odd_persona_name(name);
    if (persona)
        return g_strdup_printf("%s: %s", _(format->record->title), odd_persona_title(persona));
    return g_strdup(format ? _(format->record->title) : name);
}

static bool has_file(const OddPackDraft *draft, const char *name)
{
    g_autoptr(GBytes) built_in = odd_rule_file_default(name);
    return built_in || g_tree_lookup(draft->rules, name);
}

void odd_pack_command_add_persona(OddPackDraft *draft)
{
    const char *open = odd_form_selected_file(draft->selection);
    bool is_persona = open && odd_rule_format_find(open) == &odd_agent_format;
    g_autofree char *source = is_persona ? g_strdup(open) : file_of(ODD_DEFAULT_PERSONA);
    g_autoptr(OddForm) form = odd_form_of_rule_file(source, g_tree_lookup(draft->rules, source));
    g_autoptr(GBytes) text = odd_source_write(form->source);
    g_autofree char *stem = odd_persona_name(source);
    g_autofree char *file = NULL;
    for (int number = 2; !file || has_file(draft, file); number++) {
        g_autofree char *name = g_strdup_printf("%s-%d", stem, number);
        g_free(file);
        file = file_of(name);
    }
    set_file(draft, file, text);
    odd_draft_select(draft, odd_form_selection_new(file, ""));
    draft->label = _("New Persona");
}

static void rename_opponents(OddPackDraft *draft, const char *old, const char *name)
{
    for (int i = 0; i < odd_pack_draft_count(draft); i++) {
        const OddPackMap *map = odd_pack_draft_map(draft, i);
        OddPlayer opponent;
        if (map->kind != ODD_MAP_LANES || !odd_opponent_of(map, &opponent) ||
            !g_str_equal(opponent.persona, old))
            continue;
        opponent.persona = g_intern_string(name);
        odd_pack_command_describe(draft, i, ODD_PACK_OPPONENT, odd_player_name(&opponent));
    }
}

bool odd_pack_command_rename_persona(OddPackDraft *draft, const char *file, const char *name,
                                     GError **error)
{
    g_autofree char *renamed = file_of(name);
    g_autofree char *old = odd_persona_name(file);
    if (!*name || strpbrk(name, "/:") || !odd_entry_name_is_safe(renamed) ||
        odd_entry_is_clutter(renamed))
        return odd_fail(error, ODD_ERROR_INVALID, _("“%s” cannot be the name of a persona."), name);
    if (has_file(draft, renamed))
        return odd_fail(error, ODD_ERROR_INVALID, _("There is a persona “%s” already."), name);
    set_file(draft, renamed, g_tree_lookup(draft->rules, file));
    set_file(draft, file, NULL);
    rename_opponents(draft, old, name);
    odd_draft_select(draft,
                     odd_form_selection_new(renamed, odd_form_selected_path(draft->selection)));
    draft->label = _("Rename Persona");
    return true;
}
