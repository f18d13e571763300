#include "editor/town/tools/snap.h"

#include "editor/document/town/contour.h"
#include "editor/document/town/junctions.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/text.h"
#include "shared/town/gate.h"
#include "shared/town/symmetry.h"

/* In pixels. */
#define POINT_REACH 9.0
#define SIDE_REACH 6.0
#define RAY_REACH 5.0
#define MARK 6.0
#define LENGTH_ROOM 48.0

/* In degrees. */
#define FORCED_STEP 15.0
#define MAGNET_STEP 45.0

#define SNAP_COLOUR odd_rgb(0xff2fb3)

/* The nearest point and the nearest side so far. */
typedef struct {
    const OddQuarter *quarter;
    const OddSnapQuery *query;
    OddVec at;
    double point_reach, side_reach; /* negative if none is wanted; each shrinks to the nearest */
    OddSnap point, side;
} Search;

static void try_point(Search *search, OddVec point, OddRef ref)
{
    double distance = odd_vec_distance(point, search->at);
    if (distance <= search->point_reach) {
        search->point_reach = distance;
        search->point = (OddSnap){ODD_SNAP_POINT, point, ref};
    }
}

static void try_side(Search *search, OddVec from, OddVec to)
{
    double distance = odd_segment_distance(from, to, search->at);
    if (distance <= search->side_reach) {
        search->side_reach = distance;
        search->side = (OddSnap){ODD_SNAP_SIDE, .guides = {{from, to}}, .n_guides = 1};
    }
}

static double reach_of(const Search *search)
{
    return MAX(MAX(search->point_reach, search->side_reach), 0);
}

static void try_rings(Search *search, const OddPolygon *rings, OddRef ref)
{
    for (guint r = 0; r < odd_polygon_count_rings(rings); r++) {
        OddRing ring = odd_polygon_ring(rings, r);
        for (guint i = 0; i < ring.count; i++) {
            try_point(search, ring.points[i], ref);
            try_side(search, ring.points[i], odd_ring_point(ring, i + 1));
        }
    }
}

static void try_shape(Search *search, OddList list, const OddAnyObject *shape)
{
    const OddFootprint *footprint = odd_object_footprint(list, &shape->object);
    double span = odd_metres(MAX(footprint->size.x, footprint->size.y));
    OddVec middle = odd_point_metres(footprint->at);
    if ((list == ODD_LIST_SOLIDS && shape->solid.kind == ODD_SOLID_PROP) ||
        !odd_bounds_hold(odd_bounds_around(middle, middle, span + reach_of(search)), search->at))
        return;
    if (list == ODD_LIST_AREAS)
        try_point(search, middle, (OddRef){0});
    bool is_wall = list == ODD_LIST_SOLIDS && shape->solid.kind != ODD_SOLID_BUILDING;
    if (search->query->targets & (is_wall ? ODD_SNAP_TO_WALLS : ODD_SNAP_TO_GROUND)) {
        g_autoptr(OddPolygon) plan = odd_footprint_polygon(footprint);
        try_rings(search, plan, odd_ref_of(list, &shape->object));
    }
}

static void try_street(Search *search, const OddStreet *street)
{
    const OddSnapQuery *query = search->query;
    double reach = odd_street_reach(street);
    if (!odd_bounds_hold(odd_street_bounds(street, reach + reach_of(search)), search->at))
        return;
    g_auto(OddContour) contour =
        odd_object_contour(search->quarter, ODD_LIST_STREETS, &street->object);
    if (query->moving && odd_contour_find(&contour, *query->moving, ODD_JOINED) >= 0)
        return;
    for (guint i = 0; query->targets & ODD_SNAP_TO_STREETS && i < odd_contour_count(&contour); i++)
        try_point(search, *odd_contour_point(&contour, i),
                  odd_ref_of(ODD_LIST_STREETS, &street->object));
    for (guint i = 1; i < odd_street_count_points(street); i++) {
        OddVec from = odd_street_point(street, i - 1), to = odd_street_point(street, i);
        OddVec right = odd_vec_right(odd_vec_unit(odd_vec_sub(to, from)));
        for (int way = -1; way <= 1; way++)
            if (query->targets & (way ? ODD_SNAP_TO_GROUND : ODD_SNAP_TO_STREETS))
                try_side(search, odd_vec_step(from, right, way * reach),
                         odd_vec_step(to, right, way * reach));
    }
}

static void try_objects(Search *search, OddListSet lists)
{
    const OddQuarter *quarter = search->quarter;
    OddRef except = search->query->except;
    for (OddList list = ODD_LIST_AREAS; list >= ODD_LIST_STREETS; list--) {
        for (guint i = 0; lists & ODD_LIST_BIT(list) && i < quarter->lists[list]->len; i++) {
            const OddAnyObject *any = (const void *)odd_quarter_object(quarter, list, i);
            if (except.list == (int)list && except.id == any->object.id)
                continue;
            if (list == ODD_LIST_STREETS)
                try_street(search, &any->street);
            else
                try_shape(search, list, any);
        }
    }
}

static void try_quarter(Search *search)
{
    const OddQuarter *quarter = search->quarter;
    g_autoptr(OddPolygon) ground = odd_quarter_ground(quarter);
    try_rings(search, ground, (OddRef){0});
    OddVec size = odd_point_metres(quarter->size);
    OddQuarterSymmetry symmetry = odd_quarter_reflection(quarter).kind;
    if (symmetry == ODD_QUARTER_LEFT_RIGHT)
        try_side(search, odd_vec(size.x / 2, 0), odd_vec(size.x / 2, size.y));
    else if (symmetry == ODD_QUARTER_TOP_BOTTOM)
        try_side(search, odd_vec(0, size.y / 2), odd_vec(size.x, size.y / 2));
    try_point(search, odd_vec_scale(size, 0.5), (OddRef){0});
    ODD_EACH (const OddGate, gate, quarter->gates)
        if (search->query->targets & ODD_SNAP_TO_STREETS)
            try_point(search, odd_gate_middle(quarter, gate), (OddRef){0});
}

OddSnap odd_point_under(const OddQuarterTool *tool)
{
    OddSnapQuery query = {ODD_SNAP_TO_SHAPES | ODD_SNAP_TO_STREETS};
    Search search = {odd_tool_quarter(tool), &query, tool->gesture.at,
                     SIDE_REACH * tool->gesture.pixel, -1};
    try_objects(&search, odd_pickable_lists(tool->settings));
    return search.point.ref.id ? search.point : (OddSnap){0};
}

/* A line from an anchor at a round angle. */
typedef struct {
    OddVec from, direction;
    double distance; /* of the pointer from it */
} Ray;

static Ray ray_towards(OddVec from, OddVec at, double zero, double step)
{
    OddVec run = odd_vec_sub(at, from);
    OddVec direction = odd_direction(zero + step * round((odd_azimuth(run) - zero) / step));
    return (Ray){from, direction, fabs(odd_vec_cross(direction, run))};
}

/* Returns the index of the anchor that it starts from, or -1 if there is none. */
static int find_ray(const OddQuarterTool *tool, OddVec at, const OddSnapQuery *query, Ray *ray)
{
    const OddGesture *gesture = &tool->gesture;
    if (query->n_anchors && gesture->shift) {
        *ray = ray_towards(query->anchors[0], at, 0, FORCED_STEP);
        return 0;
    }
    if (!tool->settings->snaps_to_angles || gesture->control || odd_tool_snaps(tool))
        return -1;
    for (int i = 0; i < query->n_anchors; i++) {
        *ray = ray_towards(query->anchors[i], at, 0, i ? 90 : MAGNET_STEP);
        Ray turned = ray_towards(query->anchors[i], at, odd_azimuth(query->heading), 90);
        if (turned.distance < ray->distance)
            *ray = turned;
        if (ray->distance <= RAY_REACH * gesture->pixel)
            return i;
    }
    return -1;
}

/* It stops where it meets a side that is near; else where it is square with the other anchor; else
 * at a round length. */
static OddSnap along_ray(const OddQuarterTool *tool, const Search *search, Ray ray,
                         const OddVec *other)
{
    double length = odd_vec_dot(odd_vec_sub(search->at, ray.from), ray.direction);
    double reach = POINT_REACH * tool->gesture.pixel;
    OddSnap snap = search->side;
    OddGuide side = snap.guides[0];
    OddVec span = odd_vec_sub(side.to, side.from);
    double slant = odd_vec_cross(ray.direction, span);
    double to_side =
        slant != 0 ? odd_vec_cross(odd_vec_sub(side.from, ray.from), span) / slant : INFINITY;
    double to_other = other ? odd_vec_dot(odd_vec_sub(*other, ray.from), ray.direction) : INFINITY;
    if (fabs(to_side - length) <= reach) {
        snap.at = odd_vec_step(ray.from, ray.direction, to_side);
    } else if (other && fabs(to_other - length) <= reach) {
        snap = (OddSnap){ODD_SNAP_ANGLE, odd_vec_step(ray.from, ray.direction, to_other)};
        snap.guides[snap.n_guides++] = (OddGuide){*other, snap.at};
    } else {
        length = odd_metres(odd_tool_round(tool, odd_vec(length, 0)).x);
        snap = (OddSnap){ODD_SNAP_ANGLE, odd_vec_step(ray.from, ray.direction, length)};
    }
    snap.guides[snap.n_guides++] = (OddGuide){ray.from, snap.at};
    return snap;
}

static OddSnap choose(const OddQuarterTool *tool, const Search *search)
{
    const OddSnapQuery *query = search->query;
    Ray ray;
    int anchor = find_ray(tool, search->at, query, &ray);
    bool is_forced = anchor >= 0 && tool->gesture.shift;
    if (search->point.kind && !is_forced)
        return search->point;
    if (anchor >= 0) {
        OddSnap snap =
            along_ray(tool, search, ray, query->n_anchors > 1 ? &query->anchors[!anchor] : NULL);
        if (is_forced || snap.kind >= search->side.kind)
            return snap;
    }
    OddVec rounded = odd_point_metres(odd_tool_round(tool, search->at));
    if (!search->side.kind)
        return (OddSnap){odd_tool_snaps(tool) ? ODD_SNAP_GRID : ODD_SNAP_NONE, rounded};
    OddSnap snap = search->side;
    snap.at = odd_segment_nearest(snap.guides[0].from, snap.guides[0].to, rounded);
    return snap;
}

static OddVec kept_inside(const OddQuarter *quarter, OddVec at)
{
    OddPoint point = odd_point_cm(at), size = quarter->size;
    return odd_point_metres((OddPoint){CLAMP(point.x, 0, size.x), CLAMP(point.y, 0, size.y)});
}

OddSnap odd_snap(const OddQuarterTool *tool, OddVec at, const OddSnapQuery *query)
{
    const OddToolSettings *settings = tool->settings;
    const OddQuarter *quarter = odd_tool_quarter(tool);
    double pixel = tool->gesture.pixel;
    bool attracts = !tool->gesture.control;
    Search search = {quarter, query, kept_inside(quarter, at),
                     attracts && settings->snaps_to_points ? POINT_REACH * pixel : -1,
                     attracts && settings->snaps_to_sides ? SIDE_REACH * pixel : -1};
    try_quarter(&search);
    try_objects(&search, ODD_ALL_LISTS & ~settings->hidden);
    /* A line can be closed whatever the settings, and whatever else is near. */
    search.point_reach = POINT_REACH * pixel;
    for (guint i = 0; i < query->own.count; i++) {
        try_point(&search, query->own.points[i], (OddRef){0});
        if (search.point_reach < POINT_REACH * pixel)
            return search.point;
    }
    OddSnap snap = choose(tool, &search);
    snap.at = kept_inside(quarter, snap.at);
    return snap;
}

OddSnap odd_snap_to_middles(const OddQuarterTool *tool, OddVec at)
{
    OddSnap snap = odd_snap(tool, at, &(OddSnapQuery){0});
    bool is_on_rim = odd_gap_to_rim(odd_point_metres(odd_tool_quarter(tool)->size), snap.at) <= 0;
    return snap.kind >= ODD_SNAP_SIDE && !is_on_rim ? snap : (OddSnap){ODD_SNAP_NONE};
}

void odd_paint_snap(cairo_t *cr, const OddSnap *snap, double pixel)
{
    odd_save_plain(cr);
    odd_set_dashes(cr, 5 * pixel, 4 * pixel);
    for (int i = 0; i < snap->n_guides; i++)
        odd_path_segment(cr, snap->guides[i].from, snap->guides[i].to);
    odd_stroke(cr, SNAP_COLOUR, 1.5 * pixel);
    odd_set_dashes(cr, 0, 0);

    double size = MARK * pixel;
    if (snap->kind >= ODD_SNAP_SIDE) {
        OddBox mark =
            odd_box(snap->at, odd_vec(2 * size, 2 * size), snap->kind == ODD_SNAP_SIDE ? 45 : 0);
        odd_path_box(cr, &mark);
    } else if (snap->kind == ODD_SNAP_GRID) {
        for (int i = 0; i < 2; i++)
            odd_path_segment(cr, odd_vec_step(snap->at, odd_direction(90 * i), -size),
                             odd_vec_step(snap->at, odd_direction(90 * i), size));
    } else {
        odd_path_circle(cr, snap->at, 0.7 * size);
    }
    odd_stroke_rimmed(cr, pixel, snap->kind ? SNAP_COLOUR : ODD_SELECTION_COLOUR, 1);
    cairo_restore(cr);
}

void odd_paint_length(cairo_t *cr, OddVec from, OddVec to, double pixel)
{
    double length = odd_vec_distance(from, to);
    if (length < LENGTH_ROOM * pixel)
        return;
    OddTextStyle style = {.size = 11,
                          .bold = true,
                          .colour = ODD_INK,
                          .anchor = {0.5, 0.5},
                          .halo_colour = ODD_WHITE,
                          .halo = 2};
    g_autofree char *text = g_strdup_printf(_("%.1f m"), length);
    OddVec left = odd_vec_right(odd_vec_unit(odd_vec_sub(from, to)));
    odd_save_upright(cr, odd_vec_lerp(from, to, 0.5));
    odd_text_draw(cr, text, odd_vec(26 * left.x, 12 * left.y), &style);
    cairo_restore(cr);
}
