/* The example packs that are installed with the game, or those in $ODDTOWN_EXAMPLES. */
#pragma once

#include <glib.h>

typedef struct {
    char *path;
    char *name;   /* the pack's own */
    char *titles; /* of its maps, in one line */
    guint maps;
} OddExample;

/* A new array of OddExample, in the order of their files' names. A pack that does not open is left
 * out, with a warning on standard error. */
GArray *odd_examples_find(void);
