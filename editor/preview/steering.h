/* Turns the keys, drags and wheel on a widget into movements. It asks for frames only while a key
 * is held. */
#pragma once

#include <gtk/gtk.h>

/* As the picture shows them. */
typedef struct {
    double right, ahead; /* metres, for somebody on foot */
    double turn, tilt;   /* degrees to the right and upward */
    double climb;        /* steps of the wheel upward */
} OddMovement;

typedef void OddSteer(void *data, const OddMovement *movement);

/* It lasts as long as the widget, and borrows `data` for that time. */
void odd_steering_attach(GtkWidget *widget, OddSteer *steer, void *data);
