#include "shared/balance/survey.h"

#include "shared/base/array.h"

static int compare_plots(const void *a, const void *b, void *unused)
{
    return ODD_COMPARE(((const OddPlot *)a)->id, ((const OddPlot *)b)->id);
}

static int compare_cells(const void *first, const void *second, void *unused)
{
    const OddHeatCell *a = first, *b = second;
    return a->row != b->row ? a->row - b->row : a->column - b->column;
}

static void free_plot(void *plot)
{
    g_tree_unref(((OddPlot *)plot)->cells);
    g_free(plot);
}

OddSurvey *odd_survey_new(const OddSurveyGrid *grid)
{
    OddSurvey *survey = g_new(OddSurvey, 1);
    *survey = (OddSurvey){*grid, g_tree_new_full(compare_plots, NULL, free_plot, NULL),
                          g_array_new(FALSE, TRUE, sizeof(OddCounts))};
    return survey;
}

void odd_survey_free(OddSurvey *survey)
{
    if (!survey)
        return;
    g_tree_unref(survey->plots);
    g_array_unref(survey->timeline);
    g_free(survey);
}

const OddPlot *odd_survey_plot(const OddSurvey *survey, OddId id)
{
    static const OddPlot empty = {0};
    const OddPlot *plot = g_tree_lookup(survey->plots, &(OddPlot){id});
    return plot ? plot : &empty;
}

OddPlot *odd_survey_open_plot(OddSurvey *survey, OddId id)
{
    OddPlot *plot = g_tree_lookup(survey->plots, &(OddPlot){id});
    if (!plot) {
        plot = g_new(OddPlot, 1);
        *plot = (OddPlot){id, g_tree_new_full(compare_cells, NULL, g_free, NULL)};
        g_tree_insert(survey->plots, plot, plot);
    }
    return plot;
}

static void add_counts(OddCounts *sum, OddCounts part)
{
    for (int side = 0; side < ODD_N_SIDES; side++)
        sum->of[side] += part.of[side];
}

void odd_plot_add_cell(OddPlot *plot, const OddHeatCell *cell)
{
    OddHeatCell *own = g_tree_lookup(plot->cells, cell);
    if (!own) {
        own = g_new(OddHeatCell, 1);
        *own = (OddHeatCell){cell->column, cell->row};
        g_tree_insert(plot->cells, own, own);
    }
    for (int heat = 0; heat < ODD_N_HEATS; heat++) {
        add_counts(&own->heats[heat], cell->heats[heat]);
        add_counts(&plot->heats[heat], cell->heats[heat]);
    }
}

void odd_survey_mark(OddSurvey *survey, OddId plot, OddHeat heat, OddSide side, OddVec at)
{
    OddVec place = odd_vec_scale(odd_vec_sub(at, survey->grid.origin), 1 / survey->grid.cell);
    OddHeatCell cell = {(int)CLAMP(place.x, 0, ODD_SURVEY_SIDE - 1),
                        (int)CLAMP(place.y, 0, ODD_SURVEY_SIDE - 1)};
    cell.heats[heat].of[side] = 1;
    odd_plot_add_cell(odd_survey_open_plot(survey, plot), &cell);
}

void odd_survey_begin_moment(OddSurvey *survey)
{
    g_array_set_size(survey->timeline, survey->timeline->len + 1);
    survey->moments++;
}

void odd_survey_hold(OddSurvey *survey, OddId plot, OddSide side, guint parts)
{
    odd_survey_open_plot(survey, plot)->held.of[side] += parts;
    g_array_index(survey->timeline, OddCounts, survey->timeline->len - 1).of[side] += parts;
}

static OddCounts held_at(const GArray *timeline, guint moment)
{
    return timeline->len ? g_array_index(timeline, OddCounts, MIN(moment, timeline->len - 1))
                         : (OddCounts){0};
}

static void add_timeline(GArray *sum, const GArray *part)
{
    OddCounts last = held_at(sum, G_MAXUINT);
    while (sum->len < part->len)
        g_array_append_val(sum, last);
    for (guint moment = 0; moment < sum->len; moment++)
        add_counts(&g_array_index(sum, OddCounts, moment), held_at(part, moment));
}

void odd_survey_add(OddSurvey *sum, const OddSurvey *part)
{
    ODD_EACH_NODE (node, part->plots) {
        const OddPlot *plot = g_tree_node_key(node);
        OddPlot *own = odd_survey_open_plot(sum, plot->id);
        add_counts(&own->held, plot->held);
        ODD_EACH_NODE (cell, plot->cells)
            odd_plot_add_cell(own, g_tree_node_key(cell));
    }
    add_timeline(sum->timeline, part->timeline);
    sum->moments += part->moments;
}
