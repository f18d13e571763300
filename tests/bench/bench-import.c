/* `oddtown import` beside SUMO's netconvert and polyconvert, on made-up places or on the extracts
 * that are given; and what a box in a large file costs. It needs osmium. */
#include "tests/bench/cost.h"
#include "tests/support/extracts.h"

#include <stdlib.h>

#define IMPORT "'" ODDTOWN "' import --force -o a.town.json "
#define QUIETLY(line) "sh -c \"exec " line " 2>/dev/null\""

static void prepare(const char *line)
{
    int status;
    if (!g_spawn_command_line_sync(line, NULL, NULL, &status, NULL) || status != 0)
        g_error("%s failed", line);
}

/* The line is a format for the file's name. */
#define MEASURE(name, line, file) measure_line(name, g_strdup_printf(QUIETLY(line), file))

static Cost measure_line(const char *name, char *line)
{
    Cost cost = measure(name, execute, line);
    g_free(line);
    return cost;
}

/* SUMO reads only XML, so it gets that, and the conversion is not charged to it. */
static bool beats_sumo(const char *file)
{
    g_print("%s\n", file);
    g_autofree char *convert = g_strdup_printf("osmium sort -O -o peer.osm '%s'", file);
    prepare(convert);
    Cost own = MEASURE("oddtown import", IMPORT "'%s'", file);
    Cost net = MEASURE("netconvert", "netconvert -X never --osm-files %s -o a.net.xml", "peer.osm");
    Cost shapes = MEASURE("polyconvert",
                          "polyconvert -X never --xml-validation.net never --osm-files %s "
                          "--net-file a.net.xml -o a.poly.xml",
                          "peer.osm");
    return meets("share of SUMO's processor time",
                 own.cpu_seconds / (net.cpu_seconds + shapes.cpu_seconds), 0.5);
}

/* A step, so that its memory is not counted for later ones. The name is the side in metres. */
static bool write_jumble(const char *name)
{
    double side = g_ascii_strtod(name, NULL);
    g_autoptr(TestExtract) extract = test_jumble(1, side, side);
    g_autofree char *text = test_extract_text(extract);
    return g_file_set_contents(name, text, -1, NULL);
}

static bool memory_follows_box(void)
{
    run_once(write_jumble, "6000.osm");
    run_once(write_jumble, "12000.osm");
    Cost small = MEASURE("a box in 36 km²", IMPORT "--bbox 0.01,-0.014,0.014,-0.01 %s", "6000.osm");
    Cost large =
        MEASURE("a box in 144 km²", IMPORT "--bbox 0.01,-0.014,0.014,-0.01 %s", "12000.osm");
    Cost refusal =
        measure("refusing 144 km²", execute, "sh -c \"! " IMPORT "12000.osm 2>/dev/null\"");
    bool met = meets("memory in four times the file", large.megabytes / small.megabytes, 1.2);
    return meets("seconds to refuse", refusal.seconds, 0.1) && met;
}

int main(int argc, char **argv)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
    for (int i = 1; i < argc; i++)
        g_ptr_array_add(files, g_canonicalize_filename(argv[i], NULL));
    g_autofree char *peer = g_find_program_in_path("netconvert");
    if (!peer) {
        g_print("SUMO is not installed.\n");
        return EXIT_SKIPPED;
    }
    char *folder = enter_scratch_folder();
    bool met = true;
    if (argc == 1) {
        met = memory_follows_box();
        run_once(write_jumble, "800.osm");
        g_ptr_array_add(files, g_strdup("800.osm"));
    }
    for (guint i = 0; i < files->len; i++)
        met &= beats_sumo(files->pdata[i]);
    remove_scratch_folder(folder);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
