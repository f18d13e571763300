#include "shared/draw/panels.h"

#include "shared/draw/shapes.h"
#include "shared/draw/text.h"

void odd_paint_line(cairo_t *cr, const char *text, OddVec at, double width, double size,
                    bool strong)
{
    OddTextStyle style = {
        size,           strong,         strong ? ODD_INK : ODD_FAINT_INK, .anchor = {0, 0.5},
        .width = width, .shrinks = true};
    odd_text_draw(cr, text, at, &style);
}

void odd_paint_title(cairo_t *cr, OddVec corner, double width, const char *title, const char *facts)
{
    odd_paint_line(cr, title, odd_vec(corner.x, corner.y + 22), width, 46, true);
    odd_paint_line(cr, facts, odd_vec(corner.x + 2, corner.y + 68), width, 18, false);
}

void odd_paint_panel(cairo_t *cr, OddBounds box, double indent, const char *heading,
                     const char *facts)
{
    odd_path_rounded(cr, odd_bounds_around(box.min, box.max, -0.5), 10);
    odd_fill_outlined(cr, ODD_WHITE, odd_colour_shade(ODD_PAPER, -0.13), 1);
    double x = box.min.x + ODD_CARD_PADDING + indent, width = box.max.x - ODD_CARD_PADDING - x;
    odd_paint_line(cr, heading, odd_vec(x, box.min.y + 27), width, 21, true);
    odd_paint_line(cr, facts, odd_vec(x, box.min.y + 50), width, 13.5, false);
}
