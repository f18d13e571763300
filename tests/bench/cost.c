#include "tests/bench/cost.h"

#include <glib/gstdio.h>
#include <math.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    N_RUNS = 3
};

static double seconds_in(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / G_USEC_PER_SEC;
}

void prepare(const char *line)
{
    int status;
    if (!g_spawn_command_line_sync(line, NULL, NULL, &status, NULL) || status != 0)
        g_error("%s failed", line);
}

Cost run_once(Step step, const char *path)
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

bool execute(const char *line)
{
    g_auto(GStrv) words = NULL;
    return g_shell_parse_argv(line, NULL, &words, NULL) && freopen("/dev/null", "w", stdout) &&
           execvp(words[0], words) == 0;
}

Cost measure(const char *name, Step step, const char *path)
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

bool meets(const char *target, double value, double limit)
{
    g_print("%-28s %7.2f, limit %g: %s\n", target, value, limit, value <= limit ? "met" : "MISSED");
    return value <= limit;
}

bool reaches(const char *target, double value, double least)
{
    g_print("%-28s %7.2f, least %g: %s\n", target, value, least, value >= least ? "met" : "MISSED");
    return value >= least;
}

char *enter_scratch_folder(void)
{
    char *folder = g_dir_make_tmp("oddtown-bench-XXXXXX", NULL);
    if (!folder || g_chdir(folder) != 0)
        g_error("There is no scratch folder");
    return folder;
}

void remove_scratch_folder(char *folder)
{
    g_autoptr(GDir) files = g_dir_open(folder, 0, NULL);
    for (const char *name; (name = g_dir_read_name(files));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_remove(path);
    }
    g_rmdir(folder);
    g_free(folder);
}
