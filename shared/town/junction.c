#include "shared/town/junction.h"

#include "shared/base/sets.h"
#include "shared/town/shape.h"

enum {
    MAX_CUTS = 100000,
    MAX_STRIPES = 40,  /* of one crossing */
    MAX_DASHES = 1000, /* between two junctions */
    JUNCTION_ARMS = 3,
    CROSSING_STEPS = 8,
};

static const double touch = 0.05;
static const double shortest_gap = 0.5; /* between two junctions, which are otherwise one */
static const double crossing_margin = 0.2, shortest_stripe = 1.6, longest_stripe = 3;
/* A crossing needs this much clear ground at each end, and moves by steps to find it. */
static const double landing = 0.7, crossing_step = 1;
static const double shortest_block = 14; /* between two junctions, if it is to have markings */
static const double stripe_width = 0.5, stripe_period = 1;
static const double dash_length = 2.5, dash_width = 0.16, dash_period = 6;
static const double narrowest_two_lanes = 5;

/* A part of one street that others take up, as distances along it. */
typedef struct {
    guint street;
    double low, high;
    double sidewalk; /* the widest of the others' */
    guint meeting;   /* the two cuts that two stretches make in each other share this number */
} Cut;

typedef struct {
    const OddQuarter *quarter;
    GArray *stretches; /* by street, and then along it */
    GArray *cuts;      /* likewise, once they are merged */
    OddGrid *roads;    /* of all but paths; the owners are the stretches' indices */
    guint *junctions;  /* sets of meetings */
    guint *arms;       /* the ways out of each set, by its least member */
} Survey;

static OddSurface usual_surface(const OddStyle *style)
{
    OddColour road = style->colours.road;
    return road.red > 1.12F * road.blue ? ODD_SURFACE_COBBLES : ODD_SURFACE_ASPHALT;
}

OddSurface odd_street_surface(const OddStyle *style, const OddStreet *street)
{
    return street->surface ? street->surface : usual_surface(style);
}

static const OddStreet *street_at(const Survey *survey, guint index)
{
    return &g_array_index(survey->quarter->streets, OddStreet, index);
}

static OddVec stretch_point(const OddStretch *stretch, double along_street)
{
    return odd_vec_step(stretch->road.centre, stretch->road.axis,
                        along_street - stretch->start - stretch->road.half.x);
}

/* Cuts */

/* The least and greatest distance along `stretch` of the ground that it shares with `other`. */
static Cut find_cut(const Survey *survey, const OddStretch *stretch, const OddStretch *other)
{
    Cut cut = {stretch->street, INFINITY, -INFINITY,
               odd_metres(street_at(survey, other->street)->sidewalk), survey->cuts->len / 2};
    const OddBox *boxes[] = {&stretch->road, &other->road};
    for (int b = 0; b < 2; b++) {
        OddBox window = odd_box_grow(boxes[1 - b], b == 0 ? 1e-9 : 0);
        window.half.x += touch;
        OddVec corners[4];
        odd_box_corners(boxes[b], corners);
        for (int i = 0; i < 4; i++) {
            OddVec side = odd_vec_sub(corners[(i + 1) % 4], corners[i]);
            double shares[] = {0, 1};
            if (!odd_box_clip(&window, corners[i], side, &shares[0], &shares[1]))
                continue;
            for (int k = 0; k < 2; k++) {
                OddVec at = odd_vec_step(corners[i], side, shares[k]);
                double along = odd_box_to_local(&stretch->road, at).x + stretch->road.half.x;
                cut.low = MIN(cut.low, stretch->start + along);
                cut.high = MAX(cut.high, stretch->start + along);
            }
        }
    }
    return cut;
}

static void find_cuts(Survey *survey)
{
    OddGrid *grid = survey->roads;
    for (guint i = 0; i < survey->stretches->len && survey->cuts->len < MAX_CUTS; i++) {
        const OddStretch *stretch = &g_array_index(survey->stretches, OddStretch, i);
        if (odd_street_is_path(street_at(survey, stretch->street)))
            continue;
        OddConvex near = odd_convex_box(odd_box_grow(&stretch->road, touch));
        OddGridSearch search = odd_grid_search(grid, odd_convex_bounds(&near));
        for (guint piece; odd_grid_next(&search, &piece);) {
            const OddStretch *other =
                &g_array_index(survey->stretches, OddStretch, odd_grid_owner(grid, piece));
            if (other->street == stretch->street)
                continue;
            Cut both[] = {find_cut(survey, stretch, other), find_cut(survey, other, stretch)};
            if (both[0].low <= both[0].high && both[1].low <= both[1].high)
                g_array_append_vals(survey->cuts, both, 2);
        }
        odd_grid_add_piece(grid, &near, i);
    }
}

static int compare_cuts(gconstpointer left, gconstpointer right)
{
    const Cut *a = left, *b = right;
    return a->street != b->street ? ODD_COMPARE(a->street, b->street) : ODD_COMPARE(a->low, b->low);
}

/* Joins the cuts that leave no road between them, and with them their meetings. */
static void merge_cuts(Survey *survey)
{
    g_array_sort(survey->cuts, compare_cuts);
    guint kept = 0;
    ODD_EACH (const Cut, cut, survey->cuts) {
        Cut *last = kept ? &g_array_index(survey->cuts, Cut, kept - 1) : NULL;
        if (last && last->street == cut->street && cut->low < last->high + shortest_gap) {
            last->high = MAX(last->high, cut->high);
            last->sidewalk = MAX(last->sidewalk, cut->sidewalk);
            odd_sets_join(survey->junctions, last->meeting, cut->meeting);
        } else {
            g_array_index(survey->cuts, Cut, kept++) = *cut;
        }
    }
    g_array_set_size(survey->cuts, kept);
}

/* A street is an arm if it goes on past a cut by more than the others' sidewalk. */
static void count_arms(Survey *survey)
{
    ODD_EACH (const Cut, cut, survey->cuts) {
        double after = odd_street_length(street_at(survey, cut->street)) - cut->high;
        survey->arms[odd_sets_find(survey->junctions, cut->meeting)] +=
            (guint)(cut->low > cut->sidewalk + touch) + (guint)(after > cut->sidewalk + touch);
    }
}

/* Markings */

/* A length of one street's road, as a box along its chord. `first` is the street's first stretch.
 */
static OddBox road_between(const Survey *survey, const OddStretch *first, double low, double high)
{
    const OddStretch *end = odd_array_end(survey->stretches, sizeof(OddStretch));
    OddVec points[2];
    for (int i = 0; i < 2; i++) {
        double along = i ? high : low;
        while (first + 1 != end && first[1].street == first->street && first[1].start <= along)
            first++;
        points[i] = stretch_point(first, along);
    }
    return odd_box_between(points[0], points[1], 2 * first->road.half.y);
}

/* How much of the road a crossing beside this cut takes: it joins the others' sidewalks. */
static double crossing_depth(const Survey *survey, const Cut *cut)
{
    if (!cut || street_at(survey, cut->street)->sidewalk == 0 ||
        survey->arms[odd_sets_find(survey->junctions, cut->meeting)] < JUNCTION_ARMS)
        return 0;
    return crossing_margin + CLAMP(cut->sidewalk, shortest_stripe, longest_stripe);
}

static void add_crossing(GArray *stripes, OddBox road)
{
    int count = (int)MIN(2 * road.half.y / stripe_period - touch, MAX_STRIPES);
    OddBox stripe = {road.centre, {road.half.x, stripe_width / 2}, road.axis};
    for (int i = 0; i < count; i++) {
        stripe.centre = odd_box_to_map(&road, odd_vec(0, (i - (count - 1) / 2.0) * stripe_period));
        g_array_append_val(stripes, stripe);
    }
}

/* Whether both ends of a crossing lie clear of every other road. */
static bool has_landings(const Survey *survey, guint street, OddBox road)
{
    road.half.y += landing;
    OddConvex crossing = odd_convex_box(road);
    OddGridSearch search = odd_grid_search(survey->roads, odd_convex_bounds(&crossing));
    for (guint piece; odd_grid_next_unordered(&search, &piece);) {
        const OddStretch *other =
            &g_array_index(survey->stretches, OddStretch, odd_grid_owner(survey->roads, piece));
        if (other->street != street && odd_boxes_overlap(&road, &other->road))
            return false;
    }
    return true;
}

/* Adds one as near as it can to a cut that ends at `start`, but not past `limit`. Returns how far
 * along the street the free road then begins. */
static double place_crossing(GArray *stripes, const Survey *survey, const OddStretch *first,
                             const Cut *cut, double start, double limit)
{
    double depth = crossing_depth(survey, cut), way = start < limit ? 1 : -1;
    for (int step = 0; depth > 0 && step < CROSSING_STEPS; step++) {
        double near = start + way * (crossing_margin + step * crossing_step);
        double far = near + way * (depth - crossing_margin);
        if (way * (limit - far) < touch)
            break;
        OddBox road = road_between(survey, first, MIN(near, far), MAX(near, far));
        if (has_landings(survey, first->street, road)) {
            add_crossing(stripes, road);
            return far;
        }
    }
    return start;
}

/* Whether either end of a dash lies where its street's road is not drawn. */
static bool is_cut_out(const OddJunctions *junctions, guint street, const OddBox *dash)
{
    const OddPolygon *cutouts =
        odd_street_ends_finish(junctions->ends, street, ODD_STREET_ROAD)->cutouts;
    return cutouts &&
           (odd_polygon_contains(cutouts, odd_vec_step(dash->centre, dash->axis, dash->half.x)) ||
            odd_polygon_contains(cutouts, odd_vec_step(dash->centre, dash->axis, -dash->half.x)));
}

/* Marks the road between two cuts; NULL stands for the street's own end. */
static void mark_between(OddJunctions *junctions, const Survey *survey, const OddStretch *first,
                         const Cut *before, const Cut *after)
{
    double low = before ? before->high : 0;
    double high = after ? after->low : odd_street_length(street_at(survey, first->street));
    /* A loop, such as a turning circle, comes back to the junction that it left. */
    bool is_loop = before && after &&
                   odd_sets_find(survey->junctions, before->meeting) ==
                       odd_sets_find(survey->junctions, after->meeting);
    if (is_loop || high - low < (before && after ? shortest_block : 0))
        return;
    low = place_crossing(junctions->stripes, survey, first, before, low, high);
    high = place_crossing(junctions->stripes, survey, first, after, high, low);

    /* Half a gap is left at each end, so the line keeps its rhythm through a gate. */
    bool two_lanes = 2 * first->road.half.y >= narrowest_two_lanes;
    int count = two_lanes ? (int)MIN((high - low + 3 * touch) / dash_period, MAX_DASHES) : 0;
    for (int i = 0; i < count; i++) {
        double middle = low + (high - low) * (i + 0.5) / count;
        OddBox dash =
            road_between(survey, first, middle - dash_length / 2, middle + dash_length / 2);
        dash.half.y = dash_width / 2;
        if (!is_cut_out(junctions, first->street, &dash))
            g_array_append_val(junctions->dashes, dash);
    }
}

static void mark_streets(OddJunctions *junctions, const Survey *survey, const OddStyle *style)
{
    const Cut *cut = (const void *)survey->cuts->data;
    const Cut *end = odd_array_end(survey->cuts, sizeof(Cut));
    ODD_EACH (const OddStretch, first, survey->stretches) {
        if (first->start > 0 ||
            odd_street_surface(style, street_at(survey, first->street)) != ODD_SURFACE_ASPHALT)
            continue;
        while (cut != end && cut->street < first->street)
            cut++;
        const Cut *before = NULL;
        for (; cut != end && cut->street == first->street; before = cut++)
            mark_between(junctions, survey, first, before, cut);
        mark_between(junctions, survey, first, before, NULL);
    }
}

OddJunctions *odd_junctions_new(const OddQuarter *quarter, const OddStyle *style)
{
    OddJunctions *junctions = g_new(OddJunctions, 1);
    *junctions = (OddJunctions){
        .ends = odd_street_ends_new(quarter, usual_surface(style)),
        .stripes = g_array_new(false, false, sizeof(OddBox)),
        .dashes = g_array_new(false, false, sizeof(OddBox)),
    };
    g_autoptr(GArray) stretches = odd_quarter_stretches(quarter);
    g_autoptr(GArray) cuts = g_array_new(false, false, sizeof(Cut));
    g_autoptr(OddGrid) roads = odd_grid_new(odd_point_metres(quarter->size));
    Survey survey = {quarter, stretches, cuts, roads};
    find_cuts(&survey);

    g_autofree guint *sets = survey.junctions = odd_sets_new(cuts->len / 2);
    g_autofree guint *arms = survey.arms = g_new0(guint, cuts->len / 2);
    merge_cuts(&survey);
    count_arms(&survey);
    mark_streets(junctions, &survey, style);
    return junctions;
}

void odd_junctions_free(OddJunctions *junctions)
{
    if (!junctions)
        return;
    odd_street_ends_free(junctions->ends);
    g_array_unref(junctions->stripes);
    g_array_unref(junctions->dashes);
    g_free(junctions);
}
