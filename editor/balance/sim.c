#include "editor/balance/sim.h"

#include "editor/frame/report-dialog.h"
#include "shared/base/i18n.h"

typedef struct {
    guint expected, count; /* of result lines */
    GString *results, *messages;
} Output;

/* False if the line is of another kind. */
static bool take_progress(const char *line, OddWork *work)
{
    g_auto(GStrv) parts =
        g_regex_split_simple("^{\"played\": (\\d+), \"most\": (\\d+)}$", line, 0, 0);
    bool is_progress = g_strv_length(parts) > 2;
    if (is_progress)
        odd_work_report(work, g_ascii_strtod(parts[1], NULL) / g_ascii_strtod(parts[2], NULL));
    return is_progress;
}

static void take_line(Output *output, const char *line, OddWork *work)
{
    if (take_progress(line, work))
        return;
    g_string_append_printf(*line == '{' ? output->results : output->messages, "%s\n", line);
    if (*line == '{')
        odd_work_report(work, (double)++output->count / output->expected);
}

static bool listen_to(GSubprocess *sim, Output *output, OddWork *work, GError **error)
{
    g_autoptr(GDataInputStream) lines = g_data_input_stream_new(g_subprocess_get_stdout_pipe(sim));
    GError *cause = NULL;
    for (char *line;
         (line = g_data_input_stream_read_line(lines, NULL, odd_work_cancellable(work), &cause));
         g_free(line))
        take_line(output, line, work);
    if (cause)
        g_propagate_error(error, cause);
    return !cause;
}

GBytes *odd_sim_run(const OddSimRun *run, OddWork *work, GError **error)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "--json", "--blue", run->players[ODD_BLUE], "--yellow",
                            run->players[ODD_YELLOW], NULL);
    g_strv_builder_addv(builder, (const char **)run->options);
    g_auto(GStrv) options = g_strv_builder_end(builder);
    g_autoptr(GSubprocess) sim =
        odd_stage_run(run->stage, ODD_PROGRAM_SIM, (const char *const *)options,
                      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE, error);
    if (!sim)
        return NULL;

    g_autoptr(GString) results = g_string_new(NULL), messages = g_string_new(NULL);
    bool heard = listen_to(sim, &(Output){run->lines, 0, results, messages}, work, error);
    if (!heard)
        g_subprocess_force_exit(sim);
    if (g_subprocess_wait_check(sim, NULL, heard ? error : NULL) && heard)
        return g_string_free_to_bytes(g_steal_pointer(&results));
    g_autofree char *said = g_utf8_make_valid(messages->str, -1);
    g_prefix_error(error, "%s", said);
    return NULL;
}

void odd_sim_complain(GtkWidget *page, const GError *error)
{
    odd_report_dialog_show(GTK_WINDOW(gtk_widget_get_root(page)),
                           error->domain == ODD_ERROR ? _("Mend This Before Measuring")
                                                      : _("Could Not Play the Matches"),
                           error->message);
}
