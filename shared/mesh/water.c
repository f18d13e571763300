#include "shared/mesh/water.h"

#include "shared/base/clip.h"
#include "shared/mesh/bridge.h"
#include "shared/town/shape.h"

#define PROBE 0.12      /* how far beside an edge it is asked what lies there */
#define LAND_PROBE 0.9  /* likewise, whether the land is green */
#define SHORE_STEP 10.0 /* a shore may change its kind after this many metres */
#define WIDEST_BANK 1.5
#define TIDE_MARK 0.3 /* the share of a quay wall that is dark with weed */

typedef enum {
    SHORE_NONE,
    SHORE_QUAY,
    SHORE_BANK,
    SHORE_ABUTMENT, /* under a bridge */
    SHORE_BRIDGE,
} Shore;

typedef struct {
    OddMesh *const *tiers;
    const OddPaving *paving;
    const OddWater *water;
    const OddGrid *areas; /* parks and plazas; the owners are their indices */
    double bank_width;
} Survey;

/* The water areas, or else the parks and plazas. */
static OddGrid *index_areas(const OddQuarter *quarter, bool water)
{
    OddGrid *grid = odd_grid_new(odd_point_metres(quarter->size));
    for (guint i = 0; i < quarter->areas->len; i++) {
        const OddArea *area = &g_array_index(quarter->areas, OddArea, i);
        if (area->kind != ODD_AREA_CLEAR && (area->kind == ODD_AREA_WATER) == water)
            odd_footprint_add_to_grid(&area->footprint, grid, i);
    }
    return grid;
}

static void find_levels(OddWater *water, const OddPaving *paving)
{
    OddVec size = odd_point_metres(paving->quarter->size);
    water->levels = g_new(double, paving->quarter->areas->len);
    for (guint i = 0; i < paving->quarter->areas->len; i++)
        water->levels[i] = ODD_POND_LEVEL;
    for (guint i = 0; i < odd_grid_count(water->grid); i++) {
        const OddConvex *piece = odd_grid_piece(water->grid, i);
        guint area = odd_grid_owner(water->grid, i);
        OddBounds bounds = odd_convex_bounds(piece);
        bounds = odd_bounds_around(bounds.min, bounds.max, PROBE);
        bool is_pond = water->levels[area] == ODD_POND_LEVEL && bounds.min.x > 0 &&
                       bounds.min.y > 0 && bounds.max.x < size.x && bounds.max.y < size.y &&
                       odd_grid_find_overlap(paving->grid, piece, -ODD_SEAM_OVERLAP) < 0;
        OddGridSearch search = odd_grid_search(water->grid, bounds);
        for (guint other; is_pond && odd_grid_next_unordered(&search, &other);)
            is_pond = odd_grid_owner(water->grid, other) == area;
        water->levels[area] = is_pond ? ODD_POND_LEVEL : ODD_WATER_LEVEL;
    }
}

OddWater *odd_water_new(const OddPaving *paving)
{
    OddWater *water = g_new(OddWater, 1);
    water->all = odd_quarter_water(paving->quarter);
    bool may_bridge = water->all->points->len > 0 && !paving->is_tangled;
    g_autoptr(OddPolygon) pavement = odd_paving_polygon(
        paving, (OddPavingChoice){may_bridge, may_bridge, .with_sidewalks = true});
    water->open = odd_polygon_subtract(water->all, pavement);
    water->bridged = odd_polygon_intersect(water->all, pavement);
    water->grid = index_areas(paving->quarter, true);
    find_levels(water, paving);
    return water;
}

void odd_water_free(OddWater *water)
{
    if (!water)
        return;
    odd_polygon_free(water->all);
    odd_polygon_free(water->open);
    odd_polygon_free(water->bridged);
    odd_grid_free(water->grid);
    g_free(water->levels);
    g_free(water);
}

bool odd_water_is_near(const OddWater *water, OddBounds bounds)
{
    OddGridSearch search = odd_grid_search(water->grid, bounds);
    guint piece;
    return odd_grid_next_unordered(&search, &piece);
}

bool odd_water_holds(const OddWater *water, const OddFootprint *footprint)
{
    OddConvex box = odd_convex_box(odd_footprint_box(footprint));
    if (odd_grid_find_overlap(water->grid, &box, PROBE) < 0)
        return false;
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(footprint);
    g_autoptr(OddPolygon) wet = odd_polygon_intersect(plan, water->open);
    return odd_polygon_area(wet) > MIN(0.5, odd_polygon_area(plan) / 2);
}

OddColour odd_quay_colour(const OddStyleColours *colours)
{
    return odd_colour_mix(colours->sidewalk, odd_rgb(0xa39a8a), 0.65);
}

/* The highest owner of a piece within `margin` of the point, or -1. */
static int owner_at(const OddGrid *grid, OddVec point, double margin)
{
    int owner = -1;
    OddGridSearch search = odd_grid_search(grid, odd_bounds_around(point, point, margin));
    for (guint piece; odd_grid_next_unordered(&search, &piece);) {
        if (odd_convex_distance(odd_grid_piece(grid, piece), point) <= margin)
            owner = MAX(owner, (int)odd_grid_owner(grid, piece));
    }
    return owner;
}

double odd_water_level_at(const OddWater *water, OddVec point, double margin)
{
    int area = owner_at(water->grid, point, margin);
    return area < 0 ? ODD_WATER_LEVEL : water->levels[area];
}

static bool is_green(const Survey *survey, OddVec point)
{
    if (odd_paving_find(survey->paving, point, 0))
        return false;
    int area = owner_at(survey->areas, point, 0);
    return area < 0
               ? odd_is_green(survey->paving->style->colours.ground)
               : g_array_index(survey->paving->quarter->areas, OddArea, area).kind == ODD_AREA_PARK;
}

/* The water in hand lies on the left of the way from `a` to `b`. */
static Shore shore_of(const Survey *survey, OddVec a, OddVec b, bool is_bridged)
{
    OddVec middle = odd_vec_lerp(a, b, 0.5),
           across = odd_vec_right(odd_vec_unit(odd_vec_sub(b, a)));
    if (odd_is_on_rim(survey->paving->quarter, a, b))
        return SHORE_NONE;
    if (owner_at(survey->water->grid, odd_vec_step(middle, across, PROBE), 0) >= 0)
        return is_bridged ? SHORE_NONE : SHORE_BRIDGE;
    if (is_bridged)
        return SHORE_ABUTMENT;
    return is_green(survey, odd_vec_step(middle, across, LAND_PROBE)) ? SHORE_BANK : SHORE_QUAY;
}

static bool ends_over_water(const Survey *survey, const OddStreet *street)
{
    guint last = odd_street_count_points(street) - 1;
    for (int is_start = 0; is_start < 2; is_start++) {
        OddVec end = odd_street_point(street, is_start ? 0 : last);
        OddVec onward = odd_vec_sub(end, odd_street_point(street, is_start ? 1 : last - 1));
        if (odd_polygon_contains(survey->water->open,
                                 odd_vec_step(end, odd_vec_unit(onward), PROBE)))
            return true;
    }
    return false;
}

static void add_bridge(const Survey *survey, OddTrack run)
{
    const OddPaving *paving = survey->paving;
    guint side = (run.count - 1) / 2;
    const OddStreet *street = odd_paving_find(
        paving, odd_vec_lerp(run.points[side], run.points[side + 1], 0.5), 2 * PROBE);
    OddSurface surface = street ? odd_street_surface(paving->style, street) : ODD_SURFACE_COBBLES;
    if (street && odd_bridge_is_wooden(surface) && ends_over_water(survey, street))
        odd_add_pier_side(survey->tiers, run);
    else
        odd_add_bridge_side(survey->tiers, run, surface,
                            odd_colour_scale(odd_quay_colour(&paving->style->colours), 1.08F));
}

static void draw_run(OddTrack run, int shore, const void *data)
{
    const Survey *survey = data;
    const OddStyleColours *colours = &survey->paving->style->colours;
    OddPen pen = odd_pen_on_map(survey->tiers[ODD_TIER_BODY]);
    OddPen masonry = odd_pen_finished(&pen, ODD_FINISH_ASHLAR);
    OddColour stone = odd_quay_colour(colours), coping = odd_colour_scale(stone, 1.2F);
    OddColour weed = odd_colour_mix(stone, odd_rgb(0x36452f), 0.6), mud = odd_rgb(0x8a7a58);
    double level = odd_water_level_at(survey->water, run.points[0], PROBE / 4);
    double width = survey->bank_width * (level == ODD_POND_LEVEL ? 0.6 : 1);
    OddProfilePoint quay[] = {{0, ODD_WATER_BED, weed}, {0, level * (1 - TIDE_MARK), stone},
                              {0, -0.14, coping},       {0.07, -0.14, coping},
                              {0.07, 0.08, coping},     {-0.35, 0.08, coping},
                              {-0.4, ODD_FOOTING}};
    OddProfilePoint bank[] = {{width, level - 0.1, mud},
                              {0.8 * width, 0.8 * level, odd_colour_scale(colours->grass, 0.85F)},
                              {0.3 * width, 0.3 * level, colours->grass},
                              {0, ODD_FOOTING + 0.01, mud},
                              {0, ODD_WATER_BED}};
    OddProfilePoint abutment[] = {{0, ODD_WATER_BED, weed}, {0, ODD_FOOTING}};
    if (shore == SHORE_QUAY)
        odd_pen_sweep(&masonry, run, quay, G_N_ELEMENTS(quay));
    else if (shore == SHORE_BANK)
        odd_pen_sweep(&pen, run, bank, G_N_ELEMENTS(bank));
    else if (shore == SHORE_ABUTMENT)
        odd_pen_sweep(&masonry, run, abutment, G_N_ELEMENTS(abutment));
    else if (shore == SHORE_BRIDGE)
        add_bridge(survey, run);
}

/* Walks a ring of water backwards, so that the land is on the right. */
static void add_shore(const Survey *survey, OddRing ring, bool is_bridged)
{
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(OddVec));
    g_autoptr(GArray) shores = g_array_new(false, false, sizeof(int));
    for (guint i = ring.count; i > 0; i--) {
        OddVec a = odd_ring_point(ring, i), b = ring.points[i - 1];
        int steps = (int)ceil(odd_vec_distance(a, b) / SHORE_STEP), last = -1;
        for (int step = 0; step < steps; step++) {
            OddVec from = odd_vec_lerp(a, b, (double)step / steps);
            int shore =
                shore_of(survey, from, odd_vec_lerp(a, b, (step + 1.0) / steps), is_bridged);
            if (shore == last)
                continue;
            g_array_append_val(points, from);
            g_array_append_val(shores, shore);
            last = shore;
        }
    }
    odd_ring_visit_runs((OddRing){(void *)points->data, points->len}, (void *)shores->data,
                        draw_run, survey);
}

void odd_add_shores(OddMesh *const tiers[ODD_N_TIERS], const OddPaving *paving,
                    const OddWater *water)
{
    if (water->all->points->len == 0)
        return;
    g_autoptr(OddGrid) areas = index_areas(paving->quarter, false);
    Survey survey = {tiers, paving, water, areas};
    g_autoptr(GPtrArray) parts = odd_polygon_parts(water->open);
    for (guint i = 0; i < parts->len; i++) {
        const OddPolygon *part = parts->pdata[i];
        survey.bank_width = MIN(WIDEST_BANK, odd_polygon_thickness(part) / 5);
        for (guint r = 0; r < odd_polygon_count_rings(part); r++)
            add_shore(&survey, odd_polygon_ring(part, r), false);
    }
    for (guint r = 0; r < odd_polygon_count_rings(water->bridged); r++)
        add_shore(&survey, odd_polygon_ring(water->bridged, r), true);

    /* The pavement casts no shadow, so this slab under it does. */
    OddPen pen = odd_pen_on_map(tiers[ODD_TIER_BODY]);
    odd_pen_floor(&pen, odd_quay_colour(&paving->style->colours), water->bridged, 2 * ODD_FOOTING);
}
