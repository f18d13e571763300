/* oddtown generate town */
#include "generator/cli/info.h"
#include "generator/cli/map.h"
#include "generator/town/generate.h"
#include "shared/base/jobs.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"
#include "shared/town/town-file.h"

#include <errno.h>
#include <stdio.h>

/* The options as they were typed, and the files that they name. */
typedef struct {
    char *seed, *seeds, *quarters, *topology, *graph, *mirrors, *style, *size;
    char *gun_boxes, *heal_boxes, *jobs, *output;
    gboolean json;
    OddGraph *loaded_graph;
    OddStyle *loaded_style;
} Request;

static void request_clear(Request *request)
{
    char *texts[] = {request->seed,      request->seeds,      request->quarters, request->topology,
                     request->graph,     request->mirrors,    request->style,    request->size,
                     request->gun_boxes, request->heal_boxes, request->jobs,     request->output};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
    odd_graph_free(request->loaded_graph);
    g_clear_pointer(&request->loaded_style, odd_style_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Request, request_clear)

static bool parse(const OddCommand *command, char ***arguments, Request *r, GError **error)
{
    const GOptionEntry options[] = {
        ODD_TEXT_OPTION("seed", &r->seed, "S", N_("A number, or any text")),
        ODD_TEXT_OPTION("seeds", &r->seeds, "A..B", N_("Print the figures of each of these seeds")),
        ODD_TEXT_OPTION("quarters", &r->quarters, "N", N_("From 2 to 4096 (default: 6)")),
        ODD_TEXT_OPTION("topology", &r->topology, N_("NAME"),
                        N_("classic (default), ring, tree, grid, torus or klein")),
        ODD_TEXT_OPTION("graph", &r->graph, N_("FILE"),
                        N_("Take the quarters and links from a GraphML file")),
        ODD_TEXT_OPTION("mirrors", &r->mirrors, N_("SHARE"),
                        N_("Toggle this share of the links, from 0 to 1")),
        ODD_TEXT_OPTION("style", &r->style, N_("NAME|FILE"),
                        N_("downtown, old-town, suburb, industrial or park (default: mixed)")),
        ODD_TEXT_OPTION("quarter-size", &r->size, "WxH", N_("In metres (default: random)")),
        ODD_TEXT_OPTION("gun-boxes", &r->gun_boxes, "N", N_("In each quarter (default: 3)")),
        ODD_TEXT_OPTION("heal-boxes", &r->heal_boxes, "N", N_("In each quarter (default: 1)")),
        ODD_TEXT_OPTION("jobs", &r->jobs, "J", N_("Threads to use (default: one for each core)")),
        ODD_FLAG_OPTION("json", &r->json, N_("Print each town's figures as a line of JSON")),
        ODD_OUTPUT_OPTION(&r->output, N_("FILE|DIR"),
                          N_("Write this file, or with --seeds into this folder")),
        G_OPTION_ENTRY_NULL,
    };
    return odd_command_parse(command, options, arguments, error) &&
           odd_exclude_options("--seed", r->seed, "--seeds", r->seeds, error) &&
           odd_exclude_options("--graph", r->graph, "--quarters", r->quarters, error) &&
           odd_exclude_options("--graph", r->graph, "--topology", r->topology, error) &&
           (r->seeds || odd_require_option("--seed", r->seed, error));
}

static bool read_values(const Request *r, OddTownOptions *options, GError **error)
{
    int topology = options->topology;
    if (r->topology &&
        !odd_parse_choice("--topology", r->topology, odd_topology_names, &topology, error))
        return false;
    options->topology = topology;
    return odd_read_int_option("--quarters", r->quarters, ODD_MIN_QUARTERS, ODD_MAX_QUARTERS,
                               &options->quarters, error) &&
           odd_read_int_option("--gun-boxes", r->gun_boxes, 0, ODD_MAX_BOXES, &options->gun_boxes,
                               error) &&
           odd_read_int_option("--heal-boxes", r->heal_boxes, 0, ODD_MAX_BOXES,
                               &options->heal_boxes, error) &&
           (!r->mirrors ||
            odd_parse_number("--mirrors", r->mirrors, 0, 1, &options->mirrors, error)) &&
           (!r->size || odd_parse_size("--quarter-size", r->size, 1, ODD_MAX_QUARTER_METRES,
                                       options->quarter_size, error));
}

static bool names_file(const char *style)
{
    return !odd_style_builtin(style) &&
           (strpbrk(style, "./") || g_file_test(style, G_FILE_TEST_IS_REGULAR));
}

static bool read_style(Request *request, OddTownOptions *options, GError **error)
{
    if (names_file(request->style)) {
        g_autoptr(GPtrArray) warnings = odd_warnings_new();
        options->style = request->loaded_style = odd_style_load(request->style, warnings, error);
        return options->style;
    }
    int index;
    options->style = odd_style_builtin(request->style);
    return odd_parse_choice("--style", request->style, odd_style_names, &index, error);
}

static bool read_options(Request *request, OddTownOptions *options, GError **error)
{
    *options = odd_town_options_default();
    if (!read_values(request, options, error) ||
        (request->style && !read_style(request, options, error)))
        return false;
    if (request->graph) {
        options->graph = request->loaded_graph = odd_graph_load(request->graph, error);
        if (!options->graph)
            return false;
    }
    return odd_town_options_check(options, error);
}

static bool generate_one(const Request *request, const OddTownOptions *options, guint jobs,
                         GError **error)
{
    if ((request->output || !request->json) && !odd_check_town_output(request->output, error))
        return false;
    OddGenerateControl control = {.jobs = jobs};
    g_autoptr(OddTown) town =
        odd_town_generate(odd_parse_seed(request->seed), options, &control, error);
    if (!town || (request->output && !odd_town_save(town, request->output, error)))
        return false;
    if (request->json) {
        g_autofree char *line = odd_describe_town(town, NULL, true);
        g_print("%s", line);
    }
    return true;
}

typedef struct {
    const Request *request;
    const OddTownOptions *options;
    guint64 first;
    GError **error;
} Batch;

/* It has a text or an error. */
typedef struct {
    char *text;
    GError *error;
} Report;

static void report_free(void *data)
{
    Report *report = data;
    g_free(report->text);
    g_clear_error(&report->error);
    g_free(report);
}

static bool save_in_folder(const OddTown *town, const char *folder, GError **error)
{
    g_autofree char *name =
        g_strdup_printf("%" G_GUINT64_FORMAT ODD_TOWN_ENDING, town->generator.seed);
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return odd_town_save(town, path, error);
}

static void *work(guint64 index, void *data)
{
    const Batch *batch = data;
    const char *folder = batch->request->output;
    Report *report = g_new0(Report, 1);
    OddGenerateControl control = {.jobs = 1};
    g_autoptr(OddTown) town =
        odd_town_generate(batch->first + index, batch->options, &control, &report->error);
    if (town && (!folder || save_in_folder(town, folder, &report->error)))
        report->text = odd_describe_town(town, NULL, batch->request->json);
    return report;
}

static bool collect(guint64 index, void *result, void *data)
{
    const Batch *batch = data;
    Report *report = result;
    bool ok = report->text;
    if (ok)
        g_print("%s%s", index && !batch->request->json ? "\n" : "", report->text);
    else
        g_propagate_error(batch->error, g_steal_pointer(&report->error));
    report_free(report);
    /* Whoever reads the lines gets each at once, and the batch ends when nobody can. */
    return ok && (fflush(stdout) == 0 ||
                  odd_fail(batch->error, ODD_ERROR_INVALID, _("The batch was stopped")));
}

static bool generate_many(const Request *request, const OddTownOptions *options, guint jobs,
                          GError **error)
{
    OddSeedRange range;
    if (!odd_parse_seed_range("--seeds", request->seeds, &range, error))
        return false;
    if (request->output && g_mkdir_with_parents(request->output, 0777) != 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("%s: the folder cannot be made: %s"),
                        request->output, g_strerror(errno));
    Batch batch = {request, options, range.first, error};
    guint64 count = range.last - range.first + 1;
    return odd_jobs_run(&(OddJobs){work, collect, report_free, &batch}, count, jobs);
}

static bool run(const OddCommand *command, char ***arguments, GError **error)
{
    g_auto(Request) request = {0};
    OddTownOptions options;
    guint jobs = 0;
    return parse(command, arguments, &request, error) &&
           odd_read_jobs_option(request.jobs, &jobs, error) &&
           read_options(&request, &options, error) &&
           (request.seeds ? generate_many : generate_one)(&request, &options, jobs, error);
}

const OddCommand odd_generate_town_command = {
    "generate town", NULL, N_("Make a town from a seed"), 0, 0, run,
};
