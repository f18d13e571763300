#include "shared/draw/legend.h"

#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/text.h"

static const double row_height = 34, swatch_width = 28, text_gap = 8, entry_gap = 30;
static const double longest_bar = 240;

double odd_paint_legend_entries(cairo_t *cr, const OddLegendEntry *entries, guint count,
                                OddVec corner, double width)
{
    OddTextStyle text = {.size = 15, .colour = ODD_INK, .anchor = {0, 0.5}};
    OddVec at = {0, row_height / 2};
    for (guint i = 0; i < count; i++) {
        double length = swatch_width + text_gap + odd_text_measure(_(entries[i].text), &text).x;
        if (at.x > 0 && at.x + length > width)
            at = odd_vec(0, at.y + row_height);
        if (cr) {
            odd_save_plain(cr);
            cairo_translate(cr, round(corner.x + at.x + swatch_width / 2), round(corner.y + at.y));
            entries[i].swatch(cr, entries[i].variant);
            odd_text_draw(cr, _(entries[i].text), odd_vec(swatch_width / 2 + text_gap, 0), &text);
            cairo_restore(cr);
        }
        at.x += length + entry_gap;
    }
    return at.y + row_height / 2;
}

int odd_round_length(double metres)
{
    int power = 1;
    while (power * 10.0 <= metres && power < G_MAXINT / 100)
        power *= 10;
    return power * (5.0 * power <= metres ? 5 : 2.0 * power <= metres ? 2 : 1);
}

double odd_scale_bar_length(double scale)
{
    return odd_round_length(longest_bar / scale) * scale;
}

void odd_paint_scale_bar(cairo_t *cr, OddVec right_end, double scale, bool metric)
{
    static const double thickness = 7;
    static const int parts = 4;
    int units = odd_round_length(longest_bar / scale);
    double length = odd_scale_bar_length(scale), left = right_end.x - length;
    for (int i = 0; i < parts; i++) {
        cairo_rectangle(cr, left + length * i / parts, right_end.y, length / parts, thickness);
        odd_fill_outlined(cr, i % 2 ? ODD_WHITE : ODD_INK, ODD_INK, 1);
    }
    OddTextStyle style = {.size = 14, .colour = ODD_INK, .anchor = {0.5, 1}};
    g_autofree char *text = g_strdup_printf(metric ? _("%d m") : _("%d px"), units);
    odd_text_draw(cr, "0", odd_vec(left, right_end.y - 3), &style);
    odd_text_draw(cr, text, odd_vec(right_end.x, right_end.y - 3), &style);
}
