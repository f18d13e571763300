#include "shared/town/junction.h"

enum {
    MAX_STREETS = 1000, /* every pair is compared */
    MAX_STRIPES = 40,   /* of one crossing */
    JUNCTION_ARMS = 3,
};

static const double parallel_sine = 0.02;
static const double touch = 0.05;
static const double shortest_stretch = 0.5;
static const double longest_mitre = 3; /* in half widths */
static const double crossing_margin = 0.2, shortest_stripe = 1.6, longest_stripe = 3;
static const double stripe_width = 0.5, stripe_period = 1;
static const double dash_length = 2.5, dash_width = 0.16, dash_period = 6;
static const double narrowest_two_lanes = 5;

typedef struct {
    OddVec from, direction;
    double length, half, sidewalk;
} Road;

/* A part of one road that others take up, as distances along it. */
typedef struct {
    double low, high;
    guint arms;      /* the ways out of it by the other roads */
    double sidewalk; /* the widest of theirs */
    guint other;
} Cut;

/* What the other roads do to one. */
typedef struct {
    GArray *cuts;
    bool continues[2]; /* straight on as another street, past its start and its end */
} Survey;

static Road road_of(const OddStreet *street)
{
    OddVec from = odd_point_metres(street->from);
    OddVec span = odd_vec_sub(odd_point_metres(street->to), from);
    return (Road){from, odd_vec_unit(span), odd_vec_length(span), odd_metres(street->width) / 2,
                  odd_metres(street->sidewalk)};
}

static OddVec road_point(const Road *road, double along)
{
    return odd_vec_step(road->from, road->direction, along);
}

static OddBox road_box(const Road *road, double low, double high)
{
    return (OddBox){
        road_point(road, (low + high) / 2), {(high - low) / 2, road->half}, road->direction};
}

/* Where the centre line of `other` crosses, and how far to each side of that its road reaches. */
static Cut cut_by(const Road *road, const Road *other)
{
    double sine = odd_vec_cross(road->direction, other->direction);
    double cosine = odd_vec_dot(road->direction, other->direction);
    double middle = odd_vec_cross(odd_vec_sub(other->from, road->from), other->direction) / sine;
    double reach = (other->half + road->half * fabs(cosine)) / fabs(sine);
    return (Cut){.low = middle - reach, .high = middle + reach, .sidewalk = other->sidewalk};
}

/* At a shallow angle the reach is long, but no longer than the other road itself. */
static void limit_cut(Cut *cut, const Road *road, const Road *other)
{
    double middle = (cut->low + cut->high) / 2;
    OddVec centre = odd_vec_sub(road_point(other, other->length / 2), road->from);
    double along = odd_vec_dot(centre, road->direction);
    double reach = other->length / 2 * fabs(odd_vec_dot(road->direction, other->direction)) +
                   other->half * fabs(odd_vec_cross(road->direction, other->direction));
    cut->low = MIN(middle, MAX(cut->low, along - reach));
    cut->high = MAX(middle, MIN(cut->high, along + reach));
}

static Cut find_cut(const Road *road, const Road *other)
{
    Cut cut = cut_by(road, other);
    limit_cut(&cut, road, other);
    return cut;
}

/* Whether the road goes on past that end of the cut, by more than the other's sidewalk. */
static bool leaves_before(const Cut *cut)
{
    return cut->low > cut->sidewalk + touch;
}

static bool leaves_after(const Cut *cut, const Road *road)
{
    return road->length - cut->high > cut->sidewalk + touch;
}

static guint count_arms(const Cut *cut, const Road *road)
{
    return (guint)leaves_before(cut) + (guint)leaves_after(cut, road);
}

static void mitre(OddVec corner, OddVec a, double half_a, OddVec b, double half_b, OddVec wedge[4])
{
    double sine = odd_vec_cross(a, b);
    double outward = sine > 0 ? 1 : -1;
    wedge[0] = corner;
    wedge[1] = odd_vec_step(corner, odd_vec_right(a), -outward * half_a);
    wedge[3] = odd_vec_step(corner, odd_vec_right(b), outward * half_b);
    double back = odd_vec_cross(odd_vec_sub(wedge[3], wedge[1]), b) / sine;
    bool pointed = back <= 0 && -back <= longest_mitre * MAX(half_a, half_b);
    wedge[2] = pointed ? odd_vec_step(wedge[1], a, back) : odd_vec_lerp(wedge[1], wedge[3], 0.5);
}

static OddBend bend_between(const Road *a, const Cut *in_a, const Road *b, const Cut *in_b)
{
    Cut whole = cut_by(a, b);
    OddVec corner = road_point(a, (whole.low + whole.high) / 2);
    OddVec out_a = odd_vec_scale(a->direction, leaves_before(in_a) ? -1 : 1);
    OddVec out_b = odd_vec_scale(b->direction, leaves_before(in_b) ? -1 : 1);
    OddBend bend;
    mitre(corner, out_a, a->half, out_b, b->half, bend.road);
    mitre(corner, out_a, a->half + a->sidewalk, out_b, b->half + b->sidewalk, bend.paved);
    return bend;
}

static void note_continuation(Survey *survey, const Road *road, const OddBox *other)
{
    survey->continues[0] |= odd_box_distance(other, road_point(road, -touch)) == 0;
    survey->continues[1] |= odd_box_distance(other, road_point(road, road->length + touch)) == 0;
}

static int compare_cuts(gconstpointer left, gconstpointer right)
{
    const Cut *a = left, *b = right;
    return a->low != b->low ? ODD_COMPARE(a->low, b->low) : ODD_COMPARE(a->other, b->other);
}

/* Joins the cuts that leave no stretch between them. */
static void merge_cuts(GArray *cuts)
{
    g_array_sort(cuts, compare_cuts);
    guint kept = 0;
    ODD_EACH (const Cut, cut, cuts) {
        Cut *last = kept ? &g_array_index(cuts, Cut, kept - 1) : NULL;
        if (last && cut->low < last->high + shortest_stretch) {
            last->high = MAX(last->high, cut->high);
            last->sidewalk = MAX(last->sidewalk, cut->sidewalk);
            last->arms += cut->arms;
        } else {
            g_array_index(cuts, Cut, kept++) = *cut;
        }
    }
    g_array_set_size(cuts, kept);
}

static Survey survey_road(const Road *roads, guint count, guint index, GArray *bends)
{
    const Road *road = &roads[index];
    OddBox box = road_box(road, 0, road->length);
    box = odd_box_grow(&box, touch);
    Survey survey = {.cuts = g_array_new(FALSE, FALSE, sizeof(Cut))};
    for (guint i = 0; i < count; i++) {
        const Road *other = &roads[i];
        OddBox other_box = road_box(other, 0, other->length);
        if (i == index || other->length == 0 || !odd_boxes_overlap(&box, &other_box))
            continue;
        if (fabs(odd_vec_cross(road->direction, other->direction)) < parallel_sine) {
            note_continuation(&survey, road, &other_box);
            continue;
        }
        Cut cut = find_cut(road, other), theirs = find_cut(other, road);
        cut.arms = count_arms(&theirs, other);
        cut.other = i;
        g_array_append_val(survey.cuts, cut);
        if (index < i && cut.arms == 1 && count_arms(&cut, road) == 1) {
            OddBend bend = bend_between(road, &cut, other, &theirs);
            g_array_append_val(bends, bend);
        }
    }
    merge_cuts(survey.cuts);
    return survey;
}

/* How much of the road the crossings beside this cut take: they join the others' sidewalks. */
static double crossing_depth(const Cut *cut, const Road *road, const Survey *survey)
{
    guint arms = cut->arms + (leaves_before(cut) || survey->continues[0]) +
                 (leaves_after(cut, road) || survey->continues[1]);
    if (arms < JUNCTION_ARMS)
        return 0;
    return crossing_margin + CLAMP(cut->sidewalk, shortest_stripe, longest_stripe);
}

static void add_crossing(GArray *stripes, const Road *road, double low, double high)
{
    int count = (int)MIN(2 * road->half / stripe_period - touch, MAX_STRIPES);
    OddBox stripe = road_box(road, low, high);
    OddVec centre = stripe.centre;
    stripe.half.y = stripe_width / 2;
    for (int i = 0; i < count; i++) {
        double across = (i - (count - 1) / 2.0) * stripe_period;
        stripe.centre = odd_vec_step(centre, odd_vec_right(road->direction), across);
        g_array_append_val(stripes, stripe);
    }
}

/* Half a gap is left at each end, so the line keeps its rhythm through a gate. */
static void add_dashes(GArray *dashes, const Road *road, double low, double high)
{
    int count = 2 * road->half < narrowest_two_lanes ? 0 : (int)((high - low) / dash_period);
    for (int i = 0; i < count; i++) {
        double middle = low + (high - low) * (i + 0.5) / count;
        OddBox dash = road_box(road, middle - dash_length / 2, middle + dash_length / 2);
        dash.half.y = dash_width / 2;
        g_array_append_val(dashes, dash);
    }
}

/* Marks the road between two cuts; NULL stands for the road's own end. */
static void add_stretch(OddJunctions *junctions, guint index, const Road *road,
                        const Survey *survey, const Cut *before, const Cut *after)
{
    double low = before ? MAX(before->high, 0) : 0;
    double high = after ? MIN(after->low, road->length) : road->length;
    if (high - low < shortest_stretch)
        return;
    OddStretch stretch = {index, road_box(road, low, high)};
    g_array_append_val(junctions->stretches, stretch);

    double depth = before ? crossing_depth(before, road, survey) : 0;
    if (depth > 0 && high - low > depth + touch) {
        add_crossing(junctions->stripes, road, low + crossing_margin, low + depth);
        low += depth;
    }
    depth = after ? crossing_depth(after, road, survey) : 0;
    if (depth > 0 && high - low > depth + touch) {
        add_crossing(junctions->stripes, road, high - depth, high - crossing_margin);
        high -= depth;
    }
    add_dashes(junctions->dashes, road, low, high);
}

OddJunctions *odd_junctions_new(const OddQuarter *quarter)
{
    OddJunctions *junctions = g_new(OddJunctions, 1);
    *junctions = (OddJunctions){
        .stretches = g_array_new(FALSE, FALSE, sizeof(OddStretch)),
        .bends = g_array_new(FALSE, FALSE, sizeof(OddBend)),
        .stripes = g_array_new(FALSE, FALSE, sizeof(OddBox)),
        .dashes = g_array_new(FALSE, FALSE, sizeof(OddBox)),
    };
    guint count = quarter->streets->len > MAX_STREETS ? 0 : quarter->streets->len;
    g_autofree Road *roads = g_new(Road, count);
    for (guint i = 0; i < count; i++)
        roads[i] = road_of(&g_array_index(quarter->streets, OddStreet, i));

    for (guint i = 0; i < count; i++) {
        if (roads[i].length == 0)
            continue;
        Survey survey = survey_road(roads, count, i, junctions->bends);
        const Cut *before = NULL;
        ODD_EACH (const Cut, cut, survey.cuts) {
            add_stretch(junctions, i, &roads[i], &survey, before, cut);
            before = cut;
        }
        add_stretch(junctions, i, &roads[i], &survey, before, NULL);
        g_array_unref(survey.cuts);
    }
    return junctions;
}

void odd_junctions_free(OddJunctions *junctions)
{
    if (!junctions)
        return;
    g_array_unref(junctions->stretches);
    g_array_unref(junctions->bends);
    g_array_unref(junctions->stripes);
    g_array_unref(junctions->dashes);
    g_free(junctions);
}
