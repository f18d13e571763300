#include "generator/quarter/site.h"

/* Between the walker's radius and what the checker forgives, so that rounding harms neither. */
#define CLEARANCE (ODD_WALKER_RADIUS - ODD_TOUCH)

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

static void take_ground(OddSite *site, OddCover cover, OddBox box)
{
    odd_grid_add(site->covers[cover], &box);
}

static void take_street(OddSite *site, const OddStreet *street)
{
    OddBox box = odd_street_box(street);
    take_ground(site, ODD_COVER_PAVING, box);
    box.half.y -= odd_metres(street->sidewalk);
    take_ground(site, ODD_COVER_ROADS, box);
}

OddSite *odd_site_new(OddQuarter *quarter, const OddStyle *style, double scale)
{
    OddSite *site = g_new(OddSite, 1);
    *site = (OddSite){
        .quarter = quarter,
        .style = style,
        .size = odd_point_metres(quarter->size),
        .scale = scale,
        .kept_ids = list_ids(quarter),
    };
    for (OddCover cover = 0; cover < ODD_N_COVERS; cover++)
        site->covers[cover] = odd_grid_new(site->size);
    ODD_EACH (const OddStreet, street, quarter->streets)
        take_street(site, street);
    ODD_EACH (const OddSolid, solid, quarter->solids)
        take_ground(site, ODD_COVER_SOLIDS, odd_solid_box(solid));
    ODD_EACH (const OddArea, area, quarter->areas)
        take_ground(site, ODD_COVER_AREAS, odd_area_box(area));
    return site;
}

void odd_site_free(OddSite *site)
{
    for (OddCover cover = 0; cover < ODD_N_COVERS; cover++)
        odd_grid_free(site->covers[cover]);
    g_array_unref(site->kept_ids);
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
    take_street(site, &street);
}

void odd_site_add_solid(OddSite *site, OddSolid solid)
{
    solid.id = odd_site_take_id(site);
    g_array_append_val(site->quarter->solids, solid);
    take_ground(site, ODD_COVER_SOLIDS, odd_solid_box(&solid));
}

void odd_site_add_area(OddSite *site, OddArea area)
{
    area.id = odd_site_take_id(site);
    g_array_append_val(site->quarter->areas, area);
    take_ground(site, ODD_COVER_AREAS, odd_area_box(&area));
}

/* How far paving goes on beyond the start of `middle`, to fill a bend there. */
static double bend_depth(const OddSite *site, const OddFront *middle)
{
    double depth = 0;
    OddGridSearch search = odd_grid_search(
        site->covers[ODD_COVER_ROADS], odd_bounds_around(middle->from, middle->from, ODD_TOUCH));
    for (guint i; odd_grid_next(&search, &i);) {
        const OddStreet *other = &g_array_index(site->quarter->streets, OddStreet, i);
        for (guint end = 0; end < 2; end++) {
            OddFront leg = odd_street_front(other, end, 0);
            double turn = fabs(odd_vec_cross(leg.along, middle->along));
            if (odd_vec_distance(leg.from, middle->from) < ODD_TOUCH)
                depth = MAX(depth, odd_street_reach(other) * turn);
        }
    }
    return depth;
}

void odd_site_pave_bends(OddSite *site)
{
    ODD_EACH (const OddStreet, street, site->quarter->streets) {
        double reach = odd_street_reach(street);
        for (guint end = 0; end < 2; end++) {
            OddFront middle = odd_street_front(street, end, 0);
            OddRange beyond = {-bend_depth(site, &middle), 0};
            if (beyond.low < -ODD_TOUCH)
                take_ground(site, ODD_COVER_PAVING,
                            odd_front_box(&middle, beyond, (OddRange){-reach, reach}));
        }
    }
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
           !odd_grid_blocks(site->covers[ODD_COVER_SOLIDS], a, b, CLEARANCE);
}

void odd_site_reserve(OddSite *site, OddVec a, OddVec b)
{
    OddBox line = {odd_vec_lerp(a, b, 0.5), {odd_vec_distance(a, b) / 2, 0}, {1, 0}};
    if (line.half.x > 0)
        line.axis = odd_vec_unit(odd_vec_sub(b, a));
    take_ground(site, ODD_COVER_WAYS, odd_box_grow(&line, ODD_WALKER_RADIUS + 2 * ODD_TOUCH));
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
            odd_spans_remove_box(spans, front, back, &odd_grid_piece(site->covers[cover], i)->box,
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
