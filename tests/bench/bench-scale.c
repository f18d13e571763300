/* What ten times the quarters cost, in processor time and in peak memory. The steps call what the
 * commands call, so that a program's start does not flatter the ratios. A town's file is named
 * after its number of quarters. */
#include "generator/town/generate.h"
#include "shared/pack/pack-builder.h"
#include "shared/town/check.h"
#include "shared/town/town-file.h"
#include "tests/bench/cost.h"

#define MOST_GROWTH 12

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
        Cost small = measure("100 quarters", steps[i].step, "100" ODD_TOWN_ENDING);
        Cost large = measure("1,000 quarters", steps[i].step, "1000" ODD_TOWN_ENDING);
        met &= meets("growth in time", large.cpu_seconds / small.cpu_seconds, MOST_GROWTH);
        met &= meets("growth in memory", large.megabytes / small.megabytes, MOST_GROWTH);
    }
    remove_scratch_folder(folder);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
