#include "generator/quarter/site.h"

#include "generator/quarter/line.h"
#include "shared/town/detour.h"
#include "shared/town/gate.h"

/* Between the walker's radius and what the checker forgives, so that rounding harms neither. */
#define CLEARANCE (ODD_WALKER_RADIUS - ODD_TOUCH)

#define SMALLEST_GROUND 11.0 /* across an area that is roomy */
#define BELT ((OddRange){8, 21})
#define BACK_GARDEN 4.0

static int compare_ids(gconstpointer a, gconstpointer b)
{
    return ODD_COMPARE(*(const OddId *)a, *(const OddId *)b);
}

static GArray *list_ids(const OddQuarter *quarter)
{
    GArray *ids = g_array_new(false, false, sizeof(OddId));
    for (OddList list = 0; list < ODD_LIST_EDGES; list++)
        for (guint i = 0; i < quarter->lists[list]->len; i++)
            g_array_append_val(ids, odd_quarter_object(quarter, list, i)->id);
    g_array_sort(ids, compare_ids);
    return ids;
}

static void take_street(OddSite *site, guint index)
{
    const OddStreet *street = &g_array_index(site->quarter->streets, OddStreet, index);
    odd_street_add_to_grid(site->quarter, street, odd_street_reach(street),
                           site->covers[ODD_COVER_PAVING], index);
}

static void take_solid(OddSite *site, guint index)
{
    const OddSolid *solid = &g_array_index(site->quarter->solids, OddSolid, index);
    odd_footprint_add_to_grid(&solid->footprint, site->covers[ODD_COVER_SOLIDS], index);
}

static void take_area(OddSite *site, guint index)
{
    const OddArea *area = &g_array_index(site->quarter->areas, OddArea, index);
    OddCover cover = area->kind == ODD_AREA_WATER ? ODD_COVER_WATER : ODD_COVER_AREAS;
    odd_footprint_add_to_grid(&area->footprint, site->covers[cover], index);
}

void odd_site_survey_stops(OddSite *site)
{
    const OddQuarter *quarter = site->quarter;
    odd_grid_free(site->covers[ODD_COVER_STOPS]);
    OddGrid *stops = site->covers[ODD_COVER_STOPS] = odd_grid_new(site->size);
    ODD_EACH (const OddArea, area, quarter->areas)
        if (area->kind == ODD_AREA_WATER)
            odd_area_add_open_water(quarter, area, stops, 0);
    ODD_EACH (const OddGate, gate, quarter->gates) {
        if (!gate->is_door || odd_door_is_unplaced(gate))
            continue;
        OddGateFrame frame = odd_gate_frame(quarter, gate);
        OddBox opening = odd_gate_frame_threshold(&frame, 0);
        odd_grid_add(stops, &opening);
    }
}

static void survey_objects(OddSite *site)
{
    const OddQuarter *quarter = site->quarter;
    for (OddCover cover = 0; cover < ODD_COVER_STOPS; cover++) {
        odd_grid_free(site->covers[cover]);
        site->covers[cover] = odd_grid_new(site->size);
    }
    for (guint i = 0; i < quarter->streets->len; i++)
        take_street(site, i);
    for (guint i = 0; i < quarter->solids->len; i++)
        take_solid(site, i);
    for (guint i = 0; i < quarter->areas->len; i++)
        take_area(site, i);
    odd_site_survey_stops(site);
}

void odd_site_survey(OddSite *site)
{
    survey_objects(site);
    g_array_unref(site->kept_ids);
    site->kept_ids = list_ids(site->quarter);
    site->passed_ids = 0;
}

OddSite *odd_site_new(OddQuarter *quarter, const OddStyle *style, guint64 seed, double scale)
{
    OddSite *site = g_new(OddSite, 1);
    *site = (OddSite){
        .quarter = quarter,
        .style = style,
        .size = odd_point_metres(quarter->size),
        .scale = scale,
        .seed = seed,
        .reflection = odd_quarter_reflection(quarter),
        .scratch = odd_polygon_new(),
        .kept_ids = list_ids(quarter),
    };
    site->covers[ODD_COVER_WAYS] = odd_grid_new(site->size);
    site->covers[ODD_COVER_LOTS] = odd_grid_new(site->size);
    survey_objects(site);
    return site;
}

void odd_site_free(OddSite *site)
{
    for (OddCover cover = 0; cover < ODD_N_COVERS; cover++)
        odd_grid_free(site->covers[cover]);
    g_array_unref(site->kept_ids);
    odd_polygon_free(site->scratch);
    g_free(site);
}

OddId odd_site_take_id(OddSite *site)
{
    site->last_id++;
    for (; site->passed_ids < site->kept_ids->len; site->passed_ids++) {
        OddId kept = g_array_index(site->kept_ids, OddId, site->passed_ids);
        if (kept > site->last_id)
            break;
        if (kept == site->last_id)
            site->last_id++;
    }
    return site->last_id;
}

void odd_site_add_street(OddSite *site, OddStreet street)
{
    street.id = odd_site_take_id(site);
    g_array_append_val(site->quarter->streets, street);
    take_street(site, site->quarter->streets->len - 1);
}

void odd_site_add_solid(OddSite *site, OddSolid solid)
{
    solid.id = odd_site_take_id(site);
    g_array_append_val(site->quarter->solids, solid);
    take_solid(site, site->quarter->solids->len - 1);
}

void odd_site_add_solid_within(OddSite *site, OddSolid solid, const OddConvex *hull)
{
    solid.id = odd_site_take_id(site);
    odd_grid_add_piece(site->covers[ODD_COVER_SOLIDS], hull, site->quarter->solids->len);
    g_array_append_val(site->quarter->solids, solid);
}

void odd_site_add_area(OddSite *site, OddArea area)
{
    area.id = odd_site_take_id(site);
    g_array_append_val(site->quarter->areas, area);
    take_area(site, site->quarter->areas->len - 1);
}

bool odd_area_is_roomy(const OddArea *area)
{
    double room = odd_metres(MIN(area->size.x, area->size.y)) / 2;
    if (area->outline && 2 * room >= SMALLEST_GROUND) {
        g_autoptr(OddPolygon) ground = odd_footprint_local_polygon(&area->footprint);
        odd_polygon_heart(ground, &room);
    }
    return 2 * room >= SMALLEST_GROUND;
}

double odd_site_belt(const OddSite *site)
{
    const OddStyle *style = site->style;
    double depth = 0;
    double weight = 0;
    ODD_EACH (const OddStyleSolid, model, style->buildings) {
        depth += model->weight * (model->depth.low + model->depth.high) / 2;
        weight += model->weight;
    }
    double belt =
        depth / weight + (style->setback.high > 0 ? style->setback.high + BACK_GARDEN : 0);
    return odd_tidy(CLAMP(belt, BELT.low, BELT.high) * site->scale);
}

bool odd_site_has_room(const OddSite *site, const OddBox *box, guint covers)
{
    OddBox core = odd_box_grow(box, -ODD_TOUCH);
    OddBounds bounds = odd_box_bounds(&core);
    if (bounds.min.x < 0 || bounds.min.y < 0 || bounds.max.x > site->size.x ||
        bounds.max.y > site->size.y)
        return false;
    for (OddCover cover = 0; cover < ODD_N_COVERS; cover++)
        if (covers & 1U << cover && odd_grid_overlaps(site->covers[cover], &core))
            return false;
    return true;
}

bool odd_site_try_solid(OddSite *site, OddSolid solid, guint covers, double margin)
{
    if (solid.size.x <= 0 || solid.size.y <= 0)
        return false;
    OddBox box = odd_solid_box(&solid);
    if (solid.kind == ODD_SOLID_PROP && !odd_zone_meets(site->zone, box.centre, box.centre))
        return false;
    OddBox plot = odd_box_grow(&box, margin);
    if (!odd_site_has_room(site, &plot, covers))
        return false;
    odd_site_add_solid(site, solid);
    return true;
}

static bool is_inside(const OddSite *site, OddVec point)
{
    return point.x >= CLEARANCE && point.y >= CLEARANCE && point.x <= site->size.x - CLEARANCE &&
           point.y <= site->size.y - CLEARANCE;
}

bool odd_site_is_walkable(const OddSite *site, OddVec a, OddVec b)
{
    /* One end may be at the rim, where a gate's middle is. */
    return (is_inside(site, a) || is_inside(site, b)) &&
           !odd_grid_blocks(site->covers[ODD_COVER_SOLIDS], a, b, CLEARANCE) &&
           !odd_grid_blocks(site->covers[ODD_COVER_STOPS], a, b, CLEARANCE);
}

static bool is_walkable(const void *site, OddVec a, OddVec b)
{
    return odd_site_is_walkable(site, a, b);
}

GArray *odd_site_find_detour(const OddSite *site, OddBounds bounds, const GArray *starts,
                             const GArray *goals)
{
    OddDetourGround ground = {site->covers[ODD_COVER_SOLIDS], site->covers[ODD_COVER_STOPS],
                              is_walkable, site};
    return odd_find_detour(&ground, bounds, starts, goals);
}

void odd_site_reserve(OddSite *site, OddVec a, OddVec b)
{
    OddBox line = {odd_vec_lerp(a, b, 0.5), {odd_vec_distance(a, b) / 2, 0}, {1, 0}};
    if (line.half.x > 0)
        line.axis = odd_vec_unit(odd_vec_sub(b, a));
    line = odd_box_grow(&line, ODD_WALKER_RADIUS + 2 * ODD_TOUCH);
    odd_grid_add(site->covers[ODD_COVER_WAYS], &line);
}

void odd_site_remove_taken(const OddSite *site, GArray *spans, const OddFront *front, OddRange back,
                           guint covers, double margin)
{
    OddBox strip = odd_front_box(front, (OddRange){-margin, front->length + margin}, back);
    strip = odd_box_grow(&strip, -ODD_TOUCH);
    OddBounds bounds = odd_box_bounds(&strip);
    for (OddCover cover = 0; cover < ODD_N_COVERS; cover++) {
        if (!(covers & 1U << cover))
            continue;
        OddGridSearch search = odd_grid_search(site->covers[cover], bounds);
        for (guint i; spans->len && odd_grid_next_unordered(&search, &i);)
            odd_spans_remove_piece(spans, front, back, odd_grid_piece(site->covers[cover], i),
                                   margin);
    }
}

bool odd_zone_meets(const GArray *zone, OddVec a, OddVec b)
{
    if (!zone)
        return true;
    OddBounds bounds = odd_bounds_around(a, b, 0);
    ODD_EACH (const OddBox, box, zone)
        if (odd_bounds_meet(odd_box_bounds(box), bounds) &&
            odd_box_segment_distance(box, a, b) == 0)
            return true;
    return false;
}

void odd_site_keep_zone(const OddSite *site, GArray *spans, const OddFront *front, OddRange back)
{
    if (!site->zone)
        return;
    g_autoptr(GArray) outside = odd_spans_new(front->length);
    ODD_EACH (const OddBox, box, site->zone)
        odd_spans_remove_box(outside, front, back, box, 0);
    ODD_EACH (const OddRange, span, outside)
        odd_spans_remove(spans, *span);
}

double odd_site_draw(OddSite *site, OddRange range)
{
    return odd_tidy(odd_random_real(&site->random, range.low, range.high));
}

const OddStyleSolid *odd_site_choose(OddSite *site, const GArray *list)
{
    double total = 0;
    ODD_EACH (const OddStyleSolid, model, list)
        total += model->weight;
    double rest = odd_random_real(&site->random, 0, total);
    ODD_EACH (const OddStyleSolid, model, list) {
        rest -= model->weight;
        if (rest < 0)
            return model;
    }
    return &g_array_index(list, OddStyleSolid, 0);
}

OddSolid odd_site_dress(OddSite *site, OddSolid solid, OddSolidKind kind,
                        const OddStyleSolid *model)
{
    double height = odd_site_draw(site, model->height);
    solid.kind = kind;
    solid.look = model->look;
    solid.height = MAX(odd_cm(height), 1);
    return solid;
}
