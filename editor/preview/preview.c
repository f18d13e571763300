#include "editor/preview/preview.h"

#include "editor/document/town/town-document.h"
#include "editor/preview/furnishing.h"
#include "editor/preview/gizmo.h"
#include "editor/preview/pointing.h"
#include "editor/preview/steering.h"
#include "shared/base/i18n.h"

#include <epoxy/gl.h>

/* The height's factor for each step of the wheel. */
#define CLIMB_FACTOR 1.25
/* Each so many metres of height add the speed of somebody on foot. */
#define HEIGHT_PER_PACE 12.0
/* A low, wide pane would otherwise see nearly half way round. */
#define GREATEST_BREADTH 100.0

struct _OddPreview {
    AdwBin parent_instance;
    GtkGLArea *area;
    GtkDrawingArea *handles;
    GtkWidget *captions, *buttons, *message;
    GtkLabel *reason, *whereabouts;

    OddDocument *document;
    OddViewpoint viewpoint;
    bool placed;     /* the viewpoint is in a quarter of the town on show */
    OddScene *scene; /* NULL while there is no OpenGL */
    bool stale;      /* the scene has an earlier town */
    OddAtlas *atlas; /* these two are NULL until a walk needs them */
    OddSeams *seams;

    OddGizmo gizmo;
    const OddGesture *gesture;
    OddListSet hidden;   /* what the scene leaves out, */
    OddId scene_quarter; /* and from which quarter */
};

G_DEFINE_FINAL_TYPE(OddPreview, odd_preview, ADW_TYPE_BIN)

static const OddTown *town_of(OddPreview *self)
{
    return odd_town_document_town(self->document);
}

void odd_preview_add_button(OddPreview *self, GtkWidget *button)
{
    gtk_widget_add_css_class(button, "osd");
    gtk_box_append(GTK_BOX(self->buttons), button);
}

const OddViewpoint *odd_preview_viewpoint(OddPreview *self)
{
    bool shown = gtk_widget_get_visible(GTK_WIDGET(self)) && !gtk_gl_area_get_error(self->area);
    return shown && self->placed ? &self->viewpoint : NULL;
}

/* The angle across a picture that is `ratio` times as long as one of this angle. */
static double widened(double degrees, double ratio)
{
    return atan(tan(degrees * G_PI / 360) * ratio) * 360 / G_PI;
}

static double aspect_of(OddPreview *self)
{
    GtkWidget *area = GTK_WIDGET(self->area);
    return (double)MAX(gtk_widget_get_width(area), 1) / MAX(gtk_widget_get_height(area), 1);
}

double odd_preview_breadth(OddPreview *self)
{
    double breadth = widened(self->viewpoint.camera.field_of_view, aspect_of(self));
    return MIN(breadth, GREATEST_BREADTH);
}

static OddCamera camera_of(OddPreview *self)
{
    OddCamera camera = self->viewpoint.camera;
    camera.field_of_view = widened(odd_preview_breadth(self), 1 / aspect_of(self));
    return camera;
}

/* NULL while there is no picture. */
static OddTool *aim_gizmo(OddPreview *self)
{
    if (!odd_preview_viewpoint(self))
        return NULL;
    GtkWidget *area = GTK_WIDGET(self->area);
    OddCamera camera = camera_of(self);
    self->gizmo.quarter = self->viewpoint.quarter;
    self->gizmo.projection = odd_projection(&camera, MAX(gtk_widget_get_width(area), 1),
                                            MAX(gtk_widget_get_height(area), 1));
    return &self->gizmo.base.tool;
}

static void point(void *data, OddPointerEvent event, const OddGesture *gesture)
{
    OddPreview *self = data;
    OddTool *tool = aim_gizmo(self);
    g_autoptr(GError) error = NULL;
    if (!tool)
        return;
    if (!odd_tool_point(tool, event, gesture, &error))
        g_signal_emit_by_name(self, "refused", error->message);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self->area), odd_tool_cursor(tool, gesture));
    if (!odd_selection_is_empty(odd_document_selection(self->document)))
        gtk_widget_queue_draw(GTK_WIDGET(self->handles));
}

static void draw_handles(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    OddPreview *self = data;
    OddTool *tool = aim_gizmo(self);
    if (tool)
        odd_tool_paint(tool, cr, self->gesture);
}

static void show_state(OddPreview *self)
{
    const OddViewpoint *viewpoint = odd_preview_viewpoint(self);
    const GError *error = gtk_gl_area_get_error(self->area);
    gtk_widget_set_visible(self->message, !viewpoint);
    gtk_widget_set_visible(self->captions, viewpoint != NULL);
    gtk_widget_set_visible(self->buttons, viewpoint != NULL);
    if (viewpoint) {
        const char *name = odd_town_quarter(town_of(self), viewpoint->camera.quarter)->name;
        g_autofree char *mirrored = g_strdup_printf(_("%s, mirrored"), name);
        gtk_label_set_text(self->whereabouts, viewpoint->camera.mirrored ? mirrored : name);
    } else {
        gtk_label_set_text(self->reason, error ? error->message : _("The town has no quarters."));
    }
    gtk_widget_queue_draw(GTK_WIDGET(self->area));
    gtk_widget_queue_draw(GTK_WIDGET(self->handles));
    g_signal_emit_by_name(self, "moved");
}

/* Keeps the viewpoint in the quarter that is being edited, or in any while the graph is. */
static void follow_document(OddPreview *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    const OddTown *town = town_of(self);
    int edited = odd_town_find_quarter(town, odd_document_selection(self->document)->quarter);
    self->placed = odd_viewpoint_refit(&self->viewpoint, town) &&
                   (edited < 0 || (guint)edited == self->viewpoint.camera.quarter);
    if (!self->placed && town->quarters->len > 0) {
        int start = odd_town_find_quarter(town, town->starts.quarters[ODD_BLUE]);
        double height = self->viewpoint.camera.height;
        self->viewpoint =
            odd_viewpoint_entering(town, (guint)(edited < 0 ? MAX(start, 0) : edited));
        odd_viewpoint_set_height(&self->viewpoint, height);
        self->placed = true;
    }
    show_state(self);
}

static void on_town_changed(OddPreview *self)
{
    self->stale = true;
    g_clear_pointer(&self->atlas, odd_atlas_free);
    g_clear_pointer(&self->seams, odd_seams_free);
    follow_document(self);
}

void odd_preview_follow_settings(OddPreview *self)
{
    if (self->hidden == self->gizmo.base.settings->hidden)
        return;
    self->hidden = self->gizmo.base.settings->hidden;
    on_town_changed(self);
}

void odd_preview_look_from(OddPreview *self, OddVec at)
{
    odd_viewpoint_place(&self->viewpoint, town_of(self), self->viewpoint.camera.quarter, at);
    show_state(self);
}

void odd_preview_set_height(OddPreview *self, double height)
{
    odd_viewpoint_set_height(&self->viewpoint, height);
    show_state(self);
}

static void steer(void *data, const OddMovement *movement)
{
    OddPreview *self = data;
    OddViewpoint *viewpoint = &self->viewpoint;
    if (!odd_preview_viewpoint(self) || (self->gesture->pressed && self->gizmo.part))
        return;
    if (!self->atlas) {
        self->atlas = odd_atlas_new(town_of(self));
        self->seams = odd_seams_new(town_of(self));
    }
    double pace = 1 + (viewpoint->camera.height - ODD_EYE_HEIGHT) / HEIGHT_PER_PACE;
    odd_viewpoint_turn(viewpoint, movement->turn, movement->tilt);
    odd_viewpoint_set_height(viewpoint,
                             viewpoint->camera.height * pow(CLIMB_FACTOR, movement->climb));
    odd_viewpoint_walk(viewpoint, town_of(self), self->atlas, self->seams, movement->right * pace,
                       movement->ahead * pace);

    OddId edited = odd_document_selection(self->document)->quarter;
    if (edited && edited != viewpoint->quarter)
        odd_document_select(self->document, odd_selection_new(viewpoint->quarter));
    show_state(self);
    if (movement->climb != 0)
        g_signal_emit_by_name(self, "climbed");
}

/* The renderer's shaders are for desktop OpenGL. Left to choose, GTK 4.14 and later take ES. */
static GdkGLContext *on_create_context(GtkGLArea *area)
{
    GdkSurface *surface = gtk_native_get_surface(gtk_widget_get_native(GTK_WIDGET(area)));
    g_autoptr(GError) error = NULL;
    g_autoptr(GdkGLContext) context = gdk_surface_create_gl_context(surface, &error);
    if (context) {
        gdk_gl_context_set_allowed_apis(context, GDK_GL_API_GL);
        gdk_gl_context_set_required_version(context, 3, 3);
        if (gdk_gl_context_realize(context, &error))
            return g_steal_pointer(&context);
    }
    gtk_gl_area_set_error(area, error);
    g_signal_stop_emission_by_name(area, "create-context");
    return NULL;
}

static void on_realize(OddPreview *self)
{
    g_autoptr(GError) cause = NULL;
    if (gtk_gl_area_get_error(self->area)) {
        cause = g_error_copy(gtk_gl_area_get_error(self->area));
    } else {
        gtk_gl_area_make_current(self->area);
        self->scene = odd_scene_new(town_of(self), odd_scene_suggest_quality(), &cause);
        self->stale = true;
    }
    if (cause) {
        g_prefix_error(&cause, "%s\n", _("The 3D preview needs OpenGL 3.3."));
        gtk_gl_area_set_error(self->area, cause);
    }
    follow_document(self);
}

/* Realizing tells whether there is OpenGL, which whoever showed it may ask at once. */
static void on_show(OddPreview *self)
{
    gtk_widget_realize(GTK_WIDGET(self->area));
    follow_document(self);
}

static void on_unrealize(OddPreview *self)
{
    if (!self->scene)
        return;
    gtk_gl_area_make_current(self->area);
    g_clear_pointer(&self->scene, odd_scene_free);
}

/* Gates stay, since the links need them. */
static void give_town(OddPreview *self)
{
    g_autoptr(OddTown) town = odd_town_copy(town_of(self));
    for (OddList list = ODD_LIST_STREETS; list <= ODD_LIST_AREAS; list++)
        if (self->hidden & ODD_LIST_BIT(list))
            g_array_set_size(
                odd_town_edit_quarter(town, self->viewpoint.camera.quarter)->lists[list], 0);
    odd_scene_set_town(self->scene, town);
    self->scene_quarter = self->viewpoint.quarter;
}

static gboolean on_render(OddPreview *self)
{
    if (!self->placed)
        return TRUE;
    if (self->stale || (self->hidden && self->scene_quarter != self->viewpoint.quarter)) {
        give_town(self);
        odd_scene_set_wardrobe(self->scene, odd_document_rulebook(self->document)->wardrobe);
        self->stale = false;
    }
    GtkWidget *area = GTK_WIDGET(self->area);
    int scale = gtk_widget_get_scale_factor(area);
    OddCamera camera = camera_of(self);
    OddFurnishing furnishing = {self->document, self->hidden & ODD_LIST_BIT(ODD_LIST_ITEMS)};
    odd_scene_draw(self->scene, &camera, gtk_widget_get_width(area) * scale,
                   gtk_widget_get_height(area) * scale, odd_furnish_quarter, &furnishing);

    /* GTK blends by the picture's alpha, which the scene leaves to chance. */
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return TRUE;
}

static gboolean odd_preview_grab_focus(GtkWidget *widget)
{
    return gtk_widget_grab_focus(GTK_WIDGET(ODD_PREVIEW(widget)->area));
}

static void odd_preview_finalize(GObject *object)
{
    OddPreview *self = ODD_PREVIEW(object);
    g_clear_pointer(&self->atlas, odd_atlas_free);
    g_clear_pointer(&self->seams, odd_seams_free);
    g_object_unref(self->document);
    G_OBJECT_CLASS(odd_preview_parent_class)->finalize(object);
}

static void odd_preview_class_init(OddPreviewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = odd_preview_finalize;
    widget_class->grab_focus = odd_preview_grab_focus;
    g_signal_new("moved", ODD_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    g_signal_new("climbed", ODD_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("refused", ODD_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/preview/preview.ui");
    gtk_widget_class_bind_template_child(widget_class, OddPreview, area);
    gtk_widget_class_bind_template_child(widget_class, OddPreview, handles);
    gtk_widget_class_bind_template_child(widget_class, OddPreview, captions);
    gtk_widget_class_bind_template_child(widget_class, OddPreview, buttons);
    gtk_widget_class_bind_template_child(widget_class, OddPreview, message);
    gtk_widget_class_bind_template_child(widget_class, OddPreview, reason);
    gtk_widget_class_bind_template_child(widget_class, OddPreview, whereabouts);
    gtk_widget_class_bind_template_callback(widget_class, on_create_context);
    gtk_widget_class_bind_template_callback(widget_class, on_realize);
    gtk_widget_class_bind_template_callback(widget_class, on_render);
    gtk_widget_class_bind_template_callback(widget_class, on_unrealize);
}

static void odd_preview_init(OddPreview *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    odd_steering_attach(GTK_WIDGET(self->area), steer, self);
    self->gesture = odd_pointing_attach(GTK_WIDGET(self->area), point, self);
    gtk_drawing_area_set_draw_func(self->handles, draw_handles, self, NULL);
}

OddPreview *odd_preview_new(OddDocument *document, const OddToolSettings *settings)
{
    OddPreview *self = g_object_new(ODD_TYPE_PREVIEW, "visible", FALSE, NULL);
    self->document = g_object_ref(document);
    self->gizmo.base = (OddQuarterTool){.tool = {&odd_gizmo_tool, document}, .settings = settings};
    g_signal_connect_after(self, "show", G_CALLBACK(on_show), NULL);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_town_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "rules-changed", G_CALLBACK(on_town_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "selection-changed", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED);
    return self;
}
