/* One run of a generator as slow work, for a candidate or for the map that is chosen. */
#pragma once

#include "editor/frame/work.h"
#include "editor/new-map/recipe.h"

typedef struct {
    OddRecipe *recipe;
    char *seed;
    OddDocument *document; /* NULL until it is made */
    char *report;          /* of an import, once it is made */
} OddMaking;

/* Copies both. */
OddMaking odd_making(const OddRecipe *recipe, const char *seed);
void odd_making_clear(OddMaking *making);

/* For an OddWorkType's `run`. `data` is an OddMaking, or begins with one. */
bool odd_making_run(void *data, OddWork *work, GError **error);
