#include "shared/town/check.h"

#include "shared/base/i18n.h"
#include "shared/base/sets.h"
#include "shared/town/check-quarter.h"
#include "shared/town/gate.h"

struct OddChecker {
    GHashTable *reports; /* from each quarter of the last town to its OddQuarterReport */
};

/* A link's end, by index. */
typedef struct {
    guint quarter, gate;
} End;

typedef struct {
    const OddTown *town;
    GArray *problems;
    GHashTable *quarters; /* from an id to one more than the index of the first that has it */
} TownCheck;

static void clear_town_check(TownCheck *check)
{
    g_hash_table_unref(check->quarters);
    g_array_unref(check->problems);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TownCheck, clear_town_check)

static int find_quarter(const TownCheck *check, OddId id)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(check->quarters, GINT_TO_POINTER(id))) - 1;
}

static bool resolve(const TownCheck *check, OddLinkEnd end, End *resolved)
{
    int quarter = find_quarter(check, end.quarter);
    if (quarter < 0)
        return false;
    int gate = odd_quarter_find(odd_town_quarter(check->town, quarter), ODD_LIST_GATES, end.gate);
    *resolved = (End){quarter, gate};
    return gate >= 0;
}

static const OddGate *gate_at(const TownCheck *check, End end)
{
    return &g_array_index(odd_town_quarter(check->town, end.quarter)->gates, OddGate, end.gate);
}

static void check_quarter_ids(TownCheck *check)
{
    for (guint i = 0; i < check->town->quarters->len; i++) {
        OddId id = odd_town_quarter(check->town, i)->id;
        if (find_quarter(check, id) < 0)
            g_hash_table_insert(check->quarters, GINT_TO_POINTER(id), GUINT_TO_POINTER(i + 1));
        else
            odd_problems_add(check->problems, (OddProblem){ODD_PROBLEM_REPEATED_QUARTER_ID, id},
                             N_("Two quarters have the id %d."), id);
    }
}

static void check_link_end(TownCheck *check, OddId link, OddLinkEnd end)
{
    End resolved;
    if (resolve(check, end, &resolved))
        return;
    if (find_quarter(check, end.quarter) < 0)
        odd_problems_add(check->problems, (OddProblem){ODD_PROBLEM_MISSING_GATE, .link = link},
                         N_("Link %d ends in quarter %d, but there is no such quarter."), link,
                         end.quarter);
    else
        odd_problems_add(check->problems, (OddProblem){ODD_PROBLEM_MISSING_GATE, end.quarter, link},
                         N_("Link %d ends at gate %d, but there is no such gate."), link, end.gate);
}

/* Starts a check with the town's own ids and references. */
static TownCheck check_references(const OddTown *town, bool needs_starts)
{
    TownCheck check = {town, odd_problems_new(), g_hash_table_new(NULL, NULL)};
    check_quarter_ids(&check);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        if ((needs_starts || town->starts.quarters[side]) &&
            find_quarter(&check, town->starts.quarters[side]) < 0)
            odd_problems_add(check.problems, (OddProblem){ODD_PROBLEM_MISSING_START},
                             side == ODD_BLUE
                                 ? N_("Blue starts in quarter %d, but there is no such quarter.")
                                 : N_("Yellow starts in quarter %d, but there is no such quarter."),
                             town->starts.quarters[side]);

    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    ODD_EACH (const OddLink, link, town->links) {
        if (!g_hash_table_add(seen, GINT_TO_POINTER(link->id)))
            odd_problems_add(check.problems,
                             (OddProblem){ODD_PROBLEM_REPEATED_LINK_ID, .link = link->id},
                             N_("Two links have the id %d."), link->id);
        check_link_end(&check, link->id, link->a);
        check_link_end(&check, link->id, link->b);
    }
    return check;
}

static void check_names_and_starts(TownCheck *check)
{
    const OddTown *town = check->town;
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        if (!g_hash_table_add(names, quarter->name))
            odd_problems_add(check->problems,
                             (OddProblem){ODD_PROBLEM_REPEATED_QUARTER_NAME, quarter->id},
                             N_("Two quarters are called “%s”."), quarter->name);
    }
    OddId start = town->starts.quarters[ODD_BLUE];
    if (start == town->starts.quarters[ODD_YELLOW] && find_quarter(check, start) >= 0)
        odd_problems_add(check->problems, (OddProblem){ODD_PROBLEM_SAME_STARTS, start},
                         N_("Blue and yellow start in the same quarter."));
}

static OddProblem gate_problem(const TownCheck *check, OddProblemKind kind, End end, OddId link)
{
    const OddQuarter *quarter = odd_town_quarter(check->town, end.quarter);
    const OddGate *gate = gate_at(check, end);
    return (OddProblem){
        kind, quarter->id, link, {{ODD_LIST_GATES, gate->id}}, true, odd_gate_middle(quarter, gate),
    };
}

static void claim_gate(TownCheck *check, End end, OddId link, OddId *owner)
{
    if (!*owner)
        *owner = link;
    else if (*owner == link)
        odd_problems_add(check->problems, gate_problem(check, ODD_PROBLEM_SHARED_GATE, end, link),
                         N_("Link %d has gate %d at both ends."), link, gate_at(check, end)->id);
    else
        odd_problems_add(check->problems, gate_problem(check, ODD_PROBLEM_SHARED_GATE, end, link),
                         N_("Gate %d is an end of both link %d and link %d."),
                         gate_at(check, end)->id, *owner, link);
}

static void check_links(TownCheck *check)
{
    const OddTown *town = check->town;
    guint n_quarters = town->quarters->len;
    g_autofree guint *first_gate = g_new0(guint, n_quarters + 1);
    for (guint i = 0; i < n_quarters; i++)
        first_gate[i + 1] = first_gate[i] + odd_town_quarter(town, i)->gates->len;
    g_autofree OddId *owners = g_new0(OddId, first_gate[n_quarters] + 1);

    ODD_EACH (const OddLink, link, town->links) {
        End a;
        End b;
        bool has_a = resolve(check, link->a, &a);
        bool has_b = resolve(check, link->b, &b);
        if (has_a)
            claim_gate(check, a, link->id, &owners[first_gate[a.quarter] + a.gate]);
        if (has_b)
            claim_gate(check, b, link->id, &owners[first_gate[b.quarter] + b.gate]);
        if (has_a && has_b && gate_at(check, a)->width != gate_at(check, b)->width)
            odd_problems_add(check->problems,
                             gate_problem(check, ODD_PROBLEM_UNEQUAL_GATES, a, link->id),
                             N_("Link %d joins gate %d to gate %d of quarter %d, which has "
                                "another width."),
                             link->id, link->a.gate, link->b.gate, link->b.quarter);
    }

    for (End end = {0}; end.quarter < n_quarters; end.quarter++)
        for (end.gate = 0; end.gate < odd_town_quarter(town, end.quarter)->gates->len; end.gate++)
            if (!owners[first_gate[end.quarter] + end.gate])
                odd_problems_add(check->problems,
                                 gate_problem(check, ODD_PROBLEM_UNLINKED_GATE, end, 0),
                                 N_("Gate %d leads nowhere."), gate_at(check, end)->id);
}

/* The number, in the whole town, of the part of the path-graph at a link's end, or -1. */
static int find_part(const TownCheck *check, OddQuarterReport *const *reports,
                     const guint *first_part, OddLinkEnd end)
{
    End resolved;
    if (!resolve(check, end, &resolved))
        return -1;
    int part = reports[resolved.quarter]->gate_parts[resolved.gate];
    return part < 0 ? -1 : (int)first_part[resolved.quarter] + part;
}

static void report_cut_off(TownCheck *check, const OddQuarterReport *report, guint part)
{
    const OddQuarter *quarter = report->quarter;
    const OddNode *node = &g_array_index(quarter->nodes, OddNode, report->parts[part].first_node);
    odd_problems_add(check->problems,
                     ODD_PROBLEM_AT(DISCONNECTED, quarter, odd_point_metres(node->at),
                                    {ODD_LIST_NODES, node->id}),
                     N_("No path leads from node %d to the rest of the town."), node->id);
}

/* The part with the most nodes stands for the town, and each other part is a problem. */
static void check_connection(TownCheck *check, OddQuarterReport *const *reports)
{
    guint n_quarters = check->town->quarters->len;
    g_autofree guint *first_part = g_new0(guint, n_quarters + 1);
    for (guint i = 0; i < n_quarters; i++)
        first_part[i + 1] = first_part[i] + reports[i]->n_parts;
    g_autofree guint *sets = odd_sets_new(first_part[n_quarters]);
    ODD_EACH (const OddLink, link, check->town->links) {
        int a = find_part(check, reports, first_part, link->a);
        int b = find_part(check, reports, first_part, link->b);
        if (a >= 0 && b >= 0)
            odd_sets_join(sets, a, b);
    }

    g_autofree guint *sizes = g_new0(guint, first_part[n_quarters] + 1);
    guint largest = 0;
    for (guint i = 0; i < n_quarters; i++) {
        for (guint part = 0; part < reports[i]->n_parts; part++) {
            guint set = odd_sets_find(sets, first_part[i] + part);
            sizes[set] += reports[i]->parts[part].n_nodes;
            largest = sizes[set] > sizes[largest] ? set : largest;
        }
    }
    for (guint i = 0; i < n_quarters; i++) {
        guint reported = 0;
        for (guint part = 0; part < reports[i]->n_parts; part++) {
            guint set = first_part[i] + part;
            if (sizes[set] && set != largest && reported++ < ODD_MAX_QUARTER_PROBLEMS)
                report_cut_off(check, reports[i], part);
        }
    }
}

static GHashTable *report_table_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)odd_quarter_report_unref);
}

OddChecker *odd_checker_new(void)
{
    OddChecker *checker = g_new(OddChecker, 1);
    checker->reports = report_table_new();
    return checker;
}

void odd_checker_free(OddChecker *checker)
{
    if (!checker)
        return;
    g_hash_table_unref(checker->reports);
    g_free(checker);
}

/* Each quarter's report, owned by the checker, which forgets those of any other quarters. */
static GPtrArray *refresh_reports(OddChecker *checker, const OddTown *town)
{
    g_autoptr(GHashTable) old = checker->reports;
    checker->reports = report_table_new();
    GPtrArray *reports = g_ptr_array_sized_new(town->quarters->len);
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(town, i);
        OddQuarterReport *known = g_hash_table_lookup(checker->reports, quarter);
        if (!known)
            known = g_hash_table_lookup(old, quarter);
        OddQuarterReport *report =
            known ? g_rc_box_acquire(known) : odd_quarter_report_new(quarter);
        g_hash_table_insert(checker->reports, report->quarter, report);
        g_ptr_array_add(reports, report);
    }
    return reports;
}

GArray *odd_checker_run(OddChecker *checker, const OddTown *town)
{
    g_autoptr(GPtrArray) refreshed = refresh_reports(checker, town);
    OddQuarterReport *const *reports = (void *)refreshed->pdata;
    g_auto(TownCheck) check = check_references(town, true);
    check_names_and_starts(&check);
    check_links(&check);
    for (guint i = 0; i < town->quarters->len; i++)
        odd_problems_extend(check.problems, reports[i]->problems);
    check_connection(&check, reports);
    return g_array_ref(check.problems);
}

GArray *odd_town_check(const OddTown *town)
{
    g_autoptr(OddChecker) checker = odd_checker_new();
    return odd_checker_run(checker, town);
}

bool odd_town_require_sound(const OddTown *town, const char *name, GError **error)
{
    g_autoptr(GArray) problems = odd_town_check(town);
    return odd_problems_require_none(problems, name, error);
}

bool odd_town_require_references(const OddTown *town, const char *name, GError **error)
{
    g_auto(TownCheck) check = check_references(town, false);
    for (guint i = 0; i < town->quarters->len; i++)
        odd_quarter_check_references(odd_town_quarter(town, i), check.problems);
    return odd_problems_require_none(check.problems, name, error);
}
