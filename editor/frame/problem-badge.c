#include "editor/frame/problem-badge.h"

#include "shared/draw/colour.h"

void odd_paint_problem_badge(cairo_t *cr, OddVec at, double pixel)
{
    cairo_save(cr);
    cairo_translate(cr, at.x, at.y);
    cairo_scale(cr, pixel, pixel);
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, 8, 0, 2 * G_PI);
    odd_set_colour(cr, ODD_FAULT_COLOUR, 1);
    cairo_fill_preserve(cr);
    odd_set_colour(cr, ODD_WHITE, 1);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);

    /* An exclamation mark. */
    cairo_rectangle(cr, -1, -4.5, 2, 5.5);
    cairo_rectangle(cr, -1, 2.5, 2, 2);
    cairo_fill(cr);
    cairo_restore(cr);
}
