#include "runtime/play/kit/hint-card.h"

#include "runtime/play/kit/theme.h"

static OddTextStyle body_style(void)
{
    OddTextStyle style = odd_theme_text(ODD_TYPE_BODY, odd_vec(0, 0));
    style.size = 16;
    style.width = ODD_HINT_WIDTH - 2 * ODD_THEME_PADDING;
    style.lines = 8;
    return style;
}

/* The content is the title. */
static void paint(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    odd_theme_paint_panel(cr, (OddBounds){.max = size});
    OddTextStyle title = odd_theme_text(ODD_TYPE_LABEL, odd_vec(0, 0));
    title.colour = ODD_THEME_ACCENT;
    odd_text_draw(cr, panel->content, odd_vec(ODD_THEME_PADDING, 10), &title);
    OddTextStyle body = body_style();
    odd_text_draw(cr, panel->text, odd_vec(ODD_THEME_PADDING, 38), &body);
}

OddVec odd_hint_card_size(const char *text)
{
    OddTextStyle style = body_style();
    return odd_vec(ODD_HINT_WIDTH, ceil(odd_text_measure(text, &style).y) + 50);
}

void odd_hint_card_show(OddPlayCanvas *canvas, OddBounds bounds, const char *title,
                        const char *text, double fade)
{
    odd_play_canvas_show(canvas,
                         &(OddPanel){bounds, paint, text, title, strlen(title) + 1, .fade = fade});
}
