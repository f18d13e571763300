#include "tests/programs/scripts.h"

void scripts_init(int *argc, char ***argv)
{
    test_init(argc, argv);
    test_use_program("oddtown");
    g_autofree char *path = g_strconcat(PROGRAM_FOLDERS ":", g_getenv("PATH"), NULL);
    g_setenv("PATH", path, TRUE);
    g_setenv("SDL_VIDEODRIVER", "offscreen", TRUE);
}

void put_maps(void)
{
    shell_succeeds(
        "oddtown generate town --seed 1 --quarters 2 --quarter-size 60x60 -o a.town.json\n"
        "oddtown generate lanes --seed 1 --lanes 1 --size 20x10 -o a.tmx");
}

void script_fails(const char *script, int status, const char *complaint)
{
    g_autofree char *output = shell_output(script, status, complaint);
    g_assert_cmpstr(output, ==, "");
}

void script_prints(const char *script, const char *expected)
{
    g_autofree char *output = shell_output(script, 0, NULL);
    g_assert_cmpstr(output, ==, expected);
}
