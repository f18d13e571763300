/* The widget that shows a view, pans and zooms it, and passes the pointer on to its tool.
 *
 * Signals:
 *   "refused" (const char *reason)  the tool turned a gesture down
 *   "marking" (cairo_t *cr)         others may paint over the view's marks, in the map's units
 *   "pointed"                       the pointer is over another place on the map
 *   "context"                       a click with the secondary button, at the gesture's place */
#pragma once

#include "editor/frame/view.h"

#include <gtk/gtk.h>

#define ODD_TYPE_CANVAS (odd_canvas_get_type())
G_DECLARE_FINAL_TYPE(OddCanvas, odd_canvas, ODD, CANVAS, GtkDrawingArea)

/* Borrows the view, which may be NULL, and fits it. Any gesture is forgotten. */
void odd_canvas_set_view(OddCanvas *self, OddView *view);
OddView *odd_canvas_view(OddCanvas *self);

/* Tells it that the view's map has changed. Queueing a draw renews only the marks. */
void odd_canvas_repaint(OddCanvas *self);

/* Likewise for only a part, in the map's units, and so many pixels around it. */
void odd_canvas_repaint_area(OddCanvas *self, OddBounds area, double margin);

/* Tells it that only the view's overlay has changed. */
void odd_canvas_repaint_overlay(OddCanvas *self);

/* Opens a menu at the pointer. */
void odd_canvas_show_menu(OddCanvas *self, GMenuModel *menu);

/* Shows the whole map, also through resizes, until the next pan or zoom. */
void odd_canvas_fit(OddCanvas *self);

/* In or out by so many steps, about the middle. */
void odd_canvas_zoom(OddCanvas *self, double steps);

/* Moves the window onto the map by so many pixels. */
void odd_canvas_pan(OddCanvas *self, OddVec pixels);

/* Centres on a place, at no fewer than `scale` pixels to a unit. */
void odd_canvas_reveal(OddCanvas *self, OddVec place, double scale);

/* Tells the tool afresh where the pointer is, and asks it for a cursor. */
void odd_canvas_track_pointer(OddCanvas *self);

/* For the keyboard: puts the pointer at a place, and pans to keep that in sight, until the mouse
 * next moves; and clicks where the pointer is. No gesture may be under way. */
void odd_canvas_point_at(OddCanvas *self, OddVec place);
void odd_canvas_click(OddCanvas *self);

/* Abandons the gesture under way. False if there was none. */
bool odd_canvas_cancel(OddCanvas *self);

const OddGesture *odd_canvas_gesture(OddCanvas *self);
