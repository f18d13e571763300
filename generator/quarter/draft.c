#include "generator/quarter/draft.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/sets.h"
#include "shared/town/check-quarter.h"
#include "shared/town/check.h"
#include "shared/town/problem-words.h"

#define FULL_DETAIL_SIDE 800.0 /* of the largest square quarter whose plan is not stretched */

#define SMALLEST_WING 6.0 /* square metres, of a building that has been cut in parts */

enum {
    MAX_LISTED_PROBLEMS = 8
};

void odd_draft_remove(OddQuarter *draft, OddList list, OddDoomed doomed, const void *data)
{
    GArray *kept = odd_object_array_new(list);
    for (guint i = 0; i < draft->lists[list]->len; i++) {
        const OddObject *object = odd_quarter_object(draft, list, i);
        if (doomed(draft, list, object, data))
            continue;
        odd_object_type(list)->retain(object);
        g_array_append_vals(kept, object, 1);
    }
    g_array_unref(draft->lists[list]);
    draft->lists[list] = kept;
}

static bool is_loose(const OddQuarter *draft, OddList list, const OddObject *object,
                     const void *data)
{
    const OddEdge *edge = (const OddEdge *)object;
    return odd_quarter_find(draft, ODD_LIST_NODES, edge->a) < 0 ||
           odd_quarter_find(draft, ODD_LIST_NODES, edge->b) < 0;
}

void odd_draft_remove_loose_edges(OddQuarter *draft)
{
    odd_draft_remove(draft, ODD_LIST_EDGES, is_loose, NULL);
}

void odd_draft_edge_ends(const OddQuarter *draft, const OddEdge *edge, OddVec ends[2])
{
    for (int i = 0; i < 2; i++) {
        int index = odd_quarter_find(draft, ODD_LIST_NODES, i ? edge->b : edge->a);
        g_assert(index >= 0);
        ends[i] = odd_point_metres(g_array_index(draft->nodes, OddNode, index).at);
    }
}

static bool is_pinned_node(const OddQuarter *draft, OddId id)
{
    return odd_quarter_object(draft, ODD_LIST_NODES, odd_quarter_find(draft, ODD_LIST_NODES, id))
        ->pinned;
}

bool odd_draft_edge_is_pinned(const OddQuarter *draft, const OddEdge *edge)
{
    return is_pinned_node(draft, edge->a) && is_pinned_node(draft, edge->b);
}

bool odd_draft_serves_gate(const OddQuarter *draft, OddId node)
{
    ODD_EACH (const OddGate, gate, draft->gates)
        if (gate->node == node)
            return true;
    return false;
}

static bool lacks_pin(const OddQuarter *draft, OddList list, const OddObject *object,
                      const void *data)
{
    return !object->pinned;
}

OddQuarter *odd_draft_copy_cleared(const OddQuarter *quarter)
{
    OddQuarter *copy = odd_quarter_copy(quarter);
    odd_draft_remove(copy, ODD_LIST_SOLIDS, lacks_pin, NULL);
    return copy;
}

OddSite *odd_draft_reopen(OddQuarter *draft, const OddBuildOptions *options, OddId first_id)
{
    OddSite *site = odd_site_new(draft, options->style, options->seed, odd_draft_scale(draft));
    site->random = odd_random_stream(options->seed, "refit", 0);
    site->last_id = first_id < G_MAXINT32 / 2 ? first_id - 1 : 0;
    return site;
}

/* For each node, the index of the one that stands for its connected part. To g_free(). */
static guint *label_parts(const OddQuarter *quarter)
{
    guint *parts = odd_sets_new(quarter->nodes->len + 1);
    ODD_EACH (const OddEdge, edge, quarter->edges) {
        int a = odd_quarter_find(quarter, ODD_LIST_NODES, edge->a);
        int b = odd_quarter_find(quarter, ODD_LIST_NODES, edge->b);
        if (a >= 0 && b >= 0)
            odd_sets_join(parts, a, b);
    }
    for (guint i = 0; i < quarter->nodes->len; i++)
        parts[i] = odd_sets_find(parts, i);
    return parts;
}

/* Whether the paths of a part may join the rest by way of other quarters: they may if one of its
 * gates had no way to that gate before, either. */
static bool was_apart(const OddQuarter *original, const OddGate *gate, const OddGate *first)
{
    g_autofree guint *parts = label_parts(original);
    int nodes[2];
    const OddGate *gates[] = {gate, first};
    for (int i = 0; i < 2; i++) {
        int index = odd_quarter_find(original, ODD_LIST_GATES, gates[i]->id);
        if (index < 0)
            return false;
        nodes[i] = odd_quarter_find(original, ODD_LIST_NODES,
                                    g_array_index(original->gates, OddGate, index).node);
    }
    return nodes[0] >= 0 && nodes[1] >= 0 && parts[nodes[0]] != parts[nodes[1]];
}

/* The id of the pinned solid nearest to a place, or 0. */
static OddId nearest_pinned_solid(const OddQuarter *draft, OddVec at)
{
    OddId nearest = 0;
    double best = INFINITY;
    ODD_EACH (const OddSolid, solid, draft->solids) {
        if (solid->pinned && odd_footprint_distance(&solid->footprint, at) < best) {
            best = odd_footprint_distance(&solid->footprint, at);
            nearest = solid->id;
        }
    }
    return nearest;
}

static void add_cut_off(GArray *problems, const OddQuarter *draft, const OddNode *node)
{
    OddProblem problem = {.kind = ODD_PROBLEM_DISCONNECTED,
                          .quarter = draft->id,
                          .objects = {{ODD_LIST_NODES, node->id}},
                          .has_place = true,
                          .at = odd_point_metres(node->at)};
    odd_problems_add(problems, problem, _("No path can reach node %d."), node->id);
}

static void check_connected(GArray *problems, const OddQuarter *draft, const OddQuarter *original)
{
    g_autofree guint *parts = label_parts(draft);
    g_autofree bool *passed = g_new0(bool, draft->nodes->len + 1);
    const OddGate *first = NULL;
    ODD_EACH (const OddGate, gate, draft->gates) {
        int node = odd_quarter_find(draft, ODD_LIST_NODES, gate->node);
        if (node < 0 || passed[parts[node]])
            continue;
        passed[parts[node]] = !first || was_apart(original, gate, first);
        first = first ? first : gate;
    }
    if (!first)
        passed[parts[0]] = true;
    for (guint i = 0; i < draft->nodes->len; i++) {
        if (!passed[parts[i]])
            add_cut_off(problems, draft, &g_array_index(draft->nodes, OddNode, i));
        passed[parts[i]] = true;
    }
}

static GArray *find_problems(const OddQuarter *draft, const OddQuarter *original, bool with_leaks)
{
    GArray *problems = with_leaks ? odd_quarter_check(draft) : odd_quarter_check_but_leaks(draft);
    check_connected(problems, draft, original);
    return problems;
}

static bool is_among(const OddProblem *problem, const GArray *others)
{
    ODD_EACH (const OddProblem, other, others)
        if (other->kind == problem->kind && other->objects[0].id == problem->objects[0].id)
            return true;
    return false;
}

static void list_pin(GArray *pins, OddId id)
{
    ODD_EACH (const OddId, listed, pins)
        if (*listed == id)
            return;
    if (id)
        g_array_append_val(pins, id);
}

static void list_pins(GArray *pins, const OddQuarter *draft, const OddProblem *problem)
{
    bool names_solid = false;
    for (guint i = 0; i < odd_problem_count_objects(problem); i++) {
        const OddProblemObject *named = &problem->objects[i];
        int index = odd_quarter_find(draft, named->list, named->id);
        if (index >= 0 && odd_quarter_object(draft, named->list, index)->pinned)
            list_pin(pins, named->id);
        names_solid |= named->list == ODD_LIST_SOLIDS;
    }
    int rule = odd_problem_rule(problem->kind);
    bool is_obstructed = rule == 6 || rule == 7 || problem->kind == ODD_PROBLEM_UNREACHABLE_ITEM;
    if (is_obstructed && !names_solid && problem->has_place)
        list_pin(pins, nearest_pinned_solid(draft, problem->at));
}

static bool refuse(const OddQuarter *draft, const GArray *pins, const char *lines, GError **error)
{
    if (pins->len == 0)
        return odd_fail(error, ODD_ERROR_UNSOUND,
                        _("What is kept of quarter %d allows no sound result:%s"), draft->id,
                        lines);
    g_autoptr(GString) ids = g_string_new(NULL);
    ODD_EACH (const OddId, id, pins)
        g_string_append_printf(ids, "%s%d", ids->len ? ", " : "", *id);
    return odd_fail(error, ODD_ERROR_UNSOUND,
                    P_("In quarter %d, pinned object %s allows no sound result:%s",
                       "In quarter %d, pinned objects %s allow no sound result:%s", pins->len),
                    draft->id, ids->str, lines);
}

bool odd_draft_judge(const OddQuarter *draft, const OddQuarter *original, bool lenient,
                     GError **error)
{
    g_autoptr(GArray) problems = find_problems(draft, original, true);
    if (problems->len == 0)
        return true;
    g_autoptr(GArray) excused =
        lenient ? find_problems(original, original, true) : odd_problems_new();
    g_autoptr(GArray) pins = g_array_new(false, false, sizeof(OddId));
    g_autoptr(GString) lines = g_string_new(NULL);
    guint listed = 0;
    ODD_EACH (const OddProblem, problem, problems) {
        if (listed == MAX_LISTED_PROBLEMS || is_among(problem, excused))
            continue;
        g_autofree char *line =
            odd_problem_describe_as(problem, odd_problem_in_words(problem, NULL, draft));
        g_string_append_printf(lines, "\n  %s", line);
        list_pins(pins, draft, problem);
        listed++;
    }
    return listed == 0 || refuse(draft, pins, lines->str, error);
}

bool odd_problem_names_only_pins(const OddQuarter *draft, const OddProblem *problem)
{
    guint count = odd_problem_count_objects(problem);
    for (guint i = 0; i < count; i++) {
        int index = odd_quarter_find(draft, problem->objects[i].list, problem->objects[i].id);
        if (index < 0 || !odd_quarter_object(draft, problem->objects[i].list, index)->pinned)
            return false;
    }
    return count > 1;
}

guint odd_draft_count_new_faults(const OddQuarter *draft, const OddQuarter *original,
                                 bool with_leaks)
{
    g_autoptr(GArray) problems = find_problems(draft, original, with_leaks);
    if (problems->len == 0)
        return 0;
    g_autoptr(GArray) excused = find_problems(original, original, with_leaks);
    guint count = 0;
    ODD_EACH (const OddProblem, problem, problems)
        count += !is_among(problem, excused) && !odd_problem_names_only_pins(draft, problem);
    return count;
}

static int larger_first(const void *a, const void *b)
{
    return ODD_COMPARE(odd_polygon_area(*(OddPolygon *const *)b),
                       odd_polygon_area(*(OddPolygon *const *)a));
}

static void drop_splinters(GPtrArray *parts)
{
    g_ptr_array_sort(parts, larger_first);
    while (parts->len > 1 && odd_polygon_area(parts->pdata[parts->len - 1]) < SMALLEST_WING)
        g_ptr_array_remove_index(parts, parts->len - 1);
}

void odd_draft_reshape(OddQuarter *draft, OddList list, guint index, const OddPolygon *ground,
                       OddId *next_id)
{
    g_autoptr(GPtrArray) parts = odd_polygon_parts(ground);
    GArray *objects = draft->lists[list];
    if (list == ODD_LIST_SOLIDS &&
        g_array_index(objects, OddSolid, index).kind == ODD_SOLID_BUILDING)
        drop_splinters(parts);
    guint placed = 0;
    for (guint i = 0; i < parts->len; i++) {
        OddAnyObject part;
        memcpy(&part, odd_quarter_object(draft, list, index + (placed > 0)), odd_object_size(list));
        OddFootprint *footprint = (OddFootprint *)odd_object_footprint(list, &part.object);
        double azimuth = list == ODD_LIST_SOLIDS ? footprint->azimuth / 100.0 : 0;
        if (!odd_footprint_trace(footprint, parts->pdata[i], azimuth))
            continue;
        odd_extras_retain(&part.object.extras);
        part.object.id = placed ? (*next_id)++ : part.object.id;
        g_array_insert_vals(objects, placed++ ? objects->len : index, &part, 1);
    }
    g_array_remove_index(objects, index + (placed > 0));
}

bool odd_draft_require_room(const OddQuarter *draft, GError **error)
{
    if (odd_quarter_count_objects(draft) > ODD_MAX_OBJECTS)
        return odd_fail(error, ODD_ERROR_LIMIT, _("Quarter %d would have more than %d objects."),
                        draft->id, ODD_MAX_OBJECTS);
    return true;
}

void odd_draft_adopt_list(OddQuarter *quarter, OddQuarter *draft, OddList list)
{
    GArray *old = quarter->lists[list];
    quarter->lists[list] = draft->lists[list];
    draft->lists[list] = old;
}

void odd_draft_adopt(OddQuarter *quarter, OddQuarter *draft)
{
    for (OddList list = 0; list < ODD_N_LISTS; list++)
        odd_draft_adopt_list(quarter, draft, list);
}

double odd_draft_scale(const OddQuarter *quarter)
{
    OddVec size = odd_point_metres(quarter->size);
    return MAX(1, sqrt(size.x * size.y) / FULL_DETAIL_SIDE);
}
