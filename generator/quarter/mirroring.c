#include "generator/quarter/mirroring.h"

#include "generator/quarter/draft.h"
#include "generator/quarter/gate-street.h"
#include "generator/quarter/landmark.h"
#include "generator/quarter/mend.h"
#include "generator/quarter/street-cuts.h"
#include "shared/base/clip.h"

#define WIDEST_JOG 30.0 /* between two streets that are led together across a half turn's seam */
#define PATH_RANGE 12.0 /* from an item to a path that it sees */
#define OFF_AXIS 3.0    /* from a landmark to its image */
#define PATH_GAP 2.0    /* from a place to a path that counts as running there */
#define AXIS_STEP 1.0
#define SPAWN_GAP 12.0 /* at least, from the flag */

/* The half that is a copy, and a little beyond the rim. */
static OddBox copied_half(const OddSite *site)
{
    bool is_south = site->reflection.kind == ODD_QUARTER_TOP_BOTTOM;
    OddVec centre = {site->size.x * (is_south ? 0.5 : 1), site->size.y * (is_south ? 1 : 0.5)};
    OddVec size = {site->size.x * (is_south ? 2 : 1), site->size.y * (is_south ? 1 : 2)};
    return odd_box(centre, size, 0);
}

static OddPolygon *copied_ground(const OddSite *site)
{
    OddPolygon *ground = odd_polygon_new();
    OddConvex half = odd_convex_box(copied_half(site));
    odd_polygon_add_convex(ground, &half);
    return ground;
}

static OddCm jog_between(const OddQuarter *quarter, const OddPoint *end, const OddPoint *other)
{
    return quarter->size.y - other->y - end->y;
}

static OddPoint *nearest_across(const OddQuarter *quarter, const GPtrArray *ends,
                                const OddPoint *end)
{
    OddPoint *nearest = ends->pdata[0];
    for (guint i = 1; i < ends->len; i++)
        if (ABS(jog_between(quarter, end, ends->pdata[i])) <
            ABS(jog_between(quarter, end, nearest)))
            nearest = ends->pdata[i];
    return nearest;
}

/* A street that ends on the seam would miss the image of another, so the two meet half way. */
static void close_seam(OddQuarter *quarter)
{
    g_autoptr(GPtrArray) ends = g_ptr_array_new();
    ODD_EACH (OddStreet, street, quarter->streets) {
        OddPoint *own[] = {&street->from, &street->to};
        for (int i = 0; i < 2; i++)
            if (!street->pinned && ABS(2 * own[i]->x - quarter->size.x) <= 2)
                g_ptr_array_add(ends, own[i]);
    }
    for (guint i = 0; i < ends->len; i++) {
        OddPoint *end = ends->pdata[i], *other = nearest_across(quarter, ends, end);
        OddCm jog = jog_between(quarter, end, other);
        if (ABS(jog) > odd_cm(WIDEST_JOG) || nearest_across(quarter, ends, other) != end)
            continue;
        end->y += jog / 2;
        other->y = other == end ? end->y : quarter->size.y - end->y;
    }
}

OddPolygon *odd_site_original_ground(const OddSite *site, const OddPolygon *ground)
{
    g_autoptr(OddPolygon) copied = site->reflection.kind ? copied_ground(site) : odd_polygon_new();
    return odd_polygon_subtract(ground, copied);
}

void odd_add_twin_streets(OddSite *site, guint first)
{
    OddQuarter *quarter = site->quarter;
    if (!site->reflection.kind)
        return;
    for (guint i = first, count = quarter->streets->len; i < count; i++) {
        const OddObject *street = odd_quarter_object(quarter, ODD_LIST_STREETS, i);
        if (street->pinned)
            continue;
        OddAnyObject image = odd_object_image(site->reflection, ODD_LIST_STREETS, street);
        image.object.id = odd_quarter_unused_id(quarter);
        g_array_append_val(quarter->streets, image.street);
    }
    ODD_EACH (const OddSolid, solid, quarter->solids)
        odd_clear_streets_off(quarter, solid);
}

void odd_mirror_streets(OddSite *site, const OddBuildOptions *options)
{
    OddQuarter *quarter = site->quarter;
    if (!site->reflection.kind)
        return;
    ODD_EACH (const OddGate, gate, quarter->gates)
        odd_withdraw_gate_street(quarter, gate);
    g_autoptr(OddPolygon) copied = copied_ground(site);
    odd_cut_streets(quarter, copied);
    if (site->reflection.kind == ODD_QUARTER_HALF_TURN)
        close_seam(quarter);
    odd_add_twin_streets(site, 0);
    ODD_EACH (const OddGate, gate, quarter->gates)
        odd_lay_gate_street(quarter, gate, options);
    odd_mirror_areas(site, 0);
}

void odd_mirror_areas(OddSite *site, guint first)
{
    OddQuarter *quarter = site->quarter;
    if (!site->reflection.kind)
        return;
    OddId next_id = odd_quarter_unused_id(quarter);
    for (guint i = quarter->areas->len; i-- > first;) {
        const OddArea *area = &g_array_index(quarter->areas, OddArea, i);
        if (area->pinned)
            continue;
        g_autoptr(OddPolygon) plan = odd_footprint_polygon(&area->footprint);
        g_autoptr(OddPolygon) original = odd_site_original_ground(site, plan);
        g_autoptr(OddPolygon) whole = odd_polygon_with_image(site->reflection, original);
        odd_draft_reshape(quarter, ODD_LIST_AREAS, i, whole, &next_id);
    }
    odd_site_survey(site);
}

static bool has_room(const OddSite *site, const OddSolid *solid)
{
    guint covers = ODD_SOLIDS | ODD_WAYS;
    if (solid->kind != ODD_SOLID_PROP)
        covers = ODD_ANYTHING;
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_footprint_cut_up(&solid->footprint, pieces);
    ODD_EACH (const OddConvex, piece, pieces)
        for (OddCover cover = 0; cover < ODD_N_COVERS; cover++)
            if (covers & 1U << cover &&
                odd_grid_find_overlap(site->covers[cover], piece, 1.5 * ODD_TOUCH) >= 0)
                return false;
    return true;
}

static bool add_twin(OddSite *site, guint index)
{
    OddAnyObject twin = odd_object_image(site->reflection, ODD_LIST_SOLIDS,
                                         odd_quarter_object(site->quarter, ODD_LIST_SOLIDS, index));
    bool fits = has_room(site, &twin.solid);
    if (fits)
        odd_site_add_solid(site, twin.solid);
    else
        odd_object_type(ODD_LIST_SOLIDS)->clear(&twin);
    return fits;
}

/* So that nothing is built where a path on the other side would leave its twin no room. */
static void mirror_ways(OddSite *site)
{
    OddGrid *ways = site->covers[ODD_COVER_WAYS];
    for (guint i = 0, count = odd_grid_count(ways); i < count; i++) {
        OddBox way = odd_grid_piece(ways, i)->box;
        OddVec ahead = odd_reflect_place(site->reflection, odd_vec_add(way.centre, way.axis));
        way.centre = odd_reflect_place(site->reflection, way.centre);
        way.axis = odd_vec_unit(odd_vec_sub(ahead, way.centre));
        odd_grid_add(ways, &way);
    }
}

void odd_raise_mirrored_landmark(OddSite *site, const OddBlocks *blocks)
{
    GArray *solids = site->quarter->solids;
    guint index = solids->len;
    if (site->reflection.kind)
        mirror_ways(site);
    odd_raise_landmark(site, blocks);
    if (!site->reflection.kind || solids->len == index || add_twin(site, index))
        return;

    /* It may still stand alone, if it is on the axis. */
    OddSolid *landmark = &g_array_index(solids, OddSolid, index);
    OddVec at = odd_point_metres(landmark->at);
    if (odd_vec_distance(at, odd_reflect_place(site->reflection, at)) > OFF_AXIS) {
        g_array_remove_index(solids, index);
        odd_site_survey(site);
    }
}

void odd_build_mirrored(OddSite *site, const OddBlocks *blocks,
                        void (*build)(OddSite *site, const OddBlocks *blocks), bool strictly)
{
    if (!site->reflection.kind) {
        build(site, blocks);
        return;
    }
    GArray *solids = site->quarter->solids;
    guint first = solids->len;
    OddBox copied = copied_half(site);
    odd_grid_add(site->covers[ODD_COVER_LOTS], &copied);
    mirror_ways(site);
    build(site, blocks);
    for (guint i = solids->len; i-- > first;)
        if (odd_box_distance(&copied, odd_point_metres(g_array_index(solids, OddSolid, i).at)) == 0)
            g_array_remove_index(solids, i);
    odd_site_survey(site);
    for (guint i = solids->len; i-- > first;)
        if (!add_twin(site, i) && strictly)
            g_array_remove_index(solids, i);
    odd_site_survey(site);
}

static bool is_by_a_path(OddNetwork *network, OddVec at)
{
    OddSpot spot = {.distance = PATH_RANGE};
    return odd_site_is_walkable(network->site, at, at) &&
           odd_network_find_spot(network, at, ODD_NONE, &spot);
}

/* As near to the middle as it can come, but `gap` away from it. */
static void put_on_axis(OddNetwork *network, OddItem *item, double gap)
{
    const OddSite *site = network->site;
    OddVec middle = odd_vec_scale(site->size, 0.5);
    OddVec axis = site->reflection.kind == ODD_QUARTER_TOP_BOTTOM ? odd_vec(1, 0) : odd_vec(0, 1);
    int steps = (int)((odd_vec_dot(middle, axis) - gap) / AXIS_STEP);
    for (int i = 0; i < 2 * steps; i++) {
        int step = i / 2;
        OddVec at = odd_vec_step(middle, axis, (gap + step * AXIS_STEP) * (i % 2 ? -1 : 1));
        if (odd_item_room(site->quarter, item, at) > 2 * ODD_WALKER_RADIUS &&
            is_by_a_path(network, at)) {
            item->at = odd_point_cm(at);
            return;
        }
    }
}

void odd_mirror_items(OddPaths *paths)
{
    OddSite *site = paths->network->site;
    GArray *items = site->quarter->items;
    if (!site->reflection.kind)
        return;
    for (guint i = 0, count = items->len; i < count; i++) {
        OddItem *item = &g_array_index(items, OddItem, i);
        OddItem twin = {.kind = item->kind, .at = odd_reflect_point(site->reflection, item->at)};
        OddVec at = odd_point_metres(twin.at);
        if (item->pinned)
            continue;
        if (item->kind <= ODD_ITEM_SPAWN) {
            put_on_axis(paths->network, item, item->kind == ODD_ITEM_FLAG ? 0 : SPAWN_GAP);
        } else if (odd_item_room(site->quarter, NULL, at) > 2 * ODD_WALKER_RADIUS &&
                   is_by_a_path(paths->network, at)) {
            twin.id = odd_site_take_id(site);
            g_array_append_val(items, twin);
        }
    }
    odd_paths_complete(paths);
}

void odd_mirror_paths(OddPaths *paths)
{
    OddNetwork *network = paths->network;
    const OddSite *site = network->site;
    if (!site->reflection.kind)
        return;
    g_autoptr(GArray) missing = g_array_new(false, false, sizeof(OddVec));
    ODD_EACH (const OddStrand, strand, network->strands) {
        OddVec ends[] = {odd_reflect_place(site->reflection, odd_strand_end(network, strand, 0)),
                         odd_reflect_place(site->reflection, odd_strand_end(network, strand, 1))};
        if (odd_strand_is_live(network, strand) && odd_site_is_walkable(site, ends[0], ends[1]) &&
            !odd_network_find_spot(network, odd_vec_lerp(ends[0], ends[1], 0.5), ODD_NONE,
                                   &(OddSpot){.distance = PATH_GAP}))
            g_array_append_vals(missing, ends, 2);
    }

    /* An end that comes near a path that was there joins it, so that the image is a way through. */
    guint n_ends = missing->len;
    const OddVec *ends = (const void *)missing->data;
    g_autofree guint *joints = g_new0(guint, n_ends + 1);
    for (guint i = 0; i < n_ends; i++) {
        OddSpot spot = {.distance = 2 * PATH_GAP};
        bool is_near = odd_network_find_spot(network, ends[i], ODD_NONE, &spot);
        guint tap = is_near ? odd_network_tap(network, &spot, ends[i]) : ODD_NONE;
        joints[i] = odd_network_place(network, ends[i]);
        if (tap != ODD_NONE && joints[i] != ODD_NONE && tap != joints[i])
            odd_network_run(network, odd_joint(network, tap)->at,
                            odd_joint(network, joints[i])->at);
    }
    for (guint i = 0; i < n_ends; i += 2)
        if (joints[i] != ODD_NONE && joints[i + 1] != ODD_NONE)
            odd_network_run(network, odd_joint(network, joints[i])->at,
                            odd_joint(network, joints[i + 1])->at);
    odd_paths_complete(paths);
}
