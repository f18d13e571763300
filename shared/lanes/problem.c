#include "shared/lanes/problem.h"

#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

static const struct {
    int rule;
    const char *name;
} kinds[ODD_N_LANE_PROBLEM_KINDS] = {
    [ODD_LANE_PROBLEM_NO_LANE] = {1, "no-lane"},
    [ODD_LANE_PROBLEM_TOO_MANY_LANES] = {1, "too-many-lanes"},
    [ODD_LANE_PROBLEM_NO_POLYLINE] = {1, "no-polyline"},
    [ODD_LANE_PROBLEM_LONG_LANE] = {1, "long-lane"},
    [ODD_LANE_PROBLEM_UNNAMED_LANE] = {1, "unnamed-lane"},
    [ODD_LANE_PROBLEM_REPEATED_NAME] = {1, "repeated-name"},
    [ODD_LANE_PROBLEM_NO_BASE] = {2, "no-base"},
    [ODD_LANE_PROBLEM_SIDELESS_BASE] = {2, "sideless-base"},
    [ODD_LANE_PROBLEM_SECOND_BASE] = {2, "second-base"},
    [ODD_LANE_PROBLEM_REVERSED_LANE] = {3, "reversed-lane"},
    [ODD_LANE_PROBLEM_STRAY_END] = {3, "stray-end"},
    [ODD_LANE_PROBLEM_NO_SIDE] = {4, "no-side"},
    [ODD_LANE_PROBLEM_UNKNOWN_LANE] = {4, "unknown-lane"},
    [ODD_LANE_PROBLEM_SECOND_FACTORY] = {4, "second-factory"},
    [ODD_LANE_PROBLEM_TOO_MANY_TOWERS] = {4, "too-many-towers"},
    [ODD_LANE_PROBLEM_NO_FACTORY] = {4, "no-factory"},
    [ODD_LANE_PROBLEM_UNKNOWN_UNIT] = {5, "unknown-unit"},
    [ODD_LANE_PROBLEM_MISSING_FILE] = {6, "missing-file"},
    [ODD_LANE_PROBLEM_BAD_NUMBER] = {7, "bad-number"},
    [ODD_LANE_PROBLEM_FAR_FROM_LANE] = {0, "far-from-lane"},
    [ODD_LANE_PROBLEM_IDLE_LANE] = {0, "idle-lane"},
    [ODD_LANE_PROBLEM_OUTSIDE] = {0, "outside"},
    [ODD_LANE_PROBLEM_BAD_PROJECT] = {0, "bad-project"},
};

int odd_lane_problem_rule(OddLaneProblemKind kind)
{
    return kinds[kind].rule;
}

char *odd_lane_problem_describe(const OddLaneProblem *problem)
{
    int rule = odd_lane_problem_rule(problem->kind);
    if (!problem->has_place)
        return rule ? g_strdup_printf(_("rule %d: %s"), rule, problem->message)
                    : g_strdup(problem->message);
    g_autofree char *place = g_strdup_printf("[%.0f, %.0f]", problem->at.x, problem->at.y);
    return rule ? g_strdup_printf(_("rule %d at %s: %s"), rule, place, problem->message)
                : g_strdup_printf(_("at %s: %s"), place, problem->message);
}

OddFinding odd_lane_problem_finding(const OddLaneProblem *problem)
{
    return (OddFinding){
        .rule = odd_lane_problem_rule(problem->kind),
        .kind = kinds[problem->kind].name,
        .objects = {problem->objects[0], problem->objects[1]},
        .at = problem->has_place ? &problem->at : NULL,
        .english = problem->english,
    };
}

static void clear_problem(void *data)
{
    OddLaneProblem *problem = data;
    g_ref_string_release(problem->message);
    g_ref_string_release(problem->english);
}

GArray *odd_lane_problems_new(void)
{
    GArray *problems = g_array_new(false, false, sizeof(OddLaneProblem));
    g_array_set_clear_func(problems, clear_problem);
    return problems;
}

void odd_lane_problems_add(GArray *problems, OddLaneProblem problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    odd_verdict_word(&problem.english, &problem.message, format, arguments);
    va_end(arguments);
    g_array_append_val(problems, problem);
}

static char *describe_listed(const GArray *problems, guint index)
{
    return odd_lane_problem_describe(&g_array_index(problems, OddLaneProblem, index));
}

bool odd_lane_problems_fail(const GArray *problems, const char *heading, GError **error)
{
    return odd_verdict_fail(error, heading, problems, describe_listed);
}

bool odd_lane_problems_require_none(const GArray *problems, const char *name, GError **error)
{
    if (problems->len == 0)
        return true;
    g_autofree char *heading =
        g_strdup_printf(P_("%s: The lane map is not sound. It has %u problem:",
                           "%s: The lane map is not sound. It has %u problems:", problems->len),
                        name, problems->len);
    return odd_lane_problems_fail(problems, heading, error);
}
