#include "generator/import/openings.h"

#include "generator/quarter/rim.h"
#include "shared/base/limits.h"
#include "shared/town/check.h"

#define AT_CUT 0.1      /* what comes this near a cut from both sides closes it */
#define NARROWEST 0.72  /* a gap that a walker might pass */
#define POST 0.26       /* a gate may stop this short of a wall, where no walker fits anyway */
#define GRAIN 0.04      /* of the ends of a gate, so that its middle is a whole centimetre */
#define STREET_HALF 8.0 /* at least, of the gate round a street in open ground */
#define LEAST_SHARE 8.0 /* of an opening, to be a gate of its own */
#define WIDEST 40.0     /* routes lead through the middle of a gate, so a wide one is split */
#define EDGE_CORNER 1.5 /* from a gate in the outer edge to its quarter's corner */
#define NARROWEST_AT_EDGE 2.0
#define HAIRLINE 0.1  /* between two gates, which then touch */
#define THIN_POST 2.0 /* between two gates that may become one */

/* One side of one quarter, whose west or north end lies at `start` along the place. */
typedef struct {
    OddQuarter *quarter;
    OddCompass side;
    double start;
    GArray *free; /* spans, along the place */
    OddId *next_id;
} Bank;

typedef struct {
    OddTown *town;
    Bank *banks[2];    /* the second is NULL at the outer edge */
    GArray *crossings; /* OddRange round each street, in order */
} Cut;

OddQuarter *odd_quarter_at(OddTown *town, OddLinkEnd end)
{
    return odd_town_edit_quarter(town, end.quarter - 1);
}

OddGate *odd_gate_at(OddTown *town, OddLinkEnd end)
{
    OddQuarter *quarter = odd_quarter_at(town, end);
    return &g_array_index(quarter->gates, OddGate,
                          odd_quarter_find(quarter, ODD_LIST_GATES, end.gate));
}

void odd_town_add_link(OddTown *town, OddLinkEnd a, OddLinkEnd b, bool mirror)
{
    OddId last =
        town->links->len ? g_array_index(town->links, OddLink, town->links->len - 1).id : 0;
    OddLink link = {.id = last + 1, .a = a, .b = b, .mirror = mirror};
    g_array_append_val(town->links, link);
}

/* Whether that end of a street lies on the side, and where. */
static bool ends_on(const OddFront *side, const OddStreet *street, guint end, double *at)
{
    OddVec local = odd_front_local(side, odd_point_metres(end ? street->to : street->from));
    *at = local.x;
    return local.y <= ODD_SLACK;
}

const OddStreet *odd_gate_find_street(const OddQuarter *quarter, const OddGate *gate, double *at)
{
    OddFront side = odd_side_front(odd_point_metres(quarter->size), gate->side);
    OddRange span = odd_gate_span(gate);
    const OddStreet *widest = NULL;
    ODD_EACH (const OddStreet, street, quarter->streets) {
        for (guint end = 0; end < 2; end++) {
            double place;
            if (!ends_on(&side, street, end, &place) || place < span.low || place > span.high ||
                (widest && widest->width >= street->width))
                continue;
            widest = street;
            if (at)
                *at = place;
        }
    }
    return widest;
}

static int compare_middles(const void *left, const void *right)
{
    const OddRange *a = left;
    const OddRange *b = right;
    return ODD_COMPARE(a->low + a->high, b->low + b->high);
}

static GArray *list_crossings(const Bank *bank)
{
    GArray *crossings = g_array_new(false, false, sizeof(OddRange));
    OddFront side = odd_side_front(odd_point_metres(bank->quarter->size), bank->side);
    ODD_EACH (const OddStreet, street, bank->quarter->streets) {
        double half = MAX(odd_street_reach(street) + 2, STREET_HALF);
        double at;
        for (guint end = 0; end < 2; end++)
            if (ends_on(&side, street, end, &at))
                g_array_append_vals(
                    crossings, &(OddRange){bank->start + at - half, bank->start + at + half}, 1);
    }
    g_array_sort(crossings, compare_middles);
    return crossings;
}

static void add_gates(const Cut *cut, OddRange span)
{
    OddLinkEnd ends[2];
    for (guint i = 0; i < 2 && cut->banks[i]; i++) {
        const Bank *bank = cut->banks[i];
        OddGate gate = {.id = (*bank->next_id)++, .side = bank->side, .is_bare = true};
        odd_gate_set_span(&gate, (OddRange){span.low - bank->start, span.high - bank->start});
        g_array_append_val(bank->quarter->gates, gate);
        ends[i] = (OddLinkEnd){bank->quarter->id, gate.id};
    }
    if (cut->banks[1])
        odd_town_add_link(cut->town, ends[0], ends[1], false);
}

static double grained(double metres)
{
    return round(metres / GRAIN) * GRAIN;
}

static void add_even_gates(const Cut *cut, OddRange span)
{
    guint count = (guint)ceil(odd_span_length(span) / WIDEST);
    double low = span.low;
    for (guint i = 1; i <= count; i++) {
        double high =
            i == count ? span.high : grained(span.low + odd_span_length(span) * i / count);
        add_gates(cut, (OddRange){low, high});
        low = high;
    }
}

/* Each street that crosses gets a gate about its own middle. */
static void open_span(const Cut *cut, OddRange span)
{
    ODD_EACH (const OddRange, crossing, cut->crossings) {
        double middle = (crossing->low + crossing->high) / 2;
        if (middle <= span.low || middle >= span.high)
            continue;
        OddRange own = {crossing->low - span.low < LEAST_SHARE ? span.low : grained(crossing->low),
                        span.high - crossing->high < LEAST_SHARE ? span.high
                                                                 : grained(crossing->high)};
        add_even_gates(cut, (OddRange){span.low, own.low});
        add_gates(cut, own);
        span.low = own.high;
    }
    add_even_gates(cut, span);
}

static GArray *spans_of(OddRange range)
{
    return g_array_append_val(g_array_new(false, false, sizeof(OddRange)), range);
}

static void remove_all(GArray *spans, const GArray *taken)
{
    ODD_EACH (const OddRange, span, taken)
        odd_spans_remove(spans, *span);
}

/* Only what crosses the cut closes it. What merely touches it from one side will be trimmed. */
static void open_cut(OddTown *town, Bank *first, Bank *second, OddRange range)
{
    g_autoptr(GArray) closed = spans_of(range);
    remove_all(closed, first->free);
    remove_all(closed, second->free);
    g_autoptr(GArray) open = spans_of(range);
    remove_all(open, closed);
    g_autoptr(GArray) crossings = list_crossings(first);
    Cut cut = {town, {first, second}, crossings};
    double least = odd_metres(ODD_MIN_GATE_WIDTH);
    double last = range.low;
    ODD_EACH (const OddRange, gap, open) {
        OddRange span = {gap->low == range.low ? range.low : grained(gap->low + POST),
                         gap->high == range.high ? range.high : grained(gap->high - POST)};
        if (odd_span_length(span) < least) {
            span.low =
                MAX(last, MIN(grained((gap->low + gap->high - least) / 2), range.high - least));
            span.high = span.low + least;
        }
        span.low = span.low < last + HAIRLINE ? last : span.low;
        if (odd_span_length(*gap) < NARROWEST || odd_span_length(span) < least - ODD_EPSILON ||
            span.high > range.high + ODD_EPSILON)
            continue;
        open_span(&cut, span);
        last = span.high;
    }
}

static void open_edge(OddTown *town, Bank *bank, double length)
{
    odd_spans_remove(bank->free, (OddRange){-INFINITY, bank->start + EDGE_CORNER});
    odd_spans_remove(bank->free, (OddRange){bank->start + length - EDGE_CORNER, INFINITY});
    g_autoptr(GArray) crossings = list_crossings(bank);
    ODD_EACH (const OddRange, gap, bank->free)
        if (odd_span_length(*gap) >= NARROWEST_AT_EDGE)
            open_span(&(Cut){town, {bank}, crossings},
                      (OddRange){grained(gap->low + GRAIN), grained(gap->high - GRAIN)});
}

static void add_quarter(OddTown *town, const GArray *cells, guint index, Bank banks[4],
                        OddId *next_id)
{
    const OddCell *cell = odd_cell(cells, index);
    g_autoptr(OddObstacles) obstacles = odd_obstacles_new(cell->bare);
    OddQuarter *quarter = odd_quarter_copy(cell->bare);
    quarter->id = (OddId)index + 1;
    g_array_set_size(quarter->gates, 0);
    g_ptr_array_add(town->quarters, quarter);
    *next_id = odd_quarter_unused_id(quarter);
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
        bool is_outer = odd_cell_outer_sides(cells, index) & 1U << side;
        double start =
            side == ODD_NORTH || side == ODD_SOUTH ? cell->bounds.min.x : cell->bounds.min.y;
        GArray *free = odd_rim_free_spans(obstacles->grid, obstacles->size, side,
                                          is_outer ? ODD_GATE_THRESHOLD + AT_CUT : AT_CUT);
        ODD_EACH (OddRange, span, free)
            *span = (OddRange){span->low + start, span->high + start};
        banks[side] = (Bank){quarter, side, start, free, next_id};
    }
}

/* The stretch that two cells share, less the thickness of the outer wall. */
static OddRange shared_range(OddRange a, OddRange b, double extent)
{
    OddRange range = {MAX(a.low, b.low), MIN(a.high, b.high)};
    return (OddRange){MAX(range.low, ODD_RIM_WALL), MIN(range.high, extent - ODD_RIM_WALL)};
}

void odd_town_open_cuts(OddTown *town, const GArray *cells, bool opens_edge)
{
    g_autofree Bank *banks = g_new(Bank, 4 * cells->len);
    g_autofree OddId *next_ids = g_new(OddId, cells->len);
    for (guint i = 0; i < cells->len; i++)
        add_quarter(town, cells, i, &banks[4 * i], &next_ids[i]);
    OddVec far = odd_cell(cells, cells->len - 1)->bounds.max;
    for (guint i = 0; i < cells->len; i++) {
        OddBounds a = odd_cell(cells, i)->bounds;
        for (guint k = i + 1; k < cells->len && odd_cell(cells, k)->bounds.min.y <= a.max.y; k++) {
            OddBounds b = odd_cell(cells, k)->bounds;
            OddRange x =
                shared_range((OddRange){a.min.x, a.max.x}, (OddRange){b.min.x, b.max.x}, far.x);
            OddRange y =
                shared_range((OddRange){a.min.y, a.max.y}, (OddRange){b.min.y, b.max.y}, far.y);
            if (b.min.x == a.max.x && y.low < y.high)
                open_cut(town, &banks[4 * i + ODD_EAST], &banks[4 * k + ODD_WEST], y);
            else if (b.min.y == a.max.y && x.low < x.high)
                open_cut(town, &banks[4 * i + ODD_SOUTH], &banks[4 * k + ODD_NORTH], x);
        }
        for (OddCompass side = ODD_NORTH; side <= ODD_WEST && opens_edge; side++)
            if (odd_cell_outer_sides(cells, i) & 1U << side)
                open_edge(town, &banks[4 * i + side],
                          odd_side_front(odd_vec_sub(a.max, a.min), side).length);
    }
    for (guint i = 0; i < 4 * cells->len; i++)
        g_array_unref(banks[i].free);
}

/* The way to be rid of one link. */
typedef struct {
    double cost;
    guint link;
    bool joins; /* the link before it takes in its opening */
} Saving;

/* The thickness of what parts the gates of two links, or INFINITY unless they lie in one cut. */
static double post_between(OddTown *town, const OddLink *first, const OddLink *second)
{
    if (first->a.quarter != second->a.quarter || first->b.quarter != second->b.quarter)
        return INFINITY;
    const OddGate *gates[] = {odd_gate_at(town, first->a), odd_gate_at(town, second->a),
                              odd_gate_at(town, first->b), odd_gate_at(town, second->b)};
    double post = odd_gate_span(gates[1]).low - odd_gate_span(gates[0]).high;
    double other = odd_gate_span(gates[3]).low - odd_gate_span(gates[2]).high;
    bool in_one_cut = gates[0]->side == gates[1]->side && gates[2]->side == gates[3]->side &&
                      !first->mirror && !second->mirror && gates[0]->is_bare && gates[1]->is_bare &&
                      fabs(post - other) < ODD_EPSILON;
    return in_one_cut && post > -ODD_TOUCH ? post : INFINITY;
}

static Saving find_saving(OddTown *town, OddId quarter)
{
    Saving best = {INFINITY};
    for (guint i = 0; i < town->links->len; i++) {
        const OddLink *link = &g_array_index(town->links, OddLink, i);
        if (link->a.quarter != quarter && link->b.quarter != quarter)
            continue;
        const OddGate *gate = odd_gate_at(town, link->a);
        double width = odd_metres(gate->width);
        double post = i > 0 ? post_between(town, link - 1, link) : INFINITY;
        Saving saving = {
            WIDEST * 10 +
                width *
                    (odd_gate_find_street(odd_quarter_at(town, link->a), gate, NULL) ? 1000 : 1),
            i};
        if (post <= THIN_POST)
            saving = (Saving){
                WIDEST * post + width + odd_metres(odd_gate_at(town, link[-1].a)->width), i, true};
        best = saving.cost < best.cost ? saving : best;
    }
    return best;
}

static void take_in(OddTown *town, OddLinkEnd heir, OddLinkEnd end)
{
    OddGate *gate = odd_gate_at(town, heir);
    odd_gate_set_span(
        gate, (OddRange){odd_gate_span(gate).low, odd_gate_span(odd_gate_at(town, end)).high});
}

void odd_town_limit_links(OddTown *town)
{
    g_autofree guint *counts = g_new0(guint, town->quarters->len + 1);
    ODD_EACH (const OddLink, link, town->links) {
        counts[link->a.quarter]++;
        counts[link->b.quarter]++;
    }
    for (OddId quarter = 1; quarter <= (OddId)town->quarters->len; quarter++) {
        while (counts[quarter] > ODD_MAX_GATES) {
            Saving saving = find_saving(town, quarter);
            OddLink *link = &g_array_index(town->links, OddLink, saving.link);
            if (saving.joins) {
                take_in(town, link[-1].a, link->a);
                take_in(town, link[-1].b, link->b);
            }
            counts[link->a.quarter]--;
            counts[link->b.quarter]--;
            g_array_remove_index(town->links, saving.link);
        }
    }
}

void odd_town_remove_unlinked_gates(OddTown *town)
{
    g_autoptr(GHashTable) linked = g_hash_table_new(NULL, NULL);
    ODD_EACH (const OddLink, link, town->links) {
        g_hash_table_add(linked, odd_gate_at(town, link->a));
        g_hash_table_add(linked, odd_gate_at(town, link->b));
    }
    for (guint i = 0; i < town->quarters->len; i++) {
        GArray *gates = odd_town_edit_quarter(town, i)->gates;
        for (guint k = gates->len; k-- > 0;)
            if (!g_hash_table_contains(linked, &g_array_index(gates, OddGate, k)))
                g_array_remove_index(gates, k);
    }
}
