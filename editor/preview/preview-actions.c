#include "editor/preview/preview-actions.h"

#include "editor/preview/preview.h"
#include "editor/town/quarter/quarter-editing.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define RAISED_HEIGHT 30.0
#define MARK_COLOUR odd_rgb(0xe8590c)

/* In pixels. */
#define EYE_RADIUS 5.5
#define CONE_LENGTH 80.0

typedef struct {
    OddTownPage *page;
    OddPreview *preview;
    OddBounds window; /* what the canvas last showed of its quarter */
    OddVec eye;       /* where the mark last was */
} Feature;

/* NULL unless the canvas shows the viewpoint's quarter. */
static const OddCamera *camera_on_canvas(const Feature *self)
{
    const OddViewpoint *viewpoint = odd_preview_viewpoint(self->preview);
    bool here = viewpoint && viewpoint->quarter == odd_town_page_shown(self->page);
    return here ? &viewpoint->camera : NULL;
}

static void paint_cone(cairo_t *cr, double azimuth, double breadth)
{
    OddColour colour = MARK_COLOUR;
    cairo_pattern_t *fade = cairo_pattern_create_radial(0, 0, 0, 0, 0, CONE_LENGTH);
    cairo_pattern_add_color_stop_rgba(fade, 0, colour.red, colour.green, colour.blue, 0.8);
    cairo_pattern_add_color_stop_rgba(fade, 1, colour.red, colour.green, colour.blue, 0.1);
    double middle = (azimuth - 90) * G_PI / 180, half = breadth * G_PI / 360;
    cairo_move_to(cr, 0, 0);
    cairo_arc(cr, 0, 0, CONE_LENGTH, middle - half, middle + half);
    cairo_set_source(cr, fade);
    cairo_fill(cr);
    cairo_pattern_destroy(fade);
}

static void paint_mark(Feature *self, cairo_t *cr)
{
    const OddCamera *camera = camera_on_canvas(self);
    if (!camera)
        return;
    self->window = odd_clip_bounds(cr);
    odd_save_upright(cr, camera->at);
    paint_cone(cr, camera->azimuth, odd_preview_breadth(self->preview));
    odd_path_circle(cr, odd_vec(0, 0), EYE_RADIUS);
    odd_fill_outlined(cr, MARK_COLOUR, ODD_PAPER, 2);
    cairo_restore(cr);
}

static void forget_window(Feature *self)
{
    self->window = ODD_EVERYWHERE;
}

/* The canvas pans after an eye that walks out of it. */
static void on_moved(Feature *self)
{
    OddCanvas *canvas = odd_page_canvas(ODD_PAGE(self->page));
    const OddCamera *camera = camera_on_canvas(self);
    if (camera && odd_vec_distance(self->eye, camera->at) > 0) {
        self->eye = camera->at;
        if (!odd_bounds_hold(self->window, self->eye))
            odd_canvas_reveal(canvas, self->eye, 0);
    }
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

static OddPreview *preview_of(const OddActionContext *context)
{
    return ((const Feature *)context->data)->preview;
}

static bool is_shown(const OddActionContext *context)
{
    return gtk_widget_get_visible(GTK_WIDGET(preview_of(context)));
}

static void toggle(const OddActionContext *context)
{
    gtk_widget_grab_focus(GTK_WIDGET(context->page));
    gtk_widget_set_visible(GTK_WIDGET(preview_of(context)), !is_shown(context));
    on_moved(context->data);
}

/* Shows it. NULL if it has no picture. */
static const OddViewpoint *open_preview(const OddActionContext *context)
{
    gtk_widget_show(GTK_WIDGET(preview_of(context)));
    return odd_preview_viewpoint(preview_of(context));
}

static bool is_walking(const OddActionContext *context)
{
    return gtk_widget_get_focus_child(GTK_WIDGET(preview_of(context)));
}

static void toggle_walking(const OddActionContext *context)
{
    if (is_walking(context))
        gtk_widget_grab_focus(GTK_WIDGET(context->page));
    else if (open_preview(context))
        gtk_widget_grab_focus(GTK_WIDGET(preview_of(context)));
}

static void look_from_pointer(const OddActionContext *context)
{
    OddVec at = odd_canvas_gesture(odd_page_canvas(context->page))->at;
    if (open_preview(context))
        odd_preview_look_from(preview_of(context), at);
}

static bool is_raised(const OddActionContext *context)
{
    const OddViewpoint *viewpoint = odd_preview_viewpoint(preview_of(context));
    return viewpoint && viewpoint->camera.height > ODD_EYE_HEIGHT;
}

static void toggle_height(const OddActionContext *context)
{
    double height = is_raised(context) ? ODD_EYE_HEIGHT : RAISED_HEIGHT;
    if (open_preview(context))
        odd_preview_set_height(preview_of(context), height);
}

static const OddAction actions[] = {
    {"show-preview", N_("Show the 3D Preview"), "F7", toggle, odd_action_is_still, is_shown,
     "odd-preview-symbolic"},
    {"walk", N_("Walk in the Preview"), "F6", toggle_walking, odd_action_is_still},
    {"look-from-here", N_("Look from Here"), "<Shift>F7", look_from_pointer, odd_action_in_quarter},
    {"raised-view", N_("Raised View"), "<Control>F7", toggle_height, odd_action_is_still, is_raised,
     "odd-raised-symbolic"},
};

void odd_preview_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("3D Preview"), actions);
    Feature *self = g_new(Feature, 1);
    const OddToolSettings *settings = &odd_quarter_editing_view(ODD_TOWN_PAGE(page))->settings;
    *self = (Feature){ODD_TOWN_PAGE(page), odd_preview_new(odd_page_document(page), settings),
                      ODD_EVERYWHERE};
    g_object_set_data_full(G_OBJECT(page), "odd-preview", self, g_free);

    odd_page_add(page, ODD_SLOT_SECOND_PANE, GTK_WIDGET(self->preview));
    odd_page_add_actions(page, &table, self);
    odd_page_add_buttons(page, ODD_SLOT_SWITCHES, "show-preview");
    odd_preview_add_button(self->preview,
                           odd_action_set_button(odd_page_actions(page), "raised-view"));
    g_signal_connect_swapped(page, "shown-changed", G_CALLBACK(forget_window), self);
    g_signal_connect_swapped(odd_page_canvas(page), "marking", G_CALLBACK(paint_mark), self);
    g_signal_connect_swapped(self->preview, "moved", G_CALLBACK(on_moved), self);
    g_signal_connect_swapped(self->preview, "climbed", G_CALLBACK(odd_page_update_actions), page);
    g_signal_connect_swapped(self->preview, "refused", G_CALLBACK(odd_page_notify), page);
    g_signal_connect_object(page, "actions-changed", G_CALLBACK(odd_preview_follow_settings),
                            self->preview, G_CONNECT_SWAPPED);
}
