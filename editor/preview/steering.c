#include "editor/preview/steering.h"

#include "editor/preview/pointing.h"

#include <stdbool.h>

/* Each in a second. */
#define SPEED 7.0
#define TURN_RATE 100.0
#define CLIMB_RATE 8.0

#define HURRY 3.0
#define DEGREES_PER_PIXEL 0.25
/* Seconds that a key counts for as it goes down, so that the shortest tap moves. */
#define TAP_TIME 0.03
#define LONGEST_FRAME 0.25

typedef struct {
    guint keys[2];
    OddMovement rate;
} Binding;

static const Binding bindings[] = {
    {{GDK_KEY_w, GDK_KEY_Up}, {.ahead = SPEED}},
    {{GDK_KEY_s, GDK_KEY_Down}, {.ahead = -SPEED}},
    {{GDK_KEY_a}, {.right = -SPEED}},
    {{GDK_KEY_d}, {.right = SPEED}},
    {{GDK_KEY_Left}, {.turn = -TURN_RATE}},
    {{GDK_KEY_Right}, {.turn = TURN_RATE}},
    {{GDK_KEY_Page_Up}, {.tilt = TURN_RATE / 2}},
    {{GDK_KEY_Page_Down}, {.tilt = -TURN_RATE / 2}},
    {{GDK_KEY_e}, {.climb = CLIMB_RATE}},
    {{GDK_KEY_q}, {.climb = -CLIMB_RATE}},
};

typedef struct {
    GtkWidget *widget;
    OddSteer *steer;
    void *data;
    guint held[G_N_ELEMENTS(bindings)]; /* the code of the key that holds each, or 0 */
    bool hurrying;
    guint tick; /* 0 while nothing is held */
    gint64 last_time;
    double drag_x, drag_y;
} Steering;

static void apply(const Steering *self, const OddMovement *rate, double seconds)
{
    double pace = self->hurrying ? HURRY * seconds : seconds;
    self->steer(self->data,
                &(OddMovement){rate->right * pace, rate->ahead * pace, rate->turn * seconds,
                               rate->tilt * seconds, rate->climb * seconds});
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, void *data)
{
    Steering *self = data;
    gint64 now = g_get_monotonic_time();
    double seconds = MIN((double)(now - self->last_time) / G_USEC_PER_SEC, LONGEST_FRAME);
    self->last_time = now;
    bool any = false;
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++) {
        if (self->held[i]) {
            any = true;
            apply(self, &bindings[i].rate, seconds);
        }
    }
    if (!any)
        self->tick = 0;
    return any;
}

static bool is_shift(guint key)
{
    return key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R;
}

static gboolean on_key_pressed(Steering *self, guint key, guint code, GdkModifierType modifiers)
{
    self->hurrying = is_shift(key) || modifiers & GDK_SHIFT_MASK;
    if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return FALSE;
    key = gdk_keyval_to_lower(key);
    for (size_t i = 0; key && i < G_N_ELEMENTS(bindings); i++) {
        if (bindings[i].keys[0] != key && bindings[i].keys[1] != key)
            continue;
        if (!self->held[i])
            apply(self, &bindings[i].rate, TAP_TIME);
        self->held[i] = code;
        if (!self->tick) {
            self->last_time = g_get_monotonic_time();
            self->tick = gtk_widget_add_tick_callback(self->widget, on_tick, self, NULL);
        }
        return TRUE;
    }
    return FALSE;
}

static void on_key_released(Steering *self, guint key, guint code)
{
    if (is_shift(key))
        self->hurrying = false;
    for (size_t i = 0; i < G_N_ELEMENTS(bindings); i++) {
        if (self->held[i] == code)
            self->held[i] = 0;
    }
}

static void let_go(Steering *self)
{
    memset(self->held, 0, sizeof self->held);
}

static void on_drag_begin(Steering *self)
{
    gtk_widget_grab_focus(self->widget);
    self->drag_x = self->drag_y = 0;
}

static void on_drag_update(Steering *self, double x, double y)
{
    /* A click that shakes must still land on what it was aimed at. */
    if (self->drag_x == 0 && self->drag_y == 0 && hypot(x, y) < ODD_CLICK_PIXELS)
        return;
    self->steer(self->data, &(OddMovement){.turn = (x - self->drag_x) * DEGREES_PER_PIXEL,
                                           .tilt = (self->drag_y - y) * DEGREES_PER_PIXEL});
    self->drag_x = x;
    self->drag_y = y;
}

static gboolean on_scroll(Steering *self, double across, double down)
{
    self->steer(self->data, &(OddMovement){.climb = down});
    return TRUE;
}

void odd_steering_attach(GtkWidget *widget, OddSteer *steer, void *data)
{
    Steering *self = g_new(Steering, 1);
    *self = (Steering){widget, steer, data};
    g_object_set_data_full(G_OBJECT(widget), "odd-steering", self, g_free);
    /* This changes also when the window loses the keyboard, and no release will come. */
    g_signal_connect_swapped(widget, "notify::has-focus", G_CALLBACK(let_go), self);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    gtk_widget_add_controller(widget, keys);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *wheel = gtk_event_controller_scroll_new(
        GTK_EVENT_CONTROLLER_SCROLL_VERTICAL | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, wheel);
}
