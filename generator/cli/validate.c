/* oddtown validate */
#include "generator/cli/map.h"
#include "shared/assets/assets.h"
#include "shared/base/json-writer.h"
#include "shared/draw/picture-check.h"
#include "shared/lanes/lane-map.h"
#include "shared/rules/rules.h"
#include "shared/town/check.h"
#include "shared/town/problem-words.h"

#include <locale.h>

typedef struct {
    gboolean json;
    guint count;       /* of problems, in all maps */
    GString *findings; /* those problems, as the elements of a JSON array */
    GString *maps;     /* likewise, the verdicts on a pack's maps */
    OddRules rules;
} Verdict;

/* Takes `description`. `own` is the verdict on this map alone. */
static void report(Verdict *verdict, GString *own, const OddOpenMap *map, OddFinding finding,
                   char *description)
{
    g_printerr("%s: %s\n", map->file, description);
    g_free(description);
    odd_finding_write_json(verdict->findings, finding);
    odd_finding_write_json(own, finding);
    verdict->count++;
}

static void check_town(Verdict *verdict, GString *own, const OddOpenMap *map)
{
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    odd_rules_warn_of_town(&verdict->rules, map->town, map->file, warnings);
    g_autoptr(GArray) problems = odd_town_check(map->town);
    odd_verdict_open(own, problems->len == 0);
    ODD_EACH (const OddProblem, problem, problems)
        report(verdict, own, map, odd_problem_finding(problem),
               odd_problem_describe_as(problem, odd_town_problem_in_words(problem, map->town)));
}

static void check_lanes(Verdict *verdict, GString *own, const OddOpenMap *map)
{
    g_autofree const char **units = odd_units_ids(&verdict->rules.lanes.units);
    g_autoptr(GArray) problems = odd_lane_map_check(map->tmx, units);
    odd_picture_check_run(NULL, map->tmx, problems);
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    /* Beside a problem they would mostly repeat it. */
    if (problems->len == 0)
        odd_lane_map_warn(map->tmx, warnings);
    odd_verdict_open(own, problems->len == 0);
    ODD_EACH (const OddLaneProblem, problem, problems)
        report(verdict, own, map, odd_lane_problem_finding(problem),
               odd_lane_problem_describe(problem));
}

static void check_map(const OddOpenMap *map, void *data)
{
    Verdict *verdict = data;
    guint before = verdict->count;
    g_autoptr(GString) own = g_string_new(NULL);
    (map->town ? check_town : check_lanes)(verdict, own, map);
    odd_verdict_close(own);
    if (map->name) {
        odd_add_map_name(own, map->name);
        odd_json_raw(verdict->maps, own->str);
    }
    if (!verdict->json && verdict->count == before)
        g_print(_("%s is sound.\n"), map->file);
}

/* JSON is never translated, and a message may quote the system's words on a missing file. */
static bool check_maps(const char *path, const char *name, Verdict *verdict, GError **error)
{
    g_autofree char *language = g_strdup(setlocale(LC_MESSAGES, NULL));
    if (verdict->json)
        (void)setlocale(LC_MESSAGES, "C");
    bool ok = odd_map_visit(path, name, check_map, verdict, error);
    (void)setlocale(LC_MESSAGES, language);
    return ok;
}

static void print_json(const Verdict *verdict)
{
    g_autoptr(GString) out = g_string_new(NULL);
    odd_verdict_open(out, verdict->count == 0);
    g_string_append(out, verdict->findings->str);
    odd_verdict_close(out);
    if (verdict->maps->len) {
        odd_reopen_object(out);
        odd_json_open_member(out, "maps", '[');
        odd_json_raw(out, verdict->maps->str);
        odd_json_close(out, ']');
        odd_json_close(out, '}');
    }
    g_print("%s\n", out->str);
}

static bool read_rules(const char *path, const char *folder, OddRules *rules, GError **error)
{
    g_autoptr(GPtrArray) warnings = odd_warnings_new();
    g_autoptr(OddPack) pack = odd_pack_open(path, NULL, error);
    g_autoptr(OddRuleSet) set = pack ? odd_rule_set_open(folder, pack, warnings, error) : NULL;
    return set && odd_rules_read(set, rules, warnings, error) &&
           odd_assets_check(set, rules, error);
}

static bool run(const OddSubcommand *command, char ***arguments, GError **error)
{
    g_autoptr(GString) findings = g_string_new(NULL);
    g_autoptr(GString) maps = g_string_new(NULL);
    Verdict verdict = {.findings = findings, .maps = maps};
    g_autofree char *name = NULL;
    g_autofree char *rules = NULL;
    const GOptionEntry options[] = {
        ODD_MAP_OPTION(&name),
        ODD_RULES_OPTION(&rules),
        ODD_FLAG_OPTION("json", &verdict.json, N_("Print the verdict as JSON")),
        G_OPTION_ENTRY_NULL,
    };
    if (!odd_subcommand_parse(command, options, arguments, error) ||
        !read_rules((*arguments)[0], rules, &verdict.rules, error) ||
        !check_maps((*arguments)[0], name, &verdict, error))
        return false;
    if (verdict.json)
        print_json(&verdict);
    return verdict.count == 0 ||
           odd_fail(error, ODD_ERROR_UNSOUND,
                    P_("%s is unsound: %u problem.", "%s is unsound: %u problems.", verdict.count),
                    (*arguments)[0], verdict.count);
}

const OddSubcommand odd_validate_command = {
    "validate", N_("MAP|PACK"), N_("Check that a map is sound, and list what is wrong"), 1, 1, run,
};
