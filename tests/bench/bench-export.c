/* The size of a scene, and whether the memory that it takes grows with the town. */
#include "tests/bench/cost.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#define RUN "'" ODDTOWN "' "

static double megabytes_of(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 ? (double)status.st_size / 1e6 : G_MAXDOUBLE;
}

/* Returns the memory beyond what holding the town takes. */
static double export_merged(guint quarters, bool *met)
{
    g_autofree char *generate =
        g_strdup_printf(RUN "generate town --seed 1 --quarters %u -o a.town.json", quarters);
    g_print("%u quarters\n", quarters);
    run_once(execute, generate);
    Cost held = measure("info", execute, RUN "info a.town.json");
    Cost merged =
        measure("export --merge", execute, RUN "export a.town.json --merge --jobs 2 -o a.glb");
    *met &= meets("MB a merged quarter", megabytes_of("a.glb") / quarters, 0.7);
    return merged.megabytes - held.megabytes;
}

int main(void)
{
    char *folder = enter_scratch_folder();
    bool met = true;
    double small = export_merged(30, &met);
    measure("export", execute, RUN "export a.town.json --jobs 2 -o a.glb");
    g_print("%.2f MB a quarter that is not merged\n", megabytes_of("a.glb") / 30);
    double large = export_merged(300, &met);
    met &= meets("working memory for ten times the quarters", large / small, 2);
    remove_scratch_folder(folder);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
