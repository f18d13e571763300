#include "editor/frame/page.h"

#include "editor/frame/notice.h"
#include "shared/base/i18n.h"

typedef struct {
    OddCanvas *canvas;
    OddProblemList *problems;
    OddNotice *notice;
    GtkLabel *hint, *place;
    GtkPaned *panes;
    GtkWidget *tools, *switches, *zoom, *banner, *outline, *inspector, *status;
    GtkWidget *end_side, *row;

    OddDocument *document;
    OddProblemWatch *watch;
    OddActionSet *actions;
    const char *menu_ending; /* or NULL */
    GtkWidget *panel;        /* or NULL */
    bool made_way[2];        /* the end side, and the outline, were hidden for the panel */
} OddPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(OddPage, odd_page, ADW_TYPE_BIN)

static OddPagePrivate *private_of(OddPage *self)
{
    return odd_page_get_instance_private(self);
}

OddDocument *odd_page_document(OddPage *self)
{
    return private_of(self)->document;
}

OddProblemWatch *odd_page_watch(OddPage *self)
{
    return private_of(self)->watch;
}

OddCanvas *odd_page_canvas(OddPage *self)
{
    return private_of(self)->canvas;
}

OddActionSet *odd_page_actions(OddPage *self)
{
    return private_of(self)->actions;
}

const char *odd_page_subtitle(OddPage *self)
{
    OddPageClass *class = ODD_PAGE_GET_CLASS(self);
    return class->subtitle ? class->subtitle(self) : NULL;
}

static bool overflows(OddPage *self)
{
    int least = 0;
    gtk_widget_measure(GTK_WIDGET(self), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    return least > gtk_widget_get_width(GTK_WIDGET(self));
}

/* Hides as many sides as the panel needs the room of, and shows them again when it closes. */
static void make_way(OddPage *self, GParamSpec *spec, GtkWidget *panel)
{
    OddPagePrivate *own = private_of(self);
    GtkWidget *sides[] = {own->end_side, own->outline};
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        if (own->made_way[i])
            gtk_widget_show(sides[i]);
        own->made_way[i] =
            gtk_widget_get_visible(panel) && gtk_widget_get_visible(sides[i]) && overflows(self);
        if (own->made_way[i])
            gtk_widget_hide(sides[i]);
    }
}

/* Another view may have a longer tool bar, which is known by the next frame. */
static gboolean make_way_again(GtkWidget *page, GdkFrameClock *clock, void *panel)
{
    make_way(ODD_PAGE(page), NULL, panel);
    return G_SOURCE_REMOVE;
}

/* In GTK 4.8 a paned with one child hidden still takes the presses where its divider last was. So
 * its gestures are off for as long as it has no divider. */
static void update_divider(GtkWidget *pane)
{
    GtkPaned *paned = GTK_PANED(gtk_widget_get_parent(pane));
    GtkWidget *start = gtk_paned_get_start_child(paned), *end = gtk_paned_get_end_child(paned);
    bool divided = end && gtk_widget_get_visible(start) && gtk_widget_get_visible(end);
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(paned));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE_DRAG(controller))
            gtk_event_controller_set_propagation_phase(
                GTK_EVENT_CONTROLLER(controller), divided ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
    }
}

/* For each child of a paned that can be hidden. */
static void watch_pane(GtkWidget *pane)
{
    g_signal_connect(pane, "notify::visible", G_CALLBACK(update_divider), NULL);
    update_divider(pane);
}

void odd_page_add(OddPage *self, OddSlot slot, GtkWidget *widget)
{
    OddPagePrivate *own = private_of(self);
    GtkWidget *boxes[] = {
        [ODD_SLOT_TOOLS] = own->tools,         [ODD_SLOT_SWITCHES] = own->switches,
        [ODD_SLOT_BANNER] = own->banner,       [ODD_SLOT_OUTLINE] = own->outline,
        [ODD_SLOT_INSPECTOR] = own->inspector, [ODD_SLOT_STATUS] = own->status,
        [ODD_SLOT_PANEL] = own->row,
    };
    if (slot == ODD_SLOT_SECOND_PANE || slot == ODD_SLOT_CONTENT) {
        gtk_paned_set_end_child(own->panes, widget);
        gtk_widget_set_visible(GTK_WIDGET(own->canvas), slot == ODD_SLOT_SECOND_PANE);
        watch_pane(widget);
        return;
    }
    gtk_box_append(GTK_BOX(boxes[slot]), widget);
    gtk_widget_show(boxes[slot]);
    if (slot == ODD_SLOT_INSPECTOR)
        gtk_widget_show(own->end_side);
    if (slot == ODD_SLOT_PANEL) {
        own->panel = widget;
        g_signal_connect_swapped(widget, "notify::visible", G_CALLBACK(make_way), self);
    }
}

void odd_page_show_problems_alone(OddPage *self, bool alone)
{
    gtk_widget_set_visible(private_of(self)->inspector, !alone);
    gtk_widget_set_visible(GTK_WIDGET(private_of(self)->problems), alone);
}

static void append_buttons(OddPage *self, GtkWidget *box, const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    for (char **name = list; *name; name++)
        gtk_box_append(GTK_BOX(box), g_str_equal(*name, "|")
                                         ? gtk_separator_new(GTK_ORIENTATION_VERTICAL)
                                         : odd_action_set_button(odd_page_actions(self), *name));
}

GtkWidget *odd_page_add_buttons(OddPage *self, OddSlot slot, const char *names)
{
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    append_buttons(self, box, names);
    odd_page_add(self, slot, box);
    return box;
}

void odd_page_add_actions(OddPage *self, const OddActionTable *table, void *data)
{
    odd_action_set_add(odd_page_actions(self), table, data);
}

void odd_page_update_actions(OddPage *self)
{
    odd_action_set_update(odd_page_actions(self));
    g_signal_emit_by_name(self, "actions-changed");
}

void odd_page_set_hint(OddPage *self, const char *hint)
{
    gtk_label_set_text(private_of(self)->hint, hint);
}

OddTool *odd_page_tool(OddPage *self)
{
    return odd_canvas_view(odd_page_canvas(self))->tool;
}

void odd_page_set_view(OddPage *self, OddView *view)
{
    const OddView *old = odd_canvas_view(odd_page_canvas(self));
    if (old)
        odd_tool_abandon(old->tool);
    odd_canvas_set_view(odd_page_canvas(self), view);
    odd_page_set_hint(self, _(view->tool->type->hint));
    GtkWidget *panel = private_of(self)->panel;
    if (panel && gtk_widget_get_visible(panel))
        gtk_widget_add_tick_callback(GTK_WIDGET(self), make_way_again, panel, NULL);
}

void odd_page_set_tool(OddPage *self, OddTool *tool)
{
    OddCanvas *canvas = odd_page_canvas(self);
    odd_canvas_cancel(canvas);
    if (tool != odd_page_tool(self))
        odd_tool_abandon(odd_page_tool(self));
    odd_canvas_view(canvas)->tool = tool;
    odd_page_set_hint(self, _(tool->type->hint));
    g_signal_emit_by_name(self, "tool-changed");
    odd_canvas_track_pointer(canvas);
    odd_page_update_actions(self);
}

static void show_place(OddPage *self)
{
    OddPageClass *class = ODD_PAGE_GET_CLASS(self);
    const OddGesture *gesture = odd_canvas_gesture(odd_page_canvas(self));
    g_autofree char *text =
        gesture->inside && class->describe_place ? class->describe_place(self, gesture->at) : NULL;
    gtk_label_set_text(private_of(self)->place, text ? text : "");
}

void odd_page_notify(OddPage *self, const char *message)
{
    odd_notice_show(private_of(self)->notice, message);
}

void odd_page_conclude(OddPage *self, void *draft, GError *error)
{
    OddDocument *document = odd_page_document(self);
    if (error) {
        odd_page_notify(self, error->message);
        odd_document_draft_type(document)->free(draft);
        g_error_free(error);
    } else {
        odd_document_commit(document, draft);
    }
}

void odd_page_show_menu(OddPage *self, const char *names)
{
    odd_document_drop_ghost(odd_page_document(self));
    odd_page_update_actions(self);
    g_autofree char *all = g_strjoin(" | ", names, private_of(self)->menu_ending, NULL);
    g_autoptr(GMenuModel) menu = odd_action_set_menu(odd_page_actions(self), all, true);
    odd_canvas_show_menu(odd_page_canvas(self), menu);
}

void odd_page_set_menu_ending(OddPage *self, const char *names)
{
    private_of(self)->menu_ending = names;
}

void odd_page_settle(OddPage *self)
{
    odd_canvas_cancel(odd_page_canvas(self));
    odd_document_drop_ghost(odd_page_document(self));
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_describe_problem(OddPage *self, const void *problem, OddProblemRow *row)
{
    ODD_PAGE_GET_CLASS(self)->describe_problem(self, problem, row);
}

static void on_problem_chosen(OddPage *self, const void *problem)
{
    if (ODD_PAGE_GET_CLASS(self)->go_to_problem)
        ODD_PAGE_GET_CLASS(self)->go_to_problem(self, problem);
    gtk_widget_grab_focus(GTK_WIDGET(self));
}

static void on_fix_chosen(OddPage *self, const void *problem)
{
    odd_page_settle(self);
    ODD_PAGE_GET_CLASS(self)->fix_problem(self, problem);
}

static bool shows_map(const OddActionContext *context)
{
    return gtk_widget_get_visible(GTK_WIDGET(odd_page_canvas(context->page)));
}

static void zoom(const OddActionContext *context)
{
    odd_canvas_zoom(odd_page_canvas(context->page), context->action->value);
}

static void fit(const OddActionContext *context)
{
    odd_canvas_fit(odd_page_canvas(context->page));
}

static GtkWidget *side_of(const OddActionContext *context)
{
    OddPagePrivate *own = private_of(context->page);
    return context->action->value == ODD_SLOT_OUTLINE ? own->outline : own->end_side;
}

static bool has_side(const OddActionContext *context)
{
    OddPagePrivate *own = private_of(context->page);
    return gtk_widget_get_first_child(context->action->value == ODD_SLOT_OUTLINE ? own->outline
                                                                                 : own->inspector);
}

static bool shows_side(const OddActionContext *context)
{
    return gtk_widget_get_visible(side_of(context));
}

static void toggle_side(const OddActionContext *context)
{
    gtk_widget_grab_focus(GTK_WIDGET(context->page));
    gtk_widget_set_visible(side_of(context), !shows_side(context));
}

static const OddAction view_actions[] = {
    {"zoom-in", N_("Zoom In"), "<Control>plus <Control>equal <Control>KP_Add", zoom, shows_map,
     .icon = "zoom-in-symbolic", .value = 1},
    {"zoom-out", N_("Zoom Out"), "<Control>minus <Control>KP_Subtract", zoom, shows_map,
     .icon = "zoom-out-symbolic", .value = -1},
    {"fit", N_("Fit the Map"), "<Control>0", fit, shows_map, .icon = "zoom-fit-best-symbolic"},
    {"show-outline", N_("Show the Outline"), "F9", toggle_side, has_side, shows_side,
     .value = ODD_SLOT_OUTLINE},
    {"show-inspector", N_("Show the Inspector"), "<Control>F9", toggle_side, has_side, shows_side,
     .value = ODD_SLOT_INSPECTOR},
};

static const OddActionTable view_table = ODD_ACTION_TABLE(N_("View"), view_actions);

static gboolean odd_page_grab_focus(GtkWidget *widget)
{
    OddPagePrivate *own = private_of(ODD_PAGE(widget));
    if (gtk_widget_get_visible(GTK_WIDGET(own->canvas)))
        return gtk_widget_grab_focus(GTK_WIDGET(own->canvas));
    gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
    return gtk_widget_child_focus(GTK_WIDGET(own->panes), GTK_DIR_TAB_FORWARD);
}

static void odd_page_dispose(GObject *object)
{
    OddPagePrivate *own = private_of(ODD_PAGE(object));
    if (adw_bin_get_child(ADW_BIN(object)))
        odd_canvas_set_view(own->canvas, NULL);
    G_OBJECT_CLASS(odd_page_parent_class)->dispose(object);
}

static void odd_page_finalize(GObject *object)
{
    OddPagePrivate *own = private_of(ODD_PAGE(object));
    odd_action_set_free(own->actions);
    g_object_unref(own->watch);
    g_object_unref(own->document);
    G_OBJECT_CLASS(odd_page_parent_class)->finalize(object);
}

static void odd_page_class_init(OddPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_page_dispose;
    G_OBJECT_CLASS(class)->finalize = odd_page_finalize;
    widget_class->grab_focus = odd_page_grab_focus;
    g_signal_new("actions-changed", ODD_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("tool-changed", ODD_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_type_ensure(ODD_TYPE_NOTICE);
    g_type_ensure(ODD_TYPE_CANVAS);
    g_type_ensure(ODD_TYPE_PROBLEM_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, "/org/oddtown/Editor/frame/page.ui");
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, canvas);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, problems);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, notice);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, hint);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, place);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, panes);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, tools);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, switches);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, zoom);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, banner);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, outline);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, inspector);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, status);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, end_side);
    gtk_widget_class_bind_template_child_private(widget_class, OddPage, row);
    gtk_widget_class_bind_template_callback(widget_class, odd_page_notify);
    gtk_widget_class_bind_template_callback(widget_class, on_describe_problem);
    gtk_widget_class_bind_template_callback(widget_class, on_problem_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_fix_chosen);
    gtk_widget_class_bind_template_callback(widget_class, show_place);
}

static void locate(GtkWidget *owner, OddActionContext *context)
{
    context->window = (struct _OddWindow *)gtk_widget_get_root(owner);
    context->page = ODD_PAGE(owner);
}

static void odd_page_init(OddPage *self)
{
    OddPagePrivate *own = private_of(self);
    own->actions = odd_action_set_new(GTK_WIDGET(self), "page", locate);
    gtk_widget_init_template(GTK_WIDGET(self));
    GtkWidget *panes[] = {own->outline, GTK_WIDGET(own->canvas), own->end_side, own->inspector,
                          GTK_WIDGET(own->problems)};
    for (size_t i = 0; i < G_N_ELEMENTS(panes); i++)
        watch_pane(panes[i]);
}

OddPage *odd_page_new(GType type, OddDocument *document, OddPageFeature *const *features)
{
    static const char *const signals[] = {"selection-changed", "state-changed", "rules-changed"};
    OddPage *self = g_object_new(type, NULL);
    OddPagePrivate *own = private_of(self);
    OddPageClass *class = ODD_PAGE_GET_CLASS(self);
    own->document = g_object_ref(document);
    own->watch = odd_problem_watch_new(document);
    odd_page_add_actions(self, &view_table, NULL);
    append_buttons(self, own->zoom, "| zoom-out fit zoom-in");
    class->build(self);
    for (OddPageFeature *const *feature = features; feature && *feature; feature++)
        (*feature)(self);
    if (class->describe_problem) {
        odd_problem_list_attach(own->problems, own->watch, class->no_problems);
        gtk_widget_show(GTK_WIDGET(own->problems));
        gtk_widget_show(own->end_side);
    }
    if (class->start)
        class->start(self);

    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_connect_object(document, signals[i], G_CALLBACK(odd_page_update_actions), self,
                                G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(own->watch, "changed", G_CALLBACK(gtk_widget_queue_draw), own->canvas,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(own->watch, "changed", G_CALLBACK(odd_page_update_actions), self,
                            G_CONNECT_SWAPPED);
    odd_page_update_actions(self);
    return self;
}
