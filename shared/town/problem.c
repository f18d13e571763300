#include "shared/town/problem.h"

#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

static const struct {
    int rule;
    const char *name;
} kinds[ODD_N_PROBLEM_KINDS] = {
    [ODD_PROBLEM_REPEATED_QUARTER_ID] = {1, "repeated-quarter-id"},
    [ODD_PROBLEM_REPEATED_QUARTER_NAME] = {1, "repeated-quarter-name"},
    [ODD_PROBLEM_REPEATED_LINK_ID] = {1, "repeated-link-id"},
    [ODD_PROBLEM_REPEATED_OBJECT_ID] = {1, "repeated-object-id"},
    [ODD_PROBLEM_MISSING_START] = {1, "missing-start"},
    [ODD_PROBLEM_SAME_STARTS] = {1, "same-starts"},
    [ODD_PROBLEM_MISSING_GATE] = {1, "missing-gate"},
    [ODD_PROBLEM_MISSING_GATE_NODE] = {1, "missing-gate-node"},
    [ODD_PROBLEM_MISSING_EDGE_NODE] = {1, "missing-edge-node"},
    [ODD_PROBLEM_OUTSIDE] = {2, "outside"},
    [ODD_PROBLEM_GATES_OVERLAP] = {2, "gates-overlap"},
    [ODD_PROBLEM_NARROW_GATE] = {3, "narrow-gate"},
    [ODD_PROBLEM_UNLINKED_GATE] = {3, "unlinked-gate"},
    [ODD_PROBLEM_SHARED_GATE] = {3, "shared-gate"},
    [ODD_PROBLEM_UNEQUAL_GATES] = {3, "unequal-gates"},
    [ODD_PROBLEM_SOLID_ON_STREET] = {4, "solid-on-street"},
    [ODD_PROBLEM_BUILDINGS_OVERLAP] = {4, "buildings-overlap"},
    [ODD_PROBLEM_GAP] = {5, "gap"},
    [ODD_PROBLEM_OPEN_EDGE] = {5, "open-edge"},
    [ODD_PROBLEM_BLOCKED_NODE] = {6, "blocked-node"},
    [ODD_PROBLEM_BLOCKED_EDGE] = {6, "blocked-edge"},
    [ODD_PROBLEM_BLOCKED_GATE] = {6, "blocked-gate"},
    [ODD_PROBLEM_BLOCKED_GATE_PATH] = {6, "blocked-gate-path"},
    [ODD_PROBLEM_NODE_BEHIND_DOOR] = {6, "node-behind-door"},
    [ODD_PROBLEM_DISCONNECTED] = {7, "disconnected"},
    [ODD_PROBLEM_NO_FLAG] = {8, "no-flag"},
    [ODD_PROBLEM_EXTRA_FLAG] = {8, "extra-flag"},
    [ODD_PROBLEM_UNREACHABLE_ITEM] = {8, "unreachable-item"},
};

int odd_problem_rule(OddProblemKind kind)
{
    return kinds[kind].rule;
}

const char *odd_problem_kind_name(OddProblemKind kind)
{
    return kinds[kind].name;
}

guint odd_problem_count_objects(const OddProblem *problem)
{
    guint count = 0;
    while (count < ODD_MAX_PROBLEM_OBJECTS && problem->objects[count].id)
        count++;
    return count;
}

char *odd_problem_describe_as(const OddProblem *problem, char *message)
{
    g_autofree char *text = message;
    int rule = odd_problem_rule(problem->kind);
    if (!problem->quarter)
        return g_strdup_printf(_("rule %d: %s"), rule, text);
    if (!problem->has_place)
        return g_strdup_printf(_("rule %d, quarter %d: %s"), rule, problem->quarter, text);

    /* The place is spelled as in the file, where it can be searched for. */
    g_autoptr(GString) place = g_string_new(NULL);
    odd_json_open(place, '[');
    odd_json_hundredths(place, odd_cm(problem->at.x));
    odd_json_hundredths(place, odd_cm(problem->at.y));
    odd_json_close(place, ']');
    return g_strdup_printf(_("rule %d, quarter %d at %s: %s"), rule, problem->quarter, place->str,
                           text);
}

char *odd_problem_describe(const OddProblem *problem)
{
    return odd_problem_describe_as(problem, g_strdup(problem->message));
}

static void clear_problem(void *data)
{
    OddProblem *problem = data;
    g_ref_string_release(problem->message);
    g_ref_string_release(problem->english);
}

GArray *odd_problems_new(void)
{
    GArray *problems = g_array_new(false, false, sizeof(OddProblem));
    g_array_set_clear_func(problems, clear_problem);
    return problems;
}

void odd_problems_add(GArray *problems, OddProblem problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    odd_verdict_word(&problem.english, &problem.message, format, arguments);
    va_end(arguments);
    g_array_append_val(problems, problem);
}

void odd_problems_extend(GArray *problems, const GArray *more)
{
    ODD_EACH (const OddProblem, problem, more) {
        g_ref_string_acquire(problem->message);
        g_ref_string_acquire(problem->english);
        g_array_append_vals(problems, problem, 1);
    }
}

static char *describe_listed(const GArray *problems, guint index)
{
    return odd_problem_describe(&g_array_index(problems, OddProblem, index));
}

bool odd_problems_require_none(const GArray *problems, const char *name, GError **error)
{
    guint count = problems->len;
    if (count == 0)
        return true;
    g_autofree char *heading =
        g_strdup_printf(P_("%s: The town is not sound. It has %u problem:",
                           "%s: The town is not sound. It has %u problems:", count),
                        name, count);
    return odd_verdict_fail(error, heading, problems, describe_listed);
}

OddFinding odd_problem_finding(const OddProblem *problem)
{
    OddFinding finding = {
        .rule = odd_problem_rule(problem->kind),
        .kind = odd_problem_kind_name(problem->kind),
        .quarter = problem->quarter,
        .link = problem->link,
        .at = problem->has_place ? &problem->at : NULL,
        .english = problem->english,
    };
    for (guint i = 0; i < odd_problem_count_objects(problem); i++)
        finding.objects[i] = problem->objects[i].id;
    return finding;
}
