#include "runtime/play/notice.h"

#include "runtime/play/kit/theme.h"
#include "shared/draw/shapes.h"

#define NEWS_SECONDS 5.0
#define FAULT_SECONDS 12.0
#define WIDEST 680.0
#define HEADING_HEIGHT 28.0
#define MOST_LINES 7
#define MOST_WRAPS 3

typedef struct {
    OddPlayNoticeKind kind;
    int most_lines;
} Look;

void odd_play_notice_clear(OddPlayNotice *notice)
{
    g_free(notice->heading);
    g_free(notice->text);
    *notice = (OddPlayNotice){0};
}

void odd_play_notice_post(OddPlayNotice *notice, OddPlayNoticeKind kind, const char *heading,
                          const char *text)
{
    odd_play_notice_clear(notice);
    *notice = (OddPlayNotice){kind, g_strdup(heading), g_strdup(text)};
    if (kind != ODD_NOTICE_NEWS)
        g_printerr("%s: %s: %s\n", g_get_prgname(), heading, text);
}

/* Returns the height of the text, and with no `cr` only measures it. */
static double set_text(cairo_t *cr, const char *text, double width, int most_lines)
{
    OddTextStyle style = odd_theme_text(ODD_TYPE_CAPTION, odd_vec(0, 0));
    style.colour = ODD_THEME_TEXT;
    style.width = width - 2 * ODD_THEME_PADDING;
    style.lines = MOST_WRAPS;
    g_auto(GStrv) lines = g_strsplit(text, "\n", most_lines + 1);
    double height = 0;
    for (int i = 0; lines[i]; i++) {
        const char *line = i < most_lines ? lines[i] : "…";
        if (cr)
            odd_text_draw(cr, line, odd_vec(0, height), &style);
        height += odd_text_measure(line, &style).y;
    }
    return height;
}

static void paint(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Look *look = panel->data;
    odd_path_rounded(cr, (OddBounds){.max = size}, ODD_THEME_RADIUS);
    odd_fill(cr, ODD_THEME_GROUND);
    OddTextStyle style = odd_theme_text(ODD_TYPE_LABEL, odd_vec(0, 0));
    style.colour = look->kind == ODD_NOTICE_NEWS ? ODD_THEME_ACCENT : ODD_THEME_DANGER;
    style.width = size.x - 2 * ODD_THEME_PADDING;
    style.shrinks = true;
    cairo_translate(cr, ODD_THEME_PADDING, ODD_THEME_PADDING);
    odd_text_draw(cr, panel->content, odd_vec(0, 0), &style);
    cairo_translate(cr, 0, HEADING_HEIGHT);
    set_text(cr, panel->text, size.x, look->most_lines);
}

void odd_play_notice_show(const OddPlayNotice *notice, OddPlayCanvas *canvas, OddBounds room,
                          int most_lines)
{
    double left = (notice->kind == ODD_NOTICE_NEWS ? NEWS_SECONDS : FAULT_SECONDS) - notice->age;
    if (!notice->text || left <= 0)
        return;
    double width = fmin(odd_bounds_size(room).x, WIDEST);
    OddVec size = {width, set_text(NULL, notice->text, width, most_lines) + HEADING_HEIGHT +
                              2 * ODD_THEME_PADDING};
    OddVec centre = {odd_bounds_centre(room).x, room.min.y + size.y / 2};
    odd_play_canvas_show(canvas,
                         &(OddPanel){odd_bounds_centred(centre, size), paint, notice->text,
                                     notice->heading, strlen(notice->heading) + 1,
                                     &(Look){notice->kind, most_lines}, .fade = 1 - MIN(left, 1)});
}

void odd_play_notice_draw(OddPlayNotice *notice, OddPlayCanvas *canvas, OddBounds room,
                          double seconds)
{
    if (notice->kind != ODD_NOTICE_LASTING)
        notice->age += seconds;
    odd_play_notice_show(notice, canvas, room, MOST_LINES);
}
