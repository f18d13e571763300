#include "editor/frame/canvas.h"

#include "editor/frame/marks.h"
#include "editor/frame/picture.h"

#include <adwaita.h>

#define ZOOM_STEP 1.25
#define SMALLEST_SHARE 0.25  /* of the fitted scale, when zooming out */
#define KEYED_MARGIN 16.0    /* pixels that the keyboard keeps the pointer from the edge */
#define DRAG_PIXELS 4.0      /* any less is a click */
#define PIXELS_PER_STEP 40.0 /* of a touchpad's scrolling, when it zooms */

struct _OddCanvas {
    GtkDrawingArea parent_instance;
    OddView *view;
    OddVec centre; /* the place on the map that is in the middle */
    double scale;  /* pixels to a unit of the map */
    bool fitted;
    OddPicture *picture, *overlay;

    OddGesture gesture;
    OddVec pointer, press; /* in pixels */
    OddVec mouse;          /* where that last was */
    bool keyed;            /* the keyboard has put the pointer elsewhere */
    bool panning;
    bool context_click; /* the secondary button is down, and has hardly moved */
    GtkWidget *menu;    /* or NULL */
    double pinch_scale; /* when the pinch began */
};

G_DEFINE_FINAL_TYPE(OddCanvas, odd_canvas, GTK_TYPE_DRAWING_AREA)

static OddVec half_size(OddCanvas *self)
{
    return odd_vec(gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                   gtk_widget_get_height(GTK_WIDGET(self)) / 2.0);
}

/* The map moves by whole pixels, so that the picture can be shifted. */
static OddOutlook outlook_of(OddCanvas *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    OddVec corner = odd_vec_sub(odd_vec_scale(self->centre, self->scale), half_size(self));
    return (OddOutlook){
        .left = (int)round(corner.x),
        .top = (int)round(corner.y),
        .width = gtk_widget_get_width(widget),
        .height = gtk_widget_get_height(widget),
        .scale = self->scale,
        .density = gtk_widget_get_scale_factor(widget),
        .dark = adw_style_manager_get_dark(adw_style_manager_get_default()),
    };
}

static OddVec to_map(OddCanvas *self, OddVec pixels)
{
    return odd_vec_step(self->centre, odd_vec_sub(pixels, half_size(self)), 1 / self->scale);
}

static double fitted_scale(OddCanvas *self, const OddFraming *framing)
{
    OddVec half = half_size(self);
    OddVec margin = odd_vec_lerp(framing->before, framing->after, 0.5);
    OddVec room = {MAX(half.x - margin.x, half.x / 2), MAX(half.y - margin.y, half.y / 2)};
    OddVec span = odd_vec_scale(odd_vec_sub(framing->bounds.max, framing->bounds.min), 0.5);
    double scale = MIN(MAX(room.x, 1) / span.x, MAX(room.y, 1) / span.y);
    return MIN(scale, framing->fit_scale);
}

/* A drag or a line that has come there goes on. */
static bool leads_away(OddCanvas *self)
{
    OddView *view = self->view;
    return view->type->leads_away && !self->gesture.dragged && !odd_tool_has_begun(view->tool) &&
           view->type->leads_away(view, &self->gesture);
}

static OddGesture gesture_for_tool(OddCanvas *self)
{
    OddGesture gesture = self->gesture;
    gesture.inside &= !leads_away(self);
    return gesture;
}

static void tell_tool(OddCanvas *self, OddPointerEvent event)
{
    g_autoptr(GError) error = NULL;
    OddGesture gesture = gesture_for_tool(self);
    /* The click may be half of a double one, so it places nothing. */
    if (event == ODD_POINTER_RELEASE && self->view->tool != self->view->select_tool &&
        leads_away(self))
        event = ODD_POINTER_CANCEL;
    if (!odd_tool_point(self->view->tool, event, &gesture, &error)) {
        odd_canvas_cancel(self);
        g_signal_emit_by_name(self, "refused", error->message);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void odd_canvas_track_pointer(OddCanvas *self)
{
    if (!self->view)
        return;
    self->gesture.at = to_map(self, self->pointer);
    self->gesture.pixel = 1 / self->scale;
    tell_tool(self, self->gesture.dragged ? ODD_POINTER_DRAG : ODD_POINTER_HOVER);
    const char *cursor =
        leads_away(self) ? "pointer" : odd_tool_cursor(self->view->tool, &self->gesture);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), self->panning ? "grabbing" : cursor);
    g_signal_emit_by_name(self, "pointed");
}

void odd_canvas_repaint(OddCanvas *self)
{
    odd_picture_spoil(self->picture);
    odd_canvas_repaint_overlay(self);
}

void odd_canvas_repaint_overlay(OddCanvas *self)
{
    odd_picture_spoil(self->overlay);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void odd_canvas_repaint_area(OddCanvas *self, OddBounds area, double margin)
{
    odd_picture_spoil_area(self->picture, area, margin);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void odd_canvas_show_menu(OddCanvas *self, GMenuModel *menu)
{
    g_clear_pointer(&self->menu, gtk_widget_unparent);
    self->menu = gtk_popover_menu_new_from_model(menu);
    gtk_widget_set_parent(self->menu, GTK_WIDGET(self));
    gtk_widget_set_halign(self->menu, GTK_ALIGN_START);
    gtk_popover_set_has_arrow(GTK_POPOVER(self->menu), FALSE);
    gtk_popover_set_pointing_to(GTK_POPOVER(self->menu),
                                &(GdkRectangle){(int)self->pointer.x, (int)self->pointer.y, 1, 1});
    gtk_popover_popup(GTK_POPOVER(self->menu));
}

/* Keeps some of the map in sight. */
static void look_at(OddCanvas *self, OddVec centre, double scale)
{
    OddBounds bounds = self->view->type->frame(self->view).bounds;
    self->centre = odd_vec(CLAMP(centre.x, bounds.min.x, bounds.max.x),
                           CLAMP(centre.y, bounds.min.y, bounds.max.y));
    self->scale = scale;
    self->fitted = false;
    odd_canvas_track_pointer(self);
}

static void frame_map(OddCanvas *self)
{
    OddFraming framing = self->view->type->frame(self->view);
    self->scale = fitted_scale(self, &framing);
    self->centre = odd_vec_step(odd_vec_lerp(framing.bounds.min, framing.bounds.max, 0.5),
                                odd_vec_sub(framing.after, framing.before), 0.5 / self->scale);
    self->gesture.pixel = 1 / self->scale;
    self->fitted = true;
}

void odd_canvas_fit(OddCanvas *self)
{
    frame_map(self);
    odd_canvas_repaint(self);
    odd_canvas_track_pointer(self);
}

static void zoom_about(OddCanvas *self, OddVec pixels, double scale)
{
    OddFraming framing = self->view->type->frame(self->view);
    scale = CLAMP(scale, SMALLEST_SHARE * fitted_scale(self, &framing), framing.max_scale);
    OddVec arm = odd_vec_sub(half_size(self), pixels);
    look_at(self, odd_vec_step(to_map(self, pixels), arm, 1 / scale), scale);
}

void odd_canvas_zoom(OddCanvas *self, double steps)
{
    zoom_about(self, half_size(self), self->scale * pow(ZOOM_STEP, steps));
}

void odd_canvas_pan(OddCanvas *self, OddVec pixels)
{
    look_at(self, odd_vec_step(self->centre, pixels, 1 / self->scale), self->scale);
}

void odd_canvas_reveal(OddCanvas *self, OddVec place, double scale)
{
    look_at(self, place, MAX(self->scale, scale));
}

void odd_canvas_set_view(OddCanvas *self, OddView *view)
{
    self->gesture.pressed = self->gesture.dragged = false;
    self->view = view;
    if (view)
        odd_canvas_fit(self);
}

OddView *odd_canvas_view(OddCanvas *self)
{
    return self->view;
}

bool odd_canvas_cancel(OddCanvas *self)
{
    if (!self->gesture.pressed)
        return false;
    self->gesture.pressed = self->gesture.dragged = false;
    tell_tool(self, ODD_POINTER_CANCEL);
    return true;
}

const OddGesture *odd_canvas_gesture(OddCanvas *self)
{
    return &self->gesture;
}

void odd_canvas_point_at(OddCanvas *self, OddVec place)
{
    OddVec half = half_size(self),
           arm = odd_vec_scale(odd_vec_sub(place, self->centre), self->scale);
    OddVec room = odd_vec(MAX(half.x - KEYED_MARGIN, 0), MAX(half.y - KEYED_MARGIN, 0));
    OddVec beyond =
        odd_vec_sub(arm, odd_vec(CLAMP(arm.x, -room.x, room.x), CLAMP(arm.y, -room.y, room.y)));
    self->centre = odd_vec_step(self->centre, beyond, 1 / self->scale);
    self->fitted &= odd_vec_length(beyond) == 0;
    self->pointer = odd_vec_add(half, odd_vec_sub(arm, beyond));
    self->keyed = self->gesture.inside = true;
    self->gesture.shift = self->gesture.control = self->gesture.alt = false;
    odd_canvas_track_pointer(self);
}

void odd_canvas_click(OddCanvas *self)
{
    self->gesture.clicks = 1;
    self->gesture.pressed = true;
    self->gesture.start = self->gesture.at;
    tell_tool(self, ODD_POINTER_PRESS);
    if (self->gesture.pressed)
        tell_tool(self, ODD_POINTER_RELEASE);
    self->gesture.pressed = false;
    odd_canvas_track_pointer(self);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    OddCanvas *self = ODD_CANVAS(area);
    if (!self->view)
        return;
    OddOutlook outlook = outlook_of(self);
    cairo_set_source_surface(cr, odd_picture_update(self->picture, self->view, &outlook), 0, 0);
    cairo_paint(cr);
    if (self->view->type->paint_overlay) {
        cairo_set_source_surface(
            cr, odd_picture_update_overlay(self->overlay, self->view, &outlook), 0, 0);
        cairo_paint(cr);
    }
    odd_outlook_enter(&outlook, cr);
    cairo_save(cr);
    if (self->view->type->paint_marks)
        self->view->type->paint_marks(self->view, cr, &self->gesture);
    OddGesture gesture = gesture_for_tool(self);
    odd_tool_paint(self->view->tool, cr, &gesture);
    cairo_restore(cr);
    if (self->keyed && self->view->tool != self->view->select_tool)
        odd_paint_crosshair(cr, self->gesture.at, self->gesture.pixel);
    g_signal_emit_by_name(self, "marking", cr);
}

static bool is_held(void *controller, GdkModifierType modifier)
{
    return gtk_event_controller_get_current_event_state(controller) & modifier;
}

static void read_modifiers(OddCanvas *self, void *controller)
{
    self->gesture.shift = is_held(controller, GDK_SHIFT_MASK);
    self->gesture.control = is_held(controller, GDK_CONTROL_MASK);
    self->gesture.alt = is_held(controller, GDK_ALT_MASK);
}

/* It captures, so it comes before the drag's beginning. */
static void count_clicks(OddCanvas *self, int count)
{
    self->gesture.clicks = count % 2 ? 1 : 2;
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, OddCanvas *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(self));
    self->keyed = false;
    self->pointer = self->press = odd_vec(x, y);
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    self->panning = button != GDK_BUTTON_PRIMARY;
    self->context_click = button == GDK_BUTTON_SECONDARY;
    read_modifiers(self, drag);
    odd_canvas_track_pointer(self);
    if (self->panning)
        return;
    self->gesture.pressed = true;
    self->gesture.start = self->gesture.at;
    tell_tool(self, ODD_POINTER_PRESS);
}

static void on_drag_update(GtkGestureDrag *drag, double x, double y, OddCanvas *self)
{
    OddVec previous = self->pointer;
    self->pointer = odd_vec_add(self->press, odd_vec(x, y));
    read_modifiers(self, drag);
    bool far = odd_vec_length(odd_vec(x, y)) >= DRAG_PIXELS;
    self->context_click &= !far;
    if (self->gesture.pressed && far) {
        self->fitted = false; /* the drag may change the map's bounds */
        self->gesture.dragged = true;
    }
    if (self->panning)
        odd_canvas_pan(self, odd_vec_sub(previous, self->pointer));
    else
        odd_canvas_track_pointer(self);
}

static void on_drag_end(GtkGestureDrag *drag, double x, double y, OddCanvas *self)
{
    if (self->gesture.pressed)
        on_drag_update(drag, x, y, self);
    if (self->gesture.pressed)
        tell_tool(self, ODD_POINTER_RELEASE);
    bool twice = self->gesture.pressed && !self->gesture.dragged && self->gesture.clicks == 2;
    self->gesture.pressed = self->gesture.dragged = self->panning = false;
    if (twice && self->view->type->activate)
        self->view->type->activate(self->view, &self->gesture);
    odd_canvas_track_pointer(self);
    if (self->context_click)
        g_signal_emit_by_name(self, "context");
}

static void on_motion(OddCanvas *self, double x, double y, GtkEventController *motion)
{
    /* GTK repeats the last motion after each change of layout. */
    if (self->keyed && odd_vec_distance(self->mouse, odd_vec(x, y)) == 0)
        return;
    self->mouse = odd_vec(x, y);
    self->keyed = false;
    self->gesture.inside = true;
    read_modifiers(self, motion);
    if (self->gesture.pressed || self->panning)
        return;
    self->pointer = odd_vec(x, y);
    odd_canvas_track_pointer(self);
}

static void on_leave(OddCanvas *self)
{
    self->gesture.inside = self->keyed;
    odd_canvas_track_pointer(self);
}

/* A wheel zooms. A touchpad pans, or zooms with Ctrl. */
static gboolean on_scroll(GtkEventControllerScroll *scroll, double x, double y, OddCanvas *self)
{
    bool wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    if (wheel || is_held(scroll, GDK_CONTROL_MASK))
        zoom_about(self, self->pointer,
                   self->scale * pow(ZOOM_STEP, wheel ? -y : -y / PIXELS_PER_STEP));
    else
        odd_canvas_pan(self, odd_vec(x, y));
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(OddCanvas *self)
{
    odd_canvas_cancel(self);
    self->pinch_scale = self->scale;
}

static void on_pinch(OddCanvas *self, double factor)
{
    zoom_about(self, self->pointer, self->pinch_scale * factor);
}

static void odd_canvas_resize(GtkDrawingArea *area, int width, int height)
{
    OddCanvas *self = ODD_CANVAS(area);
    if (self->view && self->fitted)
        frame_map(self);
    if (self->menu)
        gtk_popover_present(GTK_POPOVER(self->menu));
}

static void odd_canvas_dispose(GObject *object)
{
    g_clear_pointer(&ODD_CANVAS(object)->menu, gtk_widget_unparent);
    G_OBJECT_CLASS(odd_canvas_parent_class)->dispose(object);
}

static void odd_canvas_finalize(GObject *object)
{
    odd_picture_free(ODD_CANVAS(object)->picture);
    odd_picture_free(ODD_CANVAS(object)->overlay);
    G_OBJECT_CLASS(odd_canvas_parent_class)->finalize(object);
}

static void odd_canvas_class_init(OddCanvasClass *class)
{
    G_OBJECT_CLASS(class)->dispose = odd_canvas_dispose;
    G_OBJECT_CLASS(class)->finalize = odd_canvas_finalize;
    GTK_DRAWING_AREA_CLASS(class)->resize = odd_canvas_resize;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "canvas");
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("refused", ODD_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_STRING);
    g_signal_new("marking", ODD_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_POINTER);
    g_signal_new("context", ODD_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("pointed", ODD_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void *add_controller(OddCanvas *self, void *controller)
{
    gtk_widget_add_controller(GTK_WIDGET(self), controller);
    return controller;
}

static void odd_canvas_init(OddCanvas *self)
{
    self->scale = self->gesture.pixel = 1;
    self->picture = odd_picture_new();
    self->overlay = odd_picture_new();
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);

    GtkEventController *click = add_controller(self, gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(count_clicks), self);

    GtkGestureSingle *drag = add_controller(self, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(odd_canvas_cancel), self);

    GtkEventController *motion = add_controller(self, gtk_event_controller_motion_new());
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);

    GtkEventController *scroll = add_controller(
        self, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), self);

    GtkGesture *pinch = add_controller(self, gtk_gesture_zoom_new());
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
}
