#include "runtime/ai/town/search.h"

typedef struct {
    OddPlanState state;
    OddPlannerChoice choice; /* that led here */
    guint parent;
    guint candidate; /* that its first operation began */
} Node;

typedef struct {
    double score;
    guint node;
} Rank;

typedef struct {
    OddPlannerForecast *forecast;
    guint n_choices;
    OddPlannerChoice choices[ODD_MAX_CHOICES];
    Node *nodes; /* the first state, then depth after depth */
    guint n_nodes;
    guint n_candidates;
    Rank best[ODD_MAX_CHOICES]; /* by candidate */
} Search;

static OddOperation operation_of(const OddLeaderOutlook *outlook, OddPlannerChoice choice,
                                 double seconds)
{
    OddOperation operation = {choice.kind, outlook->rival, seconds};
    if (choice.kind == ODD_ORDER_CAPTURE)
        operation.index = outlook->quarters[choice.index];
    else if (choice.kind == ODD_ORDER_TAKE)
        operation.index = outlook->boxes[choice.index].index;
    return operation;
}

static bool is_current(const OddLeaderOutlook *outlook, OddPlannerChoice choice,
                       const OddOperation *current)
{
    return current && current->kind == choice.kind &&
           current->index == operation_of(outlook, choice, 0).index;
}

static Rank rank_of(const Search *search, guint node)
{
    return (Rank){odd_plan_state_score(&search->nodes[node].state, search->forecast->outlook),
                  node};
}

static int compare_ranks(const void *first, const void *second)
{
    const Rank *a = first;
    const Rank *b = second;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    return a->node < b->node ? -1 : 1;
}

static void begin(Search *search, const OddOperation *current)
{
    const OddLeaderOutlook *outlook = search->forecast->outlook;
    search->nodes[search->n_nodes++] = (Node){.state = odd_plan_state_first(search->forecast)};
    for (guint i = 0; i < search->n_choices; i++) {
        Node *node = &search->nodes[search->n_nodes];
        *node = (Node){.choice = search->choices[i], .candidate = search->n_candidates};
        if (!odd_plan_state_apply(&search->nodes[0].state, search->forecast, node->choice,
                                  &node->state))
            continue;
        if (is_current(outlook, node->choice, current))
            node->state.gain += outlook->weights->commitment;
        search->best[search->n_candidates++] = rank_of(search, search->n_nodes++);
    }
}

static void expand(Search *search, guint parent, guint most_nodes)
{
    const Node *from = &search->nodes[parent];
    if (odd_plan_state_is_victory(&from->state, search->forecast->outlook))
        return;
    for (guint i = 0; i < search->n_choices && search->n_nodes < most_nodes; i++) {
        Node *node = &search->nodes[search->n_nodes];
        if (!odd_plan_state_apply(&from->state, search->forecast, search->choices[i], &node->state))
            continue;
        node->choice = search->choices[i];
        node->parent = parent;
        node->candidate = from->candidate;
        Rank rank = rank_of(search, search->n_nodes++);
        if (rank.score > search->best[node->candidate].score)
            search->best[node->candidate] = rank;
    }
}

/* Expands the nodes from `first` on, best first, until there are `most_nodes`. */
static void deepen(Search *search, guint first, guint most_nodes)
{
    guint count = search->n_nodes - first;
    g_autofree Rank *ranks = g_new(Rank, count);
    for (guint i = 0; i < count; i++)
        ranks[i] = rank_of(search, first + i);
    qsort(ranks, count, sizeof *ranks, compare_ranks);
    for (guint i = 0; i < count && search->n_nodes < most_nodes; i++)
        expand(search, ranks[i].node, most_nodes);
}

static OddPlan plan_to(const Search *search, Rank end)
{
    const OddLeaderOutlook *outlook = search->forecast->outlook;
    OddPlan plan = {.made = outlook->tick, .score = end.score, .states = search->n_nodes - 1};
    for (guint node = end.node; node != 0; node = search->nodes[node].parent)
        plan.n_operations++;
    const Node *node = &search->nodes[end.node];
    for (guint i = plan.n_operations; i-- > 0; node = &search->nodes[node->parent]) {
        double seconds = node->state.seconds - search->nodes[node->parent].state.seconds;
        plan.operations[i] = operation_of(outlook, node->choice, seconds);
    }
    return plan;
}

/* Where the shortest way to each flag cuts through another's quarter, no precondition holds. The
 * leader then makes for the nearest, and leaves the flags on the way to its reflexes. */
static OddPlan last_resort(OddPlannerForecast *forecast)
{
    const OddLeaderOutlook *outlook = forecast->outlook;
    OddPlan plan = {.made = outlook->tick};
    for (guint district = 0; district < outlook->n_districts; district++) {
        if (outlook->tenures[district].owner == ODD_OURS)
            continue;
        const OddTrip *trip =
            odd_planner_forecast_trip(forecast, ODD_SITE_LEADER, ODD_SITE_FLAGS + district);
        plan.operations[plan.n_operations++] =
            operation_of(outlook, (OddPlannerChoice){ODD_ORDER_CAPTURE, district},
                         trip->seconds + outlook->rules->capture_time);
        break;
    }
    return plan;
}

void odd_plan_search(OddPlannerForecast *forecast, const OddPlannerLimits *limits,
                     OddDecision *decision)
{
    g_assert(limits->depth >= 1 && limits->depth <= ODD_MAX_PLAN_DEPTH && limits->budget >= 1);
    guint most_nodes = 1 + limits->budget;
    g_autofree Node *nodes = g_new(Node, most_nodes + ODD_MAX_CHOICES);
    Search search = {.forecast = forecast, .nodes = nodes};
    search.n_choices = odd_list_choices(forecast->outlook, search.choices);
    begin(&search, limits->current);

    /* Each depth has an equal share of the budget that is left. */
    guint first = 1;
    for (int left = limits->depth - 1;
         left > 0 && first < search.n_nodes && search.n_nodes < most_nodes; left--) {
        guint next = search.n_nodes;
        deepen(&search, first, next + (most_nodes - next + left - 1) / left);
        first = next;
    }

    decision->n_candidates = search.n_candidates;
    const OddPlan *best = NULL;
    for (guint i = 0; i < search.n_candidates; i++) {
        decision->candidates[i] = plan_to(&search, search.best[i]);
        if (!best || decision->candidates[i].score > best->score)
            best = &decision->candidates[i];
    }
    decision->chosen = best ? *best : last_resort(forecast);
}
