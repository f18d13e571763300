#include "runtime/play/pages/score-chart.h"

#include "runtime/play/kit/theme.h"
#include "runtime/play/presentation.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define WIDEST 760.0
#define HEIGHT 440.0
#define PADDING 24.0
#define LINE_WIDTH 3.0
#define MOST_MARKS 6

typedef struct {
    OddBounds bounds;
    double seconds, score; /* at its right and at its top */
} Plot;

static OddVec place(const Plot *plot, double seconds, double score)
{
    OddVec size = odd_bounds_size(plot->bounds);
    return odd_vec(plot->bounds.min.x + size.x * seconds / plot->seconds,
                   plot->bounds.max.y - size.y * score / plot->score);
}

/* The least of 1, 2, 5, 10, 20… that needs few enough marks. */
static int round_step(double span)
{
    for (int power = 1;; power *= 10)
        for (int factor = 1; factor <= 5; factor += factor == 1 ? 1 : 3)
            if (power * factor * MOST_MARKS >= span)
                return power * factor;
}

static void paint_axes(cairo_t *cr, const Plot *plot)
{
    OddTextStyle style = odd_theme_text(ODD_TYPE_CAPTION, odd_vec(1, 0.5));
    for (int score = 0; score <= plot->score; score += round_step(plot->score)) {
        OddVec left = place(plot, 0, score);
        odd_path_segment(cr, left, place(plot, plot->seconds, score));
        odd_stroke(cr, odd_colour_mix(ODD_THEME_RAISED, ODD_THEME_MUTED, 0.15), 1);
        g_autofree char *label = g_strdup_printf("%d", score);
        odd_text_draw(cr, label, odd_vec(left.x - 10, left.y), &style);
    }
    style.anchor = odd_vec(0.5, 0);
    int step =
        plot->seconds > 120 ? 60 * round_step(plot->seconds / 60) : round_step(plot->seconds);
    for (int seconds = 0; seconds <= plot->seconds; seconds += step) {
        g_autofree char *label = odd_clock_text(odd_ticks(seconds));
        odd_text_draw(cr, label, odd_vec_add(place(plot, seconds, 0), odd_vec(0, 8)), &style);
    }
}

static void path_scores(cairo_t *cr, const Plot *plot, const OddMatch *match, OddSide side)
{
    /* Side by side, so that no line hides another where the scores are equal. */
    double shift = (side - (match->setup.teams.n_seats - 1) / 2.0) * LINE_WIDTH;
    const GArray *history = match->replay->standings;
    OddVec at = place(plot, 0, g_array_index(history, OddStanding, 0).scores[side]);
    ODD_EACH (const OddStanding, standing, history) {
        OddVec next = place(plot, standing->tick * ODD_TICK_SECONDS, standing->scores[side]);
        cairo_line_to(cr, next.x, at.y + shift);
        cairo_line_to(cr, next.x, next.y + shift);
        at = next;
    }
    cairo_line_to(cr, plot->bounds.max.x, at.y + shift);
}

static OddColour line_colour(OddSide side)
{
    return odd_colour_shade(odd_side_colour(side), 0.15);
}

static void paint_scores(cairo_t *cr, const Plot *plot, const OddMatch *match, OddSide side)
{
    path_scores(cr, plot, match, side);
    cairo_line_to(cr, plot->bounds.max.x, plot->bounds.max.y);
    cairo_line_to(cr, plot->bounds.min.x, plot->bounds.max.y);
    odd_set_colour(cr, line_colour(side), 0.13);
    cairo_fill(cr);
    path_scores(cr, plot, match, side);
    odd_stroke(cr, line_colour(side), LINE_WIDTH);
}

/* In two columns of that width. */
static void paint_legend(cairo_t *cr, const OddMatch *match, OddVec corner, double width)
{
    OddTextStyle style = odd_theme_text(ODD_TYPE_BODY, odd_vec(0, 0.5));
    style.width = width - 32;
    style.shrinks = true;
    ODD_EACH_SEAT (side, &match->setup) {
        OddVec at = {corner.x + width * (side % 2), corner.y + (side > ODD_YELLOW) * PADDING};
        odd_path_circle(cr, odd_vec(at.x + 7, at.y), 7);
        odd_fill(cr, line_colour(side));
        g_autofree char *player = odd_seat_title(&match->setup.seats[side]);
        g_autofree char *label = g_strdup_printf(_("%s: %.0f (%s)"), odd_side_title(side),
                                                 match->standing.scores[side], player);
        odd_text_draw(cr, label, odd_vec(at.x + 22, at.y), &style);
    }
}

static void paint_chart(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const OddSession *session = panel->data;
    const OddMatch *match = session->match;
    odd_path_rounded(cr, (OddBounds){.max = size}, ODD_THEME_RADIUS);
    odd_fill(cr, ODD_THEME_GROUND);
    OddTextStyle style = odd_theme_text(ODD_TYPE_HEADING, odd_vec(0, 0));
    odd_text_draw(cr, _(odd_presentation_of(match->arena)->score_label),
                  odd_vec(PADDING, PADDING - 6), &style);
    paint_legend(cr, match, odd_vec(PADDING, 3 * PADDING), (size.x - 2 * PADDING) / 2);

    Plot plot = {{{2.5 * PADDING, 5 * PADDING}, {size.x - 1.5 * PADDING, size.y - 2 * PADDING}},
                 fmax(1, match->standing.tick * ODD_TICK_SECONDS),
                 1};
    ODD_EACH (const OddStanding, standing, match->replay->standings)
        ODD_EACH_SEAT (side, &match->setup)
            plot.score = fmax(plot.score, standing->scores[side]);
    paint_axes(cr, &plot);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    ODD_EACH_SEAT (side, &match->setup)
        paint_scores(cr, &plot, match, side);
}

void odd_score_chart_draw(OddPlayCanvas *canvas, OddBounds room, const OddSession *session)
{
    OddVec size = {fmin(WIDEST, odd_bounds_size(room).x), HEIGHT};
    odd_play_canvas_show(canvas, &(OddPanel){odd_bounds_centred(odd_bounds_centre(room), size),
                                             paint_chart, ODD_CONTENT(session->furthest), session});
}
