#include "editor/balance/gauge.h"

#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"
#include "shared/draw/text.h"

enum {
    ROW = 18, /* pixels, as are the rest */
    PADDING = 4,
    CAPTION = 18,
    DOT = 6,
};

typedef struct {
    OddFairness rows[2];
    int count;
} Gauge;

static double place_of(double score, int width)
{
    return DOT + score * (width - 2 * DOT);
}

static void draw_captions(cairo_t *cr, OddColour ink, int width, int height)
{
    const char *const captions[] = {_("Yellow wins"), _("Fair"), _("Blue wins")};
    for (int i = 0; i < 3; i++)
        odd_text_draw(cr, captions[i], odd_vec(width * i / 2.0, height),
                      &(OddTextStyle){11, .colour = ink, .anchor = {i / 2.0, 1}});
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const Gauge *gauge = data;
    GdkRGBA text;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &text);
    OddColour ink = {text.red, text.green, text.blue}, grey = odd_rgb(0x8b8e94);
    double bottom = height - CAPTION;
    odd_path_rounded(cr, (OddBounds){.max = {width, bottom}}, DOT);
    odd_set_colour(cr, ink, 0.08);
    cairo_fill(cr);
    double left = place_of(0.5 - ODD_FAIR_MARGIN, width);
    cairo_rectangle(cr, left, 0, width - 2 * left, bottom);
    odd_set_colour(cr, odd_rgb(0x4d9e5c), 0.35);
    cairo_fill(cr);

    for (int i = 0; i < gauge->count; i++) {
        const OddFairness *row = &gauge->rows[i];
        double y = PADDING + ROW * (i + 0.5);
        odd_path_segment(cr, odd_vec(place_of(row->interval.low, width), y),
                         odd_vec(place_of(row->interval.high, width), y));
        odd_stroke(cr, i ? grey : ink, i ? 2 : 4);
        odd_path_circle(cr, odd_vec(place_of(row->score, width), y), DOT - 2 * i);
        odd_fill(cr, i ? grey : ink);
    }
    draw_captions(cr, odd_colour_mix(ink, grey, 0.7), width, height);
}

void odd_gauge_show(GtkDrawingArea *area, const OddFairness *fairness, const OddFairness *earlier)
{
    Gauge gauge = {{*fairness}, 1};
    if (earlier)
        gauge.rows[gauge.count++] = *earlier;
    gtk_drawing_area_set_content_height(area, 2 * PADDING + gauge.count * ROW + CAPTION);
    gtk_drawing_area_set_draw_func(area, draw, g_memdup2(&gauge, sizeof gauge), g_free);
}
