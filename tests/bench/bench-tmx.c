/* Converts a map of four CSV layers of 1,024 × 1,024, and has Tiled do the same if it is installed.
 * Then times what an editor does to that map. */
#include "shared/base/output.h"
#include "shared/tmx/edit.h"
#include "shared/tmx/patch.h"
#include "shared/tmx/tmx-file.h"
#include "tests/bench/cost.h"

#include <glib/gstdio.h>
#include <time.h>
#include <unistd.h>

enum {
    SIDE = 1024,
    N_LAYERS = 4,
    N_TILES = 256,
    N_OBJECTS = 200,
    N_EDITS = 200,
    STROKE_DABS = 100,
};

#define MIN_SPEED_RATIO 3.0
#define MAX_EDIT_MS 8.0

/* Tiled decodes it, and a portable bitmap is the simplest that it takes. */
static bool write_sheet(const char *path)
{
    g_autoptr(GString) image = g_string_new("P1 256 256\n");
    for (int i = 0; i < 256 * 256; i++)
        g_string_append(image, "0\n");
    return odd_file_write(path, image->str, image->len, NULL);
}

static bool make(const char *path)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(
        text,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16'>"
        "<image source='sheet.pbm' width='256' height='256'/></tileset></map>",
        SIDE, SIDE);
    g_autoptr(GBytes) bytes = g_bytes_new(text->str, text->len);
    g_autoptr(OddTmx) map = odd_tmx_read(bytes, path, NULL, NULL);
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autofree guint32 *gids = g_new(guint32, SIDE * SIDE);
    for (int i = 0; i < N_LAYERS; i++) {
        for (int cell = 0; cell < SIDE * SIDE; cell++)
            gids[cell] = g_rand_int_range(dice, 1, N_TILES + 1);
        OddId layer = odd_tmx_add_layer(map, ODD_TMX_TILE_LAYER, "tiles", 0, 0, NULL);
        odd_tmx_set_cells(map, layer, odd_tmx_area(map), gids, NULL);
    }
    OddId layer = odd_tmx_add_layer(map, ODD_TMX_OBJECT_LAYER, "objects", 0, 0, NULL);
    for (int i = 0; i < N_OBJECTS; i++) {
        OddId id = odd_tmx_add_object(map, layer, &(OddTmxObject){.type = "tower", .at = {i, i}});
        odd_tmx_set_property(map, ODD_TMX_OF_OBJECT(id), "side", ODD_TMX_STRING, "blue");
    }
    return write_sheet("sheet.pbm") && odd_tmx_save(map, path, NULL);
}

static bool convert(const char *path)
{
    OddTmx *map = odd_tmx_load(path, NULL);
    return map && odd_tmx_save(map, "ours.tmx", NULL);
}

static bool convert_with_tiled(const char *path)
{
    g_setenv("QT_QPA_PLATFORM", "offscreen", true);
    return execlp("tiled", "tiled", "--export-map", "tmx", path, "theirs.tmx", NULL) == 0;
}

static void stroke(OddTmx *map, int turn)
{
    guint32 dab[25];
    for (guint i = 0; i < G_N_ELEMENTS(dab); i++)
        dab[i] = 1 + turn % N_TILES;
    for (int i = 0; i < STROKE_DABS; i++)
        odd_tmx_set_cells(map, 1, (OddTmxRect){i * 3 + turn, i * 2, 5, 5}, dab, NULL);
}

static void move_object(OddTmx *map, int turn)
{
    OddTmxObject object = *odd_tmx_object(map, 1 + turn % N_OBJECTS);
    object.at.x += 1;
    odd_tmx_change_object(map, &object);
}

/* With its copy of the map and its patch, in milliseconds of the processor. */
static double time_edit(OddTmx *map, void (*edit)(OddTmx *, int))
{
    clock_t start = clock();
    for (int turn = 0; turn < N_EDITS; turn++) {
        g_autoptr(OddTmx) before = odd_tmx_copy(map);
        edit(map, turn);
        odd_tmx_patch_free(odd_tmx_patch_new(before, map));
    }
    return 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC / N_EDITS;
}

static bool compare_with_tiled(Cost ours, const char *path)
{
    g_autofree char *tiled = g_find_program_in_path("tiled");
    if (!tiled) {
        g_print("Install Tiled to compare with it.\n");
        return true;
    }
    Cost theirs = measure("tiled --export-map", convert_with_tiled, path);
    bool met =
        meets("share of Tiled's time", ours.cpu_seconds / theirs.cpu_seconds, 1 / MIN_SPEED_RATIO);
    return meets("share of Tiled's memory", ours.megabytes / theirs.megabytes, 1) && met;
}

int main(void)
{
    char *folder = enter_scratch_folder();
    const char *path = "large.tmx";
    measure("make", make, path);
    bool met = compare_with_tiled(measure("convert", convert, path), path);

    g_autoptr(OddTmx) map = odd_tmx_load(path, NULL);
    met &= meets("ms for a brush stroke", time_edit(map, stroke), MAX_EDIT_MS);
    met &= meets("ms to move an object", time_edit(map, move_object), MAX_EDIT_MS);
    remove_scratch_folder(folder);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
