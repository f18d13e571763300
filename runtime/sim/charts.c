#include "runtime/sim/charts.h"

#include "runtime/sim/html.h"
#include "shared/base/array.h"
#include "shared/base/i18n.h"

enum {
    MOST_BINS = 30,
    MOST_TIME_LABELS = 6,
    MOST_POINTS = 400,          /* of a line */
    N_STACKS = ODD_N_SIDES + 1, /* the last is of draws */
};

/* The drawing of a chart over time, and the plot within it. */
static const OddVec size = {520, 250};
static const OddBounds plot = {{44, 10}, {500, 224}};

/* What the plot spans, from 0. */
typedef struct {
    double seconds, top;
} Axes;

static void add_span(GString *out, const char *class, OddRange span)
{
    odd_html(out, "<i class='%s' style='left:%s%%;width:%s%%'></i>", class, ODD_PERCENT(span.low),
             ODD_PERCENT(span.high - span.low));
}

void odd_chart_score(GString *out, const OddFairness *fairness)
{
    g_string_append(out, "<div class='gauge' aria-hidden='true'>");
    add_span(out, "zone", (OddRange){0.5 - ODD_FAIR_MARGIN, 0.5 + ODD_FAIR_MARGIN});
    add_span(out, "interval", fairness->interval);
    add_span(out, "point", (OddRange){fairness->score, fairness->score});
    odd_html(out,
             "</div><div class='ends' "
             "aria-hidden='true'><span>%s</span><span>%s</span><span>%s</span></div>\n",
             _("Yellow always wins"), _("Fair"), _("Blue always wins"));
}

void odd_chart_share(GString *out, const char *class, double share, OddRange interval)
{
    g_string_append(out, "<div class='bar' aria-hidden='true'>");
    add_span(out, class, (OddRange){0, share});
    add_span(out, "interval", interval);
    g_string_append(out, "</div>");
}

void odd_chart_tug(GString *out, double blue, double yellow)
{
    g_string_append(out, "<div class='bar' aria-hidden='true'>");
    add_span(out, "blue", (OddRange){0, blue});
    add_span(out, "yellow", (OddRange){1 - yellow, 1});
    g_string_append(out, "</div>");
}

/* The least round number of seconds of which fewer than `most` span so many. */
static int time_step(double seconds, int most)
{
    static const int steps[] = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        if (seconds < steps[i] * most)
            return steps[i];
    return 3600 * ((int)(seconds / 3600 / most) + 1);
}

static OddVec place_of(const Axes *axes, double seconds, double value)
{
    return odd_vec(plot.min.x + (plot.max.x - plot.min.x) * seconds / axes->seconds,
                   plot.max.y - (plot.max.y - plot.min.y) * value / axes->top);
}

static void open_chart(GString *out, const char *label)
{
    odd_html(out, "<svg class='chart' role='img' aria-label='%s' viewBox='0 0 %d %d'>\n", label,
             (int)size.x, (int)size.y);
}

/* With four rules above the base. `unit` follows their values. */
static void add_axes(GString *out, const Axes *axes, const char *unit)
{
    for (int i = 0; i <= 4; i++) {
        double value = axes->top * i / 4, y = place_of(axes, 0, value).y;
        odd_html(
            out,
            "<path class='rule' d='M%d %sH%d'/><text class='value' x='%d' y='%s'>%.0f%s</text>\n",
            (int)plot.min.x, ODD_NUMBER(y), (int)plot.max.x, (int)plot.min.x - 8, ODD_NUMBER(y + 4),
            value, unit);
    }
    int step = time_step(axes->seconds, MOST_TIME_LABELS);
    for (int seconds = 0; seconds <= axes->seconds; seconds += step) {
        g_autofree char *time = odd_format_duration(seconds);
        odd_html(out, "<text x='%s' y='%d'>%s</text>\n", ODD_NUMBER(place_of(axes, seconds, 0).x),
                 (int)plot.max.y + 19, time);
    }
}

static void add_bin(GString *out, const Axes *axes, int from, int to, const guint counts[N_STACKS])
{
    static const char *const classes[N_STACKS] = {"blue", "yellow", "draw"};
    g_autofree char *first = odd_format_duration(from), *last = odd_format_duration(to);
    g_string_append(out, "<g>");
    odd_html_text(out, "title", NULL, _("%s to %s: blue %u, yellow %u, drawn %u"), first, last,
                  counts[ODD_BLUE], counts[ODD_YELLOW], counts[ODD_N_SIDES]);
    guint below = 0;
    for (int stack = 0; stack < N_STACKS; below += counts[stack++]) {
        OddVec min = place_of(axes, from, below + counts[stack]), max = place_of(axes, to, below);
        if (counts[stack])
            odd_html(out, "<rect class='%s' x='%s' y='%s' width='%s' height='%s'/>", classes[stack],
                     ODD_NUMBER(min.x + 1), ODD_NUMBER(min.y), ODD_NUMBER(max.x - min.x - 2),
                     ODD_NUMBER(max.y - min.y));
    }
    g_string_append(out, "</g>\n");
}

void odd_chart_lengths(GString *out, const OddTally *tally)
{
    double longest = odd_tally_lengths(tally).longest;
    int step = time_step(longest, MOST_BINS), n_bins = (int)longest / step + 1;
    guint counts[MOST_BINS][N_STACKS] = {0}, totals[MOST_BINS] = {0}, tallest = 0;
    ODD_EACH (const OddResult, result, tally->results) {
        int bin = result->ticks / ODD_TICKS_PER_SECOND / step;
        OddSide winner = result->outcome.winner;
        counts[bin][winner == ODD_NO_SIDE ? ODD_N_SIDES : winner]++;
        totals[bin]++;
        tallest = MAX(tallest, totals[bin]);
    }
    Axes axes = {n_bins * step, 4 * ceil(tallest / 4.0)};
    open_chart(out, _("The number of matches of each length"));
    add_axes(out, &axes, "");
    for (int bin = 0; bin < n_bins; bin++)
        add_bin(out, &axes, bin * step, (bin + 1) * step, counts[bin]);
    g_string_append(out, "</svg>\n");
}

/* `percents` has a value for each moment. */
static void add_line(GString *out, const Axes *axes, const char *class, const double *percents,
                     guint count)
{
    guint points = MIN(count, MOST_POINTS);
    g_assert(points > 1);
    odd_html(out, "<polyline class='%s' points='", class);
    for (guint i = 0; i < points; i++) {
        guint moment = (guint)((guint64)i * (count - 1) / (points - 1));
        OddVec at = place_of(axes, axes->seconds * moment / (count - 1), percents[moment]);
        odd_html(out, "%s,%s ", ODD_NUMBER(at.x), ODD_NUMBER(at.y));
    }
    g_string_append(out, "'/>\n");
}

static double *percents_in_play(const OddTally *tally, guint count)
{
    double *percents = g_new0(double, count);
    ODD_EACH (const OddResult, result, tally->results)
        percents[(result->ticks - 1) / ODD_MOMENT_TICKS] += 100.0 / (double)tally->matches;
    for (guint moment = count - 1; moment > 0; moment--)
        percents[moment - 1] += percents[moment];
    return percents;
}

void odd_chart_ownership(GString *out, const OddTally *tally, const OddSurvey *survey)
{
    guint count = survey->timeline->len;
    Axes axes = {(count - 1.0) * ODD_MOMENT_TICKS / ODD_TICKS_PER_SECOND, 100};
    open_chart(out, _("The share of the map that each side holds, over time"));
    add_axes(out, &axes, "%");
    g_autofree double *percents = percents_in_play(tally, count);
    add_line(out, &axes, "playing", percents, count);
    double whole = (double)tally->matches * survey->grid.n_plots * ODD_WHOLE_PLOT;
    for (int side = ODD_YELLOW; side >= ODD_BLUE; side--) {
        for (guint i = 0; i < count; i++)
            percents[i] =
                100 * (double)g_array_index(survey->timeline, OddCounts, i).of[side] / whole;
        add_line(out, &axes, odd_side_names[side], percents, count);
    }
    g_string_append(out, "</svg>\n");
}
