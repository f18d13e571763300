#include "editor/town/graph/graph-editing.h"

#include "editor/town/graph/graph-actions.h"
#include "editor/town/graph/graph-inspector.h"
#include "editor/town/quarter-list.h"
#include "shared/base/i18n.h"
#include "shared/town/info.h"

typedef struct {
    OddGraphView view;
    GtkLabel *shape; /* in the status line */
} Feature;

static Feature *feature_of(OddTownPage *page)
{
    return g_object_get_data(G_OBJECT(page), "odd-graph");
}

static void free_feature(void *data)
{
    Feature *feature = data;
    odd_graph_view_forget(&feature->view);
    g_free(feature);
}

static void show_shape(OddTownPage *page)
{
    const Feature *feature = feature_of(page);
    if (!odd_town_page_shown(page))
        gtk_label_set_text(feature->shape,
                           odd_town_is_orientable(odd_town_document_town(feature->view.document))
                               ? _("Orientable")
                               : _("Not orientable"));
}

static void on_town_changed(OddTownPage *page)
{
    odd_graph_view_forget(&feature_of(page)->view);
    show_shape(page);
    if (!odd_town_page_shown(page))
        odd_canvas_repaint(odd_page_canvas(ODD_PAGE(page)));
}

void odd_graph_editing_add(OddPage *page)
{
    OddTownPage *town_page = ODD_TOWN_PAGE(page);
    OddDocument *document = odd_page_document(page);
    Feature *feature = g_new(Feature, 1);
    odd_graph_view_init(&feature->view, page, document, odd_page_watch(page));
    g_object_set_data_full(G_OBJECT(page), "odd-graph", feature, free_feature);
    odd_town_page_set_view(town_page, ODD_WITH_GRAPH, &feature->view.view);
    odd_graph_actions_add(town_page, &feature->view);

    feature->shape = GTK_LABEL(gtk_label_new(NULL));
    odd_town_page_add(town_page, ODD_SLOT_STATUS, ODD_WITH_GRAPH, GTK_WIDGET(feature->shape));
    OddQuarterList *quarters = g_object_new(ODD_TYPE_QUARTER_LIST, "vexpand", TRUE, NULL);
    odd_quarter_list_attach(quarters, odd_page_watch(page), ODD_LIST_TO_NAVIGATE);
    odd_page_add(page, ODD_SLOT_OUTLINE, GTK_WIDGET(quarters));
    odd_graph_inspector_add(town_page);

    g_signal_connect_object(document, "changed", G_CALLBACK(on_town_changed), page,
                            G_CONNECT_SWAPPED);
    g_signal_connect(page, "shown-changed", G_CALLBACK(show_shape), NULL);
}
