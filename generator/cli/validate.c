/* oddtown validate */
#include "generator/cli/map.h"
#include "shared/base/json-writer.h"
#include "shared/rules/rules.h"
#include "shared/town/check.h"

#include <locale.h>

typedef struct {
    gboolean json;
    GArray *problems; /* of all maps */
    GString *maps;    /* a JSON array, still open, of the verdicts on a pack's maps */
    OddRules rules;
} Verdict;

static GArray *check_untranslated(const OddTown *town)
{
    g_autofree char *language = g_strdup(setlocale(LC_MESSAGES, NULL));
    (void)setlocale(LC_MESSAGES, "C");
    GArray *problems = odd_town_check(town);
    (void)setlocale(LC_MESSAGES, language);
    return problems;
}

static void note_json(GString *maps, const OddOpenMap *map, const GArray *problems)
{
    if (maps->len == 0)
        odd_json_open(maps, '[');
    odd_problems_write_json(maps, problems);
    odd_reopen_object(maps);
    odd_json_key(maps, "map");
    odd_json_string(maps, map->name);
    odd_json_close(maps, '}');
}

static void check_map(const OddOpenMap *map, void *data)
{
    Verdict *verdict = data;
    g_autoptr(GArray) problems =
        verdict->json ? check_untranslated(map->town) : odd_town_check(map->town);
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    odd_rules_warn_of_town(&verdict->rules, map->town, map->file, warnings);
    odd_problems_extend(verdict->problems, problems);
    ODD_EACH (const OddProblem, problem, problems) {
        g_autofree char *text = odd_problem_describe(problem);
        g_printerr("%s: %s\n", map->file, text);
    }
    if (verdict->json && map->name)
        note_json(verdict->maps, map, problems);
    else if (!verdict->json && problems->len == 0)
        g_print(_("%s is sound.\n"), map->file);
}

static void print_json(Verdict *verdict)
{
    g_autoptr(GString) out = g_string_new(NULL);
    odd_problems_write_json(out, verdict->problems);
    if (verdict->maps->len) {
        odd_json_close(verdict->maps, ']');
        odd_reopen_object(out);
        odd_json_key(out, "maps");
        odd_json_raw(out, verdict->maps->str);
        odd_json_close(out, '}');
    }
    g_print("%s\n", out->str);
}

static bool read_rules(const char *path, const char *folder, OddRules *rules, GError **error)
{
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    g_autoptr(OddPack) pack = odd_pack_open(path, NULL, error);
    g_autoptr(OddRuleSet) set = pack ? odd_rule_set_open(folder, pack, warnings, error) : NULL;
    return set && odd_rules_read(set, rules, error);
}

static bool run(const OddCommand *command, char ***arguments, GError **error)
{
    g_autoptr(GArray) problems = odd_problems_new();
    g_autoptr(GString) maps = g_string_new(NULL);
    Verdict verdict = {false, problems, maps};
    g_autofree char *name = NULL;
    g_autofree char *rules = NULL;
    const GOptionEntry options[] = {
        ODD_MAP_OPTION(&name),
        ODD_RULES_OPTION(&rules),
        ODD_FLAG_OPTION("json", &verdict.json, N_("Print the verdict as JSON")),
        G_OPTION_ENTRY_NULL,
    };
    if (!odd_command_parse(command, options, arguments, error) ||
        !read_rules((*arguments)[0], rules, &verdict.rules, error) ||
        !odd_map_visit((*arguments)[0], name, check_map, &verdict, error))
        return false;
    if (verdict.json)
        print_json(&verdict);
    return problems->len == 0 ||
           odd_fail(error, ODD_ERROR_UNSOUND,
                    P_("%s is unsound: %u problem.", "%s is unsound: %u problems.", problems->len),
                    (*arguments)[0], problems->len);
}

const OddCommand odd_validate_command = {
    "validate", N_("MAP|PACK"), N_("Check that a map is sound, and list what is wrong"), 1, 1, run,
};
