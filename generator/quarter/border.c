#include "generator/quarter/border.h"

#include "generator/quarter/lots.h"
#include "shared/town/gate.h"

#define RIM_THICKNESS 0.4
#define RIM_GRIP                                                                                   \
    0.3 /* a solid this near the rim closes it, being nearer than a walker's radius                \
         */
#define DEEPEST_BAND 40.0 /* a street further than this from the rim has no border along it */
#define SHORTEST_BARRIER 0.05

enum {
    BAND_SAMPLES = 9
};

/* Anything but a building that closes a line. */
typedef struct {
    OddSolidKind kind;
    const char *look;
    double thickness, height;
} Barrier;

static const Barrier wall = {ODD_SOLID_WALL, NULL, 0.4, 3};
static const Barrier fence = {ODD_SOLID_FENCE, NULL, 0.2, 2.2};
static const Barrier hedge = {ODD_SOLID_WALL, "hedge", 1, 2.2};
static const Barrier rim_wall = {ODD_SOLID_WALL, NULL, RIM_THICKNESS, 4};
static const Barrier rim_hedge = {ODD_SOLID_WALL, "hedge", RIM_THICKNESS, 4};
/* Only a prop may stand on a street. */
static const Barrier roadblock = {ODD_SOLID_PROP, "planter", 0.2, 1.1};

/* Closes the part of `span` that the set `covers` leaves free. */
static void put_barrier(OddSite *site, const OddFront *front, OddRange span, const Barrier *barrier,
                        guint covers)
{
    OddFront piece = *front;
    piece.from = odd_front_point(front, span.low, 0);
    piece.length = odd_span_length(span);
    OddRange back = {0, barrier->thickness};
    g_autoptr(GArray) spans = odd_spans_new(piece.length);
    odd_site_remove_taken(site, spans, &piece, back, covers, 0);
    ODD_EACH (const OddRange, free, spans) {
        OddSolid solid = odd_front_solid(&piece, *free, back);
        solid.kind = barrier->kind;
        solid.look = g_intern_static_string(barrier->look);
        solid.height = odd_cm(barrier->height);
        if (odd_span_length(*free) >= SHORTEST_BARRIER)
            odd_site_try_solid(site, solid, 0, 0);
    }
}

/* NULL for a building. */
static const Barrier *choose_barrier(OddSite *site)
{
    const OddStyle *style = site->style;
    double choice = odd_random_real(&site->random, 0, 1);
    if (choice < style->walls)
        return &wall;
    if (choice < style->walls + style->fences)
        return &fence;
    return choice < style->walls + style->fences + style->hedges ? &hedge : NULL;
}

static int compare_lengths(const void *a, const void *b)
{
    return ODD_COMPARE(*(const double *)a, *(const double *)b);
}

/* From a side to the ring road's sidewalk; 0 if no street runs along that side. The median sees
 * past gaps in the ring, and gate streets do not count. */
static double measure_band(const OddSite *site, OddCompass side)
{
    OddFront rim = odd_rim_front(site->size, side);
    double depths[BAND_SAMPLES];
    guint count = 0;
    for (guint i = 0; i < BAND_SAMPLES; i++) {
        OddVec from = odd_front_point(&rim, rim.length * (i + 2) / (BAND_SAMPLES + 3), 0);
        double depth = odd_grid_cast(site->covers[ODD_COVER_PAVING], from, rim.back, DEEPEST_BAND);
        if (depth > RIM_THICKNESS && depth < DEEPEST_BAND)
            depths[count++] = depth;
    }
    qsort(depths, count, sizeof *depths, compare_lengths);
    return count ? depths[count / 2] : 0;
}

static bool is_paved(const OddSite *site, OddVec at)
{
    return odd_grid_blocks(site->covers[ODD_COVER_PAVING], at, at, 2 * ODD_TOUCH);
}

/* A building beside a gate street reaches the rim, to meet its like beyond the gate. */
static bool build_in_band(OddSite *site, const OddFront *front, const OddLot *lot, double band,
                          bool is_flank)
{
    double wanted = odd_tidy(odd_site_draw(site, lot->model->depth) * site->scale);
    double depth = MIN(MAX(wanted, ODD_SMALLEST_BUILDING), band - RIM_THICKNESS);
    /* A yard too shallow to use is built over. */
    if (band - depth < ODD_SMALLEST_BUILDING / 2)
        depth = band - RIM_THICKNESS;
    return odd_build_lot(site, front, lot, (OddRange){0, is_flank ? band : depth}, 0);
}

static void fill_span(OddSite *site, const OddFront *front, OddRange span, double band)
{
    g_autoptr(GArray) lots = odd_divide_span(site, span, (OddRange){0, 0});
    const Barrier *running = &wall;
    OddRange run = {span.low, lots->len ? span.low : span.high};
    ODD_EACH (const OddLot, lot, lots) {
        bool is_flank = is_paved(site, odd_front_point(front, lot->along.low, band / 2)) ||
                        is_paved(site, odd_front_point(front, lot->along.high, band / 2));
        const Barrier *barrier = is_flank ? NULL : choose_barrier(site);
        if (!barrier && !build_in_band(site, front, lot, band, is_flank))
            barrier = &wall;
        if (barrier != running) {
            if (running)
                put_barrier(site, front, run, running, ODD_SOLIDS | ODD_PAVING | ODD_WAYS);
            running = barrier;
            run.low = lot->along.low;
        }
        run.high = lot->along.high;
    }
    if (running)
        put_barrier(site, front, run, running, ODD_SOLIDS | ODD_PAVING | ODD_WAYS);
}

static GArray *find_gaps(const OddSite *site, const OddFront *front, OddBounds window)
{
    GArray *spans = odd_spans_new(front->length);
    OddBox box = {odd_vec_lerp(window.min, window.max, 0.5),
                  odd_vec_scale(odd_vec_sub(window.max, window.min), 0.5),
                  {1, 0}};
    OddRange inside = {0, front->length};
    if (!odd_box_clip(&box, front->from, front->along, &inside.low, &inside.high))
        return g_array_set_size(spans, 0);
    odd_spans_remove(spans, (OddRange){-1, inside.low});
    odd_spans_remove(spans, (OddRange){inside.high, front->length + 1});
    odd_site_keep_zone(site, spans, front, (OddRange){0, wall.thickness});
    odd_site_remove_taken(site, spans, front, (OddRange){0, wall.thickness},
                          ODD_SOLIDS | ODD_PAVING | ODD_WAYS, 0);
    return spans;
}

/* The line along one side, between the bands of its neighbours, with its back to the rim. */
static OddFront band_front(const OddSite *site, const double bands[4], OddCompass side)
{
    OddFront rim = odd_rim_front(site->size, side);
    return odd_front(odd_front_point(&rim, rim.length - bands[(side + 1) % 4], bands[side]),
                     odd_front_point(&rim, bands[(side + 3) % 4], bands[side]));
}

/* Walls a gate street wherever no building flanks it. */
static void flank_gate(OddSite *site, const OddGate *gate, double band, OddBounds window)
{
    OddVec ends[2];
    odd_gate_ends(site->quarter, gate, ends);
    OddVec outward = odd_compass_outward(gate->side);
    OddFront sides[] = {odd_front(ends[0], odd_vec_step(ends[0], outward, -band)),
                        odd_front(odd_vec_step(ends[1], outward, -band), ends[1])};
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
        g_autoptr(GArray) spans = find_gaps(site, &sides[i], window);
        ODD_EACH (const OddRange, span, spans)
            put_barrier(site, &sides[i], *span, &wall, 0);
    }
}

/* The corner before a front's start, which closes the angle between two lines. */
static void build_corner(OddSite *site, const OddFront *front, double width, double band,
                         OddBounds window)
{
    OddLot lot = {{RIM_THICKNESS - width, 0}, odd_site_choose(site, site->style->buildings)};
    if (!odd_bounds_meet(window, (OddBounds){front->from, front->from}) ||
        !odd_zone_meets(site->zone, front->from, front->from))
        return;
    double wanted = odd_tidy(odd_site_draw(site, lot.model->width) * site->scale);
    lot.along.low = MAX(lot.along.low, -wanted);
    const Barrier *barrier = choose_barrier(site);
    if (barrier || odd_span_length(lot.along) < ODD_SMALLEST_BUILDING ||
        !build_in_band(site, front, &lot, band, false)) {
        barrier = barrier ? barrier : &wall;
        put_barrier(site, front, (OddRange){-barrier->thickness, 0}, barrier,
                    ODD_SOLIDS | ODD_PAVING | ODD_WAYS);
    }
}

void odd_build_border(OddSite *site, OddBounds window)
{
    double bands[4];
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++)
        bands[side] = measure_band(site, side);
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
        double before = bands[(side + 1) % 4];
        if (bands[side] == 0 ||
            before + bands[(side + 3) % 4] >= odd_rim_front(site->size, side).length)
            continue;
        OddFront front = band_front(site, bands, side);
        g_autoptr(GArray) spans = find_gaps(site, &front, window);
        ODD_EACH (const OddRange, span, spans)
            fill_span(site, &front, *span, bands[side]);
        if (before > 0)
            build_corner(site, &front, before, bands[side], window);
    }
    ODD_EACH (const OddGate, gate, site->quarter->gates)
        if (bands[gate->side] > 0)
            flank_gate(site, gate, bands[gate->side], window);
}

static GArray *find_rim_gaps(const OddSite *site, const OddFront *rim, OddCompass side)
{
    GArray *spans = odd_spans_new(rim->length);
    odd_site_keep_zone(site, spans, rim, (OddRange){0, RIM_GRIP});
    odd_site_remove_taken(site, spans, rim, (OddRange){0, RIM_GRIP}, ODD_SOLIDS, 0);
    ODD_EACH (const OddGate, gate, site->quarter->gates) {
        OddVec offset = odd_vec_sub(odd_gate_middle(site->quarter, gate), rim->from);
        double middle = odd_vec_dot(offset, rim->along);
        double half = odd_metres(gate->width) / 2;
        if (gate->side == side)
            odd_spans_remove(spans, (OddRange){middle - half, middle + half});
    }
    return spans;
}

void odd_close_rim(OddSite *site)
{
    const OddStyle *style = site->style;
    const struct {
        const Barrier *barrier;
        guint yields_to;
    } passes[] = {
        {style->hedges > style->walls + style->fences ? &rim_hedge : &rim_wall,
         ODD_PAVING | ODD_WAYS},
        {&roadblock, 0},
    };
    for (guint i = 0; i < G_N_ELEMENTS(passes); i++) {
        for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
            OddFront rim = odd_rim_front(site->size, side);
            g_autoptr(GArray) spans = find_rim_gaps(site, &rim, side);
            ODD_EACH (const OddRange, span, spans)
                put_barrier(site, &rim, *span, passes[i].barrier, passes[i].yields_to);
        }
    }
}
