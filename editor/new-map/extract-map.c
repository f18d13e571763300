#include "editor/new-map/extract-map.h"

#include "editor/frame/canvas.h"
#include "editor/new-map/box-tool.h"
#include "editor/new-map/sketch-painter.h"
#include "editor/new-map/sketching.h"
#include "shared/draw/shapes.h"

#define MARGIN 24.0      /* pixels round the whole sketch */
#define MAX_SCALE 8.0    /* pixels to a metre */
#define PAN_PIXELS 80.0  /* for an arrow key */
#define DETAIL_SHARE 0.4 /* of a coarse sketch's area, below which a view is read anew */
#define DETAIL_SLACK 0.2 /* of the view's longer side, read beyond it so that it can be panned */

enum {
    REST_MILLISECONDS = 400 /* for which the view must be still before it is read anew */
};

typedef struct {
    OddView view;
    OddSketch *whole;  /* its metres are the canvas's units */
    OddSketch *detail; /* or NULL */
} SketchView;

struct _OddExtractMap {
    AdwBin parent_instance;
    OddCanvas *canvas;
    SketchView view;
    OddBoxTool tool;
    char **paths;
    OddBounds seen;        /* the part of the sketch that was last in sight */
    guint rest;            /* the timer that waits for the view to be still, or 0 */
    GCancellable *reading; /* or NULL */
};

G_DEFINE_FINAL_TYPE(OddExtractMap, odd_extract_map, ADW_TYPE_BIN)

static OddBounds bounds_of(const SketchView *view, const OddSketch *sketch)
{
    return odd_project_box(&view->whole->projection, sketch->bounds);
}

static OddFraming frame(OddView *base)
{
    const SketchView *view = (SketchView *)base;
    return (OddFraming){
        bounds_of(view, view->whole), {MARGIN, MARGIN}, {MARGIN, MARGIN}, MAX_SCALE, MAX_SCALE};
}

static void paint(OddView *base, cairo_t *cr, bool dark)
{
    const SketchView *view = (SketchView *)base;
    odd_paint_sketch(cr, view->whole, &view->whole->projection, dark);
    if (view->detail)
        odd_paint_sketch(cr, view->detail, &view->whole->projection, dark);
}

static double area_of(OddBounds bounds)
{
    OddVec size = odd_bounds_size(bounds);
    return fmax(size.x, 0) * fmax(size.y, 0);
}

static bool covers(OddBounds outer, OddBounds inner)
{
    /* A metre allows for the rounding of degrees. */
    outer = odd_bounds_around(outer.min, outer.max, 1);
    return odd_bounds_enclose(outer, inner);
}

/* One that fails leaves the dots. The import will say what is wrong. */
static void on_detail(void *data, const char *const *paths, OddSketch *sketch, const GError *error)
{
    OddExtractMap *self = data;
    g_clear_pointer(&self->view.detail, odd_sketch_free);
    self->view.detail = sketch;
    odd_canvas_repaint(self->canvas);
}

static void read_detail(OddExtractMap *self)
{
    const SketchView *view = &self->view;
    bool has_detail = view->detail && covers(bounds_of(view, view->detail), self->seen);
    const OddSketch *best = has_detail ? view->detail : view->whole;
    OddVec size = odd_bounds_size(self->seen);
    OddBounds wanted = odd_bounds_overlap(
        self->tool.limits,
        odd_bounds_around(self->seen.min, self->seen.max, DETAIL_SLACK * fmax(size.x, size.y)));
    if (!odd_sketch_is_coarse(best) || area_of(self->seen) == 0 ||
        area_of(wanted) > DETAIL_SHARE * area_of(bounds_of(view, best)))
        return;
    OddGeoBox box = odd_unproject_box(&view->whole->projection, wanted);
    odd_sketching_start(self, (const char *const *)self->paths, &box, on_detail, &self->reading);
}

static gboolean on_rest(void *data)
{
    OddExtractMap *self = data;
    self->rest = 0;
    read_detail(self);
    return G_SOURCE_REMOVE;
}

static void note_view(OddExtractMap *self, cairo_t *cr)
{
    OddBounds seen = odd_bounds_overlap(odd_clip_bounds(cr), self->tool.limits);
    if (covers(seen, self->seen) && covers(self->seen, seen))
        return;
    self->seen = seen;
    g_clear_handle_id(&self->rest, g_source_remove);
    self->rest = g_timeout_add(REST_MILLISECONDS, on_rest, self);
}

static void announce(void *self)
{
    g_signal_emit_by_name(self, "dragged");
}

static void forget(OddExtractMap *self)
{
    g_clear_handle_id(&self->rest, g_source_remove);
    g_cancellable_cancel(self->reading);
    g_clear_object(&self->reading);
    g_clear_pointer(&self->view.whole, odd_sketch_free);
    g_clear_pointer(&self->view.detail, odd_sketch_free);
    g_clear_pointer(&self->paths, g_strfreev);
}

void odd_extract_map_show(OddExtractMap *self, const char *const *paths, OddSketch *sketch)
{
    static const OddViewType type = {frame, paint};
    forget(self);
    self->paths = g_strdupv((char **)paths);
    self->view = (SketchView){{&type, &self->tool.tool, &self->tool.tool}, sketch};
    self->tool = odd_box_tool(bounds_of(&self->view, sketch), announce, self);
    odd_canvas_set_view(self->canvas, &self->view.view);
}

bool odd_extract_map_get_box(OddExtractMap *self, OddGeoBox *box)
{
    *box = odd_unproject_box(&self->view.whole->projection, self->tool.box);
    return !odd_box_tool_has_all(&self->tool);
}

bool odd_extract_map_meets(OddExtractMap *self, OddGeoBox box)
{
    return odd_geo_boxes_meet(self->view.whole->bounds, box);
}

void odd_extract_map_set_box(OddExtractMap *self, const OddGeoBox *box)
{
    self->tool.box = box ? odd_project_box(&self->view.whole->projection, *box) : self->tool.limits;
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

static void activate_zoom(GtkWidget *widget, const char *name, GVariant *steps)
{
    odd_canvas_zoom(ODD_EXTRACT_MAP(widget)->canvas, g_variant_get_int32(steps));
}

static void activate_fit(GtkWidget *widget, const char *name, GVariant *parameter)
{
    odd_canvas_fit(ODD_EXTRACT_MAP(widget)->canvas);
}

static gboolean pan(GtkWidget *widget, GVariant *azimuth, void *unused)
{
    odd_canvas_pan(ODD_EXTRACT_MAP(widget)->canvas,
                   odd_vec_scale(odd_direction(g_variant_get_int32(azimuth)), PAN_PIXELS));
    return TRUE;
}

/* With no drag to abandon, the key goes on to the dialog. */
static gboolean abandon_drag(GtkWidget *widget, GVariant *arguments, void *unused)
{
    return odd_canvas_cancel(ODD_EXTRACT_MAP(widget)->canvas);
}

static void add_keys(GtkWidgetClass *class)
{
    static const guint arrows[] = {GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left};
    static const struct {
        guint key;
        int steps;
    } zooms[] = {{GDK_KEY_plus, 2},
                 {GDK_KEY_equal, 2},
                 {GDK_KEY_KP_Add, 2},
                 {GDK_KEY_minus, -2},
                 {GDK_KEY_KP_Subtract, -2}};
    for (guint i = 0; i < G_N_ELEMENTS(arrows); i++)
        gtk_widget_class_add_binding(class, arrows[i], 0, pan, "i", 90 * (int)i);
    for (guint i = 0; i < G_N_ELEMENTS(zooms); i++)
        gtk_widget_class_add_binding_action(class, zooms[i].key, 0, "map.zoom", "i",
                                            zooms[i].steps);
    gtk_widget_class_add_binding_action(class, GDK_KEY_Home, 0, "map.fit", NULL);
    gtk_widget_class_add_binding(class, GDK_KEY_Escape, 0, abandon_drag, NULL);
}

static void odd_extract_map_dispose(GObject *object)
{
    OddExtractMap *self = ODD_EXTRACT_MAP(object);
    if (self->canvas)
        odd_canvas_set_view(g_steal_pointer(&self->canvas), NULL);
    forget(self);
    G_OBJECT_CLASS(odd_extract_map_parent_class)->dispose(object);
}

static void odd_extract_map_class_init(OddExtractMapClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_extract_map_dispose;
    g_signal_new("dragged", ODD_TYPE_EXTRACT_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    gtk_widget_class_install_action(widget_class, "map.zoom", "i", activate_zoom);
    gtk_widget_class_install_action(widget_class, "map.fit", NULL, activate_fit);
    add_keys(widget_class);
    g_type_ensure(ODD_TYPE_CANVAS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/new-map/extract-map.ui");
    gtk_widget_class_bind_template_child(widget_class, OddExtractMap, canvas);
    gtk_widget_class_bind_template_callback(widget_class, note_view);
}

static void odd_extract_map_init(OddExtractMap *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
