#include "shared/draw/backdrop.h"

#include "shared/draw/plan-colours.h"
#include "shared/draw/shapes.h"
#include "shared/town/shape.h"

#define FADE 0.4          /* of every colour towards the ground's, so that names can be read */
#define LEAST_PIXELS 24.0 /* across a quarter that shows more than its ground */

enum {
    SCALE_SAMPLES = 32
};

typedef struct {
    OddQuarter *quarter; /* a reference */
    OddVec middle;       /* in schematic units */
} Plan;

struct OddBackdrop {
    GArray *plans;
    double scale; /* schematic units to a metre */
};

static void clear_plan(void *plan)
{
    odd_quarter_unref(((Plan *)plan)->quarter);
}

/* That at which the usual plan just touches its nearest neighbour; 0 for a lone one. */
static double find_scale(const GArray *plans)
{
    g_autoptr(GArray) scales = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint i = 0; plans->len > 1 && i < plans->len; i += 1 + plans->len / SCALE_SAMPLES) {
        const Plan *plan = &g_array_index(plans, Plan, i);
        double scale = INFINITY;
        ODD_EACH (const Plan, other, plans) {
            OddVec apart = odd_vec_sub(other->middle, plan->middle);
            OddVec touching = odd_vec_lerp(odd_point_metres(plan->quarter->size),
                                           odd_point_metres(other->quarter->size), 0.5);
            if (other != plan)
                scale = fmin(scale, fmax(fabs(apart.x) / touching.x, fabs(apart.y) / touching.y));
        }
        g_array_append_val(scales, scale);
    }
    g_array_sort(scales, odd_compare_doubles);
    return scales->len ? g_array_index(scales, double, scales->len / 2) : 0;
}

OddBackdrop *odd_backdrop_new(const OddTown *town, const OddDiagram *diagram)
{
    OddBackdrop *backdrop = g_new(OddBackdrop, 1);
    backdrop->plans = g_array_new(FALSE, FALSE, sizeof(Plan));
    g_array_set_clear_func(backdrop->plans, clear_plan);
    for (guint i = 0; i < town->quarters->len; i++) {
        if (!odd_town_quarter(town, i)->has_origin)
            continue;
        Plan plan = {odd_quarter_ref(odd_town_quarter(town, i)), odd_diagram_place(diagram, i)};
        g_array_append_val(backdrop->plans, plan);
    }
    backdrop->scale = find_scale(backdrop->plans);
    if (backdrop->scale == 0)
        g_array_set_size(backdrop->plans, 0);
    return backdrop;
}

void odd_backdrop_free(OddBackdrop *backdrop)
{
    g_array_unref(backdrop->plans);
    g_free(backdrop);
}

static OddBounds bounds_of(const OddBackdrop *backdrop, const Plan *plan)
{
    return odd_bounds_centred(
        plan->middle, odd_vec_scale(odd_point_metres(plan->quarter->size), backdrop->scale));
}

OddBounds odd_backdrop_bounds(const OddBackdrop *backdrop)
{
    OddBounds bounds = ODD_NO_BOUNDS;
    ODD_EACH (const Plan, plan, backdrop->plans)
        bounds = odd_bounds_union(bounds, bounds_of(backdrop, plan));
    return bounds;
}

static OddColour faded(OddPlanColour colour, bool dark)
{
    return odd_colour_mix(odd_plan_colour(colour, dark), odd_plan_colour(ODD_PLAN_GROUND, dark),
                          FADE);
}

static void fill_footprint(cairo_t *cr, const OddFootprint *footprint, OddColour colour)
{
    g_autoptr(OddPolygon) polygon = odd_footprint_polygon(footprint);
    odd_path_rings(cr, polygon);
    odd_fill(cr, colour);
}

static void paint_contents(cairo_t *cr, const OddQuarter *quarter, bool dark)
{
    ODD_EACH (const OddArea, area, quarter->areas)
        if (area->kind == ODD_AREA_PARK || area->kind == ODD_AREA_WATER)
            fill_footprint(
                cr, &area->footprint,
                faded(area->kind == ODD_AREA_PARK ? ODD_PLAN_GREEN : ODD_PLAN_WATER, dark));
    ODD_EACH (const OddStreet, street, quarter->streets) {
        for (guint i = 0; i < odd_street_count_points(street); i++)
            cairo_line_to(cr, odd_street_point(street, i).x, odd_street_point(street, i).y);
        odd_stroke(cr, faded(ODD_PLAN_STREET, dark), 2 * odd_street_reach(street));
    }
    ODD_EACH (const OddSolid, solid, quarter->solids)
        if (solid->kind == ODD_SOLID_BUILDING)
            fill_footprint(cr, &solid->footprint, faded(ODD_PLAN_BUILDING, dark));
}

/* In the quarter's metres. */
static void paint_plan(cairo_t *cr, const OddQuarter *quarter, bool dark)
{
    OddVec size = odd_point_metres(quarter->size);
    double pixel = odd_pixel_size(cr);
    cairo_rectangle(cr, 0, 0, size.x, size.y);
    cairo_clip_preserve(cr);
    odd_fill(cr, odd_plan_colour(ODD_PLAN_GROUND, dark));
    if (MAX(size.x, size.y) >= LEAST_PIXELS * pixel)
        paint_contents(cr, quarter, dark);
    cairo_rectangle(cr, 0, 0, size.x, size.y);
    odd_stroke(cr, odd_plan_colour(ODD_PLAN_KERB, dark), pixel);
}

void odd_paint_backdrop(cairo_t *cr, const OddBackdrop *backdrop, bool dark)
{
    OddBounds clip = odd_clip_bounds(cr);
    ODD_EACH (const Plan, plan, backdrop->plans) {
        OddBounds bounds = bounds_of(backdrop, plan);
        if (!odd_bounds_meet(clip, bounds))
            continue;
        odd_save_plain(cr);
        cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
        cairo_translate(cr, bounds.min.x, bounds.min.y);
        cairo_scale(cr, backdrop->scale, backdrop->scale);
        paint_plan(cr, plan->quarter, dark);
        cairo_restore(cr);
    }
}
