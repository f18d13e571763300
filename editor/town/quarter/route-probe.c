#include "editor/town/quarter/route-probe.h"

#include "editor/frame/work.h"
#include "editor/town/quarter/quarter-editing.h"
#include "shared/base/i18n.h"

#define PROBE_KEY "route-probe"

typedef struct {
    GtkLabel *label;
    OddRouteLine *line;   /* or NULL */
    OddRouter *router;    /* the last search's, which lends its tables to the next; or NULL */
    OddRouteEnds ends;    /* of the latest search */
    GCancellable *search; /* cancels that; or NULL */
} Probe;

typedef struct {
    OddTown *town;
    OddRouteEnds ends;
    OddRouter *router;
    OddRouteLine *line;
} Search;

static Probe *probe_of(OddTownPage *page)
{
    return g_object_get_data(G_OBJECT(page), PROBE_KEY);
}

static OddRouteTool *tool_of(OddTownPage *page)
{
    return &odd_quarter_editing_view(page)->tools.route;
}

static void free_probe(void *data)
{
    Probe *probe = data;
    g_clear_pointer(&probe->line, odd_route_line_free);
    g_clear_pointer(&probe->router, odd_router_free);
    g_clear_object(&probe->search);
    g_free(probe);
}

static bool run(void *data, OddWork *work, GError **error)
{
    Search *search = data;
    g_autoptr(OddRouter) previous = search->router;
    search->router = odd_router_new(search->town, previous);
    search->line = odd_route_line_new(search->town, search->router, search->ends.places);
    return true;
}

static void free_search(void *data)
{
    Search *search = data;
    odd_town_free(search->town);
    g_clear_pointer(&search->router, odd_router_free);
    g_clear_pointer(&search->line, odd_route_line_free);
    g_free(search);
}

static void show(OddTownPage *page, Probe *probe, OddRouteLine *line)
{
    g_clear_pointer(&probe->line, odd_route_line_free);
    tool_of(page)->route = probe->line = line;
    gtk_widget_set_visible(GTK_WIDGET(probe->label), line != NULL);
    gtk_widget_queue_draw(GTK_WIDGET(odd_page_canvas(ODD_PAGE(page))));
    if (!line)
        return;
    g_autofree char *text = line->gates
                                ? g_strdup_printf(P_("Route: %.1f m through %u gate",
                                                     "Route: %.1f m through %u gates", line->gates),
                                                  line->length, line->gates)
                                : g_strdup_printf(_("Route: %.1f m"), line->length);
    gtk_label_set_text(probe->label, isinf(line->length) ? _("No route") : text);
}

static bool same_ends(const OddRouteEnds *a, const OddRouteEnds *b)
{
    bool same = a->count == b->count;
    for (int i = 0; same && i < a->count; i++)
        same = a->places[i].quarter == b->places[i].quarter &&
               odd_vec_distance(a->places[i].at, b->places[i].at) == 0;
    return same;
}

static void done(void *page, void *data, const GError *error)
{
    Probe *probe = probe_of(page);
    Search *search = data;
    probe->router = g_steal_pointer(&search->router);
    show(page, probe, g_steal_pointer(&search->line));
}

static void search_afresh(OddTownPage *page)
{
    static const OddWorkType type = {run, done, free_search};
    Probe *probe = probe_of(page);
    g_cancellable_cancel(probe->search);
    g_clear_object(&probe->search);
    probe->ends = tool_of(page)->ends;
    if (probe->line)
        show(page, probe, NULL);
    if (probe->ends.count < 2)
        return;
    Search *search = g_new(Search, 1);
    *search = (Search){odd_town_copy(odd_town_document_town(odd_page_document(ODD_PAGE(page)))),
                       probe->ends, g_steal_pointer(&probe->router)};
    probe->search = g_object_ref(odd_work_start(page, _("Finding the Route"), &type, search));
}

static void follow_ends(OddTownPage *page)
{
    if (!same_ends(&tool_of(page)->ends, &probe_of(page)->ends))
        search_afresh(page);
}

void odd_route_probe_add(OddTownPage *page)
{
    Probe *probe = g_new0(Probe, 1);
    g_object_set_data_full(G_OBJECT(page), PROBE_KEY, probe, free_probe);
    probe->label = g_object_new(GTK_TYPE_LABEL, "visible", FALSE, NULL);
    odd_page_add(ODD_PAGE(page), ODD_SLOT_STATUS, GTK_WIDGET(probe->label));
    g_signal_connect_swapped(odd_page_canvas(ODD_PAGE(page)), "pointed", G_CALLBACK(follow_ends),
                             page);
    g_signal_connect_object(odd_page_document(ODD_PAGE(page)), "changed", G_CALLBACK(search_afresh),
                            page, G_CONNECT_SWAPPED);
}
