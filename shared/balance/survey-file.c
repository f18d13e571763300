/* A survey as JSON. */
#include "shared/balance/survey.h"
#include "shared/base/array.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/json-reader.h"
#include "shared/base/json-writer.h"
#include "shared/base/limits.h"
#include "shared/base/output.h"

#define FORMAT "oddtown-survey"
#define MOST_COUNT ((gint64)1 << 53)
#define FARTHEST 1e12

enum {
    VERSION = 1,
    DECIMALS = 3,
};

/* Writing */

static GString *member(GString *out, const char *key, int depth)
{
    odd_json_new_line(out, depth);
    odd_json_key(out, key);
    return out;
}

static void write_counts(GString *out, OddCounts counts)
{
    odd_json_open(out, '[');
    for (int side = 0; side < ODD_N_SIDES; side++)
        odd_json_int(out, (gint64)counts.of[side]);
    odd_json_close(out, ']');
}

static void write_plot(GString *out, const OddPlot *plot)
{
    odd_json_new_line(out, 2);
    odd_json_open(out, '{');
    odd_json_int(member(out, "id", 3), plot->id);
    write_counts(member(out, "held", 3), plot->held);
    odd_json_open(member(out, "cells", 3), '[');
    ODD_EACH_NODE (node, plot->cells) {
        const OddHeatCell *cell = g_tree_node_key(node);
        odd_json_open(out, '[');
        odd_json_int(out, cell->column);
        odd_json_int(out, cell->row);
        for (int heat = 0; heat < ODD_N_HEATS; heat++)
            write_counts(out, cell->heats[heat]);
        odd_json_close(out, ']');
    }
    odd_json_close(out, ']');
    odd_json_close_on_new_line(out, '}', 2);
}

bool odd_survey_save(const OddSurvey *survey, const char *path, GError **error)
{
    g_autoptr(GString) out = g_string_new("{");
    odd_json_string(member(out, "format", 1), FORMAT);
    odd_json_int(member(out, "version", 1), VERSION);
    odd_json_number(member(out, "left", 1), survey->grid.origin.x, DECIMALS);
    odd_json_number(member(out, "top", 1), survey->grid.origin.y, DECIMALS);
    odd_json_number(member(out, "cell", 1), survey->grid.cell, DECIMALS);
    odd_json_int(member(out, "plot_count", 1), survey->grid.n_plots);
    odd_json_int(member(out, "moments", 1), (gint64)survey->moments);
    odd_json_open(member(out, "timeline", 1), '[');
    ODD_EACH (const OddCounts, held, survey->timeline)
        write_counts(out, *held);
    odd_json_close(out, ']');
    odd_json_open(member(out, "plots", 1), '[');
    ODD_EACH_NODE (node, survey->plots)
        write_plot(out, g_tree_node_key(node));
    odd_json_close_on_new_line(out, ']', 1);
    g_string_append(out, "\n}\n");
    return odd_file_write(path, out->str, out->len, error);
}

/* Reading. Members come in the order in which they are written. */

static OddJsonReader *expect_key(OddJsonReader *reader, const char *key)
{
    if (g_strcmp0(odd_json_next_key(reader), key) != 0)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("the key “%s” is missing"), key);
    return reader;
}

static OddJsonReader *expect_element(OddJsonReader *reader)
{
    if (!odd_json_next_element(reader))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("this list is too short"));
    return reader;
}

static void leave_array(OddJsonReader *reader)
{
    if (odd_json_next_element(reader))
        odd_json_fail(reader, ODD_ERROR_INVALID, _("this list is too long"));
}

static void leave_object(OddJsonReader *reader)
{
    const char *key = odd_json_next_key(reader);
    if (key)
        odd_json_fail(reader, ODD_ERROR_INVALID, _("unknown key “%s”"), key);
}

static OddCounts read_counts(OddJsonReader *reader)
{
    OddCounts counts;
    odd_json_enter_array(reader);
    for (int side = 0; side < ODD_N_SIDES; side++)
        counts.of[side] = odd_json_read_int(expect_element(reader), 0, MOST_COUNT);
    leave_array(reader);
    return counts;
}

static void read_cell(OddJsonReader *reader, OddPlot *plot)
{
    OddHeatCell cell;
    odd_json_enter_array(reader);
    cell.column = (int)odd_json_read_int(expect_element(reader), 0, ODD_SURVEY_SIDE - 1);
    cell.row = (int)odd_json_read_int(expect_element(reader), 0, ODD_SURVEY_SIDE - 1);
    for (int heat = 0; heat < ODD_N_HEATS; heat++)
        cell.heats[heat] = read_counts(expect_element(reader));
    leave_array(reader);
    odd_plot_add_cell(plot, &cell);
}

static void read_plot(OddJsonReader *reader, OddSurvey *survey)
{
    odd_json_enter_object(reader);
    OddId id = (OddId)odd_json_read_int(expect_key(reader, "id"), 0, G_MAXINT32);
    OddPlot *plot = odd_survey_open_plot(survey, id);
    plot->held = read_counts(expect_key(reader, "held"));
    odd_json_enter_array(expect_key(reader, "cells"));
    while (odd_json_next_element(reader))
        read_cell(reader, plot);
    leave_object(reader);
}

static void read_survey(OddJsonReader *reader, OddSurvey *survey)
{
    OddSurveyGrid *grid = &survey->grid;
    odd_json_enter_object(reader);
    odd_json_read_string(expect_key(reader, "format"));
    odd_json_read_int(expect_key(reader, "version"), 1, VERSION);
    grid->origin.x = odd_json_read_number(expect_key(reader, "left"), -FARTHEST, FARTHEST);
    grid->origin.y = odd_json_read_number(expect_key(reader, "top"), -FARTHEST, FARTHEST);
    grid->cell = odd_json_read_number(expect_key(reader, "cell"), 1, FARTHEST);
    grid->n_plots = odd_json_read_int(expect_key(reader, "plot_count"), 1, ODD_MAX_QUARTERS);
    survey->moments = odd_json_read_int(expect_key(reader, "moments"), 0, MOST_COUNT);
    odd_json_enter_array(expect_key(reader, "timeline"));
    while (odd_json_next_element(reader)) {
        OddCounts held = read_counts(reader);
        g_array_append_val(survey->timeline, held);
    }
    odd_json_enter_array(expect_key(reader, "plots"));
    while (odd_json_next_element(reader))
        read_plot(reader, survey);
    leave_object(reader);
}

OddSurvey *odd_survey_load(const char *path, GError **error)
{
    g_autoptr(GBytes) text = odd_file_read(path, ODD_MAX_RESULT_BYTES, error);
    if (!text)
        return NULL;
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(text, path, NULL);
    g_autoptr(OddSurvey) survey = odd_survey_new(&(OddSurveyGrid){0});
    read_survey(reader, survey);
    odd_json_check_format(reader, FORMAT, VERSION);
    return odd_json_reader_finish(reader, error) ? g_steal_pointer(&survey) : NULL;
}
