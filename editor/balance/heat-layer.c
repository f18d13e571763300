#include "editor/balance/heat-layer.h"

#include "editor/document/town/town-document.h"
#include "shared/draw/diagram.h"
#include "shared/draw/heat-painter.h"
#include "shared/draw/shapes.h"

/* A ring's width at its coolest and its hottest, as a share of its vertex's radius. */
static const OddRange ring_widths = {0.08, 0.42};

struct OddHeatLayer {
    OddPage *page;
    OddTrial *trial; /* or NULL */
    OddHeatChoice choice;
    OddHeatMap map;      /* of that choice, unless its plot is 0 */
    OddDiagram *diagram; /* NULL until it is needed */
};

static void paint_map(OddHeatLayer *layer, cairo_t *cr, OddId plot)
{
    if (layer->choice.plot != plot) {
        layer->choice.plot = plot;
        odd_heat_map_clear(&layer->map);
        layer->map = odd_heat_map(layer->trial->survey, &layer->choice);
    }
    odd_paint_heat(cr, &layer->map);
}

static void paint_rings(OddHeatLayer *layer, cairo_t *cr, const OddTown *town)
{
    const OddSurvey *survey = layer->trial->survey;
    OddHeat heat = layer->choice.heat;
    guint64 most = 0;
    ODD_EACH_NODE (node, survey->plots)
        most = MAX(most, odd_counts_of(((const OddPlot *)g_tree_node_key(node))->heats[heat],
                                       ODD_NO_SIDE));
    if (!layer->diagram)
        layer->diagram = odd_diagram_new(town);
    double radius = odd_diagram_vertex_radius(layer->diagram);
    for (guint i = 0; i < town->quarters->len; i++) {
        const OddPlot *plot = odd_survey_plot(survey, odd_town_quarter(town, i)->id);
        guint64 count = odd_counts_of(plot->heats[heat], layer->choice.side);
        if (count == 0)
            continue;
        double warmth = (double)count / (double)most;
        double width = radius * (ring_widths.low + (ring_widths.high - ring_widths.low) * warmth);
        odd_path_circle(cr, odd_diagram_place(layer->diagram, i), radius + width / 2);
        /* The palest colours need cooler ones around them to be seen. */
        odd_stroke(cr, odd_heat_colour(0.8 * warmth), width);
    }
}

static void paint(OddHeatLayer *layer, cairo_t *cr)
{
    if (!layer->trial)
        return;
    OddDocument *document = odd_page_document(layer->page);
    odd_save_plain(cr);
    if (!ODD_IS_TOWN_DOCUMENT(document))
        paint_map(layer, cr, ODD_ALL_PLOTS);
    else if (odd_town_document_quarter(document))
        paint_map(layer, cr, odd_town_document_quarter(document)->id);
    else
        paint_rings(layer, cr, odd_town_document_town(document));
    cairo_restore(cr);
}

void odd_heat_layer_show(OddHeatLayer *layer, OddTrial *trial, OddHeat heat, OddSide side)
{
    OddTrial *old = layer->trial;
    layer->trial = trial ? odd_trial_ref(trial) : NULL;
    odd_trial_unref(old);
    layer->choice = (OddHeatChoice){0, heat, side, trial ? trial->peaks[heat] : 0};
    gtk_widget_queue_draw(GTK_WIDGET(odd_page_canvas(layer->page)));
}

#define LAYER_KEY "odd-heat-layer"

static void forget_diagram(GObject *page)
{
    OddHeatLayer *layer = g_object_get_data(page, LAYER_KEY);
    g_clear_pointer(&layer->diagram, odd_diagram_free);
}

static void free_layer(void *data)
{
    OddHeatLayer *layer = data;
    odd_trial_unref(layer->trial);
    odd_heat_map_clear(&layer->map);
    g_clear_pointer(&layer->diagram, odd_diagram_free);
    g_free(layer);
}

OddHeatLayer *odd_heat_layer_add_to(OddPage *page)
{
    OddHeatLayer *layer = g_new(OddHeatLayer, 1);
    *layer = (OddHeatLayer){page};
    g_object_set_data_full(G_OBJECT(page), LAYER_KEY, layer, free_layer);
    g_signal_connect_swapped(odd_page_canvas(page), "marking", G_CALLBACK(paint), layer);
    g_signal_connect_object(odd_page_document(page), "changed", G_CALLBACK(forget_diagram), page,
                            G_CONNECT_SWAPPED);
    return layer;
}
