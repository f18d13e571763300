#include "shared/draw/quarter-painter.h"

#include "shared/draw/gate-labels.h"
#include "shared/draw/scenery.h"
#include "shared/draw/symbols.h"
#include "shared/town/gate.h"

#define ORIGIN ((OddVec){0, 0})
#define PATH_COLOUR odd_rgb(0x1668d9)

/* No symbol reaches further from its place than this, in pixels. */
static const double symbol_reach = 16;
static const double pin_pixels = 4.5;

/* Symbols shrink once the map is so small that they would bury it. */
static double symbol_radius(const OddCanvas *canvas, double pixels)
{
    return pixels * CLAMP(0.35 + 0.26 / canvas->pixel, 0.35, 1);
}

static bool symbol_shows(const OddCanvas *canvas, OddVec at)
{
    return odd_canvas_shows(canvas, at, symbol_reach * canvas->pixel);
}

static void paint_border(const OddCanvas *canvas)
{
    OddVec size = odd_point_metres(canvas->quarter->size);
    cairo_rectangle(canvas->cr, 0, 0, size.x, size.y);
    odd_stroke(canvas->cr, odd_colour_shade(canvas->style->colours.ground, -0.5), canvas->pixel);
}

static void paint_gates(const OddCanvas *canvas, const OddAtlas *atlas, guint quarter)
{
    for (guint i = 0; i < canvas->quarter->gates->len; i++) {
        const OddGate *gate = &g_array_index(canvas->quarter->gates, OddGate, i);
        OddColour colour =
            atlas ? odd_passage_colour(odd_atlas_passage(atlas, quarter, i)) : ODD_LINK_COLOUR;
        OddVec ends[2];
        odd_gate_ends(canvas->quarter, gate, ends);
        odd_paint_gate(canvas->cr, ends, odd_compass_outward(gate->side), colour);
    }
}

static void paint_items(const OddCanvas *canvas, bool flags)
{
    ODD_EACH (const OddItem, item, canvas->quarter->items) {
        OddVec at = odd_point_metres(item->at);
        if ((item->kind == ODD_ITEM_FLAG) == flags && symbol_shows(canvas, at)) {
            odd_save_upright(canvas->cr, at);
            odd_paint_item_symbol(canvas->cr, item->kind, ORIGIN,
                                  symbol_radius(canvas, ODD_ITEM_PIXELS));
            cairo_restore(canvas->cr);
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

static void paint_edge(const OddCanvas *canvas, OddVec from, OddVec to)
{
    if (odd_bounds_meet(canvas->clip, odd_bounds_around(from, to, 2 * canvas->pixel))) {
        odd_path_segment(canvas->cr, from, to);
        odd_stroke(canvas->cr, PATH_COLOUR, symbol_radius(canvas, 1.8) * canvas->pixel);
    }
}

static void paint_edges(const OddCanvas *canvas)
{
    g_autoptr(GHashTable) nodes = nodes_by_id(canvas->quarter);
    ODD_EACH (const OddEdge, edge, canvas->quarter->edges) {
        const OddNode *a = g_hash_table_lookup(nodes, GINT_TO_POINTER(edge->a));
        const OddNode *b = g_hash_table_lookup(nodes, GINT_TO_POINTER(edge->b));
        if (a && b)
            paint_edge(canvas, odd_point_metres(a->at), odd_point_metres(b->at));
    }
    /* The way from a gate's node to the gate is walked, but is no edge. */
    cairo_set_dash(canvas->cr, (double[]){4 * canvas->pixel, 3 * canvas->pixel}, 2, 0);
    ODD_EACH (const OddGate, gate, canvas->quarter->gates) {
        const OddNode *node = g_hash_table_lookup(nodes, GINT_TO_POINTER(gate->node));
        if (node)
            paint_edge(canvas, odd_point_metres(node->at), odd_gate_middle(canvas->quarter, gate));
    }
    cairo_set_dash(canvas->cr, NULL, 0, 0);
}

static void paint_nodes(const OddCanvas *canvas)
{
    double radius = symbol_radius(canvas, ODD_NODE_PIXELS) * canvas->pixel;
    ODD_EACH (const OddNode, node, canvas->quarter->nodes) {
        OddVec at = odd_point_metres(node->at);
        if (symbol_shows(canvas, at)) {
            odd_path_circle(canvas->cr, at, radius);
            odd_fill(canvas->cr, PATH_COLOUR);
            odd_path_circle(canvas->cr, at, 0.6 * radius);
            odd_fill(canvas->cr, ODD_WHITE);
        }
    }
}

static OddVec object_place(const OddQuarter *quarter, OddList list, const OddObject *object)
{
    const OddStreet *street = (const OddStreet *)object;
    switch (list) {
    case ODD_LIST_GATES:
        return odd_gate_middle(quarter, (const OddGate *)object);
    case ODD_LIST_STREETS:
        return odd_vec_lerp(odd_point_metres(street->from), odd_point_metres(street->to), 0.5);
    case ODD_LIST_SOLIDS:
        return odd_point_metres(((const OddSolid *)object)->at);
    case ODD_LIST_AREAS:
        return odd_point_metres(((const OddArea *)object)->at);
    case ODD_LIST_ITEMS:
        return odd_point_metres(((const OddItem *)object)->at);
    default:
        return odd_point_metres(((const OddNode *)object)->at);
    }
}

static void paint_pins(const OddCanvas *canvas, OddList list)
{
    for (guint i = 0; i < canvas->quarter->lists[list]->len; i++) {
        const OddObject *object = odd_quarter_object(canvas->quarter, list, i);
        OddVec at = object_place(canvas->quarter, list, object);
        if (object->pinned && symbol_shows(canvas, at)) {
            odd_save_upright(canvas->cr, at);
            odd_paint_pin_symbol(canvas->cr, ORIGIN, symbol_radius(canvas, pin_pixels));
            cairo_restore(canvas->cr);
        }
    }
}

static void paint_clear_areas(const OddCanvas *canvas)
{
    cairo_set_dash(canvas->cr, (double[]){5 * canvas->pixel, 4 * canvas->pixel}, 2, 0);
    ODD_EACH (const OddArea, area, canvas->quarter->areas) {
        OddBox box = odd_area_box(area);
        if (area->kind == ODD_AREA_CLEAR && odd_canvas_shows_box(canvas, &box)) {
            odd_path_box(canvas->cr, &box);
            odd_stroke(canvas->cr, odd_colour_legible_on(canvas->style->colours.ground),
                       canvas->pixel);
        }
    }
    cairo_set_dash(canvas->cr, NULL, 0, 0);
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
    OddCanvas canvas = {cr, shown, odd_town_quarter_style(town, shown), odd_clip_bounds(cr),
                        odd_pixel_size(cr)};
    if (canvas.pixel == 0)
        return;
    canvas.clip = odd_bounds_around(canvas.clip.min, canvas.clip.max, canvas.pixel);

    odd_save_plain(cr);
    if (layers & ODD_LAYER_GROUND)
        odd_paint_ground(&canvas);
    if (layers & ODD_LAYER_STREETS)
        odd_paint_streets(&canvas);
    if (layers & ODD_LAYER_SOLIDS)
        odd_paint_solids(&canvas);
    if (layers & ODD_LAYER_GATES) {
        paint_border(&canvas);
        paint_gates(&canvas, atlas, quarter);
    }
    if (layers & ODD_LAYER_PATHS) {
        paint_edges(&canvas);
        paint_nodes(&canvas);
    }
    if (layers & ODD_LAYER_ITEMS) {
        paint_items(&canvas, false);
        paint_items(&canvas, true);
    }
    if (layers & ODD_LAYER_PINS) {
        paint_clear_areas(&canvas);
        for (OddList list = 0; list < ODD_LIST_EDGES; list++)
            if (list != ODD_LIST_NODES || layers & ODD_LAYER_PATHS)
                paint_pins(&canvas, list);
    }
    if (layers & ODD_LAYER_GATE_LABELS && atlas)
        paint_gate_labels(cr, town, atlas, quarter);
    cairo_restore(cr);
}
