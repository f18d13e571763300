#include "generator/import/cut-out.h"

#include "generator/import/streets.h"
#include "generator/quarter/line.h"
#include "generator/quarter/pieces.h"
#include "generator/quarter/rim.h"
#include "shared/base/clip.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/town/check.h"
#include "shared/town/known-properties.h"

#define SHORTEST_STREET 0.05
#define THINNEST_SPILL 0.3

typedef struct {
    const OddFabric *fabric;
    OddBounds bounds; /* in the place */
    OddVec size;
    OddPolygon *ground; /* the rest is in the quarter's own metres */
    OddQuarter *quarter;
    OddId next_id;
} Cutting;

static const char *const osm_type_names[] = {"node", "way", "relation"};

/* The head of a pinned object, whose extras are the caller's to clear. */
static OddObject head_of(OddOsmId osm, const char *name)
{
    if (!osm.id && !name)
        return (OddObject){.pinned = true};
    g_autoptr(GString) json = g_string_new(NULL);
    odd_json_open(json, '{');
    if (osm.id) {
        char id[32];
        g_snprintf(id, sizeof id, "%s/%" G_GINT64_FORMAT, osm_type_names[osm.type], osm.id);
        odd_json_string_member(json, ODD_OSM_KEY, id);
    }
    if (name) {
        odd_json_string_member(json, ODD_NAME_KEY, name);
    }
    odd_json_close(json, '}');
    return (OddObject){.pinned = true, .extras.properties = g_ref_string_new(json->str)};
}

static OddPolygon *shifted(const Cutting *cutting, const OddPolygon *polygon)
{
    OddPolygon *copy = odd_polygon_new();
    odd_polygon_add(copy, polygon);
    odd_polygon_shift(copy, odd_vec_scale(cutting->bounds.min, -1));
    return copy;
}

/* Empties the line. */
static void add_street(Cutting *cutting, const OddFabricStreet *laid, GArray *line)
{
    OddRing ring = odd_line_ring(line);
    if (ring.count > 2 ||
        (ring.count == 2 && odd_vec_distance(ring.points[0], ring.points[1]) >= SHORTEST_STREET)) {
        OddStreet street = laid->street;
        street.object = head_of(laid->source.osm, NULL);
        street.id = cutting->next_id++;
        odd_street_follow(&street, ring);
        g_array_append_val(cutting->quarter->streets, street);
    }
    g_array_set_size(line, 0);
}

static void cut_street(Cutting *cutting, const OddFabricStreet *laid)
{
    OddBox ground = odd_box(odd_vec_scale(cutting->size, 0.5), cutting->size, 0);
    g_autoptr(GArray) line = odd_line_new();
    for (guint i = 1; i < odd_street_count_points(&laid->street); i++) {
        OddVec from = odd_vec_sub(odd_street_point(&laid->street, i - 1), cutting->bounds.min);
        OddVec to = odd_vec_sub(odd_street_point(&laid->street, i), cutting->bounds.min);
        double share[] = {0, 1};
        bool meets = odd_box_clip(&ground, from, odd_vec_sub(to, from), &share[0], &share[1]);
        for (guint end = 0; meets && end < 2; end++)
            odd_line_add_distinct(line, odd_vec_lerp(from, to, share[end]));
        if (!meets || share[1] < 1 || line->len >= ODD_MAX_SHAPE_POINTS)
            add_street(cutting, laid, line);
    }
    add_street(cutting, laid, line);
}

static void open_all_sides(OddQuarter *quarter)
{
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
        OddGate gate = {.side = side};
        odd_gate_set_span(
            &gate, (OddRange){0, odd_side_front(odd_point_metres(quarter->size), side).length});
        g_array_append_val(quarter->gates, gate);
    }
}

/* The pavement that reaches the rim, where streets run straight on although their ways may bend. */
static OddGrid *survey_run_ons(const Cutting *cutting)
{
    OddGrid *grid = odd_grid_new(cutting->size);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    ODD_EACH (const OddStreet, street, cutting->quarter->streets)
        odd_street_cut_up(cutting->quarter, street,
                          odd_street_reach(street) + ODD_STREET_BERTH * 0.75, pieces);
    ODD_EACH (const OddConvex, piece, pieces)
        if (!odd_bounds_enclose((OddBounds){{0, 0}, cutting->size}, odd_convex_bounds(piece)))
            odd_grid_add_piece(grid, piece, 0);
    return grid;
}

static void cut_solid(Cutting *cutting, const OddFabricSolid *laid, const OddGrid *run_ons)
{
    g_autoptr(OddPolygon) whole = shifted(cutting, laid->plan);
    bool is_cut = !odd_bounds_enclose(cutting->bounds, laid->bounds);
    g_autoptr(OddPolygon) within = is_cut ? odd_polygon_intersect(whole, cutting->ground) : NULL;
    const OddPolygon *plan = is_cut ? within : whole;

    g_autoptr(OddPolygon) paved = odd_polygon_new();
    OddGridSearch search = odd_grid_search(run_ons, odd_polygon_bounds(whole));
    if (odd_grid_next(&search, &(guint){0})) {
        g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
        odd_polygon_cut_up(plan, pieces);
        odd_add_overlapping(run_ons, pieces, paved);
    }
    g_autoptr(OddPolygon) rest = paved->points->len ? odd_polygon_subtract(plan, paved) : NULL;

    OddSolid model = laid->solid;
    model.object = head_of(laid->source.osm, laid->source.name);
    odd_quarter_add_pieces(cutting->quarter, ODD_LIST_SOLIDS, &model.object, rest ? rest : plan,
                           is_cut && model.kind == ODD_SOLID_BUILDING ? whole : NULL,
                           &cutting->next_id);
    odd_extras_clear(&model.extras);
}

/* It steps back from the rim, so as to stand in no gate. */
static void add_prop(Cutting *cutting, const OddPlaceProp *prop)
{
    OddSolid solid = prop->solid;
    OddVec at = odd_vec_sub(odd_point_metres(solid.at), cutting->bounds.min);
    OddBox box = odd_solid_box(&solid);
    OddVec half = odd_vec_sub(odd_box_bounds(&box).max, box.centre);
    OddVec least = odd_vec_add(half, odd_vec(ODD_GATE_THRESHOLD + 0.1, ODD_GATE_THRESHOLD + 0.1));
    OddVec most = odd_vec_sub(cutting->size, least);
    if (at.x < 0 || at.y < 0 || at.x >= cutting->size.x || at.y >= cutting->size.y ||
        least.x > most.x || least.y > most.y)
        return;
    solid.object = head_of(prop->source.osm, prop->source.name);
    solid.id = cutting->next_id++;
    solid.at = odd_point_cm(odd_vec(CLAMP(at.x, least.x, most.x), CLAMP(at.y, least.y, most.y)));
    g_array_append_val(cutting->quarter->solids, solid);
}

static void cut_area(Cutting *cutting, const OddPlaceArea *area, OddBounds bounds)
{
    g_autoptr(OddPolygon) whole = shifted(cutting, area->ground);
    g_autoptr(OddPolygon) within = odd_bounds_enclose(cutting->bounds, bounds)
                                       ? NULL
                                       : odd_polygon_intersect(whole, cutting->ground);
    OddArea model = {.object = head_of(area->source.osm, area->source.name),
                     .kind = area->kind,
                     .colour = area->colour,
                     .surface = area->surface};
    odd_quarter_add_pieces(cutting->quarter, ODD_LIST_AREAS, &model.object, within ? within : whole,
                           NULL, &cutting->next_id);
    odd_extras_clear(&model.extras);
}

/* The roads of one surface that reach into the cell from a centre line outside it. */
static OddPolygon *find_spill(const Cutting *cutting, OddSurface surface)
{
    const OddFabric *fabric = cutting->fabric;
    OddPolygon *rings = odd_polygon_new();
    for (guint s = 0; s < fabric->streets->len; s++) {
        const OddFabricStreet *laid = &g_array_index(fabric->streets, OddFabricStreet, s);
        if (laid->street.surface != surface || laid->rank == ODD_WAY_PATH ||
            !odd_bounds_meet(g_array_index(fabric->street_bounds, OddBounds, s), cutting->bounds))
            continue;
        g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
        odd_street_cut_up(NULL, &laid->street, odd_street_kerb(&laid->street), pieces);
        ODD_EACH (const OddConvex, piece, pieces) {
            OddBounds bounds = odd_convex_bounds(piece);
            if (odd_bounds_meet(bounds, cutting->bounds) &&
                !odd_bounds_enclose(cutting->bounds, bounds))
                odd_polygon_add_convex(rings, piece);
        }
    }
    odd_polygon_shift(rings, odd_vec_scale(cutting->bounds.min, -1));
    return rings;
}

/* A street belongs to the quarter that holds its centre line, so the rest of its road is a square
 * with the same surface. */
static void pave_spills(Cutting *cutting, const OddGrid *run_ons)
{
    g_autoptr(OddPolygon) taken = odd_quarter_water(cutting->quarter);
    for (guint i = 0; i < odd_grid_count(run_ons); i++)
        odd_polygon_add_convex(taken, odd_grid_piece(run_ons, i));
    for (OddSurface surface = ODD_SURFACE_ASPHALT; surface <= ODD_SURFACE_DIRT; surface++) {
        g_autoptr(OddPolygon) rings = find_spill(cutting, surface);
        if (rings->points->len == 0)
            continue;
        g_autoptr(OddPolygon) within = odd_polygon_intersect(rings, cutting->ground);
        g_autoptr(OddPolygon) unpaved = odd_polygon_subtract(within, taken);
        g_autoptr(GPtrArray) parts = odd_polygon_parts(unpaved);
        OddArea model = {.pinned = true, .kind = ODD_AREA_PLAZA, .surface = surface};
        for (guint i = 0; i < parts->len; i++)
            if (odd_polygon_thickness(parts->pdata[i]) >= THINNEST_SPILL)
                odd_quarter_add_pieces(cutting->quarter, ODD_LIST_AREAS, &model.object,
                                       parts->pdata[i], NULL, &cutting->next_id);
    }
}

OddQuarter *odd_cut_out(const OddFabric *fabric, OddBounds bounds, const OddStyle *style)
{
    OddQuarter *quarter = odd_quarter_new(1, "", odd_point_cm(odd_vec_sub(bounds.max, bounds.min)));
    OddGeoPoint origin = odd_unproject(&fabric->place->projection, bounds.min);
    quarter->pattern = ODD_PATTERN_IMPORTED;
    quarter->style = style->name;
    quarter->has_origin = true;
    quarter->origin[0] = (double)lround(origin.latitude * 1e7) / 1e7;
    quarter->origin[1] = (double)lround(remainder(origin.longitude, 360) * 1e7) / 1e7;
    open_all_sides(quarter);

    g_autoptr(OddPolygon) ground = odd_quarter_ground(quarter);
    Cutting cutting = {fabric, bounds, odd_point_metres(quarter->size), ground, quarter, 1};
    for (guint i = 0; i < fabric->streets->len; i++)
        if (odd_bounds_meet(g_array_index(fabric->street_bounds, OddBounds, i), bounds))
            cut_street(&cutting, &g_array_index(fabric->streets, OddFabricStreet, i));
    g_autoptr(OddGrid) run_ons = survey_run_ons(&cutting);
    ODD_EACH (const OddFabricSolid, solid, fabric->solids)
        if (odd_bounds_meet(solid->bounds, bounds))
            cut_solid(&cutting, solid, run_ons);
    ODD_EACH (const OddPlaceProp, prop, fabric->props)
        if (odd_bounds_hold(bounds, odd_point_metres(prop->solid.at)))
            add_prop(&cutting, prop);
    for (guint i = 0; i < fabric->area_bounds->len; i++) {
        OddBounds round = g_array_index(fabric->area_bounds, OddBounds, i);
        if (odd_bounds_meet(round, bounds))
            cut_area(&cutting, &g_array_index(fabric->place->areas, OddPlaceArea, i), round);
    }
    pave_spills(&cutting, run_ons);
    return quarter;
}
