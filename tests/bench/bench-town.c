/* Generates and writes 1,000 default quarters, loads them, and has json-c parse the same file.
 * Each step runs in a process of its own, so that its peak memory is its own. */
#include "generator/town/generate.h"
#include "shared/town/town-file.h"

#include <glib/gstdio.h>
#include <json.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum {
    N_QUARTERS = 1000,
    N_RUNS = 3,
    MAX_MEGABYTES = 150,
};

#define MAX_GENERATE_SECONDS 2.0
#define MAX_LOAD_RATIO 1.5

typedef struct {
    double seconds, cpu_seconds, megabytes;
} Cost;

/* A step's process ends with it, so none is charged for freeing what it made. */
typedef bool (*Step)(const char *path);

static bool generate(const char *path)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = N_QUARTERS;
    OddTown *town = odd_town_generate(1, &options, NULL, NULL);
    return town && odd_town_save(town, path, NULL);
}

static bool load(const char *path)
{
    OddTown *town = odd_town_load(path, NULL, NULL);
    return town && town->quarters->len == N_QUARTERS;
}

static bool parse(const char *path)
{
    g_autofree char *text = NULL;
    return g_file_get_contents(path, &text, NULL, NULL) && json_tokener_parse(text);
}

static double seconds_in(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

static Cost run_once(Step step, const char *path)
{
    gint64 start = g_get_monotonic_time();
    pid_t child = fork();
    if (child == 0)
        _exit(step(path) ? EXIT_SUCCESS : EXIT_FAILURE);
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        g_error("A step failed");
    return (Cost){
        .seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC,
        .cpu_seconds = seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime),
        .megabytes = (double)usage.ru_maxrss * 1024 / 1e6,
    };
}

/* The least time, and the most memory, of a few runs. */
static Cost measure(const char *name, Step step, const char *path)
{
    Cost cost = {INFINITY, INFINITY, 0};
    for (int run = 0; run < N_RUNS; run++) {
        Cost once = run_once(step, path);
        cost.seconds = MIN(cost.seconds, once.seconds);
        cost.cpu_seconds = MIN(cost.cpu_seconds, once.cpu_seconds);
        cost.megabytes = MAX(cost.megabytes, once.megabytes);
    }
    g_print("%-20s %6.2f s %6.2f s of CPU %6.0f MB\n", name, cost.seconds, cost.cpu_seconds,
            cost.megabytes);
    return cost;
}

static bool meets(const char *target, double value, double limit)
{
    g_print("%-28s %7.2f, limit %g: %s\n", target, value, limit, value <= limit ? "met" : "MISSED");
    return value <= limit;
}

int main(void)
{
    g_autofree char *folder = g_dir_make_tmp("oddtown-bench-XXXXXX", NULL);
    g_assert(folder);
    g_autofree char *path = g_build_filename(folder, "large" ODD_TOWN_ENDING, NULL);
    Cost generating = measure("generate and write", generate, path);
    Cost loading = measure("load", load, path);
    Cost parsing = measure("json-c's bare parse", parse, path);

    GStatBuf status;
    if (g_stat(path, &status) == 0)
        g_print("%d quarters, %.1f MB, %u cores\n", N_QUARTERS, (double)status.st_size / 1e6,
                g_get_num_processors());
    g_remove(path);
    g_rmdir(folder);

    bool met = meets("seconds to generate", generating.seconds, MAX_GENERATE_SECONDS);
    met &= meets("MB to generate", generating.megabytes, MAX_MEGABYTES);
    met &= meets("load against json-c", loading.seconds / parsing.seconds, MAX_LOAD_RATIO);
    met &= meets("MB to load", loading.megabytes, MAX_MEGABYTES);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
