/* How well an AI plays, in either game. */
#pragma once

typedef enum {
    ODD_NO_LEVEL = -1,
    ODD_LEVEL_VERY_EASY,
    ODD_LEVEL_EASY,
    ODD_LEVEL_NORMAL,
    ODD_LEVEL_HARD,
    ODD_LEVEL_BRUTAL,
    ODD_N_LEVELS,
} OddLevel;

/* As spelled in files and on the command line, and NULL-terminated. */
extern const char *const odd_level_names[];

/* In the user's language. */
const char *odd_level_title(OddLevel level);
