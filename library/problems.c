/* The public library's lists of problems, which are alike for both kinds of map. */
#include "library/lane-map.h"
#include "library/town.h"
#include "shared/town/check.h"

struct OddtownProblems {
    GArray *found;     /* the checker's own list */
    GArray *described; /* OddtownProblem, which borrow from that */
};

static OddtownProblems *problems_new(GArray *found)
{
    OddtownProblems *problems = g_new(OddtownProblems, 1);
    *problems = (OddtownProblems){found, g_array_new(false, false, sizeof(OddtownProblem))};
    return problems;
}

static void add(OddtownProblems *problems, OddFinding finding, const char *message)
{
    OddtownProblem problem = {
        .rule = finding.rule,
        .kind = finding.kind,
        .message = message,
        .quarter = finding.quarter,
        .link = finding.link,
        .objects = {finding.objects[0], finding.objects[1], finding.objects[2]},
        .has_place = finding.at,
        .at = finding.at ? odd_public_point(*finding.at) : (OddtownPoint){0},
    };
    g_array_append_val(problems->described, problem);
}

OddtownProblems *oddtown_town_check(const OddtownTown *town)
{
    OddtownProblems *problems = problems_new(odd_town_check(town->model));
    ODD_EACH (const OddProblem, problem, problems->found)
        add(problems, odd_problem_finding(problem), problem->message);
    return problems;
}

OddtownProblems *oddtown_lane_map_check(const OddtownLaneMap *map, const char *const *units)
{
    OddtownProblems *problems = problems_new(odd_lane_map_check(map->tmx, units));
    ODD_EACH (const OddLaneProblem, problem, problems->found)
        add(problems, odd_lane_problem_finding(problem), problem->message);
    return problems;
}

const OddtownProblem *oddtown_problem(const OddtownProblems *problems, size_t index)
{
    return odd_public_element(problems->described, index);
}

void oddtown_problems_free(OddtownProblems *problems)
{
    if (!problems)
        return;
    g_array_unref(problems->found);
    g_array_unref(problems->described);
    g_free(problems);
}
