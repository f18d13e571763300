/* How much sooner the programs end with two threads than with one. It goes by the clock, so it
 * needs an idle machine. */
#include "tests/bench/cost.h"

#define GENERATE "'" ODDTOWN "' generate "
#define PLAY "'" ODDTOWN_SIM "' "
#define LEAST_GAIN 1.5

static const struct {
    const char *name, *line;
} tasks[] = {
    {"one town of 2,000 quarters", GENERATE "town --seed 1 --quarters 2000 -o large.town.json"},
    {"200 towns", GENERATE "town --seeds 1..200 --json"},
    {"town matches", PLAY "a.town.json --seeds 1..24 --json"},
    {"lane matches", PLAY "a.tmx --seeds 1..24 --json"},
};

int main(void)
{
    if (g_get_num_processors() < 2) {
        g_print("This machine has one core.\n");
        return EXIT_SKIPPED;
    }
    char *folder = enter_scratch_folder();
    prepare(GENERATE "town --seed 1 -o a.town.json");
    prepare(GENERATE "lanes --seed 1 -o a.tmx");

    bool met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(tasks); i++) {
        g_autofree char *with_one = g_strconcat(tasks[i].line, " --jobs 1", NULL);
        g_autofree char *with_two = g_strconcat(tasks[i].line, " --jobs 2", NULL);
        Cost one = measure("one thread", execute, with_one);
        Cost two = measure("two threads", execute, with_two);
        met &= reaches(tasks[i].name, one.seconds / two.seconds, LEAST_GAIN);
    }
    remove_scratch_folder(folder);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
