#include "editor/preview/pointing.h"

typedef struct {
    OddPointed *point;
    void *data;
    OddGesture gesture;
} Pointing;

static void tell(Pointing *self, OddPointerEvent event, void *controller)
{
    GdkModifierType held = gtk_event_controller_get_current_event_state(controller);
    self->gesture.shift = held & GDK_SHIFT_MASK;
    self->gesture.control = held & GDK_CONTROL_MASK;
    self->gesture.alt = held & GDK_ALT_MASK;
    self->point(self->data, event, &self->gesture);
}

static void end(Pointing *self, OddPointerEvent event, void *controller)
{
    if (!self->gesture.pressed)
        return;
    tell(self, event, controller);
    self->gesture.pressed = self->gesture.dragged = false;
    tell(self, ODD_POINTER_HOVER, controller);
}

static void on_drag_begin(Pointing *self, double x, double y, GtkGesture *drag)
{
    self->gesture.pressed = true;
    self->gesture.start = self->gesture.at = odd_vec(x, y);
    tell(self, ODD_POINTER_PRESS, drag);
}

static void on_drag_update(Pointing *self, double x, double y, GtkGesture *drag)
{
    self->gesture.at = odd_vec_add(self->gesture.start, odd_vec(x, y));
    self->gesture.dragged |= self->gesture.pressed && hypot(x, y) >= ODD_CLICK_PIXELS;
    if (self->gesture.dragged)
        tell(self, ODD_POINTER_DRAG, drag);
}

static void on_drag_end(Pointing *self, double x, double y, GtkGesture *drag)
{
    end(self, ODD_POINTER_RELEASE, drag);
}

static void on_drag_cancel(Pointing *self, GdkEventSequence *sequence, GtkGesture *drag)
{
    end(self, ODD_POINTER_CANCEL, drag);
}

static gboolean on_key(Pointing *self, guint key, guint code, GdkModifierType modifiers,
                       GtkEventController *keys)
{
    if (key != GDK_KEY_Escape || !self->gesture.pressed)
        return GDK_EVENT_PROPAGATE;
    end(self, ODD_POINTER_CANCEL, keys);
    return GDK_EVENT_STOP;
}

static void on_motion(Pointing *self, double x, double y, GtkEventController *motion)
{
    self->gesture.inside = true;
    if (self->gesture.pressed)
        return;
    self->gesture.at = odd_vec(x, y);
    tell(self, ODD_POINTER_HOVER, motion);
}

static void on_leave(Pointing *self, GtkEventController *motion)
{
    self->gesture.inside = false;
    tell(self, ODD_POINTER_HOVER, motion);
}

const OddGesture *odd_pointing_attach(GtkWidget *widget, OddPointed *point, void *data)
{
    Pointing *self = g_new(Pointing, 1);
    *self = (Pointing){point, data, {.clicks = 1, .pixel = 1}};
    g_object_set_data_full(G_OBJECT(widget), "odd-pointing", self, g_free);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(widget, motion);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(widget, keys);
    return &self->gesture;
}
