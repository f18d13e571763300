#include "editor/page.h"

#include "editor/panels/inspector.h"
#include "editor/panels/problem-list.h"
#include "editor/panels/quarter-list.h"
#include "editor/views/graph-view.h"
#include "editor/views/quarter-view.h"
#include "shared/base/i18n.h"

/* The pixels to a metre at which a problem can be made out. */
#define PROBLEM_SCALE 10.0

struct _OddPage {
    AdwBin parent_instance;
    OddCanvas *canvas;
    OddQuarterList *quarters;
    OddInspector *inspector;
    OddProblemList *problems;
    AdwToastOverlay *toasts;
    GtkLabel *hint, *place;

    OddDocument *document;
    OddProblemWatch *watch;
    OddGraphView graph_view;
    OddQuarterView quarter_view;
    OddId shown;     /* the quarter on the canvas, or 0 for the town graph */
    AdwToast *toast; /* the latest, or NULL */
};

G_DEFINE_FINAL_TYPE(OddPage, odd_page, ADW_TYPE_BIN)

static void show_hint(OddPage *self)
{
    gtk_label_set_text(self->hint, self->shown ? _(odd_page_tool(self)->hint)
                                               : _("Click a quarter to edit it."));
}

static void show_place(OddPage *self)
{
    const OddGesture *gesture = odd_canvas_gesture(self->canvas);
    g_autofree char *text = g_strdup_printf(_("x %.1f m   y %.1f m"), gesture->at.x, gesture->at.y);
    gtk_label_set_text(self->place, self->shown && gesture->inside ? text : "");
}

static void show_view(OddPage *self)
{
    OddId quarter = odd_document_selection(self->document)->quarter;
    if (quarter != self->shown) {
        self->shown = quarter;
        odd_canvas_set_view(self->canvas,
                            quarter ? &self->quarter_view.view : &self->graph_view.view);
        show_hint(self);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void on_town_changed(OddPage *self)
{
    odd_graph_view_forget(&self->graph_view);
    odd_quarter_view_forget(&self->quarter_view);
    odd_canvas_repaint(self->canvas);
}

static void on_problem_chosen(OddPage *self, const OddProblem *problem)
{
    odd_document_select(self->document,
                        odd_problem_select(problem, odd_document_town(self->document)));
    if (self->shown && problem->has_place)
        odd_canvas_reveal(self->canvas, problem->at, PROBLEM_SCALE);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

OddDocument *odd_page_document(OddPage *self)
{
    return self->document;
}

OddCanvas *odd_page_canvas(OddPage *self)
{
    return self->canvas;
}

const OddTool *odd_page_tool(OddPage *self)
{
    return self->quarter_view.tools.tool;
}

void odd_page_set_tool(OddPage *self, const OddTool *tool)
{
    odd_canvas_cancel(self->canvas);
    self->quarter_view.tools.tool = tool;
    if (tool->needs_paths)
        odd_page_show_paths(self, true);
    show_hint(self);
    odd_canvas_track_pointer(self->canvas);
}

bool odd_page_shows_paths(OddPage *self)
{
    return self->quarter_view.tools.visible & ODD_LIST_BIT(ODD_LIST_NODES);
}

void odd_page_show_paths(OddPage *self, bool show)
{
    if (!show && odd_page_tool(self)->needs_paths)
        odd_page_set_tool(self, &odd_select_tool);
    odd_quarter_view_show_paths(&self->quarter_view, show);
    odd_canvas_repaint(self->canvas);
}

void odd_page_settle(OddPage *self)
{
    odd_canvas_cancel(self->canvas);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

void odd_page_select_all(OddPage *self)
{
    OddSelection *selection = odd_selection_new(self->shown);
    OddBounds everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    odd_pick_within(odd_document_quarter(self->document), self->quarter_view.tools.visible,
                    everywhere, selection);
    odd_document_select(self->document, selection);
}

static void forget_toast(OddPage *self, AdwToast *toast)
{
    if (self->toast == toast)
        self->toast = NULL;
}

void odd_page_notify(OddPage *self, const char *message)
{
    if (self->toast)
        adw_toast_dismiss(self->toast);
    g_autofree char *markup = g_markup_escape_text(message, -1);
    self->toast = adw_toast_new(markup);
    g_signal_connect_object(self->toast, "dismissed", G_CALLBACK(forget_toast), self,
                            G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, self->toast);
}

static gboolean odd_page_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(ODD_PAGE(widget)->canvas));
}

static void odd_page_dispose(GObject *object)
{
    OddPage *self = ODD_PAGE(object);
    if (self->document)
        odd_canvas_set_view(self->canvas, NULL);
    odd_graph_view_forget(&self->graph_view);
    odd_quarter_view_forget(&self->quarter_view);
    g_clear_object(&self->watch);
    g_clear_object(&self->document);
    G_OBJECT_CLASS(odd_page_parent_class)->dispose(object);
}

static void odd_page_class_init(OddPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_page_dispose;
    widget_class->grab_focus = odd_page_grab_focus;
    g_type_ensure(ODD_TYPE_CANVAS);
    g_type_ensure(ODD_TYPE_INSPECTOR);
    g_type_ensure(ODD_TYPE_PROBLEM_LIST);
    g_type_ensure(ODD_TYPE_QUARTER_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/oddtown/Editor/page.ui");
    gtk_widget_class_bind_template_child(widget_class, OddPage, canvas);
    gtk_widget_class_bind_template_child(widget_class, OddPage, quarters);
    gtk_widget_class_bind_template_child(widget_class, OddPage, inspector);
    gtk_widget_class_bind_template_child(widget_class, OddPage, problems);
    gtk_widget_class_bind_template_child(widget_class, OddPage, toasts);
    gtk_widget_class_bind_template_child(widget_class, OddPage, hint);
    gtk_widget_class_bind_template_child(widget_class, OddPage, place);
    gtk_widget_class_bind_template_callback(widget_class, odd_page_notify);
    gtk_widget_class_bind_template_callback(widget_class, on_problem_chosen);
    gtk_widget_class_bind_template_callback(widget_class, show_place);
}

static void odd_page_init(OddPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

OddPage *odd_page_new(OddDocument *document)
{
    OddPage *self = g_object_new(ODD_TYPE_PAGE, NULL);
    self->document = g_object_ref(document);
    self->watch = odd_problem_watch_new(document);
    odd_graph_view_init(&self->graph_view, document, self->watch);
    odd_quarter_view_init(&self->quarter_view, document, self->watch);
    odd_quarter_list_attach(self->quarters, self->watch);
    odd_problem_list_attach(self->problems, self->watch);
    odd_inspector_attach(self->inspector, document);

    g_signal_connect_object(document, "changed", G_CALLBACK(on_town_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(show_view), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->watch, "changed", G_CALLBACK(gtk_widget_queue_draw), self->canvas,
                            G_CONNECT_SWAPPED);
    self->shown = -1;
    show_view(self);
    return self;
}
