#include "editor/town/town-page.h"

#include "editor/town/graph/graph-view.h"
#include "editor/town/quarter-list.h"
#include "editor/town/quarter/inspector.h"
#include "editor/town/quarter/quarter-view.h"
#include "editor/town/town-actions.h"
#include "shared/base/i18n.h"

/* The pixels to a metre at which a problem can be made out. */
#define PROBLEM_SCALE 10.0

struct _OddTownPage {
    OddPage parent_instance;
    OddDocument *document; /* both are the parent's */
    OddCanvas *canvas;
    OddGraphView graph_view;
    OddQuarterView quarter_view;
    OddId shown; /* the quarter on the canvas, or 0 for the town graph */
};

G_DEFINE_FINAL_TYPE(OddTownPage, odd_town_page, ODD_TYPE_PAGE)

static void show_hint(OddTownPage *self)
{
    odd_page_set_hint(ODD_PAGE(self), self->shown ? _(odd_town_page_tool(self)->hint)
                                                  : _("Click a quarter to edit it."));
}

static void show_view(OddTownPage *self)
{
    OddId quarter = odd_town_document_selection(self->document)->quarter;
    if (quarter != self->shown) {
        self->shown = quarter;
        odd_canvas_set_view(self->canvas,
                            quarter ? &self->quarter_view.view : &self->graph_view.view);
        show_hint(self);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void on_town_changed(OddTownPage *self)
{
    odd_graph_view_forget(&self->graph_view);
    odd_quarter_view_forget(&self->quarter_view);
    odd_canvas_repaint(self->canvas);
}

const OddTool *odd_town_page_tool(OddTownPage *self)
{
    return self->quarter_view.tools.tool;
}

void odd_town_page_set_tool(OddTownPage *self, const OddTool *tool)
{
    odd_canvas_cancel(self->canvas);
    self->quarter_view.tools.tool = tool;
    if (tool->needs_paths)
        odd_town_page_show_paths(self, true);
    show_hint(self);
    odd_canvas_track_pointer(self->canvas);
}

bool odd_town_page_shows_paths(OddTownPage *self)
{
    return self->quarter_view.tools.visible & ODD_LIST_BIT(ODD_LIST_NODES);
}

void odd_town_page_show_paths(OddTownPage *self, bool show)
{
    if (!show && odd_town_page_tool(self)->needs_paths)
        odd_town_page_set_tool(self, &odd_select_tool);
    odd_quarter_view_show_paths(&self->quarter_view, show);
    odd_canvas_repaint(self->canvas);
}

void odd_town_page_select_all(OddTownPage *self)
{
    OddSelection *selection = odd_selection_new(self->shown);
    OddBounds everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    odd_pick_within(odd_town_document_quarter(self->document), self->quarter_view.tools.visible,
                    everywhere, selection);
    odd_town_document_select(self->document, selection);
}

static const char *subtitle(OddPage *page)
{
    const OddQuarter *quarter = odd_town_document_quarter(odd_page_document(page));
    return quarter ? quarter->name : _("Town Graph");
}

static char *describe_place(OddPage *page, OddVec at)
{
    return ODD_TOWN_PAGE(page)->shown ? g_strdup_printf(_("x %.1f m   y %.1f m"), at.x, at.y)
                                      : NULL;
}

static void describe_problem(OddPage *page, const void *data, OddProblemRow *row)
{
    const OddProblem *problem = data;
    const OddTown *town = odd_town_document_town(odd_page_document(page));
    int index = odd_town_find_quarter(town, problem->quarter);
    const char *place = index < 0 ? town->name : odd_town_quarter(town, (guint)index)->name;
    row->message = problem->message;
    row->place = g_strdup_printf(_("%s · rule %d"), place, odd_problem_rule(problem->kind));
}

static void go_to_problem(OddPage *page, const void *data)
{
    OddTownPage *self = ODD_TOWN_PAGE(page);
    const OddProblem *problem = data;
    odd_town_document_select(self->document,
                             odd_problem_select(problem, odd_town_document_town(self->document)));
    if (self->shown && problem->has_place)
        odd_canvas_reveal(self->canvas, problem->at, PROBLEM_SCALE);
}

static void add_panels(OddPage *page)
{
    OddQuarterList *quarters = g_object_new(ODD_TYPE_QUARTER_LIST, "vexpand", TRUE, NULL);
    odd_quarter_list_attach(quarters, odd_page_watch(page));
    odd_page_add(page, ODD_SLOT_OUTLINE, GTK_WIDGET(quarters));

    OddInspector *inspector = g_object_new(ODD_TYPE_INSPECTOR, "vexpand", TRUE, NULL);
    odd_inspector_attach(inspector, odd_page_document(page));
    g_signal_connect_swapped(inspector, "refused", G_CALLBACK(odd_page_notify), page);
    odd_page_add(page, ODD_SLOT_INSPECTOR, GTK_WIDGET(inspector));
}

static void build(OddPage *page)
{
    OddTownPage *self = ODD_TOWN_PAGE(page);
    self->document = odd_page_document(page);
    self->canvas = odd_page_canvas(page);
    odd_graph_view_init(&self->graph_view, self->document, odd_page_watch(page));
    odd_quarter_view_init(&self->quarter_view, self->document, odd_page_watch(page));
    odd_town_actions_add(page);
    add_panels(page);

    g_signal_connect_object(self->document, "changed", G_CALLBACK(on_town_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->document, "selection-changed", G_CALLBACK(show_view), self,
                            G_CONNECT_SWAPPED);
    self->shown = -1;
    show_view(self);
}

static void odd_town_page_finalize(GObject *object)
{
    OddTownPage *self = ODD_TOWN_PAGE(object);
    odd_graph_view_forget(&self->graph_view);
    odd_quarter_view_forget(&self->quarter_view);
    G_OBJECT_CLASS(odd_town_page_parent_class)->finalize(object);
}

static void odd_town_page_class_init(OddTownPageClass *class)
{
    OddPageClass *page_class = ODD_PAGE_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_town_page_finalize;
    page_class->build = build;
    page_class->subtitle = subtitle;
    page_class->describe_place = describe_place;
    page_class->describe_problem = describe_problem;
    page_class->go_to_problem = go_to_problem;
}

static void odd_town_page_init(OddTownPage *self)
{
}
