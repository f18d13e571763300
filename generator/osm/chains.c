#include "generator/osm/chains.h"

#include "shared/base/random.h"

#define OVERSHOOT 1.0 /* of an end that is led to the rim */

enum {
    MOST_LOOSE_ENDS = 2000 /* that are matched with each other */
};

/* The line with the index `tip / 2` starts or ends here. */
typedef struct {
    OddPoint at;
    guint tip;
} End;

static OddVec tip_point(const GPtrArray *lines, guint tip)
{
    return tip % 2 ? odd_line_last(lines->pdata[tip / 2]) : odd_line_first(lines->pdata[tip / 2]);
}

bool odd_line_is_closed(const GArray *line)
{
    return odd_point_equal(odd_point_cm(odd_line_first(line)), odd_point_cm(odd_line_last(line)));
}

/* It does not depend on the line's direction. */
static guint64 hash_line(const GArray *line)
{
    guint64 hash = 0;
    ODD_EACH (const OddVec, point, line)
        hash += ODD_HASH(0, odd_cm(point->x), odd_cm(point->y));
    return hash;
}

static int compare_ends(const void *left, const void *right)
{
    const End *a = left;
    const End *b = right;
    return a->at.x != b->at.x ? ODD_COMPARE(a->at.x, b->at.x) : ODD_COMPARE(a->at.y, b->at.y);
}

/* Follows `partners` from a tip. Lines that it takes in are marked as used. */
static GArray *follow(const GPtrArray *lines, const int *partners, int tip, bool *is_used)
{
    GArray *chain = odd_line_new();
    for (; tip >= 0 && !is_used[tip / 2]; tip = partners[tip ^ 1]) {
        const GArray *line = lines->pdata[tip / 2];
        is_used[tip / 2] = true;
        for (guint i = 0; i < line->len; i++)
            odd_line_add_distinct(chain,
                                  g_array_index(line, OddVec, tip % 2 ? line->len - 1 - i : i));
    }
    if (tip >= 0)
        odd_line_add_distinct(chain, odd_line_first(chain));
    return chain;
}

/* `partners` has, for each tip, the one that it is joined to, or -1. */
static void join(GPtrArray *lines, const int *partners)
{
    guint count = lines->len;
    g_autofree bool *is_used = g_new0(bool, count);
    for (guint pass = 0; pass < 2; pass++)
        for (guint tip = 0; tip < 2 * count; tip++)
            if (!is_used[tip / 2] && (pass == 1 || partners[tip] < 0))
                g_ptr_array_add(lines, follow(lines, partners, (int)tip, is_used));
    g_ptr_array_remove_range(lines, 0, count);
}

static int *partners_new(const GPtrArray *lines)
{
    int *partners = g_new(int, 2 * lines->len);
    for (guint tip = 0; tip < 2 * lines->len; tip++)
        partners[tip] = odd_line_is_closed(lines->pdata[tip / 2]) ? (int)(tip ^ 1) : -1;
    return partners;
}

static void drop_repeats(GPtrArray *lines)
{
    g_autofree guint64 *hashes = g_new(guint64, lines->len);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);
    for (guint i = lines->len; i-- > 0;) {
        hashes[i] = hash_line(lines->pdata[i]);
        if (!g_hash_table_add(seen, &hashes[i]))
            g_ptr_array_remove_index(lines, i);
    }
}

void odd_chain_lines(GPtrArray *lines)
{
    if (lines->len < 2)
        return;
    drop_repeats(lines);
    g_autofree int *partners = partners_new(lines);
    g_autoptr(GArray) ends = g_array_new(false, false, sizeof(End));
    for (guint tip = 0; tip < 2 * lines->len; tip++)
        if (partners[tip] < 0)
            g_array_append_vals(ends, &(End){odd_point_cm(tip_point(lines, tip)), tip}, 1);
    g_array_sort(ends, compare_ends);
    const End *end = (const void *)ends->data;
    for (guint i = 1; i < ends->len; i++) {
        if (partners[end[i - 1].tip] < 0 && odd_point_equal(end[i - 1].at, end[i].at)) {
            partners[end[i - 1].tip] = (int)end[i].tip;
            partners[end[i].tip] = (int)end[i - 1].tip;
        }
    }
    join(lines, partners);
}

typedef struct {
    guint tips[2];
    double length;
} Gap;

static int shortest_first(const void *a, const void *b)
{
    return ODD_COMPARE(((const Gap *)a)->length, ((const Gap *)b)->length);
}

static double depth_in(OddBounds bounds, OddVec at)
{
    return odd_gap_to_rim(odd_vec_sub(bounds.max, bounds.min), odd_vec_sub(at, bounds.min));
}

static GArray *list_gaps(const GPtrArray *lines, const int *partners, OddBounds bounds)
{
    g_autoptr(GArray) loose = g_array_new(false, false, sizeof(guint));
    for (guint tip = 0; tip < 2 * lines->len && loose->len < MOST_LOOSE_ENDS; tip++)
        if (partners[tip] < 0 && depth_in(bounds, tip_point(lines, tip)) > 0)
            g_array_append_val(loose, tip);
    GArray *gaps = g_array_new(false, false, sizeof(Gap));
    ODD_EACH (const guint, tip, loose) {
        for (const guint *other = tip + 1; other != tip_end; other++) {
            OddVec a = tip_point(lines, *tip);
            OddVec b = tip_point(lines, *other);
            Gap gap = {{*tip, *other}, odd_vec_distance(a, b)};
            if (gap.length < depth_in(bounds, a) + depth_in(bounds, b))
                g_array_append_val(gaps, gap);
        }
    }
    g_array_sort(gaps, shortest_first);
    return gaps;
}

static OddVec past_rim(OddBounds bounds, OddVec at)
{
    double way = depth_in(bounds, at) + OVERSHOOT;
    OddVec best = at;
    for (int azimuth = 0; azimuth < 360; azimuth += 90) {
        OddVec other = odd_vec_step(at, odd_direction(azimuth), way);
        best = depth_in(bounds, other) < depth_in(bounds, best) ? other : best;
    }
    return best;
}

void odd_chain_loose_ends(GPtrArray *lines, OddBounds bounds)
{
    g_autofree int *partners = partners_new(lines);
    g_autoptr(GArray) gaps = list_gaps(lines, partners, bounds);
    ODD_EACH (const Gap, gap, gaps) {
        if (partners[gap->tips[0]] < 0 && partners[gap->tips[1]] < 0) {
            partners[gap->tips[0]] = (int)gap->tips[1];
            partners[gap->tips[1]] = (int)gap->tips[0];
        }
    }
    for (guint tip = 0; tip < 2 * lines->len; tip++) {
        GArray *line = lines->pdata[tip / 2];
        OddVec beyond = past_rim(bounds, tip_point(lines, tip));
        if (partners[tip] < 0 && depth_in(bounds, tip_point(lines, tip)) > 0)
            g_array_insert_val(line, tip % 2 ? line->len : 0, beyond);
    }
    join(lines, partners);
}
