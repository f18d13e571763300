/* `oddtown import` beside SUMO's netconvert and polyconvert, on made-up places or on the extracts
 * that are given; and what a box in a large file costs. It needs osmium. */
#include "tests/bench/cost.h"
#include "tests/support/extracts.h"

#include <stdlib.h>

#define IMPORT "'" ODDTOWN "' import --force -o a.town.json "
#define QUIETLY(line) "sh -c \"exec " line " 2>/dev/null\""

/* The line is a format for the file's name. */
#define MEASURE(name, line, file) measure_line(name, g_strdup_printf(QUIETLY(line), file))

static Cost measure_line(const char *name, char *line)
{
    Cost cost = measure(name, execute, line);
    g_free(line);
    return cost;
}

/* SUMO reads only XML, so it gets that, and the conversion is not charged to it. */
static double share_of_sumo(const char *file)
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
    return own.cpu_seconds / (net.cpu_seconds + shapes.cpu_seconds);
}

/* A step, so that its memory is not counted for later ones. The name is the side in metres. */
static bool write_jumble(const char *name)
{
    double side = g_ascii_strtod(name, NULL);
    g_autoptr(TestExtract) extract = test_jumble(1, side, side);
    g_autofree char *text = test_extract_text(extract);
    return g_file_set_contents(name, text, -1, NULL);
}

/* Ten by ten blocks of twelve houses, whose streets share their junctions. */
static bool write_blocks(const char *name)
{
    enum {
        SIDE = 11,
        PITCH = 80
    };
    g_autoptr(TestExtract) extract = test_extract_new(SIDE * PITCH, SIDE * PITCH);
    for (int row = 0; row < SIDE; row++)
        for (int column = 0; column < SIDE; column++)
            test_node(extract, odd_vec((column + 0.5) * PITCH, (row + 0.5) * PITCH), "");
    for (int street = 0; street < 2 * SIDE; street++) {
        GString *way = g_string_new(NULL);
        g_string_printf(way, "<way id='%" G_GINT64_FORMAT "' version='1'>", extract->next_id++);
        for (int i = 0; i < SIDE; i++)
            g_string_append_printf(
                way, "<nd ref='%d'/>",
                1 + (street < SIDE ? street * SIDE + i : i * SIDE + street - SIDE));
        g_ptr_array_add(
            extract->lines,
            g_string_free(g_string_append(way, "<tag k='highway' v='residential'/></way>"), false));
    }
    for (int row = 0; row < 2 * (SIDE - 1); row++) {
        for (int column = 0; column < 6 * (SIDE - 1); column++) {
            int x = PITCH / 2 + column / 6 * PITCH + 12 + column % 6 * 11;
            int y = PITCH / 2 + row / 2 * PITCH + 14 + row % 2 * 52;
            test_rectangle(extract, odd_box(odd_vec(x, y), odd_vec(11, 14), 0), "building=yes");
        }
    }
    g_autofree char *text = test_extract_text(extract);
    return g_file_set_contents(name, text, -1, NULL);
}

static bool memory_follows_box(void)
{
    run_once(write_jumble, "6000.osm");
    run_once(write_jumble, "12000.osm");
    Cost small = MEASURE("a box in 6 km", IMPORT "--bbox 0.01,-0.014,0.014,-0.01 %s", "6000.osm");
    Cost large = MEASURE("a box in 12 km", IMPORT "--bbox 0.01,-0.014,0.014,-0.01 %s", "12000.osm");
    Cost refusal =
        measure("refusing 12 km", execute, "sh -c \"! " IMPORT "12000.osm 2>/dev/null\"");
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
        /* The worst case: everything must give way, and SUMO finds no junction to build. */
        run_once(write_jumble, "800.osm");
        g_print("%.2f of SUMO's processor time\n", share_of_sumo("800.osm"));
        run_once(write_blocks, "blocks.osm");
        g_ptr_array_add(files, g_strdup("blocks.osm"));
    }
    for (guint i = 0; i < files->len; i++)
        met &= meets("share of SUMO's processor time", share_of_sumo(files->pdata[i]), 0.5);
    remove_scratch_folder(folder);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
