#include "generator/cli/seeds.h"

#include "generator/cli/info.h"
#include "generator/cli/pins.h"
#include "shared/base/jobs.h"
#include "shared/base/output.h"
#include "shared/base/parse.h"
#include "shared/base/terminal.h"

#include <errno.h>

void odd_seed_request_clear(OddSeedRequest *request)
{
    g_free(request->seed);
    g_free(request->seeds);
    g_free(request->jobs);
    g_free(request->output);
}

bool odd_seed_request_check(const OddSeedRequest *request, GError **error)
{
    return odd_exclude_options("--seed", request->seed, "--seeds", request->seeds, error) &&
           (request->seeds || odd_require_option("--seed", request->seed, error));
}

static bool check_output(const OddSeedRequest *request, OddMapKind kind, const char *path,
                         GError **error)
{
    return odd_check_map_output(kind, path, error) &&
           (request->force || odd_check_no_pins(path, kind, error));
}

static bool generate_one(const OddSeedRequest *request, const OddMapMaker *maker, guint jobs,
                         GError **error)
{
    if (request->json && odd_output_is_standard(request->output))
        return odd_fail(error, ODD_ERROR_USAGE, _("%s and %s cannot both write to %s"), "--json",
                        "-o", _("standard output"));
    if ((request->output || !request->json) &&
        !check_output(request, maker->kind, request->output, error))
        return false;
    g_autoptr(OddOpenMap) map = g_new0(OddOpenMap, 1);
    map->jobs = jobs;
    if (!maker->make(map, odd_parse_seed(request->seed), maker->options, jobs, error) ||
        (request->output && !odd_map_save(map, request->output, error)))
        return false;
    if (request->json) {
        g_autofree char *line = odd_describe_map(map, true);
        g_print("%s", line);
    }
    return true;
}

typedef struct {
    const OddSeedRequest *request;
    const OddMapMaker *maker;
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

static bool save_in_folder(const Batch *batch, const OddOpenMap *map, guint64 seed, GError **error)
{
    g_autofree char *name =
        g_strdup_printf("%" G_GUINT64_FORMAT "%s", seed, odd_map_ending(batch->maker->kind));
    g_autofree char *path = g_build_filename(batch->request->output, name, NULL);
    return check_output(batch->request, batch->maker->kind, path, error) &&
           odd_map_save(map, path, error);
}

static void *work(guint64 index, void *data)
{
    const Batch *batch = data;
    guint64 seed = batch->first + index;
    Report *report = g_new0(Report, 1);
    g_autoptr(OddOpenMap) map = g_new0(OddOpenMap, 1);
    map->jobs = 1;
    if (batch->maker->make(map, seed, batch->maker->options, map->jobs, &report->error) &&
        (!batch->request->output || save_in_folder(batch, map, seed, &report->error)))
        report->text = odd_describe_map(map, batch->request->json);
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
    odd_terminal_flush();
    return ok;
}

static bool generate_many(const OddSeedRequest *request, const OddMapMaker *maker, guint jobs,
                          GError **error)
{
    OddSeedRange range;
    if (!odd_parse_seed_range("--seeds", request->seeds, &range, error) ||
        (request->output && !odd_check_folder_output(request->output, error)))
        return false;
    if (request->output && g_mkdir_with_parents(request->output, 0777) != 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("%s: the folder cannot be made: %s"),
                        request->output, g_strerror(errno));
    Batch batch = {request, maker, range.first, error};
    guint64 count = range.last - range.first + 1;
    return odd_jobs_run(&(OddJobs){work, collect, report_free, &batch}, count, jobs);
}

bool odd_generate_maps(const OddSeedRequest *request, const OddMapMaker *maker, GError **error)
{
    guint jobs = 0;
    return odd_read_jobs_option(request->jobs, &jobs, error) &&
           (request->seeds ? generate_many : generate_one)(request, maker, jobs, error);
}
