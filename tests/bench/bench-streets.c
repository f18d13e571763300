/* Kilometres of street a second: `oddtown generate town` against SUMO's netgenerate, on a grid
 * with as many kilometres. Each is a whole process that writes its file. */
#include "shared/town/info.h"
#include "shared/town/town-file.h"
#include "tests/bench/cost.h"

#define GENERATE "'" ODDTOWN "' generate town --seed 1 --quarters 1000 -o a.town.json"
#define BLOCK_METRES 50

static double street_metres(const char *path)
{
    g_autoptr(OddTown) town = odd_town_load(path, NULL, NULL);
    g_autoptr(OddTownInfo) info = odd_town_info_new(town);
    return info->street_length;
}

/* A street counts once, though SUMO makes an edge each way. */
static double grid_metres(int junctions_a_side)
{
    return 2.0 * junctions_a_side * (junctions_a_side - 1) * BLOCK_METRES;
}

static double rate(const char *name, double metres, double seconds)
{
    g_print("%-28s %7.0f km a second, for %.0f km\n", name, metres / 1000 / seconds, metres / 1000);
    return metres / seconds;
}

/* By the clock. */
static bool compare(const char *name, const char *command, double least_ratio)
{
    Cost own = measure(name, execute, command);
    double metres = street_metres("a.town.json");
    int side = 2;
    while (grid_metres(side + 1) <= metres)
        side++;
    g_autofree char *line =
        g_strdup_printf("netgenerate --grid --grid.length %d --no-internal-links --no-turnarounds "
                        "--grid.number %d -o a.net.xml",
                        BLOCK_METRES, side);
    Cost peer = measure("netgenerate", execute, line);
    double ratio = rate(name, metres, own.seconds);
    ratio /= rate("netgenerate", grid_metres(side), peer.seconds);
    return reaches("ratio", ratio, least_ratio);
}

int main(void)
{
    g_autofree char *peer_path = g_find_program_in_path("netgenerate");
    if (!peer_path) {
        g_print("netgenerate is not installed. It is in Debian's package sumo.\n");
        return EXIT_SKIPPED;
    }
    char *folder = enter_scratch_folder();
    bool met = compare("the styles' patterns", GENERATE, 4);
    met &= compare("ring-road", GENERATE " --pattern ring-road", 7);
    remove_scratch_folder(folder);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
