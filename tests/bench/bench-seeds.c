/* Puts a range of seeds, by default 1..10000, through the soundness checker. The seed chooses the
 * options, so that every topology meets every style, pattern, size, share of mirrors and number of
 * doors. */
#include "generator/town/generate.h"
#include "shared/base/jobs.h"
#include "shared/base/parse.h"
#include "shared/base/random.h"
#include "shared/town/check.h"

typedef struct {
    OddSeedRange seeds;
    guint64 unsound;
} Sweep;

static OddTownOptions options_for(guint64 seed)
{
    static const int counts[] = {4, 6, 6, 8, 9, 12};
    guint n_styles = g_strv_length((char **)odd_style_names);
    const char *style = odd_style_names[seed / ODD_N_TOPOLOGIES % (n_styles + 1)];
    OddRandom random = odd_random_stream(seed, "sweep", 0);

    OddTownOptions options = odd_town_options_default();
    options.topology = seed % ODD_N_TOPOLOGIES;
    options.style = style ? odd_style_builtin(style) : NULL;
    options.quarters = counts[odd_random_below(&random, G_N_ELEMENTS(counts))];
    options.mirrors = odd_random_below(&random, 3) / 4.0;
    if (odd_random_chance(&random, 0.5))
        options.pattern = odd_random_int(&random, ODD_PATTERN_RING_ROAD, ODD_PATTERN_CURVES);
    if (odd_random_chance(&random, 0.3))
        options.doors = odd_random_int(&random, 0, 8);
    if (odd_random_chance(&random, 0.2)) {
        options.quarter_size[0] = odd_random_int(&random, 60, 300);
        options.quarter_size[1] = odd_random_int(&random, 60, 300);
    }
    return options;
}

/* Returns what is wrong, or NULL. */
static void *work(guint64 index, void *data)
{
    const Sweep *sweep = data;
    guint64 seed = sweep->seeds.first + index;
    OddTownOptions options = options_for(seed);
    g_autoptr(GError) error = NULL;
    g_autoptr(OddTown) town =
        odd_town_generate(seed, &options, &(OddGenerateControl){.jobs = 1}, &error);
    if (town && odd_town_require_sound(town, town->name, &error))
        return NULL;
    g_autoptr(GRefString) recorded = odd_town_options_write(&options);
    return g_strdup_printf("seed %" G_GUINT64_FORMAT " %s: %s", seed, recorded, error->message);
}

static bool collect(guint64 index, void *result, void *data)
{
    Sweep *sweep = data;
    g_autofree char *fault = result;
    if (fault) {
        g_print("%s\n", fault);
        sweep->unsound++;
    }
    return true;
}

int main(int argc, char **argv)
{
    Sweep sweep = {0};
    g_autoptr(GError) error = NULL;
    if (!odd_parse_seed_range("seeds", argc > 1 ? argv[1] : "1..10000", &sweep.seeds, &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    guint64 count = sweep.seeds.last - sweep.seeds.first + 1;
    odd_jobs_run(&(OddJobs){work, collect, g_free, &sweep}, count, 0);
    g_print("%" G_GUINT64_FORMAT " of %" G_GUINT64_FORMAT " towns are sound\n",
            count - sweep.unsound, count);
    return sweep.unsound ? EXIT_FAILURE : EXIT_SUCCESS;
}
