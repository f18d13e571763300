#include "editor/town/graph/graph-editing.h"

#include "editor/town/graph/graph-view.h"
#include "editor/town/quarter-list.h"
#include "shared/base/i18n.h"

static void free_view(void *view)
{
    odd_graph_view_forget(view);
    g_free(view);
}

static void on_town_changed(OddTownPage *page)
{
    odd_graph_view_forget(g_object_get_data(G_OBJECT(page), "graph-view"));
    if (!odd_town_page_shown(page))
        odd_canvas_repaint(odd_page_canvas(ODD_PAGE(page)));
}

static void show_hint(OddTownPage *page)
{
    if (!odd_town_page_shown(page))
        odd_page_set_hint(ODD_PAGE(page), _("Click a quarter to edit it."));
}

void odd_graph_editing_add(OddTownPage *page)
{
    OddDocument *document = odd_page_document(ODD_PAGE(page));
    OddProblemWatch *watch = odd_page_watch(ODD_PAGE(page));
    OddGraphView *view = g_new(OddGraphView, 1);
    odd_graph_view_init(view, document, watch);
    g_object_set_data_full(G_OBJECT(page), "graph-view", view, free_view);
    odd_town_page_set_view(page, ODD_WITH_GRAPH, &view->view);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_town_changed), page,
                            G_CONNECT_SWAPPED);
    g_signal_connect(page, "shown-changed", G_CALLBACK(show_hint), NULL);

    OddQuarterList *quarters = g_object_new(ODD_TYPE_QUARTER_LIST, "vexpand", TRUE, NULL);
    odd_quarter_list_attach(quarters, watch);
    odd_page_add(ODD_PAGE(page), ODD_SLOT_OUTLINE, GTK_WIDGET(quarters));
}
