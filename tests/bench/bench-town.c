/* Generates and writes 1,000 default quarters, loads them, and has json-c parse the same file.
 * Each step runs in a process of its own, so that its peak memory is its own. */
#include "generator/town/generate.h"
#include "shared/town/town-file.h"
#include "tests/bench/cost.h"

#include <glib/gstdio.h>
#include <json.h>

enum {
    N_QUARTERS = 1000,
    MAX_MEGABYTES = 200,
};

#define MAX_GENERATE_SECONDS 2.0
#define MAX_LOAD_RATIO 1.5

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

int main(void)
{
    char *folder = enter_scratch_folder();
    const char *path = "large" ODD_TOWN_ENDING;
    Cost generating = measure("generate and write", generate, path);
    Cost loading = measure("load", load, path);
    Cost parsing = measure("json-c's bare parse", parse, path);

    GStatBuf status;
    if (g_stat(path, &status) == 0)
        g_print("%d quarters, %.1f MB, %u cores\n", N_QUARTERS, (double)status.st_size / 1e6,
                g_get_num_processors());
    remove_scratch_folder(folder);

    bool met = meets("seconds to generate", generating.seconds, MAX_GENERATE_SECONDS);
    met &= meets("MB to generate", generating.megabytes, MAX_MEGABYTES);
    met &= meets("load against json-c", loading.seconds / parsing.seconds, MAX_LOAD_RATIO);
    met &= meets("MB to load", loading.megabytes, MAX_MEGABYTES);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
