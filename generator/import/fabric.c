#include "generator/import/fabric.h"

#include "generator/import/streets.h"
#include "generator/quarter/front.h"
#include "shared/base/clip.h"
#include "shared/town/look.h"
#include "shared/town/palette.h"

#define SHARED_WALL 0.012 /* buildings that overlap by less only touch */
#define BERTH 0.008       /* round the one that prevails, for rounding */
#define THINNEST_WALL 0.3 /* of what is left of a building that gave way */
#define THINNEST_PART 0.8
#define NOTICEABLE 1.0 /* a loss of ground, in square metres */
#define SHORTEST_FENCE 0.5
#define FORECOURT 30.0    /* the longest way from a front to its street */
#define WAY_PAST 2.0      /* beside a monument, on both sides together */
#define LONGEST_SHIFT 4.0 /* of a tree or a lamp that stands in the road */

typedef struct {
    OddFabric *fabric;
    OddGrid *buildings; /* as they are mapped; each piece's owner is its building's index */
    guint *first_piece; /* by building, and one more */
    OddGrid *paving;
    OddGrid *roads; /* each piece's owner is its width in centimetres */
} Fitting;

static bool note(GArray *seen, guint index)
{
    ODD_EACH (const guint, old, seen)
        if (*old == index)
            return false;
    g_array_append_val(seen, index);
    return true;
}

void odd_add_overlapping(const OddGrid *grid, const GArray *pieces, OddPolygon *rings)
{
    g_autoptr(GArray) seen = g_array_new(false, false, sizeof(guint));
    ODD_EACH (const OddConvex, piece, pieces) {
        OddGridSearch search = odd_grid_search(grid, odd_convex_bounds(piece));
        for (guint i; odd_grid_next(&search, &i);)
            if (odd_convex_overlap(piece, odd_grid_piece(grid, i), ODD_TOUCH) && note(seen, i))
                odd_polygon_add_convex(rings, odd_grid_piece(grid, i));
    }
}

static const OddPlaceBuilding *building_at(const Fitting *fitting, guint index)
{
    return &g_array_index(fitting->fabric->place->buildings, OddPlaceBuilding, index);
}

static void survey_buildings(Fitting *fitting)
{
    const OddRealPlace *place = fitting->fabric->place;
    fitting->buildings = odd_grid_new(place->size);
    fitting->first_piece = g_new0(guint, place->buildings->len + 1);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    for (guint i = 0; i < place->buildings->len; i++) {
        odd_polygon_cut_up(building_at(fitting, i)->plan, g_array_set_size(pieces, 0));
        ODD_EACH (const OddConvex, piece, pieces)
            odd_grid_add_piece(fitting->buildings, piece, i);
        fitting->first_piece[i + 1] = odd_grid_count(fitting->buildings);
    }
}

static void survey_streets(Fitting *fitting)
{
    OddFabric *fabric = fitting->fabric;
    fitting->paving = odd_grid_new(fabric->place->size);
    fitting->roads = odd_grid_new(fabric->place->size);
    ODD_EACH (const OddFabricStreet, laid, fabric->streets) {
        double reach = odd_street_reach(&laid->street);
        OddBounds bounds = odd_street_bounds(&laid->street, reach);
        g_array_append_val(fabric->street_bounds, bounds);
        odd_street_add_to_grid(NULL, &laid->street, reach + ODD_STREET_BERTH, fitting->paving, 0);
        if (fabric->place->props->len > 0)
            odd_street_add_to_grid(NULL, &laid->street, odd_street_kerb(&laid->street),
                                   fitting->roads, (guint)laid->street.width);
    }
}

/* The taller keeps its ground, so that a tower stands out of the church that it is mapped in. */
static bool prevails(const Fitting *fitting, guint a, guint b)
{
    OddCm first = building_at(fitting, a)->solid.height;
    OddCm second = building_at(fitting, b)->solid.height;
    return first != second ? first > second : a < b;
}

static void add_prevailing(const Fitting *fitting, guint index, const GArray *pieces,
                           OddPolygon *rings)
{
    g_autoptr(GArray) seen = g_array_new(false, false, sizeof(guint));
    ODD_EACH (const OddConvex, piece, pieces) {
        OddGridSearch search = odd_grid_search(fitting->buildings, odd_convex_bounds(piece));
        for (guint i; odd_grid_next(&search, &i);) {
            guint other = odd_grid_owner(fitting->buildings, i);
            if (other != index && prevails(fitting, other, index) &&
                odd_convex_overlap(piece, odd_grid_piece(fitting->buildings, i), SHARED_WALL) &&
                note(seen, other)) {
                g_autoptr(OddPolygon) taken =
                    odd_polygon_offset(building_at(fitting, other)->plan, BERTH);
                odd_polygon_add(rings, taken);
            }
        }
    }
}

/* The way that its front faces: a long side, with a street close before it. */
static OddCentidegrees find_front(const Fitting *fitting, OddRing ring)
{
    OddVec best = {0, -1};
    double best_merit = 0;
    for (guint i = 0; i < ring.count; i++) {
        OddFront side = odd_front(ring.points[i], odd_ring_point(ring, i + 1));
        if (side.length <= best_merit)
            continue;
        OddVec outward = odd_vec_scale(side.back, -1);
        OddVec from = odd_front_point(&side, side.length / 2, -THINNEST_WALL);
        double way = odd_grid_cast(fitting->paving, from, outward, FORECOURT);
        if (odd_grid_cast(fitting->buildings, from, outward, way + ODD_TOUCH) <= way)
            way = 2 * FORECOURT;
        double merit = side.length / (1 + way / 2);
        if (merit > best_merit) {
            best_merit = merit;
            best = outward;
        }
    }
    return (OddCentidegrees)lround(odd_azimuth(best) * 100) % 36000;
}

/* Takes over the plan. */
static void add_solid(OddFabric *fabric, OddFabricSolid solid, OddPolygon *plan,
                      OddCentidegrees azimuth)
{
    solid.plan = plan;
    solid.bounds = odd_polygon_bounds(plan);
    solid.solid.azimuth = azimuth;
    g_array_append_val(fabric->solids, solid);
}

/* What is left of a plan, less the spikes and threads that subtracting leaves. */
static OddPolygon *give_way(const OddPolygon *plan, const OddPolygon *taken)
{
    g_autoptr(OddPolygon) rest = odd_polygon_subtract(plan, taken);
    g_autoptr(OddPolygon) core = odd_polygon_offset(rest, -THINNEST_WALL / 2);
    g_autoptr(OddPolygon) grown = odd_polygon_offset(core, THINNEST_WALL / 2 + ODD_TOUCH / 4);
    return odd_polygon_intersect(rest, grown);
}

/* A passage must not make two landmarks of one. */
static OddFabricSolid as_annex(OddFabricSolid piece)
{
    if (odd_solid_is_landmark(&piece.solid)) {
        piece.solid.look = g_intern_static_string(odd_look_names[ODD_LOOK_NAVE]);
        piece.solid.height /= 3;
        piece.solid.roof = ODD_ROOF_SHAPE_UNSET;
        piece.prominence = 0;
    }
    return piece;
}

static void fit_building(const Fitting *fitting, guint index)
{
    OddFabric *fabric = fitting->fabric;
    const OddPlaceBuilding *building = building_at(fitting, index);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    for (guint i = fitting->first_piece[index]; i < fitting->first_piece[index + 1]; i++)
        g_array_append_vals(pieces, odd_grid_piece(fitting->buildings, i), 1);
    g_autoptr(OddPolygon) taken = odd_polygon_new();
    add_prevailing(fitting, index, pieces, taken);
    odd_add_overlapping(fitting->paving, pieces, taken);

    bool is_whole = taken->points->len == 0;
    g_autoptr(OddPolygon) rest = is_whole ? NULL : give_way(building->plan, taken);
    g_autoptr(GPtrArray) parts = odd_polygon_parts(is_whole ? building->plan : rest);
    OddFabricSolid model = {building->source, building->solid, .prominence = building->prominence};
    double largest = 0;
    for (guint i = 0; i < parts->len; i++)
        largest = fmax(largest, odd_polygon_area(parts->pdata[i]));
    double kept = 0;
    for (guint i = 0; i < parts->len; i++) {
        const OddPolygon *part = parts->pdata[i];
        if (!is_whole && odd_polygon_thickness(part) < THINNEST_PART)
            continue;
        kept += odd_polygon_area(part);
        OddFabricSolid piece = odd_polygon_area(part) < largest ? as_annex(model) : model;
        add_solid(fabric, piece, g_ptr_array_steal_index(parts, i--),
                  find_front(fitting, odd_polygon_ring(part, 0)));
    }
    if (kept == 0)
        fabric->changes[ODD_CHANGE_HIDDEN_BUILDINGS]++;
    else if (odd_polygon_area(building->plan) - kept > NOTICEABLE)
        fabric->changes[ODD_CHANGE_TRIMMED_BUILDINGS]++;
}

static void remove_taken(GArray *spans, const OddFront *line, OddRange across, const OddGrid *grid)
{
    OddBox strip = odd_front_box(line, (OddRange){0, line->length}, across);
    OddGridSearch search = odd_grid_search(grid, odd_box_bounds(&strip));
    for (guint i; odd_grid_next_unordered(&search, &i);)
        odd_spans_remove_piece(spans, line, across, odd_grid_piece(grid, i), ODD_STREET_BERTH);
}

/* It stops at streets and at buildings. Each stretch runs on to cover the corner at its end. */
static void fit_barrier(const Fitting *fitting, const OddPlaceBarrier *barrier)
{
    const OddVec *points = (const void *)barrier->points->data;
    double half = barrier->thickness / 2;
    OddRange across = {-half, half};
    for (guint i = 1; i < barrier->points->len; i++) {
        OddFront line = odd_front(points[i - 1], points[i]);
        if (line.length == 0)
            continue;
        line.length += half;
        g_autoptr(GArray) spans = odd_spans_new(line.length);
        remove_taken(spans, &line, (OddRange){-half - ODD_TOUCH, half + ODD_TOUCH},
                     fitting->paving);
        remove_taken(spans, &line, (OddRange){-2 * ODD_TOUCH, 2 * ODD_TOUCH}, fitting->buildings);
        ODD_EACH (const OddRange, span, spans) {
            if (odd_span_length(*span) < MIN(SHORTEST_FENCE, line.length))
                continue;
            OddPolygon *plan = odd_polygon_new();
            OddConvex box = odd_convex_box(odd_front_box(&line, *span, across));
            odd_polygon_add_convex(plan, &box);
            add_solid(fitting->fabric, (OddFabricSolid){barrier->source, barrier->solid}, plan,
                      odd_front_solid(&line, *span, across).azimuth);
        }
    }
}

/* A monument may stand in a road that leaves room to pass, but all else steps to the kerb. */
static bool find_stand(const Fitting *fitting, OddPlaceProp *prop)
{
    OddVec mapped = odd_point_metres(prop->solid.at);
    OddVec at = mapped;
    double radius = odd_metres(MIN(prop->solid.size.x, prop->solid.size.y)) / 2;
    int road = odd_grid_find_blocker(fitting->roads, at, at, radius);
    bool stays = prop->prominence &&
                 (road < 0 ||
                  odd_metres((OddCm)odd_grid_owner(fitting->roads, road)) > 2 * radius + WAY_PAST);
    const OddGrid *grids[] = {fitting->roads, fitting->roads, fitting->buildings};
    for (guint i = 0; i < G_N_ELEMENTS(grids) && !stays; i++) {
        int piece = odd_grid_find_blocker(grids[i], at, at, radius);
        if (piece >= 0)
            at =
                odd_convex_push_out(odd_grid_piece(grids[i], piece), at, radius + ODD_STREET_BERTH);
    }
    prop->solid.at = odd_point_cm(at);
    return odd_vec_distance(at, mapped) <= LONGEST_SHIFT &&
           !odd_grid_blocks(fitting->buildings, at, at, 0) &&
           (stays || !odd_grid_blocks(fitting->roads, at, at, 0));
}

static int more_prominent_first(const void *a, const void *b)
{
    return ODD_COMPARE(((const OddFabricSolid *)b)->prominence,
                       ((const OddFabricSolid *)a)->prominence);
}

static void clear_street(void *laid)
{
    odd_object_type(ODD_LIST_STREETS)->clear(&((OddFabricStreet *)laid)->street);
}

static void clear_solid(void *solid)
{
    odd_polygon_free(((OddFabricSolid *)solid)->plan);
}

OddFabric *odd_fabric_new(const OddRealPlace *place, const GArray *footways)
{
    OddFabric *fabric = g_new(OddFabric, 1);
    *fabric = (OddFabric){
        .place = place,
        .streets = g_array_new(false, false, sizeof(OddFabricStreet)),
        .solids = g_array_new(false, false, sizeof(OddFabricSolid)),
        .props = g_array_new(false, false, sizeof(OddPlaceProp)),
        .street_bounds = g_array_new(false, false, sizeof(OddBounds)),
        .area_bounds = g_array_new(false, false, sizeof(OddBounds)),
        .changes[ODD_CHANGE_FOOTWAYS] = footways->len,
    };
    g_array_set_clear_func(fabric->streets, clear_street);
    g_array_set_clear_func(fabric->solids, clear_solid);

    Fitting fitting = {fabric};
    survey_buildings(&fitting);
    odd_fit_streets(fabric, footways, fitting.buildings);
    survey_streets(&fitting);
    for (guint i = 0; i < place->buildings->len; i++)
        fit_building(&fitting, i);
    g_array_sort(fabric->solids, more_prominent_first);
    ODD_EACH (const OddPlaceBarrier, barrier, place->barriers)
        fit_barrier(&fitting, barrier);
    ODD_EACH (const OddPlaceProp, mapped, place->props) {
        OddPlaceProp prop = *mapped;
        if (find_stand(&fitting, &prop))
            g_array_append_val(fabric->props, prop);
        else if (prop.source.osm.id)
            fabric->changes[ODD_CHANGE_DROPPED_PROPS]++;
    }
    ODD_EACH (const OddPlaceArea, area, place->areas) {
        OddBounds bounds = odd_polygon_bounds(area->ground);
        g_array_append_val(fabric->area_bounds, bounds);
    }
    odd_grid_free(fitting.buildings);
    odd_grid_free(fitting.paving);
    odd_grid_free(fitting.roads);
    g_free(fitting.first_piece);
    return fabric;
}

void odd_fabric_free(OddFabric *fabric)
{
    GArray *arrays[] = {fabric->streets, fabric->solids, fabric->props, fabric->street_bounds,
                        fabric->area_bounds};
    for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_free(fabric);
}
