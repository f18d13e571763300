#include "editor/document/town/fixes.h"

#include "editor/document/town/editing.h"
#include "editor/document/town/graph-commands.h"
#include "editor/document/town/remedies.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/check.h"

enum {
    MOST_IDLE_ROUNDS = 8 /* of Fix All, that leave no fewer problems than its best */
};

typedef struct {
    const char *label;
    OddRemedy *remedy;
    bool is_local; /* odd_quarter_check() finds the problem */
} Fix;

/* Of two quarters with one id, nothing tells which the links mean. */
static const Fix fixes[ODD_N_PROBLEM_KINDS] = {
    [ODD_PROBLEM_REPEATED_QUARTER_NAME] = {N_("Number the Name"), odd_remedy_rename_quarter},
    [ODD_PROBLEM_REPEATED_LINK_ID] = {N_("Renumber the Link"), odd_remedy_renumber_link},
    [ODD_PROBLEM_REPEATED_OBJECT_ID] = {N_("Renumber It"), odd_remedy_renumber_object, true},
    [ODD_PROBLEM_MISSING_START] = {N_("Choose a Start"), odd_remedy_choose_starts},
    [ODD_PROBLEM_SAME_STARTS] = {N_("Choose a Start"), odd_remedy_choose_starts},
    [ODD_PROBLEM_MISSING_GATE] = {N_("Remove the Link"), odd_remedy_remove_link},
    [ODD_PROBLEM_MISSING_GATE_NODE] = {N_("Give It a Node"), odd_remedy_mend_paths, true},
    [ODD_PROBLEM_MISSING_EDGE_NODE] = {N_("Drop the Edge"), odd_remedy_mend_paths, true},
    [ODD_PROBLEM_OUTSIDE] = {N_("Move It Inside"), odd_remedy_move_inside, true},
    [ODD_PROBLEM_GATES_OVERLAP] = {N_("Part the Gates"), odd_remedy_part_gates, true},
    [ODD_PROBLEM_NARROW_GATE] = {N_("Widen the Gate"), odd_remedy_widen_gate, true},
    [ODD_PROBLEM_UNLINKED_GATE] = {N_("Seal the Gate"), odd_remedy_seal_gate},
    [ODD_PROBLEM_SHARED_GATE] = {N_("Remove the Link"), odd_remedy_remove_link},
    [ODD_PROBLEM_UNEQUAL_GATES] = {N_("Match the Widths"), odd_remedy_match_gates},
    [ODD_PROBLEM_SOLID_ON_STREET] = {N_("Clear the Street"), odd_remedy_clear_street, true},
    [ODD_PROBLEM_BUILDINGS_OVERLAP] = {N_("Make Room"), odd_remedy_part_buildings, true},
    [ODD_PROBLEM_GAP] = {N_("Seal the Gap"), odd_remedy_seal, true},
    [ODD_PROBLEM_OPEN_EDGE] = {N_("Wall the Edge"), odd_remedy_seal, true},
    [ODD_PROBLEM_BLOCKED_NODE] = {N_("Move the Node Clear"), odd_remedy_go_round, true},
    [ODD_PROBLEM_BLOCKED_EDGE] = {N_("Reroute the Edge"), odd_remedy_go_round, true},
    [ODD_PROBLEM_BLOCKED_GATE] = {N_("Clear the Gate"), odd_remedy_clear_gate, true},
    [ODD_PROBLEM_BLOCKED_GATE_PATH] = {N_("Reroute the Way"), odd_remedy_go_round, true},
    [ODD_PROBLEM_NODE_BEHIND_DOOR] = {N_("Put a Node in Front"), odd_remedy_serve_door, true},
    [ODD_PROBLEM_DISCONNECTED] = {N_("Reconnect the Paths"), odd_remedy_reconnect},
    [ODD_PROBLEM_NO_FLAG] = {N_("Add a Flag"), odd_remedy_add_flag, true},
    [ODD_PROBLEM_EXTRA_FLAG] = {N_("Remove the Flag"), odd_remedy_remove_item, true},
    [ODD_PROBLEM_UNREACHABLE_ITEM] = {N_("Bring It in Reach"), odd_remedy_move_item, true},
};

const char *odd_fix_label(const OddProblem *problem)
{
    return fixes[problem->kind].label ? _(fixes[problem->kind].label) : NULL;
}

bool odd_refuse_as_gone(GError **error)
{
    return odd_fail(error, ODD_ERROR_INVALID, _("The town no longer has that problem."));
}

static bool is_same(const OddProblem *a, const OddProblem *b)
{
    bool same = a->kind == b->kind;
    for (guint i = 0; i < ODD_MAX_PROBLEM_OBJECTS; i++)
        same &= a->objects[i].id == b->objects[i].id && a->objects[i].list == b->objects[i].list;
    return same;
}

static bool quarter_has(const OddTownDraft *draft, const OddProblem *problem)
{
    if (!draft->selection->quarter)
        return false;
    g_autoptr(OddQuarter) quarter = odd_edit_begin(draft);
    g_autoptr(GArray) problems = odd_quarter_check(quarter);
    ODD_EACH (const OddProblem, found, problems)
        if (is_same(found, problem))
            return true;
    return false;
}

static bool apply(OddTownDraft *draft, const Fix *fix, const OddProblem *problem, GError **error)
{
    if (!fix->remedy)
        return odd_fail(error, ODD_ERROR_INVALID, _("That problem has no obvious remedy."));
    if (fix->is_local && !quarter_has(draft, problem))
        return odd_refuse_as_gone(error);
    if (!fix->remedy(draft, problem, error))
        return false;
    if (fix->is_local && quarter_has(draft, problem))
        return odd_fail(error, ODD_ERROR_UNSOUND, _("There is no room to mend that here."));
    return !draft->selection->quarter ||
           odd_edit_require_room(odd_town_draft_quarter(draft), 0, error);
}

bool odd_command_fix(OddTownDraft *draft, const OddProblem *problem, GError **error)
{
    OddSelection *own = draft->selection;
    bool has_quarter = odd_town_find_quarter(draft->town, problem->quarter) >= 0;
    draft->selection = odd_selection_new(has_quarter ? problem->quarter : 0);
    bool ok = apply(draft, &fixes[problem->kind], problem, error);
    odd_selection_free(draft->selection);
    draft->selection = own;
    if (own->quarter)
        odd_edit_prune_selection(draft);
    else if (!odd_town_find_link(draft->town, problem->link))
        odd_graph_selection_set(own, ODD_GRAPH_LINKS, problem->link, false);
    draft->label = odd_fix_label(problem);
    return ok;
}

/* A fix that is refused may have changed its draft, so each is tried on a copy. */
static bool try_fix(OddTownDraft *draft, const OddProblem *problem)
{
    g_autoptr(OddTownDraft) trial = odd_town_draft_new(draft->town, draft->selection);
    if (!odd_command_fix(trial, problem, NULL))
        return false;
    OddTownDraft old = *draft;
    *draft = *trial;
    *trial = old;
    return true;
}

/* Paths are mended last, once all that blocks them has found its place. */
static bool fix_round(OddTownDraft *draft, const GArray *problems)
{
    bool any = false;
    ODD_EACH (const OddProblem, problem, problems) {
        if (any && problem->kind == ODD_PROBLEM_DISCONNECTED)
            break;
        any |= try_fix(draft, problem);
    }
    return any;
}

bool odd_command_fix_all(OddTownDraft *draft, GError **error)
{
    g_autoptr(OddChecker) checker = odd_checker_new();
    g_autoptr(GArray) problems = odd_checker_run(checker, draft->town);
    if (problems->len == 0)
        return odd_refuse_as_gone(error);
    g_autoptr(OddTownDraft) work = odd_town_draft_new(draft->town, draft->selection);
    guint first = problems->len, fewest = first;
    for (guint idle = 0; fewest > 0 && idle < MOST_IDLE_ROUNDS && fix_round(work, problems);
         idle++) {
        g_array_unref(problems);
        problems = odd_checker_run(checker, work->town);
        if (problems->len >= fewest)
            continue;
        fewest = problems->len;
        idle = 0;
        odd_town_free(draft->town);
        draft->town = odd_town_copy(work->town);
        odd_draft_select(draft, odd_selection_copy(work->selection));
    }
    draft->label = _("Fix All Problems");
    return fewest < first ||
           odd_fail(error, ODD_ERROR_UNSOUND, _("None of these problems can be mended for you."));
}
