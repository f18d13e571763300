#include "generator/import/streets.h"

#include "generator/quarter/line.h"
#include "shared/town/shape.h"

#define STEP 3.0            /* between the places where the room beside a way is measured */
#define REACH_STEP 0.1      /* a narrowed street's reach is a multiple of it */
#define SHORTEST_RUN 20.0   /* a street is not widened for less than this */
#define LEAST_WIDENING 1.25 /* nor by a smaller factor */
#define LEAST_SIDEWALK 0.8
#define LONGEST_PASSAGE 45.0  /* a path that is longer within buildings is an arcade, or indoors */
#define PASSAGE_OVERRUN 1.0   /* takes one that ends at a wall right through it */
#define OVERLAP 0.25          /* of two streets that meet at an angle */
#define STRAIGHT_ON (-0.9994) /* the cosine of 178° */

/* By rank, from the centre line to the edge: the least before a house is trimmed, and that of a
 * passage. */
static const struct {
    double least, passage;
} reaches[] = {
    [ODD_WAY_PATH] = {0.5, 1},
    [ODD_WAY_SERVICE] = {0.9, 1.5},
    [ODD_WAY_STREET] = {1.3, 2},
    [ODD_WAY_MAIN] = {1.6, 3},
};

typedef struct {
    OddVec from, to;
    bool ends_at_bend; /* rather than partway along a stretch */
    double room;       /* to the nearest building, as far as that matters */
    double reach;      /* 0 where it is left out */
} Step;

/* Steps of one reach. */
typedef struct {
    guint first, end;
    double length, reach;
} Run;

/* A point of a line. Those of different lines meet where they are equal. */
typedef struct {
    OddPoint at;
    guint line;
    int end; /* 0 at its start, 1 at its end, and -1 between */
} Meeting;

static int compare_meetings(const void *left, const void *right)
{
    const Meeting *a = left;
    const Meeting *b = right;
    return a->at.x != b->at.x ? ODD_COMPARE(a->at.x, b->at.x) : ODD_COMPARE(a->at.y, b->at.y);
}

static void add_meeting(GArray *meetings, OddVec at, guint line, guint index, guint count)
{
    Meeting meeting = {odd_point_cm(at), line, index == 0 ? 0 : index + 1 == count ? 1 : -1};
    g_array_append_val(meetings, meeting);
}

/* How many, from `first` on, are at one point. */
static guint count_together(const GArray *meetings, guint first)
{
    const Meeting *all = (const void *)meetings->data;
    guint count = 1;
    while (first + count < meetings->len && odd_point_equal(all[first].at, all[first + count].at))
        count++;
    return count;
}

/* For each way, whether its start and its end meet nothing. To g_free(). */
static bool *find_dead_ends(const GArray *ways)
{
    g_autoptr(GArray) meetings = g_array_new(false, false, sizeof(Meeting));
    for (guint w = 0; w < ways->len; w++) {
        const GArray *points = g_array_index(ways, OddPlaceWay, w).points;
        for (guint i = 0; i < points->len; i++)
            add_meeting(meetings, g_array_index(points, OddVec, i), w, i, points->len);
    }
    g_array_sort(meetings, compare_meetings);
    bool *is_dead = g_new0(bool, 2 * ways->len + 1);
    for (guint i = 0, count; i < meetings->len; i += count) {
        const Meeting *meeting = &g_array_index(meetings, Meeting, i);
        count = count_together(meetings, i);
        if (count == 1 && meeting->end >= 0)
            is_dead[2 * meeting->line + meeting->end] = true;
    }
    return is_dead;
}

static double full_reach(const OddPlaceWay *way)
{
    return way->width / 2 + way->sidewalk;
}

static double measure_room(const OddGrid *buildings, OddVec from, OddVec to, double most)
{
    OddGridSearch search = odd_grid_search(buildings, odd_bounds_around(from, to, most));
    for (guint i; most > 0 && odd_grid_next_unordered(&search, &i);)
        if (odd_convex_blocks(odd_grid_piece(buildings, i), from, to, most))
            most = odd_convex_segment_distance(odd_grid_piece(buildings, i), from, to);
    return most;
}

static GArray *list_steps(const OddPlaceWay *way, const OddGrid *buildings)
{
    GArray *steps = g_array_new(false, false, sizeof(Step));
    const OddVec *points = (const void *)way->points->data;
    double reach = full_reach(way);
    double needed = reach + ODD_STREET_BERTH;
    for (guint i = 1; i < way->points->len; i++) {
        bool is_free = !odd_grid_blocks(buildings, points[i - 1], points[i], needed);
        guint count = is_free ? 1 : 1 + (guint)(odd_vec_distance(points[i - 1], points[i]) / STEP);
        for (guint k = 0; k < count; k++) {
            Step step = {odd_vec_lerp(points[i - 1], points[i], (double)k / count),
                         odd_vec_lerp(points[i - 1], points[i], (k + 1.0) / count), k + 1 == count};
            step.room = is_free ? needed : measure_room(buildings, step.from, step.to, needed);
            step.reach = step.room >= needed
                             ? reach
                             : floor((step.room - ODD_STREET_BERTH) / REACH_STEP) * REACH_STEP;
            g_array_append_val(steps, step);
        }
    }
    return steps;
}

/* Settles the steps from `first` to before `end`, which are all too tight. */
static void squeeze(OddFabric *fabric, const OddPlaceWay *way, GArray *steps, guint first,
                    guint end, bool is_dead_end)
{
    Step *step = (void *)steps->data;
    double within = 0;
    for (guint i = first; i < end; i++)
        within += step[i].room == 0 ? odd_vec_distance(step[i].from, step[i].to) : 0;
    double reach = within > 0 ? reaches[way->rank].passage : reaches[way->rank].least;
    if (is_dead_end && !way->is_passage && (way->rank < ODD_WAY_STREET || within < 2 * STEP)) {
        reach = 0; /* it leads to a door */
    } else if (way->rank == ODD_WAY_PATH && within > LONGEST_PASSAGE && way->source.osm.id) {
        reach = 0;
        fabric->changes[ODD_CHANGE_TUNNELS]++;
    } else if (within > STEP || (within > 0 && way->is_passage)) {
        fabric->changes[ODD_CHANGE_PASSAGES]++;
    }
    for (guint i = first; i < end; i++)
        step[i].reach = MIN(reach, full_reach(way));
}

static void overrun(OddVec *end, OddVec before)
{
    *end = odd_vec_step(*end, odd_vec_unit(odd_vec_sub(*end, before)), PASSAGE_OVERRUN);
}

static void settle_tight_steps(OddFabric *fabric, const OddPlaceWay *way, GArray *steps,
                               const bool is_dead[2])
{
    Step *step = (void *)steps->data;
    double least = MIN(reaches[way->rank].least, full_reach(way));
    for (guint first = 0, end = 0; first < steps->len; first = ++end) {
        while (end < steps->len && step[end].reach < least)
            end++;
        if (end == first)
            continue;
        bool at_start = first == 0 && is_dead[0];
        bool at_end = end == steps->len && is_dead[1];
        squeeze(fabric, way, steps, first, end, at_start || at_end);
        if (at_start)
            overrun(&step[0].from, step[0].to);
        if (at_end)
            overrun(&step[end - 1].to, step[end - 1].from);
    }
}

/* The wider of a run's neighbours among those that are no wider than itself, or -1. */
static int find_narrower(const GArray *runs, guint index)
{
    const Run *run = (const void *)runs->data;
    int best = -1;
    for (int other = (int)index - 1; other <= (int)index + 1; other += 2)
        if (other >= 0 && other < (int)runs->len && run[other].reach > 0 &&
            run[other].reach <= run[index].reach &&
            (best < 0 || run[other].reach > run[best].reach))
            best = other;
    return best;
}

/* Narrows the widest run that is not worth a change of width. False if there is none. */
static bool merge_once(GArray *runs)
{
    Run *run = (void *)runs->data;
    int widest = -1;
    for (guint i = 0; i < runs->len; i++) {
        int other = find_narrower(runs, i);
        if (other >= 0 && (widest < 0 || run[i].reach > run[widest].reach) &&
            (run[i].length < SHORTEST_RUN || run[i].reach < LEAST_WIDENING * run[other].reach))
            widest = (int)i;
    }
    if (widest < 0)
        return false;
    Run *heir = &run[find_narrower(runs, widest)];
    *heir = (Run){MIN(heir->first, run[widest].first), MAX(heir->end, run[widest].end),
                  heir->length + run[widest].length, heir->reach};
    g_array_remove_index(runs, widest);
    return true;
}

static GArray *list_runs(const GArray *steps)
{
    GArray *runs = g_array_new(false, false, sizeof(Run));
    for (guint i = 0; i < steps->len; i++) {
        const Step *step = &g_array_index(steps, Step, i);
        if (i == 0 || step[-1].reach != step->reach)
            g_array_append_vals(runs, &(Run){.first = i, .reach = step->reach}, 1);
        Run *run = &g_array_index(runs, Run, runs->len - 1);
        run->end = i + 1;
        run->length += odd_vec_distance(step->from, step->to);
    }
    while (merge_once(runs))
        continue;
    return runs;
}

/* Road and sidewalks shrink alike, until the sidewalks are too narrow to keep. */
static void add_street(OddFabric *fabric, const OddPlaceWay *way, const GArray *steps,
                       const Run *run)
{
    const Step *step = (const void *)steps->data;
    g_autoptr(GArray) line = odd_line_new();
    odd_line_add_distinct(line, step[run->first].from);
    for (guint i = run->first; i < run->end; i++)
        if (step[i].ends_at_bend || i + 1 == run->end)
            odd_line_add_distinct(line, step[i].to);
    if (line->len < 2)
        return;
    double sidewalk =
        floor(way->sidewalk * run->reach / full_reach(way) / REACH_STEP + 0.01) * REACH_STEP;
    if (sidewalk < MIN(LEAST_SIDEWALK, way->sidewalk - REACH_STEP))
        sidewalk = 0;
    OddFabricStreet laid = {way->source,
                            {.width = odd_cm(2 * (run->reach - sidewalk)),
                             .sidewalk = odd_cm(sidewalk),
                             .name = way->source.name,
                             .surface = way->surface},
                            way->rank};
    odd_street_follow(&laid.street, odd_line_ring(line));
    g_array_append_val(fabric->streets, laid);
}

static void fit_way(OddFabric *fabric, const OddPlaceWay *way, const bool is_dead[2],
                    const OddGrid *buildings)
{
    g_autoptr(GArray) steps = list_steps(way, buildings);
    settle_tight_steps(fabric, way, steps, is_dead);
    g_autoptr(GArray) runs = list_runs(steps);
    bool is_narrowed = false;
    ODD_EACH (const Run, run, runs) {
        if (run->reach <= 0)
            continue;
        add_street(fabric, way, steps, run);
        is_narrowed |= run->reach < full_reach(way);
    }
    fabric->changes[ODD_CHANGE_NARROWED_STREETS] += is_narrowed;
}

static OddStreet *street_of(const OddFabric *fabric, const Meeting *meeting)
{
    return &g_array_index(fabric->streets, OddFabricStreet, meeting->line).street;
}

/* The unit direction in which a street leaves the point where it ends. */
static OddVec way_out(const OddFabric *fabric, const Meeting *meeting)
{
    const OddStreet *street = street_of(fabric, meeting);
    OddVec next = odd_street_point(street, meeting->end ? odd_street_count_points(street) - 2 : 1);
    return odd_vec_unit(odd_vec_sub(next, odd_point_metres(meeting->at)));
}

/* There, even a hair's breadth between two streets would stop a walker. */
static bool is_over_water(const OddRealPlace *place, OddVec at)
{
    ODD_EACH (const OddPlaceArea, area, place->areas)
        if (area->kind == ODD_AREA_WATER && odd_polygon_contains(area->ground, at))
            return true;
    return false;
}

/* A street's end is cut square, so two that meet at an angle would leave a wedge unpaved. The
 * narrower runs a little way into the other, which makes a bend of its end. */
static void close_wedge(OddFabric *fabric, const Meeting *meetings, guint count)
{
    const Meeting *pair[2] = {NULL, NULL};
    double straightest = 1;
    for (guint i = 0; i < count; i++) {
        if (meetings[i].end < 0)
            return;
        for (guint k = 0; k < i && meetings[k].end >= 0; k++) {
            double cosine =
                odd_vec_dot(way_out(fabric, &meetings[i]), way_out(fabric, &meetings[k]));
            if (cosine < straightest) {
                straightest = cosine;
                pair[0] = &meetings[i];
                pair[1] = &meetings[k];
            }
        }
    }
    if (!pair[0] || (straightest < STRAIGHT_ON &&
                     !is_over_water(fabric->place, odd_point_metres(meetings->at))))
        return;
    bool narrower =
        odd_street_reach(street_of(fabric, pair[1])) < odd_street_reach(street_of(fabric, pair[0]));
    const Meeting *own = pair[narrower];
    OddVec beyond =
        odd_vec_step(odd_point_metres(own->at), way_out(fabric, pair[!narrower]), OVERLAP);
    OddStreet *street = street_of(fabric, own);
    if (!street->via)
        street->via = g_array_new(false, false, sizeof(OddPoint));
    g_array_insert_vals(street->via, own->end ? street->via->len : 0, &own->at, 1);
    *(own->end ? &street->to : &street->from) = odd_point_cm(beyond);
}

static void close_wedges(OddFabric *fabric)
{
    g_autoptr(GArray) meetings = g_array_new(false, false, sizeof(Meeting));
    for (guint s = 0; s < fabric->streets->len; s++) {
        const OddStreet *street = &g_array_index(fabric->streets, OddFabricStreet, s).street;
        for (guint i = 0, count = odd_street_count_points(street); i < count; i++)
            add_meeting(meetings, odd_street_point(street, i), s, i, count);
    }
    g_array_sort(meetings, compare_meetings);
    for (guint i = 0, count; i < meetings->len; i += count) {
        count = count_together(meetings, i);
        close_wedge(fabric, &g_array_index(meetings, Meeting, i), count);
    }
}

void odd_fit_streets(OddFabric *fabric, const GArray *footways, const OddGrid *buildings)
{
    const GArray *ways = fabric->place->ways;
    g_autofree bool *is_dead = find_dead_ends(ways);
    for (guint i = 0; i < ways->len; i++)
        fit_way(fabric, &g_array_index(ways, OddPlaceWay, i), &is_dead[2 * i], buildings);
    ODD_EACH (const OddPlaceWay, way, footways)
        fit_way(fabric, way, (bool[]){true, true}, buildings);
    close_wedges(fabric);
}
