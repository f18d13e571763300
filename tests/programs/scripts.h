/* Shell scripts that call the programs by name, in the test case's scratch folder. */
#pragma once

#include "tests/support/environment.h"
#include "tests/support/program.h"

/* oddtown-play with no window. */
#define PLAY "oddtown-play --size 64x64 --frames 2 "

/* In place of test_init(). */
void scripts_init(int *argc, char ***argv);

/* Makes a.town.json, and a.tmx with its tileset. */
void put_maps(void);

/* As shell_output(), for a script that prints nothing on standard output. */
void script_fails(const char *script, int status, const char *complaint);

/* The script succeeds, and prints just that. */
void script_prints(const char *script, const char *expected);
