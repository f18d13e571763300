/* The thesis's pattern: the inside of the ring road is cut across its longer side, again and again.
 */
#include "generator/quarter/patterns.h"

#define NARROWEST_BLOCK 10.0
#define CUT_SHARE ((OddRange){0.35, 0.65})
#define ALIGN_RANGE 14.0 /* a cut this near the line of another street continues it */
#define CLOSE_DEPTH 0.55 /* how far a close goes into its block, as a share */

enum {
    MAIN_CUT_DEPTH = 1, /* deeper cuts are side streets */
    CUT_TRIES = 10,
};

/* A rectangle between the middles of four streets, by axis: x, then y. */
typedef struct {
    OddRange along[2];
} Block;

typedef struct {
    OddPlan *plan;
    OddSite *site;
    double reach;     /* of a main street */
    GArray *lines[2]; /* double: by axis, where streets across it run */
} Layout;

static OddVec on_axis(guint axis, double along, double across)
{
    return axis == 0 ? odd_vec(along, across) : odd_vec(across, along);
}

static double coordinate(OddVec point, guint axis)
{
    return axis == 0 ? point.x : point.y;
}

/* Finds the kept street that goes furthest across the block, for a cut to follow. */
static bool find_kept_cut(const Layout *layout, const Block *block, guint *axis, double *position)
{
    double best = 0;
    ODD_EACH (const OddStreet, street, layout->site->quarter->streets) {
        if (street->via || (street->from.x != street->to.x && street->from.y != street->to.y))
            continue;
        guint crossed = street->from.x == street->to.x ? 0 : 1;
        OddBounds bounds = odd_street_bounds(street, 0);
        double at = coordinate(bounds.min, crossed);
        double room = odd_street_reach(street) + layout->reach;
        OddRange sides = block->along[crossed];
        OddRange ends = block->along[1 - crossed];
        double share = (MIN(coordinate(bounds.max, 1 - crossed), ends.high) -
                        MAX(coordinate(bounds.min, 1 - crossed), ends.low) - room) /
                       MAX(odd_span_length(ends) - room, 1);
        if (at > sides.low + room && at < sides.high - room && share > best) {
            best = share;
            *axis = crossed;
            *position = at;
        }
    }
    return best > 0;
}

static double align(const GArray *lines, double position, OddRange allowed)
{
    double aligned = position;
    double best = ALIGN_RANGE;
    ODD_EACH (const double, line, lines) {
        if (*line >= allowed.low && *line <= allowed.high && fabs(*line - position) < best) {
            best = fabs(*line - position);
            aligned = *line;
        }
    }
    return aligned;
}

/* Whether a street here would just miss the line of another, and make a cramped junction. */
static bool is_staggered(const GArray *lines, double position)
{
    bool is_near = false;
    ODD_EACH (const double, line, lines) {
        if (*line == position)
            return false;
        is_near |= fabs(*line - position) < ALIGN_RANGE;
    }
    return is_near;
}

/* A place where nothing kept is in the way, if there is one. */
static bool place_cut(Layout *layout, const Block *block, guint axis, OddRank rank,
                      double *position)
{
    OddSite *site = layout->site;
    OddRange sides = block->along[axis];
    OddRange ends = block->along[1 - axis];
    double room = site->style->block.low * site->scale * CUT_SHARE.low +
                  2 * odd_plan_reach(layout->plan, rank);
    OddRange allowed = {sides.low + room, sides.high - room};
    bool found = false;
    for (guint try = 0; try < CUT_TRIES; try++) {
        double share = odd_random_real(&site->random, CUT_SHARE.low, CUT_SHARE.high);
        double at =
            align(layout->lines[axis], floor(sides.low + odd_span_length(sides) * share), allowed);
        if (at < allowed.low || at > allowed.high ||
            (try < CUT_TRIES - 1 && is_staggered(layout->lines[axis], at)))
            continue;
        *position = at;
        found = true;
        if (odd_plan_is_open(layout->plan, on_axis(axis, at, ends.low),
                             on_axis(axis, at, ends.high), rank, 0))
            break;
    }
    return found;
}

static bool holds(const Block *block, OddVec point)
{
    return block->along[0].low <= point.x && point.x < block->along[0].high &&
           block->along[1].low <= point.y && point.y < block->along[1].high;
}

/* Breaks the pattern of an uncut block, with a slanting lane through it or a close into it. The
 * block in the middle stays whole, so that there is always one for the landmark. */
static void enliven(Layout *layout, const Block *block, guint axis)
{
    OddSite *site = layout->site;
    OddRange sides = block->along[axis];
    OddRange ends = block->along[1 - axis];
    double row = NARROWEST_BLOCK + 2 * site->style->setback.high;
    double spare = odd_span_length(sides) / 2 - 2 * layout->reach - row;
    double choice = odd_random_real(&site->random, 0, 1);
    if (spare <= 0 || holds(block, layout->plan->hub) ||
        choice >= site->style->lanes + site->style->closes)
        return;
    if (odd_random_chance(&site->random, 0.5))
        ends = (OddRange){ends.high, ends.low};
    double middle = floor((sides.low + sides.high) / 2);
    double slant = 0;
    if (choice < site->style->lanes)
        slant = floor(MIN(spare + NARROWEST_BLOCK / 2, fabs(odd_span_length(ends)) / 4));
    else
        ends.high = floor(ends.low + odd_span_length(ends) * CLOSE_DEPTH);
    odd_plan_lay_between(layout->plan, on_axis(axis, middle - slant, ends.low),
                         on_axis(axis, middle + slant, ends.high),
                         slant > 0 ? ODD_RANK_ALLEY : ODD_RANK_CLOSE,
                         ODD_LAY_STRAIGHT | ODD_LAY_DRY);
}

static bool wants_cut(Layout *layout, double length)
{
    OddSite *site = layout->site;
    double clear = (length - 2 * layout->reach) / site->scale;
    return clear > odd_random_real(&site->random, site->style->block.low, site->style->block.high);
}

static void cut(Layout *layout, Block block, guint depth)
{
    OddRank rank = depth > MAIN_CUT_DEPTH ? ODD_RANK_SIDE : ODD_RANK_MAIN;
    guint axis = odd_span_length(block.along[0]) >= odd_span_length(block.along[1]) ? 0 : 1;
    double position = 0;
    if (!find_kept_cut(layout, &block, &axis, &position) &&
        !(wants_cut(layout, odd_span_length(block.along[axis])) &&
          place_cut(layout, &block, axis, rank, &position))) {
        enliven(layout, &block, axis);
        return;
    }
    OddRange ends = block.along[1 - axis];
    odd_plan_lay_between(layout->plan, on_axis(axis, position, ends.low),
                         on_axis(axis, position, ends.high), rank, ODD_LAY_STRAIGHT);
    g_array_append_val(layout->lines[axis], position);
    Block rest = block;
    block.along[axis].high = rest.along[axis].low = position;
    cut(layout, block, depth + 1);
    cut(layout, rest, depth + 1);
}

void odd_grow_cuts(OddPlan *plan)
{
    g_autoptr(GArray) xs = g_array_new(false, false, sizeof(double));
    g_autoptr(GArray) ys = g_array_new(false, false, sizeof(double));
    Layout layout = {plan, plan->site, odd_plan_reach(plan, ODD_RANK_MAIN), {xs, ys}};
    ODD_EACH (const OddGate, gate, plan->site->quarter->gates) {
        double offset = odd_metres(gate->offset);
        if (!gate->is_door)
            g_array_append_val(layout.lines[gate->side % 2], offset);
    }
    OddBounds ring = odd_bounds_of((const void *)plan->boundary->data, (int)plan->boundary->len);
    cut(&layout, (Block){{{ring.min.x, ring.max.x}, {ring.min.y, ring.max.y}}}, 0);
}
