#include "shared/draw/quarter-painter.h"

#include "shared/draw/gate-labels.h"
#include "shared/draw/scenery.h"
#include "shared/draw/street-names.h"
#include "shared/draw/symbols.h"
#include "shared/town/gate.h"

#define ORIGIN ((OddVec){0, 0})
#define PATH_COLOUR odd_rgb(0x1668d9)

/* No symbol reaches further from its place than this, in pixels. */
static const double symbol_reach = 16;
static const double pin_pixels = 4.5;

/* Symbols shrink once the map is so small that they would bury it. */
static double symbol_radius(const OddEasel *easel, double pixels)
{
    return pixels * CLAMP(0.35 + 0.26 / easel->pixel, 0.35, 1);
}

static bool symbol_shows(const OddEasel *easel, OddVec at)
{
    return odd_easel_shows(easel, at, symbol_reach * easel->pixel);
}

static void paint_border(const OddEasel *easel)
{
    OddVec size = odd_point_metres(easel->quarter->size);
    cairo_rectangle(easel->cr, 0, 0, size.x, size.y);
    odd_stroke(easel->cr, odd_colour_shade(easel->style->colours.ground, -0.5), easel->pixel);
}

static void paint_gates(const OddEasel *easel, const OddAtlas *atlas, guint quarter)
{
    for (guint i = 0; i < easel->quarter->gates->len; i++) {
        const OddGate *gate = &g_array_index(easel->quarter->gates, OddGate, i);
        OddColour colour =
            atlas ? odd_passage_colour(odd_atlas_passage(atlas, quarter, i)) : ODD_LINK_COLOUR;
        OddGateFrame frame = odd_gate_frame(easel->quarter, gate);
        odd_paint_gate(easel->cr, &frame, gate->is_bare, colour);
    }
}

static void paint_items(const OddEasel *easel, bool flags)
{
    ODD_EACH (const OddItem, item, easel->quarter->items) {
        OddVec at = odd_point_metres(item->at);
        if ((item->kind == ODD_ITEM_FLAG) == flags && symbol_shows(easel, at)) {
            odd_save_upright(easel->cr, at);
            odd_paint_item_symbol(easel->cr, item->kind, ORIGIN,
                                  symbol_radius(easel, ODD_ITEM_PIXELS));
            cairo_restore(easel->cr);
        }
    }
}

static GHashTable *nodes_by_id(const OddQuarter *quarter)
{
    GHashTable *nodes = g_hash_table_new(NULL, NULL);
    for (guint i = quarter->nodes->len; i-- > 0;) {
        OddNode *node = &g_array_index(quarter->nodes, OddNode, i);
        g_hash_table_insert(nodes, GINT_TO_POINTER(node->id), node);
    }
    return nodes;
}

static void paint_edge(const OddEasel *easel, OddVec from, OddVec to)
{
    if (odd_bounds_meet(easel->clip, odd_bounds_around(from, to, 2 * easel->pixel))) {
        odd_path_segment(easel->cr, from, to);
        odd_stroke(easel->cr, PATH_COLOUR, symbol_radius(easel, 1.8) * easel->pixel);
    }
}

static void paint_edges(const OddEasel *easel)
{
    g_autoptr(GHashTable) nodes = nodes_by_id(easel->quarter);
    ODD_EACH (const OddEdge, edge, easel->quarter->edges) {
        const OddNode *a = g_hash_table_lookup(nodes, GINT_TO_POINTER(edge->a));
        const OddNode *b = g_hash_table_lookup(nodes, GINT_TO_POINTER(edge->b));
        if (a && b)
            paint_edge(easel, odd_point_metres(a->at), odd_point_metres(b->at));
    }
    /* The way from a gate's node to the gate is walked, but is no edge. */
    odd_set_dashes(easel->cr, 4 * easel->pixel, 3 * easel->pixel);
    ODD_EACH (const OddGate, gate, easel->quarter->gates) {
        const OddNode *node = g_hash_table_lookup(nodes, GINT_TO_POINTER(gate->node));
        if (node)
            paint_edge(easel, odd_point_metres(node->at), odd_gate_middle(easel->quarter, gate));
    }
    odd_set_dashes(easel->cr, 0, 0);
}

static void paint_nodes(const OddEasel *easel)
{
    double radius = symbol_radius(easel, ODD_NODE_PIXELS) * easel->pixel;
    ODD_EACH (const OddNode, node, easel->quarter->nodes) {
        OddVec at = odd_point_metres(node->at);
        if (symbol_shows(easel, at)) {
            odd_path_circle(easel->cr, at, radius);
            odd_fill(easel->cr, PATH_COLOUR);
            odd_path_circle(easel->cr, at, 0.6 * radius);
            odd_fill(easel->cr, ODD_WHITE);
        }
    }
}

/* Its middle, unless that lies in a courtyard or a bend. */
static OddVec footprint_place(const OddFootprint *footprint)
{
    OddVec middle = odd_point_metres(footprint->at);
    if (odd_footprint_distance(footprint, middle) == 0)
        return middle;
    g_autoptr(OddPolygon) plan = odd_footprint_polygon(footprint);
    return odd_polygon_nearest_edge(plan, middle);
}

static OddVec object_place(const OddQuarter *quarter, OddList list, const OddObject *object)
{
    const OddStreet *street = (const OddStreet *)object;
    switch (list) {
    case ODD_LIST_GATES:
        return odd_gate_middle(quarter, (const OddGate *)object);
    case ODD_LIST_STREETS:
        return odd_street_nearest(street, odd_bounds_centre(odd_street_bounds(street, 0)));
    case ODD_LIST_SOLIDS:
    case ODD_LIST_AREAS:
        return footprint_place(odd_object_footprint(list, object));
    case ODD_LIST_ITEMS:
        return odd_point_metres(((const OddItem *)object)->at);
    default:
        return odd_point_metres(((const OddNode *)object)->at);
    }
}

static void paint_pins(const OddEasel *easel, OddList list)
{
    for (guint i = 0; i < easel->quarter->lists[list]->len; i++) {
        const OddObject *object = odd_quarter_object(easel->quarter, list, i);
        /* Nearly all of a real place is pinned, and the marks would bury it. */
        if (!object->pinned ||
            (easel->quarter->has_origin && list != ODD_LIST_ITEMS && list != ODD_LIST_NODES))
            continue;
        OddVec at = object_place(easel->quarter, list, object);
        if (symbol_shows(easel, at)) {
            odd_save_upright(easel->cr, at);
            odd_paint_pin_symbol(easel->cr, ORIGIN, symbol_radius(easel, pin_pixels));
            cairo_restore(easel->cr);
        }
    }
}

static void paint_clear_areas(const OddEasel *easel)
{
    odd_set_dashes(easel->cr, 5 * easel->pixel, 4 * easel->pixel);
    ODD_EACH (const OddArea, area, easel->quarter->areas) {
        if (area->kind == ODD_AREA_CLEAR &&
            odd_easel_shows_near(easel, odd_footprint_bounds(&area->footprint), 0)) {
            g_autoptr(OddPolygon) plan = odd_footprint_polygon(&area->footprint);
            odd_path_rings(easel->cr, plan);
            odd_stroke(easel->cr, odd_colour_legible_on(easel->style->colours.ground),
                       easel->pixel);
        }
    }
    odd_set_dashes(easel->cr, 0, 0);
}

static void paint_gate_labels(cairo_t *cr, const OddTown *town, const OddAtlas *atlas,
                              guint quarter)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    g_autoptr(GArray) labels = odd_gate_labels_new(town, atlas, quarter, &matrix);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    odd_paint_gate_labels(cr, labels);
    cairo_restore(cr);
}

void odd_paint_quarter(cairo_t *cr, const OddTown *town, const OddAtlas *atlas, guint quarter,
                       OddLayers layers)
{
    g_return_if_fail(quarter < town->quarters->len);
    const OddQuarter *shown = odd_town_quarter(town, quarter);
    OddEasel easel = {cr, shown, odd_town_quarter_style(town, shown), odd_clip_bounds(cr),
                      odd_pixel_size(cr)};
    if (easel.pixel == 0)
        return;
    easel.clip = odd_bounds_around(easel.clip.min, easel.clip.max, easel.pixel);

    odd_save_plain(cr);
    cairo_set_tolerance(cr, ODD_MAP_TOLERANCE);
    if (layers & ODD_LAYER_GROUND)
        odd_paint_ground(&easel);
    if (layers & ODD_LAYER_STREETS)
        odd_paint_streets(&easel);
    if (layers & ODD_LAYER_OUTSKIRTS)
        odd_paint_outskirts(&easel);
    if (layers & ODD_LAYER_SOLIDS)
        odd_paint_solids(&easel);
    if (layers & ODD_LAYER_GATES) {
        paint_border(&easel);
        paint_gates(&easel, atlas, quarter);
    }
    if (layers & ODD_LAYER_PATHS)
        paint_edges(&easel);
    if (layers & ODD_LAYER_STREET_NAMES)
        odd_letter_streets(cr, shown, easel.style,
                           layers & ODD_LAYER_ITEMS && !(layers & ODD_LAYER_PATHS));
    if (layers & ODD_LAYER_PATHS)
        paint_nodes(&easel);
    if (layers & ODD_LAYER_ITEMS) {
        paint_items(&easel, false);
        paint_items(&easel, true);
    }
    if (layers & ODD_LAYER_PINS) {
        paint_clear_areas(&easel);
        for (OddList list = 0; list < ODD_LIST_EDGES; list++)
            if (list != ODD_LIST_NODES || layers & ODD_LAYER_PATHS)
                paint_pins(&easel, list);
    }
    if (layers & ODD_LAYER_GATE_LABELS && atlas)
        paint_gate_labels(cr, town, atlas, quarter);
    cairo_restore(cr);
}
