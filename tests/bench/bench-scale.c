/* What ten times the quarters cost, in processor time and in peak memory. The steps call what the
 * commands call, so that a program's start does not flatter the ratios. A town's file is named
 * after its number of quarters. */
#include "generator/town/generate.h"
#include "shared/pack/pack-builder.h"
#include "shared/town/check.h"
#include "shared/town/town-file.h"
#include "tests/bench/cost.h"

#define MOST_GROWTH 12
#define N_SMALL_RUNS 10

static bool generate(const char *path)
{
    OddTownOptions options = odd_town_options_default();
    options.quarters = (int)g_ascii_strtoll(path, NULL, 10);
    OddTown *town = odd_town_generate(1, &options, &(OddGenerateControl){.jobs = 1}, NULL);
    return town && odd_town_save(town, path, NULL);
}

static bool load(const char *path)
{
    return odd_town_load(path, NULL, NULL);
}

static bool validate(const char *path)
{
    OddTown *town = odd_town_load(path, NULL, NULL);
    return town && odd_town_check(town)->len == 0;
}

static bool pack(const char *path)
{
    OddPackBuilder *builder = odd_pack_builder_new(NULL);
    return odd_pack_builder_add_path(builder, path, NULL, NULL) &&
           odd_pack_builder_save(builder, "a.oddpack", NULL);
}

/* The large town runs amid ten runs of the small one, so both meet the same load for as long. */
static bool grows_linearly(Step step)
{
    Cost small = {0}, large = {0};
    for (int run = 0; run < N_SMALL_RUNS; run++) {
        Cost once = run_once(step, "100" ODD_TOWN_ENDING);
        small.cpu_seconds += once.cpu_seconds / N_SMALL_RUNS;
        small.megabytes += once.megabytes / N_SMALL_RUNS;
        if (run == N_SMALL_RUNS / 2)
            large = run_once(step, "1000" ODD_TOWN_ENDING);
    }
    g_print("100 quarters: %.3f s, %.0f MB. 1,000 quarters: %.3f s, %.0f MB\n", small.cpu_seconds,
            small.megabytes, large.cpu_seconds, large.megabytes);
    bool met = meets("growth in time", large.cpu_seconds / small.cpu_seconds, MOST_GROWTH);
    return meets("growth in memory", large.megabytes / small.megabytes, MOST_GROWTH) && met;
}

int main(void)
{
    static const struct {
        const char *name;
        Step step;
    } steps[] = {{"generate", generate}, {"load", load}, {"validate", validate}, {"pack", pack}};

    char *folder = enter_scratch_folder();
    bool met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        g_print("To %s\n", steps[i].name);
        met &= grows_linearly(steps[i].step);
    }
    remove_scratch_folder(folder);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
