#include "shared/draw/street-names.h"

#include "shared/draw/scenery.h"
#include "shared/draw/text.h"
#include "shared/lanes/polyline.h"
#include "shared/town/gate.h"
#include "shared/town/junction.h"

enum {
    PLACES_TRIED = 15,
    MOST_REPEATS = 16,
    MOST_STREETS = 2000, /* of those with names; each is compared with every other */
};

static const double smallest_size = 7.5, largest_size = 15, size_per_width = 0.6;
static const double narrowest_street = 7;
static const double repeat_length = 900;
static const double symbol_clearance = 11;
static const double joint = 0.1, crossing_depth = 3;      /* metres */
static const double sharpest_bend = 0.5, most_turn = 1.3; /* in radians: within an em, and in all */

/* Streets of one name, end to end. */
typedef struct {
    const OddStreet *street; /* the widest */
    double width;            /* of the narrowest, with a little of its sidewalks */
    GArray *points;          /* OddVec */
    double length;
} Chain;

typedef struct {
    const OddQuarter *quarter;
    cairo_matrix_t matrix; /* it has no shift, so that panning moves no name along its street */
    double scale;
    GArray *symbols; /* OddVec */
    GArray *names;
} Lettering;

static OddTextStyle style_of(double size)
{
    return (OddTextStyle){.size = size, .bold = true, .tracking = 0.04};
}

static OddVec to_pixels(const Lettering *lettering, OddVec point)
{
    cairo_matrix_transform_distance(&lettering->matrix, &point.x, &point.y);
    return point;
}

static void reverse(OddVec *points, guint count)
{
    for (guint i = 0; i < count / 2; i++) {
        OddVec swapped = points[i];
        points[i] = points[count - 1 - i];
        points[count - 1 - i] = swapped;
    }
}

static void append_street(const Lettering *lettering, Chain *chain, const OddStreet *street,
                          bool backward)
{
    guint count = odd_street_count_points(street);
    for (guint i = chain->points->len > 0; i < count; i++) {
        OddVec at = to_pixels(lettering, odd_street_point(street, backward ? count - 1 - i : i));
        g_array_append_val(chain->points, at);
    }
    chain->length += odd_street_length(street) * lettering->scale;
    chain->width =
        MIN(chain->width, odd_metres(street->width + street->sidewalk / 2) * lettering->scale);
    if (street->width > chain->street->width)
        chain->street = street;
}

/* Takes from `left` each street that goes on from the chain's last point. */
static void extend(const Lettering *lettering, Chain *chain, GPtrArray *left)
{
    for (guint next = 0; next < left->len;) {
        const OddStreet *street = left->pdata[next++];
        if (street->name != chain->street->name)
            continue;
        OddVec end = g_array_index(chain->points, OddVec, chain->points->len - 1);
        double from = odd_vec_distance(to_pixels(lettering, odd_point_metres(street->from)), end);
        double to = odd_vec_distance(to_pixels(lettering, odd_point_metres(street->to)), end);
        if (MIN(from, to) > joint * lettering->scale)
            continue;
        append_street(lettering, chain, street, to < from);
        g_ptr_array_remove_index(left, next - 1);
        next = 0;
    }
}

static void clear_chain(gpointer data)
{
    g_array_unref(((Chain *)data)->points);
}

/* The short ones have the least choice, so they choose first. */
static int compare_chains(gconstpointer left, gconstpointer right)
{
    const Chain *a = left, *b = right;
    return a->length != b->length ? ODD_COMPARE(a->length, b->length)
                                  : ODD_COMPARE(a->street, b->street);
}

static GArray *chains_of(const Lettering *lettering)
{
    g_autoptr(GPtrArray) left = g_ptr_array_new();
    ODD_EACH (OddStreet, street, lettering->quarter->streets)
        if (street->name && *street->name && left->len < MOST_STREETS &&
            2 * odd_street_reach(street) * lettering->scale >= narrowest_street)
            g_ptr_array_add(left, street);
    GArray *chains = g_array_new(FALSE, FALSE, sizeof(Chain));
    g_array_set_clear_func(chains, clear_chain);
    while (left->len > 0) {
        Chain chain = {g_ptr_array_remove_index(left, 0), INFINITY,
                       g_array_new(FALSE, FALSE, sizeof(OddVec))};
        append_street(lettering, &chain, chain.street, false);
        extend(lettering, &chain, left);
        reverse((void *)chain.points->data, chain.points->len);
        extend(lettering, &chain, left);
        g_array_append_val(chains, chain);
    }
    g_array_sort(chains, compare_chains);
    return chains;
}

/* Each point is the mean of a short length of the street, which rounds its bends. */
static void trace_spine(OddStreetName *name, const Chain *chain, double middle)
{
    OddPolyline line = {(const void *)chain->points->data, chain->points->len};
    for (int i = 0; i < ODD_SPINE_POINTS; i++) {
        double at = middle + name->length * ((double)i / (ODD_SPINE_POINTS - 1) - 0.5);
        OddVec around = odd_vec_lerp(odd_polyline_at(line, at - name->size),
                                     odd_polyline_at(line, at + name->size), 0.5);
        name->spine[i] = odd_vec_lerp(odd_polyline_at(line, at), around, 0.6);
    }
    /* A name that is upright within a hair reads upwards. */
    OddVec span = odd_vec_sub(name->spine[ODD_SPINE_POINTS - 1], name->spine[0]);
    if (span.x < 0.02 * span.y)
        reverse(name->spine, ODD_SPINE_POINTS);
}

static OddVec spine_step(const OddStreetName *name, int index)
{
    return odd_vec_sub(name->spine[index + 1], name->spine[index]);
}

/* In radians; INFINITY if it bends too sharply, or leans over backwards. */
static double turning_of(const OddStreetName *name)
{
    double total = 0, step = name->length / (ODD_SPINE_POINTS - 1);
    for (int i = 0; i + 1 < ODD_SPINE_POINTS; i++) {
        OddVec before = spine_step(name, MAX(i - 1, 0)), after = spine_step(name, i);
        double turn = fabs(atan2(odd_vec_cross(before, after), odd_vec_dot(before, after)));
        if (turn > sharpest_bend * MIN(step / name->size, 1) || after.x < -0.3 * step ||
            odd_vec_length(after) < 0.85 * step)
            return INFINITY;
        total += turn;
    }
    return total > most_turn ? INFINITY : total;
}

static bool comes_within(const OddStreetName *name, OddVec point, double reach)
{
    if (odd_vec_distance(name->spine[ODD_SPINE_POINTS / 2], point) > name->length / 2 + reach)
        return false;
    for (int i = 1; i < ODD_SPINE_POINTS; i++)
        if (odd_segment_distance(name->spine[i - 1], name->spine[i], point) < reach)
            return true;
    return false;
}

/* A name reads best between junctions, where no crossing or other surface lies under it. */
static double junction_cost(const Lettering *lettering, const OddStreetName *name)
{
    ODD_EACH (const OddStreet, street, lettering->quarter->streets) {
        double reach = (odd_street_reach(street) + crossing_depth) * lettering->scale;
        if (street->name != name->street->name &&
            (comes_within(name, to_pixels(lettering, odd_point_metres(street->from)), reach) ||
             comes_within(name, to_pixels(lettering, odd_point_metres(street->to)), reach)))
            return 0.5;
    }
    return 0;
}

static bool collides(const Lettering *lettering, const OddStreetName *name)
{
    ODD_EACH (const OddVec, symbol, lettering->symbols)
        if (comes_within(name, *symbol, symbol_clearance + name->size / 2))
            return true;
    ODD_EACH (const OddStreetName, other, lettering->names) {
        double apart = odd_vec_distance(name->spine[0], other->spine[0]);
        /* Half a step more, since only the points of the other's spine are tried. */
        double reach = 0.7 * (name->size + other->size) + other->length / ODD_SPINE_POINTS / 2;
        for (int i = 0; i < ODD_SPINE_POINTS && apart < name->length + other->length + reach; i++)
            if (comes_within(name, other->spine[i], reach))
                return true;
    }
    return false;
}

/* Finds the straightest place near the middle of a part of the chain. */
static bool place(Lettering *lettering, const Chain *chain, OddStreetName name, OddRange part)
{
    double slack = (part.high - part.low - name.length) / 2 - name.size, lowest = INFINITY;
    OddStreetName best = name;
    for (int i = 0; i < PLACES_TRIED && slack >= 0; i++) {
        int steps = (i + 1) / 2;
        double away = 2.0 * steps / (PLACES_TRIED - 1), cost = 0.3 * away;
        if (cost >= lowest)
            break;
        trace_spine(&name, chain, (part.low + part.high) / 2 + slack * (i % 2 ? away : -away));
        cost += turning_of(&name);
        if (cost < lowest)
            cost += junction_cost(lettering, &name);
        if (cost < lowest && !collides(lettering, &name)) {
            best = name;
            lowest = cost;
        }
    }
    if (lowest < INFINITY)
        g_array_append_val(lettering->names, best);
    return lowest < INFINITY;
}

static void letter_chain(Lettering *lettering, const Chain *chain)
{
    OddTextStyle unit = style_of(1);
    double ems = odd_text_measure(chain->street->name, &unit).x;
    double wanted = CLAMP(size_per_width * chain->width, smallest_size, largest_size);
    int parts = (int)CLAMP(chain->length / repeat_length, 1, MOST_REPEATS);
    for (int i = 0; i < parts && ems > 0; i++) {
        OddRange part = {chain->length * i / parts, chain->length * (i + 1) / parts};
        double size = wanted;
        while (!place(lettering, chain, (OddStreetName){chain->street, size, ems * size}, part) &&
               size > smallest_size)
            size = MAX(0.85 * size, smallest_size);
    }
}

static void add_symbol(Lettering *lettering, OddVec at)
{
    at = to_pixels(lettering, at);
    g_array_append_val(lettering->symbols, at);
}

GArray *odd_street_names_new(const OddQuarter *quarter, const cairo_matrix_t *matrix,
                             bool avoids_items)
{
    g_autoptr(GArray) symbols = g_array_new(FALSE, FALSE, sizeof(OddVec));
    Lettering lettering = {quarter, *matrix,
                           sqrt(fabs(matrix->xx * matrix->yy - matrix->xy * matrix->yx)), symbols,
                           g_array_new(FALSE, FALSE, sizeof(OddStreetName))};
    ODD_EACH (const OddGate, gate, quarter->gates)
        add_symbol(&lettering, odd_gate_middle(quarter, gate));
    if (avoids_items)
        ODD_EACH (const OddItem, item, quarter->items)
            add_symbol(&lettering, odd_point_metres(item->at));

    g_autoptr(GArray) chains = chains_of(&lettering);
    ODD_EACH (const Chain, chain, chains)
        letter_chain(&lettering, chain);
    ODD_EACH (OddStreetName, name, lettering.names)
        for (int i = 0; i < ODD_SPINE_POINTS; i++)
            name->spine[i] = odd_vec_add(name->spine[i], odd_vec(matrix->x0, matrix->y0));
    return lettering.names;
}

static OddVec normal_at(const OddStreetName *name, int index)
{
    OddVec before = name->spine[MAX(index - 1, 0)];
    OddVec after = name->spine[MIN(index + 1, ODD_SPINE_POINTS - 1)];
    return odd_vec_right(odd_vec_unit(odd_vec_sub(after, before)));
}

static OddVec bend_along_spine(OddVec at, const void *data)
{
    const OddStreetName *name = data;
    double steps = (at.x / name->length + 0.5) * (ODD_SPINE_POINTS - 1);
    int i = (int)CLAMP(steps, 0, ODD_SPINE_POINTS - 2);
    return odd_vec_step(odd_vec_lerp(name->spine[i], name->spine[i + 1], steps - i),
                        odd_vec_lerp(normal_at(name, i), normal_at(name, i + 1), steps - i), at.y);
}

void odd_paint_street_names(cairo_t *cr, const GArray *names, const OddStyle *style)
{
    OddBounds clip = odd_clip_bounds(cr);
    ODD_EACH (const OddStreetName, name, names) {
        OddBounds bounds = odd_bounds_of(name->spine, ODD_SPINE_POINTS);
        if (!odd_bounds_meet(clip, odd_bounds_around(bounds.min, bounds.max, 2 * name->size)))
            continue;
        OddTextStyle text = style_of(name->size);
        OddSurface surface = odd_street_surface(style, name->street);
        text.halo_colour = odd_road_colour(style, surface);
        text.halo = 0.17 * name->size;
        text.colour = odd_colour_legible_on(odd_colour_shade(text.halo_colour, 0.1));
        /* A marking or a path would show between the letters. */
        odd_path_line(cr, name->spine, ODD_SPINE_POINTS);
        odd_stroke(cr, text.halo_colour, name->size * (surface == ODD_SURFACE_ASPHALT ? 1.1 : 0.6));
        odd_text_draw_bent(cr, name->street->name, &text, bend_along_spine, name);
    }
}

void odd_letter_streets(cairo_t *cr, const OddQuarter *quarter, const OddStyle *style,
                        bool avoids_items)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    g_autoptr(GArray) names = odd_street_names_new(quarter, &matrix, avoids_items);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    odd_paint_street_names(cr, names, style);
    cairo_restore(cr);
}
