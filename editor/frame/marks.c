#include "editor/frame/marks.h"

#include "shared/draw/shapes.h"
#include "shared/draw/text.h"

/* In pixels. */
#define LINE_WIDTH 2.0
#define RIM_WIDTH 4.0

void odd_stroke_rimmed(cairo_t *cr, double pixel, OddColour colour, double alpha)
{
    odd_set_colour(cr, odd_colour_legible_on(colour), 0.85 * alpha);
    cairo_set_line_width(cr, RIM_WIDTH * pixel);
    cairo_stroke_preserve(cr);
    odd_set_colour(cr, colour, alpha);
    cairo_set_line_width(cr, LINE_WIDTH * pixel);
    cairo_stroke(cr);
}

void odd_paint_band(cairo_t *cr, OddBounds box, double pixel)
{
    cairo_rectangle(cr, box.min.x, box.min.y, box.max.x - box.min.x, box.max.y - box.min.y);
    odd_set_colour(cr, ODD_SELECTION_COLOUR, 0.15);
    cairo_fill_preserve(cr);
    odd_stroke_rimmed(cr, pixel / 2, ODD_SELECTION_COLOUR, 1);
}

void odd_paint_crosshair(cairo_t *cr, OddVec at, double pixel)
{
    cairo_new_path(cr);
    for (int azimuth = 0; azimuth < 360; azimuth += 90)
        odd_path_segment(cr, odd_vec_step(at, odd_direction(azimuth), 7 * pixel),
                         odd_vec_step(at, odd_direction(azimuth), 16 * pixel));
    odd_stroke_rimmed(cr, pixel, ODD_WHITE, 1);
}

void odd_paint_tag(cairo_t *cr, OddVec at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    OddTextStyle style = {.size = 12, .bold = true, .colour = ODD_WHITE};
    odd_save_upright(cr, at);
    /* It moves in from the right, and goes above the place, where it would be cut off. */
    OddVec size = odd_text_measure(text, &style), room = odd_clip_bounds(cr).max;
    OddVec corner = {MIN(20, room.x - size.x - 6), size.y + 24 < room.y ? 18 : -18 - size.y};
    cairo_new_path(cr);
    odd_path_rounded(cr, odd_bounds_around(corner, odd_vec_add(corner, size), 4), 5);
    odd_fill(cr, ODD_INK);
    odd_text_draw(cr, text, corner, &style);
    cairo_restore(cr);
}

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
