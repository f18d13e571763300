#include "runtime/play/kit/tag.h"

#include "runtime/play/kit/theme.h"
#include "shared/draw/shapes.h"

static OddTextStyle tag_style(void)
{
    OddTextStyle style = odd_theme_text(ODD_TYPE_CAPTION, odd_vec(0.5, 0.5));
    style.bold = true;
    return style;
}

static void paint_tag(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const OddColour *colour = panel->content;
    odd_path_rounded(cr, (OddBounds){.max = size}, size.y / 2);
    odd_fill(cr, *colour);
    OddTextStyle style = tag_style();
    style.colour = odd_colour_legible_on(*colour);
    odd_text_draw(cr, panel->text, odd_vec_scale(size, 0.5), &style);
}

OddBounds odd_show_tag(OddPlayCanvas *canvas, const char *text, OddColour colour, OddVec at,
                       OddVec anchor)
{
    OddTextStyle style = tag_style();
    OddVec size = {ceil(odd_text_measure(text, &style).x) + 20, 24};
    OddVec corner = {at.x - anchor.x * size.x, at.y - anchor.y * size.y};
    OddBounds bounds = {corner, odd_vec_add(corner, size)};
    odd_play_canvas_show(canvas, &(OddPanel){bounds, paint_tag, text, ODD_CONTENT(colour)});
    return bounds;
}

static void paint_pin(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    odd_path_circle(cr, odd_vec_scale(size, 0.5), size.x / 2 - 2);
    odd_fill_outlined(cr, *(const OddColour *)panel->content, ODD_WHITE, 2);
}

void odd_show_pin(OddPlayCanvas *canvas, const char *label, OddColour colour, OddVec at)
{
    odd_play_canvas_show(canvas, &(OddPanel){odd_bounds_centred(at, odd_vec(16, 16)), paint_pin,
                                             ODD_CONTENT(colour)});
    if (label && *label)
        odd_show_tag(canvas, label, colour, odd_vec(at.x, at.y - 10), odd_vec(0.5, 1));
}
